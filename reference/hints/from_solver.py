"""The solver's hints: a plain step that keeps a win possible, or else the start of a plan."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Operator, holds
from escape_author.engine.play.routes import route
from escape_author.engine.records import dataclass, field
from escape_author.engine.solver import Notebook, can_win, find_plan, way_forward
from escape_author.reference.hints.plain_steps import distances, plain_steps_in
from escape_author.reference.replay import replay

Way = tuple[Action, ...]
"""Moves, and then the step to take. A way to a clue may be moves alone."""

_SHARE_FOR_A_TRY, _SHARE_FOR_PLAIN_STEPS = 0.2, 0.7


def unplanned_way(
    game: Game, seen: Notebook | None, on_chain: Way | None, deadline: Deadline
) -> Way | None:
    """The chain's next step or a plain one, if either is shown to be safe in time."""
    if on_chain and not seen:
        return on_chain
    with suppress(OutOfBudgetError):
        share = deadline.share(_SHARE_FOR_A_TRY)
        if on_chain and is_safe(game, seen, on_chain, share):
            return on_chain
        if way := shortest_way(game, seen, share):
            return way
        share = deadline.share(_SHARE_FOR_PLAIN_STEPS)
        return next((way for way in plain_ways(game) if is_safe(game, seen, way, share)), None)
    return None


def plain_ways(game: Game) -> Iterator[Way]:
    """The ways to plain steps: the needed before the others, and of those the nearest first."""
    steps = plain_steps_in(game)
    ranked = [
        ((rank, moves), scene, operator)
        for operator, moves, scene in _options(game)
        if (rank := steps.rank(operator)) is not None
    ]
    for _, scene, operator in sorted(ranked, key=lambda option: option[0]):
        yield (*(route(game, game.room.scenes[scene].name) or ()), operator.action)


def shortest_way(game: Game, seen: Notebook | None, deadline: Deadline) -> Way | None:
    """The start of the shortest plan, if there is a choice of plain steps and presses.

    Taking all the plain steps first would send a player away from a mechanism and back again.
    """
    steps = plain_steps_in(game)
    if steps.needs_a_code and not seen:
        return None
    if not any(steps.takes_planning(operator) for operator, *_ in _options(game)):
        return None
    if next(plain_ways(game), None) is None:
        return None
    try:
        plan = find_plan(game, clues=bool(seen), seen=seen, budget=deadline.remaining, quick=True)
    except NoAnswerError:
        return None
    if plan is None or not plan.optimal or any(code.status == "clued" for code in plan.assumed):
        return None
    moves = sum(1 for _ in takewhile(lambda action: action.startswith("move("), plan.actions))
    played = replay(game, plan.actions[: moves + 1]).steps
    return _start_of(tuple(filter(None, (each.step.action for each in played))), game, seen)


def is_safe(game: Game, seen: Notebook | None, way: Way, deadline: Deadline) -> bool:
    """Whether a win is proved possible after a way: with `seen`, one that guesses no code."""
    for action in way:
        step = game.step(action, numbers=False)
        if seen and seen.unseen_codes(game, action):
            return False
        game, seen = step.game, seen and seen.after(step)
    return game.won or (not game.lost and _can_win(game, seen, _Unhashed(deadline)))


def planned_way(game: Game, seen: Notebook | None, deadline: Deadline) -> Way | None:
    """The start of a plan that gets shorter as it is followed; None if the game is lost."""
    plan = way_forward(game, seen, budget=deadline.remaining)
    if plan is None:
        return planned_way(game, None, deadline) if seen else None
    return _start_of(plan, game, seen)


def _start_of(plan: Way, game: Game, seen: Notebook | None) -> Way:
    """A plan up to its first step, or to the clue that it goes out of its way for."""
    steps = (count for count, action in enumerate(plan, 1) if action.verb != "move")
    way = plan[: next(steps, len(plan))]
    end = game
    for move in (action for action in way if action.verb == "move"):
        end = end.step(move, numbers=False).game
    if seen and (way[-1].verb == "move" or len(route(game, end.scene.name) or ()) < len(way) - 1):
        known = seen.facts
        for count, action in enumerate(way, 1):
            seen = seen.after(seen.game.step(action, numbers=False))
            if seen.facts != known:
                return way[:count]
    return way


def _options(game: Game) -> Iterator[tuple[Operator, int, int]]:
    """Each operator that the player can walk to and apply, with the moves and the scene."""
    moves = distances(game)
    for operator in game.rules.operators:
        scene = game.position if operator.scene is None else operator.scene
        if scene in moves and holds(operator.needs, game.values):
            yield operator, moves[scene], scene


@dataclass(frozen=True)
class _Unhashed:
    """A deadline that is no part of a cache's key."""

    deadline: Deadline = field(compare=False)


# Each move towards a step asks the same question again.
@lru_cache(maxsize=16)
def _can_win(game: Game, seen: Notebook | None, unhashed: _Unhashed) -> bool:
    answer = can_win(seen.problem() if seen else game, budget=unhashed.deadline.remaining)
    if answer is None:
        raise OutOfBudgetError
    return answer
