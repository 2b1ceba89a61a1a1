"""The planner's search space: a step walks to a scene by a shortest route and acts there.

While a timer runs, a step is one move or one action. Taking a harmless action early, or leaving out
a useless one, can leave a later count a step short. So where waiting matters, the pruned space has
a shortest plan only if waits are free, and then it gives a lower bound.
"""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import or_
from typing import TYPE_CHECKING, Literal, NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import LOST, WON, Operator
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.landmarks import Landmarks, used_at_most_once
from escape_author.engine.solver.packed import PackedOperator, Packing
from escape_author.engine.solver.plan.harmless_actions import HarmlessActions
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE, WalkingBound, blocks_of
from escape_author.engine.solver.problem import (
    WAIT,
    PlanStep,
    Problem,
    Waiting,
    as_step,
    can_end,
    destinations,
    is_timer,
)
from escape_author.engine.solver.simplify import simplify
from escape_author.engine.solver.symmetry import Symmetries

if TYPE_CHECKING:
    from escape_author.engine.solver.plan.counter_bound import CounterBound, Demand

_MOST_CACHED_BYTES = 4_000_000
_BYTES_PER_EDGE = 300


class PlanNode(NamedTuple):
    """A state of the planner's search."""

    facts: int
    position: int
    remaining: int
    """The landmarks, of any ending, that have not been used yet."""


class PlanEdge(NamedTuple):
    """Some steps, with the node that they lead to."""

    cost: int
    steps: tuple[PlanStep, ...]
    node: PlanNode


Patience = Literal["none", "while-sure", "while-any"]
"""How long the `late` operators wait: while there is other progress, or just harmless progress."""

_Estimate = tuple[int, tuple[tuple[int, list["Demand"]], ...]]
"""The least cost of an ending that asks nothing of the counters, and each other's with its own."""


class SearchSpace:
    """A problem as a graph of nodes and edges, with an admissible heuristic."""

    def __init__(
        self,
        problem: Problem,
        deadline: Deadline,
        late: Callable[[Operator], bool],
        waiting: Waiting = "exactly",
    ) -> None:
        self.problem = problem = simplify(problem, deadline, keep_waits=waiting == "exactly")
        self._waits = waiting == "freely" and problem.waiting_matters
        self._prunes = waiting != "exactly" or not problem.waiting_matters
        self.deadline = deadline
        index = self._index = OperatorIndex(problem)
        self.landmarks = Landmarks(index, deadline)
        packing = Packing(index, deadline)
        self.operators = packing.operators
        self.harmless = HarmlessActions(index, self.landmarks, packing, deadline)
        self._packing = packing
        self._symmetries = Symmetries(problem)
        self.goal = packing.mask(problem.goal)
        self.won = packing.mask([WON])
        self.late = {n for n, operator in enumerate(problem.operators) if late(operator)}
        self._lost = packing.mask([LOST])
        # An action that moves the player is counted with the walking.
        movers = {n for n, operator in enumerate(problem.operators) if destinations(operator)}
        self.costly = sum(op.cost << op.number for op in self.operators if op.number not in movers)
        self._guards = [packing.mask(clock.guard.facts) for clock in problem.timers]
        starting = {fact for clock in problem.timers for fact in clock.guard.facts}
        self._starters = [
            self.operators[n]
            for n in index.located[None]
            if not is_timer(index.operators[n])
            and (problem.alters_walks(index.operators[n]) or starting.intersection(index.writes[n]))
        ]
        """Crafts after which it matters where the player stands."""
        self._enders = {n for n, operator in enumerate(problem.operators) if can_end(operator)}
        self._start = packing.start
        self._ways = [
            {there: packing.mask(problem.way(here, there)) for there in exits}
            for here, exits in enumerate(problem.exits)
        ]
        self._any_way = reduce(or_, (mask for ways in self._ways for mask in ways.values()), 0)
        self._located = {
            scene: [
                self.operators[number]
                for number in numbers
                if not is_timer(index.operators[number])
            ]
            for scene, numbers in index.located.items()
        }
        anywhere = self._located.get(None, [])
        self._at_hand, self._worth_a_walk = (
            [
                [(op.needs, op) for op in self._located.get(scene, []) + crafts]
                for scene in range(len(problem.exits))
            ]
            for crafts in (anywhere, self._starters)
        )
        self._bounds: list[tuple[int, int, WalkingBound]] = []
        self._single_use = used_at_most_once(index)
        self._walks: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        self._counters: CounterBound | None = None
        self._estimates: dict[tuple[int, int], _Estimate] = {}
        self._edges: dict[tuple[PlanNode, Patience], list[PlanEdge]] = {}
        self._cached_bytes = 0

    def fewest_actions(self) -> int:
        endings = self.landmarks.endings.values()
        return min(((needed & self.costly).bit_count() for needed in endings), default=0)

    def prepare(self) -> None:
        """Build the walking bounds, which is slow for very large rooms."""
        blocks = blocks_of(self.problem, self.deadline)
        self._bounds = [
            (
                ending,
                needed,
                WalkingBound(self.problem, self.landmarks, ending, blocks, self.deadline),
            )
            for ending, needed in self.landmarks.endings.items()
        ]
        if any(operator.computes for operator in self.operators):
            from escape_author.engine.solver.plan.counter_bound import CounterBound

            self._counters = CounterBound(self._index, self.costly, self.deadline)

    def first_edge(self, patience: Patience) -> PlanEdge:
        remaining = 0
        for needed in self.landmarks.endings.values():
            remaining |= needed
        return self._settle(
            PlanNode(self._start, self.problem.position, remaining), 0, [], patience
        )

    def first_estimate(self) -> int:
        first = self.first_edge("none")
        return first.cost + self.estimate(first.node)

    def is_goal(self, node: PlanNode) -> bool:
        return node.facts & self.goal == self.goal

    def estimate(self, node: PlanNode) -> int:
        """No plan from here is shorter: it uses the landmarks of its ending, walks to them, and
        sets the counters as they ask.
        """
        facts, position, remaining = node
        if facts & self.won:
            return 0 if self.is_goal(node) else IMPOSSIBLE
        if (known := self._estimates.get((position, remaining))) is None:
            known = self._estimates[position, remaining] = self._by_ending(position, remaining)
        least, others = known
        for cost, demands in others:
            for counter, actions in demands:
                cost += actions[self._packing.value(facts, counter)]
            least = min(least, cost)
        return least

    def _by_ending(self, position: int, remaining: int) -> _Estimate:
        least, others = IMPOSSIBLE, []
        for ending, needed, bound in self._bounds:
            # An ending that was used without ending the game needs another use, if it has one.
            if (remaining | ~self._single_use) >> ending & 1:
                to_do = remaining | 1 << ending
                cost = (needed & to_do & self.costly).bit_count() + bound.moves(position, to_do)
                if self._counters and (demands := self._counters.demands(position, needed & to_do)):
                    others.append((cost, demands))
                else:
                    least = min(least, cost)
        return least, tuple(others)

    def edges(self, node: PlanNode, patience: Patience) -> list[PlanEdge]:
        """The first are cached, since each search of a space starts with much the same nodes."""
        if (found := self._edges.get((node, patience))) is None:
            found = list(self._new_edges(node, patience))
            if self._cached_bytes < _MOST_CACHED_BYTES:
                self._edges[node, patience] = found
                size = _BYTES_PER_EDGE + node.facts.bit_length() // 4
                self._cached_bytes += size * (len(found) + 1)
        return found

    def _new_edges(self, node: PlanNode, patience: Patience) -> Iterator[PlanEdge]:
        """A walk that passes a scene with a harmless action is left out: stopping there is free."""
        facts, position, remaining = node
        if self._guards and self._is_running(facts):
            yield from self._timed_edges(node, patience)
            return
        is_harmless = self._harmless_test(facts)
        choices: list[tuple[int, int, PackedOperator | None]] = []
        stops = 0
        for scene, distance, passed in self._walks_from(node):
            if passed & stops:
                continue
            before = len(choices)
            for needs, operator in (self._at_hand if scene == position else self._worth_a_walk)[
                scene
            ]:
                if facts & needs != needs:
                    continue
                waits = patience != "none" and operator.number in self.late
                if not waits and is_harmless(operator.number, facts, remaining):
                    stops |= 1 << scene
                    choices[before:] = [(scene, distance, None)]
                    break
                choices.append((scene, distance, operator))
        hold_back = patience != "none" and (
            bool(stops) or (patience == "while-any" and self._has_progress(facts, choices))
        )
        distinct = self._distinct(facts, [chosen.number for *_, chosen in choices if chosen])
        for scene, distance, chosen in choices:
            if chosen is None:
                yield self._settle((facts, scene, remaining), distance, [scene], patience)
            elif chosen.number in distinct and not (hold_back and chosen.number in self.late):
                after, there = self._apply(chosen, scene, facts)
                if (after != facts or there != scene) and not after & self._lost:
                    reached = after, there, remaining & ~(1 << chosen.number)
                    steps: list[PlanStep] = [scene, self.problem.operators[chosen.number]]
                    yield self._settle(reached, distance + chosen.cost, steps, patience)

    def _timed_edges(self, node: PlanNode, patience: Patience) -> Iterator[PlanEdge]:
        facts, position, remaining = node
        able = {op.number: op for needs, op in self._at_hand[position] if facts & needs == needs}
        options: list[tuple[Operator, int, int]] = [(WAIT, 0, 0)] if self._waits else []
        for number in sorted(self._distinct(facts, list(able))):
            options.append((self.problem.operators[number], able[number].cost, 1 << number))
        for there, way in self._ways[position].items():
            options += [(self.problem.move(position, there), 1, 0)] if facts & way == way else []
        for operator, cost, used in options:
            after, there = self._packing.step(operator, position, facts)
            if not after & self._lost:
                reached = after, there, remaining & ~used
                yield self._settle(reached, cost, [as_step(operator)], patience)

    def _is_running(self, facts: int) -> bool:
        return any(facts & guard == guard for guard in self._guards)

    def _harmless_test(self, facts: int) -> Callable[[int, int, int], bool]:
        if self._prunes and not (self._guards and self._is_running(facts)):
            return self.harmless.is_harmless
        return lambda number, *_: number in self.harmless.looks

    def _apply(self, operator: PackedOperator, scene: int, facts: int) -> tuple[int, int]:
        """A step from where no timer runs. It clears the count of one that has stopped."""
        if operator.computes or (self._guards and operator.cost):
            return self._packing.step(self.problem.operators[operator.number], scene, facts)
        return operator.apply(facts), scene

    def _distinct(self, facts: int, numbers: list[int]) -> set[int]:
        def is_in_play(number: int) -> bool:
            return not self.operators[number].irreplaceable & ~facts

        return set(
            self._symmetries.distinct(numbers, partial(self._packing.value, facts), is_in_play)
        )

    def _has_progress(
        self, facts: int, choices: list[tuple[int, int, PackedOperator | None]]
    ) -> bool:
        return any(
            operator.apply(facts) & ~facts & self.goal
            for _, _, operator in choices
            if operator and operator.number not in self.late and operator.number not in self._enders
        )

    def _settle(
        self, node: tuple[int, int, int], cost: int, used: list[PlanStep], patience: Patience
    ) -> PlanEdge:
        """Take every harmless action that can be taken without walking."""
        facts, position, remaining = node
        is_harmless = self._harmless_test(facts)
        settled = False
        while not settled:
            self.deadline.check()
            settled = True
            for needs, operator in self._at_hand[position]:
                if facts & needs != needs:
                    continue
                number = operator.number
                if (
                    not facts & self.won
                    and (patience == "none" or number not in self.late)
                    and is_harmless(number, facts, remaining)
                ):
                    facts, _ = self._apply(operator, position, facts)
                    remaining &= ~(1 << number)
                    cost += operator.cost
                    used.append(self.problem.operators[number])
                    settled = False
        return PlanEdge(cost, tuple(used), PlanNode(facts, position, remaining))

    def _walks_from(self, node: PlanNode) -> list[tuple[int, int, int]]:
        """Each scene in reach with something to do, nearest first: how far, and by which scenes."""
        key = (node.position, node.facts & self._any_way)
        if key not in self._walks:
            distance, passed = {node.position: 0}, {node.position: 0}
            for here in (queue := [node.position]):
                for there, way in self._ways[here].items():
                    if node.facts & way != way:
                        continue
                    if there not in distance:
                        distance[there], passed[there] = distance[here] + 1, 0
                        queue.append(there)
                    if distance.get(there) == distance[here] + 1:
                        passed[there] |= passed[here] | 1 << here
            worthwhile = (
                s for s in queue if s in self._located or s == node.position or self._starters
            )
            self._walks[key] = [(scene, distance[scene], passed[scene]) for scene in worthwhile]
        return self._walks[key]
