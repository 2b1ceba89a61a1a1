"""What the vocabulary says belongs at a place. Navigation, rename and completion all ask here.

A place is the keys that lead to it, and within a phrase or an action the parts before it.
List levels are left out, so that a value whose `- ` is still missing is understood too.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from escape_author.engine.format.grammar import Grammar, Key, Kind, Shape
from escape_author.engine.format.nodes import Mapping, Node
from escape_author.engine.format.places import (
    BRANCHED_BY_DIFFICULTY,
    as_entry,
    layout,
    with_one_state,
)
from escape_author.engine.format.vocabulary import (
    BOOLEANS,
    BRANCH,
    BY_DIFFICULTY,
    DIFFICULTIES,
    EXPECTATION,
    EXTENDED_ROOM,
    SCENE,
    THINGS,
    outcomes_in,
)

Keys = tuple[str, ...]
Path = tuple[str | int, ...]
"""The keys and list indexes that lead to a node."""

_HOLD_ACTIONS = [EXPECTATION[name] for name in ("action", "needs", "play")]
_FILLED_IN = ("desc", "examine", "reward", "neg_reward", "reply", "text", *DIFFICULTIES)
_ACTION = re.compile(r"([^(]*)(?:\((?:(.*),)?(.*?)(?:\)\s*)?)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Expected:
    """What fits at a place. `words` are the fixed words, each with the mark that must follow it.

    A name of one of `kinds` fits too, or with `exits` an exit's label; `mark` must follow those.
    If `state_of` is set, so does a state of the item or tool with that name, and with `numbers`
    the name of a counter or a timer.
    """

    words: tuple[str, ...] = ()
    kinds: tuple[Kind, ...] = ()
    defines: bool = False
    state_of: str | None = None
    mark: str = ""
    exits: bool = False
    numbers: tuple[Literal["counter", "timer"], ...] = ()


_ARGUMENTS = {
    "click": (Expected(kinds=THINGS, mark=")"),),
    "apply": (Expected(kinds=("tool",), mark=", "), Expected(kinds=("item",), mark=")")),
    "input": (Expected(), Expected(kinds=("item",), mark=")")),
    "craft": (Expected(kinds=("tool",), mark=", "), Expected(kinds=("tool",), mark=")")),
    "examine": (Expected(kinds=THINGS, mark=")"),),
    "move": (Expected(exits=True, mark=")"),),
}


@dataclass(frozen=True, slots=True)
class Value:
    """The scalar that belongs under `key`, in a room of some `version`."""

    key: Key
    version: int

    @property
    def is_action(self) -> bool:
        return self.key in _HOLD_ACTIONS

    @property
    def is_written_as_key(self) -> bool:
        """A reply's phrase and a counter's name are keys of a mapping."""
        return self.key.type == "object" and bool(self.key.grammar or self.key.defines)

    @property
    def has_placeholders(self) -> bool:
        return self.version > 1 and self.key.name in _FILLED_IN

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
            return _in_action(before, self.version)
        if key.grammar:
            return self._in_phrase(key.grammar, before, owner)
        if key.defines == "state":
            return Expected(state_of=owner, defines=True)
        if key.defines in ("scene", "item", "tool"):
            return Expected(kinds=(key.defines,), defines=True)
        if key.defines in ("counter", "timer"):
            return Expected(numbers=(key.defines,), defines=True)
        if self.has_placeholders:
            return Expected(numbers=("counter", "timer"))
        choices = outcomes_in(self.version) if key.name == "outcome" else key.choices
        return Expected(BOOLEANS if key.type == "boolean" else choices, key.names)

    def _in_phrase(self, grammar: Grammar, before: Sequence[str], owner: str) -> Expected:
        verbs = grammar.known(version=self.version)
        if not before:
            return Expected(tuple(word + ", " * all(verb.forms) for word, verb in verbs.items()))
        slots = grammar.slots_after(before, version=self.version)
        if any(
            slot.holds == "condition"
            for slot in grammar.slots_after(before[:1], version=self.version)
        ):
            return self._in_phrase(grammar, before[1:], owner)
        if slots and slots[0].holds in ("counter", "sum", "comparison"):
            return Expected(numbers=("counter",), mark=", " * (slots[0].holds == "counter"))
        words: list[str] = []
        kinds: list[Kind] = []
        state_of = None
        for slot in slots:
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


def value_at(keys: Keys, version: int) -> Value | None:
    key = _key_at(keys, version)
    return Value(key, version) if key and not (key.type == "object" and key.names) else None


def keys_at(path: Path, version: int, written: Node | None = None) -> dict[str, str]:
    """The keys of the mapping that belongs at a path, with their meanings.

    Where it has several forms, what is `written` there so far picks one.
    """
    key = _key_at([step for step in path if isinstance(step, str)], version)
    if key is None:
        return {}
    is_entry = bool(path) and isinstance(path[-1], int)
    entries = written.entries.keys() if isinstance(written, Mapping) else set()
    shapes = _shapes_under(key, version)
    if key.type == "string" and key.prose:
        is_branch = is_entry or not entries.isdisjoint(BRANCH.known(version=version))
        shapes = [shape for shape in shapes if (shape is BRANCH) == is_branch]
    elif is_entry != (key.type == "array") and (is_entry or version < 2 or not entries):
        return {}
    elif shapes[1:]:  # The shortest form, until a key shows that it is a longer one.
        shapes = [
            each for each in shapes if entries & {*THINGS, "states"} & layout(each, version).needed
        ] or shapes[-1:]
    known = shapes[0].known(version=version) if shapes else {}
    return {name: key.meaning for name, key in known.items()}


def _key_at(keys: Sequence[str], version: int) -> Key | None:
    """The key that a path leads to. An exit, a counter or a reply gets one that is made for it."""
    key = (
        Key("", "object", "", shape=EXTENDED_ROOM) if version else Key("", "array", "", shape=SCENE)
    )
    for step in keys:
        if key.type == "object" and key.grammar:
            key = replace(key, name="reply", type="string", grammar=None)
        elif key.type == "object" and (key.names or key.values):
            key = Key("", "string", "", names=key.names, shape=key.values if version > 1 else None)
        else:
            known = (shape.known(version=version) for shape in _shapes_under(key, version))
            if (below := next((each[step] for each in known if step in each), None)) is None:
                return None
            key = below
    return key


def _shapes_under(key: Key, version: int) -> list[Shape]:
    """The forms that a mapping under a key may take, the longest first."""
    shapes = [key.shape] if key.shape else []
    if version > 1 and shapes and shapes[-1].keys[-1].name in THINGS:
        shapes.append(as_entry(shapes[-1]))
    if version > 1 and shapes and shapes[-1].title in THINGS:
        shapes.append(with_one_state(shapes[-1]))
    if version and key.by_difficulty and key.type == "string":
        shapes.append(BRANCHED_BY_DIFFICULTY if key.branched else BY_DIFFICULTY)
    return shapes + [BRANCH] * (version > 1 and key.branched and key.type == "string")


def _in_action(before: Sequence[str], version: int) -> Expected:
    if not before:
        return Expected(
            tuple(f"{verb}(" for verb in _ARGUMENTS if version > 1 or verb != "examine")
        )
    arguments = _ARGUMENTS.get(before[0].lower(), ())
    return arguments[len(before) - 1] if len(before) <= len(arguments) else Expected()
