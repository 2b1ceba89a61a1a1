"""Names that a room cannot run without: unique ones, and targets that exist.

A wait or `apply_to` entry that names nothing is not among them. It just never matches.
"""

from collections.abc import Iterable, Iterator

from escape_author.engine.errors import Fault
from escape_author.engine.format.room import Room, ToolState, Wait
from escape_author.engine.spans import Text


def reference_faults(room: Room) -> Iterator[Fault]:
    yield from _duplicates(scene.name for scene in room.scenes)
    yield from _duplicates(thing.name for thing in room.scene_of)
    for scene in room.scenes:
        yield from _duplicates(way.label for way in scene.exits)
    for reference in room.references:
        name, holder = reference.name, reference.holder
        if isinstance(holder, Wait | ToolState):
            continue
        (kind,) = reference.kinds
        if room.find(kind, name) is None:
            yield Fault(f"unknown-{kind}", f"there is no {kind} called '{name}'", name.span)
    for item, _, transition in room.transitions():
        for trigger in transition.triggers:
            tool = room.tool_named.get(trigger.target) if trigger.verb == "become_tool" else None
            if tool and room.scene_of[tool] is not room.scene_of[item]:
                message = f"'{tool.name}' must be defined in the same scene as '{item.name}'"
                yield Fault("become-tool-elsewhere", message, trigger.target.span)


def _duplicates(names: Iterable[Text]) -> Iterator[Fault]:
    first: dict[str, Text] = {}
    for name in names:
        if earlier := first.get(name.strip()):
            message = f"'{name}' is already used on line {earlier.span.line}"
            yield Fault("duplicate-name", message, name.span)
        else:
            first[name.strip()] = name
