"""The record of a game: all that happened in it, with times, for the author to learn from."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

LONGEST_PAUSE = 300
"""Seconds. A player who does nothing for longer has probably walked away."""


class Event(NamedTuple):
    """Something that happened after `at` seconds of play, which is None if that is not known.

    An `action` has its `action` and `outcome`. An `undo` or `restart` goes back `to` a number of
    steps. An `unclear` line has its `text`. A `hint` has its `strength` and the `action` it is for.
    """

    kind: str
    at: float | None = None
    action: str | None = None
    outcome: str | None = None
    text: str | None = None
    to: int | None = None
    strength: int | None = None


class Record:
    """Events on a clock that stops between sittings and in long pauses."""

    def __init__(self, events: Iterable[Event] = (), clock: Callable[[], float] = time.monotonic):
        self.events = list(events)
        self._clock = clock
        self._last = clock()
        self._played = max((event.at or 0 for event in self.events), default=0.0)

    def add(self, event: Event) -> None:
        now = self._clock()
        self._played += min(now - self._last, LONGEST_PAUSE)
        self._last = now
        self.events.append(event._replace(at=round(self._played, 1)))
