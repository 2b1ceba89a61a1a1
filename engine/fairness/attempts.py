"""Actions that a player can try without effect, and what the room then says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.design.needs import Need, part_solved_by, parts_solved
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.order import Order
from escape_author.engine.format.room import Condition, Exit, Item, Scene, Tool, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.operators import Fact, Operator, holds
from escape_author.engine.solver import Checkpoint, Problem, Visibility, can_hold

_MOST_CASES = 8
_SMALL_ROOM = 150  # operators
_SPARE_SECONDS = 0.2


class FailedAttempt(NamedTuple):
    """An action without effect in `game`, a state that has only what the action needs.

    `unmet` are the conditions that refuse it. Without any, `early` is in too early a state.
    `doubt` is the checkpoint at which it is tried, unless that is known to be reachable.
    """

    action: Action
    game: Game
    step: Step
    unmet: tuple[Condition, ...] = ()
    early: Item | Tool | None = None
    doubt: Checkpoint | None = None

    @property
    def words(self) -> str:
        """The part of the answer that the author wrote."""
        events = self.step.events
        return "\n".join(e.text for e in events if e.kind == "answered" or e.kind == "fired")


class FailedAttempts:
    """The relaxation finds candidates, and a short search discards most unreachable ones.

    `is_certain` searches for longer. `undecided` counts the times that it ran out of budget.
    """

    def __init__(self, order: Order, deadline: Deadline) -> None:
        self._order, self._deadline = order, deadline
        self._game, self._rules = order.game, order.game.rules
        self._visibility = Visibility(self._rules)
        self.undecided = 0
        self._spare_seconds = min(_SPARE_SECONDS, deadline.remaining)
        self._solving: dict[Puzzle, list[tuple[Operator, tuple[Fact, ...], object]]]
        self._solving = defaultdict(list)
        # By variable and value, the puzzles that write it; -1 for what goes on between puzzles.
        self._writers: dict[int, dict[int, int]] = defaultdict(dict)
        for operator in self._rules.operators:
            self._index(operator)
        for timer in self._rules.timers:
            self._note_writes(-1, (fact for effect in timer.effects for fact in effect.sets))

    def is_certain(self, attempt: FailedAttempt) -> bool:
        """Whether some play reaches it."""
        answer = attempt.doubt is None or self._search(attempt.doubt, self._deadline.share(0.3))
        self.undecided += answer is None
        return bool(answer)

    def too_early(self, puzzle: Puzzle) -> list[FailedAttempt]:
        """Its own actions, with a condition unmet or with a thing not yet in the right state."""
        found: dict[tuple[object, ...], FailedAttempt] = {}
        changes = (w for part in puzzle.parts if isinstance(part, Transition) for w in part.writes)
        own = set(map(self._rules.variable_of, changes)) if puzzle.is_mechanism else set()
        for operator, needs, part in self._solving[puzzle][:_MOST_CASES]:
            is_click = operator.action.verb == "click"
            guard = self._rules.guards.get(part) if isinstance(part, Transition) else None
            for fact in needs:
                role, owner, _ = self._rules.variables[fact[0]]
                is_condition = bool(guard and fact in guard.facts)
                is_early = role == "state" and not is_click and bool(self._order.unmet([fact]))
                if (is_condition or is_early) and own.isdisjoint(self._inputs(fact[0])):
                    for facts in self._without(needs, fact):
                        tried = self._attempt(operator.action, operator.scene, facts)
                        if is_condition and isinstance(part, Transition):
                            tried = tried._replace(unmet=self._behind(part.requires, fact))
                        elif isinstance(owner, Item | Tool):
                            tried = tried._replace(early=owner)
                        key = tried.action, tried.step.reply, tried.unmet, tried.early
                        if key not in found and (real := self._checked(tried, operator, facts)):
                            found[key] = real
        return list(found.values())

    def refused_exit(self, scene: Scene, way: Exit) -> list[FailedAttempt]:
        rules, found = self._rules, []
        here = rules.scene_numbers[scene.name]
        move = rules.moves[here].get(way.label)
        for fact in rules.guards[way].facts if move and way in rules.guards else ():
            assert move
            for facts in self._without(move.needs, fact):
                tried = self._attempt(move.action, here, facts)
                if tried.step.outcome == "nothing" and (real := self._checked(tried, move, facts)):
                    found.append(real._replace(unmet=self._behind(way.requires, fact)))
                    break
        return found

    def applying(self, tool: Tool, item: Item, state: int) -> FailedAttempt | None:
        """A tool, as it is found, on an item in one state. None if that does something."""
        variable = self._rules.variable
        for way in self._visibility.of_thing(item, state):
            facts = dict(way.needs) | {variable("interactable", item): 1}
            facts |= {variable("collected", tool): 1, variable("spent", tool): 0}
            tried = self._attempt(Action("apply", (tool.name, item.name)), way.scene, facts)
            if tried.step.outcome == "nothing":
                return self._if_possible(tried, facts, way.scene)
        return None

    def _index(self, operator: Operator) -> None:
        network, bits = self._order.network, 0
        for effect in operator.effects:
            part = part_solved_by(self._game, operator, effect)
            if part and part in network.payoffs:
                puzzle = network.puzzles[part]
                self._solving[puzzle].append((operator, operator.needs + effect.when, part))
                bits |= -1 if puzzle.is_mechanism else self._order.bit.get(puzzle, 0)
            elif part in network.puzzles:
                bits = -1
        self._note_writes(bits, operator.writes())

    def _note_writes(self, bits: int, facts: Iterable[Fact]) -> None:
        for variable, value in facts:
            self._writers[variable][value] = self._writers[variable].get(value, 0) | bits

    def _inputs(self, variable: int) -> list[int]:
        derived = self._derived.get(variable)
        return [variable] if derived is None else derived

    @cached_property
    def _derived(self) -> dict[int, list[int]]:
        return {d.variable: [v for v, _ in d.sum.terms] for d in self._rules.derived}

    def _behind(self, conditions: Iterable[Condition], fact: Fact) -> tuple[Condition, ...]:
        inputs, number = set(self._inputs(fact[0])), self._rules.variable_of
        return tuple(c for c in conditions if not inputs.isdisjoint(map(number, c.reads)))

    def _without(self, needs: tuple[Fact, ...], fact: Fact) -> Iterator[dict[int, int]]:
        """The needs with one of them unmet: as at the start, or else as some trigger leaves it."""
        (variable, value), start = fact, self._game.values
        facts = {v: x for v, x in needs if v not in self._derived}
        if variable in self._derived:
            if start[variable] != value:
                yield facts | {each: start[each] for each in self._derived[variable]}
            return
        others = sorted(self._writers[variable].keys() - {value})[:_MOST_CASES]
        for other in others if start[variable] == value else [start[variable]]:
            yield facts | {variable: other}

    def _attempt(self, action: Action, scene: int | None, facts: dict[int, int]) -> FailedAttempt:
        rules, values = self._rules, list(self._game.values)
        for variable, value in facts.items():
            values[variable] = value
        for derived in rules.derived:
            values[derived.variable] = derived.value(values)
        held = (rules.variables[v] for v, value in facts.items() if value)
        bag = tuple(o for role, o, _ in held if role == "collected" and isinstance(o, Tool))
        game = Game(rules, scene or 0, tuple(values), bag)
        return FailedAttempt(action, game, game.step(action, numbers=False))

    def _checked(
        self, tried: FailedAttempt, meant: Operator, facts: dict[int, int]
    ) -> FailedAttempt | None:
        """None unless it has no effect, and may have none for the same reason in a real play."""
        step, rules = tried.step, self._rules
        parts = [part for part, _ in parts_solved(tried.game, step)]
        if step.outcome == "invalid" or step.partial or any(map(_does_something, parts)):
            return None
        # Another case of the action may answer in its place, so all that they turn on counts.
        values = tried.game.values
        cases = (op for op in rules.operators_of(tried.action) if not holds(op.needs, values))
        for operator in cases:
            if all(facts.get(v, x) == x for v, x in operator.needs):
                failing = next(v for v, x in operator.needs if values[v] != x)
                facts = {v: values[v] for v in self._inputs(failing)} | facts
        return self._if_possible(tried, facts, meant.scene)

    def _if_possible(
        self, tried: FailedAttempt, facts: dict[int, int], scene: int | None
    ) -> FailedAttempt | None:
        estimate, point = self._estimate(facts, scene), Checkpoint(scene, tuple(facts.items()))
        if estimate is False:
            return None
        if estimate and len(self._rules.operators) > _SMALL_ROOM:
            return tried
        turn = Deadline(self._spare_seconds / 2)
        allowed, answer = turn.remaining, self._search(point, turn)
        self._spare_seconds -= allowed - turn.remaining
        return None if answer is False else tried._replace(doubt=None if answer else point)

    def _search(self, point: Checkpoint, deadline: Deadline) -> bool | None:
        with suppress(OutOfBudgetError):
            deadline.check(needed=0.001)
            return can_hold(Problem.of(self._game), point.facts, point.scene, deadline)
        return None

    def _estimate(self, facts: dict[int, int], scene: int | None) -> bool | None:
        """By the relaxation. None if what is solved on the way might undo one of the facts."""
        order, start = self._order, self._game.values
        place = [] if scene is None else [self._game.room.scenes[scene]]
        needs: list[Need] = [*place, *filter(self._unlocks, order.unmet(facts.items()))]
        if not order.can_precede(needs, None):
            return False
        solved = must = 0
        for need in needs:
            solved, must = solved | order.earliest[need], must | order.landmarks[need]
        is_doubtful = self._ways_close or any(
            order.moves(order.place[need], here) is None for need in needs for here in place
        )
        for variable, value in facts.items():
            role, writers = self._rules.variables[variable].role, self._writers[variable]
            undoers = reduce(or_, (bits for other, bits in writers.items() if other != value), 0)
            is_irreversible = start[variable] == value and value not in writers and role != "spent"
            if is_irreversible and undoers > 0 and not undoers & ~must:
                return False
            later = solved & ~order.earliest.get((variable, value), 0)
            is_doubtful |= undoers < 0 or bool(undoers & later) or role in ("value", "derived")
        return None if is_doubtful else True

    def _unlocks(self, fact: Fact) -> bool:
        return self._rules.variables[fact[0]].role not in ("key_step", "spent")

    @cached_property
    def _ways_close(self) -> bool:
        """Whether a trigger hides a scene or moves the player."""
        writes = self._game.room.writes
        return any(w.role == "occupied" or (w.kind == "scene" and not w.value) for w in writes)


def _does_something(part: object) -> bool:
    return not isinstance(part, Transition) or part.wins or (bool(part.writes) and not part.loses)
