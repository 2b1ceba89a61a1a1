"""Getting EscapeBench's published rooms and chains, which have no licence and so are not bundled.

A file is recognised by its name and its checksum. No path from an archive is ever written to.
"""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from escape_author.engine.display import counted
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_atomically
from escape_author.games.origins import MAX_FILE_BYTES, describe, files_named

COMMIT = "2d42347"
PUBLISHED_URL = f"https://github.com/qiancheng0/EscapeBench/archive/{COMMIT}.tar.gz"

_CHECKSUMS = Path(__file__).with_name("published.sha256")


@dataclass(frozen=True, slots=True)
class Fetched:
    """The files of a fetch. Those `unchanged` or `edited` were there already, and left alone."""

    written: tuple[Path, ...]
    unchanged: tuple[Path, ...]
    edited: tuple[Path, ...]


def published_checksums() -> dict[str, str]:
    """The SHA-256 of each published file, by its path within the data folder."""
    rows = (line.split() for line in _CHECKSUMS.read_text("ascii").splitlines())
    return {name: checksum for checksum, name in rows}


def fetch_rooms(
    origin: StrPath = PUBLISHED_URL,
    destination: StrPath = "data",
    *,
    checksums: Mapping[str, str] | None = None,
    timeout: float = 30.0,
) -> Fetched:
    """Copy the files that `destination` lacks from a folder, an archive or an archive's URL.

    Nothing is written unless all of them match their checksums, and nothing is overwritten. If none
    is lacking, a URL is not opened. `timeout` is how long a server may stay silent, in seconds.
    """
    checksums = published_checksums() if checksums is None else checksums
    folder = Path(destination)
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"cannot write into {folder}: it is not a folder")
    present = [name for name in checksums if os.path.lexists(folder / name)]
    unchanged = [name for name in present if _is_intact(folder / name, checksums[name])]
    lacking = {name: checksum for name, checksum in checksums.items() if name not in present}
    contents = _verified_contents(os.fspath(origin), lacking, timeout)
    for name in lacking:
        write_atomically(folder / name, contents[name], overwrite=False)
    return Fetched(
        written=tuple(folder / name for name in lacking),
        unchanged=tuple(folder / name for name in unchanged),
        edited=tuple(folder / name for name in present if name not in unchanged),
    )


def _verified_contents(origin: str, wanted: dict[str, str], timeout: float) -> dict[str, bytes]:
    seen, contents = set(), {}
    for name, data in files_named(origin, wanted, timeout):
        seen.add(name)
        if (published := _as_published(data, wanted[name])) is not None:
            contents[name] = published
    problems = []
    if absent := [name for name in wanted if name not in seen]:
        problems.append(f"it lacks {_some(absent)}")
    if altered := [name for name in wanted if name in seen and name not in contents]:
        problems.append(f"the checksum is wrong for {_some(altered)}")
    if problems:
        raise UsageError(
            f"{describe(origin)} is not EscapeBench at commit {COMMIT}: "
            f"{', and '.join(problems)}. Nothing was written."
        )
    return contents


def _is_intact(path: Path, checksum: str) -> bool:
    try:
        if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
            return False
        return _as_published(path.read_bytes(), checksum) is not None
    except OSError:
        return False


def _as_published(data: bytes, checksum: str) -> bytes | None:
    """The bytes that have the checksum. Git may have converted the line ends of a checkout."""
    unix = data.replace(b"\r\n", b"\n")
    forms = (data, unix, unix.replace(b"\n", b"\r\n"))
    return next((form for form in forms if hashlib.sha256(form).hexdigest() == checksum), None)


def _some(names: list[str]) -> str:
    more = f" and {counted(len(names) - 3, 'more file')}" if len(names) > 3 else ""
    return ", ".join(names[:3]) + more
