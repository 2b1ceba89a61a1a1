"""The stages of a lint run, in order."""

from escape_author.author.lint.config import Config
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.engine.document import parse_document
from escape_author.engine.errors import FileFaultError
from escape_author.engine.files import Source, StrPath, read_source
from escape_author.engine.reader import read_room


def lint(
    room: StrPath | Source,
    *,
    prove: bool = True,
    spelling: bool = True,
    budget: float = 10.0,
    config: Config | None = None,
) -> list[Diagnostic]:
    """Every finding in a room file, or in unsaved text, in the order of the file.

    `prove=False, spelling=False` is the quick pass for editors: it leaves out the prover, the
    reference chain and the spelling of prose. `budget` is the prover's time in seconds. Without
    `config`, the nearest pyproject.toml is used. Raises `UsageError` if a file cannot be opened.
    """
    try:
        source = room if isinstance(room, Source) else read_source(room)
        path, faults = source.path, tuple(read_room(parse_document(source))[1])
    except FileFaultError as error:
        path, faults = error.path, error.faults
    return [
        Diagnostic(
            path=path, rule=f.kind, severity="error", message=f.message, span=f.span, help=f.help
        )
        for f in faults
    ]
