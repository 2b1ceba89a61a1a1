"""Telling a room, however broken, from the other YAML that a project holds."""

import re

from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import StrPath, read_source

_FIRST_LINE = r"(?m)^[ \t]*(?!#|---|%|```)(\S)"
_SCENES = r"""\bscenes["']?\s*:"""
_ROOM_KEYS = r"""\b(desc|scene_relations|states|wait_for|apply_to|neg_reward)["']?\s*:"""


def may_be_room(path: StrPath) -> bool:
    """Whether a file is a list or has `scenes`, and has at least two keys that mark a room.

    It goes by the text, since a room with a slip may not parse. A file that cannot be read may be
    one too.
    """
    try:
        text = "\n".join(read_source(path).lines)
    except EscapeAuthorError:
        return True
    first = re.search(_FIRST_LINE, text)
    is_laid_out = first and (first[1] in "-[" or re.search(_SCENES, text))
    return bool(is_laid_out) and len(set(re.findall(_ROOM_KEYS, text))) >= 2
