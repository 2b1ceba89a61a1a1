"""`escape-author solve`."""

from typing import Annotated

import typer

from escape_author.author.cli.console import (
    BudgetOption,
    FormatOption,
    RoomsArgument,
)
from escape_author.author.cli.solve_job import SolveJob
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.solver import Goal


def command(
    rooms: RoomsArgument = None,
    goal: Annotated[
        Goal,
        typer.Option(help="The shortest way out, or a route that makes all the progress."),
    ] = "escape",
    ending: Annotated[
        str | None, typer.Option(metavar="NAME", help="Plan for the ending of this name.")
    ] = None,
    ignore_clues: Annotated[
        bool, typer.Option("--ignore-clues", help="Enter codes without seeing their clues.")
    ] = False,
    budget: BudgetOption = DEFAULT_BUDGET,
    verify: Annotated[
        bool, typer.Option("--verify", help="Decide each room again, by an independent method.")
    ] = False,
    write_reference: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="Write the plan as a chain, to this file or folder."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing chain.")] = False,
    summary: Annotated[bool, typer.Option("--summary", help="Leave out the walkthrough.")] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Rooms at a time. Default: one a core.")
    ] = None,
    output: FormatOption = "text",
) -> None:
    """Prove that a room can be won and cannot trap a player, and show the way out.

    Exits with 1 if a room is unwinnable, has a softlock or a false `expect`, or cannot end as
    asked, and with 3 if the budget ends first.
    """
    options = goal, ending, ignore_clues, budget, verify, write_reference, force, summary, jobs
    raise typer.Exit(SolveJob(rooms or [], *options, output).run())
