"""How many steps each timer must allow for a room to be won."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Timer
from escape_author.engine.play.game import Game
from escape_author.engine.solver import can_win, find_plan
from escape_author.engine.spans import Span

_ENDLESS = 1_000_000


class TimerSlack(NamedTuple):
    """A timer of `steps` steps. With `needed` steps and all else as written, the room can be won.

    `is_least` says that it is proved unwinnable with one fewer. Every code counts as known.
    """

    name: str
    steps: int
    needed: int
    is_least: bool
    span: Span

    @property
    def slack(self) -> int:
        return self.steps - self.needed


def timer_slacks(game: Game, win: Sequence[str], deadline: Deadline) -> tuple[TimerSlack, ...]:
    """For each timer of a game that the actions `win` win."""
    return tuple(
        _slack(game, timer, 0, min(timer.steps, _steps_used(game, timer, win)), turn)
        for timer, turn in deadline.turns(game.room.timers)
    )


def too_short(game: Game, deadline: Deadline) -> TimerSlack | None:
    """A timer without which an unwinnable game can be won. None if none is shown to be."""
    for timer, turn in deadline.turns(game.room.timers):
        with suppress(NoAnswerError):
            untimed = _with_steps(game, timer, None)
            if plan := find_plan(untimed, clues=False, budget=turn.remaining / 2, quick=True):
                return _slack(
                    game, timer, timer.steps, _steps_used(game, timer, plan.actions), turn
                )
    return None


def _steps_used(game: Game, timer: Timer, win: Sequence[str]) -> int:
    """The fewest steps with which a timer never fires in a play, if that still wins."""
    game = _with_steps(game, timer, _ENDLESS)
    [variable] = (each.variable for each in game.rules.timers if each.timer is timer)
    most = 0
    for action in win:
        game = game.step(action, numbers=False).game
        most = max(most, game.values[variable])
    return most + 1 if game.won else _ENDLESS


def _slack(game: Game, timer: Timer, low: int, high: int, deadline: Deadline) -> TimerSlack:
    """Between too few steps and enough: the result wins, and one step fewer does not.

    `high` comes from a short play and is mostly the answer, so the search gallops down from it.
    """
    stride = 1
    with suppress(OutOfBudgetError):
        while high - low > 1:
            middle = max(high - stride, (low + high) // 2)
            low, high = (
                (low, middle) if _is_won_with(game, timer, middle, deadline) else (middle, high)
            )
            stride *= 2
    return TimerSlack(str(timer.name), timer.steps, high, high - low <= 1, timer.name.span)


def _is_won_with(game: Game, timer: Timer, steps: int, deadline: Deadline) -> bool:
    answer = can_win(_with_steps(game, timer, steps), budget=deadline.remaining)
    if answer is None:
        raise OutOfBudgetError
    return answer


def _with_steps(game: Game, timer: Timer, steps: int | None) -> Game:
    """The same moment in a room where a timer has another length; with None, it never fires."""
    rules = game.rules
    [clock] = (each for each in rules.timers if each.timer is timer)
    if steps is None:
        timers = tuple(each for each in rules.timers if each is not clock)
        return replace(game, rules=replace(rules, timers=timers))
    timers = tuple(each._replace(steps=steps) if each is clock else each for each in rules.timers)
    sizes = rules.sizes | {clock.variable: steps}
    return replace(game, rules=replace(rules, timers=timers, sizes=sizes))
