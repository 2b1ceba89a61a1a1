"""The findings of one run, and a record of the error recovery behind them."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from escape_author.author.lint.diagnostic import Diagnostic, Edit, Label, Severity
from escape_author.engine.errors import Fault
from escape_author.engine.files import Source
from escape_author.engine.format.nodes import Mapping, Node, Scalar
from escape_author.engine.format.places import Place, descendants
from escape_author.engine.format.vocabulary import EXPECTATION, IMAGE, THEME
from escape_author.engine.spans import Span

MOST_ERRORS = 5000
_LONGEST_MESSAGE = 1000
_LONGEST_HELP = 12_000  # It may hold a whole play.

Doubt = Literal["wait", "trigger", "exit", "structure"]


class Reportable(Protocol):
    """What a finding needs of its `Rule`."""

    @property
    def name(self) -> str: ...
    @property
    def severity(self) -> Severity: ...
    @property
    def extended(self) -> bool | None: ...


class _EngineFault(NamedTuple):
    name: str
    severity: Severity = "error"
    extended: bool | None = None


class TooManyFindingsError(Exception):
    """A stop at `MOST_ERRORS`."""


class Findings:
    """The findings of one run, and a record of the repairs behind them.

    A stage reports a slip once and mends it in memory, so that later stages see the room that
    was meant. Where it cannot, it says what is missing, and they keep quiet about the results:

    - `doubts`: the kinds of part that were left out or guessed.
    - `lost`: texts from parts that were left out, and the names of the things that had them.
    - `damaged`: mappings that lack a key because its value was left out.
    - `guessed`: the places of texts that were replaced by a guess.
    - `lost_clues`: the lines of entries of `clues` that were left out.
    - `explained`: the states, by item, that are out of reach through a cause already reported.
    - `rewritten`: lines that were changed to make the file parse, so that their columns are off.
    - `nameless`: how many scenes and things were left out with no name to remember.

    `context` starts each message while a room is read at another difficulty.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.root: Node | None = None
        self.version = 0
        self.doubts: set[Doubt] = set()
        self.lost: set[str] = set()
        self.damaged: set[Node] = set()
        self.guessed: set[Span] = set()
        self.explained: set[tuple[str, int]] = set()
        self.lost_clues: set[int] = set()
        self.rewritten: set[int] = set()
        self.nameless = 0
        self.errors = 0
        self.context = ""
        self._faulty_lines: set[int] = set()
        self._found: dict[tuple[str, Span], Diagnostic] = {}

    @property
    def extended(self) -> bool:
        return self.version > 0

    @cached_property
    def names(self) -> set[str]:
        """All that stands under a key `name`, anywhere in the file."""
        nodes = descendants(self.root) if self.root else ()
        values = (node.get("name") for node in nodes if isinstance(node, Mapping))
        return {value.text for value in values if isinstance(value, Scalar)}

    def add(
        self,
        rule: Reportable,
        span: Span,
        message: str,
        help: str | None = None,
        *,
        secondary: Iterable[Label] = (),
        suggestion: str | None = None,
        fix: Iterable[Edit] = (),
        safe: bool = False,
        severity: Severity | None = None,
    ) -> None:
        """Report a finding. Aliases lead to one place many times; only the first counts."""
        if (rule.name, span) in self._found or rule.extended not in (None, self.extended):
            return
        edits = tuple(fix)
        if any(edit.span.line in self.rewritten for edit in edits):
            edits = ()
        if help is None and suggestion is not None:
            help = f"did you mean '{suggestion}'?"
        self._found[rule.name, span] = found = Diagnostic(
            path=self.source.path,
            rule=rule.name,
            severity=severity or rule.severity,
            message=_one_line(self.context + message),
            span=span,
            secondary=tuple(Label(at, _one_line(text)) for at, text in secondary if at != span),
            help=help and _one_line(help, _LONGEST_HELP),
            suggestion=None if suggestion is None else str(suggestion),
            fix=edits,
            fix_is_safe=safe and bool(edits),
        )
        if found.severity == "error":
            self.errors += 1
            self._faulty_lines.add(span.line)
            if self.errors == MOST_ERRORS:
                raise TooManyFindingsError

    def add_fault(self, fault: Fault, *, fix: Iterable[Edit] = (), safe: bool = False) -> None:
        """Report a fault that the engine found, under the rule of the same name."""
        self.add(
            _EngineFault(fault.kind), fault.span, fault.message, fault.help, fix=fix, safe=safe
        )

    def lose(self, node: Node | None, place: Place | None) -> None:
        """Record that a part of the room, which belonged to `place`, had to be left out."""
        if place and place.shape.shape in (EXPECTATION, IMAGE, THEME):
            return  # The room plays the same without it.
        self.doubts.add("structure")
        if place and place.owner:
            self.lost.add(place.owner)
        for part in descendants(node) if node else ():
            if isinstance(part, Scalar):
                self.lost.update(part.text.parts())

    def repairs(self) -> "Findings":
        """A copy that knows of the repairs so far, and whose findings go nowhere."""
        copied = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, set | dict):
                setattr(copied, name, value.copy())
        return copied

    def forget_tree(self) -> None:
        self.root = None
        self.damaged.clear()

    def forget_repairs(self) -> None:
        self.doubts.clear()
        self.lost.clear()
        self.lost_clues.clear()

    def has_error_in(self, span: Span) -> bool:
        return not self._faulty_lines.isdisjoint(range(span.line, span.end_line + 1))

    def has(self, rule: str) -> bool:
        return any(name == rule for name, _ in self._found)

    def in_order(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda found: found.span[:2])


def _one_line(text: str, longest: int = _LONGEST_MESSAGE) -> str:
    if len(text) > longest:
        text = f"{text[: longest // 2]} ... {text[-longest // 4 :]}"
    return text.replace("\n", "\\n").replace("\t", "\\t")
