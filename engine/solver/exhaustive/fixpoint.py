"""The least fixpoint of some relations from a start, with a trace to each state.

It uses chaining: in a scene it applies the operators one after another, each to all that the
earlier ones gave, until nothing is new. Then it leaves by the least recently tried exit. The sets
stay far more regular than the layers of a breadth-first search, and so their diagrams stay small:
on the largest rooms it is a hundred times as fast.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from escape_author.engine.solver.exhaustive.encoding import Relation, States
from escape_author.engine.solver.exhaustive.machine import DigitRule


class Transfer(NamedTuple):
    """Any one of some `rules`, or a walk, which has none, from the scene `here` to `there`."""

    rules: Sequence[DigitRule]
    here: int
    there: int
    relation: Relation

    def reversed(self) -> "Transfer":
        return Transfer(self.rules, self.there, self.here, self.relation.reversed())


class Layer(NamedTuple):
    """What the `number`th use of an edge made of the states in `source`, and `source` itself if
    that is in the same scene. A state in `source` that is known was met in an earlier layer.
    """

    number: int
    edge: Transfer
    source: States
    reached: States


class _Round(NamedTuple):
    """Links that each hold the one before, and all that was known in their scene after them."""

    known: States
    layers: list[Layer]


class Fixpoint:
    """A search that stays `within` some states for each scene. `known` has what it has met."""

    def __init__(self, seeds: list[States], within: list[States], none: States) -> None:
        self.known = list(seeds)
        self._fresh = list(seeds)
        self._within = within
        self._none = none
        self._rounds = [[_Round(states, [])] for states in seeds]
        self._numbers = count(1)

    def grow(self, edges: Iterable[Transfer]) -> Iterator[int]:
        """Yields a scene after each use of an edge into it. It may be called again, with the same
        operators and other walks.
        """
        operators: list[list[Transfer]] = [[] for _ in self.known]
        exits: list[deque[tuple[Transfer, States]]] = [deque() for _ in self.known]
        for edge in edges:
            if edge.here == edge.there:
                operators[edge.here].append(edge)
            else:
                exits[edge.here].append((edge, self._none))
        path = [scene for scene, states in enumerate(self.known) if states != self._none]
        while path:
            scene = path[-1]
            while self._fresh[scene] != self._none:
                yield from self._act(scene, operators[scene])
            for _ in range(len(exits[scene])):
                edge, tried_with = exits[scene].popleft()
                exits[scene].append((edge, self.known[scene]))
                if tried_with != self.known[scene]:
                    found_more = self._walk(edge)
                    yield edge.there
                    if found_more:
                        path.append(edge.there)
                        break
            else:
                path.pop()

    def first_layer(self, scene: int, states: States) -> Layer | None:
        """The layer in which the first of some known states was met; None for a seed."""

        def meets(others: States) -> bool:
            return others & states != self._none

        rounds = self._rounds[scene]
        layers = rounds[bisect_left(rounds, True, key=lambda each: meets(each.known))].layers
        if not layers:
            return None
        return layers[bisect_left(layers, True, key=lambda layer: meets(layer.reached))]

    def _act(self, scene: int, operators: list[Transfer]) -> Iterator[int]:
        states, self._fresh[scene] = self._fresh[scene], self._none
        layers = []
        for edge in operators if self.known[scene] != self._within[scene] else ():
            more = states | edge.relation.image(states)
            if more != states:
                layers.append(Layer(next(self._numbers), edge, states, more))
                states = more
            yield scene
        # Cutting the set down once, not after each operator, is three times as fast.
        if layers and self._add(scene, states & self._within[scene], layers):
            yield scene

    def _walk(self, edge: Transfer) -> bool:
        if self.known[edge.there] == self._within[edge.there]:
            return False
        source = self.known[edge.here]
        reached = edge.relation.image(source) & self._within[edge.there]
        return self._add(edge.there, reached, [Layer(next(self._numbers), edge, source, reached)])

    def _add(self, scene: int, states: States, layers: list[Layer]) -> bool:
        new = self.known[scene].imp_strict(states)
        if new != self._none:
            self._fresh[scene] |= new
            self.known[scene] |= states
            self._rounds[scene].append(_Round(self.known[scene], layers))
        return new != self._none
