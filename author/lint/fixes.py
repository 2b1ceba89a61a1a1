"""Applying the safe fixes."""

import os
from collections.abc import Iterable
from difflib import unified_diff
from itertools import pairwise
from typing import NamedTuple

from escape_author.author.editing.edits import Edit, edited
from escape_author.author.lint.config import Config
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.linter import lint
from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source, StrPath, write_atomically
from escape_author.engine.format.difficulty import room_source

_MOST_PASSES = 20
_UNREADABLE = ("yaml-syntax", "tab-indentation")


class Fixed(NamedTuple):
    """A room's text after some repairs, and how many those were."""

    source: Source
    repairs: int

    @property
    def text(self) -> str:
        return self.source.text


def fix_text(text: str, path: str = "<text>", *, config: Config | None = None) -> Fixed:
    """Make the repairs that are beyond doubt in a room that is not saved."""
    return fix(Source(path, text.removeprefix("\ufeff")), config=config)


def fix_file(path: StrPath, *, config: Config | None = None) -> Fixed:
    """Make the repairs that are beyond doubt in a file, keeping its encoding and line ends."""
    fixed = fix(room_source(path), config=config)
    if fixed.repairs:
        file = fixed.source.path
        if not os.access(file, os.W_OK):
            raise UsageError(f"cannot write {file}: it is read-only")
        write_atomically(file, fixed.source.encode(fixed.text))
    return fixed


def fix(source: Source, *, config: Config | None = None) -> Fixed:
    """The text with every safe fix made, and all else as it was. No file is written.

    One repair may make room for the next, so it goes on until none is left.
    """
    repairs = 0
    found = lint(source, prove=False, spelling=False, config=config)
    for _ in range(_MOST_PASSES):
        mended, made = apply_fixes(source, (each for each in found if each.fix_is_safe))
        if mended.text == source.text:
            break
        after = lint(mended, prove=False, spelling=False, config=config)
        if _is_unreadable(after) and not _is_unreadable(found):
            break
        source, found, repairs = mended, after, repairs + made
    return Fixed(source, repairs)


def apply_fixes(source: Source, findings: Iterable[Diagnostic]) -> Fixed:
    """Make each finding's edits, unless they touch a line that an earlier one changed."""
    edits: list[Edit] = []
    touched: set[int] = set()
    repairs = 0
    for found in findings:
        lines = {n for span, _ in found.fix for n in range(span.line, span.end_line + 1)}
        if lines and touched.isdisjoint(lines):
            touched |= lines
            repairs += 1
            edits += found.fix
    return Fixed(edited(source, edits), repairs)


def diff(before: Source, after: Source) -> str:
    """The change as a unified diff."""
    lines = unified_diff(_lines(before), _lines(after), before.path, after.path)
    no_end = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith(("\n", "\r")) else line + no_end for line in lines)


def _lines(source: Source) -> list[str]:
    bounds = pairwise([*source.line_starts, len(source.text)])
    return [source.text[start:end] for start, end in bounds if start < end]


def _is_unreadable(found: list[Diagnostic]) -> bool:
    return any(each.rule in _UNREADABLE for each in found)
