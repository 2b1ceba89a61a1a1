"""A compact encoding of a problem's state, as finite-domain variables (digits).

This changes how a state is written and not which plays there are. A variable gets no digit if it
never changes or is never read, and variables that are only ever written together share one. A digit
that takes part in arithmetic has its variable's own value; any other starts at 0.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.guards import Linear
from escape_author.engine.play.operators import PLAYING, WON, Effect, Fact, Operator, Update
from escape_author.engine.solver.arithmetic import Test, assignments, inputs_of
from escape_author.engine.solver.problem import Edge, Problem, destinations, is_timer

Digits = dict[int, int]
"""The values of some digits."""


class DigitEffect(NamedTuple):
    """An `Effect` on digits."""

    when: Digits
    sets: Digits
    updates: Sequence[Update | Test]
    moves_to: int | None


class DigitRule(NamedTuple):
    """An operator on digits. It `is_plain` if its whole step is to set digits to constants."""

    operator: Operator
    needs: Digits
    effects: list[DigitEffect]
    is_plain: bool


class DigitTimer(NamedTuple):
    """A `Countdown` on digits."""

    digit: int
    steps: int
    needs: Digits
    scenes: frozenset[int] | None
    effects: list[DigitEffect]


class DigitMachine:
    """The rules, moves and goal of a problem, on digits. A condition that is None never holds.

    `sizes` has the number of values of each digit. `gates` has what each exit needs; with timers,
    moves are rules instead. Every rule and gate needs the game to be still going.
    """

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.problem = problem
        self.sizes: list[int] = []
        self.places: dict[int, tuple[int, dict[int, int]]] = {}
        """For each variable that has a digit: that digit, and its code for each value."""
        self._assign_digits(deadline)
        self.start = {digit: codes[problem.values[v]] for v, (digit, codes) in self.places.items()}
        self.playing, self.goal = self.digits([PLAYING]), self.digits(problem.goal)
        self.timers = [
            DigitTimer(
                self.places[t.variable][0], t.steps, needs, t.guard.scenes, self._effects(t.effects)
            )
            for t in problem.timers
            if (needs := self.digits(t.guard.facts)) is not None
        ]
        edges = [(here, there) for here, exits in enumerate(problem.exits) for there in exits]
        operators = [operator for operator in problem.operators if not is_timer(operator)]
        if self.timers:
            operators, edges = [*operators, *(problem.move(*edge) for edge in edges)], []
        self.gates: dict[Edge, Digits] = {
            edge: gate
            for edge in edges
            if (gate := self.digits([PLAYING, *problem.way(*edge)])) is not None
        }
        self.rules = [rule for op in deadline.paced(operators) if (rule := self._rule(op))]

    def read(self, values: Sequence[int]) -> Digits | None:
        """All the digits of a state; None if no play from the problem's start has these values."""
        return self.digits(enumerate(values), only_digits=True)

    def _assign_digits(self, deadline: Deadline) -> None:
        problem = self.problem
        read = {WON[0], *problem.visible, *problem.gated_by, *(v for v, _ in problem.goal)}
        writes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        occasions: dict[tuple[Operator, tuple[Fact, ...]], int] = {}
        sizes = {clock.variable: clock.steps for clock in problem.timers}
        read.update(sizes)
        inputs: set[int] = set()
        for operator in deadline.paced(problem.operators):
            read.update(variable for variable, _ in operator.reads())
            for effect in operator.effects:
                occasion = occasions.setdefault((operator, effect.when), len(occasions))
                for variable, value in effect.sets:
                    writes[variable].append((occasion, value))
            for update in assignments(operator):
                sizes[update.variable] = 2 if isinstance(update, Test) else update.size
                inputs.update(inputs_of(update))
        for variable in inputs & writes.keys() - sizes.keys():
            sizes[variable] = max(problem.values[variable], *(x for _, x in writes[variable])) + 1
        digit_with: dict[object, int] = {}
        for variable in sorted((read | inputs) & (writes.keys() | sizes.keys())):
            history: object = variable
            if variable in sizes:
                codes = {value: value for value in range(sizes[variable])}
            else:
                codes = {problem.values[variable]: 0}
                history = tuple((n, codes.setdefault(x, len(codes))) for n, x in writes[variable])
            if len(codes) > 1 or variable in sizes:
                if history not in digit_with:
                    digit_with[history] = len(self.sizes)
                    self.sizes.append(len(codes))
                self.places[variable] = digit_with[history], codes

    def digits(self, facts: Iterable[Fact], *, only_digits: bool = False) -> Digits | None:
        """Some facts as digits; None if they can never hold together."""
        digits: Digits = {}
        for variable, value in facts:
            if variable in self.places:
                digit, codes = self.places[variable]
                if value not in codes or digits.setdefault(digit, codes[value]) != codes[value]:
                    return None
            elif not only_digits and self.problem.values[variable] != value:
                return None
        return digits

    def _rule(self, operator: Operator) -> DigitRule | None:
        needs, effects = self.digits([PLAYING, *operator.needs]), self._effects(operator.effects)
        ticks = bool(self.timers) and not operator.observes
        if needs is None or not (effects or ticks):
            return None
        is_plain = not (ticks or assignments(operator) or destinations(operator))
        return DigitRule(operator, needs, effects, is_plain)

    def _effects(self, effects: Iterable[Effect]) -> list[DigitEffect]:
        found = []
        for effect in effects:
            placed = [(*self.places[v], x) for v, x in effect.sets if v in self.places]
            sets = {digit: codes[value] for digit, codes, value in placed}
            updates = [
                self._update(each) for each in effect.updates if each.variable in self.places
            ]
            does_something = sets or updates or effect.moves_to is not None
            if does_something and (when := self.digits(effect.when)) is not None:
                found.append(DigitEffect(when, sets, updates, effect.moves_to))
        return found

    def _update(self, update: Update) -> Update:
        (constant, terms), values = update.sum, self.problem.values
        constant += sum(values[v] * factor for v, factor in terms if v not in self.places)
        terms = tuple((self.places[v][0], factor) for v, factor in terms if v in self.places)
        return update._replace(
            variable=self.places[update.variable][0], sum=Linear(constant, terms)
        )
