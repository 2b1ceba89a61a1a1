"""File actions on a temporary folder that they cannot leave."""

import os
import shutil
import stat
import tempfile
from pathlib import Path, PureWindowsPath

_MOST_ENTRIES = 1000
_MOST_BYTES = 256 * 1024
_MOST_LEVELS = 16

Tree = dict[str, str | None]
"""Each path in a folder, with its text if it is a file."""


class RefusedError(Exception):
    """An action cannot be done. The message is for the agent, and never shows the real path."""


class ErrandFolder:
    def __init__(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="errand-", ignore_cleanup_errors=True)
        self.root = Path(self._temporary.name)

    def close(self) -> None:
        self._temporary.cleanup()

    def tree(self) -> Tree:
        found: Tree = {}
        for parent, folders, files in os.walk(self.root):
            for path in (Path(parent, name) for name in folders + files):
                text = None if _is_plain(path) and path.is_dir() else "\0"
                if _is_plain(path) and path.is_file():
                    text = path.read_bytes().decode("utf-8", "replace")
                found[path.relative_to(self.root).as_posix()] = text
        return found

    def list_dir(self, path: str) -> str:
        entries = sorted(self._directory(path).iterdir())
        names = [e.name + ("/" if _is_plain(e) and e.is_dir() else "") for e in entries]
        return "\n".join(names) or "The directory is empty."

    def read_file(self, path: str) -> str:
        return self._file(path).read_bytes().decode("utf-8", "replace") or "The file is empty."

    def write_file(self, path: str, text: str) -> str:
        data = text.encode("utf-8", "replace")
        if len(data) > _MOST_BYTES:
            raise RefusedError(f"A file can hold at most {_MOST_BYTES >> 10} KiB.")
        target = self._resolve(path)
        if target.is_dir():
            raise RefusedError(f"'{path}' is a directory.")
        self._with_parents(target).write_bytes(data)
        return f"Wrote {path}."

    def copy_file(self, source: str, destination: str) -> str:
        original = self._file(source)
        shutil.copyfile(original, self._destination(original, destination))
        return f"Copied {source} to {destination}."

    def delete_file(self, path: str) -> str:
        self._file(path).unlink()
        return f"Deleted {path}."

    def make_dir(self, path: str) -> str:
        target = self._resolve(path)
        if target.exists():
            raise RefusedError(f"'{path}' already exists.")
        self._with_parents(target).mkdir()
        return f"Created {path}."

    def delete_dir(self, path: str) -> str:
        shutil.rmtree(self._below_root(self._directory(path)))
        return f"Deleted {path}."

    def move(self, source: str, destination: str) -> str:
        original = self._below_root(self._resolve(source))
        if not original.exists():
            raise RefusedError(f"There is nothing called '{source}'.")
        original.rename(self._destination(original, destination))
        return f"Moved {source} to {destination}."

    def _resolve(self, path: str) -> Path:
        """Each part is checked as it is written, so nothing depends on resolving links."""
        here = self.root
        for part in safe_parts(path):
            here /= part
            if os.path.lexists(here) and not _is_plain(here):
                raise RefusedError(f"'{path}' leads through a link, and links are not followed.")
        return here

    def _file(self, path: str) -> Path:
        if not (target := self._resolve(path)).is_file():
            raise RefusedError(f"There is no file called '{path}'.")
        return target

    def _directory(self, path: str) -> Path:
        if not (target := self._resolve(path)).is_dir():
            raise RefusedError(f"There is no directory called '{path}'.")
        return target

    def _below_root(self, target: Path) -> Path:
        if target == self.root:
            raise RefusedError("The errand's own folder cannot be moved or deleted.")
        return target

    def _destination(self, original: Path, path: str) -> Path:
        """As with cp and mv, a directory as the destination means a place inside it."""
        target = self._resolve(path)
        if target.is_dir() or path.endswith("/"):
            target = self._resolve(f"{path}/{original.name}")
        if target.exists():
            raise RefusedError(f"'{target.relative_to(self.root).as_posix()}' already exists.")
        if original in target.parents:
            raise RefusedError("Nothing can be put inside itself.")
        return self._with_parents(target)

    def _with_parents(self, target: Path) -> Path:
        if sum(len(folders + files) for _, folders, files in os.walk(self.root)) >= _MOST_ENTRIES:
            raise RefusedError(f"The folder can hold at most {_MOST_ENTRIES:,} entries.")
        target.parent.mkdir(parents=True, exist_ok=True)
        return target


def safe_parts(path: str) -> list[str]:
    """The names in a relative path that stays inside its folder on every system."""
    parts = [part for part in path.split("/") if part not in ("", ".")]
    climbs = any(not part.strip(". ") for part in parts)
    if path.startswith(("/", "~")) or "\\" in path or ":" in path or climbs:
        raise RefusedError(f"'{path[:200]}' is not a relative path inside the errand's folder.")
    is_device = os.name == "nt" and any(PureWindowsPath(part).is_reserved() for part in parts)
    if not path.isprintable() or len(parts) > _MOST_LEVELS or is_device:
        raise RefusedError("That is not a usable path.")
    return parts


def _is_plain(path: Path) -> bool:
    """A directory, or a file with no other name. Links of any kind and devices are neither."""
    status = path.lstat()
    if getattr(status, "st_reparse_tag", 0):
        return False
    return stat.S_ISDIR(status.st_mode) or (stat.S_ISREG(status.st_mode) and status.st_nlink == 1)
