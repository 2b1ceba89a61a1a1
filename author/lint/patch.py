"""Repairs to a room, which is immutable."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from escape_author.engine.room import Room

_Part = TypeVar("_Part")


class Patch:
    """Collects replacements of parts, by identity, and makes a new room with them."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._changes: dict[int, Any] = {}

    def swap(self, old: _Part, new: _Part) -> None:
        self._changes[id(old)] = new

    def drop(self, part: object) -> None:
        """Remove an entry of a tuple."""
        self._changes[id(part)] = None

    def current(self, part: _Part) -> _Part:
        """A part as it has been swapped so far."""
        swapped: _Part = self._changes.get(id(part)) or part
        return swapped

    def applied(self) -> Room:
        if not self._changes:
            return self._room
        return Room(self._room.source, self._rebuilt(self._room.scenes))

    def _rebuilt(self, part: Any) -> Any:
        part = self._changes.get(id(part), part)
        if type(part) is tuple:
            entries = [self._rebuilt(entry) for entry in part]
            same = all(new is old for new, old in zip(entries, part, strict=True))
            return part if same else tuple(entry for entry in entries if entry is not None)
        if isinstance(part, type) or not is_dataclass(part):
            return part
        values = ((field.name, getattr(part, field.name)) for field in fields(part))
        changed = {key: new for key, old in values if (new := self._rebuilt(old)) is not old}
        return replace(part, **changed) if changed else part
