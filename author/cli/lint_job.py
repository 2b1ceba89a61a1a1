"""One call of `escape-author lint`: its rooms, one after another, and their findings printed."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from escape_author.author.cli import waiting
from escape_author.author.cli.output import (
    AT_FAULT,
    BAD_CALL,
    OK,
    remark,
    say,
    say_json,
    wants_colour,
    worst,
)
from escape_author.author.lint import Diagnostic, lint
from escape_author.author.lint.names.dictionary import look_up_ahead
from escape_author.author.lint.reports.text import render, summary
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.display import counted, printable
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.difficulty import room_source
from escape_author.engine.format.recognition import is_room_file
from escape_author.games.lookup import BUNDLED, find_rooms, with_advice

Format = Literal["text", "json", "sarif", "github"]


class LintJob(NamedTuple):
    """The rooms to check, and the command's options."""

    rooms: list[str]
    format: Format = "text"
    fix: bool = False
    diff: bool = False
    strict: bool = False
    budget: float = DEFAULT_BUDGET
    only_rooms: bool = False

    def paths(self) -> tuple[list[Path], list[UsageError]]:
        """The files, and the complaints about names that stand for none."""
        paths, errors = [], []
        for names in [[name] for name in self.rooms] or [[]]:
            try:
                paths += find_rooms(names)
            except UsageError as error:
                errors.append(error)
        if self.only_rooms:
            paths = list(filter(is_room_file, paths))
        return list(dict.fromkeys(paths)), errors

    def run(self) -> int:
        if self.diff and self.format != "text":
            raise UsageError(f"--diff prints a diff, so it cannot go with --format {self.format}")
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
        gc.set_threshold(5_000_000)  # Nearly all that a check makes stays alive until it is done.
        for path in paths:
            if checked:
                gc.collect(0)
            try:
                codes.append(_show_diff(path) if self.diff else self.check(path, findings))
                checked += 1
            except UsageError as error:
                remark(f"error: {with_advice(error, path)}")
                codes.append(BAD_CALL)
        if self.format in ("json", "sarif"):
            from escape_author.author.lint.reports.machine import as_json, to_sarif

            say_json((as_json if self.format == "json" else to_sarif)(findings))
        elif checked and not self.diff:
            (say if self.format == "text" else remark)(summary(findings, counted(checked, "room")))
        return worst(codes)

    def check(self, path: Path, findings: list[Diagnostic]) -> int:
        source = None
        with suppress(FileFaultError):  # lint reports it as a finding.
            source = _repair(path) if self.fix else room_source(path)
        found = lint(source or path, budget=self.budget)
        findings += found
        if found:
            waiting.stop()
        for each in found:
            if self.format == "text":
                print(render(each, source, colour=wants_colour()), end="\n\n")
            elif self.format == "github":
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


def keep_watching(job: LintJob) -> None:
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
