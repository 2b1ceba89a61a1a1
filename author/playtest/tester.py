"""One tester's record, replayed on the room as it is now."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from escape_author.author.play.record import Event
from escape_author.author.play.saves import SavedGame
from escape_author.author.playtest.effort import Effort
from escape_author.author.playtest.records import replayed
from escape_author.engine.design.needs import parts_solved
from escape_author.engine.design.progress import player_progress
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.design.status import is_set_right, puzzle_status
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.room import ItemState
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
    are None in a record without any. `stuck_on` has the puzzle that a tester gave up on, and
    `trapped` says that no win was left. `outdated` says that some step now goes differently.
    `failed` has the failed tries at each puzzle, and `unsolved` the seconds spent on each in vain.
    `losses` counts each losing ending that they met, whether or not they went on after it.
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
    failed: dict[str, int] = field(default_factory=dict)
    unsolved: dict[str, float] = field(default_factory=dict)
    losses: dict[str, int] = field(default_factory=dict)


def tester_of(name: str, saved: SavedGame, start: Game, puzzles: tuple[Puzzle, ...]) -> Tester:
    tally, game = _Tally(puzzles), start
    for event, game, step in replayed(start, saved):
        tally.add(event, game, step)
    events, game, effort = saved.history, tally.won or game, tally.effort
    finished = saved.won or game.won
    hints = sum(event.kind == "hint" and event.action is not None for event in events)
    in_vain = (key for key, spent in effort.seconds.items() if spent and key not in tally.solved)
    return Tester(
        name=name,
        difficulty=split_difficulty(saved.room)[1] or "normal",
        finished=finished,
        ending=game.ending,
        scene=game.scene.name,
        progress=player_progress(game),
        seconds=max((event.at for event in events if event.at is not None), default=None),
        steps=sum(event.kind == "action" for event in events),
        undone=tally.undone,
        hints=max(hints, saved.hints),
        solved=tally.solved,
        hinted=dict(tally.hinted),
        stuck_on=() if finished else _stuck_on(game, effort),
        trapped=not (finished or game.lost) and can_win(game, budget=_BUDGET_FOR_TRAPS) is False,
        outdated=tally.is_outdated,
        attempts=tuple(dict.fromkeys(tally.attempts)),
        unclear=tuple(dict.fromkeys(tally.unclear)),
        failed=dict(+effort.failed),
        unsolved={key: round(effort.seconds[key], 1) for key in in_vain},
        losses=dict(tally.losses),
    )


def _stuck_on(game: Game, effort: Effort) -> tuple[str, ...]:
    """The unsolved puzzle that took the most effort, if any took some."""
    hardest = effort.greatest({key for key, now in puzzle_status(game).items() if now != "done"})
    return (hardest,) if hardest else ()


class _Tally:
    """The counts of one record, event by event."""

    def __init__(self, puzzles: tuple[Puzzle, ...]) -> None:
        self.puzzles = puzzles
        self.by_payoff = {part: puzzle for puzzle in puzzles for part in puzzle.payoffs}
        self.by_thing: dict[str, list[Puzzle]] = {}
        for puzzle in puzzles:
            clicked = (each.arguments[0] for each in puzzle.actions if each.verb == "click")
            for name in dict.fromkeys((*(thing.name for thing in puzzle.things), *clicked)):
                self.by_thing.setdefault(name, []).append(puzzle)
        self.effort = Effort()
        self.won: Game | None = None
        self.solved: dict[str, float | None] = {}
        self.hinted: Counter[str] = Counter()
        self.losses: Counter[str] = Counter()
        self.attempts: list[Attempt] = []
        self.unclear: list[str] = []
        self.is_outdated = False
        self.steps = self.undone = 0
        self.last_solved_at = 0.0

    def add(self, event: Event, before: Game, step: Step | None) -> None:
        if step:
            self.steps += 1
            self.is_outdated |= step.outcome != event.outcome
            self._act(event, before, step)
        elif event.kind in ("undo", "restart") and event.to is not None:
            kept = min(max(event.to, 0), self.steps)
            self.undone += self.steps - kept if event.kind == "undo" else 0
            self.steps = kept
        elif self.won:
            return  # What a tester does after winning says nothing of how hard the room is.
        elif event.kind == "unclear" and event.text:
            self.unclear.append(" ".join(event.text.lower().split()))
        elif event.kind == "hint" and (puzzle := self._hinted_at(event.action or "")):
            self.hinted[puzzle.id] += 1
            self.effort.hinted(puzzle.id, event.at)
        if not self.won:
            self.effort.waited(event.at)

    def _act(self, event: Event, before: Game, step: Step) -> None:
        action, failed = step.action, event.outcome != "success"
        if action is None:
            return
        if not self.won and (puzzle := self._aimed_at(action, before)):
            if action.verb in ("click", "examine") and action not in puzzle.actions:
                self.effort.looked(puzzle.id, event.at)
            else:
                self.effort.tried(puzzle.id, event.at, failed=failed)
        if step.outcome == event.outcome == "nothing":
            self.attempts += _attempt(before, action)
        if failed:
            return
        for part, effect in parts_solved(before, step):
            if (puzzle := self.by_payoff.get(part)) and is_set_right(step.game, puzzle, effect):
                self._solve(puzzle.id, event.at)
        if step.game.lost and not self.won:
            self.losses[str(step.game.ending)] += 1
        if step.game.won:
            self.won = self.won or step.game

    def _solve(self, puzzle: str, at: float | None) -> None:
        self.effort.solved(puzzle)
        if puzzle not in self.solved:
            self.solved[puzzle] = None if at is None else max(at - self.last_solved_at, 0)
            self.last_solved_at = at or 0

    def _aimed_at(self, action: Action, game: Game) -> Puzzle | None:
        """Of the puzzles of an action's target, one that waits in the target's present state."""
        if action.verb not in ("click", "examine", "apply", "input", "craft"):
            return None
        room, candidates = game.room, []
        for name in action.arguments if action.verb == "craft" else action.arguments[-1:]:
            thing = (
                room.tool_named.get(name) if action.verb == "craft" else room.item_named.get(name)
            )
            if thing is None:
                continue
            number = game.state_of(thing)
            now = thing.states[number:][:1]
            waiting = {p for s in now for p in (s.transitions if isinstance(s, ItemState) else [s])}
            for puzzle in self.by_thing.get(name, ()):
                is_now, is_new = not waiting.isdisjoint(puzzle.parts), puzzle.id not in self.solved
                if is_now or is_new:
                    verbs = {each.verb for each in puzzle.actions}
                    rank = (
                        action in puzzle.actions and is_now,
                        is_new,
                        is_now,
                        action.verb in verbs,
                    )
                    candidates.append((rank, puzzle))
        return max(candidates, key=lambda each: each[0])[1] if candidates else None

    def _hinted_at(self, written: str) -> Puzzle | None:
        return puzzle_hinted_at(written, [p for p in self.puzzles if p.id not in self.solved])


def puzzle_hinted_at(written: str, puzzles: Sequence[Puzzle]) -> Puzzle | None:
    """The first puzzle that has the action, or else that needs the tool that it picks up."""
    hinted = list(readings(written))
    having = (p for p in puzzles if any(str(action) == written for action in p.actions))
    names = {action.arguments[0] for action in hinted if action.verb == "click"}
    names |= {name for action in hinted if action.verb == "craft" for name in action.arguments}
    using = (p for p in puzzles if any(names.intersection(a.arguments) for a in p.actions))
    return next(having, None) or next(using, None)


def _attempt(game: Game, action: Action) -> list[Attempt]:
    """A click is left out: it has the thing's `neg_reward`, and no reply of its own."""
    first, thing = action.arguments[0], action.arguments[-1]
    if action.verb not in ("apply", "input", "craft"):
        return []
    if action.verb == "craft":
        first, thing = sorted(action.arguments)
    seen = next(each for each in game.view.items + game.view.bag if each.name == thing)
    means = fold_code(first) if action.verb == "input" else first
    return [Attempt(Action(action.verb, (means, thing)), thing, seen.state)]
