"""What the vocabulary says belongs at a place. Navigation, rename and completion all ask here.

A place is the keys that lead to it, and within a phrase the comma-separated parts before it.
List levels are left out, so that a value whose `- ` is still missing is understood too.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from escape_author.engine.format.grammar import Grammar, Key, Kind, Shape
from escape_author.engine.format.vocabulary import BOOLEANS, SCENE

Keys = tuple[str, ...]
Path = tuple[str | int, ...]
"""The keys and list indexes that lead to a node."""

_ROOM = Key("", "array", "", shape=SCENE)


@dataclass(frozen=True, slots=True)
class Slot:
    """What fits at a place. `words` are the fixed words; one ends in ", " if more must follow.

    A name of one of `kinds` fits too, and `goes_on` if more must follow it. If `state_of` is set,
    so does a state of the item or tool with that name.
    """

    words: tuple[str, ...] = ()
    kinds: tuple[Kind, ...] = ()
    defines: bool = False
    state_of: str | None = None
    goes_on: bool = False


def keys_at(path: Path) -> dict[str, str]:
    """The keys of the mapping that belongs at a path, with their meanings."""
    shape = _shape_at(path)
    return {name: key.meaning for name, key in shape.known().items()} if shape else {}


def key_at(keys: Keys) -> Key | None:
    """The key whose value is at a place. Under an exit's label, that is `scene_relations`."""
    above = SCENE.key_at(keys[:-1])
    if above and above.type == "object" and above.names:
        return above
    key = SCENE.key_at(keys)
    return None if key and key.type == "object" and key.names else key


def slot_at(key: Key | None, before: Sequence[str], owner: str) -> Slot | None:
    """`owner` is the name of the item or tool that the place lies in."""
    if key is None:
        return None
    if key.grammar:
        return _in_phrase(key.grammar, before, owner)
    if key.defines in ("scene", "item", "tool"):
        return Slot(kinds=(key.defines,), defines=True)
    return Slot(BOOLEANS if key.type == "boolean" else key.choices, key.names)


def _shape_at(path: Path) -> Shape | None:
    key, steps = _ROOM, list(path)
    while key.shape:
        if key.type == "array" and not (steps and isinstance(steps.pop(0), int)):
            return None
        if not steps:
            return key.shape
        if (below := key.shape.known().get(str(steps.pop(0)))) is None:
            return None
        key = below
    return None


def _in_phrase(grammar: Grammar, before: Sequence[str], owner: str) -> Slot:
    verbs = grammar.known()
    if not before:
        return Slot(tuple(word + ", " * all(verb.forms) for word, verb in verbs.items()))
    words: list[str] = []
    kinds: list[Kind] = []
    state_of = None
    for slot in grammar.slots_after(before):
        if slot.holds == "boolean":
            words += BOOLEANS
        elif slot.holds == "kind":
            words += (f"{kind}, " for kind in slot.kinds)
        elif slot.holds == "name":
            kinds += slot.kinds
        elif slot.holds == "state":
            state_of = before[-1] if len(before) > 1 else owner
    goes_on = bool(kinds) and verbs[before[0]].form_of(len(before)) is None
    return Slot(tuple(words), tuple(dict.fromkeys(kinds)), state_of=state_of, goes_on=goes_on)
