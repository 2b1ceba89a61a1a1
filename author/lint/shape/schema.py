"""The JSON Schema of a room, built from the format's vocabulary."""

import re
from typing import Any

from escape_author.engine.format.grammar import Key, Shape
from escape_author.engine.format.vocabulary import SCENE

Schema = dict[str, Any]


def room_schema() -> Schema:
    """The JSON Schema (draft 7) of a room's file, with a description of every key."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "room",
        "description": "A text escape room: a list of scenes. Play starts in the first.",
        "type": "array",
        "minItems": 1,
        "items": _reference(SCENE),
        "definitions": {_name(shape): _definition(shape) for shape in SCENE.and_below()},
    }


def _definition(shape: Shape) -> Schema:
    keys = shape.known()
    return {
        "title": shape.title,
        "description": shape.meaning,
        "type": "object",
        "required": [name for name, key in keys.items() if key.required],
        "additionalProperties": False,
        "properties": {name: _value(key) for name, key in keys.items()},
    }


def _value(key: Key) -> Schema:
    if key.shape and key.type == "object":
        return _reference(key.shape)
    value: Schema = {"description": key.meaning, "type": key.type}
    if key.filled:
        value["minItems" if key.type == "array" else "minLength"] = 1
    if key.type == "boolean":
        value["default"] = True
    elif key.type in ("array", "object"):
        value["items" if key.type == "array" else "additionalProperties"] = _entry(key)
    return value


def _entry(key: Key) -> Schema:
    if key.shape:
        return _reference(key.shape)
    if not key.grammar:
        return {"description": f"The name of one {' or '.join(key.names)}.", "type": "string"}
    usage = key.grammar.usage()
    return {
        "description": f"{usage}.",
        "type": "string",
        "pattern": key.grammar.pattern(),
        "examples": re.findall("`(.*?)`", usage),
    }


def _reference(shape: Shape) -> Schema:
    return {"$ref": f"#/definitions/{_name(shape)}"}


def _name(shape: Shape) -> str:
    """`itemEntry` for an entry of items, and `itemState` for an item's state."""
    first, *rest = re.sub(r"entry of (\w+)s", r"\1 entry", shape.title).replace("'s", "").split()
    return first + "".join(map(str.title, rest))
