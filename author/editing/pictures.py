"""Writing a room's `image`, `cover` and `spot` keys, in whichever form the room is written."""

from collections.abc import Sequence

from escape_author.author.editing.assignment import assign
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.difficulty import version_of
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document, Mapping, Scalar
from escape_author.engine.format.places import Place, places
from escape_author.engine.format.vocabulary import KINDS

_NEEDS_VERSION_2 = "{} needs a room of version 2, which `escape-author import` makes from this one."


def set_image(
    source: Source,
    name: str | None,
    path: str | None,
    alt: str = "",
    *,
    state: int = 0,
    overlay: bool = False,
) -> Source:
    """Give a picture to the scene `name`, to a `state` of the thing `name`, or with None the cover.

    A `path` of None removes it. Before version 2 only a scene has one, and it has no `alt`.
    A thing's `overlay` is also drawn on its scene, in its spot.
    """
    document = _parsed(source)
    place = None if name is None else _named(document, name)
    if version_of(document.root) < 2:
        if not place or place.shape.title != "scene":
            raise UsageError(_NEEDS_VERSION_2.format("A picture of anything but a scene"))
        return assign(document, place.node, "image_path", path)
    image = path and {"path": path} | {k: v for k, v in (("alt", alt), ("overlay", overlay)) if v}
    if not place:
        assert isinstance(document.root, Mapping)
        return assign(document, document.root, "cover", image)
    if "image_path" in place.node.entries:
        source = assign(document, place.node, "image_path", None)
        return set_image(source, name, path, alt, state=state, overlay=overlay)
    states = place.children("states") if "states" in place.node.entries else [place]
    if not 0 <= state < len(states):
        raise UsageError(f"'{name}' has no state {state}.")
    return assign(document, states[state].node, "image", image)


def set_spot(
    source: Source, name: str, spot: Sequence[float] | None, *, exit_of: str | None = None
) -> Source:
    """Say where the thing `name` is on its scene's picture, or the exit `name` of a scene.

    `spot` is x, y, width and height, in percent. None removes it.
    """
    document = _parsed(source)
    if version_of(document.root) < 2:
        raise UsageError(_NEEDS_VERSION_2.format("A spot"))
    numbers = None if spot is None else _rectangle(spot)
    if exit_of is None:
        return assign(document, _named(document, name, "item", "tool").node, "spot", numbers)
    exits = _named(document, exit_of, "scene").node.get("scene_relations")
    way = exits.get(name) if isinstance(exits, Mapping) else None
    if not isinstance(exits, Mapping) or not isinstance(way, Scalar | Mapping):
        raise UsageError(f"'{exit_of}' has no exit called '{name}'.")
    if isinstance(way, Scalar):
        long_form = {"to": str(way.text), "spot": numbers}
        return assign(document, exits, name, long_form) if numbers else source
    to, is_one_line = way.get("to"), way.span.line == way.span.end_line
    if (
        not numbers
        and is_one_line
        and set(way.entries) == {"to", "spot"}
        and isinstance(to, Scalar)
    ):
        return assign(document, exits, name, str(to.text))
    return assign(document, way, "spot", numbers)


def _rectangle(spot: Sequence[float]) -> list[float]:
    if len(spot) == 4 and all(0 <= each <= 100 for each in spot):
        x, y, width, height = (round(each, 1) for each in spot)
        width, height = min(width, round(100 - x, 1)), min(height, round(100 - y, 1))
        if width and height:
            return [each if each % 1 else int(each) for each in (x, y, width, height)]
    raise UsageError("A spot is x, y, width and height, in percent, and lies on the picture.")


def _parsed(source: Source) -> Document:
    try:
        return parse_document(source)
    except FileFaultError as error:
        fault = error.faults[0]
        raise UsageError(f"Mend line {fault.span.line} first: {fault.message}.") from None


def _named(document: Document, name: str, *kinds: str) -> Place:
    for place in places(document.root):
        if place.shape.title in (kinds or KINDS) and place.owner == name:
            return place
    raise UsageError(f"There is no {' or '.join(kinds or KINDS)} called '{name}'.")
