"""Room text, cut to size and escaped so that Graphviz shows it as written."""

import html
import re
from collections.abc import Sequence

from escape_author.engine import display

# Text is cut after commas, then at spaces, then after hyphens, then anywhere, until it fits.
_CUTS = (
    re.compile(r".+?(?:,(?= )|$)"),
    re.compile(r"\s*\S+"),
    re.compile(r"[^-]+-*|-+"),
    re.compile(r"."),
)


def one_line(text: str, most: int = 400) -> str:
    text = " ".join(display.printable(text).split())
    return text if len(text) <= most else text[: most - 1] + "…"


def listed(names: Sequence[str], most: int = 4) -> str:
    return display.abridged(names, most if len(names) <= most else most - 1)


def wrapped(text: str, width: int, most_lines: int = 5) -> list[str]:
    """Lines of about `width` columns. Unlike textwrap, it knows that Chinese is twice as wide."""
    lines = [""]
    pieces = [one_line(text)]
    for cut in _CUTS:
        pieces = [
            p for old in pieces for p in (cut.findall(old) if display.width(old) > width else [old])
        ]
    for piece in pieces:
        if lines[-1] and display.width(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] = (lines[-1] + piece).lstrip()
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [lines[most_lines - 1] + "…"]
    return lines


def as_label(text: str) -> str:
    """For an HTML-like label, in which Graphviz also expands backslash codes such as \\N."""
    return html.escape(text.replace("\\", "\\\\"))


def as_tooltip(lines: list[str]) -> str:
    """For a node's or edge's tooltip, in which Graphviz expands backslash codes twice."""
    return "&#10;".join(as_label(one_line(line).replace("\\", "\\\\")) for line in lines if line)
