"""YAML parser errors, restated as the slip that an author most likely made."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any

import yaml

from escape_author.engine.errors import Fault
from escape_author.engine.files import Source
from escape_author.engine.format.nodes import LOADER, MAX_DEPTH
from escape_author.engine.spans import FILE_START, Span

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_KEY_AND_TEXT = re.compile(r"\s*(?:- +)*[^\s:#'\"][^:#]*: +(\S.*)")
_KEY = re.compile(r"[ -]*(name|desc|position|wait_for|trigger|reward|neg_reward):(\s|$)")
_CLOSERS = {yaml.FlowSequenceStartToken: "]", yaml.FlowMappingStartToken: "}"}
_SPACES_ONLY = "YAML indents with spaces only"
# How a line starts, what is wrong with that, and what to do about it.
_FOREIGN_LINES = (
    (
        r"(```)",
        "this is a Markdown code fence, which is no part of YAML",
        "remove the lines with ```",
    ),
    (r"(<{7}|={7}|>{7})(?=\s|$)", "this is the marker of a merge conflict", "resolve the conflict"),
    (r"\s*(//|/\*|<!--)", "this is not how YAML starts a comment", "start it with #"),
    (r"\s*([‐-―−•])\s", "this is a typographic dash or bullet", "start an entry with a plain `-`"),
)
_ODD_SPACES = (
    (r"[ -]*(\t)", "this line is indented with a tab", _SPACES_ONLY),
    (r"[ -]*(\xa0)", "this line is indented with a no-break space", _SPACES_ONLY),
    (r"[ -]*(\u3000)", "this line is indented with a full-width space", _SPACES_ONLY),
    (
        r"[^:#'\"]+:([\xa0\u3000])",
        "this colon is followed by a no-break or full-width space",
        "YAML needs a plain space after a key",
    ),
)


def syntax_fault(source: Source, error: yaml.YAMLError, last_quoted: Span | None) -> Fault:
    """`last_quoted` is the last text in quotes that the parser read."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _unprintable_fault(source, error)
    line = min(error.problem_mark.line + 1, len(source.lines))
    column = min(error.problem_mark.column, len(source.lines[line - 1])) + 1
    problem = error.problem or "it cannot be parsed"
    context = error.context or ""
    opened = error.context_mark.line + 1 if error.context_mark else line
    here = Span(line, column, line, column + 1)

    if "nesting depth" in problem:
        return Fault("too-large", "nesting is deeper than the limit", here)
    if "quoted scalar" in context and "escape" not in problem and error.context_mark:
        return _open_quote_fault(opened, error.context_mark.column + 1)
    if last_quoted and last_quoted.end_line == line and _swallows_a_key(source, last_quoted):
        return _open_quote_fault(last_quoted.line, last_quoted.column)
    if source.text.lstrip().startswith("{") and '"action_answer"' in source.text:
        message = "this is a reference chain, not a room"
        return Fault("yaml-syntax", message, FILE_START, "name the room's .yaml file")
    suspect = opened if "expected ':'" in problem else line
    # After an odd space the parser reads on as text, through blank lines and comments.
    above = (n for n in range(line - 1, 0, -1) if source.lines[n - 1].strip()[:1] not in "#")
    spaced = ((number, _ODD_SPACES) for number in (line, *islice(above, 1)))
    for number, starts in ((suspect, _FOREIGN_LINES), *spaced):
        for pattern, message, advice in starts:
            if match := re.match(pattern, source.lines[number - 1]):
                kind = "tab-indentation" if match[1] == "\t" else "yaml-syntax"
                span = Span(number, match.start(1) + 1, number, match.end(1) + 1)
                return Fault(kind, message, span, advice)
    if "mapping values are not allowed" in problem:
        return _colon_fault(source, here)
    if "expected ':'" in problem and error.context_mark:
        start = error.context_mark.column + 1
        span = Span(opened, start, opened, start + 1)
        advice = "write `key: value`, or indent the line if it continues the text above"
        return Fault("yaml-syntax", "invalid YAML: this line has no `: ` after a key", span, advice)
    if "flow" in context and (bracket := _open_bracket(source, line, column)):
        at, closer = bracket.start_mark, _CLOSERS[type(bracket)]
        span = Span(at.line + 1, at.column + 1, at.line + 1, at.column + 2)
        advice = f"add the closing `{closer}`, or quote the text that it starts"
        return Fault("yaml-syntax", "this bracket is never closed", span, advice)
    message = f"invalid YAML: {problem}"
    if context:
        message += f" {context}" + (f" that starts on line {opened}" if opened != line else "")
    return Fault("yaml-syntax", message, here, _advice(source.lines[line - 1]))


def _open_quote_fault(line: int, column: int) -> Fault:
    span = Span(line, column, line, column + 1)
    return Fault("yaml-syntax", "this quote is never closed", span, "add the closing quote")


def _open_bracket(source: Source, line: int, column: int) -> Any:
    """The innermost bracket that is open where the parser stopped, if nothing after closes it."""
    opened: list[Any] = []
    innermost: Any = None
    token: Any
    with suppress(yaml.YAMLError):
        for token in yaml.scan(source.text, LOADER):
            if (token.start_mark.line + 1, token.start_mark.column + 1) >= (line, column):
                innermost = innermost or next(reversed(opened), None)
            if type(token) in _CLOSERS:
                opened.append(token)
            elif token.id in _CLOSERS.values() and opened:
                last = opened.pop()
                if last is innermost:
                    return None if token.id == _CLOSERS[type(last)] else last
            if len(opened) > MAX_DEPTH:
                return None
    return innermost or next(reversed(opened), None)


def _swallows_a_key(source: Source, quoted: Span) -> bool:
    """An open quote runs on to the next one in the file, and the parser stops only there."""
    return any(map(_KEY.match, source.lines[quoted.line : quoted.end_line]))


def _unprintable_fault(source: Source, error: yaml.YAMLError) -> Fault:
    for number, line in enumerate(source.lines, 1):
        if match := _UNPRINTABLE.search(line):
            message = f"the control character U+{ord(match[0]):04X} is not allowed in YAML"
            span = Span(number, match.start() + 1, number, match.end() + 1)
            return Fault("yaml-syntax", message, span, "delete it")
    return Fault("yaml-syntax", f"invalid YAML: {error}", FILE_START)


def _colon_fault(source: Source, colon: Span) -> Fault:
    match = _KEY_AND_TEXT.match(source.lines[colon.line - 1])
    if match and match.start(1) < colon.column:
        message = "a colon followed by a space starts a new key, unless the text is quoted"
        return Fault("unquoted-colon", message, colon, "put the whole text in double quotes")
    message = "invalid YAML: this key is indented as if it continued the text above"
    advice = "line it up with the other keys, or quote the text if the colon is part of it"
    return Fault("yaml-syntax", message, colon, advice)


def _advice(line: str) -> str:
    match = _KEY_AND_TEXT.match(line)
    if match and match[1][0] in "\"'[]{}@`%|>&*!,-?":
        return f"text that starts with {match[1][0]} must be quoted as a whole"
    return "check that this line is indented like its neighbours"
