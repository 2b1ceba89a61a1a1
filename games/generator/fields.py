"""Checked access to the mappings of a pattern file. Every complaint has a place."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from escape_author.engine.display import printable
from escape_author.engine.errors import Fault
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.room import WINNING_WORDS
from escape_author.engine.spans import Span, Text
from escape_author.games.generator.catalogue import PLACEHOLDER

_LONGEST_NAME = 60


class EntryError(Exception):
    """Ends the reading of one entry. The rest of the file is still read."""

    def __init__(self, message: str, span: Span, advice: str | None = None) -> None:
        super().__init__(message)
        self.fault = Fault("bad-pattern", message, span, advice)


@dataclass
class Mentions:
    """Names that can only be checked once every file has been read."""

    objects: list[Text] = field(default_factory=list)
    traits: list[Text] = field(default_factory=list)
    tags: list[Text] = field(default_factory=list)


class Fields:
    """A mapping that has only the `keys` given, or any keys if that is None."""

    def __init__(self, node: Node, what: str, keys: str | None, at: Span | None = None) -> None:
        self.what = what
        self.span = at or node.span
        if not isinstance(node, Mapping):
            raise EntryError(f"{what} must be a mapping of keys to values", self.span)
        self.node = node
        seen = set()
        for key, _ in node.pairs:
            if key.text in seen:
                raise EntryError(f"'{key.text}' is given twice", key.span)
            seen.add(key.text)
        if keys is not None:
            for key, _ in node.entries.values():
                one_of(key.text, keys.split(), f"a key of {what}")

    def __contains__(self, key: str) -> bool:
        return key in self.node.entries

    def get(self, key: str) -> Node:
        node = self.node.get(key)
        if node is None:
            raise EntryError(f"{self.what} has no `{key}`", self.span)
        return node

    def text(self, key: str, slots: Collection[str] = (), default: str | None = None) -> Text:
        """Prose, which may have the placeholders in `slots`."""
        if default is not None and key not in self:
            return Text(default, self.span)
        return _text(self.get(key), f"`{key}`", slots)

    def choice(self, key: str, options: Collection[str], default: str | None = None) -> str:
        if default is not None and key not in self:
            return default
        return one_of(self.text(key), options, f"a value of `{key}`")

    def items(self, key: str) -> list[Node]:
        node = self.get(key)
        if not isinstance(node, Sequence) or not node.items:
            raise EntryError(f"`{key}` must be a list of at least one entry", node.span)
        return node.items

    def texts(self, key: str, *, optional: bool = False) -> tuple[Text, ...]:
        node = self.node.get(key)
        if optional and (node is None or (isinstance(node, Sequence) and not node.items)):
            return ()
        return tuple(_text(item, f"an entry of `{key}`", ()) for item in self.items(key))

    def named(self, key: str) -> Iterator[tuple[Text, Node]]:
        """The entries of a mapping from names to things."""
        entries = Fields(self.get(key), f"`{key}`", None).node.entries
        if not entries:
            raise EntryError(f"`{key}` is empty", self.get(key).span)
        for name, node in entries.values():
            yield _text(name, "a name", ()), node

    def refuse(self, keys: str, reason: str) -> None:
        for key in keys.split():
            if key in self:
                raise EntryError(f"`{key}` {reason}", self.node.entries[key][0].span)


def one_of(text: Text, options: Collection[str], what: str) -> str:
    if text in options:
        return text
    close = get_close_matches(text[:_LONGEST_NAME], list(options), n=1, cutoff=0.7)
    advice = f"use {', '.join(options)}" if 0 < len(options) <= 16 else None
    message = f"'{text[:_LONGEST_NAME]}' is not {what}"
    raise EntryError(message, text.span, f"did you mean '{close[0]}'?" if close else advice)


def typeable(name: Text) -> Text:
    """A name that a player can put in an action, and a chain in a position."""
    if any(mark in name for mark in (",", "(", ")", "->")):
        raise EntryError("a name cannot hold a comma, a parenthesis or ->", name.span)
    if len(name) > _LONGEST_NAME or not any(letter.isalpha() for letter in name):
        raise EntryError(
            f"a name needs a letter, and at most {_LONGEST_NAME} characters", name.span
        )
    return name


def _text(node: Node, what: str, slots: Collection[str]) -> Text:
    if not isinstance(node, Scalar):
        raise EntryError(f"{what} must be text", node.span, "put it in quotes")
    text = " ".join(node.text.split())
    if not text:
        raise EntryError(f"{what} is empty", node.span)
    if printable(text) != text:
        raise EntryError(f"{what} holds a control character", node.span)
    if WINNING_WORDS in text.lower():
        raise EntryError(f"the words '{WINNING_WORDS}' would win the room", node.span)
    for slot in PLACEHOLDER.findall(text):
        if slot not in slots:
            known = ", ".join(f"{{{each}}}" for each in slots) or "no placeholders"
            raise EntryError(f"{{{slot}}} means nothing here", node.span, f"{what} takes {known}")
    if not {"{", "}"}.isdisjoint(PLACEHOLDER.sub("", text)):
        raise EntryError(f"{what} has a brace without its partner", node.span)
    return Text(text, node.span)
