"""The scenes' pictures, as data addresses."""

import base64
import os
from pathlib import Path
from typing import NamedTuple

from escape_author.engine.format.room import Room

LARGEST_IMAGE = 5 * 1024 * 1024

_TYPES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".gif": "gif",
    ".webp": "webp",
    ".avif": "avif",
    ".svg": "svg+xml",
}


class Images(NamedTuple):
    """Pictures by their `image_path`, and a warning for each that is left out."""

    embedded: dict[str, str]
    warnings: list[str]


class _UnusableError(Exception):
    pass


def images_of(room: Room) -> Images:
    images = Images({}, [])
    for written in dict.fromkeys(scene.image_path for scene in room.scenes if scene.image_path):
        try:
            images.embedded[written] = _address(written, Path(room.path).parent)
        except (_UnusableError, OSError, ValueError) as error:
            cause = (getattr(error, "strerror", None) or str(error)).lower()
            place = f"{room.path}:{written.span.line}"
            images.warnings.append(f"{place}: the picture '{written}' is left out: {cause}")
    return images


def _address(written: str, folder: Path) -> str:
    if "://" in written:
        raise _UnusableError("the page makes no requests, so save the picture beside the room")
    path = Path(os.path.realpath(folder / written.strip().replace("\\", "/")))
    if path.suffix.lower() not in _TYPES:
        raise _UnusableError(f"its name ends in none of {', '.join(_TYPES)}")
    # A room from someone else must not be able to publish pictures from all over the computer.
    if not any(path.is_relative_to(home.resolve()) for home in (folder, Path())):
        raise _UnusableError("it is outside both the room's folder and the current folder")
    if not path.is_file():
        raise _UnusableError("there is no such file, counting from the room's folder")
    if path.stat().st_size > LARGEST_IMAGE:
        raise _UnusableError(f"it is larger than {LARGEST_IMAGE >> 20} megabytes")
    encoded = base64.b64encode(path.read_bytes()).decode()
    return f"data:image/{_TYPES[path.suffix.lower()]};base64,{encoded}"
