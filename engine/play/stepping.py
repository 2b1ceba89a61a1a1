"""One successful action, in full: its effects, then the derived variables, then the timers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from escape_author.engine.format.room import Timer
from escape_author.engine.play.guards import Derived
from escape_author.engine.play.operators import Effect, Operator, Rules, TimerTest, holds


class Dynamics(Protocol):
    """What goes on by itself: the part of `Rules` that a step needs."""

    @property
    def timer_tests(self) -> Sequence[TimerTest]: ...
    @property
    def derived_from(self) -> Mapping[int, list[Derived]]: ...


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
    awake = [
        (timer, timer.guard.holds(position, values))
        for variable, value, count, timer in rules.timer_tests
        if values[variable] == value or values[count]
    ]
    stages = [_run(rules, operator.effects, position, values)]
    position = stages[0].position
    if awake and not values[0]:
        counts = [
            (
                timer,
                values[timer.variable] + 1 if ran and timer.guard.holds(position, values) else 0,
            )
            for timer, ran in awake
        ]
        stages[0] = Stage(stages[0].effects, position, tuple(values))
        for timer, count in counts:
            values[timer.variable] = count
        for timer, count in counts:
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
    for effect in active if (derived_from := rules.derived_from) else ():
        for variable in [v for v, _ in effect.sets] + [each.variable for each in effect.updates]:
            for derived in derived_from.get(variable, ()):
                values[derived.variable] = derived.value(values)
    return Stage(active, position, values)
