"""The record of a game: all that happened in it, with times, for the author to learn from."""

from typing import NamedTuple

LONGEST_PAUSE = 300
"""Seconds. A player who does nothing for longer has probably walked away."""


class Event(NamedTuple):
    """Something that happened after `at` seconds of play, which is None if that is not known.

    An `action` has its `action` and `outcome`. An `undo` or `restart` goes back `to` a number of
    steps. An `unclear` line has its `text`. A `hint` has its `strength` and the `action` it is for.
    An action is `dropped` when a later version of the room cannot play it as it went.
    """

    kind: str
    at: float | None = None
    action: str | None = None
    outcome: str | None = None
    text: str | None = None
    to: int | None = None
    strength: int | None = None
