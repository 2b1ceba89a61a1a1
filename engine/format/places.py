"""A YAML tree laid over the vocabulary: which of its mappings is a scene, an item, a state..."""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from escape_author.engine.format.difficulty import is_extended
from escape_author.engine.format.grammar import Shape
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.vocabulary import (
    BY_DIFFICULTY,
    DIFFICULTIES,
    EXTENDED_ROOM,
    KINDS,
    SCENE,
)
from escape_author.engine.nearest import nearest

_VALUE = itemgetter(1)


class Layout:
    """A shape as it is in a plain or in an extended room, indexed by its keys' names."""

    def __init__(self, shape: Shape, extended: bool) -> None:
        self.title = shape.title
        self.a = f"{'an' if shape.title[0] in 'aeiou' else 'a'} {shape.title}"
        self.extended = extended
        self.keys = keys = shape.known(extended=extended)
        self.required = tuple(name for name, key in keys.items() if key.required)
        self.needed = frozenset(self.required)
        self.types: dict[str, str] = {name: key.type for name, key in keys.items()}
        self.children = {name: layout(k.shape, extended) for name, k in keys.items() if k.shape}

    def and_below(self) -> Iterator["Layout"]:
        yield self
        for child in self.children.values():
            yield from child.and_below()


@cache
def layout(shape: Shape, extended: bool, /) -> Layout:
    return Layout(shape, extended)


def layouts(extended: bool) -> list[Layout]:
    """Every sort of mapping that a plain or an extended room has."""
    if not extended:
        return list(layout(SCENE, False).and_below())
    return [*layout(EXTENDED_ROOM, True).and_below(), layout(BY_DIFFICULTY, True)]


@cache
def known_keys(extended: bool = False) -> frozenset[str]:
    return frozenset(key for shape in layouts(extended) for key in shape.keys)


class Place:
    """A mapping of the file, the shape that it should have, and what holds it."""

    __slots__ = ("node", "parent", "shape", "siblings")

    def __init__(
        self, node: Mapping, shape: Layout, parent: "Place | None", siblings: Sequence | None
    ) -> None:
        self.node, self.shape, self.parent, self.siblings = node, shape, parent, siblings

    def children(self, key: str) -> list["Place"]:
        value, shape = self.node.get(key), self.shape.children[key]
        if isinstance(value, Sequence):
            return [Place(n, shape, self, value) for n in value.items if isinstance(n, Mapping)]
        return [Place(value, shape, self, None)] if isinstance(value, Mapping) else []

    def texts_by_difficulty(self) -> Iterator["Place"]:
        for name, (_, value) in list(self.node.entries.items()):
            key = self.shape.keys.get(name)
            if key and key.by_difficulty and isinstance(value, Mapping):
                texts = [says for _, says in value.entries.values()] if key.grammar else [value]
                for text in filter(is_by_difficulty, texts):
                    assert isinstance(text, Mapping)
                    yield Place(text, layout(BY_DIFFICULTY, True), self, None)

    def and_below(self) -> Iterator["Place"]:
        found = [self]
        while found:
            yield (place := found.pop())
            if place.shape.extended:
                yield from place.texts_by_difficulty()
            for key in reversed(place.shape.children):
                if key in place.node.entries:
                    found += place.children(key)[::-1]

    def and_above(self) -> Iterator["Place"]:
        place: Place | None = self
        while place:
            yield place
            place = place.parent

    @property
    def owner(self) -> str | None:
        """The name of the scene, item or tool that this is, or is part of."""
        holder: Place | None = self
        while holder and holder.shape.title not in KINDS:
            holder = holder.parent
        name = holder.node.get("name") if holder else None
        return name.text if isinstance(name, Scalar) else None


def places(root: Node) -> Iterator[Place]:
    """Every mapping that stands where the format has one, in the order of the file."""
    if isinstance(root, Mapping) and is_extended(root):
        yield from Place(root, layout(EXTENDED_ROOM, True), None, None).and_below()
    elif isinstance(root, Sequence):
        for scene in root.items:
            if isinstance(scene, Mapping):
                yield from Place(scene, layout(SCENE, False), None, root).and_below()


def is_by_difficulty(node: Node) -> bool:
    """Whether a mapping in place of a text is meant as one for each difficulty, however spelt."""
    keys = node.entries if isinstance(node, Mapping) else ()
    return any(nearest(key, (*DIFFICULTIES, "medium")) for key in keys if " " not in key)


def descendants(root: Node, *, texts: bool = True) -> Iterator[Node]:
    """A node and all that is written under it, each once however many aliases name it."""
    seen: set[Node] = set()
    stack = [root]
    while stack:
        node = stack.pop()
        if (not texts and type(node) is Scalar) or node in seen:
            continue
        seen.add(node)
        yield node
        if isinstance(node, Sequence):
            stack += node.items
        elif isinstance(node, Mapping):
            stack += map(_VALUE, node.pairs)
            stack += map(_VALUE, node.entries.values())
