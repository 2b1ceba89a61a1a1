"""The planner's search space: a step walks to a scene by a shortest route and acts there."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Operator
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.landmarks import Landmarks, used_at_most_once
from escape_author.engine.solver.packed import PackedOperator, Packing
from escape_author.engine.solver.plan.harmless_actions import HarmlessActions
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE, WalkingBound, blocks_of
from escape_author.engine.solver.problem import Problem, can_end
from escape_author.engine.solver.simplify import simplify
from escape_author.engine.solver.symmetry import Symmetries


class PlanNode(NamedTuple):
    """A state of the planner's search."""

    facts: int
    position: int
    remaining: int
    """The landmarks, of any ending, that have not been used yet."""


class PlanEdge(NamedTuple):
    """A walk and the operators `used` at its end, with the node that they lead to."""

    cost: int
    used: tuple[int, ...]
    node: PlanNode


Patience = Literal["none", "while-sure", "while-any"]
"""How long the `late` operators wait: while there is other progress, or just harmless progress."""


class SearchSpace:
    """A problem as a graph of nodes and edges, with an admissible heuristic."""

    def __init__(
        self, problem: Problem, deadline: Deadline, late: Callable[[Operator], bool]
    ) -> None:
        self.problem = problem = simplify(problem, deadline)
        self.deadline = deadline
        index = OperatorIndex(problem)
        self.landmarks = Landmarks(problem, deadline)
        packing = Packing(index, deadline)
        self.operators = packing.operators
        self.harmless = HarmlessActions(index, self.landmarks, packing, deadline)
        self._packing = packing
        self._symmetries = Symmetries(problem)
        self.goal = packing.mask(problem.goal)
        self.won = packing.mask([WON])
        self.late = {n for n, operator in enumerate(problem.operators) if late(operator)}
        self.costly = sum(operator.cost << operator.number for operator in self.operators)
        self._enders = {n for n, operator in enumerate(problem.operators) if can_end(operator)}
        self._start = packing.start
        self._shown = [packing.mask([(variable, 1)]) for variable in problem.visible]
        self._any_shown = sum(self._shown)
        self._located = {
            scene: [self.operators[number] for number in numbers]
            for scene, numbers in index.located.items()
        }
        anywhere = self._located.get(None, [])
        self._at_hand = [self._located.get(n, []) + anywhere for n in range(len(problem.exits))]
        self._bounds: list[tuple[int, int, WalkingBound]] = []
        self._single_use = used_at_most_once(index)
        self._walks: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        self._estimates: dict[tuple[int, int], int] = {}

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
        """No plan from here is shorter: it uses the landmarks of its ending, and walks to them."""
        if node.facts & self.won:
            return 0 if self.is_goal(node) else IMPOSSIBLE
        _, position, remaining = node
        known = self._estimates.get((position, remaining))
        if known is None:
            known = IMPOSSIBLE
            for ending, needed, bound in self._bounds:
                # An ending that was used without ending the game needs another use, if it has one.
                if (remaining | ~self._single_use) >> ending & 1:
                    to_do = remaining | 1 << ending
                    actions = (needed & to_do & self.costly).bit_count()
                    known = min(known, actions + bound.moves(position, to_do))
            self._estimates[position, remaining] = known
        return known

    def edges(self, node: PlanNode, patience: Patience) -> Iterator[PlanEdge]:
        """A walk that passes a scene with a harmless action is left out: stopping there is free."""
        facts, position, remaining = node
        is_harmless = self.harmless.is_harmless
        choices: list[tuple[int, int, PackedOperator | None]] = []
        stops = 0
        for scene, distance, passed in self._walks_from(node):
            if passed & stops:
                continue
            before = len(choices)
            for operator in self._at_hand[scene] if scene == position else self._located[scene]:
                if facts & operator.needs != operator.needs:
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
            self.deadline.check()
            if chosen is None:
                yield self._settle(PlanNode(facts, scene, remaining), distance, [], patience)
            elif chosen.number in distinct and not (hold_back and chosen.number in self.late):
                after = PlanNode(chosen.apply(facts), scene, remaining & ~(1 << chosen.number))
                if after.facts != facts:
                    yield self._settle(after, distance + chosen.cost, [chosen.number], patience)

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

    def _settle(self, node: PlanNode, cost: int, used: list[int], patience: Patience) -> PlanEdge:
        """Take every harmless action that can be taken without walking."""
        facts, position, remaining = node
        settled = False
        while not settled:
            self.deadline.check()
            settled = True
            for operator in self._at_hand[position]:
                if facts & operator.needs != operator.needs:
                    continue
                number = operator.number
                if (
                    not facts & self.won
                    and (patience == "none" or number not in self.late)
                    and self.harmless.is_harmless(number, facts, remaining)
                ):
                    facts = operator.apply(facts)
                    remaining &= ~(1 << number)
                    cost += operator.cost
                    used.append(number)
                    settled = False
        return PlanEdge(cost, tuple(used), PlanNode(facts, position, remaining))

    def _walks_from(self, node: PlanNode) -> list[tuple[int, int, int]]:
        """Each scene in reach with something to do, nearest first: how far, and by which scenes."""
        key = (node.position, node.facts & self._any_shown)
        if key not in self._walks:
            distance, passed = {node.position: 0}, {node.position: 0}
            for here in (queue := [node.position]):
                for there in self.problem.exits[here]:
                    if there not in distance and node.facts & self._shown[there]:
                        distance[there], passed[there] = distance[here] + 1, 0
                        queue.append(there)
                    if distance.get(there) == distance[here] + 1:
                        passed[there] |= passed[here] | 1 << here
            worthwhile = (s for s in queue if s in self._located or s == node.position)
            self._walks[key] = [(scene, distance[scene], passed[scene]) for scene in worthwhile]
        return self._walks[key]
