"""A YAML tree laid over the vocabulary: which of its mappings is a scene, an item, a state...

It describes the file as written, short forms and all, so that findings and edits fit its text.
"""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from escape_author.engine.format.difficulty import version_of
from escape_author.engine.format.grammar import Key, Shape
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.vocabulary import (
    BRANCH,
    BY_DIFFICULTY,
    DIFFICULTIES,
    EXTENDED_ROOM,
    KINDS,
    SCENE,
    THINGS,
)
from escape_author.engine.nearest import nearest
from escape_author.engine.records import replace

_VALUE = itemgetter(1)


class IndexedShape:
    """A shape as it is in one version, which is 0 for a plain room, indexed by its keys' names."""

    def __init__(self, shape: Shape, version: int) -> None:
        self.shape, self.title, self.version = shape, shape.title, version
        self.a = f"{'an' if shape.title[0] in 'aeiou' else 'a'} {shape.title}"
        self.keys = keys = shape.known(version=version)
        self.required = tuple(name for name, key in keys.items() if key.required)
        self.needed = frozenset(self.required)
        self.types: dict[str, str] = {name: key.type for name, key in keys.items()}
        self.children = {name: layout(k.shape, version) for name, k in keys.items() if k.shape}

    def and_below(self) -> Iterator["IndexedShape"]:
        yield self
        for child in self.children.values():
            yield from child.and_below()

    def form_of(self, node: Mapping) -> "IndexedShape":
        """The long or the short form of this shape, whichever a mapping is written in."""
        if self.version < 2:
            return self
        shape, keys = self.shape, node.entries.keys()
        if shape.keys[-1].name in THINGS and shape.keys[-1].name not in keys:
            # With none of a thing's keys, it is more likely an entry whose `item` is misspelt.
            own = with_one_state(as_entry(shape)).known(version=self.version).keys() - {"position"}
            shape = as_entry(shape) if own & keys else shape
        if shape.title in THINGS and "states" not in keys:
            shape = with_one_state(shape)
        return layout(shape, self.version)

    def is_one_entry(self, key: Key, value: Node) -> bool:
        """Whether a value is the short form of a list: its one entry."""
        if self.version < 2 or key.type != "array" or key.name == "spot":
            return False
        if isinstance(value, Scalar):
            return not (key.shape or value.is_null or value.text.startswith("-"))
        return isinstance(value, Mapping) and bool(key.shape and value.entries)

    def text_form(self, key: Key, value: Node) -> "IndexedShape | None":
        """For a text that is written by difficulty or in branches, the layout of its mappings."""
        entries = value.items if isinstance(value, Sequence) else [value]
        if self.version > 1 and key.branched and any(map(_is_branch, entries)):
            return layout(BRANCH, self.version)
        if self.version and key.by_difficulty and is_by_difficulty(value):
            return layout(BRANCHED_BY_DIFFICULTY if key.branched else BY_DIFFICULTY, self.version)
        return None


BRANCHED_BY_DIFFICULTY = replace(
    BY_DIFFICULTY, keys=tuple(replace(key, branched=True) for key in BY_DIFFICULTY.keys)
)


@cache
def as_entry(entry: Shape) -> Shape:
    """The short form of an entry of `items` or `tools`: the thing itself, with its `position`."""
    position, thing = entry.keys
    assert thing.shape
    name, *others = thing.shape.keys
    return replace(thing.shape, keys=(name, replace(position, required=False), *others))


@cache
def with_one_state(thing: Shape) -> Shape:
    """The short form of a thing. `states` stays a key, so that it can be suggested."""
    state = thing["states"].shape
    assert state
    own = [replace(k, required=False, shape=None) if k.name == "states" else k for k in thing.keys]
    moved = [key for key in state.keys if key.name != "name"]
    return replace(thing, keys=(own[0], *moved, *own[1:]))


@cache
def layout(shape: Shape, version: int, /) -> IndexedShape:
    return IndexedShape(shape, version)


@cache
def layouts(version: int) -> list[IndexedShape]:
    """Every sort of mapping that a version has, in its long form."""
    if not version:
        return list(layout(SCENE, 0).and_below())
    found = dict.fromkeys(layout(EXTENDED_ROOM, version).and_below())
    others = [BY_DIFFICULTY]
    if version > 1:
        others += [BRANCH, *(k.values for each in found for k in each.keys.values() if k.values)]
    return [*found, *(layout(shape, version) for shape in others)]


@cache
def known_keys(version: int = 0) -> frozenset[str]:
    return frozenset(key for shape in layouts(version) for key in shape.keys)


class Place:
    """A mapping of the file, the shape that it should have, and what holds it."""

    __slots__ = ("long_form", "node", "parent", "shape", "siblings")

    def __init__(
        self, node: Mapping, shape: IndexedShape, parent: "Place | None", siblings: Sequence | None
    ) -> None:
        self.node, self.parent, self.siblings = node, parent, siblings
        self.long_form, self.shape = shape, shape.form_of(node)

    def children(self, key: str) -> list["Place"]:
        return self._places_in(self.node.get(key), self.shape.children[key])

    def _places_in(self, value: Node | None, shape: IndexedShape) -> list["Place"]:
        if isinstance(value, Sequence):
            return [Place(n, shape, self, value) for n in value.items if isinstance(n, Mapping)]
        return [Place(value, shape, self, None)] if isinstance(value, Mapping) else []

    def _inner(self) -> Iterator["Place"]:
        """The mappings that stand for a text, an exit or a counter."""
        shape = self.shape
        for name, (_, value) in list(self.node.entries.items()):
            if isinstance(value, Scalar) or (key := shape.keys.get(name)) is None or key.shape:
                continue
            values: list[Node] = [value] if key.type == "string" else []
            if key.type == "object" and isinstance(value, Mapping):
                values = [each for _, each in value.entries.values()]
            for each in values:
                if key.values and shape.version > 1 and isinstance(each, Mapping):
                    yield Place(each, layout(key.values, shape.version), self, None)
                elif form := shape.text_form(key, each):
                    yield from self._places_in(each, form)

    def and_below(self) -> Iterator["Place"]:
        found = [self]
        while found:
            yield (place := found.pop())
            for key in reversed(place.shape.children):
                if key in place.node.entries:
                    found += place.children(key)[::-1]
            if place.shape.version:
                found += [*place._inner()][::-1]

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


def places(root: Node, version: int | None = None) -> Iterator[Place]:
    """Every mapping that stands where the format has one, by the file's own version or another."""
    if isinstance(root, Mapping) and (version := version or version_of(root)):
        yield from Place(root, layout(EXTENDED_ROOM, version), None, None).and_below()
    elif isinstance(root, Sequence):
        for scene in root.items:
            if isinstance(scene, Mapping):
                yield from Place(scene, layout(SCENE, version or 0), None, root).and_below()


def is_by_difficulty(node: Node) -> bool:
    """Whether a mapping in place of a text is meant as one for each difficulty, however spelt."""
    keys = node.entries if isinstance(node, Mapping) else ()
    return any(nearest(key, (*DIFFICULTIES, "medium")) for key in keys if " " not in key)


def _is_branch(node: Node) -> bool:
    keys = node.entries if isinstance(node, Mapping) else ()
    return any(nearest(key, ("text", "requires")) for key in keys if " " not in key)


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
