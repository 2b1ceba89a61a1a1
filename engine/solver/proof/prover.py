"""Can the room be won, and can a player get stuck for good?"""

from dataclasses import dataclass
from typing import Literal

from escape_author.engine.causes.analysis import Explanation, explain
from escape_author.engine.solver.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.solver.problem import Problem, Start
from escape_author.engine.solver.proof.exploration import find_win
from escape_author.engine.solver.proof.softlock import Softlock, find_softlock

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Proof:
    """About the mechanics alone: every code counts as known.

    `softlock` is None if there is provably none or the room is unwinnable. `cause` says why a
    room is unwinnable.
    """

    verdict: Verdict
    softlock: Softlock | Literal["unknown"] | None
    cause: Explanation | None = None


def prove(start: Start, *, budget: float = DEFAULT_BUDGET) -> Proof:
    """Decide both questions, within `budget` seconds of processor time."""
    problem = Problem.of(start)
    deadline = Deadline(budget)
    try:
        if find_win(problem, deadline) is None:
            return Proof("unwinnable", None, explain(problem, deadline))
    except OutOfBudgetError:
        return Proof("unknown", "unknown")
    try:
        return Proof("winnable", find_softlock(problem, deadline))
    except OutOfBudgetError:
        return Proof("winnable", "unknown")
