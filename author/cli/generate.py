import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from escape_author.author.cli.console import remark, say
from escape_author.engine.display import counted
from escape_author.engine.errors import UsageError
from escape_author.engine.format.vocabulary import Difficulty
from escape_author.games.generator.catalogue import Split
from escape_author.games.generator.shape import DEFAULT_SIZE, MAX_BRANCHING, MAX_SIZE
from escape_author.games.lookup import ROOM_SUFFIXES, split_difficulty

if TYPE_CHECKING:
    from escape_author.games.generator.rooms import GeneratedRoom


def command(
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="Which room to make, or a set's first. Default: at random."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="The room's file, or a set's folder. Default: by seed and split.",
        ),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Make a set of N rooms, with a manifest."),
    ] = None,
    split: Annotated[
        Split | None,
        typer.Option(help="Which patterns to use. The two share no obstacle, craft or riddle."),
    ] = None,
    tier: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Make a challenge room, from 1 to 5: deduced codes, machines, timers and decoys.",
        ),
    ] = None,
    size: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"Puzzles, from 1 to {MAX_SIZE}. Default: {DEFAULT_SIZE}."),
    ] = None,
    depth: Annotated[
        int | None,
        typer.Option(metavar="N", help="Puzzles in the longest chain, each needing the last."),
    ] = None,
    branching: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"Puzzles open at once, from 1 to {MAX_BRANCHING}."),
    ] = None,
    difficulty: Annotated[
        Difficulty | None,
        typer.Option(
            help="How much the prose gives away. Default: as the file is named, or normal."
        ),
    ] = None,
    setting: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The building, such as theatre or lighthouse."),
    ] = None,
    patterns: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="More patterns of your own. May be repeated."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace existing rooms and chains.")
    ] = False,
) -> None:
    """Make a fresh room from a seed, with its reference chain, or a set of them.

    Each room is proved winnable and free of softlocks before it is written. The same seed and
    options give the same bytes on any machine, and the same puzzles at every difficulty.
    """
    from escape_author.author.generation import (
        mismatched_variants,
        save_generated,
        save_generated_set,
    )
    from escape_author.games.generator.rooms import generate_room

    if count and out and out.suffix.lower() in ROOM_SUFFIXES:
        raise UsageError(f"with --count, --out is a folder, and {out} is named like a room")
    named = split_difficulty(out)[1] if out and not count else None
    if named and difficulty and named != difficulty:
        raise UsageError(f"{out} is named as {named}, but the difficulty is {difficulty}")
    first = int.from_bytes(os.urandom(4)) if seed is None else seed
    rooms = [
        generate_room(
            first + number,
            size=size,
            depth=depth,
            branching=branching,
            difficulty=difficulty or named or "normal",
            setting=setting,
            patterns=patterns or (),
            split=split,
            tier=tier,
        )
        for number in range(count or 1)
    ]
    if count:
        folder = out or Path((split or "generated") + (f"-tier{tier}" if tier else ""))
        manifest = save_generated_set(rooms, folder, overwrite=force)
        placed = {folder / room.file_name: room for room in rooms}
        say(f"Wrote {counted(count, 'room')} to {folder}, with their chains and {manifest.name}")
        _describe_set(rooms)
    else:
        out = out or Path(rooms[0].file_name)
        say(f"Wrote {out} and its chain, {save_generated(rooms[0], out, overwrite=force)}")
        placed = {out: rooms[0]}
        _describe_room(rooms[0])
    for other in mismatched_variants(placed):
        remark(f"warning: {other} shares that chain but is a different room; generate it again")


def _describe_room(made: "GeneratedRoom") -> None:
    say(
        f"Seed {made.seed}, {_level(made)}: {made.setting}, "
        f"{counted(len(made.room.scenes), 'scene')}, {counted(made.size, 'puzzle')}, "
        f"depth {made.depth}, branching {made.branching}."
    )
    route = "Its chain's route" if made.tier else "A complete route"
    say(f"Proved winnable, with no softlock. {route} takes {len(made.actions)} actions.")


def _level(made: "GeneratedRoom") -> str:
    return f"tier {made.tier}" if made.tier else made.difficulty


def _describe_set(rooms: list["GeneratedRoom"]) -> None:
    obstacles = {name for room in rooms for name in room.obstacles}
    say(
        f"Seeds {rooms[0].seed} to {rooms[-1].seed}, {_level(rooms[0])}, "
        f"from {counted(len(obstacles), 'different obstacle')}."
    )
    say("Each is proved winnable, with no softlock.")
