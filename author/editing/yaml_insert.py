"""Adding keys and list entries to a YAML tree's text, in the style of what is there."""

import math
import textwrap

import yaml

from escape_author.author.editing.edits import (
    Edit,
    as_list,
    last_line,
    line_break,
    starts_line,
    written_at,
)
from escape_author.engine.files import Source
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.spans import Span


def append(source: Source, collection: Mapping | Sequence, more: object, gap: bool = False) -> Edit:
    """Add the pairs of a dict to a mapping, or the entries of a list to a sequence.

    With `gap`, an empty line comes first.
    """
    line, column = collection.span[2:]
    if is_flow(source, collection):
        inside = written_at(source, collection.span)[:-1].rstrip()
        comma = "" if inside.endswith(("[", "{", ",")) else ", "
        return Edit(Span(line, column - 1, line, column - 1), comma + in_flow_style(more)[1:-1])
    return _below(source, collection, more, _indent(source, collection), gap)


def put(source: Source, mapping: Mapping, key: str, value: object) -> Edit:
    """Give a mapping a key. If it has it, a list or dict is added to and all else replaced."""
    if key not in mapping.entries:
        return _new_key(source, mapping, key, value)
    written, old = mapping.entries[key]
    if not isinstance(old, Scalar) and written_at(source, old.span) not in ("[]", "{}"):
        return append(source, old, value)
    if isinstance(value, list | dict) and not is_flow(source, mapping):
        block = _block(source, {key: value}, written.span.column - 1).lstrip(" ")
        return Edit(Span(*written.span[:2], *old.span[2:]), block)
    return Edit(Span(*written.span[2:], *old.span[2:]), f": {in_flow_style(value)}")


def to_list(source: Source, key: Scalar, entry: Mapping) -> list[Edit]:
    """Write out a list that stands as its one entry. There are no edits if that is not safe."""
    if entry.span > key.span and written_at(source, entry.span).startswith("{"):
        return [Edit(entry.span, f"[{written_at(source, entry.span)}]")]
    return as_list(source, key, entry)


def _new_key(source: Source, mapping: Mapping, key: str, value: object) -> Edit:
    """It goes above the first list, which may be long, unless it is one itself."""
    first_list = next((k for k, v in mapping.pairs if isinstance(v, Sequence)), None)
    fits = first_list and starts_line(source, first_list.span) and not is_flow(source, mapping)
    if not first_list or not fits or isinstance(value, list):
        return append(source, mapping, {key: value})
    above = [v for k, v in mapping.pairs if k.span < first_list.span][-1:]
    if not above:
        return append(source, mapping, {key: value})
    return _below(source, above[0], {key: value}, first_list.span.column - 1, False)


def _below(source: Source, node: Node, value: object, indent: int, gap: bool) -> Edit:
    line = last_line(node)
    column = len(source.lines[line - 1]) + 1
    text = line_break(source) * (1 + gap) + _block(source, value, indent)
    return Edit(Span(line, column, line, column), text)


def is_flow(source: Source, collection: Mapping | Sequence) -> bool:
    written = written_at(source, collection.span)
    if written.startswith(("&", "!")):
        written = written.split(None, 1)[-1]
    return written.startswith(("[", "{"))


def _indent(source: Source, collection: Mapping | Sequence) -> int:
    if isinstance(collection, Mapping):
        return collection.pairs[0][0].span.column - 1
    above = source.lines[collection.span.line - 1 :]
    line = next(line for line in above if line.lstrip().startswith("-"))
    return len(line) - len(line.lstrip())


def in_flow_style(value: object) -> str:
    """A value as it can stand anywhere, between brackets too."""
    return _dump([value], _Dumper, default_flow_style=True)[1:-1]


def _block(source: Source, value: object, indent: int) -> str:
    dumper = _IndentingDumper if _indents_lists(source) else _Dumper
    text = textwrap.indent(_dump(value, dumper), " " * indent)
    return text.replace("\n", line_break(source))


def _dump(value: object, dumper: type[yaml.SafeDumper], default_flow_style: bool = False) -> str:
    return yaml.dump(
        value,
        Dumper=dumper,
        default_flow_style=default_flow_style,
        sort_keys=False,
        allow_unicode=True,
        width=math.inf,
    ).rstrip("\n")


def _indents_lists(source: Source) -> bool:
    """Whether the first list of states stands further in than its key."""
    for line, below in zip(source.lines, source.lines[1:], strict=False):
        if line.strip() == "states:" and below.lstrip().startswith("-"):
            return below.index("-") > line.index("states")
    return False


class _Dumper(yaml.SafeDumper):
    """Also writes the names that a `Room` gives, which are of a subclass of `str`."""


_Dumper.add_multi_representer(str, lambda dumper, text: dumper.represent_str(str(text)))


class _IndentingDumper(_Dumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)
