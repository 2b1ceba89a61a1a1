"""One version of an open file, and every name in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from escape_author.author.editing.repair import Repaired, repair
from escape_author.author.lsp.slots import Keys, Slot, key_at, slot_at
from escape_author.engine.files import Source
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.reader import read_room
from escape_author.engine.format.room import Item, ItemState, Room, Scene, Tool, ToolState
from escape_author.engine.format.vocabulary import THINGS
from escape_author.engine.spans import Span, Text

Thing = Scene | Item | Tool
State = ItemState | ToolState
Point = tuple[int, int]
"""A line and a column, as in a `Span`."""

_STATE_NUMBER = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True, slots=True)
class Mention:
    """A name or a state number. `text` is all of `scalar`, or its part number `part`."""

    text: Text
    slot: Slot
    scalar: Scalar
    part: int | None


class Draft:
    """The text need not parse, and phrases need not be whole: what can be read is used."""

    def __init__(self, source: Source) -> None:
        self.source = source

    @cached_property
    def repaired(self) -> Repaired:
        return repair(self.source, is_draft=True)

    @cached_property
    def room(self) -> Room:
        document = self.repaired.document
        return read_room(document)[0] if document else Room(self.source, ())

    @cached_property
    def things(self) -> list[Thing]:
        return [*self.room.scenes, *self.room.scene_of]

    @cached_property
    def mentions(self) -> list[Mention]:
        # An alias repeats a node, which is mentioned once all the same.
        document = self.repaired.document
        found = _mentions_under(document.root, (), "") if document else ()
        return list({(each.scalar, each.part, each.slot): each for each in found}.values())

    @property
    def aliases(self) -> tuple[tuple[Span, Node], ...]:
        return self.repaired.document.aliases if self.repaired.document else ()

    def alias_span_at(self, point: Point) -> Span | None:
        return next((span for span, _ in self.aliases if covers(span, point)), None)

    def mention_at(self, point: Point) -> Mention | None:
        for span, node in self.aliases:
            if covers(span, point):
                named = (each for each in self.mentions if self.thing_meant(each))
                return next((each for each in named if each.scalar is node), None)
        here = [each for each in self.mentions if covers(each.text.span, point)]
        # Escapes and folding give all parts of a phrase one span. A name is the likeliest meant.
        return min(here, key=lambda mention: not mention.slot.kinds, default=None)

    def thing_meant(self, mention: Mention) -> Thing | None:
        """A name given with the wrong kind still means the one thing that has it."""
        if not mention.slot.kinds:
            return None
        kinds: tuple[Kind, ...] = (*mention.slot.kinds, "item", "tool", "scene")
        return next(filter(None, (self.room.find(kind, mention.text) for kind in kinds)), None)

    def state_meant(self, mention: Mention) -> State | None:
        states = self.states_of(mention.slot.state_of)
        if _STATE_NUMBER.fullmatch(mention.text) and int(mention.text) < len(states):
            return states[int(mention.text)]
        return None

    def states_of(self, name: str | None) -> tuple[State, ...]:
        thing = self.room.item_named.get(name or "") or self.room.tool_named.get(name or "")
        return thing.states if thing else ()

    def mentions_of(self, thing: Thing) -> list[Mention]:
        return [each for each in self.mentions if self.thing_meant(each) is thing]


def kind_of(thing: Thing) -> Kind:
    return "scene" if isinstance(thing, Scene) else "item" if isinstance(thing, Item) else "tool"


def covers(span: Span, point: Point) -> bool:
    """A cursor just past the end counts, as it does for a word that has just been typed."""
    return span[:2] <= point <= span[2:]


def _mentions_under(node: Node, keys: Keys, owner: str) -> Iterator[Mention]:
    """`keys` lead to the node, which lies in the item or tool called `owner`."""
    if isinstance(node, Scalar):
        yield from _mentions(keys, node, owner)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _mentions_under(item, keys, owner)
    elif isinstance(node, Mapping):
        if keys and keys[-1] in THINGS and isinstance(name := node.get("name"), Scalar):
            owner = name.text
        # `entries` has what was merged in, and `pairs` what a repeated key hides.
        for key, value in dict.fromkeys([*node.entries.values(), *node.pairs]):
            yield from _mentions_under(value, (*keys, key.text), owner)


def _mentions(keys: Keys, scalar: Scalar, owner: str) -> Iterator[Mention]:
    key = key_at(keys)
    is_phrase = bool(key and key.grammar)
    parts = scalar.text.parts() if is_phrase else (scalar.text,)
    for number, text in enumerate(parts[:4]):
        slot = slot_at(key, parts[:number], owner)
        if text and slot and (slot.kinds or slot.state_of):
            yield Mention(text, slot, scalar, number if is_phrase else None)
