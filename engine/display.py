"""Text from rooms and models, made fit to show."""

import re

# Control characters other than tab and newline, direction overrides, and what XML forbids.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Replace each character that a terminal or viewer would obey, one for one, with U+FFFD."""
    return _UNSAFE.sub("\ufffd", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
