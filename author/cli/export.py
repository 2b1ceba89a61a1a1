from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import (
    BudgetOption,
    RoomArgument,
    choose_room,
    open_room,
    remark,
)
from escape_author.author.cli.targets import write_unless_different
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import UsageError


def command(
    room: RoomArgument = None,
    pddl: Annotated[
        bool, typer.Option("--pddl", help="Write PDDL for outside planners, which is the default.")
    ] = False,
    escapebench: Annotated[
        bool,
        typer.Option(
            "--escapebench",
            help="Write an extended room as plain ones, easy, normal and hard, with their chain.",
        ),
    ] = False,
    html: Annotated[
        bool, typer.Option("--html", help="Write NAME.html, which plays the room in any browser.")
    ] = False,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path(),
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Replace existing files, and publish a room that can trap players."
        ),
    ] = False,
    final: Annotated[
        bool, typer.Option("--final", help='With --html: leave out "Download my playtest".')
    ] = False,
    budget: BudgetOption = DEFAULT_BUDGET,
) -> None:
    """Write a room as a playable HTML page, as plain EscapeBench rooms, or as PDDL."""
    if final and not html:
        raise UsageError("--final is for a page: give --html too")
    loaded = open_room(choose_room(room))
    if escapebench:
        from escape_author.author.exporting import export_escapebench

        plain = export_escapebench(loaded, budget=budget)
        for line in (*(f"Wrote {path}" for path in plain.write(out, force=force)), *plain.notes):
            remark(line)
        for chain in plain.old_chains(out):
            remark(f"warning: {chain} is not from this export, and may not fit the new rooms")
    if html:
        from escape_author.author.web import format_game_page

        page, path = (
            format_game_page(loaded, force=force, final=final, budget=budget),
            out / f"{loaded.name}.html",
        )
        for warning in page.warnings:
            remark(f"warning: {warning}")
        page.write(path, force=force)
        remark(f"Wrote {path}")
    if pddl or not (escapebench or html):
        from escape_author.engine.pddl import to_pddl

        task = to_pddl(loaded, budget=budget)
        write_unless_different(out / f"{loaded.name}-domain.pddl", task.domain, force)
        write_unless_different(out / f"{loaded.name}-problem.pddl", task.problem, force)
