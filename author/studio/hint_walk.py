"""The hints that the published page gives for each puzzle, to a player who follows them all."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from escape_author.author.play.runtime import Script
from escape_author.author.playtest.tester import puzzle_hinted_at
from escape_author.author.review.dossier import Dossier
from escape_author.engine.design.puzzles import list_puzzles
from escape_author.engine.design.status import puzzle_status
from escape_author.engine.play.game import Game, Step

_MOST_HINTS = 1000
_URGENCY = ("open", "locked", "done")


class HintWalk(NamedTuple):
    """By puzzle id, its hints in turn, each from vague to exact. `won` is how the game ended."""

    hints: dict[str, list[list[str]]]
    won: bool


def walk_by_hints(game: Game, data: dict[str, Any], dossiers: Sequence[Dossier]) -> HintWalk:
    """`data` is the room's `game_data`, with hints. `dossiers` say whose clue a text is."""
    walked = Script(Path(__file__).with_suffix(".js")).call("walkByHints", data, _MOST_HINTS)
    puzzles, found = list_puzzles(game.room), HintWalk({}, walked["won"])
    clues = {each.id: {t.owner for t in each.texts if t.role == "clue"} for each in dossiers}
    waiting = []
    for hint in walked["hints"]:
        status = puzzle_status(game)
        order = sorted(puzzles, key=lambda each: _URGENCY.index(status[each.id]))
        for action in hint["actions"]:
            step = game.step(action, numbers=False)
            game = step.game
        clued = (each for each in order if clues.get(each.id, set()) & _read_in(step))
        # A hint that only passes time goes with the puzzle that follows it.
        waiting.append(hint["texts"])
        if puzzle := puzzle_hinted_at(action, order) or next(clued, None):
            found.hints.setdefault(puzzle.id, []).extend(waiting)
            waiting.clear()
    return found


def _read_in(step: Step) -> set[str]:
    """The names of the things, or the scene, whose texts a step shows."""
    if step.action and step.action.verb != "move":
        return set(step.action.arguments)
    view = step.game.view
    return {step.game.scene.name, *(each.name for each in view.items + view.tools)}
