"""What all commands share: their common options, and opening the rooms that were named."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from escape_author.author.cli.output import AT_FAULT as AT_FAULT
from escape_author.author.cli.output import BAD_CALL as BAD_CALL
from escape_author.author.cli.output import NO_ANSWER as NO_ANSWER
from escape_author.author.cli.output import OK as OK
from escape_author.author.cli.output import exit_code as exit_code
from escape_author.author.cli.output import remark as remark
from escape_author.author.cli.output import say as say
from escape_author.author.cli.output import say_json as say_json
from escape_author.author.cli.output import worst as worst
from escape_author.engine.budget import check_budget
from escape_author.engine.errors import (
    UsageError,
)
from escape_author.engine.files import write_atomically
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.games.lookup import ROOM_SUFFIXES, find_rooms, with_advice

_NAMING = "a file, a folder or a bare name"
RoomArgument = Annotated[
    str | None, typer.Argument(metavar="ROOM", help=f"The room: {_NAMING}.", show_default=False)
]
RoomsArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="ROOM...", help=f"Rooms: each {_NAMING}.", show_default=False),
]
FormatOption = Annotated[
    Literal["text", "json"], typer.Option("--format", help="How to print the result.")
]
BudgetOption = Annotated[
    float,
    typer.Option(
        metavar="SECONDS",
        callback=check_budget,
        help="Processor time for each room. If it runs out, the answer is unknown. 0: no search.",
    ),
]


def choose_room(name: str | None) -> Path:
    """The file for a command that needs one room. It says which, if it had to choose."""
    paths = find_rooms([] if name is None else [name])
    if name is None or len(paths) > 1:
        remark(f"Using {paths[0]}")
    return paths[0]


def open_room(path: Path) -> Room:
    try:
        return load_room(path)
    except UsageError as error:
        raise with_advice(error, path) from None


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
