"""`escape-author rules`."""

from typing import Annotated

import typer

from escape_author.author.cli.console import say


def command(
    name: Annotated[
        str | None,
        typer.Argument(metavar="NAME", help="The rule to explain.", show_default=False),
    ] = None,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print every rule in full, as Markdown.")
    ] = False,
    brief: Annotated[
        bool, typer.Option("--brief", help="With `--markdown`: only a table row for each rule.")
    ] = False,
) -> None:
    """List the linter's rules, or explain one with an example and its fix."""
    from escape_author.author.lint.catalogue import find_rule
    from escape_author.author.lint.reports.manual import explanation, markdown_page, overview

    if name is not None:
        say(explanation(find_rule(name)))
    else:
        say(markdown_page(brief=brief) if markdown else overview())
