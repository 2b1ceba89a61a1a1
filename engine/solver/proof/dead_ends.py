"""Two exact searches for a play after which no win is possible. The first to finish answers.

The *whole graph* is nearly always tiny. It grows where the way back is in doubt, since any part of
the open work might then be left undone. There the *search by harm* is small instead:

- An operator is *harmless* if, whenever it is enabled, it can be put in front of any winning play.
  That holds if it alters no walk, cannot lose, and all that it could disturb is strictly ordered
  with it. No action is harmless while a timer counts them, so this search needs a room with none.
- Take a play to a dead end, and drop the harmless operators that prepare no harmful operator and no
  risky move. The rest is still a play. It still ends in a dead end: if a win followed, the dropped
  operators could be put back one by one, and the first play could be won too.

So only plays without them are explored. That graph has no wins to go by, so its last states are
each asked for one: all that follows a dead end is a dead end, so asking there is enough.
"""

from bisect import bisect_left
from collections.abc import Iterator

from escape_author.engine.budget import Deadline, Work, finish
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.landmarks import Landmarks, used_at_most_once
from escape_author.engine.solver.problem import PlanStep, Problem, can_lose, destinations
from escape_author.engine.solver.proof.reduced_graph import ReducedGraph
from escape_author.engine.solver.proof.search_state import SearchState
from escape_author.engine.solver.proof.stubborn_sets import StubbornSets
from escape_author.engine.solver.relevance import Relevance

_HEAD_START = 50
"""How many states the whole graph gets to itself, beyond one for each operator."""

_Search = Iterator[list[PlanStep] | None]
"""Yields None after each bit of work, then a play to a dead end; or ends, if there is none."""


def search_dead_end(
    problem: Problem, whole: ReducedGraph, deadline: Deadline
) -> Work[list[PlanStep] | None]:
    """A play whose last step makes a winnable problem a dead end, or None if provably none does."""
    by_graph, by_harm = search_whole_graph(whole), search_by_harm(whole.reduction, deadline)
    try:
        while True:
            crowded = len(whole.states) > _HEAD_START + len(whole.index.operators)
            crowded = crowded and not whole.index.problem.timers
            for search in (by_graph, by_harm, by_harm, by_harm) if crowded else (by_graph,):
                if (steps := next(search)) is not None:
                    return steps if search is by_graph else _until_lost(whole, steps, deadline)
                yield
    except StopIteration:
        if not whole.waits or whole.always_wins():
            return None
    exact = ReducedGraph.of(problem, deadline, every_play=True, waiting="exactly")
    for steps in search_whole_graph(exact):
        if steps is not None:
            return steps
        yield
    return None


def _until_lost(whole: ReducedGraph, steps: list[PlanStep], deadline: Deadline) -> list[PlanStep]:
    """The search by harm may play on long after the game is lost."""
    to_win = StubbornSets(whole.reduction.reversibility, every_play=False)

    def is_lost_after(length: int) -> bool:
        now = SearchState(whole.index)
        for step in deadline.paced(steps[:length]):
            now.move_to(step) if isinstance(step, int) else now.take(step)
        return not finish(ReducedGraph(to_win, now, deadline).reaches_win(), deadline)

    return steps[: bisect_left(range(len(steps)), True, lo=1, key=is_lost_after)]


def search_whole_graph(search: ReducedGraph) -> _Search:
    """Look for a run from a state that can be won to one that cannot, while the graph grows."""
    next_look = 0
    oldest = False
    while True:
        if search.finished or len(search.states) >= next_look:
            next_look = 2 * len(search.states)
            hopeful = search.hopeful()
            hopeless = [state for state in search.states if state not in hopeful]
            winning, last_runs = (search.winning(), search.real_runs_to()) if hopeless else ((), {})
            for state in hopeless:
                for run in state.runs_in:
                    if run.source in winning and run.source in last_runs and run.is_real:
                        yield [*search.steps_to(run.source, last_runs), *run.steps[: run.chosen]]
            if search.finished:
                return
        # Depth finds the win and the late traps; breadth the early ones.
        search.expand(oldest=oldest)
        oldest = not oldest
        yield None


def search_by_harm(reduction: StubbornSets, deadline: Deadline) -> _Search:
    index = reduction.index
    search = ReducedGraph(reduction, SearchState(index, _needless(index, deadline)), deadline)
    to_win = StubbornSets(reduction.reversibility, every_play=False)
    seen = 0
    while True:
        for state in search.states[seen:]:
            if state.expanded and not state.won and state is not search.start:
                yield search.steps_to(state)  # It was seen to be lost when it was reached.
        seen = len(search.states)
        if search.finished:
            return
        state, now = search.expand()
        # The last state to be expanded in a part that cannot be left brings no new states.
        if len(search.states) == seen and not (
            yield from ReducedGraph(to_win, now.unbarred(), deadline).reaches_win()
        ):
            yield search.steps_to(state)
        yield None


def _needless(index: OperatorIndex, deadline: Deadline) -> frozenset[int]:
    """The harmless operators that lead to no harm."""
    problem = index.problem
    before = Landmarks(index, deadline).before
    once = used_at_most_once(index)

    def is_ordered(number: int, rival: int) -> bool:
        follows = before[rival] >> number
        is_over = (before[number] & once) >> rival
        return bool((follows | is_over) & once >> number & 1)

    harmful, risky = [], []
    for number, operator in enumerate(index.operators):
        deadline.check()
        is_harmful = problem.alters_walks(operator) or can_lose(operator)
        if is_harmful or not all(is_ordered(number, rival) for rival in index.disturbed_by(number)):
            harmful.append(operator)
        near = (*problem.hidden_by(operator), *destinations(operator))
        risky += [neighbour for scene in near for neighbour in problem.neighbours[scene]]
    for here, exits in enumerate(problem.exits):
        is_hidden_start = here == problem.position and not problem.values[problem.visible[here]]
        risky += [there for there in exits if is_hidden_start or here not in problem.exits[there]]
    risky += [scene for edge in problem.gates for scene in edge]
    relevance = Relevance(problem, index.operators, keep_harm=False)
    relevance.include(operators=harmful, scenes=risky)
    return frozenset(n for n, each in enumerate(index.operators) if each not in relevance.operators)
