"""The JSON Schema of a room, built from the format's vocabulary."""

import re
from typing import Any

from escape_author.engine.format.grammar import Key, Shape
from escape_author.engine.format.vocabulary import (
    BY_DIFFICULTY,
    EXPECTATION,
    EXTENDED_ROOM,
    SCENE,
    VERSION,
)

Schema = dict[str, Any]

# Only EscapeBench turns `007` or `on` into something else, and it cannot load an extended room.
_AS_WRITTEN = ["string", "number", "boolean"]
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
    """The JSON Schema (draft 7) of a plain or an extended room, with a description of every key."""
    plain, extended = _Builder(extended=False), _Builder(extended=True)
    mapping = extended.definition(EXTENDED_ROOM)
    mapping["properties"]["version"]["const"] = VERSION
    parts = [*list(EXTENDED_ROOM.and_below(extended=True))[1:], BY_DIFFICULTY]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **mapping,
        "description": "A text escape room: a list of scenes in EscapeBench's plain format, or a "
        "mapping with `scenes` in the extended one. Play starts in the first scene.",
        "type": ["array", "object"],
        "minItems": 1,
        "items": plain.reference(SCENE),
        "definitions": {plain.name(shape): plain.definition(shape) for shape in SCENE.and_below()}
        | {extended.name(shape): extended.definition(shape) for shape in parts},
    }


class _Builder:
    """The parts of the schema for one of the two formats."""

    def __init__(self, *, extended: bool) -> None:
        self.extended = extended
        self.text = {"type": _AS_WRITTEN if extended else "string"}

    def definition(self, shape: Shape) -> Schema:
        keys = shape.known(extended=self.extended)
        return {
            "title": shape.title,
            "description": shape.meaning,
            "type": "object",
            "required": [name for name, key in keys.items() if key.required],
            "additionalProperties": False,
            "properties": {name: self.value(key) for name, key in keys.items()},
        } | (_ONE_CLAIM if shape is EXPECTATION else {})

    def value(self, key: Key) -> Schema:
        if key.shape and key.type == "object":
            return self.reference(key.shape)
        value: Schema = {"description": key.meaning, "type": key.type}
        if key.filled:
            value["minItems" if key.type == "array" else "minLength"] = 1
        if key.choices:
            value["enum"] = list(key.choices)
        elif key.type == "string":
            value |= self.prose(key)
        elif key.type == "integer":
            value["minimum"] = 0
        elif key.type == "boolean":
            value["default"] = True
        elif key.type == "array":
            value["items"] = self.entry(key)
        elif key.grammar:
            value |= {"propertyNames": self.entry(key), "additionalProperties": self.prose(key)}
        else:
            value["additionalProperties"] = self.entry(key)
        return value

    def prose(self, key: Key) -> Schema:
        if not (self.extended and key.by_difficulty):
            return dict(self.text)
        by_difficulty = self.reference(BY_DIFFICULTY)
        if key.required:
            by_difficulty = {"allOf": [by_difficulty], "required": ["normal"]}
        return {"type": [*_AS_WRITTEN, "object"], "if": {"type": "object"}, "then": by_difficulty}

    def entry(self, key: Key) -> Schema:
        if key.shape:
            return self.reference(key.shape)
        if key.names:
            return {"description": f"The name of one {' or '.join(key.names)}.", **self.text}
        if not key.grammar:
            return {"description": "An action, such as `click(valve)`.", "type": "string"}
        usage = key.grammar.usage(extended=self.extended)
        return {
            "description": f"{usage}.",
            "type": "string",
            "pattern": key.grammar.pattern(extended=self.extended),
            "examples": re.findall("`(.*?)`", usage),
        }

    def reference(self, shape: Shape) -> Schema:
        return {"$ref": f"#/definitions/{self.name(shape)}"}

    def name(self, shape: Shape) -> str:
        """`itemEntry` for an entry of items, and `extendedItemState` for an item's state there."""
        title = re.sub(r"entry of (\w+)s", r"\1 entry", shape.title).replace("'s", "")
        first, *rest = ["extended"] * self.extended + title.split()
        return first + "".join(map(str.title, rest))
