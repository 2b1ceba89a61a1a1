"""Case splitting by lazy evaluation: run some code, and branch on each variable that it reads."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar, cast

_T = TypeVar("_T")


class _UnknownError(Exception):
    """Its argument is the variable that was read."""


class _PartialState(dict[int, int]):
    def __missing__(self, variable: int) -> int:
        raise _UnknownError(variable)


def split(
    run: Callable[[list[int]], _T],
    known: Mapping[int, int],
    domain: Callable[[int], Iterable[int]],
) -> Iterator[tuple[dict[int, int], _T, Mapping[int, int]]]:
    """Disjoint cases that cover `known`: the facts of each, what `run` returns, and what it leaves.

    `run` may only index the values that it is given.
    """
    pending = [dict(known)]
    while pending:
        case = pending.pop()
        values = _PartialState(case)
        try:
            result = run(cast(list[int], values))
        except _UnknownError as unknown:
            (variable,) = unknown.args
            pending += [{**case, variable: value} for value in domain(variable)]
        else:
            yield case, result, values
