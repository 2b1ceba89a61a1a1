"""One call of `escape-author solve`: its rooms solved, and the results printed."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from escape_author.author.cli import waiting
from escape_author.author.cli.output import (
    AT_FAULT,
    NO_ANSWER,
    OK,
    exit_code,
    remark,
    say,
    say_json,
    worst,
)
from escape_author.author.cli.targets import chain_target, names_folder, write_unless_different
from escape_author.author.solving.batch import Request, Solved, solve_files
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.display import text_table
from escape_author.engine.errors import UsageError
from escape_author.engine.solver import Goal
from escape_author.games.lookup import find_rooms, with_advice


class SolveJob(NamedTuple):
    """The rooms to solve, and the command's options."""

    rooms: list[str]
    goal: Goal = "escape"
    ending: str | None = None
    ignore_clues: bool = False
    budget: float = DEFAULT_BUDGET
    verify: bool = False
    write_reference: str | None = None
    force: bool = False
    summary: bool = False
    jobs: int | None = None
    format: Literal["text", "json"] = "text"

    def run(self) -> int:
        paths, chain = find_rooms(self.rooms), self.write_reference
        if chain and len(paths) > 1 and not names_folder(chain):
            paths = paths[:1]
            remark(f"Using {paths[0]}, as one file holds one chain")
        targets = [chain_target(chain, path) for path in paths] if chain else []
        request = Request(
            self.goal,
            not self.ignore_clues,
            self.budget,
            self.format == "text" and not self.summary,
            bool(targets),
            self.verify,
            self.ending,
        )
        results = _with_progress(solve_files(paths, request, self.jobs), len(paths))
        for result in results:
            if isinstance(result.error, UsageError):
                remark(f"error: {with_advice(result.error, result.path)}")
            elif result.error:
                remark(f"error: {result.error}")
            elif self.format == "text":
                say(result.text + "\n" * (len(results) > 1))
        if self.format == "json":
            for result in results:
                if disagreement := result.record.get("disagreement"):
                    remark(f"error: two proofs of {result.path} disagree: {disagreement}")
            say_json({"rooms": [result.record for result in results]})
        elif len(results) > 1:
            say(text_table([(result.path.name, result.headline) for result in results]))
        if targets:
            _write_chains(results, targets, self.force)
        return worst(map(_exit_code, results))


def _with_progress(results: Iterable[Solved], total: int) -> list[Solved]:
    if total > 1 and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        waiting.stop()
        results = track(results, "Solving", total, console=Console(stderr=True), transient=True)
    return list(results)


def _write_chains(results: list[Solved], targets: list[Path], force: bool) -> None:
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


def _exit_code(result: Solved) -> int:
    record = result.record
    if result.error:
        return exit_code(result.error)
    # Lost clues, and endings that were not asked for, are shown and leave the exit code alone.
    counted = ("unwinnable", "softlock", "expectation-failed")
    severities = {issue["severity"] for issue in record["issues"] if issue["kind"] in counted}
    if "error" in severities or record["endings"].get(record["ending"]) is False:
        return AT_FAULT
    return NO_ANSWER if severities or record["actions"] is None else OK
