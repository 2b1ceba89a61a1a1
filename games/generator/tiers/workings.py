"""A machine as counters and controls, and the choice of a target that takes work to reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from math import inf
from typing import NamedTuple, Self

from escape_author.engine.walks import breadth_first
from escape_author.games.generator.emitter import Data
from escape_author.games.generator.rng import SeededRandom

State = tuple[int, ...]
Branches = Sequence[tuple[Sequence[str], str]]
"""Texts, each with the conditions under which it is shown."""
Distances = Sequence[Sequence[int]]
"""The moves between any two controls, by their numbers. The machine itself comes last."""


class ControlRule(NamedTuple):
    """A control's transition, in the words of the room format. `applies` tests its `requires`."""

    triggers: Sequence[str]
    reward: str
    requires: Sequence[str] = ()
    applies: Callable[[State], bool] = bool


class Actuator(NamedTuple):
    """`act` is what its `rules` do to the counters. Where none holds, it gives the `refusal`."""

    desc: Branches
    rules: Sequence[ControlRule]
    refusal: Branches = ()
    act: Callable[[State], State] = tuple


@dataclass(frozen=True)
class MachineSpec:
    """A machine opens at a click while its `goal` holds, as it does after the controls of `route`.

    `face` describes it, and the `refusal` says why it does not open.
    """

    face: str
    refusal: str
    counters: Mapping[str, Data]
    controls: Sequence[Actuator]
    goal: Sequence[str]
    route: Sequence[int]
    timers: Sequence[Data] = ()


class StateGraph(NamedTuple):
    """A machine's `states`, the start first, and by their numbers what each control leads to."""

    states: list[State]
    moves: list[list[int]]

    @classmethod
    def of(cls, start: State, controls: Sequence[Actuator]) -> Self:
        states, numbers, moves = [start], {start: 0}, []
        for state in states:
            results = [control.act(state) for control in controls]
            for result in results:
                if result not in numbers:
                    numbers[result] = len(states)
                    states.append(result)
            moves.append([numbers[result] for result in results])
        return cls(states, moves)


def choose_target(
    rng: SeededRandom,
    graph: StateGraph,
    distances: Distances,
    experiments: Sequence[int],
    presses: int,
) -> tuple[State, list[int]] | None:
    """A state, with a shortest route to it: the `experiments`, and then about so many `presses`.

    So the room's own shortest route has the experiments in it, and knowing the wiring beforehand
    would save nothing. None if there is no such state, or only ones that a player could lose.
    """

    def is_long_enough(route: tuple[int, ...]) -> bool:
        return abs(len(route) - presses) <= presses // 7 and len({*experiments, *route}) >= variety

    moves, variety = graph.moves, min(len(distances) - 3, presses)
    tested = 0
    for number in experiments:
        tested = moves[tested][number]
    spent = sum(distances[a][b] + 1 for a, b in pairwise([-1, *experiments]))
    onward = _shortest(moves, distances, tested, [-1, *experiments][-1])
    far = {state: (spent + cost, route) for state, cost, route in onward if is_long_enough(route)}
    targets = [
        (state, [*experiments, *far[state][1]])
        for state, least, _ in (_shortest(moves, distances, 0, -1) if far else ())
        if state in far and far[state][0] == least
    ]
    if not targets:
        return None
    most = max(len(route) for _, route in targets)
    target, route = rng.choice([each for each in targets if len(each[1]) == most])
    sources = defaultdict(list)
    for state, results in enumerate(moves):
        for result in results:
            sources[result].append(state)
    is_safe = len(breadth_first([target], sources.__getitem__)) == len(moves)
    return (graph.states[target], route) if is_safe else None


def _shortest(
    moves: list[list[int]], distances: Distances, start: int, at: int
) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Dijkstra's algorithm: each state with the steps to set it and be back at the machine."""
    # Controls in one scene are one position.
    position = [list(row).index(0) for row in distances]
    home = position[-1]
    least = [[inf] * len(moves) for _ in position]  # By position and state; -1 once it is settled.
    queue: list[tuple[int, tuple[int, ...], int, int]] = [(0, (), start, position[at])]
    while queue:
        cost, route, state, here = heappop(queue)
        if least[here][state] < 0:
            continue
        least[here][state], walks = -1, distances[here]
        if here == home:
            yield state, cost, route
        elif cost + walks[-1] <= least[home][state]:
            heappush(queue, (cost + walks[-1], route, state, home))
        for number, result in enumerate(moves[state]):
            further, there = cost + walks[number] + 1, position[number]
            if further <= least[there][result]:
                least[there][result] = further
                heappush(queue, (further, (*route, number), result, there))
