"""A machine as counters and controls, and the choice of a target that takes work to reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from escape_author.engine.walks import breadth_first
from escape_author.games.generator.emitter import Data
from escape_author.games.generator.rng import SeededRandom

State = tuple[int, ...]
Branches = Sequence[tuple[Sequence[str], str]]
"""Texts, each with the conditions under which it is shown."""
Distances = Sequence[Sequence[int]]
"""The moves between any two controls, by their numbers. The machine itself comes last."""


class Rule(NamedTuple):
    """A control's transition, in the words of the room format. `applies` tests its `requires`."""

    triggers: Sequence[str]
    reward: str
    requires: Sequence[str] = ()
    applies: Callable[[State], bool] = bool


class Control(NamedTuple):
    """`act` is what its `rules` do to the counters. Where none holds, it gives the `refusal`."""

    desc: Branches
    rules: Sequence[Rule]
    refusal: Branches = ()
    act: Callable[[State], State] = tuple


@dataclass(frozen=True)
class Workings:
    """A machine opens at a click while its `goal` holds, as it does after the controls of `route`.

    `face` describes it, and the `refusal` says why it does not open.
    """

    face: str
    refusal: str
    counters: Mapping[str, Data]
    controls: Sequence[Control]
    goal: Sequence[str]
    route: Sequence[int]
    timers: Sequence[Data] = ()


def choose_target(
    rng: SeededRandom,
    start: State,
    controls: Sequence[Control],
    distances: Distances,
    experiments: Sequence[int],
    presses: int,
) -> tuple[State, list[int]] | None:
    """A state, with a shortest route to it: the `experiments`, and then about so many `presses`.

    So the room's own shortest route has the experiments in it, and knowing the wiring beforehand
    would save nothing. None if there is no such state, or only ones that a player could lose.
    """

    def is_long_enough(route: tuple[int, ...]) -> bool:
        is_varied = len({*experiments, *route}) >= min(len(controls) - 2, presses)
        return is_varied and abs(len(route) - presses) <= presses // 7

    moves = _moves(start, controls)
    tested = start
    for number in experiments:
        tested = moves[tested][number]
    spent = sum(distances[a][b] + 1 for a, b in pairwise([-1, *experiments]))
    onward = _shortest(moves, distances, tested, [-1, *experiments][-1])
    far = {state: (cost, route) for state, cost, route in onward if is_long_enough(route)}
    targets = [
        (state, [*experiments, *far[state][1]])
        for state, least, _ in (_shortest(moves, distances, start, -1) if far else ())
        if state in far and spent + far[state][0] == least
    ]
    if not targets:
        return None
    most = max(len(route) for _, route in targets)
    target = rng.choice([each for each in targets if len(each[1]) == most])
    sources = defaultdict(list)
    for state, results in moves.items():
        for result in results:
            sources[result].append(state)
    return target if len(breadth_first([target[0]], sources.__getitem__)) == len(moves) else None


def without_idle_rules(start: State, controls: Sequence[Control]) -> list[Control]:
    """A rule that can never apply would be a fault of the room."""
    states = _moves(start, controls)
    return [
        control._replace(rules=[rule for rule in control.rules if any(map(rule.applies, states))])
        for control in controls
    ]


def _moves(start: State, controls: Sequence[Control]) -> dict[State, list[State]]:
    moves: dict[State, list[State]] = {}

    def results(state: State) -> list[State]:
        return moves.setdefault(state, [control.act(state) for control in controls])

    breadth_first([start], results)
    return moves


def _shortest(
    moves: Mapping[State, list[State]], distances: Distances, start: State, at: int
) -> Iterator[tuple[State, int, tuple[int, ...]]]:
    """Dijkstra's algorithm: each state with the steps to set it and be back at the machine."""
    machine = len(distances) - 1
    # Controls in one scene are one position.
    position = [list(row).index(0) for row in distances]
    queue: list[tuple[int, tuple[int, ...], State, int]] = [(0, (), start, position[at])]
    done: set[tuple[State, int]] = set()
    while queue:
        cost, route, state, here = heappop(queue)
        if (state, here) in done:
            continue
        done.add((state, here))
        if here == position[machine]:
            yield state, cost, route
        else:
            heappush(queue, (cost + distances[here][machine], route, state, position[machine]))
        for number, result in enumerate(moves[state]):
            if (result, position[number]) not in done:
                further = cost + distances[here][number] + 1
                heappush(queue, (further, (*route, number), result, position[number]))
