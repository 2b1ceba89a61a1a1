"""Repairs to a room, which is immutable."""

from typing import Any, TypeVar

from escape_author.engine.format.prose import Branched
from escape_author.engine.format.room import Room
from escape_author.engine.records import field_names, replace
from escape_author.engine.spans import Text

_Part = TypeVar("_Part")


class Patch:
    """A set of replacements of parts, by identity, from which a new room is made.

    A YAML alias puts one text in many places, so a text is replaced `inside` the part that has it.
    """

    def __init__(self, room: Room) -> None:
        self._room = room
        self._changes: dict[tuple[int, int], Any] = {}

    def swap(self, old: _Part, new: _Part, inside: object = None) -> None:
        self._changes[id(old), id(inside)] = new

    def drop(self, part: object, inside: object = None) -> None:
        """Remove an entry of a tuple, or the entry that holds a part."""
        self._changes[id(part), id(inside)] = None

    def current(self, part: _Part) -> _Part:
        """A part as it has been swapped so far."""
        swapped: _Part = self._changes.get((id(part), id(None))) or part
        return swapped

    def applied(self) -> Room:
        if not self._changes:
            return self._room
        names = ("scenes", "expect", "counters", "timers")
        return replace(
            self._room, **{n: self._rebuilt(getattr(self._room, n), None) for n in names}
        )

    def _rebuilt(self, original: Any, holder: object) -> Any:
        part = self._changes.get((id(original), id(None)), original)
        part = self._changes.get((id(original), id(holder)), part)
        if type(part) is tuple:
            entries = [self._rebuilt(entry, holder) for entry in part]
            same = all(new is old for new, old in zip(entries, part, strict=True))
            return part if same else tuple(entry for entry in entries if entry is not None)
        if type(part) is Branched:
            branches = self._rebuilt(part.branches, holder)
            if branches is part.branches:
                return part
            return Branched.of(branches) if branches else Text("", part.span)
        if not (names := field_names(part)):
            return part
        values = [(name, getattr(part, name)) for name in names]
        changed = {k: new for k, old in values if (new := self._rebuilt(old, original)) is not old}
        if any(new is None for new in changed.values()):  # As a `not` without its condition.
            return None
        return replace(part, **changed) if changed else part
