import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import remark, say
from escape_author.engine.display import counted
from escape_author.engine.errors import UsageError
from escape_author.games.generator.shape import DEFAULT_SIZE, MAX_BRANCHING, MAX_SIZE
from escape_author.games.lookup import split_difficulty


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def command(
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Which room to make. Default: one at random.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to write it. Default: generated-SEED.yaml."),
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
        bool, typer.Option("--force", help="Replace an existing room and chain.")
    ] = False,
) -> None:
    """Make a fresh room from a seed, with its reference chain.

    The room is proved winnable and free of softlocks before it is written. The same seed and
    options give the same bytes on any machine, and the same puzzles at every difficulty.
    """
    from escape_author.author.generation import (
        mismatched_variants,
        save_generated,
    )
    from escape_author.games.generator.rooms import generate_room

    named = split_difficulty(out)[1] if out else None
    if named and difficulty and named != difficulty:
        raise UsageError(f"{out} is named as {named}, but the difficulty is {difficulty}")
    level = difficulty.value if difficulty else named or "normal"
    made = generate_room(
        int.from_bytes(os.urandom(4)) if seed is None else seed,
        size=size,
        depth=depth,
        branching=branching,
        difficulty=level,
        setting=setting,
        patterns=patterns or (),
    )
    out = out or Path(f"generated-{made.seed}{'' if level == 'normal' else f'-{level}'}.yaml")
    chain = save_generated(made, out, overwrite=force)
    say(f"Wrote {out} and its chain, {chain}")
    say(
        f"Seed {made.seed}, {level}: {made.setting}, {counted(len(made.room.scenes), 'scene')}, "
        f"{counted(made.size, 'puzzle')}, depth {made.depth}, branching {made.branching}."
    )
    say(f"Proved winnable, with no softlock. A complete route takes {len(made.actions)} actions.")
    for other in mismatched_variants(made, out):
        remark(f"warning: {other} shares that chain but is a different room; generate it again")
