"""Typed values from the mappings of a YAML tree, with a fault for each that will not do."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from escape_author.engine.errors import Fault
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.phrases import STATE_NUMBER, PhraseError
from escape_author.engine.format.sums import MOST_DIGITS
from escape_author.engine.spans import Span, Text

_Phrase = TypeVar("_Phrase")
_SIGNED_NUMBER = rf"[-+]?[0-9]{{1,{MOST_DIGITS}}}"


class FieldReader:
    """A reader that records `faults` and goes on with a harmless value."""

    def __init__(self, version: int = 0) -> None:
        self.version = version
        self.faults: list[Fault] = []

    def text(self, node: Mapping, key: str) -> Text:
        value = node.get(key)
        if isinstance(value, Scalar):
            return value.text
        if value is not None:
            self.wrong_type(f"`{key}` must be text", value.span, "put it in quotes")
        return Text("", node.span)

    def flag(self, node: Mapping, key: str, default: bool = True) -> bool:
        value = node.get(key)
        if value is None:
            return default
        if isinstance(value, Scalar) and value.yaml_type == "bool":
            return value.text.lower() in ("true", "yes", "on")
        self.wrong_type(f"`{key}` must be True or False, without quotes", value.span)
        return default

    def number(self, node: Mapping, key: str, *, signed: bool = False) -> int | None:
        value = node.get(key)
        pattern = _SIGNED_NUMBER if signed else STATE_NUMBER
        if isinstance(value, Scalar) and re.fullmatch(pattern, value.text):
            return int(value.text)
        if value is not None:
            is_long = isinstance(value, Scalar) and re.fullmatch("[0-9]+", value.text)
            limit = f" of at most {MOST_DIGITS} digits" if is_long else ""
            self.wrong_type(f"`{key}` must be a whole number{limit}", value.span)
        return None

    def mapping(self, node: Mapping, key: str, advice: str | None = None) -> Mapping | None:
        value = node.get(key)
        if value is None or is_empty(value):
            return None
        if not isinstance(value, Mapping):
            self.wrong_type(f"`{key}` must be a mapping of keys to values", value.span, advice)
            return None
        return value

    def items(self, node: Mapping, key: str) -> list[Node]:
        value = node.get(key)
        if isinstance(value, Sequence):
            return value.items
        if value is not None and not is_empty(value):
            self.wrong_type(f"`{key}` must be a list", value.span, "start each entry with `- `")
        return []

    def mappings(self, nodes: list[Node], what: str) -> Iterator[Mapping]:
        for node in nodes:
            if isinstance(node, Mapping):
                yield node
            else:
                self.wrong_type(f"{what} must be a mapping of keys to values", node.span)

    def texts(self, node: Mapping, key: str) -> Iterator[Text]:
        for entry in self.items(node, key):
            if isinstance(entry, Scalar):
                yield entry.text
            else:
                self.wrong_type(f"an entry of `{key}` must be text", entry.span, "put it in quotes")

    def phrases(
        self, node: Mapping, key: str, parse: Callable[[Text], _Phrase]
    ) -> Iterator[_Phrase]:
        for text in self.texts(node, key):
            try:
                yield parse(text)
            except PhraseError as error:
                self.faults.append(error.fault)

    def missing(self, message: str, span: Span) -> None:
        self.faults.append(Fault("missing-key", message, span))

    def wrong_type(self, message: str, span: Span, advice: str | None = None) -> None:
        self.faults.append(Fault("wrong-type", message, span, advice))


def is_empty(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.is_null
    return not (node.items if isinstance(node, Sequence) else node.entries)
