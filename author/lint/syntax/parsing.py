"""Parsing that goes on past the YAML slips whose meaning is plain."""

import re
from collections.abc import Container
from dataclasses import replace

from escape_author.author.editing.edits import quote
from escape_author.author.editing.line_repairs import find_repair, is_well_formed
from escape_author.author.lint.diagnostic import Edit
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.shape.schema import descendants, known_keys, places
from escape_author.author.lint.syntax.file_faults import UNQUOTED_COLON, YAML_SYNTAX
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document, Mapping, Scalar
from escape_author.engine.spans import Span, Text

# It stands in for a colon while the file is parsed again, so that every column keeps its place.
_STAND_IN = "\uf8fe"
_KEY_AND_TEXT = re.compile(
    r"( *+(?:- +)*+)([^\s:#'\"\[{][^:#]*+): +"
    r"([^\s'\"\[{&*!|>#]\S*+(?:\s++[^\s#]\S*+)*+)(\s+#.*)?\s*"
)
_COLON = re.compile(r":(?=\s|$)")
_FENCE = re.compile(r"```\w*\s*")
# A line's indentation and dashes, and the gap after its key. A space inside a text is left alone.
_LAYOUT = re.compile(r"((?:\s|-(?=\s))*+)(?:[^:#'\"]+:(\s))?")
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
            mended = (
                _pasted(findings, attempt)
                or _colon(findings, attempt, fault)
                or _one_line(findings, attempt, fault)
            )
            if mended:
                attempt = mended
                continue
            fix = _without_tabs(source) if fault.kind == "tab-indentation" else []
            findings.add_fault(fault, fix=fix, safe=True)
            return None
        if attempt is not source:
            _restore_colons(document)
        return replace(document, source=source)
    return None


def _pasted(findings: Findings, attempt: Source) -> Source | None:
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
    if not spans:
        return None
    findings.add(YAML_SYNTAX, spans[0], message, advice, fix=fix, safe=True)
    characters = list(text)
    for span in spans:
        start, end = attempt.offset(*span[:2]), attempt.offset(*span[2:])
        characters[start:end] = " " * (end - start)
    return replace(attempt, text="".join(characters))


def _one_line(findings: Findings, attempt: Source, fault: Fault) -> Source | None:
    if fault.kind not in ("yaml-syntax", "unquoted-colon"):
        return None
    repair = find_repair(attempt, fault.span.line)
    if repair is None or repair.span.line in findings.rewritten:
        return None
    span, message, advice, edit, is_sure = repair
    findings.add(YAML_SYNTAX, span, message, advice, fix=[edit], safe=is_sure)
    findings.rewritten.add(span.line)
    if not is_sure:
        findings.doubts.add("structure")
    start, end = attempt.offset(*edit.span[:2]), attempt.offset(*edit.span[2:])
    return replace(attempt, text=attempt.text[:start] + edit.text + attempt.text[end:])


def _colon(findings: Findings, attempt: Source, fault: Fault) -> Source | None:
    number = fault.span.line
    match = _KEY_AND_TEXT.fullmatch(attempt.lines[number - 1])
    if fault.kind != "unquoted-colon" or not match or _STAND_IN in findings.source.text:
        return None
    is_text = match[2] in ("name", "desc", "position", "reward", "neg_reward", "image_path")
    if not _COLON.search(match[3]) or (match[2] in known_keys() and not is_text):
        return None
    span = Span(number, match.start(3) + 1, number, match.end(3) + 1)
    start, end = attempt.offset(*span[:2]), attempt.offset(*span[2:])
    text, advice = _COLON.sub(_STAND_IN, match[3]), fault.help
    below = next((line for line in attempt.lines[number : number + 20] if line.strip()), "")
    fix = [] if len(below) - len(below.lstrip()) > len(match[1]) else quote(findings.source, span)
    if not is_text:  # An exit, whose last colon is taken as the one that ends its label.
        start = attempt.offset(number, match.start(2) + 1)
        label, colon, scene = attempt.text[start:end].rpartition(": ")
        text = _COLON.sub(_STAND_IN, label) + colon + _COLON.sub(_STAND_IN, scene)
        advice, fix = "put the label, or the scene's name, in double quotes", []
    two_keys = not known_keys().isdisjoint(re.findall(r"\b(\w+):(?:\s|$)", match[3]))
    if two_keys:
        advice = "start the second key on a line of its own, or put the whole text in quotes"
        findings.doubts.add("structure")
    safe = not two_keys and not match[4]
    findings.add(UNQUOTED_COLON, fault.span, fault.message, advice, fix=fix, safe=safe)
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
        if _is_well_formed(Source(source.path, "\n".join(lines)), indents):
            return [
                Edit(Span(number, 1, number, len(indent) + 1), indent.expandtabs(width))
                for number, indent in indents.items()
            ]
    return []


def _is_well_formed(source: Source, tabbed: Container[int]) -> bool:
    try:
        document = parse_document(source)
    except FileFaultError:
        return False
    # A tab inside a text of several lines may be part of that text.
    spans = (node.span for node in descendants(document.root) if isinstance(node, Scalar))
    continued = (n for s in spans for n in range(s.line + 1, s.end_line + (s.end_column > 1)))
    found = list(places(document.root))
    is_plain = not any(number in tabbed for number in continued)
    return is_plain and bool(found) and all(map(is_well_formed, found))
