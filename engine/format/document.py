"""Source text to a tree of nodes, within limits.

The tree is built from the parser's events, without recursion, so that a file past a limit is
refused as soon as the limit is passed and aliases are counted but never expanded.
"""

import re
from bisect import bisect_right
from typing import Any, NoReturn

import yaml

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import MAX_BYTES, Source
from escape_author.engine.format.nodes import (
    LOADER,
    MAX_DEPTH,
    Document,
    Mapping,
    Node,
    Scalar,
    Sequence,
)
from escape_author.engine.records import dataclass
from escape_author.engine.spans import FILE_START, Span, Text

MAX_NODES = 1_000_000
MAX_CHARACTERS = 32_000_000

_STANDARD_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge)")
# YAML counts these as line ends, and editors do not.
_YAML_ONLY_BREAKS = "\x85\u2028\u2029"
# The classes' own constructors, written in Python, would take a fifth of the time.
_new_span, _new_text = tuple.__new__, str.__new__


def parse_document(source: Source) -> Document:
    """Parse one YAML document, or raise `FileFaultError` with the cause."""
    builder = _TreeBuilder(source)
    try:
        return builder.build()
    except yaml.YAMLError as error:
        from escape_author.engine.format.syntax_faults import syntax_fault

        fault = syntax_fault(source, error, builder.last_quoted)
        raise FileFaultError(source.path, [fault]) from None


@dataclass(slots=True, eq=False, repr=False)
class _Extent:
    """The size of a node with its aliases expanded."""

    nodes: int
    characters: int
    depth: int


@dataclass(slots=True, eq=False, repr=False)
class _Open:
    """A collection that is being read. `entries` is its `items` or its `pairs`."""

    node: Sequence | Mapping
    entries: list[Any]
    anchor: str | None
    nodes_before: int
    characters_before: int
    deepest: int
    key: Scalar | None = None


class _TreeBuilder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.trust_marks = not any(each in source.text for each in _YAML_ONLY_BREAKS)
        self.anchors: dict[str, tuple[Node, _Extent]] = {}
        self.aliases: list[tuple[Span, Node]] = []
        self.open: list[_Open] = []
        self.root: Node | None = None
        self.nodes = 0
        self.characters = 0
        self.last = FILE_START
        self.last_quoted: Span | None = None

    def build(self) -> Document:
        if len(self.source.text) > MAX_BYTES:  # Unsaved text has passed no check of a file's size.
            message = f"the file is larger than the limit of {MAX_BYTES >> 20} MiB"
            self.refuse("too-large", message, FILE_START)
        parser = LOADER(self.source.text)
        readers = {
            yaml.ScalarEvent: self.read_scalar,
            yaml.MappingStartEvent: self.open_collection,
            yaml.SequenceStartEvent: self.open_collection,
            yaml.MappingEndEvent: self.close_collection,
            yaml.SequenceEndEvent: self.close_collection,
            yaml.AliasEvent: self.read_alias,
        }
        try:
            for event in iter(parser.get_event, None):
                if read := readers.get(type(event)):
                    read(event)
        finally:
            parser.dispose()
        if self.root is None:
            advice = "a room is a list of scenes, each with a name and a desc"
            self.refuse("empty-file", "the file is empty", FILE_START, advice)
        return Document(self.source, self.root, tuple(self.aliases))

    def read_scalar(self, event: Any) -> None:
        if event.style or event.anchor or event.tag or not (self.open and self.trust_marks):
            self.read_any_scalar(event)
            return
        # Half of all events are bare words inside a collection, so this path calls nothing.
        start, end, value = event.start_mark, event.end_mark, event.value
        text = _new_text(Text, value)
        text.span = self.last = span = _new_span(
            Span, (start.line + 1, start.column + 1, end.line + 1, end.column + 1)
        )
        node, parent = Scalar(text, span, True), self.open[-1]
        self.nodes += 1
        self.characters += len(value)
        if self.nodes > MAX_NODES or self.characters > MAX_CHARACTERS:
            self.count(0, 0, span)
        if parent.key is not None:
            parent.entries.append((parent.key, node))
            parent.key = None
        elif type(parent.node) is Mapping:
            parent.key = node
        else:
            parent.entries.append(node)

    def read_any_scalar(self, event: Any) -> None:
        span = text_span = self.span_of(event)
        self.check_header(event, span)
        value = event.value
        if span.line == span.end_line and (event.style or event.anchor or event.tag):
            end = span.end_column - (event.style in ("'", '"'))
            start = end - len(value)
            if start >= 1 and self.source.lines[span.line - 1][start - 1 : end - 1] == value:
                text_span = Span(span.line, start, span.line, end)
        if event.style in ("'", '"'):
            self.last_quoted = span
        tag = event.tag or ""
        plain = tag.endswith(":bool") or not (event.style or tag.endswith((":str", "!")))
        node = Scalar(Text(value, text_span), span, plain)
        self.last = span
        self.count(1, len(value), span)
        if event.anchor:
            self.anchors[event.anchor] = (node, _Extent(1, len(value), 0))
        if self.open or value:
            self.attach(node)

    def open_collection(self, event: Any) -> None:
        span = self.span_of(event)
        depth = len(self.open) + 1
        self.nodes += 1
        if event.tag or event.anchor or depth > MAX_DEPTH or self.nodes > MAX_NODES:
            self.check_header(event, span)
            self.check_depth(depth, span)
            self.count(0, 0, span)
        entries: list[Any] = []
        is_list = type(event) is yaml.SequenceStartEvent
        node = Sequence(span, entries) if is_list else Mapping(span, entries)
        self.open.append(_Open(node, entries, event.anchor, self.nodes - 1, self.characters, depth))

    def close_collection(self, event: Any) -> None:
        closed = self.open.pop()
        node = closed.node
        # A block collection's end mark lies on the next token, past any comments.
        if event.end_mark.index > event.start_mark.index:
            self.last = self.span_of(event)
        node.span = _new_span(Span, node.span[:2] + self.last[2:])
        if isinstance(node, Mapping):
            self.resolve_entries(node)
        if closed.anchor:
            nodes = self.nodes - closed.nodes_before
            characters = self.characters - closed.characters_before
            extent = _Extent(nodes, characters, closed.deepest - len(self.open))
            self.anchors[closed.anchor] = (node, extent)
        if self.open and closed.deepest > self.open[-1].deepest:
            self.open[-1].deepest = closed.deepest
        self.attach(node)

    def read_alias(self, event: Any) -> None:
        span = self.span_of(event)
        if event.anchor not in self.anchors:
            inside = any(outer.anchor == event.anchor for outer in self.open)
            cause = "is used inside what it names" if inside else "has no anchor above it"
            advice = "if this is text that starts with *, put it in quotes"
            self.refuse("yaml-syntax", f"the alias *{event.anchor} {cause}", span, advice)
        node, extent = self.anchors[event.anchor]
        self.count(extent.nodes, extent.characters, span)
        depth = len(self.open) + extent.depth
        self.check_depth(depth, span)
        if self.open:
            self.open[-1].deepest = max(self.open[-1].deepest, depth)
        self.last = span
        self.aliases.append((span, node))
        self.attach(node)

    def attach(self, node: Node) -> None:
        if not self.open:
            if self.root is not None:
                message = "a second YAML document starts here, and a room is one document"
                self.refuse("yaml-syntax", message, node.span, "remove the --- above it")
            self.root = node
            return
        parent = self.open[-1]
        if isinstance(parent.node, Sequence):
            parent.node.items.append(node)
        elif parent.key is not None:
            parent.node.pairs.append((parent.key, node))
            parent.key = None
        elif isinstance(node, Scalar):
            parent.key = node
        else:
            self.refuse("yaml-syntax", "a key must be text", node.span, "put it in quotes")

    def resolve_entries(self, mapping: Mapping) -> None:
        entries: dict[str, tuple[Scalar, Node]] = {pair[0].text: pair for pair in mapping.pairs}
        if "<<" not in entries:
            mapping.entries = entries
            return
        own = []
        for key, value in mapping.pairs:
            if key.text != "<<" or not key.plain:
                own.append((key, value))
                continue
            for merged in reversed(value.items if isinstance(value, Sequence) else [value]):
                if not isinstance(merged, Mapping):
                    self.refuse("yaml-syntax", "only mappings can be merged with <<", key.span)
                mapping.entries.update(merged.entries)
        for pair in own:
            mapping.entries[pair[0].text] = pair

    def check_header(self, event: Any, span: Span) -> None:
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            advice = "if this is text that starts with !, put it in quotes"
            self.refuse("yaml-syntax", f"the tag {event.tag} means nothing in a room", span, advice)
        if event.anchor in self.anchors:
            message = f"the anchor &{event.anchor} is defined twice"
            self.refuse("yaml-syntax", message, span, f"rename one, or write *{event.anchor} here")

    def check_depth(self, depth: int, span: Span) -> None:
        if depth > MAX_DEPTH:
            self.refuse("too-large", f"nesting is deeper than the limit of {MAX_DEPTH}", span)

    def count(self, nodes: int, characters: int, span: Span) -> None:
        self.nodes += nodes
        self.characters += characters
        if self.nodes > MAX_NODES or self.characters > MAX_CHARACTERS:
            message = (
                f"the file, with its aliases expanded, passes the limit of {MAX_NODES:,} values "
                f"or {MAX_CHARACTERS:,} characters"
            )
            self.refuse("too-large", message, span)

    def span_of(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        if self.trust_marks:
            return _new_span(Span, (start.line + 1, start.column + 1, end.line + 1, end.column + 1))
        return Span(*self.place_of(start.index), *self.place_of(end.index))

    def place_of(self, index: int) -> tuple[int, int]:
        line = bisect_right(self.source.line_starts, index)
        return line, index - self.source.line_starts[line - 1] + 1

    def refuse(self, kind: str, message: str, span: Span, advice: str | None = None) -> NoReturn:
        raise FileFaultError(self.source.path, [Fault(kind, message, span, advice)])
