"""`escape-author graph`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import BudgetOption, RoomArgument, choose_room, remark, say
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import FileFaultError
from escape_author.games.lookup import open_source


class ViewName(StrEnum):
    STATE = "state"
    PUZZLE = "puzzle"
    MAP = "map"


def command(
    out: Annotated[
        Path,
        typer.Option(
            "--out",
            "-o",
            metavar="FILE",
            help="The extension picks the format: svg, png, pdf, dot, graphml or json.",
            show_default=False,
            readable=False,
        ),
    ],
    room: RoomArgument = None,
    view: Annotated[
        ViewName,
        typer.Option(help="state: the ways play can go. puzzle: what unlocks what. map: scenes."),
    ] = ViewName.STATE,
    full: Annotated[
        bool, typer.Option("--full", help="Draw every state of a small room, with no reduction.")
    ] = False,
    budget: BudgetOption = DEFAULT_BUDGET,
    force: Annotated[
        bool,
        typer.Option("--force", help="Replace any FILE, not only an unedited earlier picture."),
    ] = False,
) -> None:
    """Draw a room: its states, its puzzles or its map.

    A faulty room is drawn too, with its fault marked in red. If it cannot be run, the exit code
    is 1.
    """
    from escape_author.author.draw import draw

    path = choose_room(room)
    open_source(path)  # So that a missing room gets its advice, and no other error does.
    drawing = draw(path, out, view=view.value, full=full, budget=budget, force=force)
    say(f"Wrote {out}")
    if drawing.faults:
        remark("The room cannot be run, so it is drawn without its faulty parts.")
        raise FileFaultError(str(path), drawing.faults)
    for note in drawing.notes:
        remark(note)
