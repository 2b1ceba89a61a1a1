"""Places in a source file, and strings that remember theirs."""

from typing import NamedTuple, Self


class Span(NamedTuple):
    """A stretch of a file. Lines and columns count characters from 1; the end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


FILE_START = Span(1, 1, 1, 1)


class Text(str):
    """A string as the author wrote it, with the place where it stands."""

    __slots__ = ("span",)
    span: Span

    def __new__(cls, value: str = "", span: Span = FILE_START) -> Self:
        text = super().__new__(cls, value)
        text.span = span
        return text

    def part(self, start: int, end: int) -> "Text":
        """A slice with its own span, or with the whole span if escapes or folding hide it."""
        line, column, end_line, end_column = self.span
        if line != end_line or end_column - column != len(self):
            return Text(self[start:end], self.span)
        return Text(self[start:end], Span(line, column + start, line, column + end))

    def trimmed(self) -> "Text":
        start = len(self) - len(self.lstrip())
        return self.part(start, start + len(self.strip()))

    def parts(self) -> tuple["Text", ...]:
        """The comma-separated parts of a wait, trigger or clue, each trimmed."""
        line, column, end_line, end_column = span = self.span
        is_exact = line == end_line and end_column - column == len(self)
        parts = []
        for raw in self.split(","):
            part = str.__new__(Text, raw.strip())
            if is_exact:
                first = column + len(raw) - len(raw.lstrip())
                span = tuple.__new__(Span, (line, first, line, first + len(part)))
                column += len(raw) + 1
            part.span = span
            parts.append(part)
        return tuple(parts)
