"""Can the room be won, and can a player get stuck for good?"""

from dataclasses import dataclass
from typing import Literal

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, Limit, OutOfBudgetError
from escape_author.engine.causes.analysis import Explanation, explain
from escape_author.engine.play.game import Start
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.portfolio import Portfolio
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
    portfolio = Portfolio(Problem.of(start), deadline)
    portfolio.untimed.start_with_all_plays()
    return prove_by(portfolio)


def prove_by(portfolio: Portfolio) -> Proof:
    try:
        if portfolio.find_win() is None:
            return Proof(
                "unwinnable", None, explain(portfolio.problem, portfolio.deadline.share(0.5))
            )
    except OutOfBudgetError as stop:
        return Proof("unknown", "unknown", stopped_by=stop.limit)
    try:
        return Proof("winnable", find_softlock(portfolio))
    except OutOfBudgetError as stop:
        return Proof("winnable", "unknown", stopped_by=stop.limit)
