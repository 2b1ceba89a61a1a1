"""The JSON Schema of a room, and what it says about each kind of mapping."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence


def schema_text() -> str:
    """The JSON Schema that editors get, and that the linter checks a room's shape against."""
    return Path(__file__).with_name("room.schema.json").read_text(encoding="utf-8")


@dataclass(frozen=True, eq=False)
class Shape:
    """One kind of mapping. `types` has each key's JSON type, and `children` the shapes under keys.

    `schema` is its part of the schema, in which those shapes need only be mappings.
    """

    title: str
    required: tuple[str, ...]
    types: dict[str, str]
    children: dict[str, "Shape"]
    schema: dict[str, Any]

    @property
    def a(self) -> str:
        return f"{'an' if self.title[0] in 'aeiou' else 'a'} {self.title}"

    def and_below(self) -> Iterator["Shape"]:
        yield self
        for child in self.children.values():
            yield from child.and_below()


@cache
def scene_shape() -> Shape:
    schema = json.loads(schema_text())
    return _shape(schema["items"], schema["definitions"])


@cache
def known_keys() -> frozenset[str]:
    return frozenset(key for shape in scene_shape().and_below() for key in shape.types)


def _shape(reference: dict[str, str], definitions: dict[str, Any]) -> Shape:
    schema = definitions[reference["$ref"].rpartition("/")[2]]
    properties, children = dict(schema["properties"]), {}
    for key, value in schema["properties"].items():
        if "$ref" in value:
            children[key], properties[key] = _shape(value, definitions), {"type": "object"}
        elif "$ref" in value.get("items", ()):
            children[key] = _shape(value["items"], definitions)
            properties[key] = value | {"items": {"type": "object"}}
        elif "items" in value:
            # The rules on waits, triggers and clues have more to say than "does not match".
            properties[key] = value | {"items": {"type": value["items"]["type"]}}
    types = {key: value["type"] for key, value in properties.items()}
    own = schema | {"properties": properties}
    return Shape(schema["title"], tuple(schema["required"]), types, children, own)


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """A mapping of the file, the shape that it should have, and what holds it."""

    node: Mapping
    shape: Shape
    parent: "Place | None"
    siblings: Sequence | None

    def children(self, key: str) -> list["Place"]:
        value, shape = self.node.get(key), self.shape.children[key]
        if isinstance(value, Sequence):
            return [Place(n, shape, self, value) for n in value.items if isinstance(n, Mapping)]
        return [Place(value, shape, self, None)] if isinstance(value, Mapping) else []

    def and_below(self) -> Iterator["Place"]:
        found = [self]
        while found:
            yield (place := found.pop())
            for key in reversed(place.shape.children):
                if key in place.node.entries:
                    found += reversed(place.children(key))

    def and_above(self) -> Iterator["Place"]:
        place: Place | None = self
        while place:
            yield place
            place = place.parent

    @property
    def owner(self) -> str | None:
        """The name of the scene, item or tool that this is, or is part of."""
        holder = next(place for place in self.and_above() if "name" in place.shape.types)
        name = holder.node.get("name")
        return name.text if isinstance(name, Scalar) else None


def places(root: Node) -> Iterator[Place]:
    """Every mapping that stands where the schema has one, in the order of the file."""
    if isinstance(root, Sequence):
        for scene in root.items:
            if isinstance(scene, Mapping):
                yield from Place(scene, scene_shape(), None, root).and_below()


def descendants(root: Node) -> Iterator[Node]:
    """A node and all that is written under it, each once however many aliases name it."""
    seen: set[Node] = set()
    stack = [root]
    while stack:
        node = stack.pop()
        if node in seen:
            continue
        seen.add(node)
        yield node
        if isinstance(node, Sequence):
            stack += node.items
        elif isinstance(node, Mapping):
            stack += [value for _, value in (*node.pairs, *node.entries.values())]
