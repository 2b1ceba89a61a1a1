"""The quick pass: the linter without the proof, carried on past YAML that does not parse."""

import re
from collections.abc import Iterator, Set

from escape_author.author.editing.edits import written_at
from escape_author.author.lint import Diagnostic, lint
from escape_author.author.lsp.draft import Draft
from escape_author.engine.files import Source

_ABOUT_THE_YAML = frozenset({"yaml-syntax", "unquoted-colon", "tab-indentation", "too-large"})
_ABOUT_A_NAME = frozenset(
    {"unknown-scene", "unknown-item", "unknown-tool", "unknown-counter", "misspelt-name"}
)
_ABOUT_ONE_LINE = frozenset(
    {
        "unknown-key",
        "unknown-verb",
        "unknown-kind",
        "not-a-boolean",
        "malformed-wait",
        "malformed-trigger",
        "malformed-clue",
        "malformed-condition",
        "malformed-reply",
        "untypeable-name",
        "untypeable-code",
    }
)
_STARTS_A_NAME = re.compile(r"[\s-]*(?:n|na|nam)\s*$|.*\bname\b")


def quick_findings(draft: Draft) -> list[Diagnostic]:
    findings = lint(draft.source, prove=False, spelling=False)
    if parses(findings):
        return findings
    broken = draft.repaired.lines
    doubtful = {line for first in broken for line in _block(draft.source, first)}
    mended = lint(draft.repaired.mended, prove=False, spelling=False)
    others = [each for each in mended if _holds_anyway(each, draft.source, broken, doubtful)]
    syntax = [finding for finding in findings if finding.rule in _ABOUT_THE_YAML]
    return sorted(syntax + others, key=lambda finding: finding.span)


def parses(findings: list[Diagnostic]) -> bool:
    """A colon in prose is the one slip past which the linter reads on without a guess."""
    return all(each.rule == "unquoted-colon" for each in findings if each.rule in _ABOUT_THE_YAML)


def fix_title(finding: Diagnostic) -> str:
    if finding.suggestion:
        return f"Change to '{finding.suggestion}'"
    advice = finding.help or f"mend {finding.rule}"
    return advice[0].upper() + advice[1:]


def _block(source: Source, first: int) -> Iterator[int]:
    """A line, and those that may hang under it even if its indent is a little off."""
    lines = source.lines
    indent = len(lines[first - 1]) - len(lines[first - 1].lstrip())
    yield first
    for number, line in enumerate(lines[first:], first + 1):
        entry = line.lstrip(" -")
        if entry and not entry.startswith("#") and len(line) - len(entry) <= indent:
            return
        yield number


def _holds_anyway(
    finding: Diagnostic, source: Source, broken: Set[int], doubtful: Set[int]
) -> bool:
    """Whether a finding in the mended text stands, whatever the broken lines are meant to say.

    Findings that something is missing, unused or out of reach wait until the file parses. So does
    an unknown name, if a broken line may be where it is defined.
    """
    if doubtful & {finding.line, *(edit.span.line for edit in finding.fix)}:
        return False
    if finding.rule not in _ABOUT_A_NAME:
        return finding.rule in _ABOUT_ONE_LINE
    name = written_at(source, finding.span)
    lines = (source.lines[number - 1] for number in broken)
    return not any(name in line or _STARTS_A_NAME.match(line) for line in lines)
