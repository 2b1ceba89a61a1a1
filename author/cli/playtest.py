"""`escape-author playtest`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import FormatOption, remark
from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import Source, read_source


def command(
    room: Annotated[str, typer.Argument(metavar="ROOM", help="The room that was played.")],
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Saved games, from the terminal or from the page, or folders of them.",
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The page to write. By default, ROOM-playtest.html."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace any file at --out.")] = False,
    output_format: FormatOption = "text",
) -> None:
    """Show how testers fared: who finished, what took time and hints, and what they tried."""
    from escape_author.author.playtest import read_playtests
    from escape_author.author.playtest.report import format_playtest, format_playtest_page
    from escape_author.author.web.writing import write_html

    loaded = console.open_room(console.choose_room(room))
    errors: list[EscapeAuthorError] = []
    playtest = read_playtests(loaded, saved_games(files, errors))
    errors += playtest.skipped
    for error in errors:
        remark(f"error: {error}")
    for path in playtest.repeats:
        remark(f"{path} is left out: another file holds the same game.")
    if playtest.testers:
        if output_format == "json":
            console.say_json(playtest.as_json())
        else:
            console.say(format_playtest(playtest))
        page = out or Path()
        page = page / f"{loaded.name}-playtest.html" if page.is_dir() else page
        write_html(page, format_playtest_page(playtest), force=force)
        remark(f"Wrote {page}")
    raise typer.Exit(console.worst(map(console.exit_code, errors)))


def saved_games(files: list[Path], errors: list[EscapeAuthorError]) -> Iterator[Source]:
    for given in dict.fromkeys(files):
        paths = sorted(given.glob("*.json")) if given.is_dir() else [given]
        if not paths:
            errors.append(UsageError(f"the folder {given} holds no saved games (.json files)"))
        for path in paths:
            try:
                yield read_source(path)
            except EscapeAuthorError as error:
                errors.append(error)
