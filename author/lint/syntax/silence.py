"""Comments and settings that silence findings."""

import re
from collections import defaultdict

from escape_author.author.lint.catalogue import no_such_rule, rules
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.spans import Span, Text

_COMMENT = re.compile(r"(?:^|\s)#\s*escape-author:\s*([\w-]*)(?:\s*\[([^\]]*)\])?")
_FORMS = "write `ignore[RULE, ...]` for one line, or `ignore-file[RULE, ...]`"
_ALL = "*"

UNKNOWN_RULE = Rule(
    "unknown-rule",
    "warning",
    "A comment tries to silence a rule that does not exist.",
    why="Such a comment silences nothing.",
    wrong="- input, 1931  # escape-author: ignore[noclue]",
    right="- input, 1931  # escape-author: ignore[no-clue]",
)


class Silence:
    """`# escape-author: ignore[RULE]` covers its line, or the next if it stands alone."""

    def __init__(self, findings: Findings, ignored: frozenset[str]) -> None:
        self._everywhere = set(ignored)
        self._by_line: dict[int, set[str]] = defaultdict(set)
        if "escape-author:" not in findings.source.text:
            return
        pending: set[str] = set()
        for number, line in enumerate(findings.source.lines, 1):
            if match := _COMMENT.search(line):
                whole = Text(line, Span(number, 1, number, len(line) + 1))
                names = _rules_named(whole, match, findings)
                (self._everywhere if match[1] == "ignore-file" else pending).update(names)
            if pending and line.strip() and not line.lstrip().startswith("#"):
                self._by_line[number], pending = pending, set()

    def covers(self, found: Diagnostic) -> bool:
        names = self._everywhere.union(self._by_line.get(found.line, ()))
        return found.rule in names or _ALL in names

    def covers_everywhere(self, rule: str) -> bool:
        return rule in self._everywhere


def _rules_named(line: Text, match: re.Match[str], findings: Findings) -> set[str]:
    if match[1] not in ("ignore", "ignore-file"):
        if match[2] is not None or match[1].startswith(("ig", "disable", "noqa")):
            span = line.part(*match.span(1)).span
            findings.add(UNKNOWN_RULE, span, "this comment silences nothing", _FORMS)
        return set()
    if match[2] is None:
        if match[1] == "ignore" and not re.match(r"\s*[=:(\[]", line[match.end() :]):
            return {_ALL}
        findings.add(UNKNOWN_RULE, line.part(*match.span(1)).span, "name the rules", _FORMS)
        return set()
    names = [name for name in line.part(*match.span(2)).parts() if name]
    for name in names:
        if name not in rules():
            message, _, advice = no_such_rule(name).rpartition("; ")
            findings.add(UNKNOWN_RULE, name.span, message, advice)
    return {name for name in names if name in rules()}
