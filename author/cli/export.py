from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import (
    RoomArgument,
    choose_room,
    open_room,
    write_unless_different,
)


def command(
    room: RoomArgument = None,
    pddl: Annotated[bool, typer.Option("--pddl", help="Write PDDL, which is the default.")] = True,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path(),
    force: Annotated[bool, typer.Option("--force", help="Replace existing files.")] = False,
) -> None:
    """Write a room for outside planners, as NAME-domain.pddl and NAME-problem.pddl."""
    from escape_author.engine.pddl import to_pddl

    loaded = open_room(choose_room(room))
    task = to_pddl(loaded)
    write_unless_different(out / f"{loaded.name}-domain.pddl", task.domain, force)
    write_unless_different(out / f"{loaded.name}-problem.pddl", task.problem, force)
