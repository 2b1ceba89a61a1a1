"""What every deduced code has, whatever its kind."""

from dataclasses import dataclass
from typing import NamedTuple

LEAST_CANDIDATES = {1: 6, 2: 8, 3: 20, 4: 20, 5: 20}
"""By tier: how many codes, at least, are left to a player who lacks any one note."""


class FalseNote(NamedTuple):
    """It could stand for the note of its `number`, and would then lead to its own `answer`."""

    number: int
    text: str
    answer: str


@dataclass(frozen=True)
class Deduction:
    """The `rules` and all the `notes` allow `answer`, and no other code."""

    answer: str
    rules: str
    notes: tuple[str, ...]
    false_note: FalseNote | None = None
