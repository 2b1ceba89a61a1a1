"""Where a game stands with each puzzle."""

from typing import Literal

from escape_author.engine.design.needs import network_of, part_solved_by
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Effect, Fact, Operator, holds

PuzzleStatus = Literal["done", "open", "locked"]


def puzzle_status(game: Game) -> dict[str, PuzzleStatus]:
    """By the id of each puzzle. One is `open` if it needs no more than walking, looking and
    picking up first. One that has been solved stays `done`, even if a later action undid that.
    """
    network = network_of(game)
    rounds = Rounds(network).round
    found: dict[str, PuzzleStatus] = {
        puzzle.id: "open" if rounds.get(puzzle) == 1 and not game.won else "locked"
        for puzzle in network.puzzles.values()
    }
    for operator in game.rules.operators:
        for effect in operator.effects:
            part = part_solved_by(game, operator, effect)
            if (
                part
                and part in network.payoffs
                and holds(_traces(game, operator, effect), game.values)
            ):
                found[network.puzzles[part].id] = "done"
    return found


def _traces(game: Game, operator: Operator, effect: Effect) -> list[Fact]:
    """What an effect leaves behind for good: the waits that it used up, or else its key step."""
    facts = (*operator.writes(), *effect.when)
    waits = [fact for fact in facts if game.rules.variables[fact[0]].role == "waits"]
    return waits or [fact for fact in facts if game.rules.variables[fact[0]].role == "key_step"]
