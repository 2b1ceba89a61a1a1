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
    Checkpoint,
    checkpoints_before,
    passing,
    reaching,
    up_to_checkpoint,
)
from escape_author.engine.solver.simulator import Simulator, actions_of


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
    problems = [knowledge.problem] if knowledge.codes else []
    hopeless = None
    for problem in (*problems, mechanics):
        checkpoints = _checkpoints(problem, scene, before)
        if (steps := shortened_win(reaching(problem, checkpoints), deadline)) is None:
            continue
        simulator = Simulator(mechanics)
        simulator.take_all(up_to_checkpoint(steps))
        if find_win(simulator.here(), deadline) is not None:
            return tuple(map(str, simulator.actions))
        if (steps := shortened_win(passing(problem, checkpoints), deadline)) is not None:
            return tuple(map(str, actions_of(mechanics, up_to_checkpoint(steps))))
        hopeless = tuple(map(str, simulator.actions)) if hopeless is None else hopeless
    return hopeless


def _checkpoints(
    problem: Problem, scene: str | None, before: str | Action | Transition | None
) -> list[Checkpoint]:
    if isinstance(before, Transition):
        return [
            Checkpoint(op.scene, op.needs) for op in problem.operators if before in op.transitions
        ]
    if before is None:
        if scene not in problem.rules.scene_numbers:
            raise UsageError(f"there is no scene called '{scene}'")
        return [Checkpoint(problem.rules.scene_numbers[scene], ())]
    actions = [before] if isinstance(before, Action) else list(readings(before))
    if not actions:
        raise UsageError(f"'{before}' is not an action")
    return [checkpoint for action in actions for checkpoint in checkpoints_before(problem, action)]
