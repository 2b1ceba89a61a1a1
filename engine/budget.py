"""Running out of budget is an answer of its own, never confused with "impossible"."""

import mmap
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from math import inf
from typing import Literal, TypeVar

from escape_author.engine.errors import NoAnswerError, UsageError

DEFAULT_BUDGET = 10.0
_HEADROOM = 30_000_000

Limit = Literal["time", "memory"]

_T = TypeVar("_T")

Work = Generator[None, None, _T]
"""A search that yields after each bit of work, so that others can have a turn."""


class OutOfBudgetError(NoAnswerError):
    """A search stopped without an answer. More time can only help if `limit` is `time`."""

    limit: Limit = "time"

    def __init__(self, message: str = "the search ran out of budget") -> None:
        super().__init__(message)


class OutOfMemoryError(OutOfBudgetError):
    """A search came to the most memory that it may take."""

    limit = "memory"

    def __init__(self, message: str = "the search ran out of memory") -> None:
        super().__init__(message)


def check_budget(seconds: float) -> float:
    """With a budget of 0, whatever needs a search is unknown."""
    if not seconds >= 0:
        raise UsageError(f"the budget is a number of seconds, 0 or more, not {seconds:g}")
    return seconds


def can_allocate(size: int) -> bool:
    """The pages are never touched, so this costs no memory."""
    try:
        mmap.mmap(-1, size, access=mmap.ACCESS_COPY).close()
    except (OSError, OverflowError):
        return False
    return True


def check_memory() -> None:
    """Under a limit on the process, stop while there is room left to load modules and to report."""
    if not can_allocate(_HEADROOM):
        raise OutOfMemoryError


class Deadline:
    """A moment in this thread's processor time, so that a busy machine gives the same answers."""

    def __init__(self, seconds: float) -> None:
        self._end = time.thread_time() + check_budget(seconds)
        self._earliest = -inf

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.thread_time())

    def share(self, fraction: float) -> "Deadline":
        """An earlier deadline, for a job that must leave time for others."""
        return Deadline(self.remaining * fraction)

    def turns(self, jobs: Sequence[_T]) -> Iterator[tuple[_T, "Deadline"]]:
        """Each job with a deadline of its own, so that a hard one leaves time for the rest."""
        for number, job in enumerate(jobs):
            yield job, self.share(0.5 if number < len(jobs) - 1 else 1)

    def check(self, needed: float = 0.0) -> None:
        """Stop, unless more than `needed` seconds are left."""
        # Processor time is slow to read, and passes no faster than the clock, which is quick.
        now = time.monotonic()
        if not now + needed < self._earliest:
            left = self._end - time.thread_time()
            if not needed < left:
                raise OutOfBudgetError
            self._earliest = now + left

    def paced(self, things: Iterable[_T]) -> Iterator[_T]:
        """The things, with a check now and then: for long loops whose rounds are short."""
        for count, thing in enumerate(things):
            if not count & 63:
                self.check()
            yield thing


def finish(work: Work[_T], deadline: Deadline) -> _T:
    """Run one search by itself."""
    try:
        while True:
            deadline.check()
            next(work)
    except StopIteration as stop:
        answer: _T = stop.value
        return answer
