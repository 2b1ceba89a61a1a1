"""A tree for a half-written file, got by mending the lines that YAML trips over.

A mended line keeps its place, so every span on another line is still true of the real text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import MAX_BYTES, Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document

# Each attempt parses the file again, so a large file gets fewer.
_MOST_ATTEMPTS = 60
_MOST_CHARACTERS_PARSED = 2_000_000
_LINES_SUSPECTED = 4

_LEAD = re.compile(r" *(?:- +)*(?:[^\s:#'\"\[{][^:#]*: +)?")
_KEY_WITHOUT_COLON = re.compile(r"( *(?:- +)?[a-z_]+)( [^:,]*)?")
_FLOW_TOKEN = re.compile(r"""[\[\]{}]|(?<![^\s\[{,])(?:"(?:\\.|[^"\\])*"?|'[^']*'?)""")
_CLOSERS = {"[": "]", "{": "}"}


@dataclass(frozen=True, slots=True)
class Recovered:
    """`mended` has the numbers of the lines that were changed. `document` is None if all failed."""

    document: Document | None
    mended: frozenset[int] = frozenset()


def recover(source: Source) -> Recovered:
    if len(source.text) > MAX_BYTES:
        return Recovered(None)
    outcome = _parse(source)
    lines, mended = source.lines, set()
    attempts = min(_MOST_ATTEMPTS, _MOST_CHARACTERS_PARSED // (len(source.text) + 1))
    while isinstance(outcome, Fault):
        if outcome.kind in ("too-large", "empty-file"):
            return Recovered(None)
        best: tuple[Fault | Document, int, list[str]] | None = None
        for number, line in _mendings(lines, outcome.span.line):
            if (attempts := attempts - 1) < 0:
                return Recovered(None)
            trial = [*lines[: number - 1], line, *lines[number:]]
            result = _parse(Source(source.path, "\n".join(trial)))
            if _reach(result) > _reach(best[0] if best else outcome):
                best = result, number, trial
            if isinstance(result, Document):
                break
        if best is None:
            return Recovered(None)
        outcome, number, lines = best
        mended.add(number)
    return Recovered(outcome, frozenset(mended))


def _parse(source: Source) -> Document | Fault:
    try:
        return parse_document(source)
    except FileFaultError as error:
        return error.faults[0]


def _reach(outcome: Document | Fault) -> float:
    return float("inf") if isinstance(outcome, Document) else outcome.span.line


def _mendings(lines: list[str], fault_line: int) -> Iterator[tuple[int, str]]:
    """Line numbers with new text to try, the gentlest first. YAML often trips below the slip."""
    above = [n for n in range(min(fault_line, len(lines)), 0, -1) if lines[n - 1].strip()]
    # An open quote runs on to the next one, however far down that is.
    unclosed = (number for number in above if _missing_closers(lines[number - 1]))
    for number in islice(unclosed, _LINES_SUSPECTED):
        yield number, lines[number - 1] + _missing_closers(lines[number - 1])
    for number in above[:_LINES_SUSPECTED]:
        if bare := _KEY_WITHOUT_COLON.fullmatch(lines[number - 1]):
            yield number, f"{bare[1]}:{bare[2] or ''}"
    for number in above[:_LINES_SUSPECTED]:
        line = lines[number - 1]
        lead = _lead(line)
        if lead.strip() and lead != line:
            yield number, lead
        yield number, ""


def _lead(line: str) -> str:
    """A line up to its value: the indent, the dashes and the key."""
    match = _LEAD.match(line)
    return match[0] if match else ""


def _missing_closers(line: str) -> str:
    value = line[len(_lead(line)) :]
    closers: list[str] = []
    if value.startswith(("[", "{", '"', "'")):
        for token in _FLOW_TOKEN.findall(value):
            if token in _CLOSERS:
                closers.append(_CLOSERS[token])
            elif token in _CLOSERS.values():
                del closers[-1:]
            elif len(token) == 1 or token[-1] != token[0]:
                closers.append(token[0])
    return "".join(reversed(closers))
