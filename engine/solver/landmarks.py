"""Landmarks: operators that every plan must use, and the order of their first uses.

Sets of operators are bit masks. Bit n is operator n of a simplified problem, whose operators are
in an order in which they first become possible, so a landmark's bit is above those it follows.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from heapq import heappop, heappush

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.index import OperatorIndex

_UNREACHED = -1
"""All bits set, which is where an intersection starts."""


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Landmarks:
    """A problem's landmarks. `before[n]` is what must come before operator n is first used.

    `endings` maps each operator that can end the game to all that a plan ending so must use.

    They are the greatest solution of: what a fact takes is common to all effects that set it, and
    what an effect takes is its operator plus all that its conditions take. By induction on the
    length of a play, whatever holds in it comes after all that it takes.

    Given a bit for each of some `facts`, the landmarks are those facts instead of the operators.
    """

    def __init__(
        self, index: OperatorIndex, deadline: Deadline, facts: Mapping[Fact, int] | None = None
    ) -> None:
        self._facts = facts
        self.problem = problem = index.problem
        self._writes = index.writes
        self.before = [_UNREACHED] * len(problem.operators)
        self._takes: dict[Fact | int, int] = defaultdict(lambda: _UNREACHED)
        self._takes.update(dict.fromkeys([*enumerate(problem.values), problem.position], 0))
        self._users: dict[Fact | int | None, list[int]] = defaultdict(list)
        for number, operator in enumerate(problem.operators):
            for condition in {*operator.reads(), operator.scene}:
                self._users[condition].append(number)
        self._stale = list(range(len(problem.operators)))
        self._queued = set(self._stale)
        self._spread(problem.position)
        while self._stale:
            deadline.check()
            self._update(heappop(self._stale))

        also = self._all_of(problem.goal[1:])
        self.endings: dict[int, int] = {}
        for number, operator in enumerate(problem.operators):
            ways = [self._all_of(e.when) for e in operator.effects if WON in e.sets]
            needed = _common(ways) | self.before[number] | also | (facts is None) << number
            if needed != _UNREACHED:
                self.endings[number] = needed
        self.common = _common(self.endings.values()) if self.endings else 0

    def of_scene(self, scene: int) -> int:
        """What comes before the player is first there."""
        return self._takes[scene]

    def of_exit(self, here: int, there: int) -> int:
        """What comes before the player first takes it."""
        return self._takes[here] | self._all_of(self.problem.way(here, there))

    def of_endings(self, enders: Iterable[Operator]) -> int:
        """What a plan takes if it ends by one of some operators."""
        chosen, operators = set(enders), self.problem.operators
        return _common(needed for n, needed in self.endings.items() if operators[n] in chosen)

    def _all_of(self, conditions: Iterable[Fact | int]) -> int:
        mask = 0
        for condition in conditions:
            mask |= self._takes[condition]
        return mask

    def _update(self, number: int) -> None:
        self._queued.discard(number)
        operator = self.problem.operators[number]
        place = 0 if operator.scene is None else self._takes[operator.scene]
        before = self.before[number] = self._all_of(operator.needs) | place
        for effect in operator.effects:
            takes = before | self._all_of(effect.when)
            if self._facts is None:
                takes |= 1 << number
            else:
                takes |= sum({self._facts.get(fact, 0) for fact in effect.sets})
            facts: Iterable[Fact] = effect.sets
            if updated := {update.variable for update in effect.updates}:
                facts = [*facts, *(fact for fact in self._writes[number] if fact[0] in updated)]
            for fact in facts:
                if not self._narrow(
                    fact, takes | self._facts.get(fact, 0) if self._facts else takes
                ):
                    continue
                scene = self.problem.scene_shown_by.get(fact[0])
                for neighbour in () if scene is None else self.problem.entrances[scene]:
                    self._spread(neighbour)
                for (neighbour, _), _ in self.problem.gated_by.get(fact[0], ()):
                    self._spread(neighbour)
            if effect.moves_to is not None and self._narrow(effect.moves_to, takes):
                self._spread(effect.moves_to)

    def _spread(self, scene: int) -> None:
        queue = [scene]
        for here in queue:
            for there in self.problem.exits[here]:
                if self._narrow(there, self.of_exit(here, there)):
                    queue.append(there)

    def _narrow(self, condition: Fact | int, takes: int) -> bool:
        known = self._takes[condition]
        if known & takes == known:
            return False
        self._takes[condition] = known & takes
        for number in self._users[condition]:
            if number not in self._queued:
                self._queued.add(number)
                heappush(self._stale, number)
        return True


def used_at_most_once(index: OperatorIndex) -> int:
    """The operators that use up a fact which can come about only once."""
    once = 0
    for number, operator in enumerate(index.operators):
        certain = {v for effect in operator.effects if not effect.when for v, _ in effect.sets}
        for fact in operator.needs:
            sources = index.achievers[fact]
            at_start = index.problem.values[fact[0]] == fact[1]
            arises_once = len(sources) + at_start <= 1 and all(once >> n & 1 for n in sources)
            if arises_once and fact[0] in certain:
                once |= 1 << number
    return once


def _common(masks: Iterable[int]) -> int:
    common = _UNREACHED
    for mask in masks:
        common &= mask
    return common
