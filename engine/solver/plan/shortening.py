"""Anytime plan improvement: weighted searches first, then A*.

Timers make a search large, so it first goes without the losing ones, and with waits for free. Each
such relaxation gives a lower bound, and a plan that it finds is kept if it can really be played.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.play.guards import Guard
from escape_author.engine.play.operators import Countdown, Operator
from escape_author.engine.solver.plan.search import Incumbent, WeightedAStar
from escape_author.engine.solver.plan.space import Patience, SearchSpace
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE
from escape_author.engine.solver.problem import LOOK, PlanStep, Problem, Waiting
from escape_author.engine.solver.simulator import is_in_time

# Searches are capped by counts and not by time, so that every machine finds the same route.
_QUICK_EXPANSIONS = 2_000
_POLISH_EXPANSIONS = 600

_Late = Callable[[Operator], bool]
_Effort = Literal["first", "quick", "thorough"]


def shorten(
    problem: Problem,
    length: int,
    late: _Late | None,
    deadline: Deadline,
    *,
    thorough: bool,
) -> Incumbent:
    """Better steps than a win of this length, if any are found, and a lower bound on the length.

    The `late` operators are put off for as long as can be, even at the cost of length. A
    `thorough` search goes on until it has the shortest, or the budget ends.
    """
    return _refined(problem, length, late, deadline, "thorough" if thorough else "quick")


def first_plan(problem: Problem, deadline: Deadline) -> list[PlanStep] | None:
    """Some plan, or None if there is provably none. Raises `OutOfBudgetError` if it cannot tell."""
    best = _refined(problem, IMPOSSIBLE, None, deadline, "first")
    if best.steps is None and best.lower_bound < IMPOSSIBLE:
        raise best.stop or OutOfBudgetError
    return best.steps


def quick_plan(problem: Problem, deadline: Deadline) -> Incumbent:
    """The best that a fixed amount of search finds, with the timers as they are."""
    return _improved(problem, "exactly", IMPOSSIBLE, None, deadline, "quick")


def move_limits(problem: Problem) -> list[Countdown]:
    """The losing timers that nothing can stop."""
    return [clock for clock in problem.deadlines if clock.guard == Guard()]


def _refined(
    problem: Problem, length: int, late: _Late | None, deadline: Deadline, effort: _Effort
) -> Incumbent:
    if not problem.timers:
        return _improved(problem, "exactly", length, late, deadline, effort)
    limits = move_limits(problem)
    bound = length
    if not any(op.observes and op.action != LOOK for op in problem.operators):  # All steps count.
        bound = min([length, *(each.steps - problem.values[each.variable] + 1 for each in limits)])
    unlimited = problem.without(limits)
    relaxations = [problem.without(problem.deadlines)] if unlimited.deadlines else []
    tries: list[tuple[Problem, Waiting]] = [(each, "freely") for each in (*relaxations, unlimited)]
    tries += [(unlimited, "never")] if problem.waiting_matters else []
    best = Incumbent(length=bound)
    for relaxed, waiting in (*tries, (problem, "exactly")):
        is_last = waiting == "exactly"
        share = deadline if is_last else deadline.share(0.7)
        found = _improved(relaxed, waiting, best.length, late, share, effort, best.lower_bound)
        best.stop = found.stop
        if waiting != "never":
            best.lower_bound = max(best.lower_bound, found.lower_bound)
        if found.steps is not None and (is_last or is_in_time(problem, found.steps)):
            best.steps, best.length = found.steps, found.length
            if waiting != "never" or effort == "first":
                break
        if best.lower_bound >= best.length or (
            found.steps is None and waiting == "freely" and effort != "first"
        ):
            break
    if best.steps is None and best.lower_bound >= bound:
        best.lower_bound = length
    return best


def _improved(
    problem: Problem,
    waiting: Waiting,
    length: int,
    late: _Late | None,
    deadline: Deadline,
    effort: _Effort,
    least: int = 0,
) -> Incumbent:
    """A plan that is as short as the `least` known to be needed ends the search."""
    best = Incumbent()
    try:
        if problem.is_deep:
            from escape_author.engine.solver.pieces.planning import plan_by_pieces

            def search(piece: Problem, waits: Waiting, share: Deadline, fully: bool) -> Incumbent:
                effort: _Effort = "thorough" if fully else "quick"
                return _improved(piece, waits, IMPOSSIBLE, late, share, effort)

            enough = {"first": length, "quick": IMPOSSIBLE, "thorough": 0}[effort]
            if joined := plan_by_pieces(problem, waiting, deadline, search, enough, late):
                best, has_plan = joined, joined.steps is not None
                if best.length >= length and not (late and any(map(late, problem.operators))):
                    best.steps, best.length = None, length
                best.lower_bound = min(best.lower_bound, best.length)
                if best.length <= max(least, best.lower_bound) or best.stop:
                    return best
                if (effort == "quick" and has_plan) or (effort == "first" and best.steps):
                    return best
                length = best.length
        space = SearchSpace(problem, deadline, late or _never, waiting)
        best.lower_bound = max(best.lower_bound, space.fewest_actions())
        space.prepare()
        best.lower_bound = max(best.lower_bound, space.first_estimate())
        patiences: list[Patience] = ["while-any", "while-sure"] if space.late else []
        for patience in [*patiences, "none"]:
            if patience == "none":
                best.length = length
            WeightedAStar(space, best, 3, patience).run(_QUICK_EXPANSIONS)
            if best.steps is not None:
                break
        if best.steps is not None and (effort == "first" or best.length <= least):
            return best
        exact = WeightedAStar(space, best, 1, patience)
        exact.run(_POLISH_EXPANSIONS)
        for weight in (1.5, 1.2):
            if not exact.finished:
                WeightedAStar(space, best, weight, patience).run(_POLISH_EXPANSIONS)
        if effort == "thorough" or (
            effort == "first" and best.steps is None and length < IMPOSSIBLE
        ):
            exact.run()
    except OutOfBudgetError as stop:
        best.stop = type(stop)()  # A new one, since the traceback holds the whole search.
    return best


def least_length(problem: Problem, deadline: Deadline) -> int:
    """A lower bound that takes no search."""
    least = 0
    with suppress(OutOfBudgetError):
        space = SearchSpace(problem, deadline, _never, "freely")
        least = space.fewest_actions()
        space.prepare()
        least = max(least, space.first_estimate())
    return least


def _never(_: Operator) -> bool:
    return False
