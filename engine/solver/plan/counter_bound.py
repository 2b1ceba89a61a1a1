"""A lower bound on the actions that are still needed to set the counters.

Project the problem onto one counter: any action that changes it can be taken at any time. A plan
must bring it to a value that each unused landmark asks for, and each gate on the only way to one.
That takes no fewer of those actions than in the projection. No action changes two of the counters
that are used here, so their bounds add up.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import Fact, Operator
from escape_author.engine.solver.arithmetic import Test, assignments, inputs_of
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE
from escape_author.engine.solver.problem import Edge, destinations, is_timer
from escape_author.engine.walks import breadth_first, depths

_MOST_TRANSITIONS = 20_000
_MOST_GATES = 16


class Demand(NamedTuple):
    """For each value of a counter, the actions that it takes beyond the landmarks."""

    counter: int
    actions: list[int]


class _Projection(NamedTuple):
    counter: int
    writers: int
    sources: list[list[int]]
    """For each value, those from which one action leads to it."""


class CounterBound:
    """Sets of operators are bit masks. Only the `costly` ones may change a counter that counts."""

    def __init__(self, index: OperatorIndex, costly: int, deadline: Deadline) -> None:
        self._index, self._problem, self._deadline = index, index.problem, deadline
        updates = (each for operator in index.operators for each in assignments(operator))
        self._tests: dict[int, Test] = {}
        sizes: dict[int, int] = {}
        for update in updates:
            if not isinstance(update, Test):
                sizes[update.variable] = update.size
            elif len(update.sum.terms) == 1:
                self._tests[update.variable] = update
        self._projections = {each.counter: each for each in self._disjoint(sizes, costly)}
        facts = (fact for fact in index.needers if self._projection_of(fact))
        # A timer stays among the unused landmarks even when it has fired.
        timers = _mask(n for n in index.located[None] if is_timer(index.operators[n]))
        self._needers = {fact: _mask(index.needers[fact]) & ~timers for fact in facts}
        self._gates = [
            (edge, fact)
            for edge, gate in self._problem.gates.items()
            for fact in gate
            if self._projection_of(fact)
        ][:_MOST_GATES]
        self._arrivals = [scene for op in index.operators for scene in destinations(op)]
        self._located = {s: _mask(each) for s, each in index.located.items() if s is not None}
        self._distances: dict[Fact, list[int]] = {}
        self._behind: dict[tuple[int, Edge], int] = {}
        self._demands: dict[tuple[tuple[Fact, ...], int], Demand] = {}

    def demands(self, position: int, landmarks: int) -> list[Demand]:
        """Those of the plans from a scene that have still to use some landmarks."""
        wanted = [fact for fact, needers in self._needers.items() if needers & landmarks]
        wanted += [fact for edge, fact in self._gates if self._beyond(position, edge) & landmarks]
        by_counter: dict[int, list[Fact]] = defaultdict(list)
        for fact in wanted:
            by_counter[self._counter_of(fact)].append(fact)
        found = []
        for counter, facts in by_counter.items():
            counted = (self._projections[counter].writers & landmarks).bit_count()
            if (key := (tuple(facts), counted)) not in self._demands:
                columns = zip(*map(self._distances_to, facts), strict=True)
                actions = [max(0, max(each) - counted) for each in columns]
                self._demands[key] = Demand(counter, actions)
            found.append(self._demands[key])
        return found

    def _disjoint(self, sizes: dict[int, int], costly: int) -> Iterator[_Projection]:
        index = self._index
        for counter, size in self._deadline.paced(sizes.items()):
            numbers = {n for x in index.domains[counter] for n in index.achievers[counter, x]}
            operators = [index.operators[number] for number in sorted(numbers)]
            updates = (u for op in operators for u in assignments(op) if u.variable == counter)
            is_alone = all(set(inputs_of(update)) <= {counter} for update in updates)
            writers = _mask(numbers)
            if is_alone and not writers & ~costly and size * len(numbers) <= _MOST_TRANSITIONS:
                costly &= ~writers
                sources: list[list[int]] = [[] for _ in range(size)]
                for value in self._deadline.paced(range(size)):
                    for operator in operators:
                        for after in _outcomes(operator, counter, value):
                            sources[after].append(value)
                yield _Projection(counter, writers, sources)

    def _counter_of(self, fact: Fact) -> int:
        test = self._tests.get(fact[0])
        return inputs_of(test)[0] if test else fact[0]

    def _projection_of(self, fact: Fact) -> _Projection | None:
        return self._projections.get(self._counter_of(fact))

    def _distances_to(self, fact: Fact) -> list[int]:
        if fact not in self._distances:
            self._deadline.check()
            counter, _, sources = self._projections[self._counter_of(fact)]
            test, values = self._tests.get(fact[0]), range(len(sources))
            goals = [x for x in values if fact[1] == (test.value(_with(counter, x)) if test else x)]
            steps = depths(breadth_first(goals, sources.__getitem__))
            self._distances[fact] = [steps.get(value, IMPOSSIBLE) for value in values]
        return self._distances[fact]

    def _beyond(self, position: int, edge: Edge) -> int:
        """The operators in the scenes to which every way from a scene takes one exit."""
        if (position, edge) not in self._behind:
            self._deadline.check()
            exits, starts = self._problem.exits, [position, *self._arrivals]
            near = breadth_first(starts, lambda a: (b for b in exits[a] if (a, b) != edge))
            far = (mask for scene, mask in self._located.items() if scene not in near)
            self._behind[position, edge] = sum(far)
        return self._behind[position, edge]


def _outcomes(operator: Operator, counter: int, value: int) -> set[int]:
    """An effect that has a condition may happen or not."""
    values = {value}
    for effect in operator.effects:
        after = {dict(effect.sets).get(counter, each) for each in values}
        for update in effect.updates:
            if update.variable == counter:
                after = {update.value(_with(counter, each)) for each in after}
        values = values | after if effect.when else after
    return values


def _with(counter: int, value: int) -> Sequence[int]:
    """Values for a sum that reads just one."""
    return range(value - counter, value + 1)


def _mask(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
