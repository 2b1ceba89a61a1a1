"""The most progress that one game can hold before it is won, by implicit hitting sets.

Ask the prover for all of it. If that fails, shrink the request to a *conflict*: a minimal set that
cannot all be had. Any game leaves out something from every conflict, so a minimum hitting set of
the known conflicts bounds the answer, and is the answer once the rest can be had.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from escape_author.engine.budget import Deadline, OutOfBudgetError, finish
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Fact
from escape_author.engine.records import replace
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.relaxed import reach
from escape_author.engine.solver.simplify import simplify

if TYPE_CHECKING:
    from escape_author.engine.solver.exhaustive.symbolic import SymbolicSearch

_Conflict = frozenset[Fact]


def milestones(state: Problem | Game) -> list[Fact]:
    """The key steps and pick-ups that are still open. A step that only loses is none."""
    operators = state.rules.operators
    winning = {op.progress for op in operators if not all(t.loses for t in op.transitions)}
    losing = {op.progress for op in operators if op.transitions} - winning
    return [
        (number, 1)
        for number, variable in enumerate(state.rules.variables)
        if variable.role in ("key_step", "collected")
        and not state.values[number]
        and number not in losing
    ]


class ProgressSearch:
    """A search for the win with the most progress.

    `problem` has the best goal found and `steps` reach it. If `proved`, none is better.

    Other goals may be as good. `shared` is a part of the goal that all of the best ones have.
    """

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.problem = problem
        self.steps: list[PlanStep] | None = None
        self.proved = False
        self.shared = self._required = problem.goal
        self.conflicts: list[_Conflict] = []
        self._deadline = deadline
        self._questions = _GoalQueries(problem, deadline)

    def maximise(self) -> None:
        """The problem must be winnable. If the budget ends first, the best so far stays."""
        conflicts = self.conflicts
        try:
            self._deadline.check()
            possible = reach(self.problem).facts
            wanted = [fact for fact in milestones(self.problem) if fact in possible]
            self._questions.facts = wanted
            while not self.proved:
                left_out = self._hitting_set(conflicts)
                request = [fact for fact in wanted if fact not in left_out]
                known = len(conflicts)
                while not self._can_have(request):
                    conflicts.append(frozenset(self._conflict_in(request, [])))
                    request.remove(max(conflicts[-1]))
                self.proved = len(conflicts) == known
        except OutOfBudgetError:
            return
        # Every minimum hitting set lies within the conflicts.
        contested = set[Fact]().union(*conflicts)
        self.shared = (*self._required, *(fact for fact in wanted if fact not in contested))

    def _can_have(self, facts: list[Fact]) -> bool:
        question = replace(self.problem, goal=(*self._required, *facts))
        steps = self._questions.find_win(question)
        if steps is not None and (
            self.steps is None or len(question.goal) > len(self.problem.goal)
        ):
            self.problem, self.steps = question, steps
        return steps is not None

    def _conflict_in(self, candidates: list[Fact], given: list[Fact]) -> list[Fact]:
        """A minimal part of `candidates` that cannot be had with `given` (QuickXplain)."""
        if len(candidates) == 1:
            return candidates
        first, second = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
        if not self._can_have(given + first):
            return self._conflict_in(first, given)
        from_second = self._conflict_in(second, given + first)
        if not self._can_have(given + from_second):
            return from_second
        return self._conflict_in(first, given + from_second) + from_second

    def _hitting_set(self, conflicts: list[_Conflict]) -> set[Fact]:
        chosen: set[Fact] = set()
        for group in _overlapping_groups(conflicts):
            self._deadline.check()
            options = []
            smallest = min(group, key=len)
            for fact in sorted(smallest, reverse=True):
                options.append({fact} | self._hitting_set([c for c in group if fact not in c]))
                group = [conflict - {fact} for conflict in group]
                if not all(group):
                    break
            chosen |= min(options, key=len)
        return chosen


class _GoalQueries:
    """Many questions about one problem: can it be won with this or that part of some `facts`?

    Each is put to the usual methods, until one needs the symbolic search. From then on a single
    symbolic search, which keeps track of all the facts, serves for them all.
    """

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.facts: list[Fact] = []
        self._problem = problem
        self._deadline = deadline
        self._is_hard = False

    def find_win(self, question: Problem) -> list[PlanStep] | None:
        """The question is the problem with another goal."""
        if self._is_hard:
            numbers, search = self._symbolic
            goal = ((numbers[variable], value) for variable, value in question.goal)
            return finish(search.find_win_with(goal), self._deadline)
        portfolio = Portfolio(question, self._deadline, every_play=False)
        steps = portfolio.find_win()
        self._is_hard = portfolio.answered_by != ["reduction"]
        return steps

    @cached_property
    def _symbolic(self) -> tuple[dict[int, int], "SymbolicSearch"]:
        from escape_author.engine.solver.exhaustive.machine import DigitMachine
        from escape_author.engine.solver.exhaustive.symbolic import SymbolicSearch

        everything = replace(self._problem, goal=(*self._problem.goal, *self.facts))
        problem = simplify(everything, self._deadline)
        numbers = {old: new for new, old in enumerate(problem.origins)}
        return numbers, SymbolicSearch(DigitMachine(problem, self._deadline), self._deadline)


def _overlapping_groups(conflicts: list[_Conflict]) -> list[list[_Conflict]]:
    groups: list[list[_Conflict]] = []
    for conflict in conflicts:
        touched = [group for group in groups if any(conflict & other for other in group)]
        groups = [group for group in groups if group not in touched]
        groups.append([*(other for group in touched for other in group), conflict])
    return groups
