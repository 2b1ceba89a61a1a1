"""Plans: the shortest escape, or a route that sees and does everything."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, get_args

from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.solver.codes import Code, Knowledge
from escape_author.engine.solver.plan.completion import Completion, milestones
from escape_author.engine.solver.problem import PlanStep, Problem, Start, as_game
from escape_author.engine.solver.proof.exploration import find_win
from escape_author.engine.solver.walker import Walker

Goal = Literal["escape", "complete"]

# Searches are capped by counts and not by time, so that every machine finds the same route.
_QUICK_EXPANSIONS = 2_000
_POLISH_EXPANSIONS = 600


@dataclass(frozen=True)
class Plan:
    """Actions that win, moves included, with the scene in which each is made.

    No plan for the same goal is shorter than `lower_bound`; `optimal` says that this one is proved
    the shortest. `assumed` are the codes that it enters without having seen their clues.
    `left_out` are the actions that would be progress and that it does not make. `most_progress`
    says that no win is proved to have more `progress`.
    """

    actions: tuple[str, ...]
    scenes: tuple[str, ...]
    optimal: bool
    lower_bound: int
    assumed: tuple[Code, ...]
    progress: float
    left_out: tuple[str, ...]
    most_progress: bool


def find_plan(
    start: Start, *, goal: Goal = "escape", clues: bool = True, budget: float = DEFAULT_BUDGET
) -> Plan | None:
    """A plan that has been replayed on the engine, or None if the game provably cannot be won.

    Raises `NoAnswerError` if the budget ends before either is known.
    """
    if goal not in get_args(Goal):
        raise UsageError(f"the goal must be escape or complete, not '{goal}'")
    game = as_game(start)
    deadline = Deadline(budget)
    problem = mechanics = Problem.of(game)
    steps = find_win(mechanics, deadline)
    if steps is None:
        return None
    knowledge = Knowledge(mechanics)
    follows_clues = False
    if clues and knowledge.codes:
        with suppress(OutOfBudgetError):  # The plan then stands, with every code marked as assumed.
            problem, steps = _with_clues(knowledge, (WON,), deadline)
            follows_clues = True

    most_progress, shared = False, problem.goal
    if goal == "complete":
        completion = Completion(problem, deadline)
        completion.maximise()
        if follows_clues and completion.proved and completion.conflicts:
            completion = _beyond_clues(completion, mechanics, knowledge, deadline)
        problem, steps = completion.problem, completion.steps or steps
        most_progress, shared = completion.proved, completion.shared
    known = knowledge.assumed if follows_clues else knowledge.codes
    guesses = [knowledge.codes[each] for each in known]
    unclued = {code.transition for code in knowledge.codes.values() if code.status != "clued"}

    def is_guess(operator: Operator) -> bool:
        return operator.action.verb == "input" and not unclued.isdisjoint(operator.transitions)

    actions = _walk(mechanics, steps)
    better, lower_bound = _shorten(problem, len(actions), goal, is_guess, deadline)
    if better is not None:
        actions = _walk(mechanics, better)
    if shared != problem.goal:  # Another route may make as much progress in fewer actions.
        lower_bound = _least_length(replace(problem, goal=shared), deadline)
    proved = goal == "escape" or most_progress
    return _replay(game, actions, guesses, lower_bound, proved, most_progress)


def _with_clues(
    knowledge: Knowledge, goal: tuple[Fact, ...], deadline: Deadline
) -> tuple[Problem, list[PlanStep]]:
    """If looking at some clue always spoils the goal, assume as few more codes as will do."""

    def knowing(known: list[Fact]) -> Problem:
        return replace(knowledge.problem_knowing(known), goal=goal)

    problem = knowing(knowledge.assumed)
    steps = find_win(problem, deadline)
    if steps is not None:
        return problem, steps
    needed = list(knowledge.codes)
    for known in [each for each in knowledge.codes if each not in knowledge.assumed]:
        fewer = [other for other in needed if other != known]
        if find_win(knowing(fewer), deadline) is None:
            knowledge.assume(known)
        else:
            needed = fewer
    return _with_clues(knowledge, goal, deadline)


def _beyond_clues(
    clued: Completion, mechanics: Problem, knowledge: Knowledge, deadline: Deadline
) -> Completion:
    """A win may hold more progress if it enters a code whose clue is too costly to look at."""
    free = Completion(mechanics, deadline)
    free.maximise()
    if free.proved and len(free.problem.goal) > len(clued.problem.goal):
        with suppress(OutOfBudgetError):
            free.problem, free.steps = _with_clues(knowledge, free.problem.goal, deadline)
            return free
    clued.proved = free.proved and len(free.problem.goal) == len(clued.problem.goal)
    return clued


def _least_length(problem: Problem, deadline: Deadline) -> int:
    """A lower bound that takes no search."""
    from escape_author.engine.solver.plan.space import Space

    least = 0
    with suppress(OutOfBudgetError):
        space = Space(problem, deadline, lambda _: False)
        least = space.fewest_actions()
        space.prepare()
        least = max(least, space.first_estimate())
    return least


def _shorten(
    problem: Problem,
    length: int,
    goal: Goal,
    is_guess: Callable[[Operator], bool],
    deadline: Deadline,
) -> tuple[list[PlanStep] | None, int]:
    """Better steps than the prover's, if any are found, and a lower bound on the length."""
    from escape_author.engine.solver.plan.search import Best, Search
    from escape_author.engine.solver.plan.space import Patience, Space

    best = Best()
    with suppress(OutOfBudgetError):
        space = Space(problem, deadline, is_guess)
        best.lower_bound = space.fewest_actions()
        space.prepare()
        best.lower_bound = max(best.lower_bound, space.first_estimate())
        patiences: list[Patience] = (
            ["while-any", "while-sure"] if goal == "complete" and space.late else []
        )
        for patience in [*patiences, "none"]:
            if patience == "none":
                best.length = length
            Search(space, best, 3, patience).run(_QUICK_EXPANSIONS)
            if best.steps is not None:
                break
        exact = Search(space, best, 1, patience)
        exact.run(_POLISH_EXPANSIONS)
        for weight in (1.5, 1.2):
            if not exact.finished:
                Search(space, best, weight, patience).run(_POLISH_EXPANSIONS)
        if goal == "escape":
            exact.run()
    return best.steps, best.lower_bound


def _walk(mechanics: Problem, steps: list[PlanStep]) -> list[Action]:
    walker = Walker(mechanics)
    walker.take_all(steps)
    return walker.actions


def _replay(
    game: Game,
    actions: list[Action],
    guesses: list[Code],
    lower_bound: int,
    proved: bool,
    most_progress: bool,
) -> Plan:
    scenes = []
    guessed = {
        (Action("input", (code.text, code.item.name)), state): code
        for code in guesses
        for state, each in enumerate(code.item.states)
        if code.transition in each.transitions
    }
    assumed: dict[Code, None] = {}
    for action in actions:
        scenes.append(str(game.scene.name))
        if action.verb == "input":
            state = game.rules.variable("state", game.room.item_named[action.arguments[1]])
            if code := guessed.get((action, game.values[state])):
                assumed[code] = None
        game = game.step(str(action), numbers=False).game
    if not game.won:
        raise NoAnswerError("the plan that was found does not win when it is typed")
    open_steps = {variable for variable, _ in milestones(Problem.of(game))}
    left_out = {
        op.progress: str(op.action) for op in game.rules.operators if op.progress in open_steps
    }
    return Plan(
        actions=tuple(map(str, actions)),
        scenes=tuple(scenes),
        optimal=proved and lower_bound == len(actions),
        lower_bound=lower_bound,
        assumed=tuple(assumed),
        progress=game.progress,
        left_out=tuple(left_out.values()),
        most_progress=most_progress,
    )
