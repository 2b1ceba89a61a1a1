"""A room: its parts, and what can be looked up among them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath

from escape_author.engine.files import Source
from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.linking import link
from escape_author.engine.format.mentions import Pairs, Reference, Shown, references_in, texts_in
from escape_author.engine.format.parts import (
    Clue,
    Deed,
    Exit,
    Expectation,
    Item,
    ItemState,
    Reply,
    Scene,
    Tool,
    ToolState,
    Transition,
    Wait,
    WaitVerb,
    transitions_in,
)
from escape_author.engine.format.properties import Setting
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.spans import Text

__all__ = [
    "WINNING_WORDS",
    "Clue",
    "Condition",
    "Deed",
    "Exit",
    "Expectation",
    "Item",
    "ItemState",
    "Kind",
    "Reply",
    "Room",
    "Scene",
    "Setting",
    "Tool",
    "ToolState",
    "Transition",
    "Trigger",
    "Wait",
    "WaitVerb",
    "kind_of",
]


@dataclass(frozen=True, eq=False, repr=False)
class Room:
    """An immutable room, with the texts of one difficulty. Play starts in the first of `scenes`.

    An `extended` room works out its state names and implied `apply_to` as it is made, so a copy
    from `dataclasses.replace` is consistent too.
    """

    source: Source
    scenes: tuple[Scene, ...]
    extended: bool = False
    title: Text = field(default_factory=Text)
    expect: tuple[Expectation, ...] = ()

    def __post_init__(self) -> None:
        if self.extended:
            scenes, expect = link(self.scenes, self.expect)
            object.__setattr__(self, "scenes", scenes)
            object.__setattr__(self, "expect", expect)

    def __repr__(self) -> str:
        return f"<Room {self.path!r}>"

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def name(self) -> str:
        return PurePath(self.address).stem

    @property
    def difficulty(self) -> str:
        """Whose texts an extended room shows. A plain room has only the one set, called normal."""
        return self.source.difficulty if self.extended else "normal"

    @property
    def address(self) -> str:
        """What `load_room` takes to load it again: `path`, with -easy or -hard in its name."""
        if self.difficulty == "normal":
            return self.path
        path = PurePath(self.path)
        return str(path.with_stem(f"{path.stem}-{self.difficulty}"))

    @cached_property
    def endings(self) -> dict[str, list[Transition]]:
        """The transitions of each named ending."""
        found: dict[str, list[Transition]] = {}
        for *_, transition in self.transitions():
            if transition.ending:
                found.setdefault(transition.ending, []).append(transition)
        return found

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
        return iter(self._transitions)

    @cached_property
    def _transitions(self) -> list[tuple[Item, int, Transition]]:
        return transitions_in(self.scenes)

    @cached_property
    def writes(self) -> frozenset[Setting]:
        """Every setting that some trigger writes."""
        return frozenset(each for *_, transition in self._transitions for each in transition.writes)

    @cached_property
    def reads(self) -> frozenset[Setting]:
        """Every setting that some condition or trigger reads."""
        return frozenset(each for *_, transition in self._transitions for each in transition.reads)

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        """Every use of a name, whether or not anything is called that."""
        return tuple(references_in(self.scenes, self.expect))

    @cached_property
    def texts(self) -> tuple[Shown, ...]:
        """Every text that a player can read, empty or not."""
        return tuple(texts_in(self.scenes))

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.scenes)

    @cached_property
    def total_tools(self) -> int:
        return sum(len(scene.tools) for scene in self.scenes)

    @cached_property
    def total_key_steps(self) -> int:
        """The number of waits, of items and of tools."""
        on_items = sum(len(transition.waits) for _, _, transition in self.transitions())
        tools = self.tool_named.values()
        return on_items + sum(len(state.wait_for) for tool in tools for state in tool.states)


def kind_of(thing: Scene | Item | Tool) -> Kind:
    return "scene" if isinstance(thing, Scene) else "item" if isinstance(thing, Item) else "tool"
