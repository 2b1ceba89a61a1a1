"""Names that a room cannot run without: unique ones, and targets that exist.

An apply, a reply or an `apply_to` entry that names nothing is not among them. It never matches.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from escape_author.engine.errors import Fault
from escape_author.engine.format.effects import BecomeTool
from escape_author.engine.format.parts import state_numbers
from escape_author.engine.format.phrases import STATE_NUMBER
from escape_author.engine.format.room import Item, Reply, Room, Tool, ToolState, Wait
from escape_author.engine.spans import Text

_MOST_LISTED = 12


def reference_faults(room: Room) -> Iterator[Fault]:
    yield from _duplicates(scene.name for scene in room.scenes)
    yield from _duplicates(thing.name for thing in room.scene_of)
    for scene in room.scenes:
        yield from _duplicates(way.label for way in scene.exits)
    for reference in room.references:
        name, kinds, holder = reference.name, reference.kinds, reference.holder
        is_apply = isinstance(holder, Wait) and holder.verb == "apply"
        if is_apply or isinstance(holder, ToolState | Reply):
            continue
        if not any(room.find(kind, name) for kind in kinds):
            message = f"there is no {' or '.join(kinds)} called '{name}'"
            yield Fault(f"unknown-{kinds[0]}", message, name.span)
    if room.extended:
        yield from _state_faults(room)
        yield from _move_faults(room)
    if room.version > 1:
        yield from _counter_faults(room)
    for item, _, transition in room.transitions():
        for trigger in transition.triggers:
            if not isinstance(trigger, BecomeTool):
                continue
            tool = room.tool_named.get(trigger.target)
            if tool and room.scene_of[tool] is not room.scene_of[item]:
                message = f"'{tool.name}' must be defined in the same scene as '{item.name}'"
                yield Fault("become-tool-elsewhere", message, trigger.target.span)


def _state_faults(room: Room) -> Iterator[Fault]:
    for thing in room.scene_of:
        names = [state.name for state in thing.states]
        yield from _duplicates(name for name in names if name)
        for number, name in enumerate(names):
            if STATE_NUMBER.fullmatch(name.strip()) and int(name) != number:
                message = f"this is state {number}, so '{name}' would mean two states"
                yield Fault("duplicate-name", message, name.span, "name it with a word")
    known = {thing: state_numbers(thing) for thing in room.scene_of}
    for part in room.phrases:
        target, written = room.find(part.kind, part.target), part.state_name
        if written and isinstance(target, Item | Tool) and written not in known[target]:
            listed = ", ".join(islice(known[target], _MOST_LISTED))
            advice = f"its states are {listed}" if listed else "give that state a `name`"
            message = f"'{target.name}' has no state called '{written}'"
            yield Fault("unknown-state", message, written.span, advice)


def _counter_faults(room: Room) -> Iterator[Fault]:
    names = (each.name for each in room.counters + room.timers)
    yield from _duplicates(sorted(filter(None, names), key=lambda name: name.span))
    for name in room.counter_references:
        if name not in room.counter_named:
            listed = ", ".join(islice(room.counter_named, _MOST_LISTED))
            advice = f"the counters are {listed}" if listed else "declare it under `counters`"
            if name in room.timer_named:
                advice = "a timer's steps can be shown in a text, but not set or compared"
            yield Fault(
                "unknown-counter", f"there is no counter called '{name}'", name.span, advice
            )


def _move_faults(room: Room) -> Iterator[Fault]:
    labels = {way.label for scene in room.scenes for way in scene.exits}
    for deed in (deed for expectation in room.expect for deed in expectation.meant_deeds):
        if deed.verb == "move" and (label := deed.arguments[0]) not in labels:
            message, advice = f"no exit is labelled '{label}'", "`move` takes an exit's label"
            yield Fault("malformed-expect", message, label.span, advice)


def _duplicates(names: Iterable[Text]) -> Iterator[Fault]:
    first: dict[str, Text] = {}
    for name in names:
        if earlier := first.get(name.strip()):
            message = f"'{name}' is already used on line {earlier.span.line}"
            yield Fault("duplicate-name", message, name.span)
        else:
            first[name.strip()] = name
