"""Gathering a room's files, checking the result against them, and saying what was left out."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from escape_author.author.diff import compare_rooms, other_versions
from escape_author.author.importing.writer import unusable_tools, version_2_text
from escape_author.author.lint import Config, lint
from escape_author.engine.budget import Deadline
from escape_author.engine.display import counted
from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import StrPath, write_atomically
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.reader import at_difficulty, load_room, parse_room
from escape_author.engine.format.room import Room
from escape_author.engine.format.vocabulary import DIFFICULTIES
from escape_author.engine.plain_export.comparison import compare
from escape_author.engine.play.game import Game
from escape_author.games.lookup import ROOM_SUFFIXES

_COMMENT = re.compile(r"^\s*#", re.MULTILINE)
# What lint calls the parts of a file that the reader passes over.
_UNREAD = ("unknown-key", "misplaced-key", "duplicate-key", "ignored-wait")


@dataclass(frozen=True)
class ImportedRoom:
    """The `text` of a version 2 room, the paths of its `sources`, and `notes` for the author."""

    text: str
    sources: tuple[str, ...]
    notes: tuple[str, ...]

    def write(self, path: StrPath, *, force: bool = False) -> Path:
        """A file that differs is replaced only with `force`, and a source never is."""
        path = Path(path)
        if path.suffix.lower() not in ROOM_SUFFIXES:
            raise UsageError(f"a room's file name must end in .yaml, and {path} does not")
        with suppress(OSError):
            if any(os.path.exists(each) and path.samefile(each) for each in self.sources):  # noqa: PTH110
                raise UsageError(f"{path} is what is being imported; choose another file")
            if not force and path.read_bytes() != self.text.encode():
                raise UsageError(f"{path} already exists and differs; --force replaces it")
        write_atomically(path, self.text)
        return path


def import_room(room: Room) -> ImportedRoom:
    """One version 2 room that plays as a plain or version 1 room does.

    The easy and hard files beside a plain room give their texts, and the normal one the logic.
    Raises `FileFaultError` if one of them cannot be run.
    """
    if room.version > 1:
        raise UsageError(f"{room.path} is a version {room.version} room already")
    rooms = _difficulties(room)
    room, text = rooms["normal"], version_2_text(rooms)
    _check(room, text)
    files = {each.path: each for each in reversed(rooms.values())}
    notes = [note for each in reversed(files.values()) for note in _left_out(each, room)]
    return ImportedRoom(text, tuple(reversed(files)), (*notes, *_kept(room)))


def _difficulties(room: Room) -> dict[str, Room]:
    """The normal room first. An easy or hard file with no normal one beside it counts as that."""
    if room.extended:
        return {
            each: at_difficulty(room, each) for each in sorted(DIFFICULTIES, key="normal".__ne__)
        }
    paths = {split_difficulty(each)[1] or "normal": each for each in other_versions(room.path)}
    found = {level: other for level in paths if not (other := load_room(paths[level])).extended}
    found[split_difficulty(room.path)[1] or "normal"] = room
    if "normal" not in found:
        return {"normal": room}
    return {level: found[level] for level in ("normal", "easy", "hard") if level in found}


def _check(room: Room, text: str) -> None:
    """Play both side by side, as far as is quick."""
    try:
        imported = Game.start(parse_room(text))
    except FileFaultError as error:
        message = f"it would not load as version 2: {error.faults[0].message}"
    else:
        play = compare(Game.start(room), imported, (), Deadline(0)).difference
        if play is None:
            return
        message = f"as version 2 it would not play the same after {', '.join(map(str, play[-12:]))}"
    fault = Fault("cannot-import", message, room.scenes[0].span, "run `lint` on this room")
    raise FileFaultError(room.path, [fault])


def _left_out(room: Room, normal: Room) -> Iterator[str]:
    if room is not normal:
        kinds = [each.category for each in compare_rooms(normal, room)]
        labels = len(_labels(room) - _labels(normal))
        counts = {
            counted(kinds.count("logic"), "point") + " of logic": kinds.count("logic"),
            counted(kinds.count("scenery"), "point") + " of scenery": kinds.count("scenery"),
            counted(labels, "exit label"): labels,
        }
        if listed := " and ".join(words for words, count in counts.items() if count):
            yield (
                f"{'warning: ' * ('logic' in kinds)}{room.path} differs in {listed}. There the "
                f"result follows {normal.path}; `escape-author diff` compares the two."
            )
    if _COMMENT.search(room.source.text):
        yield f"The comments of {room.path} are left out."
    for found in lint(room.source, prove=False, spelling=False, config=Config()):
        if found.rule in _UNREAD and found.path == room.path:
            yield f"warning: {room.path}:{found.span.line}: left out: {found.message}"


def _kept(room: Room) -> Iterator[str]:
    for tool in unusable_tools(room):
        yield (
            f"warning: {room.path}:{tool.name.span.line}: '{tool.name}' has no `apply_to`, so it "
            "cannot be used. It gets an idle one to keep that so; delete it to let the tool work."
        )
    if any(transition.code for *_, transition in room.transitions()):
        yield "Codes have `exact: true`. Delete it to accept any letter case, accents and spacing."


def _labels(room: Room) -> set[tuple[str, str]]:
    return {(scene.name, way.label) for scene in room.scenes for way in scene.exits}
