"""`escape-author lint`."""

from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import RoomsArgument
from escape_author.author.cli.lint_job import Format, LintJob, keep_watching
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import UsageError


def command(
    rooms: RoomsArgument = None,
    output: Annotated[Format, typer.Option("--format", help="How to print the findings.")] = "text",
    fix: Annotated[
        bool, typer.Option("--fix", help="Make the repairs that are unambiguous.")
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Show what --fix would change, and change nothing.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    budget: console.BudgetOption = DEFAULT_BUDGET,
    watch: Annotated[
        bool, typer.Option("--watch", help="Check again whenever a room is saved.")
    ] = False,
    only_rooms: Annotated[
        bool, typer.Option("--only-rooms", help="Skip YAML files that are not rooms.")
    ] = False,
) -> None:
    """Find the faults in rooms, and prove that they can be won and trap no player.

    Exits with 1 if there is an error. `escape-author rules NAME` explains a finding.
    """
    if fix and watch and not diff:
        raise UsageError("--fix cannot go with --watch: it would rewrite a file being edited")
    job = LintJob(rooms or [], output, fix, diff, strict, budget, only_rooms)
    if watch:
        keep_watching(job)
    else:
        raise typer.Exit(job.run())
