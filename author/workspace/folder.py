"""The text files that a server may touch: the rooms under one folder, and their chains."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import count, islice
from pathlib import Path, PurePath

from pygls.uris import to_fs_path

from escape_author.author.diff import other_versions
from escape_author.author.workspace.state import AppData
from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import (
    MAX_BYTES,
    Source,
    read_source,
    remove_stale_temporaries,
    write_together,
)
from escape_author.engine.format.recognition import starts_like_room
from escape_author.games.lookup import ROOM_SUFFIXES
from escape_author.reference.chain import find_chain

SET_ASIDE = "set-aside"

_SETTINGS = "pyproject.toml"
_LINE_END = re.compile(r"\r\n|\r|\n")
_MAX_FILES_SCANNED = 5000
_MAX_DEPTH = 2


class ForbiddenError(UsageError):
    """A path that is not that of a room or a chain under the folder."""


@dataclass(frozen=True, slots=True)
class Saved:
    """A file as it is on disk, with LF line ends. A missing file has no `version`."""

    text: str = ""
    version: str | None = None


@dataclass(frozen=True, slots=True)
class FileChange:
    """New text for a file, and the version that it is meant to replace."""

    name: str
    text: str
    replaces: str | None


class ChangedError(EscapeAuthorError):
    """The file is no longer the version that a save was meant to replace."""


class Folder:
    """A folder of rooms. Files are named by their paths from it, with forward slashes.

    `first` is the room that the author asked for, whatever its file is called or holds.
    """

    def __init__(self, root: Path, first: str | None = None) -> None:
        self.state = AppData()
        self.root = root.resolve()
        self.first = first
        # A file that has been opened as a room stays allowed, whatever it comes to hold.
        self._known = {first}

    def path(self, name: str) -> Path:
        """Where a room or chain is, or would be. Links may not lead out of the folder."""
        if name == self.first and not (self.root / name).is_symlink():
            return self.root / name
        if not name.isprintable() or not _is_allowed(PurePath(name)):
            raise ForbiddenError(f"{name!r} is not a room or a chain in {self.root}")
        real = Path(os.path.realpath(self.root / name))
        if not real.is_relative_to(self.root) or not _is_allowed(real.relative_to(self.root)):
            raise ForbiddenError(f"{name} leads out of the rooms in {self.root}")
        if os.path.exists(real) and not os.path.isfile(real):  # noqa: PTH110, PTH113 (never raise)
            raise ForbiddenError(f"{name} is not a regular file")
        return self.root / name

    def name_of(self, uri: str) -> str:
        return self._name(Path(to_fs_path(uri) or ""))

    def source_at(self, path: Path) -> Source:
        return self._source(self._name(path)) or Source(str(path), "")

    def rooms(self) -> list[str]:
        names = {self.first} if self.first else set()
        for path in self.files():
            name = path.relative_to(self.root).as_posix()
            try:
                if path.suffix.lower() in ROOM_SUFFIXES and self._is_room(self.path(name)):
                    names.add(name)
            except ForbiddenError:
                continue
        return sorted(names, key=lambda name: (name.count("/"), name.rpartition(".")[0]))

    def files(self) -> Iterator[Path]:
        """The files near the top of the folder, up to a limit."""
        return islice(self._walk(), _MAX_FILES_SCANNED)

    def remove_stale_temporaries(self) -> None:
        for folder in {path.parent for path in self.files() if path.suffix == ".tmp"}:
            remove_stale_temporaries(folder)

    def read(self, name: str) -> Saved:
        return _saved(self._source(name))

    def related(self, name: str) -> list[Path]:
        """The other files that a room's findings depend on."""
        room = self.root / name
        return [*other_versions(room), *filter(None, [find_chain(room)]), self.root / _SETTINGS]

    def beside(self, name: str, written: Sequence[str]) -> list[Path]:
        """The paths that a room names, less those that lead out of the folder."""
        home = (self.root / name).parent
        names = (each.strip().replace("\\", "/") for each in written if each.isprintable())
        paths = (Path(os.path.normpath(home / each)) for each in names)
        return [path for path in paths if path.is_relative_to(self.root)]

    def save(self, changes: Sequence[FileChange]) -> list[Saved]:
        """Write all the files or none, each in its own encoding and line ends.

        Raises `ChangedError` if one is no longer the version that its change replaces.
        """

        def current() -> list[Source]:
            sources = [self._source(change.name) for change in changes]
            for change, source in zip(changes, sources, strict=True):
                if _saved(source).version != change.replaces:
                    raise ChangedError(f"{change.name} has changed on disk")
            return [source or Source("", "") for source in sources]

        files = {
            self.path(change.name): _encoded(old, _with_line_ends(change.text, old))
            for change, old in zip(changes, current(), strict=True)
        }
        write_together(files.items(), precondition=current)
        for path in files:
            if path.suffix.lower() in ROOM_SUFFIXES:
                self.state.mark(path, not starts_like_room(path))
        return [_saved(Source(change.name, change.text)) for change in changes]

    def set_aside(self, name: str, text: str) -> str:
        """Back up a text that is about to be replaced, and return the backup's name."""
        room = PurePath(self.path(name))
        names = (f"{SET_ASIDE}/{room.stem}-{number}{room.suffix}" for number in count(1))
        free = next(each for each in names if not os.path.lexists(self.root / each))
        self.save([FileChange(free, text, None)])
        return free

    def _source(self, name: str) -> Source | None:
        path = self.path(name)
        is_yaml = path.suffix.lower() in ROOM_SUFFIXES
        is_unknown = name not in self._known and os.path.exists(path) and path.stat().st_size  # noqa: PTH110
        if is_yaml and is_unknown and not self._is_room(path):
            raise ForbiddenError(f"{name} does not look like a room")
        self._known.add(name)
        return read_source(path) if os.path.exists(path) else None  # noqa: PTH110

    def _is_room(self, path: Path) -> bool:
        return starts_like_room(path) or self.state.is_marked(path)

    def _name(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    def _walk(self) -> Iterator[Path]:
        for parent, children, files in os.walk(self.root):
            is_deep = len(Path(parent).relative_to(self.root).parts) >= _MAX_DEPTH
            children[:] = [] if is_deep else sorted(c for c in children if not c.startswith("."))
            yield from (Path(parent, file) for file in files)


def _is_allowed(name: PurePath) -> bool:
    if name.anchor or any(part.startswith(".") for part in name.parts):
        return False
    return name.suffix.lower() in ROOM_SUFFIXES or name.match("reference/key_log_*.txt")


def _saved(source: Source | None) -> Saved:
    if source is None:
        return Saved()
    text = "\n".join(source.lines)
    return Saved(text, hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest())


def _encoded(old: Source, text: str) -> bytes:
    try:
        data = old.encode(text)
    except UnicodeEncodeError as error:
        line = len(_LINE_END.split(text[: error.start]))
        raise UsageError(f"line {line} holds half a character, which cannot be saved") from None
    if len(data) > MAX_BYTES:
        raise UsageError(f"the text is larger than the limit of {MAX_BYTES >> 20} MiB")
    return data


def _with_line_ends(text: str, old: Source) -> str:
    """Lines that were there keep their ends, and new ones get the file's usual end."""
    old_ends = _LINE_END.findall(old.text)
    lines = _LINE_END.split(text)
    usual = max(sorted(set(old_ends)), key=old_ends.count, default="\n")
    ends = [usual] * (len(lines) - 1) + [""]
    if len(set(old_ends)) > 1:
        for was, now, size in SequenceMatcher(
            None, old.lines[:-1], lines[:-1]
        ).get_matching_blocks():
            ends[now : now + size] = old_ends[was : was + size]
    return "".join(line + end for line, end in zip(lines, ends, strict=True))
