"""`escape-author import`"""

from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import RoomArgument, choose_room, open_room, remark, say


def command(
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The file to write.", show_default=False)
    ],
    room: RoomArgument = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Turn a room with its easy and hard files, or a version 1 room, into one version 2 file."""
    from escape_author.author.diff import other_versions
    from escape_author.author.importing import import_room

    imported = import_room(open_room(choose_room(room)))
    say(f"Wrote {imported.write(out, force=force)} from {', '.join(imported.sources)}")
    for note in imported.notes:
        remark(note)
    for other in other_versions(out):
        remark(f"warning: {other} is beside it, and is played in place of its own texts")
