"""`escape-author words`."""

from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import say
from escape_author.author.cli.targets import write_unless_different


def command(
    language: Annotated[
        str, typer.Argument(metavar="LANGUAGE", help="A BCP 47 tag, such as it or pt-BR.")
    ] = "en",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write to this file instead.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Print all that a player reads and types, as YAML to paste into a room.

    English, French, German, Spanish and Japanese are shipped. For any other language it is the
    English text to translate, with that language's plural forms and direction.
    """
    from escape_author.author.web import format_words

    text = format_words(language)
    if out:
        write_unless_different(out, text, force)
    else:
        say("\n" + text.rstrip("\n"))  # It may be appended to a room that lacks a last line end.
