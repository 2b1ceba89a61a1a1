"""How many steps each timer must allow for a room to be won."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from escape_author.engine import solver
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Timer
from escape_author.engine.play.game import Game
from escape_author.engine.records import replace
from escape_author.engine.solver import ClueModel, Plan, Problem, find_plan
from escape_author.engine.spans import Span

_ENDLESS = 1_000_000


class TimerSlack(NamedTuple):
    """A timer of `steps` steps. With `needed` steps and all else as written, the room can be won.

    `is_least` says that it is proved unwinnable with one fewer. The player has to read the clues,
    but for codes that have none in reach, or that the plan assumes.
    """

    name: str
    steps: int
    needed: int
    is_least: bool
    span: Span

    @property
    def slack(self) -> int:
        return self.steps - self.needed


def timer_slacks(
    game: Game, plan: Plan | None, deadline: Deadline, *, clues: bool
) -> tuple[TimerSlack, ...]:
    """For each timer of a winnable game. Without `clues`, every code counts as known."""

    def problem_of(game: Game) -> Problem:
        if not (clues and game.room.has_codes):
            return Problem.of(game)
        model = ClueModel.of(game)
        guessed = [model.known[code.transition] for code in (plan.assumed if plan else ())]
        return model.problem_knowing(model.assumed + guessed)

    used = _steps_used(game, plan.actions if plan else ())
    trials = solver.TimerTrials(problem_of(game), deadline)
    # A timer that is under way cannot be shorter than what it has counted: it would never fire.
    counted = {clock.timer: game.values[clock.variable] for clock in game.rules.timers}
    return tuple(
        _slack(game, trials, timer, counted[timer], used.get(timer, timer.steps), turn, problem_of)
        for timer, turn in deadline.turns(game.room.timers)
    )


def too_short(game: Game, deadline: Deadline) -> TimerSlack | None:
    """A timer without which an unwinnable game can be won. None if none is shown to be."""
    trials = solver.TimerTrials(Problem.of(game), deadline)
    for timer, turn in deadline.turns(game.room.timers):
        with suppress(NoAnswerError):
            turn.check()
            if trials.is_blameless(timer):
                continue
            untimed = _with_steps(game, timer, None)
            if plan := find_plan(untimed, clues=False, budget=turn.remaining / 2, quick=True):
                used = _steps_used(_with_steps(game, timer, _ENDLESS), plan.actions)
                return _slack(game, trials, timer, timer.steps, used.get(timer, _ENDLESS), turn)
    return None


def _steps_used(game: Game, win: Sequence[str]) -> dict[Timer, int]:
    """For each timer that does not fire in a play that wins, the fewest steps that keep it so."""
    clocks = game.rules.timers
    counts = [clock.variable for clock in clocks]
    most, fired = {variable: game.values[variable] for variable in counts}, set[str]()
    for action in win:
        step = game.step(action, numbers=False)
        game, values = step.game, step.game.values
        for variable in compress(counts, map(values.__getitem__, counts)):
            most[variable] = max(most[variable], values[variable])
        fired.update(event.timer for event in step.events if event.kind == "timer_fired")
    idle = (clock for clock in clocks if game.won and clock.timer.name not in fired)
    return {clock.timer: most[clock.variable] + 1 for clock in idle}


def _slack(
    game: Game,
    trials: "solver.TimerTrials",
    timer: Timer,
    low: int,
    high: int,
    deadline: Deadline,
    problem_of: Callable[[Game], Problem] = Problem.of,
) -> TimerSlack:
    """Between too few steps and enough: the result wins, and one step fewer does not.

    `high` comes from a short play and is mostly the answer, so the search gallops down from it.
    """
    stride = 1
    with suppress(OutOfBudgetError):
        while high - low > 1:
            deadline.check()
            middle = max(high - stride, (low + high) // 2)
            if (is_won := trials.can_win(timer, middle)) is None:
                problem = problem_of(_with_steps(game, timer, middle))
                is_won = solver.can_win(problem, budget=deadline.remaining)
            if is_won is None:
                break
            low, high = (low, middle) if is_won else (middle, high)
            stride *= 2
    return TimerSlack(str(timer.name), timer.steps, high, high - low <= 1, timer.name.span)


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
