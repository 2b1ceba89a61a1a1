"""A room's shape: each mapping's keys and the types of their values, against the vocabulary."""

from collections.abc import Iterator

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.shape.guesses import meant_boolean
from escape_author.author.lint.shape.location import Location
from escape_author.engine.format.grammar import Key
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.phrases import STATE_NUMBER
from escape_author.engine.format.places import IndexedShape, Place, places
from escape_author.engine.format.presentation_reader import is_spot
from escape_author.engine.format.vocabulary import BRANCH, COUNTER, TIMER

_YAML_TYPES = {"string": "str", "boolean": "bool"}

# What is wrong at a location: its "keys", that it is "empty", that it has no "normal" text, that
# it "loses" with no ending, or else the JSON type that its value should have.
ShapeError = tuple[str, Location]


def check_shape(written: Node, findings: Findings) -> tuple[Node, list[Place]] | None:
    """The file's tree, mended, and its mappings; None if it is not a room at all."""
    if findings.extended or is_list_of_scenes(written):
        mappings = list(places(written))
        if not any(shape_errors(written, mappings)):
            return written, mappings
    from escape_author.author.lint.shape.shape_repair import mend_shape

    return mend_shape(written, findings)


def is_list_of_scenes(root: Node) -> bool:
    return isinstance(root, Sequence) and any(isinstance(node, Mapping) for node in root.items)


def shape_errors(root: Node, mappings: list[Place]) -> Iterator[ShapeError]:
    if isinstance(root, Sequence):
        for index, scene in enumerate(root.items):
            if not isinstance(scene, Mapping):
                yield "object", Location(scene, root, index, None, None)
    for place in {(place.node, place.shape): place for place in mappings}.values():
        node, keys = place.node, place.shape.keys
        if not place.shape.needed <= node.entries.keys() <= keys.keys():
            yield "keys", Location(node, node, "", None, place)
        for name, (written, value) in node.entries.items():
            if (key := keys.get(name)) and not _is_plainly_right(value, key):
                at = Location(value, node, name, written, place)
                yield from _value_errors(place.shape, key, at)


def _is_plainly_right(value: Node, key: Key) -> bool:
    """A quick yes for most values: a text, a mapping with a shape, or a list of either."""
    if isinstance(value, Scalar):
        is_free = key.type == "string" and not key.choices
        return is_free and value.yaml_type == "str" and bool(value.text.strip())
    if isinstance(value, Mapping):
        return key.type == "object" and key.shape is not None
    if key.type != "array" or not value.items or key.name == "spot":
        return False
    inner = "object" if key.shape else "string"
    return all(_is_of_type(entry, inner) for entry in value.items)


def _value_errors(shape: IndexedShape, key: Key, at: Location) -> Iterator[ShapeError]:
    value, inner = at.node, "object" if key.shape else "string"
    if key.type == "string" and (form := shape.text_form(key, value)):
        is_normal_missing = isinstance(value, Mapping) and value.entries.keys() <= {"easy", "hard"}
        if key.required and is_normal_missing:
            yield "normal", at
        yield from _entry_errors(value, "object", at) if form.shape is BRANCH else ()
    elif key.name == "spot":
        yield from () if is_spot(value) else [("spot", at)]
    elif shape.is_one_entry(key, value):
        return
    elif not _is_of_type(value, key.type, signed=shape.shape in (COUNTER, TIMER)):
        yield key.type, at
    elif isinstance(value, Sequence):
        if key.filled and not value.items:
            yield "empty", at
        yield from _entry_errors(value, inner, at)
    elif isinstance(value, Scalar):
        if key.filled and not value.text.strip():
            yield "empty", at
        elif key.choices and key.name != "outcome" and value.text not in key.choices:
            yield "choice", at
        elif key.name == "loses" and meant_boolean(value.text) in ("True", "true"):
            yield from () if at.place and "ending" in at.place.node.entries else [("loses", at)]
    elif key.names or key.grammar or key.values:
        inner = "string" if key.names or key.grammar else "object"
        for step, (label, entry) in value.entries.items():
            is_long = shape.version > 1 and key.values and isinstance(entry, Mapping)
            if not (is_long or _is_of_type(entry, inner) or shape.text_form(key, entry)):
                yield inner, Location(entry, value, step, label, at.place)


def _entry_errors(value: Node, expected: str, at: Location) -> Iterator[ShapeError]:
    if isinstance(value, Sequence):
        for index, entry in enumerate(value.items):
            if not _is_of_type(entry, expected):
                yield expected, Location(entry, value, index, at.key, at.place)


def _is_of_type(node: Node, json_type: str, *, signed: bool = False) -> bool:
    if isinstance(node, Scalar):
        if json_type == "integer":
            return bool(STATE_NUMBER.fullmatch(node.text.removeprefix("-" * signed)))
        return node.yaml_type == _YAML_TYPES.get(json_type)
    return json_type == ("array" if isinstance(node, Sequence) else "object")
