"""What the room's JSON Schema says about a place: which keys fit there, and what they mean."""

import json
from functools import cache
from typing import Any

from escape_author.author.lint.shape.schema import schema_text
from escape_author.author.lsp.cursor import Path


def keys_at(path: Path) -> dict[str, str]:
    """The keys of the mapping that belongs at a path, with their descriptions."""
    properties = _schema_at(path).get("properties", {})
    return {key: _resolved(part).get("description", "") for key, part in properties.items()}


def expects_list(path: Path) -> bool:
    return bool(_schema_at(path).get("type") == "array")


@cache
def _schema() -> Any:
    return json.loads(schema_text())


def _schema_at(path: Path) -> Any:
    part = _schema()
    for step in path:
        below = part.get("items") if isinstance(step, int) else part.get("properties", {}).get(step)
        part = _resolved(below or {})
    return part


def _resolved(part: Any) -> Any:
    return _schema()["definitions"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part
