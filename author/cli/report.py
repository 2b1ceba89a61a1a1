"""`escape-author report`."""

import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from escape_author.author.cli.console import remark, say
from escape_author.engine.errors import UsageError
from escape_author.engine.files import write_atomically


def command(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="DIR...",
            help="Folders that `bench` wrote. Default: the latest in ./runs.",
            show_default=False,
        ),
    ] = None,
    form: Annotated[
        Literal["text", "markdown", "csv"], typer.Option("--format", help="How to print the table.")
    ] = "text",
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The HTML page. Default: report.html in the first DIR."),
    ] = None,
    html: Annotated[bool, typer.Option(help="Write the HTML page.")] = True,
    paper: Annotated[
        bool, typer.Option("--paper", help="Add the paper's figures, labelled as such.")
    ] = False,
) -> None:
    """Print the leaderboard of benchmark runs, and write an HTML page about them.

    The page is one file. It adds progress curves, the puzzles that took hints, and transcripts.
    """
    from escape_author.agents import format_page, format_table, load_run

    runs = [load_run(folder) for folder in dict.fromkeys(folders or [_latest_run()])]
    table = format_table(runs, form, paper=paper, width=table_width())
    if html:
        page = out or runs[0].folder / "report.html"
        if page.is_file() and not _is_report(page):
            raise UsageError(f"{page} exists and is not a report; name another --out")
        write_atomically(page, format_page(runs, paper=paper))
        remark(f"Wrote {page}")
    say(table)


def table_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def _latest_run() -> Path:
    found = list(Path("runs").glob("*/results.json"))
    if not found:
        raise UsageError("there is no run in ./runs; name a folder that `bench` wrote")
    latest = max(found, key=lambda path: path.stat().st_mtime).parent
    remark(f"Using {latest}")
    return latest


def _is_report(path: Path) -> bool:
    from escape_author.agents.reports.page import GENERATOR

    try:
        with path.open("rb") as file:
            head = file.read(1000)
    except OSError:
        return False
    return not head or GENERATOR.encode() in head
