"""One person's game: the steps so far, undo, and hints that grow stronger."""

import os
from bisect import bisect_left
from functools import reduce

from escape_author.author.play.explored import Explored
from escape_author.author.play.record import Event, Record
from escape_author.author.play.saves import SavedGame, SavedStep, fingerprint
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game, Step
from escape_author.reference.chain import Chain, chain_from_actions
from escape_author.reference.hints.hint import STRENGTHS, Hint, next_hint
from escape_author.reference.replay import Played


class Session:
    """A game in progress. `subject` is the thing last used or read, and `item` the last item.

    `question` is the line before and after the gap that the player has been asked to fill.
    `last_line` is for `again`. `is_saved` says whether something is keeping the game in a file.
    `played` has valid actions in the room's own names, so a save does not rest on menu order.
    """

    def __init__(
        self, room: Room, chain: Chain | None = None, *, budget: float = DEFAULT_BUDGET
    ) -> None:
        self.start = Game.start(room)
        self.played: list[Played] = []
        self.hints = 0
        self.subject = self.item = self.last_line = ""
        self.is_saved = False
        self.question: tuple[str, str] | None = None
        self.record = Record()
        self.explored = Explored(self.start)
        self._id = os.urandom(8).hex()
        self._chain = chain
        self._budget = budget
        self._fingerprint = fingerprint(room)
        self._last_hint: tuple[object, int] | None = None

    @property
    def game(self) -> Game:
        return self.game_after(len(self.played))

    def game_after(self, steps: int) -> Game:
        return self.played[steps - 1].step.game if steps else self.start

    def act(self, action: str) -> Step:
        step = self.game.step(action)
        self._keep(action, step)
        self.record.add(Event("action", action=self.played[-1].action, outcome=step.outcome))
        if step.action and step.action.verb != "move":
            self.turn_to(step.action.arguments[0 if step.action.verb == "craft" else -1])
        return step

    def turn_to(self, name: str) -> None:
        self.subject = name
        if name in self.start.room.item_named:
            self.item = name

    def undo(self, times: int = 1) -> list[str]:
        """Take back the last actions that changed something, and the failures since."""
        changes = self._changes()[-times:] if times else []
        actions = [self.played[change].action for change in changes]
        if changes:
            self._go_back(changes[0], "undo")
        return actions

    def restart(self) -> None:
        self._go_back(0, "restart")
        self.hints = 0

    def hint(self, strength: int | None = None) -> tuple[Hint, int]:
        """A hint and its strength: by default, one more each time it is about the same step."""
        from escape_author.engine.solver import Notebook

        seen = reduce(Notebook.after, (step for _, step in self.played), Notebook.start(self.start))
        hint = next_hint(self.game, self._chain, budget=self._budget, seen=seen)
        goal = (hint.actions[-1:], self.game.values)
        if strength is None:
            before = self._last_hint[1] if self._last_hint and self._last_hint[0] == goal else 0
            strength = min(before + 1, STRENGTHS[-1])
        self._last_hint = (goal, strength)
        self.hints += hint.status == "step"
        about = str(hint.actions[-1]) if hint.actions else None
        self.record.add(Event("hint", action=about, strength=strength))
        return hint, strength

    def undos_to_recover(self) -> int | None:
        """In a lost game, how many undos lead back to before it was provably lost."""
        from escape_author.engine.solver import can_win

        def is_lost(steps: int) -> bool:
            return can_win(self.game_after(steps), budget=self._budget) is False

        changes = self._changes()
        first_lost = bisect_left(changes, True, key=is_lost)
        return len(changes) - first_lost + 1 if first_lost else None

    def as_chain(self) -> Chain:
        return chain_from_actions(self.start, (action for action, _ in self.played))

    def as_saved(self) -> SavedGame:
        steps = tuple(SavedStep(action, step.outcome) for action, step in self.played)
        path = self.start.room.address
        events = tuple(self.record.events)
        return SavedGame(
            path, self._fingerprint, steps, self.hints, self.game.won, events, self._id
        )

    def restore(self, saved: SavedGame, steps: int | None = None) -> None:
        """Play a save's steps again, up to the first that turns out differently."""
        for action, outcome in saved.steps[:steps]:
            if self.game.won or (step := self.game.step(action)).outcome != outcome:
                break
            self._keep(action, step)
        self.hints = saved.hints
        self._id = saved.id or self._id
        self.record = Record(saved.history)
        if len(self.played) < len(saved.steps):
            self._go_back(len(self.played), "undo")

    def _go_back(self, to: int, kind: str) -> None:
        del self.played[to:]
        self.record.add(Event(kind, to=to))
        self.explored = Explored(self.start)
        for _, step in self.played:
            self.explored.add(step)

    def _keep(self, action: str, step: Step) -> None:
        self.played.append(Played(str(step.action or action), step))
        self.explored.add(step)

    def _changes(self) -> list[int]:
        return [n for n, (_, step) in enumerate(self.played) if step.game != self.game_after(n)]
