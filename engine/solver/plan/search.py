"""Resumable weighted A*, which keeps the best plan so far and a lower bound."""

from heapq import heappop, heappush
from itertools import count

from escape_author.engine.budget import OutOfBudgetError, OutOfMemoryError, check_memory
from escape_author.engine.records import dataclass
from escape_author.engine.solver.plan.space import Patience, PlanEdge, PlanNode, SearchSpace
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE
from escape_author.engine.solver.problem import PlanStep

_MEMORY_LIMIT = 400_000_000
_BYTES_PER_NODE = 600


@dataclass(eq=False, repr=False)
class Incumbent:
    """The shortest plan so far. No plan is shorter than `lower_bound`."""

    steps: list[PlanStep] | None = None
    length: int = IMPOSSIBLE
    lower_bound: int = 0
    stop: OutOfBudgetError | None = None
    """What cut the search short, if anything did."""


class WeightedAStar:
    """One search, which improves `best`.

    With weight 1 and no patience this is A*, and it raises `best.lower_bound` as it goes.

    A higher weight makes the heuristic inadmissible, and finds a good plan sooner.
    """

    def __init__(
        self, space: SearchSpace, best: Incumbent, weight: float, patience: Patience
    ) -> None:
        self.space = space
        self.best = best
        self.weight = weight
        self.patience = patience
        self.is_exact = weight == 1 and patience == "none"
        self.finished = False
        self._reached: dict[PlanNode, tuple[int, PlanNode | None, tuple[PlanStep, ...]]] = {}
        self._open: list[tuple[float, int, int, int, PlanNode]] = []
        self._order = count()
        first = space.first_edge(patience)
        self._most_nodes = _MEMORY_LIMIT // (_BYTES_PER_NODE + first.node.facts.bit_length() // 4)
        self._offer(None, 0, first)

    def run(self, expansions: int | None = None) -> None:
        """Search until finished, or for a number of expansions."""
        for done in count() if expansions is None else range(expansions):
            self.space.deadline.check()
            if done % 256 == 255:
                check_memory()
            if len(self._reached) > self._most_nodes:
                raise OutOfMemoryError
            if self.finished or not self._open:
                self._finish()
                return
            _, estimate, _, cost, node = heappop(self._open)
            if cost > self._reached[node][0] or cost + estimate >= self.best.length:
                continue
            if self.is_exact:
                self.best.lower_bound = max(self.best.lower_bound, cost + estimate)
            if self.space.is_goal(node):
                self.best.steps, self.best.length = self._steps_to(node), cost
                self._finish()
                return
            for edge in self.space.edges(node, self.patience):
                self._offer(node, cost, edge)

    def _finish(self) -> None:
        self.finished = True
        if self.is_exact:
            self.best.lower_bound = self.best.length

    def _offer(self, parent: PlanNode | None, cost_so_far: int, edge: PlanEdge) -> None:
        cost = cost_so_far + edge.cost
        known = self._reached.get(edge.node)
        if known and known[0] <= cost:
            return
        estimate = self.space.estimate(edge.node)
        if cost + estimate < self.best.length:
            self._reached[edge.node] = (cost, parent, edge.steps)
            priority = cost + self.weight * estimate
            heappush(self._open, (priority, estimate, next(self._order), cost, edge.node))

    def _steps_to(self, goal: PlanNode) -> list[PlanStep]:
        steps: list[PlanStep] = []
        node: PlanNode | None = goal
        while node is not None:
            _, node, taken = self._reached[node]
            steps += reversed(taken)
        return steps[::-1]
