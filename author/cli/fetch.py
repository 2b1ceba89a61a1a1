"""`escape-author fetch`"""

from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import remark, say
from escape_author.engine.display import counted


def command(
    origin: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="URL_OR_FOLDER",
            help="A checkout, a data folder, or a zip or tar.gz archive, on disk or at a URL. "
            "By default, EscapeBench's repository on GitHub.",
            show_default=False,
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to fill.")] = Path("data"),
) -> None:
    """Get EscapeBench's 36 rooms and their 12 reference chains.

    Every file is checked against a recorded checksum before any is written. A file that is already
    there is never overwritten.
    """
    from escape_author.games.fetch import PUBLISHED_URL, fetch_rooms
    from escape_author.games.origins import describe

    origin = PUBLISHED_URL if origin is None else origin
    remark(f"Filling {out} from {describe(origin)}")
    fetched = fetch_rooms(origin, out)
    for path in fetched.edited:
        say(f"Kept {path}, which differs from the published file. Remove it to fetch it again.")
    summary = f"Wrote {counted(len(fetched.written), 'file')} to {out}"
    say(summary + (f"; {len(fetched.unchanged)} already there." if fetched.unchanged else "."))
    if fetched.written:
        remark("The rooms and chains are by Qian et al., EscapeBench (arXiv 2412.13549).")
