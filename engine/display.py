"""Text from rooms and models, made fit to show."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence

# Control characters other than tab and newline, direction overrides, and what XML forbids.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Replace each character that a terminal or viewer would obey, one for one, with U+FFFD."""
    return _UNSAFE.sub("\ufffd", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def series(words: Iterable[str], conjunction: str = "and", comma: str = ", ") -> str:
    """As in "a, b and c"."""
    every = list(words)
    return f"{comma.join(every[:-1])} {conjunction} {every[-1]}" if every[1:] else "".join(every)


def abridged(names: Sequence[str], shown: int) -> str:
    """As in "a, b and 3 more"."""
    more = len(names) - shown
    return ", ".join(names[:shown]) + (f" and {more:,} more" if more > 0 else "")


def last_steps(actions: Sequence[str], shown: int = 5) -> str:
    """As in "9 steps that end in a, b"."""
    before = f"{counted(len(actions), 'step')} that end in " if actions[shown:] else ""
    return before + ", ".join(actions[-shown:])


def width(text: str) -> int:
    """The columns that a text takes: two for a Chinese character, none for a combining accent."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def text_table(
    rows: Sequence[Sequence[str]],
    right: Container[int] = (),
    *,
    rule_after: int = 0,
    limit: int | None = None,
    repeated: int = 0,
) -> str:
    """Rows of one-line cells in aligned columns. Blank rows are left out.

    The columns in `right` are right-aligned, and dashes follow the first `rule_after` rows. Columns
    past the width `limit` go in further blocks, which each start with the first `repeated` columns.
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    if rule_after:
        rows = [*rows[:rule_after], ["-" * each for each in widths], *rows[rule_after:]]
    blocks: list[list[int]] = [[]]
    for column, needed in enumerate(widths):
        if limit and column > repeated and sum(widths[n] + 2 for n in blocks[-1]) + needed > limit:
            blocks.append(list(range(repeated)))
        blocks[-1].append(column)

    def padded(row: Sequence[str], column: int) -> str:
        space = " " * (widths[column] - width(row[column]))
        return space + row[column] if column in right else row[column] + space

    def lines(block: list[int]) -> list[str]:
        return ["  ".join(padded(row, column) for column in block).rstrip() for row in rows]

    return "\n\n".join("\n".join(filter(None, lines(block))) for block in blocks)
