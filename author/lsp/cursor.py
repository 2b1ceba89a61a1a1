"""Where a cursor stands in the structure of a file that may not parse.

The text is cut at the cursor and ended with a marker. YAML's own parser then says where the marker
lies, so flow style, quotes, comments and block text all come out right.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from escape_author.author.lsp.draft import Draft, Point
from escape_author.author.lsp.expected import Keys, Path
from escape_author.engine.format.nodes import LOADER, MAX_DEPTH

_MARKER = "\ue000"
# What a cut-off scalar may need before the parser will hand it over.
_ENDINGS = ("", ":", '"', "'", '":', "':")


@dataclass(frozen=True, slots=True)
class Cursor:
    """A place in the tree. `path` leads to the scalar there or, for a key, to its mapping.

    `typed` is that scalar up to the cursor. It starts at `column`, with its `quote` if it has one.
    """

    path: Path
    is_key: bool
    typed: str
    column: int
    quote: str
    in_flow: bool

    @property
    def keys(self) -> Keys:
        return tuple(step for step in self.path if isinstance(step, str))


@dataclass(slots=True)
class _Level:
    """An open collection. `step` is the index or key being read: None while a key is awaited."""

    step: str | int | None
    in_flow: bool


def cursor_at(draft: Draft, point: Point) -> Cursor | None:
    """None in a comment, in text that spans lines, and where the structure cannot be told."""
    line, column = point
    typed = draft.source.lines[line - 1][: column - 1]
    text = "\n".join([*draft.repaired.mended.lines[: line - 1], typed]).replace(_MARKER, "\ufffd")
    # YAML would count these as line ends, and editors do not.
    text = text.replace("\x85", " ").replace("\u2028", " ").replace("\u2029", " ")
    for ending in _ENDINGS:
        with suppress(yaml.YAMLError):
            return _find_marker(text + _MARKER + ending, line)
    return None


def _find_marker(text: str, line: int) -> Cursor | None:
    levels: list[_Level] = []
    for event in yaml.parse(text, Loader=LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            first = 0 if isinstance(event, yaml.SequenceStartEvent) else None
            levels.append(_Level(first, bool(event.flow_style)))
            if len(levels) > MAX_DEPTH:
                return None
        elif isinstance(event, yaml.CollectionEndEvent):
            levels.pop()
            _advance(levels, "")
        elif isinstance(event, yaml.ScalarEvent) and _MARKER in event.value:
            return _cursor(event, levels) if _is_on_one_line(event, line) else None
        elif isinstance(event, yaml.NodeEvent):
            _advance(levels, getattr(event, "value", ""))
    return None


def _advance(levels: list[_Level], text: str) -> None:
    """Move past one finished node."""
    if levels:
        step = levels[-1].step
        levels[-1].step = step + 1 if isinstance(step, int) else text if step is None else None


def _is_on_one_line(event: Any, line: int) -> bool:
    return bool(event.start_mark.line + 1 == line and not event.anchor and not event.tag)


def _cursor(event: Any, levels: list[_Level]) -> Cursor:
    return Cursor(
        path=tuple(level.step for level in levels if level.step is not None),
        is_key=bool(levels) and levels[-1].step is None,
        typed=event.value.partition(_MARKER)[0],
        column=event.start_mark.column + 1,
        quote=event.style or "",
        in_flow=bool(levels) and levels[-1].in_flow,
    )
