"""Saving generated rooms together with their reference chains."""

import json
import os
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from escape_author import __version__
from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import StrPath, read_source, write_together
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.games.generator.rooms import GeneratedRoom
from escape_author.games.lookup import ROOM_SUFFIXES
from escape_author.reference.chain import chain_from_actions, chain_path, find_chain, format_chain

MANIFEST_VERSION = 1

_ADVICE = "choose another name, or pass --force"


def save_generated(generated: GeneratedRoom, path: StrPath, *, overwrite: bool = False) -> Path:
    """Write the room to `path` and its chain beside it, both or neither. Returns the chain's path.

    A file that already holds the same text is left alone, so the three difficulties of a seed can
    share their chain. Unless `overwrite` is set, raises `UsageError` before writing anything if a
    file would be replaced, or if the chain would also be taken for that of a different room.
    """
    room = Path(path)
    if room.suffix.lower() not in ROOM_SUFFIXES:
        raise UsageError(f"a room's file name must end in .yaml, and {os.fspath(path)} does not")
    _save({room: generated}, _files_of(generated, room), overwrite)
    return _chain_of(room)


def save_generated_set(
    rooms: Iterable[GeneratedRoom], folder: StrPath, *, overwrite: bool = False
) -> Path:
    """Write rooms, their chains and a manifest into a folder, all or none.

    Returns the manifest's path. Files are replaced only as by `save_generated`.
    """
    folder = Path(folder)
    placed = {folder / generated.file_name: generated for generated in rooms}
    if not placed:
        raise UsageError("a set needs at least one room")
    files: dict[Path, str] = {}
    for room, generated in placed.items():
        files |= _files_of(generated, room)
    entries = [_manifest_entry(generated, room, files) for room, generated in placed.items()]
    record = {"version": MANIFEST_VERSION, "package_version": __version__, "rooms": entries}
    # The three difficulties of a set can then share a folder, and their chains.
    levels = sorted({generated.difficulty for generated in placed.values()})
    manifest = folder / "-".join(["manifest", *levels] if levels != ["normal"] else ["manifest"])
    manifest = manifest.with_suffix(".json")
    files[manifest] = json.dumps(record, indent=2, ensure_ascii=False) + "\n"
    _save(placed, files, overwrite)
    return manifest


def mismatched_variants(rooms: Mapping[Path, GeneratedRoom]) -> list[Path]:
    """The files that take their chain from the same file as one of `rooms`, but play otherwise."""
    routes = {_chain_of(room): generated.actions for room, generated in rooms.items()}
    folders = dict.fromkeys(room.parent for room in rooms)
    return [
        other
        for folder in folders
        for other in sorted(folder.glob("*"))
        if other not in rooms
        and other.suffix.lower() in ROOM_SUFFIXES
        and (route := routes.get(_chain_of(other)))
        and not _is_won_by(other, route)
    ]


def _files_of(generated: GeneratedRoom, room: Path) -> dict[Path, str]:
    chain = format_chain(chain_from_actions(generated.room, generated.actions))
    return {room: generated.text, _chain_of(room): chain}


def _chain_of(room: Path) -> Path:
    return find_chain(room) or chain_path(room)


def _save(rooms: dict[Path, GeneratedRoom], files: dict[Path, str], overwrite: bool) -> None:
    changed = {file: text for file, text in files.items() if not _holds(file, text)}
    replaced = [] if overwrite else [file for file in changed if os.path.lexists(file)]
    for file in replaced:
        if file in rooms:
            raise UsageError(f"{file} already exists; {_ADVICE}")
    for other in [] if overwrite else mismatched_variants(rooms):
        chain = _chain_of(other)
        raise UsageError(f"{other} is a different room, and would share {chain}; {_ADVICE}")
    for file in replaced:
        other_thing = "set" if file.suffix == ".json" else "chain"
        raise UsageError(f"{file} already exists and holds another {other_thing}; {_ADVICE}")
    write_together(changed.items(), overwrite=overwrite)


def _manifest_entry(made: GeneratedRoom, room: Path, files: dict[Path, str]) -> dict[str, object]:
    chain = _chain_of(room)
    shape = ("tier",) if made.tier else ("size", "depth", "branching")
    options = ("split", "difficulty", "setting", *shape)
    return {
        "file": room.name,
        "sha256": sha256(files[room].encode()).hexdigest(),
        "chain": Path(os.path.relpath(chain, room.parent)).as_posix(),
        "chain_sha256": sha256(files[chain].encode()).hexdigest(),
        "seed": made.seed,
        "options": {option: getattr(made, option) for option in options},
        "pattern_files": [{"file": name, "sha256": digest} for name, digest in made.pattern_files],
        "obstacles": made.obstacles,
        "crafts": made.crafts,
        "riddles": made.riddles,
        **({"kinds": made.kinds} if made.tier else {}),
    }


def _is_won_by(path: Path, actions: tuple[str, ...]) -> bool:
    try:
        game = Game.start(load_room(path))
    except EscapeAuthorError:
        return False
    for action in actions:
        game = game.step(action).game
    return game.won


def _holds(path: Path, text: str) -> bool:
    """Line ends do not count, since version control may have changed them. Nor does the release
    that wrote a manifest."""

    def compared(content: str) -> object:
        is_manifest = path.suffix == ".json"
        return json.loads(content) | {"package_version": None} if is_manifest else content

    try:
        is_file = os.path.isfile(path)  # noqa: PTH113
        return is_file and compared("\n".join(read_source(path).lines)) == compared(text)
    except (EscapeAuthorError, ValueError, TypeError, RecursionError):
        return False
