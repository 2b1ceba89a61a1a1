"""The part of a faulty room that can run, so that it can be drawn with its faults marked."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import (
    Clue,
    Condition,
    Exit,
    Item,
    Room,
    Scene,
    Tool,
    Trigger,
)


def runnable_part(room: Room) -> Room:
    """The room without second uses of a name, and without the parts that lead nowhere."""
    room = replace(room, expect=())
    for faulty in (_repeated_names, _dangling, _repeated_labels):
        patch = Patch(room)
        for part in faulty(room):
            patch.drop(part)
        room = patch.applied()
    return room


def _repeated_names(room: Room) -> Iterator[object]:
    yield from _repeats(room.scenes)
    yield from _repeats(room.scene_of)


def _repeated_labels(room: Room) -> Iterator[object]:
    return (way for scene in room.scenes for way in _repeats(scene.exits))


def _dangling(room: Room) -> Iterator[object]:
    for each in room.references:
        is_unknown = not any(room.find(kind, each.name) for kind in each.kinds)
        if is_unknown and isinstance(each.holder, Exit | Trigger | Clue | Condition):
            yield each.holder
    counters = {each.name for each in room.counters}
    for part in (*room.conditions, *room.triggers):
        used = part.reads + (part.writes if isinstance(part, Trigger) else ())
        if any(each.kind == "counter" and each.name not in counters for each in used):
            yield part
    for *_, transition in room.transitions():
        if not room.item_named.keys() >= set(transition.listens_to):
            yield transition


def _repeats(parts: Iterable[Scene | Item | Tool | Exit]) -> Iterator[object]:
    first: dict[str, object] = {}
    for part in parts:
        name = part.label if isinstance(part, Exit) else part.name
        if first.setdefault(name.strip(), part) is not part:
            yield part
