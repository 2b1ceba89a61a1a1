"""Finding the line at fault in broken YAML, by trying small repairs.

A parser stops where it can go no further, which is often a line or two past the slip. So each
usual slip is undone in turn on the lines nearby, to see which gives a well-formed scene. Only that
scene is parsed again, so the cost does not grow with the room.
"""

import re
from collections.abc import Container, Iterator
from itertools import islice

from escape_author.author.editing.edits import Edit, in_quotes
from escape_author.author.editing.slips import PROSE_KEYS, Slip
from escape_author.author.editing.well_formed import flaws
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Node, Scalar, Sequence
from escape_author.engine.format.places import descendants, known_keys
from escape_author.engine.format.recognition import version_in
from escape_author.engine.format.vocabulary import EXTENDED_ROOM, VERSION
from escape_author.engine.records import replace
from escape_author.engine.spans import Span

_LINES_BACK = 3
_LONGEST_SCENE = 400
_LONGEST_LINE = 5000
_LINE = re.compile(r"( *)(- +)?(.*)")
_NO_COLON = re.compile(r"(\w+)(\s*[：;=]\s*|\s+|$)")
_TIGHT_COLON = re.compile(r"[^:]+(:)[^\s:][^:]*")
_TEXT = re.compile(rf"(?:{'|'.join(sorted(PROSE_KEYS))}): +(\S.*)")
_SCENE_START = re.compile(r" {0,4}- name:")
_LIST_KEY = re.compile(r"[ -]*(scenes|items|tools|states|transitions):\s*")


def mistyped_line(source: Source, fault: Fault, rewritten: Container[int]) -> Slip | None:
    """The slip is sure if no other repair gives another room. No line is `rewritten` twice."""
    if fault.kind not in ("yaml-syntax", "unquoted-colon"):
        return None
    lines, stopped_at = source.lines, fault.span.line
    first, last = _scene_around(lines, stopped_at)
    if last - first > _LONGEST_SCENE or max(map(len, lines[first - 1 : last])) > _LONGEST_LINE:
        return None
    written = (n for n in range(stopped_at, first - 1, -1) if lines[n - 1].strip()[:1] not in "#")
    # A list whose first entry has no dash parses as a mapping, until its second entry.
    dashless = (
        n
        for n in range(first, stopped_at)
        if (n == 1 or _LIST_KEY.fullmatch(lines[n - 2])) and lines[n - 1].strip()[:1] not in "#-"
    )
    version = version_in(source.text)
    results: dict[int, dict[str, Slip]] = {}
    for number in dict.fromkeys([*islice(written, _LINES_BACK + 1), *islice(dashless, 2)]):
        line = lines[number - 1]
        for slip in _candidates(line, number, version):
            ((span, text),) = slip.fix
            scene = lines[first - 1 : last]
            scene[number - first] = line[: span.column - 1] + text + line[span.end_column - 1 :]
            is_move = not text.strip(" -")
            own_lines = (
                (number, stopped_at) if is_move and fault.kind == "yaml-syntax" else (number,)
            )
            root = _parsed(scene, [each - first + 1 for each in own_lines])
            if root is None or (flawed := flaws(root, version)) is None:
                continue
            # Other slips may be about, but only a change of punctuation is trusted beside them.
            if not flawed or not is_move:
                results.setdefault(flawed, {}).setdefault(repr(_plain(root)), slip)
    if not results:
        return None
    best, *others = results[min(results)].values()
    is_sure = best.is_sure and not others
    is_new = best.fault.span.line not in rewritten
    return replace(best, is_sure=is_sure, is_guess=not is_sure) if is_new else None


def _scene_around(lines: list[str], number: int) -> tuple[int, int]:
    """The first and last line of the scenes that may hold the slip."""
    # In an extended room the scenes may be indented, and other keys may follow them.
    top = next((n for n, line in enumerate(lines) if line.startswith("scenes:")), 0)
    start = next((m[0] for line in lines[top:] if (m := _SCENE_START.match(line))), "- name:")
    above = range(max(1, number - _LINES_BACK), top, -1)
    first = next((n for n in above if lines[n - 1].startswith(start)), 1)
    below = range(max(number, top + 2 if top else 0) + 1, len(lines) + 1)
    ends = (start, *(f"{key}:" for key in EXTENDED_ROOM.known(version=VERSION) if first > 1))
    return first, next((n - 1 for n in below if lines[n - 1].startswith(ends)), len(lines))


def _candidates(line: str, number: int, version: int) -> Iterator[Slip]:
    parts = _LINE.fullmatch(line.rstrip())
    assert parts
    indent, start, body = parts.end(1), parts.start(3), parts[3]

    def at(begin: int, end: int) -> Span:
        return Span(number, begin + 1, number, end + 1)

    if body.startswith("-") and not parts[2] and body.strip("-"):
        edit = Edit(at(start + 1, start + 1), " ")
        yield _slip(at(start, start + 1), "this dash has no space after it", "add one", edit)
    if (match := _NO_COLON.match(body)) and match[1] in known_keys(version):
        edit = Edit(at(start + match.end(1), start + match.end()), ": " if match[2] else ":")
        message = f"`{match[1]}` is not followed by a colon and a space"
        yield _slip(at(start, start + match.end(1)), message, f"write `{match[1]}: `", edit)
    elif match := _TIGHT_COLON.fullmatch(body) or re.match(r"\w+(:)\S", body):
        colon = at(start + match.start(1), start + match.end(1))
        yield _slip(colon, "this colon has no space after it", "add one", Edit(colon, ": "))
    if (match := _TEXT.fullmatch(body)) and not match[1][0].isalnum():
        text, span = match[1], at(start + match.start(1), start + match.end(1))
        if text[0] in "'\"" and text.count(text[0]) == 1:
            edit = Edit(span, text + text[0])
            yield _slip(span, "this quote is never closed", "add the closing quote", edit, False)
        elif text.strip("|>-+") and not re.fullmatch(r"[*&][\w-]+", text):
            message = f"text that starts with {text[0]} must be in quotes as a whole"
            is_sure = " #" not in text and not (text[0] == text[-1] and text[0] in "'\"")
            is_sure = is_sure and text[0] != "&"
            yield _slip(span, message, "quote it", Edit(span, in_quotes(text)), is_sure)
    word = at(indent, start + len(body.split(":")[0]))
    for by in (-2, 2, -1, 1, -4, 4, -3, 3):
        if indent + by >= 0:
            message = f"this line is indented too {'little' if by > 0 else 'far'}"
            advice = f"start it in column {indent + by + 1}"
            yield _slip(word, message, advice, Edit(at(0, indent), " " * (indent + by)))
    if parts[2]:
        edit = Edit(at(indent, indent + 1), " ")
        yield _slip(edit.span, "this dash does not start a new entry", "remove it", edit)
    elif indent >= 2:
        edit = Edit(at(indent - 2, indent - 1), "-")
        yield _slip(word, "this line starts an entry, but has no dash", "put `- ` before it", edit)


def _slip(span: Span, message: str, advice: str, edit: Edit, is_sure: bool = True) -> Slip:
    fault = Fault("yaml-syntax", message, span, advice)
    return Slip(fault, [edit], [edit], is_sure, moves_columns=True)


def _parsed(lines: list[str], own_lines: list[int]) -> Node | None:
    try:
        root = parse_document(Source("", "\n".join(lines))).root
    except FileFaultError:
        return None
    # A line that is further in than the key above becomes part of its text, whatever it says.
    for span in (node.span for node in descendants(root) if isinstance(node, Scalar)):
        if any(span.line < line <= span.end_line and span[2:] != (line, 1) for line in own_lines):
            return None
    return root


def _plain(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [_plain(entry) for entry in node.items]
    return {key: _plain(value) for key, (_, value) in node.entries.items()}
