"""All that `solve` finds out about a room."""

from functools import reduce
from typing import Self, get_args

from escape_author.engine import solver
from escape_author.engine.assessment import Assessment, Issue, assess_proved
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.design.figures import Figures, design_figures
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.format.room import Room
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.game import Start, as_game
from escape_author.engine.records import dataclass, field, replace
from escape_author.engine.solver import (
    Goal,
    KnownWin,
    Plan,
    Proof,
    Solver,
    check_goal,
)
from escape_author.engine.timing import TimerSlack, timer_slacks


@dataclass(frozen=True)
class Solution:
    """All that `solve` found.

    `plan` is for the goal that was asked for. It and `figures` are None without a known win.

    `verification` is None unless it was asked for. `endings` says of each named ending whether it
    can be reached, or None if that is not known. `ending` is the one that the plan is to lead to.
    `issues` are those of the room's `Assessment`. `losses` is as `endings`, for those that lose,
    and `timers` has the steps that each timer must allow.
    """

    proof: Proof
    plan: Plan | None = None
    figures: Figures | None = None
    verification: "solver.Verification | None" = None
    expectations: tuple["solver.ExpectationCheck", ...] = ()
    endings: dict[str, bool | None] = field(default_factory=dict)
    ending: str | None = None
    issues: tuple[Issue, ...] = ()
    losses: dict[str, bool | None] = field(default_factory=dict)
    timers: tuple[TimerSlack, ...] = ()

    @classmethod
    def of(
        cls,
        found: Assessment,
        verification: "solver.Verification | None" = None,
        ending: str | None = None,
    ) -> Self:
        """A solution with no plan yet."""
        claims = found.expectations, found.endings
        return cls(found.proof, None, None, verification, *claims, ending, found.issues)


def solve(
    start: Start,
    *,
    goal: Goal = "escape",
    clues: bool = True,
    budget: float = DEFAULT_BUDGET,
    verify: bool = False,
    ending: str | None = None,
    known_win: KnownWin | None = None,
) -> Solution:
    """Assess a room or a game in progress, plan a way out, and measure the design.

    All of it shares `budget`, in seconds of processor time. The proof may use it all: the win that
    it finds is then the plan. With `verify`, a second method decides the room again, and if the
    two disagree the verdict is unknown. With `ending`, the plan leads to the ending of that name.
    If the proof ends without a verdict, `known_win` is asked for actions that may win.
    """
    check_goal(goal)
    deadline = Deadline(budget)
    game = as_game(start)
    ending = None if ending is None else _ending_named(game.room, ending)
    session = Solver(game, deadline, clues=clues, known_win=known_win)
    proof = session.proof
    checked = session.verify(deadline.share(0.7)) if verify else None
    if checked and checked.disagreement:
        proof = Proof("unknown", "unknown")
    assessment = assess_proved(game, proof, deadline.share(0.5), clues=clues)
    solution = Solution.of(assessment, checked, ending)
    if proof.verdict != "winnable":
        return solution

    plans: dict[Goal, Plan | None] = {}
    plan = None
    if goal == "complete":  # The search for the most progress often takes all that it is given.
        plans["escape"] = _plan(session, "escape", deadline.share(0.45))
    if ending is None:
        plan = plans[goal] = _plan(session, goal, deadline.share(0.75))
    elif solution.endings[ending] is not False:
        plan = _plan(session, goal, deadline.share(0.75), ending)
        if plan:  # It settles an ending that the assessment left undecided.
            issues = tuple(each for each in solution.issues if each.evidence != ending)
            solution = replace(solution, endings=solution.endings | {ending: True}, issues=issues)
    if game.room.timers:
        timers = timer_slacks(game, plan, deadline.share(0.6), clues=clues)
        solution = replace(solution, timers=timers)
    if game.room.losses:
        losses = solver.reachable_endings(game, deadline.share(0.3), loses=True)
        solution = replace(solution, losses=losses)
    wins = [plan]
    for other in get_args(Goal):
        if other not in plans and deadline.remaining:
            found = _plan(session, other, Deadline(min(budget / 5, deadline.remaining * 0.6)))
            wins.append(found)
            # The length of a complete route that was cut short would depend on the machine.
            plans[other] = None if found and found.cut_short and other == "complete" else found
    escape = reduce(_shorter_escape, wins, plans.get("escape"))
    figures = design_figures(game, escape, plans.get("complete"), clues=clues)
    is_escape = goal == "escape" and ending is None
    return replace(solution, plan=escape if is_escape else plan, figures=figures)


def _shorter_escape(escape: Plan | None, win: Plan | None) -> Plan | None:
    """Any plan is an escape too, and can beat one whose search was cut short."""
    if not (escape and win) or len(escape.actions) <= len(win.actions):
        return escape
    if any(code not in escape.assumed for code in win.assumed):
        return escape
    bound = escape.lower_bound
    is_least = bound == len(win.actions)
    return replace(win, optimal=is_least, lower_bound=bound, cut_short=not is_least)


def _ending_named(room: Room, name: str) -> str:
    for ending in (name, *room.endings):
        if ending in room.endings and fold_name(ending) == fold_name(name):
            return str(ending)
    if fold_name(name) in map(fold_name, room.losses):
        raise UsageError(f"the ending '{name}' loses, and no plan leads to a loss")
    names = ", ".join(f"'{ending}'" for ending in room.endings)
    others = f"its endings are {names}" if names else "it has no named endings"
    raise UsageError(f"{room.path} has no ending called '{name}': {others}")


def _plan(
    session: Solver, goal: Goal, deadline: Deadline, ending: str | None = None
) -> Plan | None:
    try:
        return session.plan(goal, deadline, ending)
    except NoAnswerError:
        return None
