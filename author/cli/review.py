"""`escape-author review`."""

from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.output import wants_colour
from escape_author.engine.budget import DEFAULT_BUDGET


def command(
    room: console.RoomArgument = None,
    output_format: console.FormatOption = "text",
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the dossiers.")] = False,
    budget: console.BudgetOption = DEFAULT_BUDGET,
) -> None:
    """Say whether a room is fair: what a player has to go on at each puzzle, and what is missing.

    It advises, and exits with 0 on any room that can be run.
    """
    from escape_author.author.review.report import format_review
    from escape_author.author.review.reviewer import review

    found = review(console.open_room(console.choose_room(room)), budget=budget)
    if output_format == "json":
        console.say_json(found.as_json())
    else:
        print(format_review(found, dossiers=not brief, colour=wants_colour()))
