"""Telling a room from the other YAML that a project holds.

It goes by the text, since a room with a slip may not parse.
"""

import re
from pathlib import Path

from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import StrPath, read_source

_OPENS_A_LIST = r"\ufeff?(?:\s|(?:#|%|```)[^\r\n]*|---)*+[-\[]"
_SCENE_WITHOUT_DASH = r"\ufeff?(?:\s|#[^\r\n]*|---)*+name:[^\r\n]*+\s*+desc:"
_SCENES = r"""["']?scenes["']?\s*:"""
_ROOM_KEYS = r"""\b(desc|scene_relations|states|wait_for|apply_to|neg_reward)["']?\s*:"""
_HEAD = 1 << 16
_ONLY_OURS = ("scene_relations", "apply_to", "neg_reward")


def looks_like_room(text: str) -> bool:
    """Whether a text may be a room, even one that has only just been begun."""
    keys = _keys(text)
    if not keys.isdisjoint(_ONLY_OURS):
        return True
    return "desc" in keys and (_has_scenes(text) or bool(re.match(_SCENE_WITHOUT_DASH, text)))


def version_in(text: str) -> int:
    """As `version_of`, for a text that may not parse."""
    if not re.search(rf"(?m)^\ufeff?{_SCENES}", text):
        return 0
    return 2 if re.search(r"(?m)^\ufeff?version *:\s*[\"']?[2-9]", text) else 1


def starts_like_room(path: Path) -> bool:
    """For listing a folder. The keys are ASCII, so a room in any encoding is still found."""
    try:
        with path.open("rb") as file:
            return looks_like_room(file.read(_HEAD).replace(b"\0", b"").decode("ascii", "ignore"))
    except OSError:
        return False


def is_room_file(path: StrPath) -> bool:
    """The stricter test, for a hook: two keys of a room. A file that cannot be read counts."""
    try:
        text = read_source(path).text
    except EscapeAuthorError:
        return True
    return len(_keys(text)) >= 2 and _has_scenes(text)


def _keys(text: str) -> set[str]:
    return set(re.findall(_ROOM_KEYS, text))


def _has_scenes(text: str) -> bool:
    return bool(re.match(_OPENS_A_LIST, text) or re.search(rf"(?<![\w-]){_SCENES}", text))
