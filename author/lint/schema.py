"""The JSON Schema of a room, and what it says about each kind of mapping."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from escape_author.engine.nodes import Mapping, Node, Scalar, Sequence


def schema_text() -> str:
    """The JSON Schema that editors get, and that the linter checks a room's shape against."""
    return Path(__file__).with_name("room.schema.json").read_text(encoding="utf-8")


@cache
def scene_schema() -> dict[str, Any]:
    """The schema of a scene with its references written out, which validates twice as fast.

    Patterns are left out: the rules on waits, triggers and clues say more than "does not match".
    """
    schema = json.loads(schema_text())

    def inline(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inline(schema["definitions"][part["$ref"].rpartition("/")[2]])
        unused = ("description", "default", "examples", "pattern")
        return {key: inline(value) for key, value in part.items() if key not in unused}

    scene: dict[str, Any] = inline(schema["items"])
    return scene


@dataclass(frozen=True, eq=False)
class Shape:
    """One kind of mapping. `types` has each key's JSON type; `children` the shapes under keys."""

    title: str
    required: tuple[str, ...]
    types: dict[str, str]
    children: dict[str, "Shape"]

    @property
    def a(self) -> str:
        return f"{'an' if self.title[0] in 'aeiou' else 'a'} {self.title}"

    def and_below(self) -> Iterator["Shape"]:
        yield self
        for child in self.children.values():
            yield from child.and_below()


@cache
def scene_shape() -> Shape:
    return _shape(scene_schema())


@cache
def known_keys() -> frozenset[str]:
    return frozenset(key for shape in scene_shape().and_below() for key in shape.types)


def _shape(schema: dict[str, Any]) -> Shape:
    properties = schema["properties"]
    inner = {key: value.get("items", value) for key, value in properties.items()}
    return Shape(
        schema["title"],
        tuple(schema["required"]),
        {key: value["type"] for key, value in properties.items()},
        {key: _shape(value) for key, value in inner.items() if "properties" in value},
    )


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
        yield self
        for key in self.shape.children:
            for child in self.children(key):
                yield from child.and_below()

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
            stack += (value for _, value in (*node.pairs, *node.entries.values()))
