"""The root causes of all that is unreachable in the delete relaxation, where nothing is ever lost.

Whatever is unreachable waits for something else that is. The roots are the preconditions that
nothing provides, and the cycles (to authors, rings) of those that wait only for each other.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from escape_author.engine.causes.comparisons import counters_behind
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.solver import Problem, Reach
from escape_author.engine.walks import breadth_first, path_to, strong_components

Precondition = Fact | int
"""A fact, or the number of the scene that the player must be in."""

_MOST_RINGS = 25
_MOST_RIVALS = 8


class BlockedAction(NamedTuple):
    """An action that is out of reach, and a condition that it waits for."""

    operator: Operator
    condition: Precondition


class Root(NamedTuple):
    """A condition that nothing provides, or that only the first action of its `ring` does."""

    condition: Precondition
    ring: tuple[BlockedAction, ...] = ()

    @property
    def conditions(self) -> set[Precondition]:
        return {self.condition, *(link.condition for link in self.ring)}


class _Achiever(NamedTuple):
    """One way to meet a condition: an action, or else a walk. It needs all of `blockers`."""

    blockers: list[Precondition]
    operator: Operator | None = None


def conditions_of(operator: Operator, effect: Effect) -> list[Precondition]:
    place: list[Precondition] = [] if operator.scene is None else [operator.scene]
    return [*place, *operator.needs, *effect.when]


def meant_to_hold(problem: Problem) -> Iterator[Precondition]:
    """Every scene, thing and state that is written, and so is meant to be reachable."""
    variable, room = problem.rules.variable, problem.rules.room
    # Only an exit needs its scene to be visible. Play may start or be moved into a hidden one.
    led_to = {way.destination for scene in room.scenes for way in scene.exits}
    moved_to = {
        w.name for each in room.all_transitions for w in each.writes if w.role == "occupied"
    }
    for number, scene in enumerate(room.scenes):
        if scene.name in led_to or (number and scene.name not in moved_to):
            yield variable("visible", scene), 1
        yield number
        for item in scene.items:
            yield variable("visible", item), 1
            if any(state.transitions for state in item.states):
                yield variable("interactable", item), 1
        yield from ((variable("collected", tool), 1) for tool in scene.tools)
        for thing in scene.items + scene.tools:
            yield from ((variable("state", thing), n) for n in range(1, len(thing.states)))


class Unmet:
    """The graph of those `wanted` conditions that are out of reach, and of all they wait for."""

    def __init__(self, possible: Reach, wanted: Iterable[Precondition]) -> None:
        self.possible = possible
        self.problem = possible.problem
        self._ways: dict[Precondition, list[_Achiever]] = {}
        breadth_first(self._lacking(wanted), self._explore)

    def roots(self) -> list[Root]:
        """Were these granted, all would be in reach. None of them follows from the others."""
        granted = _Closure(self._ways)
        found = [Root(condition) for condition, ways in self._ways.items() if not ways]
        for root in found:
            granted.add(root.condition)
        rings = 0
        parts = [list(self._ways)]
        while parts and rings < _MOST_RINGS:
            part = [condition for condition in parts.pop() if condition not in granted.met]
            smaller = strong_components(
                {condition: self._blockers(condition) for condition in part}
            )
            if len(smaller) == 1:
                found.append(self._ring_in(part, granted))
                granted.add(found[-1].condition)
                rings += 1
            parts += smaller
        return found

    def chain(
        self, start: Precondition, ends: Iterable[Precondition]
    ) -> tuple[Precondition, list[BlockedAction]]:
        """The end that is nearest to a condition, and the needs that lead there."""
        came_from = breadth_first([start], self._blockers)
        end = next(filter(set(ends).__contains__, came_from))
        return end, self._links(path_to(end, came_from))

    def _explore(self, condition: Precondition) -> Iterator[Precondition]:
        if isinstance(condition, int):
            self._ways[condition] = self._ways_in(condition)
        elif counters := counters_behind(self.problem.rules, condition):
            self._ways[condition] = _least_demanding(list(self._ways_to_count(counters)))
        else:
            self._ways[condition] = _least_demanding(self._providers.get(condition, []))
        return self._blockers(condition)

    def _blockers(self, condition: Precondition) -> Iterator[Precondition]:
        return (blocker for way in self._ways[condition] for blocker in way.blockers)

    def _lacking(self, conditions: Iterable[Precondition]) -> list[Precondition]:
        scenes, facts = self.possible.scenes, self.possible.facts
        return [c for c in conditions if c not in scenes and c not in facts]

    @cached_property
    def _providers(self) -> dict[Precondition, list[_Achiever]]:
        variables = self.problem.rules.variables
        found: dict[Precondition, list[_Achiever]] = defaultdict(list)
        for operator in self.problem.operators:
            for effect in operator.effects:
                if gives := self._lacking(effect.sets):
                    blockers = self._lacking(conditions_of(operator, effect))
                    # That a tool is used up says more than that the wait for it is.
                    blockers.sort(
                        key=lambda c: not isinstance(c, int) and variables[c[0]].role == "waits"
                    )
                    for fact in gives:
                        found[fact].append(
                            _Achiever(blockers, None if operator.observes else operator)
                        )
                if effect.moves_to is not None and effect.moves_to not in self.possible.scenes:
                    blockers = self._lacking(conditions_of(operator, effect))
                    found[effect.moves_to].append(_Achiever(blockers, operator))
        for ways in found.values():
            # A tool that an item becomes is never visible: nobody was meant to pick it up.
            ways[:] = [way for way in ways if not _is_unmeant_pick_up(way, found)] or ways
        return found

    def _ways_to_count(self, counters: set[int]) -> Iterator[_Achiever]:
        """The writers of some counters that something else keeps out of reach.

        Tracing a counter value by value would blame each value on the one before it.
        """
        rules = self.problem.rules
        for operator in self.problem.operators:
            for effect in operator.effects:
                if not counters.isdisjoint(variable for variable, _ in effect.sets):
                    lacking = self._lacking(conditions_of(operator, effect))
                    others = (
                        c
                        for c in lacking
                        if isinstance(c, int) or not counters & counters_behind(rules, c)
                    )
                    if blockers := list(others):
                        yield _Achiever(blockers, operator)

    def _ways_in(self, scene: int) -> list[_Achiever]:
        if (start := self._cut_off.get(scene)) is not None:
            return [] if start == scene else [_Achiever([start])]
        entrances = (each for each in self.problem.entrances[scene] if each not in self._cut_off)
        walks = [_Achiever(self._lacking((n, *self.problem.way(n, scene)))) for n in entrances]
        return walks + self._providers.get(scene, [])

    @cached_property
    def _cut_off(self) -> dict[int, int]:
        """Each scene that no exits lead to, with the scene at which its wing was to be entered."""
        exits, entrances = self.problem.exits, self.problem.entrances
        moved_to = {effect.moves_to for op in self.problem.operators for effect in op.effects}
        starts = [self.problem.position, *(each for each in moved_to if each is not None)]
        joined = breadth_first(starts, exits.__getitem__)
        lost = [scene for scene in range(len(exits)) if scene not in joined]
        if self.problem.position:  # The player has left them behind, and any may be missed.
            return {scene: scene for scene in lost}
        lost.sort(key=lambda s: (bool(entrances[s]), joined.keys().isdisjoint(exits[s])))
        found: dict[int, int] = {}

        def onward(here: int) -> Iterator[int]:
            return (there for there in exits[here] if there not in joined and there not in found)

        for scene in lost:
            if scene not in found:
                found |= dict.fromkeys(breadth_first([scene], onward), scene)
        return found

    def _ring_in(self, component: list[Precondition], granted: "_Closure") -> Root:
        """Cut where a trigger would let play go on. Picking a tool up is never the slip."""

        def rank(condition: Precondition) -> tuple[bool, bool]:
            operators = (way.operator for way in self._ways[condition] if way.operator)
            is_triggered = any(operator.transitions for operator in operators)
            return not is_triggered, not granted.alone_blocks_a_way(condition)

        cut = min(component, key=lambda condition: (isinstance(condition, int), *rank(condition)))
        members = set(component)

        def onward(condition: Precondition) -> Iterator[Precondition]:
            return filter(members.__contains__, self._blockers(condition))

        came_from = breadth_first(onward(cut), onward, cut)
        return Root(cut, tuple(self._links([cut, *path_to(cut, came_from)])))

    def _links(self, path: list[Precondition]) -> list[BlockedAction]:
        """A need to be in a scene stands for whatever bars the walk there."""
        links: list[BlockedAction] = []
        for condition, blocker in pairwise(path):
            way = next(way for way in self._ways[condition] if blocker in way.blockers)
            if way.operator:
                links.append(BlockedAction(way.operator, blocker))
            elif links:
                links[-1] = links[-1]._replace(condition=blocker)
        return links


def _least_demanding(ways: list[_Achiever]) -> list[_Achiever]:
    """Without the ways that lack all that another way lacks, and more."""
    fewest = [set(way.blockers) for way in nsmallest(_MOST_RIVALS, ways, lambda w: len(w.blockers))]
    return [way for way in ways if not any(each < set(way.blockers) for each in fewest)]


def _is_unmeant_pick_up(way: _Achiever, providers: dict[Precondition, list[_Achiever]]) -> bool:
    operator = way.operator
    is_pick_up = operator and operator.action.verb == "click" and not operator.transitions
    return bool(is_pick_up) and any(
        not isinstance(blocker, int) and blocker not in providers for blocker in way.blockers
    )


class _Closure:
    """The conditions that have been granted, and all that follows from them."""

    def __init__(self, ways: dict[Precondition, list[_Achiever]]) -> None:
        self.met: set[Precondition] = set()
        self._waiting: dict[Precondition, list[tuple[Precondition, set[Precondition]]]] = (
            defaultdict(list)
        )
        for condition, each in ways.items():
            for lacking in (set(way.blockers) for way in each):
                for blocker in lacking:
                    self._waiting[blocker].append((condition, lacking))

    def add(self, condition: Precondition) -> None:
        self.met.update(breadth_first([condition], self._release))

    def alone_blocks_a_way(self, condition: Precondition) -> bool:
        return any(len(lacking) == 1 for _, lacking in self._waiting[condition])

    def _release(self, condition: Precondition) -> Iterator[Precondition]:
        for result, lacking in self._waiting.pop(condition, ()):
            lacking.discard(condition)
            if not lacking:
                yield result
