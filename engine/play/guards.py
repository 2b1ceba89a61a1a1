"""What is asked of a game's values: facts, and comparisons of sums."""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from escape_author.engine.format.sums import Relation

Fact = tuple[int, int]
"""A variable's number and a value."""

COMPARE: dict[Relation, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "!=": operator.ne,
    ">=": operator.ge,
    "<=": operator.le,
}


def holds(facts: Iterable[Fact], values: Sequence[int]) -> bool:
    for variable, value in facts:  # noqa: SIM110 (the hottest loop; all() takes twice as long)
        if values[variable] != value:
            return False
    return True


class Guard(NamedTuple):
    """A compiled `requires`: some facts, and the scenes in which it can hold (None: any)."""

    facts: tuple[Fact, ...] = ()
    scenes: frozenset[int] | None = None

    def holds(self, position: int, values: Sequence[int]) -> bool:
        return (self.scenes is None or position in self.scenes) and holds(self.facts, values)

    def within(self, scene: int, *more: Fact) -> tuple[Fact, ...] | None:
        """`more`, and the facts that it needs in a scene; None if they cannot all hold there."""
        facts = tuple(dict.fromkeys((*more, *self.facts)))
        is_possible = len(dict(facts)) == len(facts)
        return facts if is_possible and (self.scenes is None or scene in self.scenes) else None


class Linear(NamedTuple):
    """A constant plus some variables, each with its coefficient."""

    constant: int
    terms: tuple[tuple[int, int], ...] = ()

    def value(self, values: Sequence[int]) -> int:
        return self.constant + sum(values[variable] * factor for variable, factor in self.terms)


class Derived(NamedTuple):
    """A variable that is 1 while `sum` stands in `relation` to zero, and else 0.

    The sum never has a derived variable, so they can be recomputed in any order.
    """

    variable: int
    sum: Linear
    relation: Relation

    def value(self, values: Sequence[int]) -> int:
        return int(COMPARE[self.relation](self.sum.value(values), 0))
