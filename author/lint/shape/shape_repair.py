"""Reporting and mending the errors of shape.

After each repair the room is looked at again, since a misspelt key hides all that is under it.
"""

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.shape.empty_values import (
    report_blank,
    report_empty_list,
    report_tolerated,
)
from escape_author.author.lint.shape.keys import MISSING_KEY, check_keys, report_missing_keys
from escape_author.author.lint.shape.undeclared_version import declare_version
from escape_author.author.lint.shape.validation import ShapeError, is_list_of_scenes, shape_errors
from escape_author.author.lint.shape.values import WRONG_TYPE, mend_type
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Place, places

_MOST_ROUNDS = 20


def mend_shape(written: Node, findings: Findings) -> tuple[Node, list[Place]] | None:
    is_room = findings.extended or is_list_of_scenes(written)
    root = written if is_room else _scenes(written, findings)
    if root is None:
        return None
    for _ in range(_MOST_ROUNDS):
        mappings = list(places(root))
        errors = list(shape_errors(root, mappings))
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


def _mend(errors: list[ShapeError], findings: Findings) -> bool:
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
