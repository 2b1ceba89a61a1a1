"""`escape-author hint`."""

import os
from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import FormatOption, RoomArgument, remark, say
from escape_author.author.play.scripts import chain_for_hints, read_script
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.display import counted
from escape_author.engine.play.actions import parse_action
from escape_author.engine.solver import Notebook
from escape_author.reference.hints.hint import STRENGTHS, Hint, next_hint
from escape_author.reference.replay import replay


def command(
    room: RoomArgument = None,
    actions: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="ACTION...",
            help="What has been played so far: a text file with one action a line, a saved game, "
            "a chain, `-` for standard input, or the actions themselves.",
            show_default=False,
        ),
    ] = None,
    strength: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=STRENGTHS[0],
            max=STRENGTHS[-1],
            help="Show only: 1 where to go, 2 what to look at, 3 the exact action.",
        ),
    ] = None,
    budget: console.BudgetOption = DEFAULT_BUDGET,
    output_format: FormatOption = "text",
) -> None:
    """Give the next useful step after some actions.

    The hint comes from the room's reference chain where that is a good guide, else from the
    solver. It leads to a code's clues before the code. The room's own `hints` come first.
    The exit code is 1 if the game can no longer be won.
    """
    deadline = Deadline(budget)
    path = console.choose_room(room)
    seen = Notebook.start(console.open_room(path))
    for argument in actions or ():
        seen = _after(seen, argument)
    chain = chain_for_hints(path, remark)
    hint = next_hint(seen.game, chain, budget=deadline.remaining, seen=seen)
    if output_format == "json":
        console.say_json(_as_json(hint, strength or STRENGTHS[-1]))
    elif strength or hint.status != "step":
        say(hint.text(strength or STRENGTHS[-1]))
    else:
        own = [("Where", hint.where), ("What", hint.what), ("Action", hint.text())]
        for label, text in (*(("Hint", each) for each in hint.authored), *own):
            say(f"{label + ':':<8}{text}")
    raise typer.Exit(console.AT_FAULT if hint.status == "lost" else console.OK)


def _after(seen: Notebook, argument: str) -> Notebook:
    is_action = parse_action(argument) and not os.path.lexists(argument)
    result = replay(seen.game, argument.splitlines() if is_action else read_script(argument))
    invalid = [played for played in result.steps if played.step.outcome == "invalid"]
    if result.fault and result.broken_entry:
        remark(f"warning: {argument}:{result.fault.span.line}: {result.fault.message}")
    elif invalid:
        more = f" (and {counted(len(invalid) - 1, 'other')})" if invalid[1:] else ""
        remark(f"warning: {invalid[0].action} is invalid{more}. {invalid[0].step.reply}")
    for played in result.steps:
        seen = seen.after(played.step)
    return seen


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
        "hints": list(hint.authored[: 1 if strength == STRENGTHS[0] else None]),
    }
