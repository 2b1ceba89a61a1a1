"""A quick structural check of a tree, by which candidate repairs are ranked."""

from escape_author.engine.format.grammar import Key
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Place, known_keys, layout
from escape_author.engine.format.vocabulary import EXTENDED_ROOM, SCENE

_NODE_TYPES = {"array": Sequence, "object": Mapping}


def flaws(root: Node, extended: bool) -> int | None:
    """How many mappings have a wrong key or a value of the wrong type; None if there is none."""
    if isinstance(root, Mapping) and not extended:
        return None
    shape = layout(EXTENDED_ROOM if isinstance(root, Mapping) else SCENE, extended)
    tops = root.items if isinstance(root, Sequence) else [root]
    found = [
        _is_well_formed(place)
        for top in tops
        if isinstance(top, Mapping)
        for place in Place(top, shape, None, None).and_below()
    ]
    return found.count(False) if found else None


def _is_well_formed(place: Place) -> bool:
    node, shape = place.node, place.shape
    return (
        set(shape.required) <= node.entries.keys() <= shape.keys.keys()
        and len({key.text for key, _ in node.pairs}) == len(node.pairs)
        and all(_fits(v, shape.keys[name], shape.extended) for name, (_, v) in node.entries.items())
    )


def _fits(value: Node, key: Key, extended: bool) -> bool:
    if extended and key.by_difficulty and isinstance(value, Mapping):
        return True
    inner = value.items if isinstance(value, Sequence) else []
    if key.names and isinstance(value, Mapping):
        if not known_keys().isdisjoint(value.entries):
            return False
        inner = [scene for _, scene in value.pairs]
    is_of_type = isinstance(value, _NODE_TYPES.get(key.type, Scalar))
    return is_of_type and all(isinstance(each, Mapping if key.shape else Scalar) for each in inner)
