"""One extended file stands for three rooms: NAME, NAME-easy and NAME-hard."""

import os
import re
from pathlib import Path

from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source, StrPath, read_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Mapping, Node, Scalar
from escape_author.engine.format.vocabulary import EXTENDED_ROOM, VERSION
from escape_author.engine.records import replace

_SUFFIX = re.compile(r"(?<=.)-(easy|hard)$")


def is_extended(root: Node) -> bool:
    """Whether a file is an extended room. A scene that has lost its dash is a mapping too."""
    if not isinstance(root, Mapping):
        return False
    keys = root.entries.keys()
    return "scenes" in keys or ("desc" not in keys and not keys.isdisjoint(EXTENDED_ROOM.known()))


def version_of(root: Node) -> int:
    """0 for a plain room, or else the version of the extended format by which it is read."""
    written = root.get("version") if isinstance(root, Mapping) else None
    if isinstance(written, Scalar) and re.fullmatch(r"\+?0*([2-9]|[1-9][0-9]+)", written.text):
        return VERSION if is_extended(root) else 0
    return int(is_extended(root))


def split_difficulty(path: StrPath) -> tuple[str, str | None]:
    """The game of a file such as vault-easy.yaml, and the difficulty that its name announces."""
    stem = Path(path).stem
    match = _SUFFIX.search(stem)
    return (stem[: match.start()], match[1]) if match else (stem, None)


def room_source(path: StrPath) -> Source:
    """The file of a room: the one at `path`, or else the extended room that it stands for."""
    return extended_source(path) or read_source(path)


def extended_source(path: StrPath) -> Source | None:
    """NAME.yaml at a difficulty, if it is extended and `path` is a missing NAME-easy or -hard."""
    game, difficulty = split_difficulty(path)
    if difficulty is None or os.path.lexists(path):
        return None
    try:
        source = read_source(Path(path).with_stem(game))
    except UsageError:
        return None
    try:
        extended = is_extended(parse_document(source).root)
    except FileFaultError:
        extended = True  # It cannot be told, and this fault is the one to report.
    return replace(source, difficulty=difficulty) if extended else None
