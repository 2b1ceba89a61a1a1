"""Text edits for fixes. Each function gives no edits where it cannot be sure of the result."""

import json
import re

from escape_author.author.lint.diagnostic import Edit
from escape_author.engine.files import Source
from escape_author.engine.format.nodes import Node, Scalar
from escape_author.engine.spans import Span, Text

_SPECIAL = re.compile(r"""^[-?'&*!|>%@`\s]|["\\\[\]{}\n]|:\s|:$|\s#|^#|\s$""")


def written_at(source: Source, span: Span) -> str:
    start = source.offset(span.line, span.column)
    return source.text[start : source.offset(span.end_line, span.end_column)]


def before(source: Source, span: Span) -> str:
    """What stands to the left of a span on its line."""
    return source.lines[span.line - 1][: span.column - 1]


def joined(first: Span, last: Span) -> Span:
    return Span(first.line, first.column, last.end_line, last.end_column)


def in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def respell(source: Source, text: Text, new: str, *, is_text: bool = True) -> list[Edit]:
    """Replace a text, or a part of one, keeping any quotes around it."""
    if written_at(source, text.span) != text:
        return []
    left = before(source, text.span)[-200:]
    if _SPECIAL.search(new) or ("'" in new and re.search(r"(^|[\s\[{,])'", left)):
        return []
    if "," in new and re.search(r"[\[{]", left) and not left.endswith(("'", '"')):
        return []
    stands_alone = left.rstrip().endswith((":", "-", "["))
    if is_text and stands_alone and Scalar(Text(new), text.span, True).yaml_type != "str":
        new = in_quotes(new)
    return [Edit(text.span, str(new))]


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
