"""The files that hold one game at several difficulties, and reading one beside another."""

import os
import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.reader import parse_room, read_room
from escape_author.engine.format.references import reference_faults
from escape_author.engine.format.room import WINNING_WORDS, Room
from escape_author.engine.records import replace

_PROSE_KEYS = ("desc: ", "position: ", "reward: ", "neg_reward: ")


def other_versions(room: StrPath) -> list[Path]:
    """The files beside a room that hold the same game at another difficulty."""
    path, (game, _) = Path(room), split_difficulty(room)
    versions = (path.with_name(f"{game}{level}{path.suffix}") for level in ("", "-easy", "-hard"))
    return [version for version in versions if version != path and os.path.isfile(version)]  # noqa: PTH113


def logic_of(version: Source, beside: Room) -> Room:
    """A room with the logic of `version`, if not its prose. It raises as loading does.

    Versions are mostly alike, so a scene whose lines differ only in prose is taken from `beside`.
    """
    ours, theirs = (_scenes_in(each.text) for each in (beside.source, version))
    has_anchors = "&" in version.text and re.search(r"(?m)(^|[:\-,\[{]) *&", version.text)
    if len(ours) == len(theirs) == len(beside.scenes) and not has_anchors:
        alike = [_without_prose(a) == _without_prose(b) for a, b in zip(ours, theirs, strict=True)]
        if all(alike):
            return beside
        # The other scenes keep their line numbers.
        kept = ("\n" * t.count("\n") if same else t for t, same in zip(theirs, alike, strict=True))
        text = version.text[: len(version.text) - sum(map(len, theirs))] + "".join(kept)
        part, faults = read_room(parse_document(replace(version, text=text)))
        changed = list(part.scenes)
        if len(changed) == alike.count(False) and set(faults) <= set(reference_faults(part)):
            both = zip(beside.scenes, alike, strict=True)
            room = Room(version, tuple(own if same else changed.pop(0) for own, same in both))
            if not any(reference_faults(room)):
                return room
    return parse_room(version.text, version.path)


def _scenes_in(text: str) -> list[str]:
    """The text from each line that starts with a dash up to the next."""
    starts = [match.start() for match in re.finditer("\n- ", f"\n{text}")]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


@lru_cache(maxsize=256)
def _without_prose(scene: str) -> list[str]:
    """Its lines, but for texts on one line that can neither win nor be more than a text."""
    lines = []
    for line in scene.splitlines():
        entry = line.lstrip(" -")
        if entry.startswith(_PROSE_KEYS) and "}" not in line and WINNING_WORDS not in line.lower():
            if entry.startswith("neg_reward") and line.lstrip() == entry:
                continue
            line = line.partition(":")[0]
        lines.append(line)
    return lines
