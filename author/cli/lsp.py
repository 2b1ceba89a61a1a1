"""`escape-author lsp`"""

from importlib.util import find_spec
from typing import Annotated

import typer

from escape_author.author.cli.console import BudgetOption
from escape_author.engine.errors import UsageError
from escape_author.engine.solver.budget import DEFAULT_BUDGET


def command(
    budget: BudgetOption = DEFAULT_BUDGET,
    # Some editors pass this flag to every server.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Run the language server, for an editor to start.

    It gives findings as you type, quick fixes, completion, go to definition, references, rename
    and an outline, over standard input and output.
    """
    if find_spec("pygls") is None:
        raise UsageError("the language server needs pygls: install escape-author[lsp]")
    from escape_author.author.lsp.server import serve

    raise typer.Exit(serve(budget))
