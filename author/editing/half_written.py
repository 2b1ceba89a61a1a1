"""Parser recovery for a line that is still being typed: close what it opens, or cut it short."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from escape_author.author.editing.edits import Edit, edited
from escape_author.author.editing.slips import Slip
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.spans import Span

_LINES_SUSPECTED = 4
# Each trial parses the file again.
_LONGEST_TEXT = 500_000

_LEAD = re.compile(r" *(?:- +)*(?:[^\s:#'\"\[{][^:#]*: +)?")
_KEY_WITHOUT_COLON = re.compile(r"( *(?:- +)?[a-z_]+)( [^:,]*)?")
_FLOW_TOKEN = re.compile(r"""[\[\]{}]|(?<![^\s\[{,])(?:"(?:\\.|[^"\\])*"?|'[^']*'?)""")
_CLOSERS = {"[": "]", "{": "}"}


def half_written_line(source: Source, fault: Fault) -> Slip | None:
    """The change to one line that lets the parser get furthest."""
    if fault.kind in ("too-large", "empty-file") or len(source.text) > _LONGEST_TEXT:
        return None
    best: Edit | None = None
    furthest: float = fault.span.line
    for number, line in _mendings(source.lines, fault.span.line):
        edit = Edit(Span(number, 1, number, len(source.lines[number - 1]) + 1), line)
        if (reach := _reach(edited(source, [edit]))) > furthest:
            best, furthest = edit, reach
        if furthest == math.inf:
            break
    return Slip(fault, [best], is_sure=False, is_guess=True) if best else None


def _reach(source: Source) -> float:
    try:
        parse_document(source)
    except FileFaultError as error:
        return error.faults[0].span.line
    return math.inf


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
