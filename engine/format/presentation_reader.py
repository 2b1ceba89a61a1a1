"""Reading the keys of the published game."""

import re
from typing import TypeGuard

from escape_author.engine.format.fields import FieldReader
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.presentation import Image, Presentation, Spot, Theme, Wording

SPOT_USAGE = "write [x, y, width, height], in percent of the scene's image"


def read_presentation(reader: FieldReader, root: Mapping) -> Presentation:
    words = reader.mapping(root, "words")
    return Presentation(
        author=reader.text(root, "author"),
        intro=reader.text(root, "intro"),
        credits=reader.text(root, "credits"),
        id=reader.text(root, "id"),
        language=reader.text(root, "language"),
        cover=read_image(reader, root, "cover"),
        theme=read_theme(reader, root),
        minutes=reader.number(root, "minutes"),
        words={key.text: _wording(v) for key, v in words.entries.values()} if words else {},
    )


def read_image(reader: FieldReader, holder: Mapping, key: str = "image") -> Image | None:
    node = reader.mapping(holder, key, "write `{path: FILE, alt: WHAT IT SHOWS}`")
    if not node:
        return None
    path, alt = reader.text(node, "path"), reader.text(node, "alt")
    return Image(path, alt, reader.flag(node, "overlay", False))


def read_theme(reader: FieldReader, holder: Mapping) -> Theme | None:
    node = reader.mapping(holder, "theme", f"its keys are {', '.join(Theme._fields)}")
    return Theme(*(reader.text(node, key) for key in Theme._fields)) if node else None


def read_spot(reader: FieldReader, holder: Mapping) -> Spot | None:
    if (node := holder.get("spot")) is None:
        return None
    if not is_spot(node):
        reader.wrong_type("`spot` must be a list of four numbers", node.span, SPOT_USAGE)
        return None
    x, y, width, height = (float(each.text) for each in node.items if isinstance(each, Scalar))
    return Spot(x, y, width, height, node.span)


def is_spot(node: Node) -> TypeGuard[Sequence]:
    entries = node.items if isinstance(node, Sequence) else []
    return len(entries) == 4 and all(isinstance(n, Scalar) and _is_number(n) for n in entries)


def _is_number(node: Scalar) -> bool:
    return bool(re.fullmatch(r"[-+]?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)", node.text))


def _wording(node: Node) -> Wording:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return tuple(map(_wording, node.items))
    return {key.text: _wording(value) for key, value in node.entries.values()}
