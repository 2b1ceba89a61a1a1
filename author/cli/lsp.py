"""`escape-author lsp`"""

from typing import Annotated

import typer

from escape_author.author.cli.console import BudgetOption
from escape_author.engine.budget import DEFAULT_BUDGET


def command(
    budget: BudgetOption = DEFAULT_BUDGET,
    # Some editors pass this flag to every server.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Run the language server, for an editor to start.

    It gives findings as you type, quick fixes, completion, go to definition, references, rename
    and an outline, over standard input and output.
    """
    from escape_author.author.lsp.server import serve

    raise typer.Exit(serve(budget))
