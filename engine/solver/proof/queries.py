"""Exact yes-or-no questions about a room. None means that the budget ran out first."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.play.game import Start
from escape_author.engine.play.operators import WON, Fact, Operator, holds
from escape_author.engine.solver.arithmetic import may_write
from escape_author.engine.solver.problem import PlanStep, Problem, can_end, is_timer
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.reachability_goals import (
    Checkpoint,
    ending_at,
    ending_in,
    reaching,
)
from escape_author.engine.solver.simulator import Simulator, actions_of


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
        name: _can_end_in(problem, name, loses, turn) if turn.remaining else None
        for name, turn in deadline.turns(list(endings))
    }


def _can_end_in(problem: Problem, name: str, loses: bool, deadline: Deadline) -> bool | None:
    """In a large room, it is mostly enough to get to an action that has no other ending."""

    def is_sure(operator: Operator) -> bool:
        ends = [(e.when, e.fires) for e in operator.effects if e.fires and e.fires.ends]
        is_it = all(not when and (t.ending, t.loses) == (name, loses) for when, t in ends)
        return bool(ends) and is_it and not is_timer(operator)

    if problem.is_deep and not problem.values[WON[0]]:
        before = [Checkpoint(op.scene, op.needs) for op in problem.operators if is_sure(op)]
        with suppress(OutOfBudgetError):
            if before and is_seen_passing(problem, before, deadline):
                return True
    return _is_winnable(ending_in(problem, name, loses=loses), deadline)


def can_hold(
    problem: Problem, facts: Iterable[Fact], scene: int | None, deadline: Deadline
) -> bool:
    """Whether the facts can hold together, with the player in a scene, before the game ends."""
    problem, facts = Problem.of(problem), tuple(facts)
    if problem.is_deep and scene is None and len(facts) == 1 and not holds(facts, problem.values):
        # Something must write it first. That names a scene, so the room can be cut into pieces.
        writers = [op for op in problem.operators if facts[0][0] in dict(may_write(op))]
        before = [Checkpoint(op.scene, op.needs) for op in writers]
        if all(op.scene is not None for op in writers) and not can_pass(problem, before, deadline):
            return False
    return can_pass(problem, [Checkpoint(scene, facts)], deadline)


def can_pass(problem: Problem, checkpoints: Sequence[Checkpoint], deadline: Deadline) -> bool:
    """Whether some play comes to one of the checkpoints before the game ends."""
    question = reaching
    if problem.is_deep and not problem.values[WON[0]]:
        if is_seen_passing(problem, checkpoints, deadline):
            return True
        question = reaching if any(map(can_end, problem.firings)) else ending_at
    return find_win(question(problem, checkpoints), deadline) is not None


def is_seen_passing(
    problem: Problem, checkpoints: Sequence[Checkpoint], deadline: Deadline
) -> bool:
    """Whether one of the plays that are quick to find in a large room comes to a checkpoint.

    An upper limit on a score ties all the scenes together. So a play is sought without the
    comparisons that hold from the start, and counts if they still do at its end.
    """
    from escape_author.engine.solver.detours import detours_of

    if detours_of(problem).passes(checkpoints, deadline):
        return True
    given = {(each.variable, problem.values[each.variable]) for each in problem.rules.derived}
    looser = [Checkpoint(s, tuple(f for f in facts if f not in given)) for s, facts in checkpoints]
    if looser == list(checkpoints):
        return False
    steps, end = find_win(ending_at(problem, looser), deadline), Simulator(problem)
    is_played = steps is not None and end.take_all(steps) and not end.values[WON[0]]
    return is_played and any(
        scene in (None, end.position) and holds(facts, end.values) for scene, facts in checkpoints
    )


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
