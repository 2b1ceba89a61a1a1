"""A seeded random generator whose stream is the same on every platform and Python version.

The `random` module promises a stable stream only for `random()` itself, so every draw here is
integer arithmetic on SHA-256.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import accumulate, islice
from typing import TypeVar

_T = TypeVar("_T")


class SeededRandom:
    """One stream of draws. Streams of one seed with different purposes are independent."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._key = f"{seed}/{purpose}"
        self._draws = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        digest = sha256(f"{self._key}/{self._draws}".encode()).digest()
        return int.from_bytes(digest, "big") % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self.below(len(options))]

    def sample(self, options: Iterable[_T], count: int) -> list[_T]:
        return list(islice(self.shuffled(options), count))

    def shuffled(
        self, options: Iterable[_T], weight: Callable[[_T], int] = lambda _: 1
    ) -> Iterator[_T]:
        """Every option once, in random order. This is weighted sampling without replacement."""
        left = list(options)
        weights = [weight(option) for option in left]
        while left:
            index = bisect_right(list(accumulate(weights)), self.below(sum(weights)))
            del weights[index]
            yield left.pop(index)
