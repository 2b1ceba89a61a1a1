"""All that `solve` finds out about a room."""

from dataclasses import dataclass

from escape_author.engine.design.figures import Figures, design_figures
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.play.game import Game
from escape_author.engine.solver.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.solver.plan.planner import Goal, Plan, find_plan
from escape_author.engine.solver.problem import Start, as_game
from escape_author.engine.solver.proof.prover import Proof, prove


@dataclass(frozen=True)
class Solution:
    """`plan` is for the goal that was asked for. It and `figures` are None without a known win."""

    proof: Proof
    plan: Plan | None = None
    figures: Figures | None = None


def solve(
    start: Start, *, goal: Goal = "escape", clues: bool = True, budget: float = DEFAULT_BUDGET
) -> Solution:
    """Prove a room or a game in progress, plan a way out, and measure the design.

    The proof may use all of `budget`, in seconds of processor time. The plan gets what is left,
    but at least half; the plan for the other goal, which only the figures need, at most a quarter.
    """
    game = as_game(start)
    deadline = Deadline(budget)
    proof = prove(game, budget=budget)
    if proof.verdict != "winnable":
        return Solution(proof)
    plan = _plan_within(game, goal, clues, max(deadline.remaining, budget / 2))
    other_goal: Goal = "complete" if goal == "escape" else "escape"
    other = _plan_within(game, other_goal, clues, min(deadline.remaining, budget / 4))
    escape, complete = (plan, other) if goal == "escape" else (other, plan)
    return Solution(proof, plan, design_figures(game, escape, complete, clues=clues))


def _plan_within(game: Game, goal: Goal, clues: bool, budget: float) -> Plan | None:
    try:
        return find_plan(game, goal=goal, clues=clues, budget=budget) if budget else None
    except NoAnswerError:
        return None
