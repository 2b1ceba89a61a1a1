"""`escape-author diff`"""

from typing import Annotated

import typer

from escape_author.author.cli.console import (
    AT_FAULT,
    BudgetOption,
    FormatOption,
    choose_room,
    open_room,
    say,
    say_json,
)
from escape_author.author.diff import Comparison, other_versions
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.errors import UsageError
from escape_author.engine.format.reader import at_difficulty
from escape_author.engine.format.vocabulary import DIFFICULTIES


def command(
    a: Annotated[str, typer.Argument(metavar="A", help="A room: a file or a bare name.")],
    b: Annotated[
        str | None,
        typer.Argument(
            metavar="B",
            help="The room to compare it with. Without it, A's easy, normal and hard versions.",
            show_default=False,
        ),
    ] = None,
    output: FormatOption = "text",
    budget: BudgetOption = DEFAULT_BUDGET,
) -> None:
    """Compare the logic of two rooms.

    Prose is ignored, and so is order that has no effect on play. Differences in scenery are listed
    apart. Exits with 1 if the logic differs.
    """
    deadline, first = Deadline(budget), choose_room(a)
    room = open_room(first)
    if b is not None:
        rooms = [open_room(choose_room(b))]
    elif room.extended:
        rooms = [at_difficulty(room, each) for each in DIFFICULTIES if each != room.difficulty]
    else:
        rooms = list(map(open_room, other_versions(first)))
    if not rooms:
        raise UsageError(
            f"{first} has no easy, normal or hard version beside it; name a second room"
        )
    results = [Comparison.of(room, other, budget=deadline.remaining) for other in rooms]
    if output == "json":
        say_json({"comparisons": [result.as_json() for result in results]})
    else:
        say("\n\n".join(map(str, results)))
    if not all(result.same_logic for result in results):
        raise typer.Exit(AT_FAULT)
