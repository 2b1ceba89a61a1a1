"""Which texts a player can have read before solving a puzzle.

A text counts if some order of play shows it without that puzzle solved. As in all of the delete
relaxation, that one choice may shut out another is ignored, so this can only say too much.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from escape_author.engine.design.needs import Need, needs_to_see
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.order import Order
from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Clue, Item, Scene, Timer, Tool, Transition
from escape_author.engine.solver import Visibility
from escape_author.engine.spans import Span

Owner = Scene | Item | Tool | Timer


class ClueDistance(NamedTuple):
    """From a clue to its lock: the walk (None if there is none), and the rounds of puzzles."""

    moves: int | None
    rounds: int


class ReadableTexts:
    def __init__(self, order: Order) -> None:
        self._order, self._room = order, order.game.room
        self._visibility = Visibility(order.game.rules)
        self._ways: dict[int, list[tuple[Need, ...]]] = {}
        self._owned: dict[Owner, list[Shown]] = defaultdict(list)
        self._at: dict[Span, list[Shown]] = defaultdict(list)
        for shown in self._room.texts:
            self._at[shown.text.span].append(shown)
            if shown.key != "name" and shown.text.strip():
                self._owned[shown.owner].append(shown)

    def before(self, puzzle: Puzzle | None, texts: Iterable[Shown]) -> list[Shown]:
        """Those of the room's texts that can be read first. Without a puzzle: at all."""
        can_precede = self._order.can_precede
        return [t for t in texts if any(can_precede(way, puzzle) for way in self._ways_to(t))]

    def about(self, owner: Owner, puzzle: Puzzle | None) -> list[Shown]:
        return self.before(puzzle, self._owned.get(owner, ()))

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> list[Shown]:
        """The texts of a listed clue, with the reward that brings it into the state listed."""
        target = self._room.find(clue.kind, clue.target)
        texts = self.about(target, puzzle) if target else []
        return [t for t in texts if t.key == "reward" or clue.state in (None, t.state or 0)]

    def spelling(self, transition: Transition, puzzle: Puzzle) -> list[Shown]:
        """The texts that hold one of its codes."""
        found = {t.span: t for code in transition.codes for t, _ in self._visibility.of_code(code)}
        texts = (
            each for span, text in found.items() for each in self._at[span] if each.text == text
        )
        return self.before(puzzle, texts)

    def gap(self, clues: Iterable[Iterable[Shown]], puzzle: Puzzle) -> ClueDistance | None:
        """For the clue that is furthest back. Each is given as its texts, of which one will do."""
        gaps = [[self._gap(text, puzzle) for text in texts] for texts in clues]
        nearest = [min(each, key=_length) for each in gaps if each]
        return max(nearest, key=_length, default=None)

    def _gap(self, shown: Shown, puzzle: Puzzle) -> ClueDistance:
        order, owner = self._order, shown.owner
        ways = (way for way in self._ways_to(shown) if order.can_precede(way, puzzle))
        first = min(max((order.rounds.round[need] for need in way), default=0) for way in ways)
        here = order.scene_of(puzzle)
        there = self._room.scene_of[owner] if isinstance(owner, Item | Tool) else owner
        moves = order.moves(there, here) if here and isinstance(there, Scene) else 0
        return ClueDistance(moves, max(0, order.rounds.round[puzzle] - 1 - first))

    def _ways_to(self, shown: Shown) -> list[tuple[Need, ...]]:
        if id(shown) not in self._ways:
            network, ways = self._order.network, self._ways.setdefault(id(shown), [])
            for way in self._visibility.of_shown(shown):
                press = way.reward_of
                if press and self._only_moves_a_mechanism(press):
                    seen = self._visibility.of_thing(*self._order.source_state[press])
                    ways += [needs_to_see(network, each) for each in seen]
                else:
                    ways.append(needs_to_see(network, way))
        return self._ways[id(shown)]

    def _only_moves_a_mechanism(self, press: Transition) -> bool:
        """Its reward is then read while the mechanism is being worked."""
        network = self._order.network
        if not (press in network.puzzles and network.puzzles[press].is_mechanism):
            return False
        return press not in network.payoffs or all(w.role == "value" for w in press.writes)


def _length(gap: ClueDistance) -> tuple[bool, int, int]:
    return gap.moves is None, gap.moves or 0, gap.rounds
