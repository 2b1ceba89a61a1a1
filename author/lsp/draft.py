"""One revision of an open file, parsed with error recovery, and an index of its names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from escape_author.author.editing.repair import Repaired, repair
from escape_author.author.lsp.expected import Expected, Keys, Value, value_at
from escape_author.engine.display import counted
from escape_author.engine.files import Source
from escape_author.engine.format.difficulty import version_of
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.nodes import Node, Scalar, Sequence
from escape_author.engine.format.phrases import STATE_NUMBER
from escape_author.engine.format.prose import placeholders_in
from escape_author.engine.format.reader import read_room
from escape_author.engine.format.recognition import version_in
from escape_author.engine.format.room import (
    Counter,
    Item,
    ItemState,
    Room,
    Scene,
    Timer,
    Tool,
    ToolState,
    kind_of,
)
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.format.sums import WORD
from escape_author.engine.format.vocabulary import THINGS
from escape_author.engine.spans import Span, Text

Thing = Scene | Item | Tool
State = ItemState | ToolState
Number = Counter | Timer
Named = Thing | State | Number
Point = tuple[int, int]
"""A line and a column, as in a `Span`."""

_MOST_PARTS = 2000


@dataclass(frozen=True, slots=True)
class Mention:
    """A name or a state number: `text`, which lies in `scalar` from the offset `start`."""

    text: Text
    expected: Expected
    scalar: Scalar
    start: int
    value: Value


class Draft:
    """The text need not parse, and phrases need not be whole: what can be read is used."""

    def __init__(self, source: Source) -> None:
        self.source = source

    @cached_property
    def repaired(self) -> Repaired:
        return repair(self.source, is_draft=True)

    @cached_property
    def version(self) -> int:
        document = self.repaired.document
        return version_of(document.root) if document else version_in(self.source.text)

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
        found = self._mentions_under(document.root, (), "") if document else ()
        return list({(each.scalar, each.start, each.expected): each for each in found}.values())

    @property
    def aliases(self) -> tuple[tuple[Span, Node], ...]:
        return self.repaired.document.aliases if self.repaired.document else ()

    def alias_span_at(self, point: Point) -> Span | None:
        return next((span for span, _ in self.aliases if covers(span, point)), None)

    def mention_at(self, point: Point) -> Mention | None:
        for span, node in self.aliases:
            if covers(span, point):
                named = (each for each in self.mentions if self.meant(each))
                return next((each for each in named if each.scalar is node), None)
        here = [each for each in self.mentions if covers(each.text.span, point)]
        # Escapes and folding give all parts of a phrase one span. A name is the likeliest meant.
        return min(here, key=lambda mention: not mention.expected.kinds, default=None)

    def meant(self, mention: Mention) -> Named | None:
        if kinds := mention.expected.numbers:
            timer = self.room.timer_named.get(mention.text) if "timer" in kinds else None
            return timer or self.room.counter_named.get(mention.text)
        return self.state_meant(mention) or self.thing_meant(mention)

    @cached_property
    def numbers(self) -> dict[str, Number]:
        return {**self.room.timer_named, **self.room.counter_named}

    def thing_meant(self, mention: Mention) -> Thing | None:
        """A name given with the wrong kind still means the one thing that has it."""
        if not mention.expected.kinds:
            return None
        name: str = mention.text
        if mention.value.is_action:  # It is written as a player would type it.
            name = self._spellings.get(fold_name(name), name)
        kinds: tuple[Kind, ...] = (*mention.expected.kinds, "item", "tool", "scene")
        return next(filter(None, (self.room.find(kind, name) for kind in kinds)), None)

    def state_meant(self, mention: Mention) -> State | None:
        states, text = self.states_of(mention.expected.state_of), mention.text
        if STATE_NUMBER.fullmatch(text) and not mention.expected.defines:
            return states[int(text)] if int(text) < len(states) else None
        return next((state for state in states if state.name.strip() == text.strip()), None)

    def states_of(self, name: str | None) -> tuple[State, ...]:
        thing = self.room.item_named.get(name or "") or self.room.tool_named.get(name or "")
        return thing.states if thing else ()

    def mentions_of(self, named: Named) -> list[Mention]:
        return [each for each in self.mentions if self.meant(each) is named]

    def _mentions_under(self, node: Node, keys: Keys, owner: str) -> Iterator[Mention]:
        """`keys` lead to the node, which lies in the item or tool called `owner`."""
        if isinstance(node, Sequence):
            for item in node.items:
                yield from self._mentions_under(item, keys, owner)
            return
        value = value_at(keys, self.version)
        if isinstance(node, Scalar):
            yield from self._mentions(value, node, owner) if value else ()
            return
        if (
            keys
            and keys[-1].removesuffix("s") in THINGS
            and isinstance(name := node.get("name"), Scalar)
        ):
            owner = name.text
        # `entries` has what was merged in, and `pairs` what a repeated key hides.
        for key, below in dict.fromkeys([*node.entries.values(), *node.pairs]):
            if value and value.is_written_as_key:
                yield from self._mentions(value, key, owner)
            yield from self._mentions_under(below, (*keys, key.text), owner)

    def _mentions(self, value: Value, scalar: Scalar, owner: str) -> Iterator[Mention]:
        def mention(start: int, end: int, expected: Expected) -> Mention:
            return Mention(scalar.text.part(start, end), expected, scalar, start, value)

        if value.key.prose and not value.key.grammar:
            found = placeholders_in(scalar.text, self.numbers) if value.has_placeholders else ()
            yield from (mention(a + 1, b, value.expected((), "")) for a, b, w in found if w != "$")
            return
        before: list[str] = []
        is_whole = not (value.key.grammar or value.is_action)
        for start, part in value.parts(scalar.text)[:_MOST_PARTS]:
            if not is_whole:
                start, part = start + len(part) - len(part.lstrip()), part.strip()
            expected = value.expected(before, owner)
            if expected.numbers:
                words = re.finditer(rf"\b{WORD}", part)
                yield from (mention(start + w.start(), start + w.end(), expected) for w in words)
            elif part and (expected.kinds or expected.state_of):
                yield mention(start, start + len(part), expected)
            before.append(part)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold_name(thing.name): thing.name for thing in self.room.scene_of}


def covers(span: Span, point: Point) -> bool:
    """A cursor just past the end counts, as it does for a word that has just been typed."""
    return span[:2] <= point <= span[2:]


def noun_of(named: Named) -> Kind | Literal["state", "counter", "timer"]:
    if isinstance(named, Number):
        return "counter" if isinstance(named, Counter) else "timer"
    return "state" if isinstance(named, State) else kind_of(named)


def summary_of(number: Number) -> str:
    if isinstance(number, Timer):
        return f"timer '{number.name}', of {counted(number.steps, 'step')}"
    edge = "wraps round" if number.wraps else "stops at its edges"
    span = f"from {number.min} to {number.max}"
    return f"counter '{number.name}', {span}; it starts at {number.start} and {edge}"
