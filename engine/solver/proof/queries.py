"""Exact yes-or-no questions about a room. None means that the budget ran out first."""

from collections.abc import Iterable, Sequence

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.play.game import Start
from escape_author.engine.play.operators import WON, Fact
from escape_author.engine.solver.problem import PlanStep, Problem, can_end
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.reachability_goals import (
    Checkpoint,
    ending_at,
    ending_in,
    reaching,
)
from escape_author.engine.solver.simulator import actions_of


def can_win(start: Start | Problem, *, budget: float = DEFAULT_BUDGET) -> bool | None:
    deadline = Deadline(budget)
    return _is_winnable(Problem.of(start), deadline)


def reachable_endings(
    start: Start, deadline: Deadline, *, loses: bool = False
) -> dict[str, bool | None]:
    """For each named ending that wins, or each that `loses`, whether some play ends in it."""
    problem = Problem.of(start)
    endings = problem.rules.room.losses if loses else problem.rules.room.endings
    return {
        name: _is_winnable(ending_in(problem, name, loses=loses), turn) if turn.remaining else None
        for name, turn in deadline.turns(list(endings))
    }


def can_hold(
    problem: Problem, facts: Iterable[Fact], scene: int | None, deadline: Deadline
) -> bool:
    """Whether the facts can hold together, with the player in a scene, before the game ends."""
    return can_pass(Problem.of(problem), [Checkpoint(scene, tuple(facts))], deadline)


def can_pass(problem: Problem, checkpoints: Sequence[Checkpoint], deadline: Deadline) -> bool:
    """Whether some play comes to one of the checkpoints before the game ends."""
    question = reaching
    if problem.is_deep and not problem.values[WON[0]]:
        from escape_author.engine.solver.detours import detours_of

        if detours_of(problem).passes(checkpoints, deadline):
            return True
        question = reaching if any(map(can_end, problem.firings)) else ending_at
    return find_win(question(problem, checkpoints), deadline) is not None


def shortened_win(problem: Problem, deadline: Deadline) -> list[PlanStep] | None:
    """The best win that the quick searches find, or None if there is provably none."""
    from escape_author.engine.solver.plan.shortening import shorten

    if (steps := find_win(problem, deadline)) is None:
        return None
    length = len(actions_of(problem, steps))
    better = shorten(problem, length, None, deadline.share(0.5), thorough=False).steps
    return steps if better is None else better


def _is_winnable(problem: Problem, deadline: Deadline) -> bool | None:
    try:
        return find_win(problem, deadline) is not None
    except OutOfBudgetError:
        return None
