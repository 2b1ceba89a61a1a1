"""Text from rooms and models, made fit to show."""

import re
import unicodedata

# Control characters other than tab and newline, direction overrides, and what XML forbids.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Replace each character that a terminal or viewer would obey, one for one, with U+FFFD."""
    return _UNSAFE.sub("\ufffd", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def width(text: str) -> int:
    """The columns that a text takes: two for a Chinese character, none for a combining accent."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
