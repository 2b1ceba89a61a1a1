"""The parts of a room, as its author wrote them: typed, immutable, and each with its place.

Every `Text` is a string with a `span`. Parts compare by identity, so they can be dictionary keys.
"""

from typing import Literal

from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.presentation import Image, Spot, Theme
from escape_author.engine.format.properties import Setting
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.play.actions import Action, Verb
from escape_author.engine.records import dataclass, record
from escape_author.engine.spans import Span, Text

WaitVerb = Literal["click", "apply", "input", "sequence"]

_NO_TEXT = Text()


@record
class Wait:
    """What a transition waits for.

    `argument` is the tool of an apply or the code of an input, and otherwise empty. `items` are
    those of a sequence, in the order in which to click them.
    """

    verb: WaitVerb
    argument: Text
    text: Text
    items: tuple[Text, ...] = ()


@record
class Clue:
    """Something that must have been seen, in `state` or in any state, to work out a code."""

    kind: Kind
    target: Text
    state: int | None
    text: Text
    state_name: Text | None = None


@record
class Reply:
    """What the player reads, `says`, when an apply, input or craft of `argument` does nothing."""

    verb: str
    argument: Text
    text: Text
    says: Text


@dataclass(frozen=True, slots=True, eq=False)
class Transition:
    """What an item waits for in one state, and what then happens. A timer's has no waits.

    `version` is that of its room, on which it depends what ends the game and which codes count.
    """

    waits: tuple[Wait, ...]
    triggers: tuple[Trigger, ...]
    reward: Text
    clues: tuple[Clue, ...]
    span: Span
    requires: tuple[Condition, ...] = ()
    among: tuple[Text, ...] = ()
    ending: Text = _NO_TEXT
    loses: bool = False
    exact: bool = True
    hints: tuple[Text, ...] = ()
    version: int = 0

    @property
    def wins(self) -> bool:
        if self.ending or self.version > 1:
            return bool(self.ending) and not self.loses
        return WINNING_WORDS in self.reward.lower()

    @property
    def ends(self) -> bool:
        """Whether it ends the game, with a win or a loss."""
        return self.loses or self.wins

    @property
    def writes(self) -> tuple[Setting, ...]:
        """What its triggers write, in order."""
        return tuple(setting for trigger in self.triggers for setting in trigger.writes)

    @property
    def reads(self) -> tuple[Setting, ...]:
        """What its conditions and its triggers read."""
        return tuple(each for part in self.requires + self.triggers for each in part.reads)

    @property
    def sequence(self) -> Wait | None:
        """Its sequence, which is then its only wait."""
        return self.waits[0] if self.waits and self.waits[0].items else None

    @property
    def listens_to(self) -> tuple[Text, ...]:
        """The items whose clicks count for its sequence or against it, each once."""
        return tuple(dict.fromkeys(self.sequence.items + self.among)) if self.sequence else ()

    @property
    def code(self) -> Text | None:
        """The text of its first input wait."""
        return next((wait.argument for wait in self.waits if wait.verb == "input"), None)

    @property
    def steps(self) -> list[tuple[str, ...]]:
        """What earns progress from version 2 on: each kind of action that it waits for."""
        waits = () if self.loses else self.waits
        return [
            (w.verb, (self.code if w.verb == "input" else w.argument) or "", *w.items)
            for w in waits
        ]

    @property
    def codes(self) -> tuple[Text, ...]:
        """The texts that fire it. Before version 2, only the first input wait counts."""
        written = tuple(wait.argument for wait in self.waits if wait.verb == "input")
        return written if self.version > 1 else written[:1]


@record
class ItemState:
    desc: Text
    neg_reward: Text
    transitions: tuple[Transition, ...]
    span: Span
    name: Text = _NO_TEXT
    replies: tuple[Reply, ...] = ()
    examine: Text = _NO_TEXT
    image: Image | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """A thing that stays in its scene. It starts in the first of its `states`."""

    name: Text
    position: Text
    visible: bool
    interactable: bool
    states: tuple[ItemState, ...]
    span: Span
    requires: tuple[Condition, ...] = ()
    aliases: tuple[Text, ...] = ()
    spot: Spot | None = None


@record
class ToolState:
    desc: Text
    apply_to: tuple[Text, ...]
    wait_for: tuple[Text, ...]
    span: Span
    name: Text = _NO_TEXT
    replies: tuple[Reply, ...] = ()
    examine: Text = _NO_TEXT
    image: Image | None = None
    hints: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Tool:
    """A thing for the bag.

    With `implied`, the author wrote no `apply_to`. That of its last state then has an entry for
    each wait for the tool, with the span of that wait. From version 2 it has one for each thing
    that waits, and a `reusable` tool has them in every state.
    """

    name: Text
    position: Text
    visible: bool
    states: tuple[ToolState, ...]
    span: Span
    implied: bool = False
    requires: tuple[Condition, ...] = ()
    reusable: bool = False
    aliases: tuple[Text, ...] = ()
    spot: Spot | None = None


@record
class Exit:
    label: Text
    destination: Text
    requires: tuple[Condition, ...] = ()
    neg_reward: Text = _NO_TEXT
    spot: Spot | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Scene:
    """A place, with its exits and the things that start in it."""

    name: Text
    desc: Text
    visible: bool
    exits: tuple[Exit, ...]
    items: tuple[Item, ...]
    tools: tuple[Tool, ...]
    image_path: Text
    span: Span
    aliases: tuple[Text, ...] = ()
    image: Image | None = None
    theme: Theme | None = None


@record
class Counter:
    name: Text
    min: int
    max: int
    start: int
    wraps: bool
    span: Span


@record
class Timer:
    """`transition` has its `requires`, and what happens when it has counted `steps` actions."""

    name: Text
    steps: int
    transition: Transition
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class WrittenAction:
    """An action written in an expectation. `arguments` have the room's own spelling of names."""

    verb: Verb
    arguments: tuple[Text, ...]
    text: Text

    @property
    def action(self) -> Action:
        return Action(self.verb, self.arguments)


@record
class Expectation:
    """An entry of `expect`: `action` with `needs`, `play` with `outcome`, or the last field."""

    span: Span
    action: WrittenAction | None = None
    needs: tuple[WrittenAction, ...] = ()
    play: tuple[WrittenAction, ...] = ()
    outcome: Text | None = None
    shortest_at_least: int | None = None

    @property
    def meant_deeds(self) -> tuple[WrittenAction, ...]:
        """The deeds whose names must exist: all but a last one that is expected to be invalid."""
        play = self.play[:-1] if self.outcome == "invalid" else self.play
        return (*([self.action] if self.action else []), *self.needs, *play)


def transitions_in(scenes: tuple[Scene, ...]) -> list[tuple[Item, int, Transition]]:
    return [
        (item, number, transition)
        for scene in scenes
        for item in scene.items
        for number, state in enumerate(item.states)
        for transition in state.transitions
    ]


def state_numbers(thing: Item | Tool) -> dict[str, int]:
    """The number of each state that has a name."""
    names = (state.name.strip() for state in thing.states)
    return {name: number for number, name in enumerate(names) if name}
