"""`escape-author play`."""

import io
import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli import console
from escape_author.author.cli.console import FormatOption, RoomArgument, remark
from escape_author.author.cli.targets import chain_target
from escape_author.author.play import loop
from escape_author.author.play.pipe import JsonPipe, Pipe
from escape_author.author.play.resuming import begin
from escape_author.author.play.saves import SaveFile, default_save_path, parse_save
from escape_author.author.play.scripts import chain_for_hints
from escape_author.author.play.session import Session
from escape_author.engine.errors import UsageError
from escape_author.engine.files import read_source, write_atomically
from escape_author.reference.chain import format_chain


def command(
    room: RoomArgument = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="ROOM", help="Another way to name the room.")
    ] = None,
    resume: Annotated[
        bool | None,
        typer.Option(
            "--resume/--new",
            help="Go on with the saved game, or start afresh. By default a terminal asks, and a "
            "pipe starts afresh.",
            show_default=False,
        ),
    ] = None,
    load_from: Annotated[
        int | None,
        typer.Option(
            "--load-from",
            "--load_from",
            metavar="STEP",
            min=-1,
            help="Resume after this many steps of the saved game. -1: all, or else a new game.",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The saved game. By default, saves/ROOM.json."),
    ] = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Write no saved game.")] = False,
    backup_interval: Annotated[
        int,
        typer.Option(
            "--backup-interval",
            "--backup_interval",
            metavar="N",
            min=-1,
            help="Save after every N steps, and on leaving. -1 means 1.",
        ),
    ] = 1,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", hidden=True, help="EscapeBench's; nothing is lost here.")
    ] = False,
    write_reference: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="Once won, write a chain to this file or folder."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Let --write-reference replace a file.")
    ] = False,
    output_format: FormatOption = "text",
) -> None:
    """Play a room, in the terminal or from a pipe.

    Type `help` in the game for the actions and commands. Every step is saved, and a new game keeps
    the earlier save under a numbered name.
    """
    if room and game and room != game:
        raise UsageError(f"name one room, not both {room} and --game {game}")
    if resume is False and load_from is not None:
        raise UsageError("--new and --load-from contradict each other")
    name = room or game
    path = console.choose_room(name)
    chain = chain_target(write_reference, path) if write_reference else None
    if chain and os.path.lexists(chain) and not force:
        raise UsageError(f"{chain} already exists; --force replaces it")
    session = Session(console.open_room(path), chain_for_hints(path, remark))
    file = SaveFile(save or default_save_path(session.room))
    if save and file.exists():
        parse_save(read_source(save))  # A slip of the hand must not push another file aside.
    screen, confirm = _open_console(session, as_json=output_format == "json")
    try:
        remarks = begin(session, file, resume, load_from, confirm)
    except (EOFError, KeyboardInterrupt):
        return
    for text in remarks:
        screen.remark(text)

    autosave = None if no_save else loop.Autosave(session, file, max(backup_interval, 1), screen)
    loop.play(session, screen, autosave)

    again = ["escape-author", "play", name or str(path), *(["--save", str(save)] if save else [])]
    if autosave and autosave.written and session.is_saved and not session.state.won:
        line = shlex.join([*again, "--resume"])
        screen.remark(session.catalogue.say("save_done", path=file.path, command=line))
    if chain and not session.state.won:
        screen.remark(f"{chain} was not written, since the game is not won yet.")
        raise typer.Exit(console.AT_FAULT)
    if chain:
        write_atomically(chain, format_chain(session.as_chain()), overwrite=force)
        screen.remark(f"Wrote {chain}")


def _open_console(
    session: Session, *, as_json: bool
) -> tuple[loop.Console, Callable[[str], bool] | None]:
    """Where the game is played, and how to ask the player a question if there is a player."""
    if not as_json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from escape_author.author.play.terminal import Terminal

        terminal = Terminal(session)
        return terminal, terminal.confirm
    source = sys.stdin.buffer if sys.stdin else io.BytesIO()
    return (JsonPipe if as_json else Pipe)(session, source, sys.stdout, sys.stderr), None
