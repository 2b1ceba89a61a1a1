"""Reading text files as people save them, and writing files without losing anything."""

import json
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.locks import folder_lock
from escape_author.engine.records import dataclass
from escape_author.engine.spans import FILE_START, Span

MAX_BYTES = 16 * 1024 * 1024

StrPath = str | os.PathLike[str]

_BOM = "\ufeff"
_TEMPORARY = re.compile(r"\.escape-author-[0-9a-f]{16}\.tmp")
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Source:
    """A decoded file. `text` keeps its line ends; `encode` turns text back into the file's form.

    `difficulty` is the one at which to read it, if it is an extended room.
    """

    path: str
    text: str
    encoding: str = "utf-8"
    byte_order_mark: bytes = b""
    difficulty: str = "normal"

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_BREAK.finditer(self.text))]

    def offset(self, line: int, column: int) -> int:
        """The index in `text` of a line and column."""
        if line > len(self.line_starts):
            return len(self.text)
        return self.line_starts[line - 1] + column - 1

    def encode(self, text: str) -> bytes:
        return self.byte_order_mark + text.encode(self.encoding)


def read_source(path: StrPath) -> Source:
    """Read and decode a text file of at most `MAX_BYTES`."""
    name = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot open {name}: {_reason(error)}") from None
    return decode_source(name, data)


def decode_source(path: str, data: bytes) -> Source:
    """Decode UTF-8, UTF-16 or UTF-32. Legacy encodings cannot be told apart, so are refused."""
    if len(data) > MAX_BYTES:
        message = f"the file is larger than the limit of {MAX_BYTES >> 20} MiB"
        raise FileFaultError(path, [Fault("too-large", message, FILE_START)])
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # Named with its byte order, it is written back the same.
        encoding += "-le" if data[0] == 0xFF else "-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        above = Source(path, data[: error.start].decode(encoding).removeprefix(_BOM)).lines
        line, column = len(above), len(above[-1]) + 1
        message = (
            f"byte 0x{data[error.start]:02X} is not valid {encoding.upper()}; the file seems to be "
            "in Windows-1252 or another legacy encoding, or to be a binary file"
        )
        span, advice = Span(line, column, line, column + 1), "save it as plain text, in UTF-8"
        raise FileFaultError(path, [Fault("encoding", message, span, advice)]) from None
    mark = _BOM.encode(encoding) if text.startswith(_BOM) else b""
    return Source(path, text.removeprefix(_BOM), encoding, mark)


def write_atomically(path: StrPath, content: str | bytes, *, overwrite: bool = True) -> None:
    """Write a file so that it is either whole or untouched. Text is written as UTF-8."""
    write_together([(path, content)], overwrite=overwrite)


def write_together(
    files: Iterable[tuple[StrPath, str | bytes]],
    *,
    overwrite: bool = True,
    precondition: Callable[[], object] = lambda: None,
) -> None:
    """Write every file whole, or leave them all as they were.

    All that needs space is written first, under temporary names. `precondition` is called just
    before the renames, and may raise to cancel them. The folders are locked throughout, so among
    our own processes that is a compare-and-swap. Only a kill between two renames can leave some
    files new and some old.
    """
    import shutil  # It loads three compression libraries, which reading has no use for.

    writes = [(path, Path(os.path.realpath(path)), content) for path, content in files]
    with ExitStack() as cleanup, ExitStack() as undo:
        # Every writer takes its locks in the same order, so that two cannot deadlock.
        for folder, path in sorted({target.parent: path for path, target, _ in writes}.items()):
            with _writing(path):
                if not folder.exists():
                    folder.mkdir(parents=True, exist_ok=True)
            if cleanup.enter_context(folder_lock(folder)):
                _remove_temporaries(folder)
        staged = []
        for number, (path, target, content) in enumerate(writes, 1):
            with _writing(path):
                new, old = _stage(path, target, content, overwrite, cleanup), None
                if number < len(writes) and target.exists():
                    old = shutil.copy2(target, _temporary_beside(target, cleanup))
            staged.append((path, target, new, old))
        precondition()
        for number, (path, target, new, old) in enumerate(staged, 1):
            with _writing(path):
                new.replace(target)
            if old:
                undo.callback(os.replace, old, target)
            elif number < len(staged):
                undo.callback(target.unlink)
        undo.pop_all()


def remove_stale_temporaries(folder: Path) -> None:
    """Delete what a killed writer left in a folder. Each write there does this too."""
    with folder_lock(folder, wait=0) as is_held:
        if is_held:
            _remove_temporaries(folder)


def _remove_temporaries(locked_folder: Path) -> None:
    with suppress(OSError), os.scandir(locked_folder) as entries:
        for entry in entries:
            if _TEMPORARY.fullmatch(entry.name):
                _discard(Path(entry))


def _stage(
    path: StrPath, target: Path, content: str | bytes, overwrite: bool, cleanup: ExitStack
) -> Path:
    """A temporary file beside `target`, with the content."""
    if target.exists() and not overwrite:
        raise UsageError(f"{os.fspath(path)} already exists")
    if target.exists() and not target.is_file():
        raise UsageError(f"cannot write {os.fspath(path)}: it is not a regular file")
    temporary = _temporary_beside(target, cleanup)
    with temporary.open("xb") as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        temporary.chmod(stat.S_IMODE(target.stat().st_mode))
    return temporary


def _temporary_beside(target: Path, cleanup: ExitStack) -> Path:
    temporary = target.parent / f".escape-author-{os.urandom(8).hex()}.tmp"
    cleanup.callback(_discard, temporary)
    return temporary


def _discard(temporary: Path) -> None:
    with suppress(OSError):  # It was moved into place, or could not be made.
        temporary.unlink()


@contextmanager
def _writing(path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {os.fspath(path)}: {_reason(error)}") from None


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
