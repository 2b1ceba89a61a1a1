"""Findings for people: the source lines, with the places underlined."""

from collections import Counter
from collections.abc import Sequence

from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.engine.display import counted, printable, width
from escape_author.engine.files import Source
from escape_author.engine.spans import Span

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "frame": "1;34", "strong": "1"}
_WIDEST = 110
_LEAD = 50


def render(found: Diagnostic, source: Source | None, *, colour: bool = False) -> str:
    """One finding. Whatever comes from the room is made safe for a terminal."""

    def paint(text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text

    marks: list[tuple[Span, str, str, str]] = [(found.span, "^", "", found.severity)]
    marks += [(span, "-", message, "frame") for span, message in found.secondary]
    lines = source.lines if source else []
    marks = sorted((mark for mark in marks if mark[0].line <= len(lines)), key=lambda m: m[0].line)
    gutter = len(str(marks[-1][0].line)) if marks else 1
    bar = paint(f"{'':{gutter}} |", "frame")
    out = [
        paint(f"{found.severity}[{found.rule}]", found.severity)
        + paint(f": {printable(found.message)}", "strong"),
        f"{'':{gutter}}{paint('-->', 'frame')} {printable(found.path)}:{found.line}:{found.column}",
    ]
    out += [bar] if marks else []
    previous: tuple[int, str] | None = None
    for span, sign, message, role in marks:
        text, indent, length = _excerpt(lines[span.line - 1], span)
        if previous and span.line > previous[0] + 1:
            out.append(paint("...", "frame"))
        if previous != (span.line, text):
            out.append(f"{paint(f'{span.line:{gutter}} |', 'frame')} {text}".rstrip())
        underline = f"{sign * length} {printable(message)}".rstrip()
        out.append(f"{bar} {' ' * indent}{paint(underline, role)}")
        previous = (span.line, text)
    if found.help:
        out.append(f"{'':{gutter}} {paint('= help:', 'frame')} {printable(found.help)}")
    return "\n".join(out)


def summary(found: Sequence[Diagnostic], scope: str) -> str:
    if not found:
        return f"No findings in {scope}."
    counts = Counter(each.severity for each in found)
    totals = [counted(counts[name], name) for name in ("error", "warning", "note") if counts[name]]
    text = f"Found {', '.join(totals)} in {scope}."
    fixable = sum(each.fix_is_safe for each in found)
    return text + (f" `--fix` can repair {fixable}." if fixable else "")


def _excerpt(line: str, span: Span) -> tuple[str, int, int]:
    """A line cut to fit around a span, and the span's offset and width on the screen."""
    start = span.column - 1
    end = span.end_column - 1 if span.end_line == span.line else len(line.rstrip())
    first = max(0, start - _LEAD) if end > _WIDEST else 0
    last = first + _WIDEST
    left = ("..." if first else "") + _shown(line[first:start])
    marked = _shown(line[start : min(end, last)])
    right = _shown(line[max(start, min(end, last)) : last]) + ("..." if len(line) > last else "")
    return left + marked + right, width(left), max(1, width(marked))


def _shown(text: str) -> str:
    return printable(text).replace("\t", "    ").replace("\u2028", " ").replace("\u2029", " ")
