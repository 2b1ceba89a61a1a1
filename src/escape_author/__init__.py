"""Write, check, prove, draw and benchmark text escape rooms. docs/python.md describes the API."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# In a checkout without symlinks, the subpackages are found at the top of the repository.
if not (Path(__file__).parent / "engine").is_dir():
    __path__.append(str(Path(__file__).parents[2]))

if TYPE_CHECKING:
    from escape_author.author.diff import compare_rooms
    from escape_author.author.draw import draw
    from escape_author.author.generation import save_generated
    from escape_author.author.lint import Diagnostic, lint
    from escape_author.engine.errors import (
        EscapeAuthorError,
        FileFaultError,
        NoAnswerError,
        UsageError,
    )
    from escape_author.engine.format.reader import load_room, parse_room
    from escape_author.engine.format.room import Room
    from escape_author.engine.pddl import to_pddl
    from escape_author.engine.play.actions import Action
    from escape_author.engine.play.game import Game, Step
    from escape_author.engine.play.view import View
    from escape_author.engine.solution import Solution, solve
    from escape_author.engine.solver.proof.prover import Proof, prove
    from escape_author.games.fetch import fetch_rooms
    from escape_author.games.generator.rooms import generate_room
    from escape_author.games.lookup import find_rooms
    from escape_author.games.starter import write_starter
    from escape_author.reference.chain import (
        chain_from_actions,
        find_chain,
        format_chain,
        generate_chain,
        read_chain,
    )
    from escape_author.reference.hints.hint import next_hint
    from escape_author.reference.replay import replay

__all__ = [
    "Action",
    "Diagnostic",
    "EscapeAuthorError",
    "FileFaultError",
    "Game",
    "NoAnswerError",
    "Proof",
    "Room",
    "Solution",
    "Step",
    "UsageError",
    "View",
    "chain_from_actions",
    "compare_rooms",
    "draw",
    "fetch_rooms",
    "find_chain",
    "find_rooms",
    "format_chain",
    "generate_chain",
    "generate_room",
    "lint",
    "load_room",
    "next_hint",
    "parse_room",
    "prove",
    "read_chain",
    "replay",
    "save_generated",
    "solve",
    "to_pddl",
    "write_starter",
]

# A name is imported when it is first used, so that each command loads only what it needs.
_HOMES = {
    "author.diff": ("compare_rooms",),
    "author.draw": ("draw",),
    "author.generation": ("save_generated",),
    "author.lint": ("Diagnostic", "lint"),
    "engine.play.actions": ("Action",),
    "engine.errors": ("EscapeAuthorError", "FileFaultError", "NoAnswerError", "UsageError"),
    "engine.play.game": ("Game", "Step"),
    "engine.pddl": ("to_pddl",),
    "engine.format.reader": ("load_room", "parse_room"),
    "engine.format.room": ("Room",),
    "engine.solution": ("Solution", "solve"),
    "engine.solver.proof.prover": ("Proof", "prove"),
    "engine.play.view": ("View",),
    "games.fetch": ("fetch_rooms",),
    "games.generator.rooms": ("generate_room",),
    "games.lookup": ("find_rooms",),
    "games.starter": ("write_starter",),
    "reference.chain": (
        "chain_from_actions",
        "find_chain",
        "format_chain",
        "generate_chain",
        "read_chain",
    ),
    "reference.hints.hint": ("next_hint",),
    "reference.replay": ("replay",),
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
