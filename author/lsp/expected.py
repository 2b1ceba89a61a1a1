"""What the vocabulary says belongs at a place. Navigation, rename and completion all ask here.

A place is the keys that lead to it, and within a phrase or an action the parts before it.
List levels are left out, so that a value whose `- ` is still missing is understood too.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from escape_author.engine.format.grammar import Grammar, Key, Kind, Shape
from escape_author.engine.format.vocabulary import (
    BOOLEANS,
    BY_DIFFICULTY,
    EXPECTATION,
    EXTENDED_ROOM,
    SCENE,
    THINGS,
)

Keys = tuple[str, ...]
Path = tuple[str | int, ...]
"""The keys and list indexes that lead to a node."""

_ROOTS = {
    False: Key("", "array", "", shape=SCENE),
    True: Key("", "object", "", shape=EXTENDED_ROOM),
}
_HOLD_ACTIONS = [EXPECTATION[name] for name in ("action", "needs", "play")]
_ACTION = re.compile(r"([^(]*)(?:\((?:(.*),)?(.*?)(?:\)\s*)?)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Expected:
    """What fits at a place. `words` are the fixed words, each with the mark that must follow it.

    A name of one of `kinds` fits too, or with `exits` an exit's label; `mark` must follow those.
    If `state_of` is set, so does a state of the item or tool with that name.
    """

    words: tuple[str, ...] = ()
    kinds: tuple[Kind, ...] = ()
    defines: bool = False
    state_of: str | None = None
    mark: str = ""
    exits: bool = False


_ARGUMENTS = {
    "click": (Expected(kinds=THINGS, mark=")"),),
    "apply": (Expected(kinds=("tool",), mark=", "), Expected(kinds=("item",), mark=")")),
    "input": (Expected(), Expected(kinds=("item",), mark=")")),
    "craft": (Expected(kinds=("tool",), mark=", "), Expected(kinds=("tool",), mark=")")),
    "move": (Expected(exits=True, mark=")"),),
}


@dataclass(frozen=True, slots=True)
class Value:
    """The scalar that belongs under `key`, in a plain or an extended room."""

    key: Key
    extended: bool

    @property
    def is_action(self) -> bool:
        return self.key in _HOLD_ACTIONS

    @property
    def is_written_as_key(self) -> bool:
        """A reply's phrase is the key of a mapping."""
        return self.key.type == "object" and self.key.grammar is not None

    def parts(self, text: str) -> list[tuple[int, str]]:
        """Each part of the text, untrimmed, with its offset. The text may be cut short."""
        if self.is_action and (match := _ACTION.fullmatch(text)):
            return [(match.start(n), match[n]) for n in (1, 2, 3) if match[n] is not None]
        if self.key.grammar:
            return [(part.start(1), part[1]) for part in re.finditer(r"([^,]*),", text + ",")]
        return [(0, text)]

    def expected(self, before: Sequence[str], owner: str) -> Expected:
        """What fits after some parts. `owner` names the item or tool that the place lies in."""
        key = self.key
        if self.is_action:
            return _in_action(before)
        if key.grammar:
            return self._in_phrase(key.grammar, before, owner)
        if key.defines == "state":
            return Expected(state_of=owner, defines=True)
        if key.defines in ("scene", "item", "tool"):
            return Expected(kinds=(key.defines,), defines=True)
        return Expected(BOOLEANS if key.type == "boolean" else key.choices, key.names)

    def _in_phrase(self, grammar: Grammar, before: Sequence[str], owner: str) -> Expected:
        verbs = grammar.known(extended=self.extended)
        if not before:
            return Expected(tuple(word + ", " * all(verb.forms) for word, verb in verbs.items()))
        words: list[str] = []
        kinds: list[Kind] = []
        state_of = None
        for slot in grammar.slots_after(before, extended=self.extended):
            if slot.holds == "boolean":
                words += BOOLEANS
            elif slot.holds == "kind":
                words += (f"{kind}, " for kind in slot.kinds)
            elif slot.holds == "name":
                kinds += slot.kinds
            elif slot.holds == "state":
                state_of = before[-1] if len(before) > 1 else owner
        goes_on = bool(kinds) and verbs[before[0]].form_of(len(before)) is None
        mark = ", " if goes_on else ": " if self.is_written_as_key else ""
        return Expected(tuple(words), tuple(dict.fromkeys(kinds)), state_of=state_of, mark=mark)


def value_at(keys: Keys, extended: bool) -> Value | None:
    """Under an exit's label, the value is that of `scene_relations`."""
    top = EXTENDED_ROOM if extended else SCENE
    above, key = (top.key_at(path, extended=extended) for path in (keys[:-1], keys))
    if above and above.type == "object" and above.names:
        return Value(above, extended)
    return Value(key, extended) if key and not (key.type == "object" and key.names) else None


def keys_at(path: Path, extended: bool) -> dict[str, str]:
    """The keys of the mapping that belongs at a path, with their meanings."""
    shape = _shape_at(path, extended)
    known = shape.known(extended=extended) if shape else {}
    return {name: key.meaning for name, key in known.items()}


def _shape_at(path: Path, extended: bool) -> Shape | None:
    key, steps = _ROOTS[extended], list(path)
    while key.shape:
        if key.type == "array" and not (steps and isinstance(steps.pop(0), int)):
            return None
        if not steps:
            return key.shape
        if (below := key.shape.known(extended=extended).get(str(steps.pop(0)))) is None:
            return None
        key = below
    is_text = [type(step) for step in steps] == [str] * (key.type == "object")
    return BY_DIFFICULTY if extended and key.by_difficulty and is_text else None


def _in_action(before: Sequence[str]) -> Expected:
    if not before:
        return Expected(tuple(f"{verb}(" for verb in _ARGUMENTS))
    arguments = _ARGUMENTS.get(before[0].lower(), ())
    return arguments[len(before) - 1] if len(before) <= len(arguments) else Expected()
