"""What `escape-author` takes before a command, and its help."""

from typing import Annotated

import typer

from escape_author import __version__


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"escape-author {__version__}")
        raise typer.Exit


def command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Write, check, prove, draw and benchmark text escape rooms.

    A ROOM is a file, a folder, or a bare name that is looked up in ./data, ./games, the current
    folder and the bundled rooms.

    Exit codes: 0 success, 1 a room or chain is at fault, 2 the call is wrong or a file cannot be
    opened, 3 no answer.
    """
