"""The hints that the published page gives for each puzzle, to a player who follows them all."""

from pathlib import Path
from typing import Any, NamedTuple

from escape_author.author.play.runtime import Script
from escape_author.author.playtest.tester import puzzle_hinted_at
from escape_author.engine.design.puzzles import list_puzzles
from escape_author.engine.design.status import puzzle_status
from escape_author.engine.play.game import Game

_MOST_HINTS = 1000


class HintWalk(NamedTuple):
    """By puzzle id, its hints in turn, each from vague to exact. `won` is how the game ended."""

    hints: dict[str, list[list[str]]]
    won: bool


def walk_by_hints(game: Game, data: dict[str, Any]) -> HintWalk:
    """`data` is the room's `game_data`, with hints."""
    walked = Script(Path(__file__).with_suffix(".js")).call("walkByHints", data, _MOST_HINTS)
    puzzles, found = list_puzzles(game.room), HintWalk({}, walked["won"])
    # A hint to go and read a clue belongs to the puzzle that follows it.
    waiting = []
    for hint in walked["hints"]:
        status = puzzle_status(game)
        order = sorted(
            puzzles, key=lambda each: (status[each.id] == "done", status[each.id] != "open")
        )
        waiting.append(hint["texts"])
        if puzzle := puzzle_hinted_at(hint["actions"][-1], order):
            found.hints.setdefault(puzzle.id, []).extend(waiting)
            waiting.clear()
        for action in hint["actions"]:
            game = game.step(action, numbers=False).game
    return found
