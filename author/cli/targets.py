"""The files that commands are asked to write."""

import os
from contextlib import suppress
from pathlib import Path

from escape_author.author.cli.output import remark
from escape_author.engine.errors import UsageError
from escape_author.engine.files import write_atomically
from escape_author.games.lookup import ROOM_SUFFIXES


def names_folder(path: str) -> bool:
    """Whether a path is a folder, or ends in a slash and so asks for one."""
    return os.path.isdir(path) or path.endswith(("/", os.sep))  # noqa: PTH112


def chain_target(given: str, room: Path) -> Path:
    """The file that `--write-reference` means. Never a room, which `--force` would destroy."""
    from escape_author.reference.chain import chain_path

    if names_folder(given):
        return Path(given, chain_path(room).name)
    if Path(given).suffix.lower() in ROOM_SUFFIXES:
        raise UsageError(
            f"--write-reference takes the path of a chain, such as {chain_path(given)}, "
            f"and {given} is named like a room"
        )
    return Path(given)


def write_unless_different(path: Path, text: str, force: bool) -> None:
    """Write a file. One that exists with other contents is replaced only with `force`."""
    with suppress(OSError):
        if not force and path.is_file() and path.read_bytes() != text.encode():
            raise UsageError(f"{path} already exists and differs; --force replaces it")
    write_atomically(path, text)
    remark(f"Wrote {path}")
