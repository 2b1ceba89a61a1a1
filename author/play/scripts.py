"""The files from which commands take actions, and the chain that hints draw on."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from escape_author.author.play import saves
from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import MAX_BYTES, decode_source, read_source
from escape_author.reference.chain import Chain, find_chain, read_chain
from escape_author.reference.replay import parse_script

_SAVED_GAME = re.compile(rf'"format"\s*:\s*"{saves.FORMAT}"')


def read_script(name: str) -> Chain | list[str]:
    """A reference chain, or the actions of a text file or saved game. `-` is standard input."""
    if name == "-":
        piped = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        source = decode_source("<stdin>", piped)
    else:
        source = read_source(name)
    if source.text.lstrip().startswith("{") and _SAVED_GAME.search(source.text):
        return [step.action for step in saves.parse_save(source).steps]
    return parse_script(source)


def chain_for_hints(room_path: Path, warn: Callable[[str], None]) -> Chain | None:
    """Hints can do without a chain, so one that cannot be read is only worth a warning."""
    path = find_chain(room_path)
    try:
        return read_chain(path) if path else None
    except EscapeAuthorError as error:
        warn(f"warning: hints will not use the room's chain: {error}")
        return None
