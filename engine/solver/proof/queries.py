"""Exact yes-or-no questions about a room. None means that the budget ran out first."""

from collections.abc import Iterable
from dataclasses import replace

from escape_author.engine.play.operators import WON, Effect, Fact, Operator
from escape_author.engine.solver.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.solver.problem import LOOK, Problem, Start
from escape_author.engine.solver.proof.decision import find_win
from escape_author.engine.spans import FILE_START


def can_win(start: Start, *, budget: float = DEFAULT_BUDGET) -> bool | None:
    try:
        return find_win(Problem.of(start), Deadline(budget)) is not None
    except OutOfBudgetError:
        return None


def can_hold(
    problem: Problem, facts: Iterable[Fact], scene: int | None, deadline: Deadline
) -> bool:
    """Whether the facts can hold together, with the player in a scene, before the game ends."""
    seen = (len(problem.values), 1)
    needs = (*dict.fromkeys(facts), (seen[0], 0))
    probe = Operator(LOOK, scene, needs, (Effect((), (seen,)),), FILE_START)
    finish = Operator(LOOK, None, (seen,), (Effect((), (WON,)),), FILE_START)
    question = replace(
        problem,
        values=(*problem.values, 0),
        operators=(*problem.operators, probe, finish),
        goal=(WON, seen),
    )
    return find_win(question, deadline) is not None
