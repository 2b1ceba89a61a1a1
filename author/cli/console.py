"""What all commands share: their common options, and opening the rooms that were named."""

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
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.games.lookup import find_rooms, with_advice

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
