"""The shape of a room, checked by jsonschema against the schema that editors get.

Each error is reported and mended, and the scenes that changed are validated again: a key that was
misspelt hides all that is under it from the first round.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.keys import check_keys, report_missing_keys
from escape_author.author.lint.schema import Place, scene_schema, scene_shape
from escape_author.author.lint.values import Site, mend_type, report_empty_list, report_tolerated
from escape_author.engine.nodes import Mapping, Node, Scalar, Sequence

_MOST_ROUNDS = 20
_JSON_VALUES: dict[str, Any] = {"null": None, "bool": True}


def check_shape(root: Node, findings: Findings) -> Sequence | None:
    """The list of scenes, mended; None if the file is not a room at all."""
    scenes = _scenes(root, findings)
    if scenes is None:
        return None
    valid: set[tuple[Node, int]] = set()
    for _ in range(_MOST_ROUNDS):
        errors = list(_errors(scenes, valid))
        if not _mend(errors, findings):
            break
    for keyword, expected, site in errors:
        if keyword == "type":
            report_tolerated(site, expected, findings)
        elif keyword == "required" and site.place:
            report_missing_keys(site.place, findings)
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
    findings.add("wrong-type", start.span, "a room is a list of scenes", advice)
    return scenes


def _has_scenes(node: Node) -> bool:
    first = node.items[0] if isinstance(node, Sequence) and node.items else None
    return isinstance(first, Mapping) and {"name", "desc"} <= first.entries.keys()


def _mend(errors: list[tuple[str, Any, Site]], findings: Findings) -> bool:
    changed = False
    for keyword, expected, site in errors:
        if keyword == "type" and site.is_current():
            changed |= mend_type(site, expected, findings)
        elif keyword == "minLength" and site.is_current():
            site.put()  # A blank name is reported as a missing one.
            changed = True
    if changed:
        return True
    keyed = (site.place for word, _, site in errors if word in ("additionalProperties", "required"))
    for place in {place.node: place for place in keyed if place}.values():
        changed |= check_keys(place, findings)
    return changed


def _errors(scenes: Sequence, valid: set[tuple[Node, int]]) -> Iterator[tuple[str, Any, Site]]:
    """Each error's keyword, that keyword's value, and where it is. `valid` spares the scenes that
    passed before; the only change that can reach such a scene is a key moved into it.
    """
    for index, scene in enumerate(scenes.items):
        version = (scene, len(scene.entries) if isinstance(scene, Mapping) else 0)
        if version in valid:
            continue
        valid.add(version)
        for error in _validator().iter_errors(_as_json(scene)):
            valid.discard(version)
            yield error.validator, error.validator_value, _locate(scenes, index, error)


@cache
def _validator() -> Any:
    from jsonschema import Draft7Validator

    return Draft7Validator(scene_schema())


def _as_json(node: Node) -> Any:
    """The node as a plain load would give it, as far as types go."""
    if isinstance(node, Scalar):
        kind = node.yaml_type
        return node.text.strip() if kind == "str" else _JSON_VALUES.get(kind, 0)
    if isinstance(node, Sequence):
        return [_as_json(entry) for entry in node.items]
    return {key: _as_json(value) for key, (_, value) in node.entries.items()}


def _locate(scenes: Sequence, index: int, error: Any) -> Site:
    holder: Sequence | Mapping = scenes
    node, shape = scenes.items[index], scene_shape()
    step: int | str = index
    place, key = None, None
    expects_mapping = True
    for following in (*error.absolute_path, None):
        if expects_mapping and isinstance(node, Mapping):
            place = Place(node, shape, place, holder if isinstance(holder, Sequence) else None)
        if following is None or isinstance(node, Scalar):
            break
        holder, step = node, following
        if isinstance(node, Sequence):
            node = node.items[following]
            expects_mapping = bool(place and key and key.text in place.shape.children)
            continue
        is_own_key = place is not None and node is place.node
        key, node = node.entries[following]
        child = shape.children.get(following) if is_own_key else None
        expects_mapping = child is not None and shape.types[following] == "object"
        shape = child or shape
    return Site(node, holder, step, key, place)
