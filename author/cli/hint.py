"""`escape-author hint`."""

import os
from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import FormatOption, RoomArgument, remark, say
from escape_author.author.play.scripts import chain_for_hints, read_script
from escape_author.engine.display import counted
from escape_author.engine.play.actions import parse_action
from escape_author.engine.play.game import Game
from escape_author.engine.solver.budget import DEFAULT_BUDGET
from escape_author.reference.hints.hint import STRENGTHS, Hint, next_hint
from escape_author.reference.replay import replay

_LABELS = {1: "Where", 2: "What", 3: "Action"}


def command(
    room: RoomArgument = None,
    actions: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="ACTIONS",
            help="What has been played so far: a text file with one action a line, a saved game, "
            "a chain, `-` for standard input, or the actions themselves.",
            show_default=False,
        ),
    ] = None,
    strength: Annotated[
        int | None,
        typer.Option(
            min=STRENGTHS[0],
            max=STRENGTHS[-1],
            help="Show only: 1 where to go, 2 what to look at, 3 the exact action.",
        ),
    ] = None,
    budget: console.BudgetOption = DEFAULT_BUDGET,
    output_format: FormatOption = "text",
) -> None:
    """Give the next useful step after some actions.

    The hint comes from the room's reference chain while that still wins, else from the solver.
    The exit code is 1 if the game can no longer be won.
    """
    path = console.choose_room(room)
    game = Game.start(console.open_room(path))
    for argument in actions or ():
        game = _after(game, argument)
    hint = next_hint(game, chain_for_hints(path, remark), budget=budget)
    if output_format == "json":
        console.say_json(_as_json(hint, strength or STRENGTHS[-1]))
    elif strength or hint.status != "step":
        say(hint.text(strength or STRENGTHS[-1]))
    else:
        for each, label in _LABELS.items():
            say(f"{label + ':':<8}{hint.text(each)}")
    raise typer.Exit(console.AT_FAULT if hint.status == "lost" else console.OK)


def _after(game: Game, argument: str) -> Game:
    is_action = parse_action(argument) and not os.path.lexists(argument)
    result = replay(game, argument.splitlines() if is_action else read_script(argument))
    invalid = [played for played in result.steps if played.step.outcome == "invalid"]
    if result.fault and result.broken_entry:
        remark(f"warning: {argument}:{result.fault.span.line}: {result.fault.message}")
    elif invalid:
        more = f" (and {counted(len(invalid) - 1, 'other')})" if invalid[1:] else ""
        remark(f"warning: {invalid[0].action} is invalid{more}. {invalid[0].step.reply}")
    return result.game


def _as_json(hint: Hint, strength: int) -> dict[str, object]:
    exact = [str(action) for action in hint.actions] if strength == STRENGTHS[-1] else []
    return {
        "status": hint.status,
        "strength": strength,
        "text": hint.text(strength),
        "scene": hint.scene if exact else None,
        "action": exact[0] if exact else None,
        "actions": exact,
        "source": hint.source,
    }
