"""Operators on a state that is packed into one integer, a bit for each fact."""

from collections.abc import Iterable
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import Fact
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.problem import LOOK


class PackedOperator(NamedTuple):
    """An operator whose facts are bit masks."""

    number: int
    needs: int
    effects: tuple[tuple[int, int, int], ...]
    """For each effect: the facts it depends on, those it keeps, and those it sets."""
    cost: int
    irreplaceable: int
    """The needs that nothing brings back."""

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
        self._places: dict[Fact, int] = {}
        self._whole: dict[int, int] = {}
        self.start = self.mask(enumerate(index.problem.values))
        self.operators = [
            PackedOperator(
                number,
                self.mask(operator.needs),
                tuple(
                    (self.mask(e.when), ~self._any_value(e.sets), self.mask(e.sets))
                    for e in operator.effects
                ),
                int(operator.action != LOOK),
                self.mask(fact for fact in operator.needs if not index.achievers[fact]),
            )
            for number, operator in enumerate(deadline.paced(index.operators))
        ]

    def mask(self, facts: Iterable[Fact]) -> int:
        mask = 0
        for fact in facts:
            mask |= 1 << self._places.setdefault(fact, len(self._places))
        return mask

    def value(self, facts: int, variable: int) -> int:
        return next(x for x in self._domains[variable] if facts >> self._places[variable, x] & 1)

    def _any_value(self, facts: Iterable[Fact]) -> int:
        mask = 0
        for variable, _ in facts:
            if variable not in self._whole:
                self._whole[variable] = self.mask((variable, x) for x in self._domains[variable])
            mask |= self._whole[variable]
        return mask
