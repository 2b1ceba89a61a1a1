"""Running out of budget is an answer of its own, never confused with "impossible"."""

import time

from escape_author.engine.errors import NoAnswerError, UsageError

DEFAULT_BUDGET = 10.0


class OutOfBudgetError(NoAnswerError):
    def __init__(self, message: str = "the search ran out of budget") -> None:
        super().__init__(message)


def check_budget(seconds: float) -> float:
    """With a budget of 0, whatever needs a search is unknown."""
    if not seconds >= 0:
        raise UsageError(f"the budget is a number of seconds, 0 or more, not {seconds:g}")
    return seconds


class Deadline:
    """Counts this thread's processor time, so that a busy machine gives the same answers."""

    def __init__(self, seconds: float) -> None:
        self._end = time.thread_time() + check_budget(seconds)

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.thread_time())

    def check(self) -> None:
        if not time.thread_time() < self._end:
            raise OutOfBudgetError
