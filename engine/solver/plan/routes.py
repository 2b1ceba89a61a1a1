"""Routes to the middle of a game, so that an author can try one part without playing the rest."""

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.game import Start, as_game
from escape_author.engine.solver.codes import knowledge_of
from escape_author.engine.solver.plan.shortening import shortened_win
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.reachability_goals import (
    Spot,
    passing,
    reaching,
    spots_before,
    up_to_spot,
)
from escape_author.engine.solver.walker import Walker, actions_of


def route_to(
    start: Start,
    *,
    scene: str | None = None,
    before: str | Action | Transition | None = None,
    budget: float = DEFAULT_BUDGET,
) -> tuple[str, ...] | None:
    """A short play that ends in `scene`, or just `before` an action or a transition can succeed.

    A win is still possible after it, unless that is true of no such play. It sees the clues of the
    codes that it enters, where it can. None means that provably no play gets there. Raises
    `NoAnswerError` if the budget ends first.
    """
    if (scene is None) == (before is None):
        raise UsageError("a route leads either to a scene or to just before an action")
    deadline = Deadline(budget)
    game = as_game(start)
    mechanics, knowledge = Problem.of(game), knowledge_of(game)
    problems = [knowledge.problem_knowing(knowledge.assumed)] if knowledge.codes else []
    hopeless = None
    for problem in (*problems, mechanics):
        spots = _spots(problem, scene, before)
        if (steps := shortened_win(reaching(problem, spots), deadline)) is None:
            continue
        walker = Walker(mechanics)
        walker.take_all(up_to_spot(steps))
        if find_win(walker.here(), deadline) is not None:
            return tuple(map(str, walker.actions))
        if (steps := shortened_win(passing(problem, spots), deadline)) is not None:
            return tuple(map(str, actions_of(mechanics, up_to_spot(steps))))
        hopeless = tuple(map(str, walker.actions)) if hopeless is None else hopeless
    return hopeless


def _spots(
    problem: Problem, scene: str | None, before: str | Action | Transition | None
) -> list[Spot]:
    if isinstance(before, Transition):
        return [Spot(op.scene, op.needs) for op in problem.operators if before in op.transitions]
    if before is None:
        if scene not in problem.rules.scene_numbers:
            raise UsageError(f"there is no scene called '{scene}'")
        return [Spot(problem.rules.scene_numbers[scene], ())]
    actions = [before] if isinstance(before, Action) else list(readings(before))
    if not actions:
        raise UsageError(f"'{before}' is not an action")
    return [spot for action in actions for spot in spots_before(problem, action)]
