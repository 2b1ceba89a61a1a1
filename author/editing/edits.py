"""Edits to YAML text that leave all else as written. Where in doubt, no edit is given."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

import yaml

from escape_author.engine.files import Source
from escape_author.engine.format.nodes import Mapping, Node, Scalar
from escape_author.engine.records import replace
from escape_author.engine.spans import FILE_START, Span, Text

_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+)*")


class Edit(NamedTuple):
    """A replacement of `span` by `text`. An empty span inserts."""

    span: Span
    text: str


def edited(source: Source, edits: Iterable[Edit]) -> Source:
    """The source with edits made that do not overlap."""
    pieces, done = [], 0
    for span, text in sorted(edits):
        pieces += [source.text[done : source.offset(*span[:2])], text]
        done = source.offset(*span[2:])
    return replace(source, text="".join(pieces) + source.text[done:])


def written_at(source: Source, span: Span) -> str:
    start = source.offset(span.line, span.column)
    return source.text[start : source.offset(span.end_line, span.end_column)]


def before(source: Source, span: Span) -> str:
    """What stands to the left of a span on its line."""
    return source.lines[span.line - 1][: span.column - 1]


def joined(first: Span, last: Span) -> Span:
    return Span(first.line, first.column, last.end_line, last.end_column)


def in_quotes(text: str, quote: str = '"') -> str:
    return quote + escaped(text, quote) + quote


def escaped(text: str, quote: str) -> str:
    """Text as it is written between quotes of the given kind."""
    return text.replace("'", "''") if quote == "'" else json.dumps(text, ensure_ascii=False)[1:-1]


def can_be_plain(text: str, *, in_flow: bool) -> bool:
    """Whether it needs no quotes, here or in EscapeBench. `in_flow` is between [ ] or { }."""
    return _is_one_scalar(text, in_flow) and Scalar(Text(text), FILE_START, True).yaml_type == "str"


def _is_one_scalar(text: str, in_flow: bool) -> bool:
    if text.replace(" ", "").replace("_", "").isalnum():
        return text == text.strip()
    try:
        return bool(yaml.load(f"[{text}]" if in_flow else f"- {text}", yaml.BaseLoader) == [text])
    except (yaml.YAMLError, RecursionError):
        return False


def respell(source: Source, text: Text, new: str, *, is_text: bool = True) -> list[Edit]:
    """Replace a text, or a part of one, if `new` can stand there however the scalar is quoted."""
    if written_at(source, text.span) != text:
        return []
    left = before(source, text.span)[-200:]
    if escaped(new, '"') != new or (new and not _is_one_scalar(new.replace(",", "x"), True)):
        return []
    if "'" in new and re.search(r"(^|[\s\[{,])'", left):
        return []
    if "," in new and re.search(r"[\[{]", left) and not left.endswith(("'", '"')):
        return []
    if is_text and left.rstrip().endswith((":", "-", "[")) and not can_be_plain(new, in_flow=False):
        new = in_quotes(new)
    return [Edit(text.span, str(new))]


def rewrite(source: Source, scalar: Scalar, value: str) -> Edit:
    """Give a scalar a new value, with its anchor and, if they can hold it, its kind of quotes."""
    written = written_at(source, scalar.span)
    header = match[0] if (match := _ANCHOR_AND_TAG.match(written)) else ""
    style = written[len(header) : len(header) + 1]
    if style in ("|", ">"):
        value = in_quotes(value.strip()) + written[len(written.rstrip()) :]
    elif style in ("'", '"'):
        value = in_quotes(value, style)
    # Between brackets, plain text cannot have a comma. So with one, it is known to be outside.
    elif not can_be_plain(value, in_flow="," not in scalar.text):
        value = in_quotes(value)
    return Edit(scalar.span, header + value)


def quote(source: Source, span: Span) -> list[Edit]:
    """Put what is written on one line in quotes."""
    written = written_at(source, span)
    if span.line != span.end_line or written.startswith(("&", "!", "*")):
        return []
    return [Edit(span, in_quotes(written))]


def starts_line(source: Source, span: Span) -> bool:
    return not before(source, span).strip(" ")


def shift(source: Source, first: int, last: int, by: int) -> list[Edit]:
    """Indent lines by `by` more spaces, or fewer."""
    edits = []
    for number in range(first, last + 1):
        line = source.lines[number - 1]
        if by < 0 and line[:-by].strip(" "):
            if not line.lstrip().startswith("#"):
                return []
        elif line.strip():
            edits.append(Edit(Span(number, 1, number, 1 + max(-by, 0)), " " * by))
    return edits


def as_list(source: Source, key: Scalar, node: Node) -> list[Edit]:
    """Make a key's value the only entry of a list."""
    line, column = node.span[:2]
    if node.span < key.span or written_at(source, node.span).startswith(("&", "!")):
        return []
    if isinstance(node, Mapping) and len(node.pairs) != len(node.entries):
        return []
    if starts_line(source, node.span):
        rest = shift(source, line + 1, last_line(node), 2)
        return [Edit(Span(line, column, line, column), "- "), *rest]
    if node.span.end_line != key.span.line or before(source, key.span).strip(" -"):
        return []
    gap = Span(line, key.span.end_column, line, column)
    return [Edit(gap, f":{line_break(source)}{' ' * (key.span.column - 1)}- ")]


def last_line(node: Node) -> int:
    """The last line of a node: a block of text ends at the start of the line after it."""
    span = node.span
    return span.end_line - (span.end_column == 1 and span.end_line > span.line)


def delete_entry(source: Source, key: Scalar, value: Node) -> list[Edit]:
    """Remove a key and its value, if they have their line to themselves."""
    line = key.span.line
    alone = starts_line(source, key.span) and value.span.line == value.span.end_line == line
    if not alone or source.lines[line - 1][value.span.end_column - 1 :].strip():
        return []
    if line == len(source.lines):
        return [Edit(Span(line, 1, line, len(source.lines[-1]) + 1), "")]
    return [Edit(Span(line, 1, line + 1, 1), "")]


def line_break(source: Source) -> str:
    """The file's own line end."""
    if len(source.lines) == 1:
        return "\n"
    return source.text[len(source.lines[0]) : source.line_starts[1]]
