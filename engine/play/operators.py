"""The compiled form of a room: variables, and guarded operators on them.

Play, hints, the prover and the pictures all run these, so a proof is about the game that is played.
"""

from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from escape_author.engine.format.properties import Property, Setting
from escape_author.engine.format.room import Item, Room, Scene, Tool, ToolState, Transition
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play.actions import Action
from escape_author.engine.play.view_cache import Sights
from escape_author.engine.spans import Span, Text

Fact = tuple[int, int]
"""A variable's number and a value."""

WON: Fact = (0, 1)

Role = Literal[
    Property,
    "won",
    "waits",  # how many times a transition or a tool's state still waits for `partner`
    "uses",  # how many times a tool's state can still be used on `partner`
    "paired",  # always 0: a wait for `partner` that no apply_to answers
    "sequence",  # how many clicks of the sequence written as `partner` have been matched
    "key_step",
]


class Variable(NamedTuple):
    """What one of a game's values stands for."""

    role: Role
    owner: Scene | Item | Tool | None
    partner: Text | None = None


class Effect(NamedTuple):
    """Facts that are set if `when` held before the action. `fires` is their transition."""

    when: tuple[Fact, ...]
    sets: tuple[Fact, ...]
    fires: Transition | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Operator:
    """One way in which an action succeeds. For any action and state, at most one applies.

    `scene` is where the player must stand (None: anywhere). A later effect overrides an earlier.
    `progress` is the variable that records this key step or pick-up. `transitions` are those that
    the action fires or brings closer to firing. Operators with the same `lock` supply different
    tools to one transition or craft, and give the same result in any order. A click in a
    sequence may have no effects at all, and may fire a transition of another item.
    """

    action: Action
    scene: int | None
    needs: tuple[Fact, ...]
    effects: tuple[Effect, ...]
    span: Span
    progress: int | None = None
    transitions: tuple[Transition, ...] = ()
    lock: Transition | ToolState | None = None

    def reworded(self, needs: tuple[Fact, ...], effects: tuple[Effect, ...]) -> "Operator":
        """As `dataclasses.replace`, which takes three times as long."""
        rest = self.span, self.progress, self.transitions, self.lock
        return Operator(self.action, self.scene, needs, effects, *rest)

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
        """Change `values` in place, and return the effects that took place."""
        active = self.active_effects(values)
        for effect in active:
            for variable, value in effect.sets:
                values[variable] = value
        return active


def holds(facts: Iterable[Fact], values: Sequence[int]) -> bool:
    for variable, value in facts:  # noqa: SIM110 (the hottest loop; all() takes twice as long)
        if values[variable] != value:
            return False
    return True


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A compiled room.

    Scenes are numbered in the room's order. A move is possible where `visible[destination]`, the
    number of that scene's visibility variable, holds 1.
    """

    room: Room
    variables: tuple[Variable, ...]
    initial: tuple[int, ...]
    operators: tuple[Operator, ...]
    exits: tuple[tuple[tuple[Text, int], ...], ...]
    visible: tuple[int, ...]
    numbers: dict[tuple[Role, Scene | Item | Tool], int]

    def variable(self, role: Role, owner: Scene | Item | Tool) -> int:
        """The number of a variable that a thing has just one of, such as its state."""
        return self.numbers[role, owner]

    def variable_of(self, setting: Setting) -> int | None:
        """The number of the variable that a trigger writes or a condition reads, if it has one."""
        role, kind, name, _ = setting
        owner = None if kind == "counter" else self.room.find(kind, name)
        return self.numbers.get((role, owner)) if owner else None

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
    def sights(self) -> Sights:
        return Sights(self.room, self.numbers, self.exits, self.visible)
