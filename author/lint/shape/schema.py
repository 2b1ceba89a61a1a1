"""The JSON Schema of a room, built from the format's vocabulary."""

import re
from typing import Any

from escape_author.engine.format.grammar import Key, Shape
from escape_author.engine.format.places import BRANCHED_BY_DIFFICULTY, as_entry, with_one_state
from escape_author.engine.format.vocabulary import (
    BRANCH,
    BY_DIFFICULTY,
    EXPECTATION,
    EXTENDED_ROOM,
    MOST_VALUES,
    SCENE,
    THINGS,
    VERSION,
    outcomes_in,
)

Schema = dict[str, Any]

# Only EscapeBench turns `007` or `on` into something else, and it cannot load an extended room.
_AS_WRITTEN = ["string", "number", "boolean"]
_PREFIXES = ("", "extended", "version2")
_RANGES: dict[str, Schema] = {
    **{name: {} for name in ("min", "max", "start")},
    "steps": {"minimum": 1, "maximum": MOST_VALUES},
}
_ONE_CLAIM: Schema = {
    "dependencies": {
        "action": ["needs"],
        "needs": ["action"],
        "play": ["outcome"],
        "outcome": ["play"],
    },
    "oneOf": [{"required": [key]} for key in ("action", "play", "shortest_at_least")],
}


def room_schema() -> Schema:
    """The JSON Schema (draft 7) of a room of any version, with a description of every key."""
    definitions: Schema = {}
    plain, first, second = (_Builder(version, definitions) for version in range(VERSION + 1))
    is_second = {"required": ["version"], "properties": {"version": {"const": 2}}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": EXTENDED_ROOM.title,
        "description": "A text escape room: a list of scenes in EscapeBench's plain format, or a "
        "mapping with `scenes` in the extended one. Play starts in the first scene.",
        "type": ["array", "object"],
        "minItems": 1,
        "items": plain.reference(SCENE),
        "properties": {"version": {"enum": list(range(1, VERSION + 1))}},
        "if": {"type": "object"},
        "then": _either(is_second, second.reference(EXTENDED_ROOM), first.reference(EXTENDED_ROOM)),
        "definitions": definitions,
    }


def _either(test: Schema, then: Schema, otherwise: Schema) -> Schema:
    """Unlike `oneOf`, this lets an editor report the errors of the one form that was meant."""
    return {"if": test, "then": then, "else": otherwise}


class _Builder:
    """The parts of the schema for one version. Each shape is added to `definitions` when used."""

    def __init__(self, version: int, definitions: Schema) -> None:
        self.version, self.definitions = version, definitions
        self.text = {"type": _AS_WRITTEN if version else "string"}

    def reference(self, shape: Shape, form: str = "") -> Schema:
        """Its name is `itemEntry` for an entry of items, or `extendedItemState` in version 1."""
        title = re.sub(r"entry of (\w+)s", r"\1 entry", shape.title).replace("'s", "")
        first, *rest = f"{_PREFIXES[self.version]} {form} {title}".split()
        name = first + "".join(map(str.title, rest))
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = self.definition(shape)
        return {"$ref": f"#/definitions/{name}"}

    def definition(self, shape: Shape) -> Schema:
        keys = shape.known(version=self.version)
        return {
            "title": shape.title,
            "description": shape.meaning,
            "type": "object",
            "required": [name for name, key in keys.items() if key.required],
            "additionalProperties": False,
            "properties": {name: self.value(key) for name, key in keys.items()},
        } | (_ONE_CLAIM if shape is EXPECTATION else {})

    def mapping(self, shape: Shape, form: str = "") -> Schema:
        """A shape in its long form, or from version 2 in any of its short ones."""
        long, last = self.reference(shape, form), shape.keys[-1].name
        if self.version > 1 and last in THINGS:
            return _either({"required": [last]}, long, self.mapping(as_entry(shape), "placed"))
        if self.version > 1 and shape.title in THINGS:
            short = self.reference(with_one_state(shape), f"{form} simple")
            return _either({"required": ["states"]}, long, short)
        return long

    def value(self, key: Key) -> Schema:
        value: Schema = {"description": key.meaning}
        if key.shape and key.type == "object":
            return self.mapping(key.shape) | (
                value if self.version > 1 and key.name in THINGS else {}
            )
        if key.name == "spot":
            return value | {
                "type": "array",
                "items": {"type": "number"},
                "minItems": 4,
                "maxItems": 4,
            }
        if key.type == "array":
            return value | self.listed(self.entry(key), filled=key.filled)
        value["type"] = key.type
        if key.choices:
            value["enum"] = list(
                outcomes_in(self.version) if key.name == "outcome" else key.choices
            )
        elif key.type == "string":
            value |= self.prose(key) | ({"minLength": 1} if key.filled else {})
        elif key.type == "integer":
            value |= _RANGES.get(key.name, {"minimum": 0})
        elif key.type == "boolean":
            value["default"] = key.name in ("visible", "interactable")
        elif key.grammar:
            value |= {"propertyNames": self.entry(key), "additionalProperties": self.prose(key)}
        elif key.names or key.values:
            value["additionalProperties"] = self.named(key)
        return value

    def listed(self, entry: Schema, *, filled: bool = False) -> Schema:
        many = {"type": "array", "items": entry} | ({"minItems": 1} if filled else {})
        return _either({"type": "array"}, many, entry) if self.version > 1 else many

    def named(self, key: Key) -> Schema:
        """The value of an exit or of a counter."""
        if key.values is None or self.version < 2:
            return self.entry(key)
        long = self.reference(key.values)
        return _either({"type": "object"}, long, self.entry(key)) if key.names else long

    def prose(self, key: Key) -> Schema:
        forms: list[Schema] = []
        types = list(_AS_WRITTEN)
        if self.version > 1 and key.branched:
            is_branch = {"type": "object", "anyOf": [{"required": [k.name]} for k in BRANCH.keys]}
            branches = self.listed(self.reference(BRANCH), filled=True)
            forms.append({"if": {"anyOf": [{"type": "array"}, is_branch]}, "then": branches})
            types += "array", "object"
        if self.version and key.by_difficulty:
            shape, form = (BRANCHED_BY_DIFFICULTY, "branched") if forms else (BY_DIFFICULTY, "")
            texts = self.reference(shape, form)
            texts = {"allOf": [texts], "required": ["normal"]} if key.required else texts
            forms.append({"if": {"type": "object"}, "then": texts})
            types.append("object")
        if not forms:
            return dict(self.text)
        otherwise = {"else": forms[1]} if forms[1:] else {}
        return {"type": list(dict.fromkeys(types)), **forms[0], **otherwise}

    def entry(self, key: Key) -> Schema:
        if key.shape:
            return self.mapping(key.shape)
        if key.names:
            return {"description": f"The name of one {' or '.join(key.names)}.", **self.text}
        if key in EXPECTATION.keys:
            return {"description": "An action, such as `click(valve)`.", "type": "string"}
        if not key.grammar:
            return dict(self.text)
        usage = key.grammar.usage(version=self.version)
        return {
            "description": f"{usage}.",
            "type": "string",
            "pattern": key.grammar.pattern(version=self.version),
            "examples": re.findall("`(.*?)`", usage),
        }
