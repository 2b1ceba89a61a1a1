"""The spelling and punctuation of triggers, clues and conditions."""

import re

from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.mender import FIRST_WORD, Mender, Parts
from escape_author.engine.format.vocabulary import (
    CLUES,
    CONDITIONS,
    KINDS,
    TRIGGERS,
)
from escape_author.engine.spans import Text

_LAST_WORD = r"(?s)(.*?)[\s,，、;；:：]+([^\s,，、;；:：]+)"
_LONGEST = 400

MALFORMED_TRIGGER = Rule(
    "malformed-trigger",
    "error",
    "A trigger has too few or too many parts, or a state that is not a number.",
    why="""A trigger on the item itself takes just a value. One on another thing takes a kind, a
    name and a value. `become_tool` takes a tool's name.""",
    wrong="- change_visible, old map, True",
    right="- change_visible, tool, old map, True",
    fixable=True,
)
MALFORMED_CLUE = Rule(
    "malformed-clue",
    "error",
    "An entry of `clues` is not a kind and a name.",
    why="A clue is `scene, NAME`, or `item, NAME` or `tool, NAME` with an optional state.",
    wrong="- input, 1931\nclues:\n- old map",
    right="- input, 1931\nclues:\n- tool, old map",
    fixable=True,
)
MALFORMED_CONDITION = Rule(
    "malformed-condition",
    "error",
    "An entry of `requires` is not `item, NAME, STATE`.",
    why="""A condition is about the state of an item. To need a tool, wait for it with
    `apply, TOOL`; to need a visit to a scene, let something there change a state.""",
    wrong="- valve, open",
    right="- item, valve, open",
    fixable=True,
    extended=True,
)


def mend_trigger(mender: Mender, text: Text) -> list[Parts]:
    rule = MALFORMED_TRIGGER
    verb, arguments, punctuated = mender.split(text, TRIGGERS, rule)
    if verb is None:
        return []
    given = [argument for argument in arguments if argument]
    punctuated = punctuated and given == arguments
    if verb == "become_tool":
        if len(given) == 2 and given[0] == "tool":
            message = "`become_tool` takes just the tool's name"
            return mender.rewrite(rule, text, message, [verb, given[1]], safe=True)
        if len(given) != 1:
            return mender.refuse(rule, text, "`become_tool` takes one tool", TRIGGERS[verb].usage)
        return [[verb, *given]] if punctuated else mender.repunctuate(rule, text, [verb, *given])
    is_name = len(given) == 1 and (given[0] in mender.kinds or len(given[0].split()) > 2)
    if len(given) not in (1, 3) or (is_name and not mender.value_of(verb, given[0])):
        return _miscounted(mender, text, verb, given)
    if len(given) == 3 and given[0] not in KINDS and mender.kinds.get(given[0]) == given[1]:
        meant: Parts = [verb, given[1], given[0], given[2]]
        return mender.rewrite(rule, text, "the kind comes before the name", meant, safe=True)
    if not punctuated:
        mender.repunctuate(rule, text, [verb, *given])
    target: Parts = []
    if len(given) == 3:
        allowed: tuple[str, ...] = TRIGGERS[verb].kinds
        if (kind := mender.kind(given[0], given[1], allowed, f"`{verb}`")) is None:
            return []
        target = [kind, given[1]]
    value = mender.value(verb, given[-1], rule)
    return [] if value is None else [[verb, *target, value]]


def _miscounted(mender: Mender, text: Text, verb: str, given: list[Text]) -> list[Parts]:
    """Pick a kind from the front and a value from the back, and see whether a name is left."""
    rest = ", ".join(given)[:_LONGEST]
    allowed: tuple[str, ...] = TRIGGERS[verb].kinds
    message = f"`{verb}` takes a value, or a kind, a name and a value"
    if (
        len(given) == 2
        and mender.kinds.get(given[0]) in allowed
        and (whole := mender.value_of(verb, given[1]))
    ):
        meant = [verb, mender.kinds[given[0]], given[0], whole]
        return mender.rewrite(MALFORMED_TRIGGER, text, message, meant, safe=True)
    front = FIRST_WORD.fullmatch(rest)
    has_kind = bool(front and front[1] in KINDS and rest not in mender.kinds)
    rest = front[2] if front and has_kind else rest
    back = re.fullmatch(_LAST_WORD, rest)
    value = back and rest not in mender.kinds and mender.value_of(verb, back[2])
    name = back[1] if back and value else rest
    kind = mender.kinds.get(name)
    if kind is None or kind not in allowed or (not value and verb == "change_state"):
        return mender.refuse(MALFORMED_TRIGGER, text, message, TRIGGERS[verb].usage)
    meant = [verb, kind, name, value or "True"]
    return mender.rewrite(MALFORMED_TRIGGER, text, message, meant, safe=bool(value))


def mend_clue(mender: Mender, text: Text) -> list[Parts]:
    rule = MALFORMED_CLUE
    first, *rest = mender.parts(text)
    if kind := mender.kinds.get(first) if first not in KINDS else None:
        message = "a clue starts with the kind of thing"
        return mender.rewrite(rule, text, message, [kind, first, *rest][:3], safe=len(rest) < 2)
    if not rest and (match := FIRST_WORD.fullmatch(first)) and match[1] in KINDS:
        return mender.repunctuate(rule, text, [match[1], first.part(*match.span(2))])
    if len(rest) not in (1, 2) or not all(rest):
        return mender.refuse(rule, text, f"'{text}' is not a clue", CLUES.usage())
    if (kind := mender.kind(first, rest[0], KINDS, "a clue")) is None:
        return []
    if len(rest) == 1:
        return [[kind, *rest]]
    if kind == "scene":
        return mender.rewrite(rule, text, "a scene has no states", [kind, rest[0]], safe=False)
    state = mender.value("change_state", rest[1], rule)
    return [[kind, rest[0], *([state] if state else [])]]


def mend_condition(mender: Mender, text: Text) -> list[Parts]:
    rule = MALFORMED_CONDITION
    parts = [part for part in mender.parts(text) if part]
    first = parts[0] if parts else text
    if first not in mender.kinds and (match := FIRST_WORD.fullmatch(first)) and match[1] == "item":
        parts[:1] = [first.part(*match.span(1)), first.part(*match.span(2))]
    if len(parts) == 2 and mender.kinds.get(first) == "item" and first not in KINDS:
        message = "a condition starts with `item`"
        return mender.rewrite(rule, text, message, ["item", *parts], safe=True)
    if first in ("tool", "scene", "apply") or mender.kinds.get(first) in ("tool", "scene"):
        advice = (
            "wait for a tool with `apply, TOOL`, or let it change an item's state and need that"
        )
        mender.findings.add(rule, text.span, "a condition is about the state of an item", advice)
        return []
    if len(parts) != 3:
        return mender.refuse(rule, text, f"'{text}' is not a condition", CONDITIONS.usage())
    if (kind := mender.kind(parts[0], parts[1], ("item",), "a condition")) is None:
        return []
    if parts != mender.parts(text):
        return mender.repunctuate(rule, text, [kind, *parts[1:]])
    return [[kind, *parts[1:]]]
