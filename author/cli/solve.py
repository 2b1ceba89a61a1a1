"""`escape-author solve`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from escape_author.author.cli import waiting
from escape_author.author.cli.console import (
    AT_FAULT,
    NO_ANSWER,
    OK,
    BudgetOption,
    FormatOption,
    RoomsArgument,
    chain_target,
    exit_code,
    names_folder,
    remark,
    say,
    say_json,
    worst,
    write_unless_different,
)
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.display import text_table
from escape_author.engine.errors import UsageError
from escape_author.engine.solver import Goal
from escape_author.games.lookup import find_rooms, with_advice

if TYPE_CHECKING:
    from escape_author.author.solving.batch import Solved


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
        int | None, typer.Option(min=1, help="Rooms solved at a time.", show_default="all cores")
    ] = None,
    output: FormatOption = "text",
) -> None:
    """Prove that a room can be won and cannot trap a player, and show the way out.

    Exits with 1 if a room is unwinnable, has a softlock or a false `expect`, or cannot end as
    asked, and with 3 if the budget ends first.
    """
    from escape_author.author.solving.batch import Request, solve_files

    paths = find_rooms(rooms or [])
    if write_reference and len(paths) > 1 and not names_folder(write_reference):
        paths = paths[:1]
        remark(f"Using {paths[0]}, as one file holds one chain")
    targets = [chain_target(write_reference, path) for path in paths] if write_reference else []
    request = Request(goal, not ignore_clues, budget, not summary, bool(targets), verify, ending)
    results = _with_progress(solve_files(paths, request, jobs), len(paths))
    for result in results:
        if isinstance(result.error, UsageError):
            remark(f"error: {with_advice(result.error, result.path)}")
        elif result.error:
            remark(f"error: {result.error}")
        elif output == "text":
            say(result.text + "\n" * (len(results) > 1))
    if output == "json":
        for result in results:
            if disagreement := result.record.get("disagreement"):
                remark(f"error: two proofs of {result.path} disagree: {disagreement}")
        say_json({"rooms": [result.record for result in results]})
    elif len(results) > 1:
        say(text_table([(result.path.name, result.headline) for result in results]))
    if targets:
        _write_chains(results, targets, force)
    raise typer.Exit(worst(map(_exit_code, results)))


def _with_progress(results: Iterable["Solved"], total: int) -> list["Solved"]:
    if total > 1 and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        waiting.stop()
        results = track(results, "Solving", total, console=Console(stderr=True), transient=True)
    return list(results)


def _write_chains(results: list["Solved"], targets: list[Path], force: bool) -> None:
    """The versions of a game share one chain, which comes from the first that has a plan."""
    written = set()
    for result, path in zip(results, targets, strict=True):
        if path in written:
            continue
        if result.chain is None:
            remark(f"No chain was written for {result.path}, since it has no plan.")
        else:
            write_unless_different(path, result.chain, force)
            written.add(path)


def _exit_code(result: "Solved") -> int:
    record = result.record
    if result.error:
        return exit_code(result.error)
    # Lost clues, and endings that were not asked for, are shown and leave the exit code alone.
    counted = ("unwinnable", "softlock", "expectation-failed")
    severities = {issue["severity"] for issue in record["issues"] if issue["kind"] in counted}
    if "error" in severities or record["endings"].get(record["ending"]) is False:
        return AT_FAULT
    return NO_ANSWER if severities or record["actions"] is None else OK
