"""Parsing that goes on past the YAML slips whose meaning is plain."""

import re
from dataclasses import replace

from escape_author.author.lint.diagnostic import Edit
from escape_author.author.lint.edits import quote
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.schema import descendants, places, scene_shape
from escape_author.engine.document import parse_document
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.nodes import Document, Mapping, Scalar
from escape_author.engine.reader import read_room
from escape_author.engine.spans import Span, Text

# It stands in for a colon while the file is parsed again, so that every column keeps its place.
_STAND_IN = "\uf8fe"
_KEY_AND_TEXT = re.compile(r"( *(?:- +)*)([^\s:#'\"\[{][^:#]*): +([^\s'\"\[{&*!|>#].*?)( +#.*)?\s*")
_COLON = re.compile(r":(?=\s|$)")
_INDENT = re.compile(r"[ \t-]*\t")
_MOST_CHARACTERS_PARSED_AGAIN = 4_000_000


def parse(findings: Findings) -> Document | None:
    """The file's tree; None, with the cause reported, if no sense can be made of it."""
    source = attempt = findings.source
    for _ in range(min(100, 2 + _MOST_CHARACTERS_PARSED_AGAIN // (len(source.text) + 1))):
        try:
            document = parse_document(attempt)
        except FileFaultError as error:
            fault = error.faults[0]
            if fault.kind == "unquoted-colon" and (mended := _colon(findings, attempt, fault)):
                attempt = mended
                continue
            fix = _without_tabs(source) if fault.kind == "tab-indentation" else []
            findings.add(fault.kind, fault.span, fault.message, fault.help, fix=fix, safe=True)
            return None
        if attempt is not source:
            _restore_colons(document)
        return replace(document, source=source)
    return None


def _colon(findings: Findings, attempt: Source, fault: Fault) -> Source | None:
    number = fault.span.line
    match = _KEY_AND_TEXT.fullmatch(attempt.lines[number - 1])
    if not match or _STAND_IN in findings.source.text or not _COLON.search(match[3]):
        return None
    span = Span(number, match.start(3) + 1, number, match.end(3) + 1)
    below = next((line for line in attempt.lines[number : number + 20] if line.strip()), "")
    goes_on = len(below) - len(below.lstrip()) > len(match[1])
    keys = {key for shape in scene_shape().and_below() for key in shape.types}
    two_keys = any(word in keys for word in re.findall(r"(\w+):(?:\s|$)", match[3]))
    # In an exit, the colon may belong to the label or to the scene's name.
    is_text = match[2] in ("name", "desc", "position", "reward", "neg_reward", "image_path")
    fix = [] if goes_on else quote(findings.source, span)
    safe = is_text and not two_keys and not match[4]
    findings.add(fault.kind, fault.span, fault.message, fault.help, fix=fix, safe=safe)
    if two_keys or (match[2] in keys and not is_text):
        return None
    start, end = attempt.offset(*span[:2]), attempt.offset(*span[2:])
    text = _COLON.sub(_STAND_IN, match[3])
    if not is_text:  # Take the last colon as the one that ends the label.
        start = attempt.offset(number, match.start(2) + 1)
        label, colon, scene = attempt.text[start:end].rpartition(": ")
        text = _COLON.sub(_STAND_IN, label) + colon + _COLON.sub(_STAND_IN, scene)
    return replace(attempt, text=attempt.text[:start] + text + attempt.text[end:])


def _restore_colons(document: Document) -> None:
    for node in descendants(document.root):
        keys = [key for key, _ in node.pairs] if isinstance(node, Mapping) else []
        for scalar in [node] if isinstance(node, Scalar) else keys:
            if _STAND_IN in scalar.text:
                scalar.text = Text(scalar.text.replace(_STAND_IN, ":"), scalar.text.span)


def _without_tabs(source: Source) -> list[Edit]:
    """Spaces for the tabs, at the first usual tab width that gives a well-formed room.

    Every key has one right depth, so any width that does so gives the same room.
    """
    if len(source.text) > _MOST_CHARACTERS_PARSED_AGAIN // 8:
        return []
    indents = {n: m[0] for n, line in enumerate(source.lines, 1) if (m := _INDENT.match(line))}
    for width in (2, 4, 8):
        lines = list(source.lines)
        for number, indent in indents.items():
            lines[number - 1] = indent.expandtabs(width) + lines[number - 1][len(indent) :]
        if _is_well_formed(Source(source.path, "\n".join(lines))):
            return [
                Edit(Span(number, 1, number, len(indent) + 1), indent.expandtabs(width))
                for number, indent in indents.items()
            ]
    return []


def _is_well_formed(source: Source) -> bool:
    try:
        document = parse_document(source)
    except FileFaultError:
        return False
    # A tab inside a text of several lines may be part of that text.
    texts = (node for node in descendants(document.root) if isinstance(node, Scalar))
    return (
        not read_room(document)[1]
        and all(text.span.line == text.span.end_line for text in texts)
        and all(p.node.entries.keys() <= p.shape.types.keys() for p in places(document.root))
    )
