"""A lower bound on the moves that are still needed.

Cut the map into blocks (biconnected components). Each exit lies in one
block, so bounds for the blocks add up. Seen from a block, every scene stands behind one of the
block's own scenes, its *door*. Within the block the player must walk from door to door along any
chain of ordered landmarks, and must enter each door that has a landmark behind it; the larger
of the two counts. Hidden scenes count as open, as do gates, which can only shorten a walk.
An action that moves the player counts as an exit.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.records import replace
from escape_author.engine.solver.landmarks import Landmarks, bits
from escape_author.engine.solver.problem import Problem, destinations
from escape_author.engine.walks import breadth_first, depths

IMPOSSIBLE = 1_000_000

_WalkLengths = list[tuple[int, int]]
"""Lengths of walks, longest first, each with the landmarks that call for it."""


class Block(NamedTuple):
    """A biconnected component of the map, with the distances between its doors."""

    door_of: list[int]
    """For every scene, the number of its door."""
    distances: list[list[int]]


def blocks_of(problem: Problem, deadline: Deadline) -> list[Block]:
    """There are none if a timer moves the player, which costs no action."""
    exits = [list(each) for each in problem.exits]
    for operator in problem.operators:
        for there in destinations(operator):
            if operator.scene is None:
                return []
            exits[operator.scene] += [there] if there != operator.scene else []
    problem, blocks = replace(problem, exits=tuple(map(tuple, exits))), []
    for component in _biconnected_components(problem.neighbours, problem.position):
        doors = sorted(component)
        door_of = dict(zip(doors, count()))
        for scene, parent in breadth_first(doors, problem.neighbours.__getitem__).items():
            door_of[scene] = door_of[parent]
        inner = {door: [s for s in problem.exits[door] if s in component] for door in doors}
        walks = (depths(breadth_first([d], inner.__getitem__)) for d in deadline.paced(doors))
        distances = [[steps.get(other, IMPOSSIBLE) for other in doors] for steps in walks]
        blocks.append(Block([door_of.get(n, -1) for n in range(len(problem.exits))], distances))
    return blocks


def _biconnected_components(neighbours: list[set[int]], start: int) -> Iterator[set[int]]:
    """Hopcroft and Tarjan's search. networkx has it, but takes longer to import than a solve."""
    depth, lowest = {start: 0}, {start: 0}
    unassigned = [start]
    path = [(start, iter(sorted(neighbours[start])))]
    while path:
        scene, others = path[-1]
        other = next(others, None)
        if other is None:
            path.pop()
            if path:
                parent = path[-1][0]
                lowest[parent] = min(lowest[parent], lowest[scene])
                if lowest[scene] >= depth[parent]:
                    part = {parent}
                    while scene not in part:
                        part.add(unassigned.pop())
                    yield part
        elif other in depth:
            lowest[scene] = min(lowest[scene], depth[other])
        else:
            depth[other] = lowest[other] = len(path)
            unassigned.append(other)
            path.append((other, iter(sorted(neighbours[other]))))


class WalkingBound:
    """The bound for the plans that end with one operator."""

    def __init__(
        self,
        problem: Problem,
        landmarks: Landmarks,
        ending: int,
        blocks: list[Block],
        deadline: Deadline,
    ) -> None:
        self.problem = problem
        self.followers = _followers(problem, landmarks, ending, deadline)
        self._seen_from: dict[int, list[tuple[_WalkLengths, list[int]]]] = {}
        self.tables = []
        for block in blocks:
            deadline.check()
            self.tables.append(_BlockTable(block, self._chains(block)))

    def moves(self, position: int, remaining: int) -> int:
        if position not in self._seen_from:
            self._seen_from[position] = [table.seen_from(position) for table in self.tables]
        total = 0
        for lengths, others in self._seen_from[position]:
            moves = 0
            for length, mask in lengths:
                if mask & remaining:
                    moves = length
                    break
            if len(others) > moves:
                moves = max(moves, len([mask for mask in others if mask & remaining]))
            total += moves
        return total

    def _chains(self, block: Block) -> dict[tuple[int, int], int]:
        """The landmarks by door, and by the longest walk in the block that must follow them."""
        doors: dict[int, int] = {}
        tails: dict[int, int] = {}
        found: dict[tuple[int, int], int] = {}
        for number, followers in self.followers.items():
            scene = self.problem.operators[number].scene
            if scene is None:  # Only the ending can be nowhere in particular.
                continue
            door = doors[number] = block.door_of[scene]
            distance = block.distances[door]
            tail = tails[number] = max(
                (distance[doors[n]] + tails[n] for n in followers if n in doors), default=0
            )
            found[door, tail] = found.get((door, tail), 0) | 1 << number
        return found


class _BlockTable:
    """The landmarks, grouped by the doors of one block."""

    def __init__(self, block: Block, chains: dict[tuple[int, int], int]) -> None:
        self._block = block
        self._chains = chains
        self._by_door: dict[int, tuple[_WalkLengths, list[int]]] = {}
        self._behind: dict[int, int] = {}
        if len(block.distances) > 2:
            for (door, _), mask in chains.items():
                self._behind[door] = self._behind.get(door, 0) | mask

    def seen_from(self, position: int) -> tuple[_WalkLengths, list[int]]:
        """The landmarks by the walk that they call for, and those behind each other door."""
        door = self._block.door_of[position]
        if door not in self._by_door:
            by_length: dict[int, int] = {}
            for (first, tail), mask in self._chains.items():
                length = self._block.distances[door][first] + tail
                by_length[length] = by_length.get(length, 0) | mask
            others = [mask for other, mask in self._behind.items() if other != door]
            self._by_door[door] = sorted(by_length.items(), reverse=True), others
        return self._by_door[door]


def _followers(
    problem: Problem, landmarks: Landmarks, ending: int, deadline: Deadline
) -> dict[int, list[int]]:
    """Each landmark that has a scene, latest first, with some of those that directly follow it."""
    needed = landmarks.endings[ending]
    placed = [n for n in bits(needed) if problem.operators[n].scene is not None and n != ending]
    followers: dict[int, list[int]] = {ending: [], **{number: [] for number in reversed(placed)}}
    placed_mask = sum(1 << number for number in placed)
    for number in placed:
        deadline.check()
        earlier = landmarks.before[number] & placed_mask & (1 << number) - 1
        while earlier:
            latest = earlier.bit_length() - 1
            followers[latest].append(number)
            earlier &= ~(landmarks.before[latest] | 1 << latest)
    for number in placed:
        followers[number] = followers[number] or [ending]
    return followers
