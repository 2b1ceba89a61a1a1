"""What can go wrong with a user's input. Each error's text is fit to show as it is."""

from collections.abc import Sequence

from escape_author.engine.records import dataclass
from escape_author.engine.spans import Span


class EscapeAuthorError(Exception):
    """The base of every error that this package raises on purpose."""


class UsageError(EscapeAuthorError):
    """The call is wrong, or a file cannot be opened or written."""


class NoAnswerError(EscapeAuthorError):
    """A search ran out of budget, or a server failed."""


@dataclass(frozen=True, slots=True)
class Fault:
    """One reason why a file cannot be used. `kind` is a kebab-case name."""

    kind: str
    message: str
    span: Span
    help: str | None = None


class FileFaultError(EscapeAuthorError):
    """A room, chain or saved file was opened, and what it holds is at fault."""

    def __init__(self, path: str, faults: Sequence[Fault]) -> None:
        super().__init__(path, faults)
        self.path = path
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(
            f"{self.path}:{fault.span.line}:{fault.span.column}: {fault.message}"
            + (f" ({fault.help})" if fault.help else "")
            for fault in self.faults
        )


def needs_extra(what: str, extra: str) -> str:
    """The package is not on PyPI, so its extras are installed from its source."""
    return f'this needs {what}: in a clone of escape-author, run pip install ".[{extra}]"'
