"""Plans: the shortest escape, or a route that sees and does everything."""

from contextlib import suppress
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Literal, get_args

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.operators import WON, Operator
from escape_author.engine.records import dataclass, replace
from escape_author.engine.solver.codes import (
    ClueModel,
    Code,
    knowledge_of,
    secrets_entered,
    secrets_of,
)
from escape_author.engine.solver.plan.clued import with_clues
from escape_author.engine.solver.plan.completion import ProgressSearch, milestones
from escape_author.engine.solver.plan.shortening import least_length, shorten
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.simulator import actions_of

if TYPE_CHECKING:
    from escape_author.engine.solver.clue_tracker import Notebook

Goal = Literal["escape", "complete"]

_GRACE = 1.0
"""Seconds beyond the budget in which to replay a complete route."""


@dataclass(frozen=True)
class Plan:
    """Actions that win, moves included, with the scene in which each is made.

    No plan for the same goal is shorter than `lower_bound`; `optimal` says that this one is proved
    the shortest. `assumed` are the codes that it enters without having seen their clues.
    `left_out` are the actions that would be progress and that it does not make. `most_progress`
    says that no win is proved to have more `progress`. If the search was `cut_short` by the budget,
    a larger one may give a better plan.
    """

    actions: tuple[str, ...]
    scenes: tuple[str, ...]
    optimal: bool
    lower_bound: int
    assumed: tuple[Code, ...]
    progress: float
    left_out: tuple[str, ...]
    most_progress: bool
    cut_short: bool = False


def find_plan(
    start: Start,
    *,
    goal: Goal = "escape",
    clues: bool = True,
    budget: float = DEFAULT_BUDGET,
    seen: "Notebook | None" = None,
    quick: bool = False,
) -> Plan | None:
    """A plan that has been replayed on the engine, or None if the game provably cannot be won.

    It does not go back to the clues that have been `seen`. A `quick` plan is the best that a fixed
    amount of search finds. Raises `NoAnswerError` if the budget ends before a win is found.
    """
    check_goal(goal)
    deadline = Deadline(budget)
    game = as_game(start)
    portfolio = Portfolio(Problem.of(game), deadline, every_play=False)
    return Planner(game, portfolio, clues=clues, seen=seen).plan(goal, deadline, quick=quick)


def check_goal(goal: str) -> None:
    if goal not in get_args(Goal):
        raise UsageError(f"the goal must be escape or complete, not '{goal}'")


class Planner:
    """Plans for one game, starting from the wins that a portfolio has found."""

    def __init__(
        self, game: Game, portfolio: Portfolio, *, clues: bool, seen: "Notebook | None" = None
    ) -> None:
        self._game = game
        self._decision = portfolio
        self._mechanics = portfolio.problem
        self._clues = clues
        self._seen = seen.facts if seen else frozenset()
        self._clued: tuple[ClueModel, Problem, list[PlanStep]] | None = None

    def plan(self, goal: Goal, deadline: Deadline, *, quick: bool = False) -> Plan | None:
        if self._decision.find_win() is None:
            return None
        problem = mechanics = self._mechanics
        steps = min(self._decision.wins, key=len)
        knowledge = self._knowledge
        wants_clues = self._clues and bool(knowledge.codes)
        if wants_clues and self._clued is None:
            with suppress(OutOfBudgetError):  # The plan then stands, with every code assumed.
                self._clued = with_clues(knowledge, mechanics.goal, deadline.share(0.75))
        if self._clued:
            knowledge, problem, steps = self._clued
        cut_short = wants_clues and not self._clued

        most_progress, shared, escape = False, problem.goal, steps
        if goal == "complete":
            completion = ProgressSearch(problem, deadline.share(0.75))
            completion.maximise()
            if self._clued and completion.proved and completion.conflicts:
                knowledge = _beyond_clues(completion, mechanics, knowledge, deadline.share(0.75))
            problem, steps = completion.problem, completion.steps or steps
            most_progress, shared = completion.proved, completion.shared
            cut_short |= not most_progress
        unclued = {code.transition for code in knowledge.codes.values() if code.status != "clued"}

        def is_guess(operator: Operator) -> bool:
            return not unclued.isdisjoint(secrets_of(operator))

        actions = actions_of(mechanics, steps)
        least = self._decision.shortest or 0
        if least < len(actions):
            thorough = goal == "escape" and not quick
            late = is_guess if goal == "complete" else None
            best = shorten(problem, len(actions), late, deadline, thorough=thorough)
            actions = actions if best.steps is None else actions_of(mechanics, best.steps)
            least, cut_short = max(least, best.lower_bound), cut_short or bool(best.stop)
        if shared != problem.goal:  # Another route may make as much progress in fewer actions.
            least = least_length(replace(problem, goal=shared), deadline)
        guessed = knowledge.assumed if self._clued else knowledge.codes
        guesses = [knowledge.codes[known] for known in guessed]
        try:
            seconds = deadline.remaining + _GRACE if goal == "complete" else inf
            plan = _replay(self._game, actions, guesses, Deadline(seconds))
        except OutOfBudgetError:  # Among thousands of things, each step takes long.
            plan = _replay(self._game, actions_of(mechanics, escape), guesses, Deadline(inf))
            return replace(plan, cut_short=True)
        is_optimal = least == len(actions) and (goal == "escape" or most_progress)
        return replace(
            plan,
            optimal=is_optimal,
            lower_bound=least,
            most_progress=most_progress,
            cut_short=cut_short and not is_optimal,
        )

    @cached_property
    def _knowledge(self) -> ClueModel:
        if not self._seen and self._mechanics.goal == (WON,):
            return knowledge_of(self._game)
        return ClueModel(self._mechanics, self._seen)


def _beyond_clues(
    clued: ProgressSearch, mechanics: Problem, knowledge: ClueModel, deadline: Deadline
) -> ClueModel:
    """A win may hold more progress if it enters a code whose clue is too costly to look at."""
    free = ProgressSearch(mechanics, deadline)
    free.maximise()
    clued.proved = free.proved and len(free.problem.goal) == len(clued.problem.goal)
    if free.proved and len(free.problem.goal) > len(clued.problem.goal):
        with suppress(OutOfBudgetError):
            found = with_clues(knowledge, free.problem.goal, deadline)
            knowledge, clued.problem, clued.steps = found
            clued.proved, clued.shared = True, free.shared
    return knowledge


def _replay(game: Game, actions: list[Action], guesses: list[Code], deadline: Deadline) -> Plan:
    scenes = []
    guessed = {code.transition: code for code in guesses}
    assumed: dict[Code, None] = {}
    for action in actions:
        deadline.check()
        scenes.append(str(game.scene.name))
        entered = secrets_entered(game, action) if guessed else ()
        assumed.update((guessed[each], None) for each in entered if each in guessed)
        game = game.step(str(action), numbers=False).game
    if not game.won:
        raise NoAnswerError("the plan that was found does not win when it is typed")
    open_steps = {variable for variable, _ in milestones(game)}
    left_out = {
        op.progress: str(op.action) for op in game.rules.operators if op.progress in open_steps
    }
    return Plan(
        actions=tuple(map(str, actions)),
        scenes=tuple(scenes),
        optimal=False,
        lower_bound=0,
        assumed=tuple(assumed),
        progress=game.progress,
        left_out=tuple(left_out.values()),
        most_progress=False,
    )
