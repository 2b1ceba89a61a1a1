"""Reachability in the delete relaxation, where a fact that has held once holds for good.

This takes linear time and over-approximates: what it does not reach is certainly impossible.
"""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.format.room import Transition
from escape_author.engine.play.game import Start
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.relaxation import relaxation_of

_MANY_FACTS = 20


class Support(NamedTuple):
    """The first effect to bring a fact about, after a chain of `layer` actions (moves are free)."""

    layer: int
    operator: Operator
    effect: Effect


class Arrival(NamedTuple):
    """The first way into a scene: an exit, unless the player is moved there `by` an effect."""

    layer: int
    came_from: int | None
    by: Support | None = None


class Reach:
    """All that might happen in a problem.

    `facts` maps what holds from the outset to None. `operators` gives the layer at which each
    can first apply, in that order. `fired` has the transitions that can fire.

    `problem` is the relaxation of the one that was given, which has no arithmetic.
    """

    def __init__(self, problem: Problem, *, lenient: frozenset[int] = frozenset()) -> None:
        """The conditions of effects that only write `lenient` variables are taken to hold."""
        self.problem = problem = relaxation_of(problem)
        self.facts: dict[Fact, Support | None] = dict.fromkeys(enumerate(problem.values))
        self.scenes: dict[int, Arrival] = {}
        self.operators: dict[Operator, int] = {}
        self.fired: dict[Transition, Support] = {}
        self._lenient = lenient
        self._waiting: dict[Fact | int, list[tuple[Operator, Effect | None]]] = {}
        self._ready: deque[tuple[int, Operator, Effect | None]] = deque()
        self._unmet: dict[tuple[Operator, int], int] = {}
        self._taken: dict[int, tuple[Fact, ...]] = {}
        """The long lists of a counter's values, which many effects share."""
        self._layer = 0
        for operator in problem.operators:
            self._await(operator, None, operator.needs, 0)
        self._arrive(problem.position, None, 0)
        self._run()

    def layer_of(self, fact: Fact) -> int:
        support = self.facts[fact]
        return support.layer if support else 0

    def grant(self, fact: Fact) -> None:
        """Take one more fact as given, and reach whatever follows from it."""
        if fact not in self.facts:
            self.facts[fact] = None
            self._release(fact, self._layer)
            self._open_gates(fact, self._layer)
            self._run()

    def _await(
        self, operator: Operator, effect: Effect | None, facts: Iterable[Fact], layer: int
    ) -> None:
        unmet: list[Fact | int] = [fact for fact in facts if fact not in self.facts]
        if effect is None and operator.scene is not None:
            unmet.append(operator.scene)
        for condition in unmet:
            self._waiting.setdefault(condition, []).append((operator, effect))
        if unmet:
            self._unmet[operator, id(effect)] = len(unmet)
        elif effect is None:
            self._ready.append((layer, operator, None))
        else:
            latest = max([layer, *map(self.layer_of, facts)])
            if latest > layer:
                self._ready.append((latest, operator, effect))
            else:
                self._take_effect(Support(layer + 1, operator, effect))

    def _run(self) -> None:
        while self._ready:
            self._layer, operator, effect = self._ready.popleft()
            if effect is not None:
                self._take_effect(Support(self._layer + 1, operator, effect))
                continue
            self.operators[operator] = self._layer
            for each in operator.effects:
                if not each.when or (each.sets and all(v in self._lenient for v, _ in each.sets)):
                    self._take_effect(Support(self._layer + 1, operator, each))
                else:
                    self._await(operator, each, each.when, self._layer)

    def _take_effect(self, support: Support) -> None:
        if support.effect.fires:
            self.fired.setdefault(support.effect.fires, support)
        if len(sets := support.effect.sets) > _MANY_FACTS:
            sets, self._taken[id(sets)] = () if id(sets) in self._taken else sets, sets
        for fact in sets:
            if fact in self.facts:
                continue
            self.facts[fact] = support
            self._release(fact, support.layer)
            scene = self.problem.scene_shown_by.get(fact[0])
            if scene is not None and fact[1] and scene not in self.scenes:
                for neighbour in self.problem.entrances[scene]:
                    if neighbour in self.scenes and self._is_open(neighbour, scene):
                        self._arrive(scene, neighbour, support.layer)
                        break
            if fact[0] in self.problem.gated_by:
                self._open_gates(fact, support.layer)
        if (scene := support.effect.moves_to) is not None and scene not in self.scenes:
            self._arrive(scene, support.operator.scene, support.layer, support)

    def _open_gates(self, fact: Fact, layer: int) -> None:
        for (here, there), _ in self.problem.gated_by.get(fact[0], ()):
            if here in self.scenes and there not in self.scenes and self._is_open(here, there):
                self._arrive(there, here, layer)

    def _is_open(self, here: int, there: int) -> bool:
        return all(map(self.facts.__contains__, self.problem.way(here, there)))

    def _arrive(
        self, scene: int, came_from: int | None, layer: int, by: Support | None = None
    ) -> None:
        self.scenes[scene] = Arrival(layer, came_from, by)
        queue = [scene]
        for here in queue:
            self._release(here, layer)
            for there in self.problem.exits[here]:
                if there not in self.scenes and self._is_open(here, there):
                    self.scenes[there] = Arrival(layer, here)
                    queue.append(there)

    def _release(self, condition: Fact | int, layer: int) -> None:
        for operator, effect in self._waiting.pop(condition, ()):
            self._unmet[operator, id(effect)] -= 1
            if not self._unmet[operator, id(effect)]:
                self._ready.append((layer, operator, effect))


def reach(start: Start | Problem) -> Reach:
    """Relaxed reachability for a problem that is still numbered like its room.

    The result is cached, since most questions about a problem begin with it: do not `grant` to it.
    """
    return _cached_reach(start if isinstance(start, Problem) else Problem.of(start))


def own_reach(problem: Problem) -> Reach:
    """As `reach`, for a caller that goes on to `grant` facts."""
    # When a tool leaves the bag is a condition on all its uses: quadratic for a master key.
    variables = enumerate(problem.rules.variables)
    return Reach(problem, lenient=frozenset(n for n, each in variables if each.role == "spent"))


# Two, so that a room's own problem outlasts a question about a variant of it.
_cached_reach = lru_cache(maxsize=2)(own_reach)
