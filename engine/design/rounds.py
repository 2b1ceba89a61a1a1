"""A room played in rounds: in each, the player solves every puzzle that is open.

These are the layers of a relaxed planning graph. Walking, looking and picking up take no round.
Time is linear in the size of the network.
"""

from collections import deque
from collections.abc import Sequence

from escape_author.engine.design.needs import CodeKnown, Need, Network, Way
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.walks import breadth_first


class Rounds:
    """A network's forward closure.

    `round` has every need that is met, in order, and `met_by` the way that met it first.
    """

    def __init__(self, network: Network) -> None:
        self.round: dict[Need, int] = {}
        self.met_by: dict[Need, Way] = {}
        self._now = 0
        self._lacking = {way: len(way.needs) for way in network.ways}
        self._waiting: dict[Need, list[Way]] = {}
        for way in network.ways:
            for need in way.needs:
                self._waiting.setdefault(need, []).append(way)
        self._free: deque[Way] = deque()
        self._open: list[Way] = []
        for way in network.ways:
            if not way.needs:
                self._offer(way)
        self._play()
        # A clue that shows only after the ending must not keep its puzzle shut.
        codes = [need for need in self._waiting if isinstance(need, CodeKnown)]
        while stalled := [c for c in codes if c not in self.round and self._alone_blocks(c)]:
            for code in stalled:
                self.grant(code)

    def grant(self, need: Need) -> None:
        """Assume that a need is met, and extend the closure."""
        if need not in self.round:
            self._meet(need)
            self._play()

    def _alone_blocks(self, need: Need) -> bool:
        return any(self._lacking[way] == 1 for way in self._waiting.get(need, ()))

    def puzzles(self) -> list[Puzzle]:
        return [need for need in self.round if isinstance(need, Puzzle)]

    def ending(self) -> Puzzle | None:
        """The winning puzzle that opens first."""
        return next((puzzle for puzzle in self.puzzles() if puzzle.wins), None)

    def chain_to(self, need: Need) -> list[Need]:
        """From the start to a need, always by the need that was met last."""
        order = {each: index for index, each in enumerate(self.round)}
        chain = [need]
        while (way := self.met_by.get(chain[-1])) and way.needs:
            chain.append(max(way.needs, key=order.__getitem__))
        return chain[::-1]

    def all_behind(self, needs: Sequence[Need]) -> set[Need]:
        """Some needs, and all that they rest on when each is met in the earliest way."""
        met_by = self.met_by
        return set(breadth_first(needs, lambda each: met_by[each].needs if each in met_by else ()))

    def _play(self) -> None:
        while self._free or self._open:
            if not self._free:
                fresh = [way for way in self._open if way.gives[0] not in self.round]
                self._now += bool(fresh)
                self._free, self._open = deque(fresh), []
                continue
            way = self._free.popleft()
            for need in way.gives:
                if need not in self.round:
                    self.met_by[need] = way
                    self._meet(need)

    def _meet(self, need: Need) -> None:
        self.round[need] = self._now
        for way in self._waiting.get(need, ()):
            self._lacking[way] -= 1
            if not self._lacking[way]:
                self._offer(way)

    def _offer(self, way: Way) -> None:
        takes_a_round = way.gives and isinstance(way.gives[0], Puzzle)
        (self._open if takes_a_round else self._free).append(way)
