"""Can the room be won, and can a player get stuck for good?"""

from collections.abc import Callable, Iterable
from typing import Literal

from escape_author.engine import causes
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, Limit, OutOfBudgetError
from escape_author.engine.play.game import Start
from escape_author.engine.records import dataclass
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.proof.softlock import Softlock, find_softlock

Verdict = Literal["winnable", "unwinnable", "unknown"]
KnownWin = Callable[[], Iterable[str]]
"""Gives actions that may win. It is called only if the search ends without a verdict."""


@dataclass(frozen=True)
class Proof:
    """The verdict on a room's mechanics alone: every code counts as known.

    `softlock` is None if there is provably none or the room is unwinnable. `cause` says why a
    room is unwinnable. If something is unknown, `stopped_by` says whether time or memory ran out.
    """

    verdict: Verdict
    softlock: Softlock | Literal["unknown"] | None
    cause: "causes.Explanation | None" = None
    stopped_by: Limit | None = None


def prove(
    start: Start, *, budget: float = DEFAULT_BUDGET, known_win: KnownWin | None = None
) -> Proof:
    """Decide both questions, within `budget` seconds of processor time."""
    deadline = Deadline(budget)
    portfolio = Portfolio(Problem.of(start), deadline)
    portfolio.untimed.start_with_all_plays()
    return prove_by(portfolio, known_win)


def prove_by(portfolio: Portfolio, known_win: KnownWin | None = None) -> Proof:
    try:
        if portfolio.find_win() is None:
            return Proof(
                "unwinnable", None, causes.explain(portfolio.problem, portfolio.deadline.share(0.7))
            )
    except OutOfBudgetError as stop:
        is_won = known_win is not None and portfolio.accept(known_win())
        return Proof("winnable" if is_won else "unknown", "unknown", stopped_by=stop.limit)
    try:
        return Proof("winnable", find_softlock(portfolio))
    except OutOfBudgetError as stop:
        return Proof("winnable", "unknown", stopped_by=stop.limit)
