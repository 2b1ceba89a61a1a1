"""Keys that are unknown, misspelt or missing."""

from escape_author.author.editing import edits
from escape_author.author.lint.diagnostic import Edit, Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.guesses import guess_word, meant_boolean
from escape_author.author.lint.shape.indentation import MISPLACED_KEY, move_entry, move_key
from escape_author.author.lint.shape.later_versions import needs_version
from escape_author.author.lint.syntax.file_faults import YAML_SYNTAX
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Place, descendants, known_keys, layout, layouts
from escape_author.engine.format.room import WINNING_WORDS
from escape_author.engine.format.vocabulary import (
    CONDITIONS,
    DIFFICULTIES,
    KINDS,
    TIMER,
    TRANSITION,
    TRIGGERS,
    VERSION,
    WAITS,
)
from escape_author.engine.nearest import close_matches, fold
from escape_author.engine.spans import Text

_MOST_KEYS = 50
_SAME = {
    "desc": ("description",),
    "requires": ("required", "requirements", "conditions"),
    "expect": ("expectations",),
    "normal": ("medium",),
    "scene_relations": ("exits", "relations", "connections"),
    "position": ("location", "pos"),
    "visible": ("visibility", "is visible"),
    "interactable": ("interactive", "interact", "is interactable"),
    "neg_reward": ("negative reward",),
    "wait_for": ("wait", "waits", "waiting for"),
    "apply_to": ("apply", "applies to", "use on"),
    "image_path": ("image",),
    "max": ("maximum",),
    "min": ("minimum",),
}
_LIKE = {
    "name": ("title", "id"),
    "title": ("name",),
    "scenes": ("rooms",),
    "requires": ("if", "when", "needs", "condition"),
    "ending": ("end", "win", "wins"),
    "replies": ("reply", "responses"),
    "expect": ("tests", "asserts"),
    "needs": ("requires", "after"),
    "outcome": ("result",),
    "shortest_at_least": ("shortest",),
    "desc": ("text",),
    "scene_relations": ("links",),
    "position": ("place", "where"),
    "interactable": ("clickable",),
    "neg_reward": ("hint", "failure"),
    "wait_for": ("needs",),
    "apply_to": ("targets",),
    "trigger": ("effects", "actions"),
    "reward": ("message", "response", "text"),
    "text": ("desc", "then", "else"),
    "to": ("scene", "destination", "target"),
    "steps": ("turns", "moves", "after", "duration"),
    "start": ("initial", "default", "value"),
    "loses": ("lose", "lost", "loss", "fails"),
    "examine": ("look", "inspect", "details"),
    "counters": ("variables", "vars"),
    "aliases": ("synonyms",),
    "path": ("src", "file"),
}
_LOGIC = ("name", "wait_for", "apply_to", "trigger")
_OPPOSITES = {"hidden": "visible", "hide": "visible", "disabled": "interactable"}

UNKNOWN_KEY = Rule(
    "unknown-key",
    "error",
    "A key is misspelt, or is not part of the format.",
    why="""The engine ignores keys that it does not know, so what was written under it has no
    effect.""",
    wrong="neg_rewards: It is locked.",
    right="neg_reward: It is locked.",
    fixable=True,
)
MISSING_KEY = Rule(
    "missing-key",
    "error",
    "A key that is needed is missing.",
    why="""A scene needs `name` and `desc`, an entry its `position` and its `item` or `tool`, a
    thing its `name` and at least one state, a state its `desc`, and a transition at least one
    wait.""",
    wrong="- tool:\n    name: brass key",
    right="- position: on a hook\n  tool:\n    name: brass key",
)


def check_keys(place: Place, findings: Findings) -> bool:
    """Report and mend the keys that the schema does not allow here. True if there were any."""
    if move_entry(place, findings):
        return True
    unknown = [name for name in place.node.entries if name not in place.shape.types]
    for name in unknown:
        if name not in place.node.entries:
            continue  # It moved along with the key before it.
        if name.startswith("-") and name[1:] in known_keys(findings.version):
            _tight_dash(place, name, findings)
            continue
        if any(check(place, name, findings) for check in (_opposite, _later_key, _verb_as_key)):
            continue
        homes = [shape.a for shape in layouts(findings.version) if name in shape.types]
        meant, sure = _meant(place, name)
        if homes and not (meant and sure) and move_key(place, name, findings):
            continue
        key, value = place.node.entries.pop(name)
        if meant:
            _rename(place, key, value, meant, findings, safe=sure)
        else:
            _drop(place, key, value, homes, findings)
    return bool(unknown)


def report_missing_keys(place: Place, findings: Findings) -> None:
    node = place.node
    missing = [key for key in place.shape.required if key not in node.entries]
    if not missing:
        return
    if {"name", "item", "tool"}.intersection(missing):
        findings.nameless += place.shape.title != TIMER.title
        findings.lose(node, place)
    elif {"scenes", "states", "wait_for", "to", "max", "steps"}.intersection(missing):
        findings.lose(None, place)
    if node in findings.damaged:
        return
    empty = [key for key, _ in node.pairs if key.text in missing]
    named = node.entries.get("name") if place.shape.title in KINDS else None
    span = empty[0].span if empty else named[1].span if named else node.span
    if node.pairs and not empty and not named:
        span = node.pairs[0][0].span
    what = f"the {place.shape.title} '{place.owner}'" if named else f"this {place.shape.title}"
    keys = " and no ".join(f"`{key}`" for key in missing)
    needed = " and ".join(f"`{key}`" for key in place.shape.required)
    findings.add(MISSING_KEY, span, f"{what} has no {keys}", f"{place.shape.a} needs {needed}")


def _meant(place: Place, name: str) -> tuple[str | None, bool]:
    """The key that was meant, and whether that is beyond doubt."""
    shape, entries = place.shape, _own_entries(place.node)
    value = place.node.entries[name][1]
    matches = close_matches(name, shape.types)

    def fits(key: str) -> bool:
        return _fits(value, shape.types[key]) or shape.is_one_entry(shape.keys[key], value)

    meant, sure, negated = guess_word(name, shape.types, _SAME, _LIKE)
    if negated:
        return (meant if meant in shape.needed - entries.keys() else None), False
    is_known = name in known_keys(shape.version)
    if meant and not (is_known and meant in entries):
        is_free = sure and meant not in entries
        return meant, is_free and (not is_known or fits(meant))
    if is_known and name not in ("item", "tool"):
        lone_reward = name == "reward" and "neg_reward" in shape.types.keys() - entries.keys()
        return ("neg_reward" if lone_reward else None), False
    if matches and matches[0].word not in entries and fits(matches[0].word):
        return matches[0].word, False
    missing = [key for key in shape.required if key not in place.node.entries]
    if len(missing) == 1 and fits(missing[0]):
        return missing[0], False
    return None, False


def _later_key(place: Place, name: str, findings: Findings) -> bool:
    """A key of a later version than the room's, unless it stands for one that is missing."""
    shape, value = layout(place.shape.shape, VERSION), place.node.entries[name][1]
    meant: str | None = name
    if name not in shape.keys or (name == "image" and isinstance(value, Scalar)):
        words = place.shape.shape.known(version=1)
        meant = None if findings.extended else guess_word(name, words, _SAME, _LIKE).word
    is_whole = place.node.entries.keys() >= set(shape.required) and (
        place.owner or not place.parent
    )
    if meant is None or meant in place.shape.keys or not is_whole:
        return False
    since = shape.keys[meant].since
    key, _ = place.node.entries.pop(name)
    what = "a state's `name`" if meant == "name" else f"`{meant}`"
    room = "version 1" if findings.extended else "a plain room"
    message = f"in {room}, {shape.a} has no key `{name}`"
    message += f", which is new in version {since}" if since > 1 else ""
    findings.add(UNKNOWN_KEY, key.span, message, needs_version(what, since))
    if meant in ("ending", "loses", "reusable"):
        findings.doubts.add("structure")
    elif meant in ("requires", "among"):
        findings.doubts.add("wait")
    elif meant == "examine":
        findings.lose(value, None)  # It may hold a clue.
    return True


def _verb_as_key(place: Place, name: str, findings: Findings) -> bool:
    """A wait or a trigger that stands in a transition as `sequence: [a, b]`."""
    lists = (TRANSITION[key] for key in ("wait_for", "trigger"))
    for key in lists if place.shape.title == TRANSITION.title else ():
        if key.grammar and name in key.grammar.known(version=findings.version):
            written, value = place.node.entries.pop(name)
            advice = f"list it under `{key.name}`, as {key.grammar[name].usage}"
            findings.add(
                UNKNOWN_KEY, written.span, f"`{name}` is a {key.grammar.noun}, not a key", advice
            )
            findings.lose(value, place)
            findings.damaged.add(place.node)
            return True
    return False


def _opposite(place: Place, name: str, findings: Findings) -> bool:
    """A flag turned round, such as `invisible` or `hidden`. Its value may or may not be too."""
    flags = [key for key, kind in place.shape.types.items() if kind == "boolean"]
    near, _, negated = guess_word(name, flags, _SAME, {})
    flag = near if negated else _OPPOSITES.get(fold(name))
    key, value = place.node.entries[name]
    if flag not in flags or not isinstance(value, Scalar):
        return False
    meant = {"true": "False", "false": "True"}.get((meant_boolean(value.text) or "").lower())
    is_clear = meant is not None and flag not in _own_entries(place.node) and value.span > key.span
    findings.add(
        UNKNOWN_KEY,
        key.span,
        f"{place.shape.a} has no key `{name}`",
        f"the key is `{flag}`, which says the opposite" + f": write `{flag}: {meant}`" * is_clear,
        fix=[Edit(edits.joined(key.span, value.span), f"{flag}: {meant}")] if is_clear else (),
    )
    del place.node.entries[name]
    if meant and is_clear:
        renamed = Scalar(Text(flag, key.span), key.span, True)
        place.node.entries[flag] = (renamed, Scalar(Text(meant, value.span), value.span, True))
    elif place.owner:
        findings.lost.add(place.owner)
    return True


def _is_a_remark(value: Node, findings: Findings) -> bool:
    """Whether a list or mapping, such as `tags: [dark]`, holds nothing that a room could mean."""
    verbs = {*WAITS.known(version=VERSION), *TRIGGERS.known(version=VERSION)}
    for node in descendants(value):
        if isinstance(node, Mapping) and any(
            close_matches(k, known_keys(VERSION)) for k in node.entries
        ):
            return False
        if isinstance(node, Scalar):
            parts = node.text.parts()
            if WINNING_WORDS in node.text.lower() or not findings.names.isdisjoint(parts):
                return False
            if close_matches(parts[0], verbs):
                return False
    return True


def _own_entries(node: Mapping) -> dict[str, tuple[Scalar, Node]]:
    """Without those merged in by `<<`, which a key is free to override."""
    if len(node.pairs) > _MOST_KEYS or all(key.text != "<<" for key, _ in node.pairs):
        return node.entries
    written = {key.span for key, _ in node.pairs}
    return {name: entry for name, entry in node.entries.items() if entry[0].span in written}


def _fits(value: Node, json_type: str) -> bool:
    if isinstance(value, Scalar):
        is_number = json_type == "integer" and value.yaml_type == "int"
        return is_number or json_type == ("boolean" if value.yaml_type == "bool" else "string")
    return json_type == ("array" if isinstance(value, Sequence) else "object")


def _rename(
    place: Place, key: Scalar, value: Node, meant: str, findings: Findings, *, safe: bool
) -> None:
    message = f"{place.shape.a} has no key `{key.text}`"
    taken = _own_entries(place.node).get(meant)
    findings.add(
        UNKNOWN_KEY,
        key.span,
        message,
        f"did you mean `{meant}`?" + (" There is one already, so join the two" if taken else ""),
        secondary=[Label(taken[0].span, f"`{meant}` is here")] if taken else (),
        suggestion=meant,
        fix=() if taken else edits.respell(findings.source, key.text, meant),
        safe=safe,
    )
    if not taken:
        place.node.entries[meant] = (Scalar(Text(meant, key.span), key.span, True), value)
    elif isinstance(taken[1], Sequence) and isinstance(value, Sequence):
        place.node.entries[meant] = (taken[0], Sequence(value.span, taken[1].items + value.items))
    else:
        _forget(place, value, findings)


def _drop(place: Place, key: Scalar, value: Node, homes: list[str], findings: Findings) -> None:
    shape = place.shape
    if homes:
        message = f"`{key.text}` means nothing on {shape.a}"
        advice = f"it is a key of {' or '.join(homes)}; move it there or remove it"
        fix = edits.delete_entry(findings.source, key, value)
        if shape.title.startswith("tool") and key.text in ("transitions", "trigger", "reward"):
            advice = (
                "a tool has no transitions. A state's `wait_for: TOOL` crafts it into its next "
                "state, whose `desc` the player then reads. All else is done by an item"
            )
        elif "states" in place.node.entries and key.text in ("desc", "neg_reward", "examine"):
            advice = "a thing with `states` has this in each state; move it there or remove it"
        elif key.text in DIFFICULTIES:
            advice, fix = "indent it under the `desc`, `reward` or other text that it is for", []
        findings.add(MISPLACED_KEY, key.span, message, advice, fix=fix)
    else:
        advice = f"its keys are {', '.join(shape.types)}"
        is_bare = isinstance(value, Scalar) and not value.text
        if is_bare and edits.before(findings.source, key.span).rstrip().endswith(","):
            advice = "inside { }, a comma ends a text unless the text is in quotes"
        elif shape.title == "scene" and isinstance(value, Scalar) and _is_scene(place, value):
            advice = "if this is an exit, indent it under `scene_relations`"
            findings.doubts.add("exit")
            findings.damaged.add(place.node)
        findings.add(UNKNOWN_KEY, key.span, f"{shape.a} has no key `{key.text}`", advice)
        if isinstance(value, Scalar) and value.yaml_type == "bool" and place.owner:
            findings.lost.add(place.owner)
    if not homes and not isinstance(value, Scalar) and _is_a_remark(value, findings):
        return
    if not isinstance(value, Scalar) or key.text in _LOGIC or _is_phrase(value, findings):
        findings.lose(value, place)
        findings.damaged.add(place.node)
    _forget(place, value, findings)


def _is_phrase(value: Scalar, findings: Findings) -> bool:
    """From version 2, a list of one trigger or condition may be written as text."""
    verbs = (word for each in (TRIGGERS, CONDITIONS) for word in each.known(version=VERSION))
    return findings.version > 1 and "," in value.text and value.text.parts()[0] in verbs


def _tight_dash(place: Place, name: str, findings: Findings) -> None:
    key, value = place.node.entries.pop(name)
    fix = [Edit(key.text.part(0, 1).span, "- ")] if key.plain else []
    findings.add(
        YAML_SYNTAX, key.span, "this dash has no space after it", "add one", fix=fix, safe=True
    )
    findings.lose(value, place)
    findings.damaged.add(place.node)


def _is_scene(place: Place, value: Scalar) -> bool:
    scenes = place.siblings.items if place.siblings else []
    names = (scene.get("name") for scene in scenes if isinstance(scene, Mapping))
    return any(isinstance(name, Scalar) and name.text == value.text for name in names)


def _forget(place: Place, value: Node, findings: Findings) -> None:
    if not isinstance(value, Scalar):
        findings.lose(value, place)
    elif WINNING_WORDS in value.text.lower():
        findings.doubts.add("structure")
