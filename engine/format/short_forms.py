"""Version 2's short forms, expanded on the YAML tree so that every reader sees only the long form.

No node of the file is changed. What the file leaves out is supplied as an `ImpliedMapping` or an
`ImpliedSequence`, which has the span of what it holds and no text of its own to edit. Expanding a
tree for a second time changes nothing.
"""

from escape_author.engine.format.difficulty import version_of
from escape_author.engine.format.grammar import Key, Shape
from escape_author.engine.format.nodes import Document, Mapping, Node, Scalar, Sequence
from escape_author.engine.format.vocabulary import BRANCH, EXTENDED_ROOM, THINGS
from escape_author.engine.records import dataclass, replace
from escape_author.engine.spans import Text

_Entries = dict[str, tuple[Scalar, Node]]


@dataclass(slots=True, eq=False, repr=False)
class ImpliedMapping(Mapping):
    """The `item:` or `tool:` of an entry that is the thing itself, or a thing's only state."""


@dataclass(slots=True, eq=False, repr=False)
class ImpliedSequence(Sequence):
    """A list that is written as its one entry."""


def expand(document: Document) -> Document:
    """The document in the long form. One of an earlier version is returned as it is."""
    if version_of(document.root) < 2:
        return document
    return replace(document, root=_Expander().node(document.root, EXTENDED_ROOM))


class _Expander:
    def __init__(self) -> None:
        # An alias is the very node that it names, and stays so.
        self._done: dict[tuple[Node, Shape], Mapping] = {}

    def node(self, node: Node, shape: Shape) -> Node:
        if not isinstance(node, Mapping):
            return node
        if (node, shape) not in self._done:
            keys, entries = shape.known(version=2), _long_entries(node, shape)
            values = {
                name: (key, self._value(value, keys[name]) if name in keys else value)
                for name, (key, value) in entries.items()
            }
            self._done[node, shape] = _with_entries(node, values)
        return self._done[node, shape]

    def _value(self, value: Node, key: Key) -> Node:
        if key.type == "array" and key.name != "spot":
            return self._list(value, key.shape)
        if key.type == "object" and (key.values or key.branched) and isinstance(value, Mapping):
            each = Key("", "string", "", shape=key.values, branched=key.branched)
            return self._map(value, each)
        if key.branched:
            return self._text(value, key)
        return self.node(value, key.shape) if key.shape else value

    def _list(self, value: Node, shape: Shape | None) -> Node:
        if not isinstance(value, Sequence):
            # Text where a mapping belongs, or the other way round, is a slip and no short form.
            if isinstance(value, Mapping) != bool(shape) or _is_blank(value):
                return value
            value = ImpliedSequence(value.span, [value])
        items = [self.node(item, shape) for item in value.items] if shape else value.items
        return value if items == value.items else replace(value, items=items)

    def _text(self, value: Node, key: Key) -> Node:
        if isinstance(value, Mapping) and value.entries.keys().isdisjoint(("text", "requires")):
            return self._map(value, key)  # A text for each difficulty.
        return value if isinstance(value, Scalar) else self._list(value, BRANCH)

    def _map(self, node: Mapping, each: Key) -> Mapping:
        values = {name: (key, self._value(v, each)) for name, (key, v) in node.entries.items()}
        return _with_entries(node, values)


def _long_entries(node: Mapping, shape: Shape) -> _Entries:
    entries, thing = node.entries, shape.keys[-1]
    if thing.name in THINGS and thing.name not in entries and entries.keys() - {"position"}:
        return _nested(node, thing.name, {name for name in entries if name != "position"})
    if shape.title in THINGS and "states" not in entries:
        state = shape["states"].shape
        assert state is not None
        return _nested(node, "states", state.known(version=2).keys() - {"name"})
    return entries


def _nested(node: Mapping, name: str, moved: set[str]) -> _Entries:
    """The entries of a mapping, with those that are `moved` put under a new key."""
    inner = {key: entry for key, entry in node.entries.items() if key in moved}
    if not inner:
        return node.entries
    outer = {key: entry for key, entry in node.entries.items() if key not in moved}
    pairs = [pair for pair in node.pairs if pair[0].text in moved]
    place = next(iter(inner.values()))[0].span
    key = Scalar(Text(name, place), place, plain=True)
    return {**outer, name: (key, ImpliedMapping(node.span, pairs, inner))}


def _with_entries(node: Mapping, entries: _Entries) -> Mapping:
    if entries == node.entries:
        return node
    by_key = dict(entries.values())
    pairs = [
        (key, by_key.get(key, value))
        for key, value in node.pairs
        if key.text in entries or key.text not in node.entries  # The latter is a merge key.
    ]
    pairs += [entry for name, entry in entries.items() if name not in node.entries]
    return replace(node, pairs=pairs, entries=entries)


def _is_blank(value: Scalar | Mapping) -> bool:
    return value.is_null if isinstance(value, Scalar) else not value.entries
