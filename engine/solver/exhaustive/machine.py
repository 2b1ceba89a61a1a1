"""A compact encoding of a problem's state: finite-domain variables (digits) that start at 0.

This changes how a state is written and not which plays there are. A variable gets no digit if it
never changes or is never read, and variables that are only ever written together share one.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.problem import Problem

Digits = dict[int, int]
"""The values of some digits."""

_PLAYING = (WON[0], 0)


class DigitRule(NamedTuple):
    """An operator on digits. An effect is what must hold before, and what it then sets."""

    operator: Operator
    needs: Digits
    effects: list[tuple[Digits, Digits]]


class DigitMachine:
    """The rules, moves and goal of a problem, on digits. A condition that is None never holds.

    `sizes` has the number of values of each digit. `gates` has what a move into each scene needs.
    Every rule and gate needs the game to be still going.
    """

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.problem = problem
        self.sizes: list[int] = []
        self._places: dict[int, tuple[int, dict[int, int]]] = {}
        self._assign_digits(deadline)
        self.goal = self.digits(problem.goal)
        self.gates = [self.digits([_PLAYING, (variable, 1)]) for variable in problem.visible]
        self.rules = [rule for op in deadline.paced(problem.operators) if (rule := self._rule(op))]

    def read(self, values: Sequence[int]) -> Digits | None:
        """All the digits of a state; None if no play from the problem's start has these values."""
        return self.digits(enumerate(values), only_digits=True)

    def _assign_digits(self, deadline: Deadline) -> None:
        problem = self.problem
        read = {WON[0], *problem.visible, *(variable for variable, _ in problem.goal)}
        writes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        occasions: dict[tuple[Operator, tuple[Fact, ...]], int] = {}
        for operator in deadline.paced(problem.operators):
            read.update(variable for variable, _ in operator.reads())
            for effect in operator.effects:
                occasion = occasions.setdefault((operator, effect.when), len(occasions))
                for variable, value in effect.sets:
                    writes[variable].append((occasion, value))
        digit_with: dict[tuple[tuple[int, int], ...], int] = {}
        for variable in sorted(read & writes.keys()):
            codes = {problem.values[variable]: 0}
            history = tuple((when, codes.setdefault(x, len(codes))) for when, x in writes[variable])
            if len(codes) > 1:
                if history not in digit_with:
                    digit_with[history] = len(self.sizes)
                    self.sizes.append(len(codes))
                self._places[variable] = digit_with[history], codes

    def digits(self, facts: Iterable[Fact], *, only_digits: bool = False) -> Digits | None:
        """Some facts as digits; None if they can never hold together."""
        digits: Digits = {}
        for variable, value in facts:
            if variable in self._places:
                digit, codes = self._places[variable]
                if value not in codes or digits.setdefault(digit, codes[value]) != codes[value]:
                    return None
            elif not only_digits and self.problem.values[variable] != value:
                return None
        return digits

    def _rule(self, operator: Operator) -> DigitRule | None:
        needs = self.digits([_PLAYING, *operator.needs])
        effects = []
        for effect in operator.effects:
            placed = [(*self._places[v], x) for v, x in effect.sets if v in self._places]
            sets = {digit: codes[value] for digit, codes, value in placed}
            if sets and (when := self.digits(effect.when)) is not None:
                effects.append((when, sets))
        return DigitRule(operator, needs, effects) if needs is not None and effects else None
