"""What belongs at a place in a room. Navigation, rename and completion all ask here.

A place is the keys that lead to it, and within a phrase the comma-separated parts before it.
List levels are left out, so that a value whose `- ` is still missing is understood too.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from escape_author.engine.format.phrases import TARGET_KINDS
from escape_author.engine.format.room import Kind

Keys = tuple[str, ...]

ITEM: Keys = ("items", "item")
TOOL: Keys = ("tools", "tool")
_WAITS, _TRIGGERS, _CLUES = (
    (*ITEM, "states", "transitions", key) for key in ("wait_for", "trigger", "clues")
)
_KINDS: tuple[Kind, ...] = ("scene", "item", "tool")
_BOOLEANS = ("true", "false")


@dataclass(frozen=True, slots=True)
class Slot:
    """`words` are the fixed words that fit; one ends in ", " if more must follow.

    A name of one of `kinds` fits too. If `state_of` is set, so does the number of a state of the
    item or tool with that name.
    """

    words: tuple[str, ...] = ()
    kinds: tuple[Kind, ...] = ()
    defines: bool = False
    state_of: str | None = None


_WHOLE_VALUES: dict[Keys, Slot] = {
    ("name",): Slot(kinds=("scene",), defines=True),
    (*ITEM, "name"): Slot(kinds=("item",), defines=True),
    (*TOOL, "name"): Slot(kinds=("tool",), defines=True),
    (*TOOL, "states", "apply_to"): Slot(kinds=("item", "tool")),
    (*TOOL, "states", "wait_for"): Slot(kinds=("tool",)),
    ("visible",): Slot(_BOOLEANS),
    (*ITEM, "visible"): Slot(_BOOLEANS),
    (*ITEM, "interactable"): Slot(_BOOLEANS),
    (*TOOL, "visible"): Slot(_BOOLEANS),
}


def holds_phrases(keys: Keys) -> bool:
    return keys in (_WAITS, _TRIGGERS, _CLUES)


def slot_at(keys: Keys, before: Sequence[str], owner: str) -> Slot | None:
    """`owner` is the name of the item or tool that the place lies in."""
    if keys == _WAITS:
        return _in_wait(before)
    if keys == _TRIGGERS:
        return _in_trigger(before, owner)
    if keys == _CLUES:
        return _in_clue(before)
    if len(keys) == 2 and keys[0] == "scene_relations":
        return Slot(kinds=("scene",))
    return _WHOLE_VALUES.get(keys)


def _in_wait(before: Sequence[str]) -> Slot | None:
    match before:
        case []:
            return Slot(("click", *_leading("apply", "input")))
        case ["apply"]:
            return Slot(kinds=("tool",))
    return None


def _in_trigger(before: Sequence[str], owner: str) -> Slot | None:
    kinds = next((kinds for verb, kinds in TARGET_KINDS.items() if verb in before[:1]), ())
    match before:
        case []:
            return Slot(_leading(*TARGET_KINDS, "become_tool"))
        case ["become_tool"]:
            return Slot(kinds=("tool",))
        case ["change_state"]:
            return Slot(_leading(*kinds), state_of=owner)
        case ["change_state", _, name]:
            return Slot(state_of=name)
        case [_] if kinds:
            return Slot((*_BOOLEANS, *_leading(*kinds)))
        case [_, kind]:
            return _named(kind)
        case [_, _, _] if kinds:
            return Slot(_BOOLEANS)
    return None


def _in_clue(before: Sequence[str]) -> Slot | None:
    match before:
        case []:
            return Slot(_leading(*_KINDS))
        case [kind]:
            return _named(kind)
        case ["item" | "tool", name]:
            return Slot(state_of=name)
    return None


def _named(written_kind: str) -> Slot | None:
    return next((Slot(kinds=(kind,)) for kind in _KINDS if kind == written_kind), None)


def _leading(*words: str) -> tuple[str, ...]:
    return tuple(f"{word}, " for word in words)
