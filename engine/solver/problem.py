"""A question for the solver: can these operators reach this goal from here?"""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, cast

from escape_author.engine.format.room import Timer, Transition
from escape_author.engine.play.actions import Action, Verb
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.guards import Derived, Guard
from escape_author.engine.play.operators import (
    LOST,
    WON,
    Countdown,
    Effect,
    Fact,
    Operator,
    Rules,
    TimerTest,
    holds,
)
from escape_author.engine.play.stepping import Trace, advance
from escape_author.engine.records import field, record, replace
from escape_author.engine.solver.arithmetic import Derivations, can_undo, may_write
from escape_author.engine.spans import FILE_START
from escape_author.engine.walks import breadth_first, depths

_DEEP = 6
_WIDE = 24, 8, 8, 4
"""The exits that make a hub, by the number of timers or machines. Those multiply the states."""

LOOK = Action("move", ())
"""The action of operators that only record what the player sees or knows. It costs nothing."""

_WAITING = cast(Verb, "wait")
WAIT = Operator(Action(_WAITING, ()), None, (), (), FILE_START)
"""Lets a step pass. No player can do that, so it is found only in relaxations of a timed room."""

Waiting = Literal["never", "freely", "exactly"]
"""How time is passed beyond what is useful: not at all, by `WAIT`, or by the room's own actions."""

WALK = Action("move", ("",))
"""The action of `Problem.move`."""

PlanStep = Operator | int
"""Walk to an operator's scene and apply it, or just walk to the scene with this number."""

Edge = tuple[int, int]
"""The scenes at the two ends of an exit."""


class _Timers(NamedTuple):
    timer_tests: Sequence[TimerTest]
    derived_from: Mapping[int, list[Derived]] = {}


@record
class Problem:
    """A start, some operators and a goal.

    `goal` starts with `WON`. Winning ends the game, so other goal facts must hold by then.

    `rules` is the room that the question is about. Variables are numbered as in it, perhaps with
    more at the end, until `simplify` renumbers them and gives their old numbers as `origins`.

    `gates` has what an exit needs, beyond a visible destination. A timer's firing is among the
    operators, with its `requires` as needs, so that static analyses take it for one more thing that
    can happen. No search may choose it: `run` fires it, by its entry in `clocks`.

    A relaxation, such as `Reach.problem`, is never searched. `exact` is what it relaxes.
    """

    rules: Rules
    exits: tuple[tuple[int, ...], ...]
    visible: tuple[int, ...]
    position: int
    values: tuple[int, ...]
    operators: tuple[Operator, ...]
    goal: tuple[Fact, ...] = (WON,)
    origins: tuple[int, ...] = ()
    gates: Mapping[Edge, tuple[Fact, ...]] = field(default_factory=dict)
    clocks: Mapping[Transition, Countdown] = field(default_factory=dict)
    exact: "Problem | None" = None
    is_piece: bool = False

    @staticmethod
    def of(start: "Start | Problem") -> "Problem":
        """The exact problem of winning from there."""
        return (start.exact or start) if isinstance(start, Problem) else _problem_of(as_game(start))

    @cached_property
    def entrances(self) -> list[list[int]]:
        entrances: list[list[int]] = [[] for _ in self.exits]
        for here, destinations in enumerate(self.exits):
            for there in destinations:
                entrances[there].append(here)
        return entrances

    @cached_property
    def neighbours(self) -> list[set[int]]:
        """The scenes joined to each by an exit in either direction."""
        return [{*out, *back} for out, back in zip(self.exits, self.entrances, strict=True)]

    @cached_property
    def machines(self) -> int:
        """How many groups of counters there are, with no action that computes in two."""
        groups: list[set[int]] = []
        for operator in self.operators:
            if joined := {each.variable for effect in operator.effects for each in effect.updates}:
                apart = [group for group in groups if group.isdisjoint(joined)]
                groups = [*apart, joined.union(*(g for g in groups if not g.isdisjoint(joined)))]
        return len(groups)

    @cached_property
    def is_deep(self) -> bool:
        """Whether it pays to look for independent pieces: a scene is far away, or is a hub."""
        if self.is_piece:
            return False
        parts = max(len(self.timers), self.machines) if self.rules.sizes else 0
        if max(map(len, self.exits)) >= _WIDE[min(parts, len(_WIDE) - 1)]:
            return True
        if len(self.exits) <= _DEEP:
            return False
        onward = [list(each) for each in self.exits]
        for operator in self.operators:
            if operator.scene is not None:
                onward[operator.scene] += destinations(operator)
        return max(depths(breadth_first([self.position], onward.__getitem__)).values()) >= _DEEP

    @cached_property
    def scene_shown_by(self) -> dict[int, int]:
        """From a visibility variable to its scene."""
        return {variable: scene for scene, variable in enumerate(self.visible)}

    @cached_property
    def gated_by(self) -> dict[int, list[tuple[Edge, Fact]]]:
        """From a variable to the exits whose gates read it, and what they need of it."""
        found: dict[int, list[tuple[Edge, Fact]]] = {}
        for edge, facts in self.gates.items():
            for fact in facts:
                found.setdefault(fact[0], []).append((edge, fact))
        return found

    def way(self, here: int, there: int) -> tuple[Fact, ...]:
        """All that an exit needs."""
        return (self.visible[there], 1), *self.gates.get((here, there), ())

    def is_open(self, here: int, there: int, values: Sequence[int]) -> bool:
        if values[self.visible[there]] != 1:
            return False
        return not self.gates or holds(self.gates.get((here, there), ()), values)

    def move(self, here: int, there: int) -> Operator:
        """An exit as an operator, for where moves take time."""
        if (here, there) not in self._moves:
            needs, effects = self.way(here, there), (Effect((), (), moves_to=there),)
            self._moves[here, there] = Operator(WALK, here, needs, effects, FILE_START)
        return self._moves[here, there]

    @cached_property
    def _moves(self) -> dict[Edge, Operator]:
        return {}

    def hidden_by(self, operator: Operator) -> list[int]:
        shown_by = self.scene_shown_by
        return [shown_by[v] for v, value in operator.writes() if not value and v in shown_by]

    def closed_by(self, operator: Operator) -> list[Edge]:
        """The exits whose gates an operator could close."""
        written = dict.fromkeys(v for v, _ in may_write(operator)) if self.gates else ()
        gated = (each for variable in written for each in self.gated_by.get(variable, ()))
        return [edge for edge, fact in gated if can_undo(operator, fact)]

    def alters_walks(self, operator: Operator) -> bool:
        """Whether it could take a way away, or move the player."""
        return bool(self.hidden_by(operator) or self.closed_by(operator) or destinations(operator))

    @cached_property
    def firings(self) -> dict[Operator, Countdown]:
        """The timers' operators, in the order in which they fire."""
        found = {op.transitions[0]: op for op in self.operators if self.clocks and is_timer(op)}
        return {
            op: clock._replace(guard=Guard(op.needs, clock.guard.scenes), effects=op.effects)
            for transition, clock in self.clocks.items()
            if (op := found.get(transition))
        }

    @cached_property
    def timers(self) -> tuple[Countdown, ...]:
        return tuple(self.firings.values())

    @cached_property
    def _timer_tests(self) -> list[TimerTest]:
        return [timer.test for timer in self.timers]

    @cached_property
    def deadlines(self) -> list[Countdown]:
        """The timers that lose the game."""
        return [clock for op, clock in self.firings.items() if LOST in op.writes()]

    @property
    def waiting_matters(self) -> bool:
        """Whether a step that does nothing can change what a play leads to, short of a loss."""
        return len(self.timers) > len(self.deadlines)

    def without(self, clocks: Sequence[Countdown]) -> "Problem":
        """The same problem, still numbered like its room, in a room without some of its timers."""
        gone: set[Timer] = {clock.timer for clock in clocks}
        if not gone:
            return self
        firings = {op for op, clock in self.firings.items() if clock.timer in gone}
        return replace(
            self,
            rules=replace(
                self.rules, timers=tuple(t for t in self.rules.timers if t.timer not in gone)
            ),
            operators=tuple(op for op in self.operators if op not in firings),
        )

    def run(
        self,
        operator: Operator,
        position: int,
        values: list[int],
        timers: tuple[Countdown, ...] | None = None,
    ) -> int:
        """Take a whole step, with all the timers or just some, and return the player's scene."""
        return self.trace(operator, position, values, timers).position

    def trace(
        self,
        operator: Operator,
        position: int,
        values: list[int],
        timers: tuple[Countdown, ...] | None = None,
    ) -> Trace:
        ticking = self._timer_tests if timers is None else [timer.test for timer in timers]
        ticking = [] if operator.observes else ticking
        return advance(_Timers(ticking), operator, position, values)


@lru_cache(maxsize=1)
def _problem_of(game: Game) -> Problem:
    """Cached, so that the questions about one game share what is cached for its problem."""
    rules = game.rules
    exits = tuple(
        tuple(dict.fromkeys(there for _, there in ways if there != here))
        for here, ways in enumerate(rules.exits)
    )
    problem = Problem(rules, exits, rules.visible, game.position, game.values, rules.operators)
    if rules.is_propositional:
        return problem
    gates, other_moves = _gates_of(rules)
    operators = (*rules.operators, *other_moves, *map(_firing_of, rules.timers))
    return replace(
        problem,
        exits=tuple(
            tuple(n for n in ways if (here, n) in gates) for here, ways in enumerate(exits)
        ),
        operators=tuple(map(Derivations(rules).added_to, operators)),
        gates={edge: facts for edge, facts in gates.items() if facts},
        clocks={clock.timer.transition: clock for clock in rules.timers},
    )


def _gates_of(rules: Rules) -> tuple[dict[Edge, tuple[Fact, ...]], list[Operator]]:
    """A gate for each pair of scenes that an exit joins, and the moves that those do not cover."""
    gates: dict[Edge, tuple[Fact, ...]] = {}
    others = []
    for here, moves in enumerate(rules.moves):
        for move in sorted(moves.values(), key=lambda move: len(move.needs)):
            (there,), gate = destinations(move), move.needs[1:]
            if there == here:
                others += [move.reworded(move.needs, ())] if rules.timers else []
            elif not set(gates.setdefault((here, there), gate)) <= set(gate):
                others.append(move)
    return gates, others


def _firing_of(clock: Countdown) -> Operator:
    timer = clock.timer
    action = Action(_WAITING, (timer.name,))
    return Operator(
        action, None, clock.guard.facts, clock.effects, timer.span, None, (timer.transition,)
    )


def look(scene: int | None, needs: tuple[Fact, ...], fact: Fact) -> Operator:
    """A free operator that records one fact."""
    return Operator(LOOK, scene, needs, (Effect((), (fact,)),), FILE_START, observes=True)


def is_timer(operator: Operator) -> bool:
    return operator.action.verb == _WAITING


def can_end(operator: Operator) -> bool:
    return WON in operator.writes()


def can_lose(operator: Operator) -> bool:
    return LOST in operator.writes()


def destinations(operator: Operator) -> list[int]:
    """The scenes to which it could move the player."""
    return [effect.moves_to for effect in operator.effects if effect.moves_to is not None]


def as_step(operator: Operator) -> PlanStep:
    return destinations(operator)[0] if operator.action is WALK else operator
