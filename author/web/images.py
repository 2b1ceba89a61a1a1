"""A room's pictures: which files may be embedded, and their data addresses."""

import base64
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from xml.parsers import expat

from escape_author.engine.format.presentation import Image
from escape_author.engine.format.room import Room, Scene
from escape_author.engine.nearest import did_you_mean
from escape_author.engine.spans import Text

LARGEST_IMAGE = 5 * 1024 * 1024
SVG = "data:image/svg+xml,"

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "avif": rb"....ftyp",
}
_NAMESPACE = "http://www.w3.org/2000/svg"


class Images(NamedTuple):
    """Data addresses by each path as written, and a warning for each picture that is left out."""

    embedded: dict[str, str]
    warnings: list[str]


class UnusableImageError(Exception):
    """Why a picture is left out, and what to do about it."""

    def __init__(self, written: str, cause: str, advice: str) -> None:
        super().__init__(f"the picture '{written}' is left out: {cause}")
        self.cause, self.advice = cause, advice


def pictures_in(room: Room) -> Iterator[Image]:
    """Each `cover` and `image`."""
    states = (state for thing in room.scene_of for state in thing.states)
    given = room.presentation.cover, *(part.image for part in (*room.scenes, *states))
    return (image for image in given if image and image.path)


def picture_of(scene: Scene) -> Image | None:
    return scene.image or (Image(scene.image_path, Text()) if scene.image_path else None)


def images_of(room: Room) -> Images:
    folder = Path(room.path).parent
    # EscapeBench's `image_path` may lead to a folder beside that of the rooms.
    wanted = [(each.image_path, Path()) for each in room.scenes if not each.image]
    wanted += [(image.path, folder) for image in pictures_in(room)]
    images = Images({}, [])
    for written, home in wanted:
        if not written or written in images.embedded:
            continue
        try:
            images.embedded[written] = _address(*read_image(written, folder, home))
        except UnusableImageError as error:
            images.warnings.append(f"{room.path}:{written.span.line}: {error} [unusable-picture]")
    return images


def _address(kind: str, contents: bytes) -> str:
    """A drawing stays text, which compresses better."""
    if kind == "svg+xml":
        return SVG + quote(contents, safe=" <>/=\"':;,()")
    return f"data:image/{kind};base64,{base64.b64encode(contents).decode()}"


def read_image(written: str, folder: Path, *other_homes: Path) -> tuple[str, bytes]:
    """A picture's media subtype and bytes. It must lie in `folder`, from which its path counts."""
    try:
        path = _located(written, folder, other_homes)
        contents = path.read_bytes()
    except (OSError, ValueError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).lower()
        raise UnusableImageError(written, cause, "name a file that can be read") from None
    if path.suffix.lower() == ".svg":
        if cause := _fault_in_svg(contents):
            raise UnusableImageError(written, cause, "save it as plain SVG, with all that it shows")
        return "svg+xml", contents
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, contents, re.DOTALL):
            return kind, contents
    raise UnusableImageError(
        written, "what it holds is no picture", "save it again, as PNG or JPEG"
    )


def _located(written: str, folder: Path, other_homes: tuple[Path, ...]) -> Path:
    beside = "save the picture in the room's folder, or in one below it"
    if re.match(r"\s*(\w+://|data:)", written):
        raise UnusableImageError(written, "the page makes no requests", beside)
    path = Path(os.path.realpath(folder / written.strip().replace("\\", "/")))
    # A room from someone else must not be able to publish pictures from all over the computer.
    homes = {home.resolve() for home in (folder, *other_homes)}
    if not any(map(path.is_relative_to, homes)):
        where = "both the room's folder and the current one" if homes - {folder.resolve()} else ""
        raise UnusableImageError(
            written, f"it is outside {where or 'the folder of the room'}", beside
        )
    if path.suffix.lower() not in _SUFFIXES:
        cause = f"its name ends in none of {', '.join(_SUFFIXES)}"
        raise UnusableImageError(written, cause, "convert it to one of those formats")
    if not path.is_file():
        advice = None
        with suppress(OSError):
            advice = did_you_mean(path.name, (each.name for each in path.parent.iterdir()))
        cause = "there is no such file, counting from the room's folder"
        raise UnusableImageError(written, cause, advice or beside)
    if path.stat().st_size > LARGEST_IMAGE:
        cause = f"it is larger than {LARGEST_IMAGE >> 20} megabytes"
        raise UnusableImageError(written, cause, "scale it down, or save it as WebP or JPEG")
    return path


def _fault_in_svg(contents: bytes) -> str | None:
    """An `img` runs no script and loads no file, but a player can open its picture in a tab."""
    elements: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = lambda name, attributes: elements.append((name, attributes))
    try:
        parser.Parse(contents, True)
    except (expat.ExpatError, LookupError) as error:
        return f"it is not well-formed XML ({error})"
    if elements[0][0] != f"{_NAMESPACE} svg":
        return f'it does not start with <svg xmlns="{_NAMESPACE}">'
    for name, attributes in elements:
        tag = name.rpartition(" ")[2]
        values = ("".join(each.lower().split()) for each in attributes.values())
        has_handler = any(key.lower().startswith("on") for key in attributes)
        if tag == "script" or has_handler or any(v.startswith("javascript:") for v in values):
            return "it holds a script"
        links = (v for k, v in attributes.items() if k.endswith("href") and tag in ("image", "use"))
        if link := next((each for each in links if not each.startswith(("#", "data:"))), None):
            return f"it needs another file, '{link}', and the page makes no requests"
    return None
