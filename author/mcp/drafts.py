"""The rooms and games that clients are working on. They are in memory until a room is saved."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from escape_author.engine.errors import UsageError

MOST_CHARACTERS = 1_000_000
MOST_KEPT = 200

_MOST_LINES_COMPARED = 3000
_LONGEST_QUOTE = 200

T = TypeVar("T")


class LruStore(Generic[T]):
    """Values by random ids, so that no client meets another's. The least recently used go first."""

    def __init__(self, noun: str, advice: str) -> None:
        self._noun, self._advice = noun, advice
        self._values: OrderedDict[str, T] = OrderedDict()

    def add(self, value: T) -> str:
        self._values[key := f"{self._noun}-{secrets.token_hex(4)}"] = value
        if len(self._values) > MOST_KEPT:
            self._values.popitem(last=False)
        return key

    def __getitem__(self, key: str) -> T:
        if key not in self._values:
            raise UsageError(
                f"there is no {self._noun} with the id {key[:40]!r}. Ids last while the server "
                f"runs, for the latest {MOST_KEPT} {self._noun}s. {self._advice}"
            )
        self._values.move_to_end(key)
        return self._values[key]


@dataclass
class RoomDraft:
    """A room's text. `files` has the version of each file that it was read from or saved to.

    Its pictures are looked for from the folder of `file`, the latest of those.
    """

    text: str = ""
    file: str = ""
    files: dict[str, str | None] = field(default_factory=dict)

    def replace(self, text: str) -> None:
        self.text = _checked(text)

    def edit(self, edits: Iterable[tuple[str, str]]) -> None:
        """Replace each old text, which must stand exactly once, in order. All or none are made."""
        text = self.text
        for number, (old, new) in enumerate(edits, 1):
            old = _checked(old)
            if not old or text.find(old) < 0 or text.find(old) != text.rfind(old):
                raise UsageError(f"nothing was changed: in edit {number}, {_mismatch(text, old)}")
            text = _checked(text.replace(old, new))
        self.text = text


@dataclass
class PlayedGame:
    """A game of the room with the id `room`. `state` is the worker's, and opaque here."""

    room: str
    state: dict[str, Any] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


def _checked(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise UsageError(f"a room may have at most {MOST_CHARACTERS:,} characters here")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _mismatch(text: str, old: str) -> str:
    if not old:
        return "`old` is empty. To insert, give a line beside the place in both `old` and `new`"
    if old in text:
        first, last = (text.count("\n", 0, at) + 1 for at in (text.find(old), text.rfind(old)))
        return f"`old` stands more than once, first on line {first} and last on {last}; quote more"
    lines = [line[:_LONGEST_QUOTE] for line in text.split("\n")]
    missing = next((line for line in old.split("\n") if line not in text), None)
    if missing is None:
        return "the lines of `old` do not stand together, or not so indented. `read` shows the text"
    missing = missing[:_LONGEST_QUOTE]
    near = get_close_matches(missing, lines[:_MOST_LINES_COMPARED], 1)
    advice = f"Line {lines.index(near[0]) + 1} is {near[0]!r}" if near else "`read` shows the text"
    return f"the room does not hold {missing!r}. {advice}"
