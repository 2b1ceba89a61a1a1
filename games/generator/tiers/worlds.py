"""Finite-domain constraints, solved exhaustively on bit sets.

A *world* gives each variable a value. A set of worlds is one integer, with a bit for each, so a
statement is applied to half a million candidates by one `&`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import factorial

World = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Worlds:
    """`where[variable][value]` is the set of those, among `size`, in which it has that value."""

    size: int
    where: tuple[tuple[int, ...], ...]

    @property
    def every(self) -> int:
        return (1 << self.size) - 1

    def numbered(self, number: int) -> World:
        bit = 1 << number
        return tuple(next(x for x, each in enumerate(sets) if each & bit) for sets in self.where)

    def such_that(self, test: Callable[..., bool], variables: Sequence[int], *fixed: int) -> int:
        """The worlds in which the values of the variables pass a test."""
        found = 0
        for value, worlds in enumerate(self.where[variables[0]]):
            if len(variables) == 1:
                found |= worlds if test(*fixed, value) else 0
            elif rest := self.such_that(test, variables[1:], *fixed, value):
                found |= worlds & rest
        return found

    def exactly(self, count: int, sets: Iterable[int]) -> int:
        """The worlds that are in exactly `count` of the sets."""
        in_so_many = [self.every] + [0] * count
        for each in sets:
            moved = [worlds & each for worlds in in_so_many]
            gained = [0, *moved[:-1]]
            in_so_many = [a ^ b | c for a, b, c in zip(in_so_many, moved, gained, strict=True)]
        return in_so_many[count]


@cache
def arrangements(length: int, values: int) -> Worlds:
    """`length` variables, no two with the same value."""
    if length == 0:
        return Worlds(1, ())
    rest = arrangements(length - 1, values - 1)
    first = tuple(rest.every << value * rest.size for value in range(values))
    others = (
        tuple(
            sum(sets[x - (x > taken)] << taken * rest.size for taken in range(values) if taken != x)
            for x in range(values)
        )
        for sets in rest.where
    )
    return Worlds(factorial(values) // factorial(values - length), (first, *others))


@cache
def power(worlds: Worlds, times: int) -> Worlds:
    """The Cartesian product of so many copies."""
    if times == 1:
        return worlds
    rest = power(worlds, times - 1)
    widened = str.maketrans({"0": "0" * rest.size, "1": "1" * rest.size})
    first = (tuple(int(f"{x:b}".translate(widened), 2) for x in sets) for sets in worlds.where)
    others = (
        tuple(int(f"{x:0{rest.size}b}" * worlds.size, 2) for x in sets) for sets in rest.where
    )
    return Worlds(worlds.size * rest.size, (*first, *others))
