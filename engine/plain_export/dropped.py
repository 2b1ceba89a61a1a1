"""What a version 2 room has beside its logic, and its plain form lacks."""

from collections import defaultdict
from collections.abc import Iterator

from escape_author.engine.format.prose import is_written, placeholders_in
from escape_author.engine.format.room import (
    Item,
    ItemState,
    Room,
    Scene,
    Tool,
    ToolState,
    Transition,
)
from escape_author.engine.play.game import Game
from escape_author.engine.records import field_names
from escape_author.engine.solver import find_codes
from escape_author.engine.spans import Span


def dropped_features(source: Game, plain: Game) -> list[str]:
    """A note for each kind, at the line of its first use, and for each code that loses its clue."""
    room = source.room
    if room.version < 2:
        return []
    places: dict[str, list[Span]] = defaultdict(list)
    for what, span in _uses(room):
        places[what].append(span)
    notes = [f"{room.path}:{min(spans).line}: {what}." for what, spans in places.items()]
    look = room.presentation
    if keys := [f"`{name}`" for name in field_names(look) if getattr(look, name)]:
        notes.append(f"Dropped from the published game: {', '.join(keys)}.")
    clued = {(code.item.name, code.text) for code in find_codes(plain) if code.status == "clued"}
    for code in find_codes(source):
        is_typed = not code.transition.sequence
        if is_typed and code.status == "clued" and (code.item.name, code.text) not in clued:
            place = f"{room.path}:{code.text.span.line}"
            notes.append(f"warning: {place}: the plain rooms show no clue to '{code.text}' in time")
    return notes


def _uses(room: Room) -> Iterator[tuple[str, Span]]:
    numbers = room.counter_named.keys() | room.timer_named.keys()
    for shown in room.texts:
        span = shown.text.span
        if shown.key == "examine" and is_written(shown.text):
            yield "`examine` texts are dropped", span
        elif shown.branches and shown.key != "reply":
            yield "Of a text in branches, only the last is kept", span
        if any(word in numbers for *_, word in placeholders_in(shown.text, numbers)):
            yield "Each `$NAME` becomes the number that it is at the start", span
    for timer in room.timers:
        yield "Timers that only show a text are dropped", timer.name.span
    for *_, transition in room.transitions():
        if transition.code and not transition.exact:
            yield "Codes must be typed exactly as they are written", transition.code.span
    parts: list[Scene | Item | Tool | ItemState | ToolState | Transition]
    parts = [*room.scenes, *room.all_transitions]
    for thing in room.scene_of:
        parts += thing, *thing.states
    for part in parts:
        for key in ("aliases", "hints", "image", "spot", "theme"):
            if getattr(part, key, None):
                yield f"Every `{key}` is dropped", part.span
    for way in (way for scene in room.scenes for way in scene.exits if way.spot):
        yield "Every `spot` is dropped", way.label.span
