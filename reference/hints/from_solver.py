"""The solver's hint: the cheapest way to a step that cannot be undone and keeps a win possible."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.errors import NoAnswerError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Operator, holds
from escape_author.engine.solver.budget import Deadline, OutOfBudgetError
from escape_author.engine.solver.plan.planner import find_plan
from escape_author.engine.solver.proof.queries import can_win
from escape_author.reference.hints.priorities import Priorities, distances, priorities_in

_Goal = tuple[str, Action]
_Moment = tuple[int, tuple[int, ...]]


class _Way(NamedTuple):
    """A moment that is `steps` away. `first` is the first action on the way that is not a move."""

    game: Game
    steps: int
    first: _Goal | None


def next_from_solver(game: Game, budget: float) -> _Goal | None:
    """The scene and action to make for; None if the game is proved lost.

    Nearly always a safe step is at most one idle action away, such as a switch pressed again.
    Deeper than that the settings of switches multiply, so the planner is asked. A shortest plan
    gets shorter as it is followed. Any other is safe too, but may not, so is the last resort.
    """
    deadline = Deadline(budget)
    planned = None
    with suppress(OutOfBudgetError):
        for depth, layer in enumerate(_layers(game, deadline)):
            for way in _ways_forward(layer, priorities_in(game), deadline):
                if way.game.won or _can_win(way.game, budget):
                    return way.first
                if _can_win(game, budget) is False:
                    return None
                deadline.check()
            if not _can_win(game, budget):
                break
            if depth == 1:
                planned, is_shortest = _planned(game, budget / 2)
                if is_shortest:
                    break
    if planned or _can_win(game, budget) is False:
        return planned
    raise NoAnswerError(f"the solver found no safe step to hint at within {budget:g} seconds")


def _layers(game: Game, deadline: Deadline) -> Iterator[list[_Way]]:
    """The shortest ways to the moments that are no idle action away, then one, and so on."""
    layer, seen = [_Way(game, 0, None)], {(game.position, game.values)}
    while layer:
        yield layer
        found: dict[_Moment, _Way] = {}
        for way in layer:
            deadline.check()
            for operator, steps in _options(way.game):
                if not _advances(way.game, operator):
                    after = _extended(way, operator, way.steps + steps)
                    moment = (after.game.position, after.game.values)
                    is_shortest = moment not in found or after.steps < found[moment].steps
                    if after.game.values != way.game.values and moment not in seen and is_shortest:
                        found[moment] = after
        seen.update(found)
        layer = list(found.values())


def _ways_forward(layer: list[_Way], priorities: Priorities, deadline: Deadline) -> Iterator[_Way]:
    """Each way on to a step that cannot be undone, by its priority and then by length."""
    advances: list[tuple[int, int, int, _Way, Operator]] = []
    for way in layer:
        deadline.check()
        for operator, steps in _options(way.game):
            if _advances(way.game, operator):
                rank = priorities.of(operator), way.steps + steps, len(advances)
                advances.append((*rank, way, operator))
    for _, steps, _, way, operator in sorted(advances):
        yield _extended(way, operator, steps)


def _planned(game: Game, budget: float) -> tuple[_Goal | None, bool]:
    """The first action of a plan that is not a move, and whether the plan is the shortest."""
    plan = find_plan(game, clues=False, budget=budget)
    if plan is None:
        return None, False
    for scene, text in zip(plan.scenes, plan.actions, strict=True):
        action = game.placed_in(scene).step(text, numbers=False).action
        if action and action.verb != "move":
            return (scene, action), plan.optimal
    return None, False


def _options(game: Game) -> Iterator[tuple[Operator, int]]:
    """Each operator that the player can walk to and apply, with the steps that takes."""
    moves = distances(game)
    for operator in game.rules.operators:
        place = game.position if operator.scene is None else operator.scene
        if place in moves and holds(operator.needs, game.values):
            yield operator, moves[place] + 1


def _advances(game: Game, operator: Operator) -> bool:
    """A click or input that has been made before did not win then, so will not now."""
    is_new = operator.progress is not None and not game.values[operator.progress]
    return is_new or operator.action.verb in ("apply", "craft")


def _extended(way: _Way, operator: Operator, steps: int) -> _Way:
    game = way.game
    scene = game.scene if operator.scene is None else game.room.scenes[operator.scene]
    after = game.placed_in(scene.name).step(operator.action, numbers=False).game
    return _Way(after, steps, way.first or (scene.name, operator.action))


# Each move towards a step asks the same question again.
@lru_cache(maxsize=16)
def _can_win(game: Game, budget: float) -> bool | None:
    return can_win(game, budget=budget)
