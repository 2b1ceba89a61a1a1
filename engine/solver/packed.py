"""Operators on a state that is packed into one integer, a bit for each fact.

A counter or a timer also has a field with its value in binary, since few of its values are facts
that anything asks for.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import LOST, Fact, Operator
from escape_author.engine.solver.arithmetic import Test, assignments, footprint
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.problem import LOOK, destinations, is_timer

_MOST_MEMOISED = 100_000


class PackedOperator(NamedTuple):
    """An operator whose facts are bit masks. If it `computes`, only `Packing.step` applies it."""

    number: int
    needs: int
    effects: tuple[tuple[int, int, int], ...]
    """For each effect: the facts it depends on, those it keeps, and those it sets."""
    cost: int
    irreplaceable: int
    """The needs that nothing brings back."""
    computes: bool

    def apply(self, facts: int) -> int:
        after = facts
        for when, keeps, sets in self.effects:
            if facts & when == when:
                after = after & keeps | sets
        return after


class Packing:
    """A bit for each fact of a problem, with its start and its operators in those bits."""

    def __init__(self, index: OperatorIndex, deadline: Deadline) -> None:
        self._domains = index.domains
        self._problem = problem = index.problem
        self._places: dict[Fact, int] = {}
        self._fields: dict[int, tuple[int, int]] = {}
        self._first_place = 0
        updates = (each for operator in index.operators for each in assignments(operator))
        sizes = {each.variable: each.size for each in updates if not isinstance(each, Test)}
        for variable, size in (sizes | {t.variable: t.steps for t in problem.timers}).items():
            self._fields[variable] = self._first_place, (1 << size.bit_length()) - 1
            self._first_place += size.bit_length()
        self._timed = {LOST[0], *(t.variable for t in problem.timers)}.union(
            *map(footprint, problem.firings)
        )
        self._touched: dict[Operator, tuple[list[int], int]] = {}
        self._steps = lru_cache(maxsize=_MOST_MEMOISED)(self._step)
        self._whole: dict[int, int] = {}
        self.start = self._written(enumerate(problem.values))
        self.operators = [
            PackedOperator(
                number,
                self.mask(operator.needs),
                tuple(
                    (self.mask(e.when), ~self._any_value(e.sets), self._written(e.sets))
                    for e in operator.effects
                ),
                int(operator.action != LOOK and not is_timer(operator)),
                self.mask(fact for fact in operator.needs if not index.achievers[fact]),
                bool(assignments(operator) or destinations(operator)),
            )
            for number, operator in enumerate(deadline.paced(index.operators))
        ]

    def mask(self, facts: Iterable[Fact]) -> int:
        mask = 0
        for fact in facts:
            mask |= 1 << self._places.setdefault(fact, self._first_place + len(self._places))
        return mask

    def step(self, operator: Operator, position: int, facts: int) -> tuple[int, int]:
        """The facts and the scene after a whole step, timers and all."""
        if operator not in self._touched:
            variables = sorted(footprint(operator) | self._timed)
            self._touched[operator] = variables, self._any_value((v, 0) for v in variables)
        bits = self._touched[operator][1]
        changed, position = self._steps(operator, position, facts & bits)
        return facts & ~bits | changed, position

    def _step(self, operator: Operator, position: int, facts: int) -> tuple[int, int]:
        variables, values = self._touched[operator][0], list(self._problem.values)
        for variable in variables:
            values[variable] = self.value(facts, variable)
        position = self._problem.run(operator, position, values)
        return self._written((variable, values[variable]) for variable in variables), position

    def _written(self, facts: Iterable[Fact]) -> int:
        bits = 0
        for fact in facts:
            variable, value = fact
            if variable in self._fields:
                bits |= value << self._fields[variable][0]
            if variable not in self._fields or value in self._domains[variable]:
                bits |= self.mask([fact])
        return bits

    def value(self, facts: int, variable: int) -> int:
        if variable in self._fields:
            offset, mask = self._fields[variable]
            return facts >> offset & mask
        return next(x for x in self._domains[variable] if facts >> self._places[variable, x] & 1)

    def _any_value(self, facts: Iterable[Fact]) -> int:
        mask = 0
        for variable, _ in facts:
            if variable not in self._whole:
                self._whole[variable] = self.mask((variable, x) for x in self._domains[variable])
                offset, field = self._fields.get(variable, (0, 0))
                self._whole[variable] |= field << offset
            mask |= self._whole[variable]
        return mask
