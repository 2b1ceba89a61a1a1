"""One successful action, in full: its effects, then the derived variables, then the timers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from escape_author.engine.format.room import Timer
from escape_author.engine.play.guards import Derived
from escape_author.engine.play.operators import Countdown, Effect, Operator, Rules, holds


class Dynamics(Protocol):
    """What goes on by itself: the part of `Rules` that a step needs."""

    @property
    def timers(self) -> tuple[Countdown, ...]: ...
    @property
    def derived(self) -> tuple[Derived, ...]: ...


class Stage(NamedTuple):
    """The effects that an action or a timer had, and where they left the game."""

    effects: list[Effect]
    position: int
    values: Sequence[int]
    timer: Timer | None = None


class Trace(NamedTuple):
    """The player's scene afterwards. `stages` has the action, and then each timer that fired."""

    position: int
    stages: list[Stage]


def advance(rules: Dynamics, operator: Operator, position: int, values: list[int]) -> Trace:
    """Apply an operator or a move whose needs hold, changing `values` in place.

    Variables past the room's own, such as the solver adds, are left to the operator.
    """
    was_running = [timer.guard.holds(position, values) for timer in rules.timers]
    stages = [_run(rules, operator.effects, position, values)]
    position = stages[0].position
    if rules.timers and not values[0]:
        counts = [
            values[timer.variable] + 1 if ran and timer.guard.holds(position, values) else 0
            for timer, ran in zip(rules.timers, was_running, strict=True)
        ]
        stages[0] = stages[0]._replace(values=tuple(values))
        for timer, count in zip(rules.timers, counts, strict=True):
            values[timer.variable] = count
        for timer, count in zip(rules.timers, counts, strict=True):
            if count == timer.steps:
                stage = _run(rules, timer.effects, position, values)
                stages.append(stage._replace(values=tuple(values), timer=timer.timer))
                position, values[timer.variable] = stage.position, 0
    return Trace(position, stages)


def moments(rules: Rules, stage: Stage, position: int, before: Sequence[int]) -> list[Stage]:
    """For each transition that an action fired, the game just after its triggers had run."""
    starts = [number for number, effect in enumerate(stage.effects) if effect.fires]
    if rules.room.version < 2:  # Its texts do not depend on the game.
        return [stage] * len(starts)
    earlier = ([e._replace(when=()) for e in stage.effects[:end]] for end in starts[1:])
    return [*(_run(rules, effects, position, list(before)) for effects in earlier), stage]


def _run(rules: Dynamics, effects: Iterable[Effect], position: int, values: list[int]) -> Stage:
    active = [effect for effect in effects if holds(effect.when, values)]
    for effect in active:
        effect.apply(values)
        position = position if effect.moves_to is None else effect.moves_to
    for derived in rules.derived:
        values[derived.variable] = derived.value(values)
    return Stage(active, position, values)
