"""The compiled form of a room: variables, and guarded operators on them.

Play, hints, the prover and the pictures all run these, so a proof is about the game that is played.
"""

from collections.abc import Iterator, MutableSequence, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.properties import Property, Setting
from escape_author.engine.format.room import Item, Room, Scene, Timer, Tool, ToolState, Transition
from escape_author.engine.format.spelling import fold_code, fold_loosely
from escape_author.engine.play.actions import Action
from escape_author.engine.play.guards import Derived, Guard, Linear
from escape_author.engine.play.guards import Fact as Fact
from escape_author.engine.play.guards import holds as holds
from escape_author.engine.play.texts import Texts
from escape_author.engine.play.view_cache import ViewCache
from escape_author.engine.records import field, record
from escape_author.engine.spans import Span, Text

PLAYING: Fact = (0, 0)
WON: Fact = (0, 1)
LOST: Fact = (0, 2)

Role = Literal[
    Property,
    "won",  # 0 while the game goes on, 1 if it is won and 2 if it is lost
    "waits",  # how many times a transition or a tool's state still waits for `partner`
    "uses",  # how many times a tool's state can still be used on `partner`
    "paired",  # always 0: a wait for `partner` that no apply_to answers
    "sequence",  # how many clicks of the sequence written as `partner` have been matched
    "key_step",
    "timer",  # the actions that the timer called `partner` has counted
    "derived",  # see `Derived`
]


class Variable(NamedTuple):
    """What one of a game's values stands for. A counter is called `partner`, and counts from 0."""

    role: Role
    owner: Scene | Item | Tool | None
    partner: Text | None = None


class Update(NamedTuple):
    """A counter takes the value of a sum, brought into the range from 0 to `size` - 1."""

    variable: int
    sum: Linear
    size: int
    wraps: bool

    def value(self, values: Sequence[int]) -> int:
        return self.in_range(self.sum.value(values))

    def in_range(self, value: int) -> int:
        return value % self.size if self.wraps else min(max(value, 0), self.size - 1)


class Effect(NamedTuple):
    """What happens if `when` held before the action. `fires` is its transition.

    The facts are set first. Then each update reads the values that are left by all before it.
    """

    when: tuple[Fact, ...]
    sets: tuple[Fact, ...]
    fires: Transition | None = None
    updates: tuple[Update, ...] = ()
    moves_to: int | None = None

    def apply(self, values: MutableSequence[int]) -> None:
        for variable, value in self.sets:
            values[variable] = value
        for update in self.updates:
            values[update.variable] = update.value(values)


@record
class Operator:
    """One way in which an action succeeds. For any action and state, at most one applies.

    `scene` is where the player must stand (None: anywhere). A later effect overrides an earlier.
    `progress` is the variable that records this key step or pick-up. `transitions` are those that
    the action fires or brings closer to firing. Operators with the same `lock` supply different
    tools to one transition or craft, and give the same result in any order. A click in a
    sequence may have no effects at all, and may fire a transition of another item. One that
    `observes` is the solver's own: it records what the player sees, and takes no time.
    """

    action: Action
    scene: int | None
    needs: tuple[Fact, ...]
    effects: tuple[Effect, ...]
    span: Span
    progress: int | None = None
    transitions: tuple[Transition, ...] = ()
    lock: Transition | ToolState | None = None
    observes: bool = False

    def reworded(self, needs: tuple[Fact, ...], effects: tuple[Effect, ...]) -> "Operator":
        """As `replace`, which takes three times as long."""
        rest = self.span, self.progress, self.transitions, self.lock, self.observes
        return Operator(self.action, self.scene, needs, effects, *rest)

    @property
    def is_loose(self) -> bool:
        """Whether it is an input that takes its code in any case, accents, spaces and hyphens."""
        return self.action.verb == "input" and not any(each.exact for each in self.transitions)

    def writes(self) -> Iterator[Fact]:
        for effect in self.effects:
            yield from effect.sets

    def reads(self) -> Iterator[Fact]:
        yield from self.needs
        for effect in self.effects:
            yield from effect.when

    def active_effects(self, values: Sequence[int]) -> list[Effect]:
        return [effect for effect in self.effects if holds(effect.when, values)]

    def apply(self, values: MutableSequence[int]) -> list[Effect]:
        """Change `values` in place, and return the effects that took place.

        That is a whole step only if the rules are propositional. `stepping.advance` always is.
        """
        active = self.active_effects(values)
        for effect in active:
            effect.apply(values)
        return active


class Countdown(NamedTuple):
    """A compiled timer. `variable` has the actions counted so far, always below `steps`."""

    timer: Timer
    variable: int
    steps: int
    guard: Guard
    effects: tuple[Effect, ...]

    @property
    def test(self) -> "TimerTest":
        variable, value = (self.guard.facts or (PLAYING,))[0]
        return variable, value, self.variable, self


TimerTest = tuple[int, int, int, Countdown]
"""A fact that a timer requires, and its count. Without either, a step can pass over it quickly."""


@record
class Rules:
    """A compiled room.

    Scenes are numbered in the room's order. An exit is offered where `visible[destination]`, the
    number of that scene's visibility variable, holds 1. `guards` has each part with `requires`, and
    `sizes` the number of values of each counter, timer and derived variable.
    """

    room: Room
    variables: tuple[Variable, ...]
    initial: tuple[int, ...]
    operators: tuple[Operator, ...]
    exits: tuple[tuple[tuple[Text, int], ...], ...]
    visible: tuple[int, ...]
    numbers: dict[tuple[Role, Scene | Item | Tool], int]
    counters: dict[str, int] = field(default_factory=dict)
    sizes: dict[int, int] = field(default_factory=dict)
    guards: dict[Guarded, Guard] = field(default_factory=dict)
    derived: tuple[Derived, ...] = ()
    timers: tuple[Countdown, ...] = ()

    def variable(self, role: Role, owner: Scene | Item | Tool) -> int:
        """The number of a variable that a thing has just one of, such as its state."""
        return self.numbers[role, owner]

    def variable_of(self, setting: Setting) -> int | None:
        """The number of the variable that a trigger writes or a condition reads, if it has one."""
        role, kind, name, _ = setting
        if kind == "counter":
            return self.counters.get(name)
        owner = self.room.find(kind, name)
        return self.numbers.get((role, owner)) if owner else None

    def size_of(self, variable: int) -> int:
        """One more than the largest value that a variable can have."""
        return self._sizes[variable]

    @cached_property
    def _sizes(self) -> list[int]:
        sizes = [self.sizes.get(number, value + 1) for number, value in enumerate(self.initial)]
        lists = [*(op.effects for op in self.operators), *(each.effects for each in self.timers)]
        for variable, value in (fact for effects in lists for e in effects for fact in e.sets):
            sizes[variable] = max(sizes[variable], value + 1)
        return sizes

    @cached_property
    def timer_tests(self) -> list[TimerTest]:
        return [timer.test for timer in self.timers]

    @cached_property
    def derived_from(self) -> dict[int, list[Derived]]:
        """The derived variables, by each variable that they depend on."""
        found: dict[int, list[Derived]] = {}
        for derived in self.derived:
            for variable, _ in derived.sum.terms:
                found.setdefault(variable, []).append(derived)
        return found

    def allows(self, part: Guarded, position: int, values: Sequence[int]) -> bool:
        """Whether a part's `requires` holds."""
        return part not in self.guards or self.guards[part].holds(position, values)

    def open_exits(self, scene: int, values: Sequence[int]) -> Iterator[tuple[str, int]]:
        """The label and destination of each exit that can be taken from a scene."""
        for way, (label, there) in zip(
            self.room.scenes[scene].exits, self.exits[scene], strict=True
        ):
            if values[self.visible[there]] and self.allows(way, scene, values):
                yield label, there

    @cached_property
    def is_propositional(self) -> bool:
        """Whether operators only set facts, walking changes nothing, and no play is lost."""
        is_gated = any(way in self.guards for scene in self.room.scenes for way in scene.exits)
        if self.room.version < 2:
            return not is_gated
        effects = (effect for operator in self.operators for effect in operator.effects)
        computes = any(e.updates or e.moves_to is not None or LOST in e.sets for e in effects)
        return not (self.derived or self.timers or is_gated or computes)

    @cached_property
    def moves(self) -> tuple[dict[str, Operator], ...]:
        """By scene and label, an operator for each exit that can ever be taken."""
        found: tuple[dict[str, Operator], ...] = tuple({} for _ in self.exits)
        for here, scene in enumerate(self.room.scenes):
            for way, (label, there) in zip(scene.exits, self.exits[here], strict=True):
                needs = self.guards.get(way, Guard()).within(here, (self.visible[there], 1))
                if needs is not None:
                    action, effects = Action("move", (label,)), (Effect((), (), moves_to=there),)
                    found[here][label] = Operator(action, here, needs, effects, label.span)
        return found

    @cached_property
    def scene_numbers(self) -> dict[str, int]:
        return {scene.name: number for number, scene in enumerate(self.room.scenes)}

    @cached_property
    def operators_for(self) -> dict[Action, list[Operator]]:
        found: dict[Action, list[Operator]] = {}
        for operator in self.operators:
            found.setdefault(operator.action, []).append(operator)
        return found

    @cached_property
    def operators_typed(self) -> dict[tuple[str, ...], list[Operator]]:
        """As `operators_for`, by the verb and arguments in one tuple, with any code folded."""
        found: dict[tuple[str, ...], list[Operator]] = {}
        for action, operators in self.operators_for.items():
            first, *rest = action.arguments
            first = fold_code(first) if action.verb == "input" else first
            found.setdefault((action.verb, first, *rest), []).extend(operators)
        return found

    @cached_property
    def _operators_loosely_typed(self) -> dict[tuple[str, str], list[Operator]]:
        found: dict[tuple[str, str], list[Operator]] = {}
        for operator in self.operators if self.room.version > 1 else ():
            if operator.is_loose:
                code, item = operator.action.arguments
                found.setdefault((fold_loosely(code), item), []).append(operator)
        return found

    def operators_of(self, action: Action) -> Sequence[Operator]:
        """Those that an action may mean, however its code is spelt. The first to apply is it."""
        verb, first, last = action.verb, action.arguments[0], action.arguments[-1]
        typed = self.operators_typed
        if verb == "input":
            loose = self._operators_loosely_typed
            spelt = typed.get((verb, fold_code(first), last), ())
            return [*spelt, *loose.get((fold_loosely(first), last), ())] if loose else spelt
        if verb == "craft":
            return [*typed.get((verb, first, last), ()), *typed.get((verb, last, first), ())]
        return typed.get((verb, *action.arguments), ())

    @cached_property
    def texts(self) -> Texts:
        numbers: dict[str, Linear] = {
            c.name: Linear(c.min, ((self.counters[c.name], 1),)) for c in self.room.counters
        }
        numbers |= {t.timer.name: Linear(t.steps, ((t.variable, -1),)) for t in self.timers}
        return Texts(self.guards, numbers if self.room.version > 1 else None)

    @cached_property
    def views(self) -> ViewCache:
        return ViewCache(self.room, self.numbers, self.exits, self.guards, self.texts)
