"""Where a picture that is dropped on the page is kept: beside its room, and over no other file."""

import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import TypeVar

from escape_author.author.web.images import UnusableImageError, read_image
from escape_author.author.workspace.folder import Folder, ForbiddenError
from escape_author.engine.errors import UsageError
from escape_author.engine.files import write_atomically

PICTURES = "pictures"

_T = TypeVar("_T")
_LONGEST_STEM = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def keep_picture(folder: Folder, room: str, name: str, data: bytes, use: Callable[[str], _T]) -> _T:
    """Call `use` with the picture's path from the room, and unless that raises, write the file.

    A file of that name and content that is already in or below the room's folder is used as it is.
    """
    suffix = PurePath(name).suffix.lower()
    _check(name, suffix, data)
    home = folder.path(room).parent

    def is_inside(path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(home.resolve())

    def is_copy(path: Path) -> bool:
        try:
            is_alike = is_inside(path) and path.is_file() and path.stat().st_size == len(data)
            return is_alike and path.read_bytes() == data
        except OSError:
            return False

    for path in folder.files():
        if path.name == name and path.is_relative_to(home) and is_copy(path):
            return use(path.relative_to(home).as_posix())
    if not is_inside(home / PICTURES):
        raise ForbiddenError(f"{home / PICTURES} leads out of the room's folder.")
    stem = _portable(PurePath(name).stem)
    paths = (home / PICTURES / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    path = next(each for each in paths if not os.path.lexists(each) or is_copy(each))
    result = use(path.relative_to(home).as_posix())
    if not is_copy(path):
        write_atomically(path, data, overwrite=False)
    return result


def _check(name: str, suffix: str, data: bytes) -> None:
    """Refuse what a published page would leave out."""
    with TemporaryDirectory() as scratch:
        trial = Path(scratch, f"picture.{_portable(suffix)}")
        write_atomically(trial, data)
        try:
            read_image(trial.name, trial.parent)
        except UnusableImageError as error:
            raise UsageError(f"{name} cannot be used: {error.cause}; {error.advice}.") from None


def _portable(stem: str) -> str:
    """In lower case, so that no two names differ only where some systems see no difference."""
    stem = "-".join(re.findall(r"\w+", stem.lower()))[:_LONGEST_STEM]
    return f"picture-{stem}".rstrip("-") if not stem or _WINDOWS_DEVICE.fullmatch(stem) else stem
