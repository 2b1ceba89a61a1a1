"""Where a game stands with each puzzle."""

from typing import Literal, get_args

from escape_author.engine.design.needs import network_of, part_solved_by
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Exit, Item, Tool, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Effect, Fact, Operator, holds

PuzzleStatus = Literal["done", "open", "locked"]


def puzzle_status(game: Game) -> dict[str, PuzzleStatus]:
    """By the id of each puzzle. One is `open` if it needs no more than walking, looking and
    picking up first. One that has been solved stays `done`, even if a later action undid that;
    but a mechanism that works through conditions is `done` only while it is set right.
    """
    network = network_of(game)
    rounds = Rounds(network).round
    is_over = game.won or game.lost
    found: dict[str, PuzzleStatus] = {
        puzzle.id: "open" if rounds.get(puzzle) == 1 and not is_over else "locked"
        for puzzle in network.puzzles.values()
    }
    for operator in game.rules.operators:
        for effect in operator.effects:
            part = part_solved_by(game, operator, effect)
            if part and part in network.payoffs:
                puzzle = network.puzzles[part]
                if holds(_traces(game, operator, effect), game.values) and is_set_right(
                    game, puzzle, effect
                ):
                    found[puzzle.id] = "done"
    return found


def is_set_right(game: Game, puzzle: Puzzle, payoff: Effect) -> bool:
    """Whether a mechanism stands as a payoff should leave it. True for any other puzzle.

    Presses that differ only in their conditions share a key step, and every press of a counter is
    a payoff, so that a press was made proves nothing.
    """
    fires = payoff.fires if puzzle.is_mechanism else None
    if not (fires and (fires.reads or any(each.role == "value" for each in fires.writes))):
        return True
    rules = game.rules
    turned = {update.variable for update in payoff.updates}
    turned |= {variable for variable, _ in payoff.sets if rules.variables[variable].role == "value"}
    own = [
        (variable, value)
        for variable, value in payoff.sets
        if rules.variables[variable].role in get_args(Property) and variable not in turned
    ]
    prizes = [fact for fact in own if rules.variables[fact[0]].owner not in puzzle.things]
    if prizes or not turned:
        return holds(prizes or own, game.values)
    turned |= {d.variable for d in rules.derived if any(v in turned for v, _ in d.sum.terms)}
    wanted = [
        facts
        for part, guard in rules.guards.items()
        if _is_gate(part) and part not in puzzle.parts
        if (facts := [fact for fact in guard.facts if fact[0] in turned])
    ]
    return not wanted or any(holds(facts, game.values) for facts in wanted)


def _is_gate(part: object) -> bool:
    """Whether a player wants its condition to hold."""
    return not part.loses if isinstance(part, Transition) else isinstance(part, Exit | Item | Tool)


def _traces(game: Game, operator: Operator, effect: Effect) -> list[Fact]:
    """What an effect leaves behind for good: the waits that it used up, or else its key step."""
    facts = (*operator.writes(), *effect.when)
    waits = [fact for fact in facts if game.rules.variables[fact[0]].role == "waits"]
    return waits or [fact for fact in facts if game.rules.variables[fact[0]].role == "key_step"]
