"""A room: its parts, and what can be looked up among them."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePath

from escape_author.engine.files import Source
from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.mentions import (
    Guarded,
    Naming,
    Pairs,
    Reference,
    Shown,
    guarded_in,
    phrases_in,
    references_in,
    texts_in,
)
from escape_author.engine.format.parts import (
    Clue,
    Counter,
    Exit,
    Expectation,
    Item,
    ItemState,
    Reply,
    Scene,
    Timer,
    Tool,
    ToolState,
    Transition,
    Wait,
    WaitVerb,
    WrittenAction,
    transitions_in,
)
from escape_author.engine.format.presentation import Presentation
from escape_author.engine.format.properties import Setting
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.records import dataclass, field
from escape_author.engine.spans import Text

__all__ = [
    "WINNING_WORDS",
    "Clue",
    "Condition",
    "Counter",
    "Exit",
    "Expectation",
    "Item",
    "ItemState",
    "Kind",
    "Reply",
    "Room",
    "Scene",
    "Setting",
    "Timer",
    "Tool",
    "ToolState",
    "Transition",
    "Trigger",
    "Wait",
    "WaitVerb",
    "WrittenAction",
    "kind_of",
]


@dataclass(frozen=True, eq=False, repr=False)
class Room:
    """An immutable room, with the texts of one difficulty. Play starts in the first of `scenes`.

    An `extended` room works out its state names and implied `apply_to` as it is made, so a copy
    from `dataclasses.replace` is consistent too. `version` is 0 for a plain room.
    """

    source: Source
    scenes: tuple[Scene, ...]
    extended: bool = False
    title: Text = field(default_factory=Text)
    expect: tuple[Expectation, ...] = ()
    version: int = 0
    counters: tuple[Counter, ...] = ()
    timers: tuple[Timer, ...] = ()
    presentation: Presentation = field(default_factory=Presentation)

    def __post_init__(self) -> None:
        object.__setattr__(self, "version", max(self.version, 1) if self.extended else 0)
        if self.extended:
            from escape_author.engine.format.linking import link

            linked = link(self.scenes, self.expect, self.timers, self.version)
            for name, parts in zip(("scenes", "expect", "timers"), linked, strict=True):
                object.__setattr__(self, name, parts)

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
        """The transitions of each named ending that wins."""
        return self._by_ending(loses=False)

    @cached_property
    def losses(self) -> dict[str, list[Transition]]:
        """The transitions of each ending that loses."""
        return self._by_ending(loses=True)

    def _by_ending(self, *, loses: bool) -> dict[str, list[Transition]]:
        found: dict[str, list[Transition]] = {}
        for transition in self.all_transitions:
            if transition.ending and transition.loses == loses:
                found.setdefault(transition.ending, []).append(transition)
        return found

    @cached_property
    def counter_named(self) -> dict[str, Counter]:
        return {counter.name: counter for counter in self.counters}

    @cached_property
    def timer_named(self) -> dict[str, Timer]:
        return {timer.name: timer for timer in self.timers}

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
    def thing_named(self) -> dict[str, Item | Tool]:
        """Of an item and a tool that share a name, the item."""
        return {**self.tool_named, **self.item_named}

    @cached_property
    def scene_of(self) -> dict[Item | Tool, Scene]:
        return {thing: scene for scene in self.scenes for thing in scene.items + scene.tools}

    def find(self, kind: Kind, name: str) -> Scene | Item | Tool | None:
        if kind == "scene":
            return self.scene_named.get(name)
        return self.item_named.get(name) if kind == "item" else self.tool_named.get(name)

    def transitions(self) -> Iterator[tuple[Item, int, Transition]]:
        """Every transition of an item, with its item and the number of its state."""
        return iter(self._transitions)

    @cached_property
    def _transitions(self) -> list[tuple[Item, int, Transition]]:
        return transitions_in(self.scenes)

    @cached_property
    def item_of(self) -> dict[Transition, Item]:
        return {transition: item for item, _, transition in self._transitions}

    @cached_property
    def has_codes(self) -> bool:
        """Whether anything waits for a code or a sequence."""
        return any(each.code or each.sequence for each in self.all_transitions)

    @cached_property
    def all_transitions(self) -> list[Transition]:
        """Those of the items, and then those of the timers."""
        return [each for *_, each in self._transitions] + [each.transition for each in self.timers]

    @cached_property
    def guarded(self) -> list[tuple[Text, Guarded]]:
        """Every transition, and each other part with `requires`, after the name of its owner."""
        return [(item.name, each) for item, _, each in self._transitions] + self._other_guarded

    @cached_property
    def _other_guarded(self) -> list[tuple[Text, Guarded]]:
        return guarded_in(self.scenes, self.timers) if self.version > 1 else []

    @cached_property
    def conditions(self) -> list[Condition]:
        return [each for _, holder in self.guarded for each in holder.requires]

    @cached_property
    def triggers(self) -> list[Trigger]:
        return [each for transition in self.all_transitions for each in transition.triggers]

    @cached_property
    def phrases(self) -> list[Naming]:
        """Every trigger, clue and condition that names a scene, an item or a tool."""
        return [phrase for _, holder in self.guarded for phrase in phrases_in(holder)]

    @cached_property
    def writes(self) -> frozenset[Setting]:
        """Every setting that some trigger writes."""
        return frozenset(each for transition in self.all_transitions for each in transition.writes)

    @cached_property
    def reads(self) -> frozenset[Setting]:
        """Every setting that some condition or trigger reads. A `$NAME` in a text is not here."""
        return frozenset(each for part in (*self.conditions, *self.triggers) for each in part.reads)

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        """Every use of the name of a scene, item or tool, whether or not one is called that."""
        return tuple(references_in(self.scenes, self.expect, self._other_guarded))

    @cached_property
    def counter_references(self) -> tuple[Text, ...]:
        """Every use of a counter's name in a trigger or a condition."""
        settings = [each for condition in self.conditions for each in condition.reads]
        for trigger in self.triggers:
            settings += trigger.writes + trigger.reads
        return tuple(each.name for each in settings if each.kind == "counter")

    @cached_property
    def texts(self) -> tuple[Shown, ...]:
        """Every text that a player can read, empty or not."""
        return tuple(texts_in(self.scenes, self.timers))

    @cached_property
    def can_examine(self) -> bool:
        """Whether a closer look at something shows more than its description."""
        return self.version > 1 and any(each.key == "examine" for each in self.texts)

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.scenes)

    @cached_property
    def total_tools(self) -> int:
        return sum(len(scene.tools) for scene in self.scenes)

    @cached_property
    def total_key_steps(self) -> int:
        """The number of waits, of items and of tools.

        From version 2, waits of one state for the same action count once, and a loss's not at all.
        """
        if self.version > 1:
            steps = (
                (item, number, each) for item, number, t in self._transitions for each in t.steps
            )
            on_items = len(set(steps))
        else:
            on_items = sum(len(transition.waits) for _, _, transition in self.transitions())
        tools = self.tool_named.values()
        return on_items + sum(len(state.wait_for) for tool in tools for state in tool.states)


def kind_of(thing: Scene | Item | Tool) -> Kind:
    return "scene" if isinstance(thing, Scene) else "item" if isinstance(thing, Item) else "tool"
