"""A quick structural check of a tree, by which candidate repairs are ranked."""

from escape_author.engine.format.grammar import Key
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import IndexedShape, Place, known_keys, places

_NODE_TYPES = {"array": Sequence, "object": Mapping}


def flaws(root: Node, version: int) -> int | None:
    """How many mappings have a wrong key or a value of the wrong type; None if there is none."""
    found = [
        _is_well_formed(place)
        for place in places(root, version)
        if version or isinstance(root, Sequence)
    ]
    return found.count(False) if found else None


def _is_well_formed(place: Place) -> bool:
    node, shape = place.node, place.shape
    return (
        set(shape.required) <= node.entries.keys() <= shape.keys.keys()
        and len({key.text for key, _ in node.pairs}) == len(node.pairs)
        and all(_fits(v, shape.keys[name], shape) for name, (_, v) in node.entries.items())
    )


def _fits(value: Node, key: Key, shape: IndexedShape) -> bool:
    if shape.version and key.by_difficulty and isinstance(value, Mapping):
        return True
    if shape.is_one_entry(key, value) or shape.text_form(key, value):
        return True
    inner = value.items if isinstance(value, Sequence) else []
    if key.names and isinstance(value, Mapping):
        if not known_keys().isdisjoint(value.entries):
            return False
        inner = [v for _, v in value.pairs if shape.version < 2 or not isinstance(v, Mapping)]
    is_of_type = isinstance(value, _NODE_TYPES.get(key.type, Scalar))
    return is_of_type and all(isinstance(each, Mapping if key.shape else Scalar) for each in inner)
