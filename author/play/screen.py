"""Styled lines, which script/screen.js lays out and a terminal or a pipe prints."""

from typing import Any, Literal, NamedTuple

Style = Literal["plain", "title", "item", "tool", "exit", "faint", "good", "bad", "hint"]
Part = tuple[Style, str]


class Line(NamedTuple):
    """A line of styled `parts`, which stay clear of its `margin` if it has to be wrapped."""

    parts: tuple[Part, ...] = ()
    margin: str = ""

    def __str__(self) -> str:
        return self.margin + "".join(text for _, text in self.parts)


class ScreenRow(NamedTuple):
    """Short entries side by side, such as a menu. An entry is never wrapped in its middle."""

    entries: tuple[Line, ...]
    margin: str

    def __str__(self) -> str:
        return self.margin + "   ".join(map(str, self.entries))


Screen = list[Line | ScreenRow]


def screen_of(lines: list[dict[str, Any]]) -> Screen:
    """From the script's JSON."""
    return [
        ScreenRow(tuple(map(_line_of, each["entries"])), each["margin"])
        if "entries" in each
        else _line_of(each)
        for each in lines
    ]


def _line_of(line: dict[str, Any]) -> Line:
    return Line(tuple(map(tuple, line["parts"])), line["margin"])
