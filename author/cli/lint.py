"""`escape-author lint`."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import AT_FAULT, BAD_CALL, OK, RoomsArgument, remark, say
from escape_author.author.lint import Diagnostic, lint
from escape_author.author.lint.names.dictionary import look_up_ahead
from escape_author.author.lint.reports.text import render, summary
from escape_author.author.lint.syntax.other_yaml import may_be_room
from escape_author.engine.display import counted, printable
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.difficulty import room_source
from escape_author.engine.solver.budget import DEFAULT_BUDGET
from escape_author.games.lookup import BUNDLED, find_rooms, with_advice


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"


def command(
    rooms: RoomsArgument = None,
    output: Annotated[
        Format, typer.Option("--format", help="How to print the findings.")
    ] = Format.TEXT,
    fix: Annotated[
        bool, typer.Option("--fix", help="Make the repairs that are beyond doubt.")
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
        bool, typer.Option("--only-rooms", help="Pass over YAML files that are not rooms.")
    ] = False,
) -> None:
    """Find the faults in rooms, and prove that they can be won and trap no player.

    Exits with 1 if there is an error. `escape-author rules NAME` explains a finding.
    """
    if diff and output is not Format.TEXT:
        raise UsageError(f"--diff prints a diff, so it cannot go with --format {output}")
    if fix and watch and not diff:
        raise UsageError("--fix cannot go with --watch: it would rewrite a file being edited")
    job = _Job(rooms or [], output, fix, diff, strict, budget, only_rooms)
    if watch:
        _watch(job)
    else:
        raise typer.Exit(job.run())


@dataclass(frozen=True)
class _Job:
    rooms: list[str]
    output: Format
    fix: bool
    diff: bool
    strict: bool
    budget: float
    only_rooms: bool

    def paths(self) -> tuple[list[Path], list[UsageError]]:
        """The files, and the complaints about names that stand for none."""
        paths, errors = [], []
        for names in [[name] for name in self.rooms] or [[]]:
            try:
                paths += find_rooms(names)
            except UsageError as error:
                errors.append(error)
        if self.only_rooms:
            paths = list(filter(may_be_room, paths))
        return list(dict.fromkeys(paths)), errors

    def run(self) -> int:
        paths, errors = self.paths()
        for error in errors:
            remark(f"error: {error}")
        if not self.rooms and paths and paths[0].parent == BUNDLED:
            remark("There are no rooms here, so checking the bundled ones.")
        if len(paths) > 1 and not self.diff:
            look_up_ahead(paths)
        codes = [BAD_CALL] * len(errors)
        findings: list[Diagnostic] = []
        checked = 0
        for path in paths:
            try:
                codes.append(_show_diff(path) if self.diff else self.check(path, findings))
                checked += 1
            except UsageError as error:
                remark(f"error: {with_advice(error, path)}")
                codes.append(BAD_CALL)
        if self.output in (Format.JSON, Format.SARIF):
            from escape_author.author.lint.reports.machine import as_json, to_sarif

            console.say_json((as_json if self.output is Format.JSON else to_sarif)(findings))
        elif checked and not self.diff:
            (say if self.output is Format.TEXT else remark)(summary(findings, checked))
        return console.worst(codes)

    def check(self, path: Path, findings: list[Diagnostic]) -> int:
        source = None
        with suppress(FileFaultError):  # lint reports it as a finding.
            source = _repair(path) if self.fix else room_source(path)
        found = lint(source or path, budget=self.budget)
        findings += found
        for each in found:
            if self.output is Format.TEXT:
                print(render(each, source, colour=_wants_colour()), end="\n\n")
            elif self.output is Format.GITHUB:
                from escape_author.author.lint.reports.machine import as_github

                say(as_github(each))
        failing = ("error", "warning") if self.strict else ("error",)
        return AT_FAULT if any(each.severity in failing for each in found) else OK


def _repair(path: Path) -> Source:
    from escape_author.author.lint.fixes import fix_file

    fixed, repairs = fix_file(path)
    if repairs:
        remark(f"Made {counted(repairs, 'repair')} in {path}.")
    return fixed


def _show_diff(path: Path) -> int:
    from escape_author.author.lint.fixes import diff, fix

    try:
        source = room_source(path)
    except FileFaultError as error:
        remark(f"error: {error}")
        return AT_FAULT
    fixed, repairs = fix(source)
    # Carriage returns are kept, so that the diff applies to a file that has them.
    print("\r\n".join(map(printable, diff(source, fixed).split("\r\n"))), end="")
    remark(f"Would make {counted(repairs, 'repair')} in {path}.")
    return AT_FAULT if repairs else OK


def _watch(job: _Job) -> None:
    from escape_author.author.lint.watch import changes
    from escape_author.reference.chain import find_chain

    def files() -> list[Path]:
        rooms = job.paths()[0]
        return [*rooms, *filter(None, map(find_chain, rooms)), Path("pyproject.toml")]

    with suppress(KeyboardInterrupt):
        for _ in changes(files):
            if sys.stdout.isatty():
                print("\x1b[H\x1b[2J", end="")
            job.run()
            remark("Watching for changes. Ctrl-C stops.")


def _wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
