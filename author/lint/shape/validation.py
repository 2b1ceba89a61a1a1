"""The shape of a room: each mapping's keys and the types of their values, against the vocabulary.

Errors are mended and the room is looked at again, since a misspelt key hides all that is under it.
"""

from collections.abc import Iterator

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.shape.empty_values import (
    report_blank,
    report_empty_list,
    report_tolerated,
)
from escape_author.author.lint.shape.guesses import meant_boolean
from escape_author.author.lint.shape.keys import MISSING_KEY, check_keys, report_missing_keys
from escape_author.author.lint.shape.location import Location
from escape_author.author.lint.shape.undeclared_version import declare_version
from escape_author.author.lint.shape.values import WRONG_TYPE, mend_type
from escape_author.engine.format.grammar import Key
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.phrases import STATE_NUMBER
from escape_author.engine.format.places import IndexedShape, Place, places
from escape_author.engine.format.presentation_reader import is_spot
from escape_author.engine.format.vocabulary import BRANCH, COUNTER, TIMER

_MOST_ROUNDS = 20
_YAML_TYPES = {"string": "str", "boolean": "bool"}

# What is wrong at a location: its "keys", that it is "empty", that it has no "normal" text, that
# it "loses" with no ending, or else the JSON type that its value should have.
_Error = tuple[str, Location]


def check_shape(written: Node, findings: Findings) -> tuple[Node, list[Place]] | None:
    """The file's tree, mended, and its mappings; None if it is not a room at all."""
    root = written if findings.extended else _scenes(written, findings)
    if root is None:
        return None
    for _ in range(_MOST_ROUNDS):
        mappings = list(places(root))
        errors = list(_errors(root, mappings))
        if errors and findings.version == 1 and declare_version(mappings, findings):
            continue
        if not _mend(errors, findings):
            break
    for error, at in errors:
        if error == "keys" and at.place:
            report_missing_keys(at.place, findings)
        elif error == "normal":
            message = f"{at.name} has no `normal` text, so at that difficulty it is blank"
            findings.add(MISSING_KEY, at.span, message, "add one; the others fall back on it")
        elif error == "loses":
            advice = "name it, such as `ending: too late`"
            findings.add(MISSING_KEY, at.span, "a loss needs an `ending`", advice)
            findings.lose(None, at.place)
        elif error != "empty":
            report_tolerated(at, error, findings)
        elif isinstance(at.node, Scalar):
            report_blank(at, findings)
        else:
            report_empty_list(at, findings)
    return root, list(places(root)) if errors else mappings


def _scenes(root: Node, findings: Findings) -> Sequence | None:
    if isinstance(root, Sequence) and any(isinstance(node, Mapping) for node in root.items):
        return root
    scenes, advice = None, "start each scene with `- name:`"
    if isinstance(root, Mapping):
        lists = [pair for pair in root.entries.values() if _has_scenes(pair[1])]
        if len(lists) == 1 and isinstance(inner := lists[0][1], Sequence):
            scenes, advice = (
                inner,
                f"rename `{lists[0][0].text}` to `scenes`, or keep only the list under it",
            )
        elif "name" in root.entries and "desc" in root.entries:
            scenes = Sequence(root.span, [root])
    start = root.pairs[0][0] if isinstance(root, Mapping) and root.pairs else root
    findings.add(WRONG_TYPE, start.span, "a room is a list of scenes", advice)
    return scenes


def _has_scenes(node: Node) -> bool:
    first = node.items[0] if isinstance(node, Sequence) and node.items else None
    return isinstance(first, Mapping) and {"name", "desc"} <= first.entries.keys()


def _mend(errors: list[_Error], findings: Findings) -> bool:
    changed = False
    for error, at in errors:
        if error not in ("keys", "empty", "normal", "loses") and at.is_current():
            changed |= mend_type(at, error, findings)
        elif error == "empty" and at.step == "name" and at.is_current():
            at.put()  # A blank name is reported as a missing one.
            changed = True
    if changed:
        return True
    keyed = {at.node: at.place for error, at in errors if error == "keys" and at.place}
    for place in keyed.values():
        changed |= check_keys(place, findings)
    return changed


def _errors(root: Node, mappings: list[Place]) -> Iterator[_Error]:
    if isinstance(root, Sequence):
        for index, scene in enumerate(root.items):
            if not isinstance(scene, Mapping):
                yield "object", Location(scene, root, index, None, None)
    for place in {(place.node, place.shape): place for place in mappings}.values():
        node, keys = place.node, place.shape.keys
        if not place.shape.needed <= node.entries.keys() <= keys.keys():
            yield "keys", Location(node, node, "", None, place)
        for name, (written, value) in node.entries.items():
            if (key := keys.get(name)) and not _is_plainly_right(value, key):
                at = Location(value, node, name, written, place)
                yield from _value_errors(place.shape, key, at)


def _is_plainly_right(value: Node, key: Key) -> bool:
    """A quick yes for most values: a text, a mapping with a shape, or a list of either."""
    if isinstance(value, Scalar):
        is_free = key.type == "string" and not key.choices
        return is_free and value.yaml_type == "str" and bool(value.text.strip())
    if isinstance(value, Mapping):
        return key.type == "object" and key.shape is not None
    if key.type != "array" or not value.items or key.name == "spot":
        return False
    inner = "object" if key.shape else "string"
    return all(_is_of_type(entry, inner) for entry in value.items)


def _value_errors(shape: IndexedShape, key: Key, at: Location) -> Iterator[_Error]:
    value, inner = at.node, "object" if key.shape else "string"
    if key.type == "string" and (form := shape.text_form(key, value)):
        is_normal_missing = isinstance(value, Mapping) and value.entries.keys() <= {"easy", "hard"}
        if key.required and is_normal_missing:
            yield "normal", at
        yield from _entry_errors(value, "object", at) if form.shape is BRANCH else ()
    elif key.name == "spot":
        yield from () if is_spot(value) else [("spot", at)]
    elif shape.is_one_entry(key, value):
        return
    elif not _is_of_type(value, key.type, signed=shape.shape in (COUNTER, TIMER)):
        yield key.type, at
    elif isinstance(value, Sequence):
        if key.filled and not value.items:
            yield "empty", at
        yield from _entry_errors(value, inner, at)
    elif isinstance(value, Scalar):
        if key.filled and not value.text.strip():
            yield "empty", at
        elif key.choices and key.name != "outcome" and value.text not in key.choices:
            yield "choice", at
        elif key.name == "loses" and meant_boolean(value.text) in ("True", "true"):
            yield from () if at.place and "ending" in at.place.node.entries else [("loses", at)]
    elif key.names or key.grammar or key.values:
        inner = "string" if key.names or key.grammar else "object"
        for step, (label, entry) in value.entries.items():
            is_long = shape.version > 1 and key.values and isinstance(entry, Mapping)
            if not (is_long or _is_of_type(entry, inner) or shape.text_form(key, entry)):
                yield inner, Location(entry, value, step, label, at.place)


def _entry_errors(value: Node, expected: str, at: Location) -> Iterator[_Error]:
    if isinstance(value, Sequence):
        for index, entry in enumerate(value.items):
            if not _is_of_type(entry, expected):
                yield expected, Location(entry, value, index, at.key, at.place)


def _is_of_type(node: Node, json_type: str, *, signed: bool = False) -> bool:
    if isinstance(node, Scalar):
        if json_type == "integer":
            return bool(STATE_NUMBER.fullmatch(node.text.removeprefix("-" * signed)))
        return node.yaml_type == _YAML_TYPES.get(json_type)
    return json_type == ("array" if isinstance(node, Sequence) else "object")
