"""`escape-author replay`."""

from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import FormatOption, RoomArgument, remark, say
from escape_author.author.play.json_output import step_as_json, view_as_json
from escape_author.author.play.scripts import read_script
from escape_author.engine.display import counted
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.reference.chain import Chain, chain_path, find_chain, read_chain
from escape_author.reference.replay import Played, Replay, replay


def command(
    room: RoomArgument = None,
    chain: Annotated[
        str | None,
        typer.Argument(
            metavar="CHAIN",
            help="A reference chain, a text file with one action a line, a JSON list of actions, "
            "or a saved game. `-` reads standard input. By default, the room's own chain.",
            show_default=False,
        ),
    ] = None,
    output_format: FormatOption = "text",
) -> None:
    """Play a reference chain or a file of actions, and say where it breaks.

    The moves between a chain's entries are found and walked. A text file is played as typed,
    failures included. The exit code is 1 unless the game is won.
    """
    path = console.choose_room(room)
    loaded = console.open_room(path)
    script = _own_chain(path) if chain is None else read_script(chain)
    result = replay(loaded, script)
    script_path = script.path if isinstance(script, Chain) else str(chain)
    if output_format == "json":
        console.say_json(_as_json(result, script_path))
    else:
        _show(result, script_path)
    if (result.won or result.lost) and result.unplayed and not result.fault:
        left = counted(result.unplayed, "action")
        remark(f"The game was {'won' if result.won else 'lost'} with {left} left unplayed.")
    raise typer.Exit(console.OK if result.won else console.AT_FAULT)


def _own_chain(room: Path) -> Chain:
    found = find_chain(room)
    if found is None:
        import shlex

        wanted = chain_path(room)
        solve = ["solve", str(room), "--goal", "complete", "--write-reference", str(wanted)]
        raise UsageError(
            f"{room} has no reference chain. Name a chain or a file of actions, or write one with "
            f"`escape-author {shlex.join(solve)}`"
        )
    return read_chain(found)


def _show(result: Replay, path: str) -> None:
    width = len(str(len(result.steps)))
    for number, (action, step) in enumerate(result.steps, 1):
        failure = "" if step.outcome == "success" else f"  [{step.outcome}] {step.reply}"
        say(f"{number:>{width}}. {' '.join((action + failure).splitlines())}")
    totals = f"{counted(len(result.steps), 'step')}, with {result.progress:.0f}% progress"
    if result.won:
        say(f"Escaped in {totals}.")
    elif result.lost:
        say(f"Lost, by the ending '{result.game.ending}', after {totals}.")
    else:
        say(f"Not escaped: stopped in '{result.game.scene.name}' after {totals}.")
    if result.fault:
        say(str(FileFaultError(path, [result.fault])))


def _as_json(result: Replay, path: str) -> dict[str, object]:
    fault = result.fault and {
        "path": path,
        "line": result.fault.span.line,
        "column": result.fault.span.column,
        "entry": result.broken_entry,
        "message": result.fault.message,
    }
    return {
        "won": result.won,
        "lost": result.lost,
        "progress": result.progress,
        "steps": [_step_as_json(played) for played in result.steps],
        "unplayed": result.unplayed,
        "fault": fault,
    }


def _step_as_json(played: Played) -> dict[str, object]:
    game = played.step.game
    return {
        **step_as_json(played.action, played.step),
        "scene": game.scene.name,
        "bag": [tool.name for tool in game.view.bag],
        "key_steps": game.key_steps,
        "tools": game.tools_collected,
        "view": view_as_json(game),
    }
