"""Live progress for `bench`: a bar on a terminal, and a line now and then in a log."""

import sys
import time

from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from escape_author.agents import Progress
from escape_author.agents.runs.prices import money
from escape_author.author.cli.console import remark
from escape_author.engine.display import counted

_SECONDS_BETWEEN_LINES = 10.0


class ProgressDisplay:
    def __init__(self) -> None:
        self._bar = Bar(
            BarColumn(20),
            TextColumn("{task.description}", markup=False),
            TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task("", start=False)
        self._last_line = time.monotonic()
        self.latest: Progress | None = None

    def __call__(self, progress: Progress) -> None:
        if self.latest is None:
            done = f", {progress.ended:,} of them already done" if progress.ended else ""
            remark(f"{counted(progress.episodes, 'episode')} in {progress.folder}{done}.")
            self._bar.start_task(self._task)
            self._bar.start()
        self.latest = progress
        text = summary(progress)
        self._bar.update(
            self._task, total=progress.episodes, completed=progress.ended, description=text
        )
        if self._bar.disable and time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            remark(text)

    def close(self) -> None:
        if self.latest and not self._bar.disable:
            self._bar.stop()


def summary(progress: Progress) -> str:
    errors = f" ({counted(progress.errors, 'error')})" if progress.errors else ""
    cost = f", costing {money(progress.cost)}" if progress.cost else ""
    return (
        f"{progress.ended:,} of {counted(progress.episodes, 'episode')} ended{errors}, "
        f"{counted(progress.steps, 'new step')}, {counted(progress.tokens, 'token')} in all{cost}"
    )
