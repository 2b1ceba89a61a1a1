"""The JSON Schema of a room, built from the format's vocabulary."""

import json
import re
from typing import Any

from escape_author.engine.format.grammar import Key, Shape
from escape_author.engine.format.places import Layout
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


def schema_text() -> str:
    return json.dumps(room_schema(), indent=2)


def outline_schema(shape: Layout) -> Schema:
    """One mapping's keys and the types of their values, with no regard to what lies deeper."""
    return _mapping(
        shape.keys,
        {
            name: _value(key, {"type": "object" if key.shape else "string"})
            for name, key in shape.keys.items()
        },
    )


def _definition(shape: Shape) -> Schema:
    keys = shape.known()
    described = {name: _described(key) for name, key in keys.items()}
    return {"title": shape.title, "description": shape.meaning} | _mapping(keys, described)


def _mapping(keys: dict[str, Key], properties: Schema) -> Schema:
    return {
        "type": "object",
        "required": [name for name, key in keys.items() if key.required],
        "additionalProperties": False,
        "properties": properties,
    }


def _described(key: Key) -> Schema:
    if key.shape and key.type == "object":
        return _reference(key.shape)
    default = {"default": True} if key.type == "boolean" else {}
    return {"description": key.meaning} | _value(key, _entry(key)) | default


def _value(key: Key, entry: Schema) -> Schema:
    value: Schema = {"type": key.type}
    if key.filled:
        value["minItems" if key.type == "array" else "minLength"] = 1
    if key.type == "array":
        value["items"] = entry
    elif key.type == "object" and not key.shape:
        value["additionalProperties"] = entry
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
