"""One tester's record, played again on the room as it is now."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from escape_author.author.play.operators import operator_of
from escape_author.author.play.record import Event
from escape_author.author.play.saves import SavedGame
from escape_author.engine.design.needs import part_solved_by
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.design.status import puzzle_status
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.game import Game, Step
from escape_author.engine.solver import can_win

_BUDGET_FOR_TRAPS = 2


class Attempt(NamedTuple):
    """An action that did nothing to a thing in one of its states."""

    action: Action
    thing: str
    state: int


@dataclass(frozen=True)
class Tester:
    """How one record went. Puzzles are named by their ids.

    `solved` has the seconds from the puzzle before to each, and `hinted` the hints on each. Times
    are None in a record without any. `stuck_on` are the puzzles at which a tester stopped, and
    `trapped` says that no win was left. `outdated` says that some step now goes differently.
    """

    name: str
    difficulty: str
    finished: bool
    ending: str
    scene: str
    progress: float
    seconds: float | None
    steps: int
    undone: int
    hints: int
    solved: dict[str, float | None]
    hinted: dict[str, int]
    stuck_on: tuple[str, ...]
    trapped: bool
    outdated: bool
    attempts: tuple[Attempt, ...] = field(repr=False)
    unclear: tuple[str, ...] = field(repr=False)


class Retracing:
    """A walk along a record's events, through its undos and restarts."""

    def __init__(self, start: Game, puzzles: tuple[Puzzle, ...], saved: SavedGame) -> None:
        self.puzzles, self.saved = puzzles, saved
        self.by_payoff = {part: puzzle.id for puzzle in puzzles for part in puzzle.payoffs}
        self.games = [start]
        self.won: Game | None = None
        self.solved: dict[str, float | None] = {}
        self.hinted: Counter[str] = Counter()
        self.attempts: list[Attempt] = []
        self.unclear: list[str] = []
        self.lately: list[str] = []
        self.held = self.broken = self.undone = 0
        self.last_solved_at = 0.0
        for event in saved.history:
            self._follow(event)

    @property
    def fits(self) -> bool:
        """Whether this is a record of the room at all."""
        return self.held > 0 or self.broken == 0

    def tester(self, name: str) -> Tester:
        events = self.saved.history
        game = self.won or self.games[-1]
        finished = self.saved.won or game.won
        hints = sum(event.kind == "hint" and event.action is not None for event in events)
        return Tester(
            name=name,
            difficulty=split_difficulty(self.saved.room)[1] or "normal",
            finished=finished,
            ending=game.ending,
            scene=game.scene.name,
            progress=game.progress,
            seconds=max((event.at for event in events if event.at is not None), default=None),
            steps=sum(event.kind == "action" for event in events),
            undone=self.undone,
            hints=max(hints, self.saved.hints),
            solved=self.solved,
            hinted=dict(self.hinted),
            stuck_on=() if finished else self._stuck_on(game),
            trapped=not finished and can_win(game, budget=_BUDGET_FOR_TRAPS) is False,
            outdated=self.broken > 0,
            attempts=tuple(dict.fromkeys(self.attempts)),
            unclear=tuple(dict.fromkeys(self.unclear)),
        )

    def _follow(self, event: Event) -> None:
        if event.kind == "action" and event.action is not None:
            self._act(event, self.games[-1].step(event.action))
        elif event.kind in ("undo", "restart") and event.to is not None:
            kept = self.games[: max(event.to, 0) + 1]
            self.undone += len(self.games) - len(kept) if event.kind == "undo" else 0
            self.games = kept
        elif self.won:
            return  # What a tester does after winning says nothing of how hard the room is.
        elif event.kind == "unclear" and event.text:
            self.unclear.append(" ".join(event.text.lower().split()))
        elif event.kind == "hint" and (puzzle := self._hinted_at(event.action or "")):
            self.hinted[puzzle.id] += 1
            self.lately.append(puzzle.things[0].name)

    def _act(self, event: Event, step: Step) -> None:
        before = self.games[-1]
        self.games.append(step.game)
        self.held += step.outcome == event.outcome == "success"
        self.broken += step.outcome != event.outcome
        if step.action is None or step.action.verb == "move":
            return
        self.lately.append(step.action.arguments[-1])
        if step.outcome == "nothing" and event.outcome == "nothing":
            self.attempts += _attempt(before, step.action)
        if operator := operator_of(before, step):
            for effect in operator.active_effects(before.values):
                if (part := part_solved_by(before, operator, effect)) and part in self.by_payoff:
                    self._solve(self.by_payoff[part], event.at)
        if step.game.won:
            self.won = self.won or step.game

    def _solve(self, puzzle: str, at: float | None) -> None:
        if puzzle not in self.solved:
            self.solved[puzzle] = None if at is None else max(at - self.last_solved_at, 0)
            self.last_solved_at = at or 0
            self.lately.clear()

    def _hinted_at(self, written: str) -> Puzzle | None:
        """The first puzzle left that has the action, or that needs the tool that it picks up."""
        left = [puzzle for puzzle in self.puzzles if puzzle.id not in self.solved]
        hinted = list(readings(written))
        having = (p for p in left if any(str(action) == written for action in p.actions))
        names = {action.arguments[0] for action in hinted if action.verb == "click"}
        names |= {name for action in hinted if action.verb == "craft" for name in action.arguments}
        using = (p for p in left if any(names.intersection(a.arguments) for a in p.actions))
        return next(having, None) or next(using, None)

    def _stuck_on(self, game: Game) -> tuple[str, ...]:
        """The puzzle last tried or asked about, an open one if possible; else all open ones."""
        status = puzzle_status(game)
        left = [puzzle for puzzle in self.puzzles if status.get(puzzle.id) != "done"]
        open_ones = [puzzle for puzzle in left if status.get(puzzle.id) == "open"]
        for puzzles, name in product((open_ones, left), reversed(self.lately)):
            for puzzle in puzzles:
                if any(thing.name == name for thing in puzzle.things):
                    return (puzzle.id,)
        return tuple(puzzle.id for puzzle in open_ones)


def _attempt(game: Game, action: Action) -> list[Attempt]:
    """A click is left out: it has the thing's `neg_reward`, and no reply of its own."""
    first, thing = action.arguments[0], action.arguments[-1]
    if action.verb == "click":
        return []
    if action.verb == "craft":
        first, thing = sorted(action.arguments)
    seen = next(each for each in game.view.items + game.view.bag if each.name == thing)
    means = fold_code(first) if action.verb == "input" else first
    return [Attempt(Action(action.verb, (means, thing)), thing, seen.state)]
