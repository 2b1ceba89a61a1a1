"""Setting or removing one key of a mapping, with all else left as written, comments included."""

import re
from collections.abc import Iterator
from itertools import takewhile

from escape_author.author.editing.edits import Edit, edited, joined, line_break, written_at
from escape_author.author.editing.yaml_insert import in_flow_style, is_flow
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document, Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import descendants
from escape_author.engine.spans import Span


def assign(document: Document, mapping: Mapping, key: str, value: object) -> Source:
    """The text with `mapping[key]` set to `value`, or removed if that is None.

    The result is parsed again, and refused unless that is the only change to its data.
    """
    uses: list[Node] = []
    wanted = _data(document.root, mapping, {key: value}, uses)
    source = edited(document.source, _Writer(document).entry(mapping, key, value))
    try:
        is_right = len(uses) == 1 and _data(parse_document(source).root) == wanted
    except FileFaultError:
        is_right = False
    if not is_right:
        line = mapping.entries[key][0].span.line if key in mapping.entries else mapping.span.line
        why = ", since an alias shares it" if document.aliases else " as it is written"
        raise UsageError(f"Line {line} cannot be changed safely{why}. Edit `{key}` in the text.")
    return source


def _data(
    node: Node,
    target: Mapping | None = None,
    changes: dict[str, object] | None = None,
    uses: list[Node] | None = None,
) -> object:
    """A tree as lists, dicts and strings, with `changes` made to each use of `target`."""
    if isinstance(node, Scalar):
        return str(node.text)
    if isinstance(node, Sequence):
        return [_data(each, target, changes, uses) for each in node.items]
    data = {key: _data(each, target, changes, uses) for key, (_, each) in node.entries.items()}
    if node is target and changes and uses is not None:
        uses.append(node)
        data = {key: _strings(each) for key, each in (data | changes).items() if each is not None}
    return data


def _strings(value: object) -> object:
    if isinstance(value, dict):
        return {key: _strings(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_strings, value))
    return value if isinstance(value, str) else in_flow_style(value)


class _Writer:
    def __init__(self, document: Document) -> None:
        self._source = document.source
        self._aliases = document.aliases

    def entry(self, mapping: Mapping, key: str, value: object) -> Iterator[Edit]:
        pairs = [pair for pair in mapping.pairs if pair[0].text == key]
        if pairs and value is None:
            yield from self._removal(mapping, mapping.pairs.index(pairs[-1]))
        elif pairs:
            yield from self._replacement(*pairs[-1], value)
        elif value is not None and mapping.pairs:
            yield self._addition(mapping, f"{key}: {in_flow_style(value)}")

    def _replacement(self, key: Scalar, old: Node, new: object) -> Iterator[Edit]:
        """A list or a mapping that keeps its shape is changed entry by entry."""
        span = self._span(key, old)
        parts = self._parts(old, new) if span == old.span else None
        if parts is not None:
            changed = (part for part in parts if part[0].text != _strings(part[1]))
            yield from (Edit(scalar.span, in_flow_style(each)) for scalar, each in changed)
        else:
            tail = line_break(self._source) * (span.end_column == 1)  # A block of text ends so.
            text = f": {in_flow_style(new)}{tail}"
            yield from self._cut(Span(*key.span[2:], *span[2:]), text, key, old)

    def _parts(self, old: Node, new: object) -> list[tuple[Scalar, object]] | None:
        parts: list[tuple[Node, object]]
        if isinstance(old, Sequence) and isinstance(new, list) and len(old.items) == len(new):
            parts = list(zip(old.items, new, strict=True))
        elif isinstance(old, Mapping) and isinstance(new, dict) and old.entries.keys() == set(new):
            parts = [(each, new[key]) for key, (_, each) in old.entries.items()]
        else:
            return None
        scalars = [(n, v) for n, v in parts if isinstance(n, Scalar) and n.text]
        is_simple = all(n.span > old.span and n.span.line == n.span.end_line for n, _ in scalars)
        return scalars if is_simple and len(scalars) == len(parts) else None

    def _addition(self, mapping: Mapping, entry: str) -> Edit:
        """It goes after the one-line texts that the mapping starts with."""
        texts = takewhile(lambda pair: isinstance(pair[1], Scalar), mapping.pairs)
        spans = (joined(key.span, self._span(key, value)) for key, value in texts)
        short = list(takewhile(lambda span: span.line == span.end_line, spans))
        first = mapping.pairs[0][0].span
        flow = is_flow(self._source, mapping)
        separator = ", " if flow else line_break(self._source) + " " * (first.column - 1)
        if not short:
            return Edit(Span(*first[:2], *first[:2]), entry + separator)
        line, column = short[-1][2:]
        column = column if flow else len(self._source.lines[line - 1]) + 1
        return Edit(Span(line, column, line, column), separator + entry)

    def _removal(self, mapping: Mapping, number: int) -> Iterator[Edit]:
        key, value = mapping.pairs[number]
        lines, end = self._source.lines, self._span(key, value)
        if number + 1 < len(mapping.pairs) and (not number or is_flow(self._source, mapping)):
            span = Span(*key.span[:2], *mapping.pairs[number + 1][0].span[:2])
        elif is_flow(self._source, mapping):
            previous = self._span(*mapping.pairs[number - 1])[2:] if number else key.span[:2]
            span = Span(*previous, *end[2:])
        else:
            above, last = key.span.line - 1, end.end_line - (end.end_column == 1)
            span = Span(above, len(lines[above - 1]) + 1, last, len(lines[last - 1]) + 1)
        yield from self._cut(span, "", key, value)

    def _cut(self, span: Span, text: str, key: Scalar, value: Node) -> Iterator[Edit]:
        """Replace text that holds an entry. The comments in it move to lines of their own."""
        source = self._source
        scalars = sorted(n.span for n in (key, *descendants(value)) if isinstance(n, Scalar))
        cuts = [each for each in scalars if span[:2] <= each[:2] and each[2:] <= span[2:]]
        starts, ends = [span[:2], *(c[2:] for c in cuts)], [*(c[:2] for c in cuts), span[2:]]
        gaps = (written_at(source, Span(*a, *b)) for a, b in zip(starts, ends, strict=True))
        comments = [each for gap in gaps for each in re.findall(r"#[^\r\n]*", gap)]
        line = source.lines[key.span.line - 1]
        indent, end = line[: len(line) - len(line.lstrip())], line_break(source)
        if span.line < key.span.line and not source.lines[span[2] - 1][span[3] - 1 :]:
            yield Edit(span, "".join(end + indent + each for each in comments))
            return
        top = Span(span.line, 1, span.line, 1)
        yield Edit(top, "".join(indent + each + end for each in comments))
        yield Edit(span, text)

    def _span(self, key: Scalar, value: Node) -> Span:
        """Where a key's value is written. The node of an alias has the span of its anchor."""
        if value.span > key.span:
            return value.span
        return min((span for span, _ in self._aliases if span > key.span), default=value.span)
