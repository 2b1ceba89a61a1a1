"""What comes before what, in the delete relaxation of a room.

Sets of puzzles are the bits of an integer, which keeps each question quick in a huge room.
"""

from collections import deque
from collections.abc import Iterable

from escape_author.engine.budget import Deadline
from escape_author.engine.design.needs import CodeKnown, Need, Way, network_of
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.format.room import Scene, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Fact
from escape_author.engine.walks import breadth_first, path_to


class Order:
    """For each need that can be met: the puzzles behind it, and where it is met.

    `landmarks` has the puzzles that every way to a need solves, and `earliest` those that its
    earliest way does. `source` is the last of these, and `place` the scene of the last step.
    """

    def __init__(self, game: Game, deadline: Deadline) -> None:
        self.game = game
        self.network = network_of(game)
        deadline.check()
        self.rounds = Rounds(self.network)
        self.puzzles = self.rounds.puzzles()
        self.bit = {puzzle: 1 << number for number, puzzle in enumerate(self.puzzles)}
        self.source_state = {each: (item, state) for item, state, each in game.room.transitions()}
        self.earliest: dict[Need, int] = {}
        self.source: dict[Need, Puzzle | None] = {}
        self.place: dict[Need, Scene] = {}
        self._rank = {need: number for number, need in enumerate(self.rounds.round)}
        for need in deadline.paced(self.rounds.round):
            self._trace(need)
        self.landmarks = dict(self.earliest)
        self._narrow_landmarks(deadline)

    def can_precede(self, needs: Iterable[Need], puzzle: Puzzle | None) -> bool:
        """Whether some needs can be met, and with the puzzle still unsolved."""
        bit = self.bit.get(puzzle, 0) if puzzle else 0
        return all(not self.landmarks.get(need, -1) & bit and need in self._rank for need in needs)

    def unmet(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if self.game.values[fact[0]] != fact[1]]

    def needs_of(self, need: Need) -> tuple[Need, ...]:
        """Those of its earliest way."""
        way = self.rounds.met_by.get(need)
        return way.needs if way else ()

    def last_of(self, needs: Iterable[Need]) -> Need | None:
        return max(needs, key=self._rank.__getitem__, default=None)

    def just_before(self, puzzle: Puzzle) -> list[Puzzle]:
        """The puzzles that give it what it needs."""
        needs = self.needs_of(puzzle)
        parts = (self.needs_of(n) if isinstance(n, CodeKnown) else (n,) for n in needs)
        sources = (self.source[need] for part in parts for need in part)
        return sorted({each for each in sources if each}, key=self._rank.__getitem__)

    def scene_of(self, puzzle: Puzzle) -> Scene | None:
        """None for a craft, which can be made anywhere."""
        part, room = puzzle.payoffs[0], self.game.room
        return room.scene_of[room.item_of[part]] if isinstance(part, Transition) else None

    def moves(self, here: Scene, there: Scene) -> int | None:
        """The length of the shortest walk with every exit open, if there is one."""
        rules = self.game.rules
        start, goal = rules.scene_numbers[here.name], rules.scene_numbers[there.name]
        came_from = breadth_first([start], lambda n: (to for _, to in rules.exits[n]), goal)
        return len(path_to(goal, came_from)) - 1 if goal in came_from else None

    def _trace(self, need: Need) -> None:
        needs = self.needs_of(need)
        self.earliest[need] = self._behind(need, needs, self.earliest)
        sources = [source for each in needs if (source := self.source[each])]
        latest = max(sources, key=self._rank.__getitem__, default=None)
        self.source[need] = need if isinstance(need, Puzzle) else latest
        scenes = [each for each in (need, *needs) if isinstance(each, Scene)]
        last = self.last_of(needs)
        self.place[need] = scenes[0] if scenes else self.place[last] if last else self.game.scene

    def _behind(self, need: Need, needs: Iterable[Need], known: dict[Need, int]) -> int:
        bits = self.bit[need] if isinstance(need, Puzzle) else 0
        for each in needs:
            bits |= known[each]
        return bits

    def _narrow_landmarks(self, deadline: Deadline) -> None:
        """Intersect over all ways to each need, until nothing changes."""
        known = self.landmarks
        pending = deque(way for way in self.network.ways if all(n in known for n in way.needs))
        users: dict[Need, list[Way]] = {}
        for way in pending:
            for need in way.needs:
                users.setdefault(need, []).append(way)
        queued = set(pending)
        while pending:
            deadline.check()
            queued.remove(way := pending.popleft())
            for need in way.gives:
                narrowed = known[need] & self._behind(need, way.needs, known)
                if narrowed != known[need]:
                    known[need] = narrowed
                    fresh = [each for each in users.get(need, ()) if each not in queued]
                    queued.update(fresh)
                    pending.extend(dict.fromkeys(fresh))
