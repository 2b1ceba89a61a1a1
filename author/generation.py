"""Saving a generated room together with its reference chain."""

import os
from pathlib import Path

from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import StrPath, read_source, write_atomically
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.games.generator.rooms import GeneratedRoom
from escape_author.games.lookup import ROOM_SUFFIXES
from escape_author.reference.chain import chain_from_actions, chain_path, find_chain, format_chain


def save_generated(generated: GeneratedRoom, path: StrPath, *, overwrite: bool = False) -> Path:
    """Write the room to `path` and its chain beside it, and return the chain's path.

    A file that already holds the same text is left alone, so the three difficulties of a seed can
    share their chain. Unless `overwrite` is set, raises `UsageError` before writing anything if a
    file would be replaced, or if the chain would also be taken for that of a different room.
    """
    room = Path(path)
    if room.suffix.lower() not in ROOM_SUFFIXES:
        raise UsageError(f"a room's file name must end in .yaml, and {os.fspath(path)} does not")
    chain = find_chain(room) or chain_path(room)
    chain_text = format_chain(chain_from_actions(generated.room, generated.actions))
    files = {chain: chain_text, room: generated.text}
    changed = {file: text for file, text in files.items() if not _holds(file, text)}
    for file in changed:
        if os.path.lexists(file) and not os.path.isfile(file):  # noqa: PTH113
            raise UsageError(f"cannot write {file}: it is not a regular file")
    if not overwrite:
        advice = "choose another name, or pass --force"
        if room in changed and os.path.lexists(room):
            raise UsageError(f"{room} already exists; {advice}")
        if others := mismatched_variants(generated, room):
            raise UsageError(f"{others[0]} is a different room, and would share {chain}; {advice}")
        if chain in changed and os.path.lexists(chain):
            raise UsageError(f"{chain} already exists and holds another chain; {advice}")
    for file, text in changed.items():
        write_atomically(file, text, overwrite=overwrite)
    return chain


def mismatched_variants(generated: GeneratedRoom, path: StrPath) -> list[Path]:
    """The rooms that take their chain from the same file as `path`, but do not play the same."""
    room = Path(path)
    chain = find_chain(room) or chain_path(room)
    try:
        neighbours = sorted(room.parent.iterdir())
    except OSError:
        return []
    return [
        other
        for other in neighbours
        if other != room
        and other.suffix.lower() in ROOM_SUFFIXES
        and chain_path(other) == chain_path(room)
        and (find_chain(other) or chain_path(other)) == chain
        and not _is_won_by(other, generated.actions)
    ]


def _is_won_by(path: Path, actions: tuple[str, ...]) -> bool:
    try:
        game = Game.start(load_room(path))
    except EscapeAuthorError:
        return False
    for action in actions:
        game = game.step(action).game
    return game.won


def _holds(path: Path, text: str) -> bool:
    """Line ends do not count, since version control may have changed them."""
    try:
        return os.path.isfile(path) and read_source(path).lines == text.split("\n")  # noqa: PTH113
    except EscapeAuthorError:
        return False
