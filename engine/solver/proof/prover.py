"""Can the room be won, and can a player get stuck for good?"""

from dataclasses import dataclass
from typing import Literal

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, Limit, OutOfBudgetError
from escape_author.engine.causes.analysis import Explanation, explain
from escape_author.engine.play.game import Start
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.portfolio import Decision
from escape_author.engine.solver.proof.softlock import Softlock, find_softlock

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Proof:
    """The verdict on a room's mechanics alone: every code counts as known.

    `softlock` is None if there is provably none or the room is unwinnable. `cause` says why a
    room is unwinnable. If something is unknown, `stopped_by` says whether time or memory ran out.
    """

    verdict: Verdict
    softlock: Softlock | Literal["unknown"] | None
    cause: Explanation | None = None
    stopped_by: Limit | None = None


def prove(start: Start, *, budget: float = DEFAULT_BUDGET) -> Proof:
    """Decide both questions, within `budget` seconds of processor time."""
    deadline = Deadline(budget)
    return prove_problem(Problem.of(start), deadline)


def prove_problem(problem: Problem, deadline: Deadline) -> Proof:
    decision = Decision(problem, deadline)
    decision.try_both_at_once()
    return prove_by(decision)


def prove_by(decision: Decision) -> Proof:
    try:
        if decision.find_win() is None:
            return Proof(
                "unwinnable", None, explain(decision.problem, decision.deadline.share(0.5))
            )
    except OutOfBudgetError as stop:
        return Proof("unknown", "unknown", stopped_by=stop.limit)
    try:
        return Proof("winnable", find_softlock(decision))
    except OutOfBudgetError as stop:
        return Proof("winnable", "unknown", stopped_by=stop.limit)
