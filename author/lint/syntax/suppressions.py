"""Comments and settings that silence findings."""

import re
from collections import defaultdict
from collections.abc import Iterator

from escape_author.author.editing.edits import last_line
from escape_author.author.lint.catalogue import no_such_rule, rules
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.files import Source
from escape_author.engine.format.nodes import Mapping, Node, Scalar
from escape_author.engine.format.places import descendants
from escape_author.engine.spans import Span, Text

_COMMENT = re.compile(r"(?<!\S)#\s*escape-author:\s*([\w-]*)(?:\s*\[([^\]]*)\])?")
_BLOCK_HEADER = re.compile(r"(?:[&!]\S*\s+)*[|>]")
_FORMS = "write `ignore[RULE, ...]` for one value, or `ignore-file[RULE, ...]`"
# These may stand at a trigger that cures them. Their last label is then their usual place.
_MOVED_TO_THEIR_CURE = ("softlock", "unwinnable")
_ALL = "*"

UNKNOWN_RULE = Rule(
    "unknown-rule",
    "warning",
    "A comment tries to silence a rule that does not exist.",
    why="Such a comment silences nothing.",
    wrong="- input, 1931  # escape-author: ignore[noclue]",
    right="- input, 1931  # escape-author: ignore[no-clue]",
)


class Suppressions:
    """The rules that are silenced in a file, and where.

    `# escape-author: ignore[RULE]` covers its line, or the next if it stands alone, and the whole
    value of a key on that line.
    """

    def __init__(self, ignored: frozenset[str]) -> None:
        self._everywhere = set(ignored)
        self._by_line: dict[int, set[str]] = defaultdict(set)

    def read_comments(self, root: Node, findings: Findings) -> None:
        source = findings.source
        if "escape-author:" not in source.text:
            return
        outline = _Outline(root, source)
        pending: set[str] = set()
        for number, line in enumerate(source.lines, 1):
            for match in _COMMENT.finditer(line):
                if not outline.is_text(number, match.start() + 1):
                    whole = Text(line, Span(number, 1, number, len(line) + 1))
                    names = _rules_named(whole, match, findings)
                    (self._everywhere if match[1] == "ignore-file" else pending).update(names)
                    break
            if pending and line.strip() and not line.lstrip().startswith("#"):
                for covered in outline.lines_with(number):
                    self._by_line[covered] |= pending
                pending = set()

    def covers(self, found: Diagnostic) -> bool:
        names = self._everywhere.union(self._by_line.get(found.line, ()))
        if found.fix and found.rule in _MOVED_TO_THEIR_CURE and found.secondary:
            names.update(self._by_line.get(found.secondary[-1].span.line, ()))
        return found.rule in names or _ALL in names

    def covers_everywhere(self, rule: str) -> bool:
        return rule in self._everywhere


class _Outline:
    """What stands on each line of a file: its texts, and how far the values that start there go."""

    def __init__(self, root: Node, source: Source) -> None:
        self.source = source
        self.texts: dict[int, list[Span]] = defaultdict(list)
        self.ends: dict[int, int] = {}
        for start, node in _values(root):
            self.ends[start] = max(self.ends.get(start, start), last_line(node))
            if isinstance(node, Scalar):
                for number in range(node.span.line, last_line(node) + 1):
                    self.texts[number].append(node.span)

    def is_text(self, line: int, column: int) -> bool:
        """Whether a `#` here is part of a text. After the `|` or `>` of a block, it is not."""
        for span in self.texts.get(line, ()):
            if span[:2] <= (line, column) < span[2:]:
                opens_block = _BLOCK_HEADER.match(self.source.lines[line - 1], span.column - 1)
                return not (span.line == line and opens_block)
        return False

    def lines_with(self, line: int) -> range:
        first = min((span.line for span in self.texts.get(line, ())), default=line)
        return range(first, self.ends.get(line, line) + 1)


def _values(root: Node) -> Iterator[tuple[int, Node]]:
    """Each text, key and key's value, with the line on which it or its key starts."""
    for node in descendants(root):
        if isinstance(node, Scalar):
            yield node.span.line, node
        elif isinstance(node, Mapping):
            for key, value in node.pairs:
                yield key.span.line, key
                yield key.span.line, value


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
