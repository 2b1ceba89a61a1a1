"""The shape of a room, checked by jsonschema against the schema that editors get.

Each mapping is validated by itself, reduced to its keys and the types of its values. Rooms repeat
a few such outlines, so a large room costs jsonschema no more than a small one. Errors are mended
and the room is looked at again, since a misspelt key hides all that is under it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.shape.keys import check_keys, report_missing_keys
from escape_author.author.lint.shape.schema import outline_schema
from escape_author.author.lint.shape.values import (
    EMPTY_VALUE,
    WRONG_TYPE,
    Site,
    mend_type,
    report_empty_list,
    report_tolerated,
)
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Layout, Place, places

_MOST_ROUNDS = 20
_STAND_INS: dict[str, Any] = {
    "str": "x",
    "blank": "",
    "null": None,
    "bool": True,
    "[]": [],
    "{}": {},
}

# Each key, with its value's type and the types of that value's entries.
_Outline = tuple[tuple[str, str, tuple[str, ...]], ...]


def check_shape(root: Node, findings: Findings) -> Sequence | None:
    """The list of scenes, mended; None if the file is not a room at all."""
    scenes = _scenes(root, findings)
    if scenes is None:
        return None
    for _ in range(_MOST_ROUNDS):
        errors = list(_errors(scenes))
        if not _mend(errors, findings):
            break
    for keyword, expected, site in errors:
        if keyword == "type":
            report_tolerated(site, expected, findings)
        elif keyword == "required" and site.place:
            report_missing_keys(site.place, findings)
        elif keyword == "minLength":
            findings.add(EMPTY_VALUE, site.span, "`desc` is blank", "say what the player sees")
        elif keyword == "minItems":
            report_empty_list(site, findings)
    return scenes


def _scenes(root: Node, findings: Findings) -> Sequence | None:
    if isinstance(root, Sequence) and any(isinstance(node, Mapping) for node in root.items):
        return root
    scenes, advice = None, "start each scene with `- name:`"
    if isinstance(root, Mapping):
        lists = [pair for pair in root.entries.values() if _has_scenes(pair[1])]
        if len(lists) == 1 and isinstance(inner := lists[0][1], Sequence):
            scenes, advice = inner, f"keep only the list that is under `{lists[0][0].text}`"
        elif "name" in root.entries and "desc" in root.entries:
            scenes = Sequence(root.span, [root])
    start = root.pairs[0][0] if isinstance(root, Mapping) and root.pairs else root
    findings.add(WRONG_TYPE, start.span, "a room is a list of scenes", advice)
    return scenes


def _has_scenes(node: Node) -> bool:
    first = node.items[0] if isinstance(node, Sequence) and node.items else None
    return isinstance(first, Mapping) and {"name", "desc"} <= first.entries.keys()


def _mend(errors: list[tuple[str, Any, Site]], findings: Findings) -> bool:
    changed = False
    for keyword, expected, site in errors:
        if keyword == "type" and site.is_current():
            changed |= mend_type(site, expected, findings)
        elif keyword == "minLength" and site.step == "name" and site.is_current():
            site.put()  # A blank name is reported as a missing one.
            changed = True
    if changed:
        return True
    keyed = (site.place for word, _, site in errors if word in ("additionalProperties", "required"))
    for place in {place.node: place for place in keyed if place}.values():
        changed |= check_keys(place, findings)
    return changed


def _errors(scenes: Sequence) -> Iterator[tuple[str, Any, Site]]:
    """Each error's keyword, that keyword's value in the schema, and where it is."""
    for index, scene in enumerate(scenes.items):
        if not isinstance(scene, Mapping):
            yield "type", "object", Site(scene, scenes, index, None, None)
    seen = set()
    for place in places(scenes):
        if (place.node, place.shape) not in seen:
            seen.add((place.node, place.shape))
            for keyword, expected, path in _validate(place.shape, _outline(place.node)):
                yield keyword, expected, _site(place, path)


def _outline(node: Mapping) -> _Outline:
    return tuple(
        (str(key), _type(value), tuple(map(_type, _entries(value))))
        for key, (_, value) in node.entries.items()
    )


def _entries(node: Node) -> list[Node]:
    if isinstance(node, Mapping):
        return [value for _, value in node.entries.values()]
    return node.items if isinstance(node, Sequence) else []


def _type(node: Node) -> str:
    if isinstance(node, Scalar):
        kind = node.yaml_type
        return "blank" if kind == "str" and not node.text.strip() else kind
    return "[]" if isinstance(node, Sequence) else "{}"


@lru_cache(maxsize=4096)
def _validate(shape: Layout, outline: _Outline) -> list[tuple[str, Any, tuple[Any, ...]]]:
    from jsonschema import Draft7Validator

    def stand_in(kind: str, entries: tuple[str, ...]) -> Any:
        inner = [_STAND_INS.get(entry, 0) for entry in entries]
        if kind == "{}":
            return {str(index): value for index, value in enumerate(inner)}
        return inner if kind == "[]" else _STAND_INS.get(kind, 0)

    instance = {key: stand_in(kind, entries) for key, kind, entries in outline}
    errors = Draft7Validator(outline_schema(shape)).iter_errors(instance)
    return [(str(error.validator), error.validator_value, tuple(error.path)) for error in errors]


def _site(place: Place, path: tuple[Any, ...]) -> Site:
    if not path:
        return Site(place.node, place.node, "", None, place)
    key, value = place.node.entries[path[0]]
    if len(path) == 1 or isinstance(value, Scalar):
        return Site(value, place.node, path[0], key, place)
    if isinstance(value, Sequence):
        return Site(value.items[path[1]], value, path[1], key, place)
    step, (label, destination) = list(value.entries.items())[int(path[1])]
    return Site(destination, value, step, label, place)
