"""A policy: the next actions from any state, such that following it always ends in a win.

A shortest plan gets shorter as it is followed. Any other plan may not: the next one can undo it.
So where no shortest plan is found at once, every state of the room is ranked, always from the
room's start, and the way forward is to the best-ranked state that one walk and one action give.
Walking there takes away only worse choices, and from there some choice is better still.
"""

from contextlib import suppress
from math import inf

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Operator, holds
from escape_author.engine.records import replace
from escape_author.engine.solver.clue_tracker import Notebook
from escape_author.engine.solver.plan.search import Incumbent, WeightedAStar
from escape_author.engine.solver.plan.shortening import move_limits, shorten
from escape_author.engine.solver.plan.space import SearchSpace
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE
from escape_author.engine.solver.problem import WALK, PlanStep, Problem, as_step, is_timer
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.proof.queries import shortened_win
from escape_author.engine.solver.simulator import Simulator, actions_of
from escape_author.engine.walks import breadth_first, depths

_EXPANSIONS = 1_500

_rankings: dict[tuple[object, object], Portfolio] = {}
"""The latest only, since one can take hundreds of megabytes."""


def way_forward(
    game: Game, seen: Notebook | None = None, *, budget: float = DEFAULT_BUDGET
) -> tuple[Action, ...] | None:
    """The first actions of a win, or None if there is provably no win.

    They go at least as far as the first that is not a move, or as a clue. With `seen`, the win
    enters no code before its clues, unless the code is assumed known. Raises `NoAnswerError` if
    the budget ends first.
    """
    deadline = Deadline(budget)
    mechanics = Problem.of(game)
    first = Problem.of(Game(game.rules, 0, game.rules.initial))
    problem = mechanics
    if seen is not None and seen.knowledge.codes:
        first = seen.knowledge.problem
        problem = seen.moved_to(game).problem()
    simulator = Simulator(mechanics)
    key = (game.rules, first.values)
    if game.won:
        return ()
    if key not in _rankings:
        with suppress(OutOfBudgetError):
            share = 0.7 if problem.is_deep else 0.15  # A large room has too many states to rank.
            if (steps := _shortest(problem, deadline.share(share))) is None:
                return None
            simulator.take_all(steps)
            return tuple(simulator.actions)
    if move_limits(problem):  # Time runs down, so no hint can be undone for ever.
        steps = shortened_win(problem, deadline)
        return None if steps is None else tuple(actions_of(mechanics, steps))
    ranking = _rankings.get(key) or _rank_all(key, first, deadline)
    if not ranking.has_ranked(problem):  # The player was set down here, or told a code.
        ranking = _rank_all(key, problem, deadline)
    choice = None
    # With timers a move is a choice by itself, and the way goes on to what it is made for.
    while not simulator.actions or (choice and choice.action is WALK):
        if holds(problem.goal, problem.values):
            break
        if (choice := _best_choice(problem, ranking, deadline)) is None:
            return None
        simulator.take(as_step(choice))
        position, values = _after(choice, problem, problem.position)
        problem = replace(problem, position=position, values=tuple(values))
    return tuple(simulator.actions)


def _shortest(problem: Problem, deadline: Deadline) -> list[PlanStep] | None:
    if problem.timers or problem.is_deep:
        best = shorten(problem, IMPOSSIBLE, None, deadline, thorough=False)
        if best.lower_bound >= (IMPOSSIBLE if best.steps is None else best.length):
            return best.steps
        if problem.timers:
            raise OutOfBudgetError
    best, space = Incumbent(), SearchSpace(problem, deadline, lambda _: False)
    space.prepare()
    search = WeightedAStar(space, best, 1, "none")
    search.run(_EXPANSIONS)
    if not search.finished:
        raise OutOfBudgetError
    return best.steps


def _rank_all(key: tuple[object, object], problem: Problem, deadline: Deadline) -> Portfolio:
    _rankings.clear()
    ranking = Portfolio(problem, deadline, methods=["symbolic", "enumeration"])
    ranking.rank_all()
    _rankings[key] = ranking
    return ranking


def _best_choice(problem: Problem, ranking: Portfolio, deadline: Deadline) -> Operator | None:
    def onward(here: int) -> list[int]:
        return [n for n in problem.exits[here] if problem.is_open(here, n, problem.values)]

    operators = [operator for operator in problem.operators if not is_timer(operator)]
    if problem.timers:  # A move is then a step like any other.
        moves = {problem.position: 0}
        operators += [problem.move(problem.position, there) for there in onward(problem.position)]
    else:
        moves = depths(breadth_first([problem.position], onward))
    best, least = None, inf
    for operator in operators:
        # A craft is as good here as anywhere in reach, but its gain may show only in another scene.
        scenes = moves if operator.scene is None else moves.keys() & {operator.scene}
        for scene in scenes if holds(operator.needs, problem.values) else ():
            deadline.check()
            rank = ranking.rank(*_after(operator, problem, scene))
            if rank is not None and rank + moves[scene] < least:
                best, least = operator, rank + moves[scene]
    return best


def _after(operator: Operator, problem: Problem, scene: int) -> tuple[int, list[int]]:
    values = list(problem.values)
    return problem.run(operator, scene, values), values
