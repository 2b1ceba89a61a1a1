"""Anytime plan improvement: weighted searches first, then A*."""

from collections.abc import Callable
from contextlib import suppress

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.play.operators import Operator
from escape_author.engine.solver.plan.search import Incumbent, WeightedAStar
from escape_author.engine.solver.plan.space import Patience, SearchSpace
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.simulator import actions_of

# Searches are capped by counts and not by time, so that every machine finds the same route.
_QUICK_EXPANSIONS = 2_000
_POLISH_EXPANSIONS = 600


def shorten(
    problem: Problem,
    length: int,
    late: Callable[[Operator], bool] | None,
    deadline: Deadline,
    *,
    thorough: bool,
) -> Incumbent:
    """Better steps than a win of this length, if any are found, and a lower bound on the length.

    The `late` operators are put off for as long as can be, even at the cost of length. A
    `thorough` search goes on until it has the shortest, or the budget ends.
    """
    best = Incumbent()
    try:
        space = SearchSpace(problem, deadline, late or _never)
        best.lower_bound = space.fewest_actions()
        space.prepare()
        best.lower_bound = max(best.lower_bound, space.first_estimate())
        patiences: list[Patience] = ["while-any", "while-sure"] if space.late else []
        for patience in [*patiences, "none"]:
            if patience == "none":
                best.length = length
            WeightedAStar(space, best, 3, patience).run(_QUICK_EXPANSIONS)
            if best.steps is not None:
                break
        exact = WeightedAStar(space, best, 1, patience)
        exact.run(_POLISH_EXPANSIONS)
        for weight in (1.5, 1.2):
            if not exact.finished:
                WeightedAStar(space, best, weight, patience).run(_POLISH_EXPANSIONS)
        if thorough:
            exact.run()
    except OutOfBudgetError as stop:
        best.stop = type(stop)()  # A new one, since the traceback holds the whole search.
    return best


def shortened_win(problem: Problem, deadline: Deadline) -> list[PlanStep] | None:
    """The best win that the quick searches find, or None if there is provably none."""
    if (steps := find_win(problem, deadline)) is None:
        return None
    length = len(actions_of(problem, steps))
    better = shorten(problem, length, None, deadline.share(0.5), thorough=False).steps
    return steps if better is None else better


def least_length(problem: Problem, deadline: Deadline) -> int:
    """A lower bound that takes no search."""
    least = 0
    with suppress(OutOfBudgetError):
        space = SearchSpace(problem, deadline, _never)
        least = space.fewest_actions()
        space.prepare()
        least = max(least, space.first_estimate())
    return least


def _never(_: Operator) -> bool:
    return False
