"""All that `solve` finds out about a room."""

from dataclasses import dataclass

from escape_author.engine.design.figures import Figures, design_figures
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.solver.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.solver.plan.planner import Goal, Plan, Planner, check_goal
from escape_author.engine.solver.problem import Problem, Start, as_game
from escape_author.engine.solver.proof.decision import Decision
from escape_author.engine.solver.proof.prover import Proof, prove_by
from escape_author.engine.solver.proof.verification import Verification, verify_proof


@dataclass(frozen=True)
class Solution:
    """`plan` is for the goal that was asked for. It and `figures` are None without a known win.

    `verification` is None unless it was asked for.
    """

    proof: Proof
    plan: Plan | None = None
    figures: Figures | None = None
    verification: Verification | None = None


def solve(
    start: Start,
    *,
    goal: Goal = "escape",
    clues: bool = True,
    budget: float = DEFAULT_BUDGET,
    verify: bool = False,
) -> Solution:
    """Prove a room or a game in progress, plan a way out, and measure the design.

    All of it shares `budget`, in seconds of processor time. The proof may use it all: the win that
    it finds is then the plan. With `verify`, a second method decides the room again, and if the
    two disagree the verdict is unknown.
    """
    check_goal(goal)
    deadline = Deadline(budget)
    game = as_game(start)
    decision = Decision(Problem.of(game), deadline)
    proof = prove_by(decision)
    checked = verify_proof(proof, decision, deadline.share(0.7)) if verify else None
    if checked and checked.disagreement:
        return Solution(Proof("unknown", "unknown"), verification=checked)
    if proof.verdict != "winnable":
        return Solution(proof, verification=checked)
    decision.release()
    planner = Planner(game, decision, clues=clues)
    plan = _plan(planner, goal, deadline.share(0.75))
    other_goal: Goal = "complete" if goal == "escape" else "escape"
    other = _plan(planner, other_goal, deadline.share(0.6)) if deadline.remaining else None
    if other and other.cut_short and other_goal == "complete":
        other = None  # Its length would depend on the speed of the machine.
    escape, complete = (plan, other) if goal == "escape" else (other, plan)
    return Solution(proof, plan, design_figures(game, escape, complete, clues=clues), checked)


def _plan(planner: Planner, goal: Goal, deadline: Deadline) -> Plan | None:
    try:
        return planner.plan(goal, deadline)
    except NoAnswerError:
        return None
