"""`escape-author report`."""

import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from escape_author.author.cli.console import remark, say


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
    from escape_author.agents import format_table, load_run, write_page

    runs = [load_run(folder) for folder in dict.fromkeys(folders)] if folders else [load_run()]
    if not folders:
        remark(f"Using {runs[0].folder}")
    table = format_table(runs, form, paper=paper, width=table_width())
    if html:
        remark(f"Wrote {write_page(runs, out, paper=paper)}")
    say(table)


def table_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None
