"""The YAML errors that a pattern finds: pasted text, a colon in prose, a colour, and tabs."""

import re
from collections.abc import Collection, Container

from escape_author.author.editing.edits import Edit, edited, quote
from escape_author.author.editing.well_formed import flaws
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document, Mapping, Scalar
from escape_author.engine.format.places import descendants, known_keys, layouts
from escape_author.engine.format.recognition import version_in
from escape_author.engine.format.vocabulary import VERSION
from escape_author.engine.records import dataclass, replace
from escape_author.engine.spans import Span, Text

# It stands in for a colon while the file is parsed again, so that every column keeps its place.
_STAND_IN = "\uf8fe"
_KEY_AND_TEXT = re.compile(
    r"( *+(?:- +)*+)([^\s:#'\"\[{][^:#]*+): +"
    r"([^\s'\"\[{&*!|>#]\S*+(?:\s++[^\s#]\S*+)*+)(\s+#.*)?\s*"
)
PROSE_KEYS = {name for each in layouts(VERSION) for name, key in each.keys.items() if key.prose}
PROSE_KEYS -= {"replies"}
_TEXT_KEYS = {*PROSE_KEYS, "name", "image_path", "ending", "author"}
_REPLY = re.compile(r"(apply|input|craft) *,.*")
_COLON = re.compile(r":(?=\s|$)")
_FENCE = re.compile(r"```\w*\s*")
# A line's indentation and dashes, and the gap after its key. A space inside a text is left alone.
_LAYOUT = re.compile(r"((?:\s|-(?=\s))*+)(?:[^:#'\"]+:(\s))?")
_INDENT = re.compile(r"[ \t-]*\t")
_BARE_COLOUR = re.compile(r"\b(?:background|text|accent): +(#[0-9a-fA-F]{3,8}) *(?=[,}]| #|$)")
_LONGEST_TEXT_WITH_TABS = 500_000


@dataclass(frozen=True, slots=True)
class Slip:
    """A fault in the YAML. `mending` lets the parser go on, and `fix` is for the author's file.

    `is_sure` if no other fix is plausible. `is_guess` if the mended text may not be the room meant.
    """

    fault: Fault
    mending: Collection[Edit] = ()
    fix: Collection[Edit] = ()
    is_sure: bool = True
    is_guess: bool = False
    moves_columns: bool = False


def pasted(attempt: Source) -> Slip | None:
    """What comes along when a room is copied from a web page or a chat, all mended at once."""
    lines, text = attempt.lines, attempt.text
    fences = (
        [n for n, line in enumerate(lines, 1) if _FENCE.fullmatch(line)] if "```" in text else []
    )
    if fences:
        spans = [Span(n, 1, n, len(lines[n - 1]) + 1) for n in fences]
        fix = [Edit(Span(n, 1, n + 1, 1), "") for n in fences]
        message, advice = "this is a Markdown code fence, which is no part of YAML", "remove it"
    elif "\xa0" in text or "\u3000" in text:
        starts = ((n, _LAYOUT.match(line)) for n, line in enumerate(lines, 1))
        spans = [
            Span(number, index + 1, number, index + 2)
            for number, start in starts
            if start
            for index in (*range(*start.span(1)), *range(*start.span(2)))
            if start.string[index] in "\xa0\u3000"
        ]
        fix = [Edit(span, " ") for span in spans]
        message = "this is a no-break or full-width space, where YAML needs a plain one"
        advice = f"the file has {len(spans)} such; replace them with spaces"
    else:
        return None
    blanks = [Edit(span, " " * (span.end_column - span.column)) for span in spans]
    return Slip(Fault("yaml-syntax", message, spans[0], advice), blanks, fix) if spans else None


def unquoted_colon(source: Source, attempt: Source, fault: Fault) -> Slip | None:
    number = fault.span.line
    match = _KEY_AND_TEXT.fullmatch(attempt.lines[number - 1])
    if fault.kind != "unquoted-colon" or not match or _STAND_IN in source.text:
        return None
    version = version_in(source.text)
    is_text = match[2] in _TEXT_KEYS & known_keys(version) or (version and _REPLY.match(match[2]))
    if not _COLON.search(match[3]) or (match[2] in known_keys(version) and not is_text):
        return None
    span = Span(number, match.start(3) + 1, number, match.end(3) + 1)
    text, advice = _COLON.sub(_STAND_IN, match[3]), fault.help
    below = next((line for line in attempt.lines[number : number + 20] if line.strip()), "")
    fix = [] if len(below) - len(below.lstrip()) > len(match[1]) else quote(source, span)
    if not is_text:  # An exit, whose last colon is taken as the one that ends its label.
        span = span._replace(column=match.start(2) + 1)
        label, colon, scene = match.string[match.start(2) : match.end(3)].rpartition(": ")
        text = _COLON.sub(_STAND_IN, label) + colon + _COLON.sub(_STAND_IN, scene)
        advice, fix = "put the label, or the scene's name, in double quotes", []
    two_keys = not known_keys().isdisjoint(re.findall(r"\b(\w+):(?:\s|$)", match[3]))
    if two_keys:
        advice = "start the second key on a line of its own, or put the whole text in quotes"
    is_sure = not two_keys and not match[4]
    return Slip(replace(fault, help=advice), [Edit(span, text)], fix, is_sure, is_guess=two_keys)


def unquoted_colours(source: Source, number: int) -> Slip | None:
    """The colours such as #1b2430 on one line, where YAML takes the first for a comment."""
    line = source.lines[number - 1]
    found = list(_BARE_COLOUR.finditer(line))
    if not found or " #" in line[: found[0].start()]:
        return None
    fix = [Edit(Span(number, m.start(1) + 1, number, m.end(1) + 1), f'"{m[1]}"') for m in found]
    message = "` #` starts a comment, so a colour must be in quotes"
    fault = Fault("yaml-syntax", message, fix[0].span, f"write {fix[0].text}")
    return Slip(fault, fix, fix, moves_columns=True)


def restore_colons(document: Document) -> None:
    for node in descendants(document.root):
        keys = [key for key, _ in node.pairs] if isinstance(node, Mapping) else []
        for scalar in [node] if isinstance(node, Scalar) else keys:
            if _STAND_IN in scalar.text:
                scalar.text = Text(scalar.text.replace(_STAND_IN, ":"), scalar.text.span)


def without_tabs(source: Source, fault: Fault) -> list[Edit]:
    """Spaces for the tabs, at the first usual tab width that gives a well-formed room.

    Every key has one right depth, so any width that does so gives the same room.
    """
    if fault.kind != "tab-indentation" or len(source.text) > _LONGEST_TEXT_WITH_TABS:
        return []
    indents = {n: m[0] for n, line in enumerate(source.lines, 1) if (m := _INDENT.match(line))}
    for width in (2, 4, 8):
        fix = [
            Edit(Span(n, 1, n, len(tabs) + 1), tabs.expandtabs(width))
            for n, tabs in indents.items()
        ]
        if _is_well_formed(edited(source, fix), indents):
            return fix
    return []


def _is_well_formed(source: Source, tabbed: Container[int]) -> bool:
    try:
        document = parse_document(source)
    except FileFaultError:
        return False
    # A tab inside a text of several lines may be part of that text.
    spans = (node.span for node in descendants(document.root) if isinstance(node, Scalar))
    continued = (n for s in spans for n in range(s.line + 1, s.end_line + (s.end_column > 1)))
    is_plain = not any(number in tabbed for number in continued)
    return is_plain and flaws(document.root, version_in(source.text)) == 0
