"""A room as its author wrote it: typed, immutable, and with a place for everything.

Every `Text` is a string with a `span`. Parts compare by identity, so they can be dictionary keys.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Literal

from escape_author.engine.files import Source
from escape_author.engine.format.grammar import Kind as Kind
from escape_author.engine.format.mentions import Pairs, Reference, Shown, references_in, texts_in
from escape_author.engine.format.vocabulary import WINNING_WORDS as WINNING_WORDS
from escape_author.engine.spans import Span, Text

WaitVerb = Literal["click", "apply", "input"]


@dataclass(frozen=True, slots=True, eq=False)
class Wait:
    """`argument` is the tool of an apply or the code of an input, and empty for a click."""

    verb: WaitVerb
    argument: Text
    text: Text


@dataclass(frozen=True, slots=True, eq=False)
class Trigger:
    """In a trigger's short form, `target` is the name of the item itself.

    `value` is a state number, or 1 or 0 for true or false.
    """

    verb: str
    kind: Kind
    target: Text
    value: int
    text: Text


@dataclass(frozen=True, slots=True, eq=False)
class Clue:
    """Something that must have been seen, in `state` or in any state, to work out a code."""

    kind: Kind
    target: Text
    state: int | None
    text: Text


@dataclass(frozen=True, slots=True, eq=False)
class Transition:
    waits: tuple[Wait, ...]
    triggers: tuple[Trigger, ...]
    reward: Text
    clues: tuple[Clue, ...]
    span: Span

    @property
    def wins(self) -> bool:
        return WINNING_WORDS in self.reward.lower()

    @property
    def code(self) -> Text | None:
        """The text that fires this transition: only its first input wait counts."""
        return next((wait.argument for wait in self.waits if wait.verb == "input"), None)


@dataclass(frozen=True, slots=True, eq=False)
class ItemState:
    desc: Text
    neg_reward: Text
    transitions: tuple[Transition, ...]
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    name: Text
    position: Text
    visible: bool
    interactable: bool
    states: tuple[ItemState, ...]
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class ToolState:
    desc: Text
    apply_to: tuple[Text, ...]
    wait_for: tuple[Text, ...]
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class Tool:
    name: Text
    position: Text
    visible: bool
    states: tuple[ToolState, ...]
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class Exit:
    label: Text
    destination: Text


@dataclass(frozen=True, slots=True, eq=False)
class Scene:
    name: Text
    desc: Text
    visible: bool
    exits: tuple[Exit, ...]
    items: tuple[Item, ...]
    tools: tuple[Tool, ...]
    image_path: Text
    span: Span


@dataclass(frozen=True, eq=False, repr=False)
class Room:
    """Play starts in the first of `scenes`."""

    source: Source
    scenes: tuple[Scene, ...]

    def __repr__(self) -> str:
        return f"<Room {self.path!r}>"

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def name(self) -> str:
        return PurePath(self.path).stem

    @cached_property
    def scene_named(self) -> dict[str, Scene]:
        return {scene.name: scene for scene in self.scenes}

    @cached_property
    def item_named(self) -> dict[str, Item]:
        return {item.name: item for scene in self.scenes for item in scene.items}

    @cached_property
    def tool_named(self) -> dict[str, Tool]:
        return {tool.name: tool for scene in self.scenes for tool in scene.tools}

    @cached_property
    def scene_of(self) -> dict[Item | Tool, Scene]:
        return {thing: scene for scene in self.scenes for thing in scene.items + scene.tools}

    def find(self, kind: Kind, name: str) -> Scene | Item | Tool | None:
        if kind == "scene":
            return self.scene_named.get(name)
        return self.item_named.get(name) if kind == "item" else self.tool_named.get(name)

    def transitions(self) -> Iterator[tuple[Item, int, Transition]]:
        """Every transition, with its item and the number of its state."""
        for scene in self.scenes:
            for item in scene.items:
                for number, state in enumerate(item.states):
                    for transition in state.transitions:
                        yield item, number, transition

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        """Every use of a name, whether or not anything is called that."""
        return tuple(references_in(self))

    @cached_property
    def texts(self) -> tuple[Shown, ...]:
        """Every text that a player can read, empty or not."""
        return tuple(texts_in(self))

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self)

    @cached_property
    def total_tools(self) -> int:
        return sum(len(scene.tools) for scene in self.scenes)

    @cached_property
    def total_key_steps(self) -> int:
        """The number of waits, of items and of tools."""
        on_items = sum(len(transition.waits) for _, _, transition in self.transitions())
        tools = self.tool_named.values()
        return on_items + sum(len(state.wait_for) for tool in tools for state in tool.states)
