"""`escape-author studio`"""

from typing import Annotated

import typer

from escape_author.author.cli.console import BudgetOption, remark, say
from escape_author.engine.budget import DEFAULT_BUDGET

_PORT_HELP = "The port to listen on; 0 picks a free one. Default: a fixed one for each folder."


def command(
    room: Annotated[
        str | None,
        typer.Argument(metavar="ROOM", help="A room, or a folder of rooms.", show_default=False),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help=_PORT_HELP, show_default=False)
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address to open.")
    ] = False,
    budget: BudgetOption = DEFAULT_BUDGET,
) -> None:
    """Write, see, play and prove a room in one window of your browser.

    With no room, it offers those in the current folder, or starts one. A bundled room is copied
    there first. The first line printed is the address to open.
    """
    from escape_author.author.studio.server import Studio

    studio = Studio(room, port=port, budget=budget)
    say(studio.address)
    remark(f"The studio is open on the rooms in {studio.folder}. Ctrl-C stops it.")
    if studio.notice:
        remark(studio.notice)
    studio.run(open_browser=not no_browser)
