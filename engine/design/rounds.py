"""A room played in rounds: in each, the player solves every puzzle that is open.

Walking, looking and picking up take no round. Time is linear in the size of the network.
"""

from collections import deque

from escape_author.engine.design.needs import Knowledge, Need, Network, Puzzle, Way


class Rounds:
    """`round` has every goal that is met, in order. `met_by` has the way that met it first."""

    def __init__(self, network: Network) -> None:
        self.round: dict[Need, int] = {}
        self.met_by: dict[Need, Way] = {}
        self._now = 0
        self._lacking = {way: len(way.needs) for way in network.ways}
        self._waiting: dict[Need, list[Way]] = {}
        for way in network.ways:
            for goal in way.needs:
                self._waiting.setdefault(goal, []).append(way)
        self._free: deque[Way] = deque()
        self._open: list[Way] = []
        for way in network.ways:
            if not way.needs:
                self._offer(way)
        self._play()
        # A clue that shows only after the ending must not keep its puzzle shut.
        codes = [goal for goal in self._waiting if isinstance(goal, Knowledge)]
        while stalled := [c for c in codes if c not in self.round and self.alone_blocks_a_way(c)]:
            for code in stalled:
                self.grant(code)

    def grant(self, goal: Need) -> None:
        """Meet a goal by no way at all, and play on."""
        if goal not in self.round:
            self._meet(goal)
            self._play()

    def alone_blocks_a_way(self, goal: Need) -> bool:
        return any(self._lacking[way] == 1 for way in self._waiting.get(goal, ()))

    def puzzles(self) -> list[Puzzle]:
        return [goal for goal in self.round if isinstance(goal, Puzzle)]

    def ending(self) -> Puzzle | None:
        """The winning puzzle that opens first."""
        return next((puzzle for puzzle in self.puzzles() if puzzle.wins), None)

    def chain_to(self, goal: Need) -> list[Need]:
        """From the start to a goal, always by the need that was met last."""
        order = {each: index for index, each in enumerate(self.round)}
        chain = [goal]
        while (way := self.met_by.get(chain[-1])) and way.needs:
            chain.append(max(way.needs, key=order.__getitem__))
        return chain[::-1]

    def all_behind(self, goal: Need) -> set[Need]:
        """A goal, and all that it needs when each need is met in the earliest way."""
        found, queue = {goal}, [goal]
        for each in queue:
            needs = set(self.met_by[each].needs) - found if each in self.met_by else set()
            found |= needs
            queue += needs
        return found

    def _play(self) -> None:
        while self._free or self._open:
            if not self._free:
                fresh = [way for way in self._open if way.gives[0] not in self.round]
                self._now += bool(fresh)
                self._free, self._open = deque(fresh), []
                continue
            way = self._free.popleft()
            for goal in way.gives:
                if goal not in self.round:
                    self.met_by[goal] = way
                    self._meet(goal)

    def _meet(self, goal: Need) -> None:
        self.round[goal] = self._now
        for way in self._waiting.get(goal, ()):
            self._lacking[way] -= 1
            if not self._lacking[way]:
                self._offer(way)

    def _offer(self, way: Way) -> None:
        takes_a_round = way.gives and isinstance(way.gives[0], Puzzle)
        (self._open if takes_a_round else self._free).append(way)
