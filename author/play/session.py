"""One person's game: the steps so far, undo, and hints that grow stronger."""

from bisect import bisect_left
from collections.abc import Iterable

from escape_author.author.play.saves import SavedGame, SavedStep, fingerprint
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game, Step
from escape_author.engine.solver.budget import DEFAULT_BUDGET
from escape_author.reference.chain import Chain, chain_from_actions
from escape_author.reference.hints.hint import STRENGTHS, Hint, next_hint
from escape_author.reference.replay import Played


class Session:
    """`played` has valid actions in the room's own names, so a save does not rest on menu order."""

    def __init__(
        self, room: Room, chain: Chain | None = None, *, budget: float = DEFAULT_BUDGET
    ) -> None:
        self.start = Game.start(room)
        self.played: list[Played] = []
        self.hints = 0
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
        self.played.append(Played(str(step.action or action), step))
        return step

    def undo(self) -> str | None:
        """Take back the last action that changed something, and the failures since."""
        changes = self._changes()
        if not changes:
            return None
        action = self.played[changes[-1]].action
        del self.played[changes[-1] :]
        return action

    def hint(self, strength: int | None = None) -> tuple[Hint, int]:
        """A hint and its strength: by default, one more each time it is about the same step."""
        hint = next_hint(self.game, self._chain, budget=self._budget)
        goal = (hint.actions[-1:], self.game.values)
        if strength is None:
            before = self._last_hint[1] if self._last_hint and self._last_hint[0] == goal else 0
            strength = min(before + 1, STRENGTHS[-1])
        self._last_hint = (goal, strength)
        self.hints += hint.status == "step"
        return hint, strength

    def undos_to_recover(self) -> int | None:
        """In a lost game, how many undos lead back to before it was provably lost."""
        from escape_author.engine.solver.proof.queries import can_win

        def is_lost(steps: int) -> bool:
            return can_win(self.game_after(steps), budget=self._budget) is False

        changes = self._changes()
        first_lost = bisect_left(changes, True, key=is_lost)
        return len(changes) - first_lost + 1 if first_lost else None

    def as_chain(self) -> Chain:
        return chain_from_actions(self.start, (action for action, _ in self.played))

    def as_saved(self) -> SavedGame:
        steps = tuple(SavedStep(action, step.outcome) for action, step in self.played)
        path = self.start.room.path
        return SavedGame(path, self._fingerprint, steps, self.hints, self.game.won)

    def restore(self, steps: Iterable[SavedStep]) -> None:
        """Play saved steps again, up to the first that turns out differently."""
        for action, outcome in steps:
            if self.game.won:
                return
            if self.act(action).outcome != outcome:
                self.played.pop()
                return

    def _changes(self) -> list[int]:
        return [n for n, (_, step) in enumerate(self.played) if step.game != self.game_after(n)]
