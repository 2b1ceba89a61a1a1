"""What the linter reports."""

from typing import Literal, NamedTuple

from escape_author.author.editing.edits import Edit as Edit
from escape_author.engine.records import dataclass
from escape_author.engine.spans import Span

Severity = Literal["error", "warning", "note"]


class Label(NamedTuple):
    """A second place that bears on a finding, such as the other end of a pair."""

    span: Span
    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Diagnostic:
    """One finding. Every span is a place in the file `path`.

    `suggestion` is the spelling that was probably meant. `fix` holds edits that repair the fault,
    to be made together. `fix_is_safe` says that no other repair is plausible: only those are made
    by `--fix`, while an editor may offer the rest.
    """

    path: str
    rule: str
    severity: Severity
    message: str
    span: Span
    secondary: tuple[Label, ...] = ()
    help: str | None = None
    suggestion: str | None = None
    fix: tuple[Edit, ...] = ()
    fix_is_safe: bool = False

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}:{self.column}"
        return f"{place}: {self.severity}[{self.rule}]: {self.message}"
