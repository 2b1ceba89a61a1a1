"""The spelling and punctuation of triggers, clues and conditions."""

import re

from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.mender import FIRST_WORD, Parts, PhraseMender
from escape_author.engine.display import counted
from escape_author.engine.format.grammar import STATE, Form, Verb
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


def mend_trigger(mender: PhraseMender, text: Text) -> list[Parts]:
    rule = MALFORMED_TRIGGER
    word, arguments, punctuated = mender.split(text, TRIGGERS, rule)
    if word is None:
        return []
    verb, given = TRIGGERS[word], [argument for argument in arguments if argument]
    if [len(form) for form in verb.forms] == [1, 3]:  # A value, alone or after a kind and a name.
        is_name = len(given) == 1 and (given[0] in mender.kinds or len(given[0].split()) > 2)
        if len(given) not in (1, 3) or (
            is_name and not mender.value_of(verb.forms[0][0], given[0])
        ):
            return _miscounted(mender, text, verb, given)
    return _mend_arguments(mender, text, rule, verb, given, punctuated and given == arguments)


def _mend_arguments(
    mender: PhraseMender, text: Text, rule: Rule, verb: Verb, given: list[Text], punctuated: bool
) -> list[Parts]:
    """Check the parts after a verb against its form, slot by slot."""
    word, form = verb.word, verb.form_of(len(given))
    if form is None:
        first = verb.forms[0]
        noun = " or ".join(first[0].kinds) if len(first) == 1 else ""
        if noun and len(given) == 2 and given[0] in first[0].kinds:
            message = f"`{word}` takes just the {noun}'s name"
            return mender.rewrite(rule, text, message, [word, given[1]], safe=True)
        takes = f"one {noun}" if noun else counted(len(first), "argument")
        return mender.refuse(rule, text, f"`{word}` takes {takes}", verb.usage)
    if _is_swapped(mender, form, given):
        meant: Parts = [word, given[1], given[0], *given[2:]]
        return mender.rewrite(rule, text, "the kind comes before the name", meant, safe=True)
    if not punctuated:
        mender.repunctuate(rule, text, [word, *given])
    meant = [word]
    for index, (slot, written) in enumerate(zip(form, given, strict=True)):
        part: str | None = written
        if slot.holds == "kind":
            part = mender.kind(written, given[index + 1], slot.kinds, f"`{word}`")
        elif slot.holds in ("boolean", "state"):
            part = mender.value(slot, written, rule)
        if part is None:
            return []
        meant.append(part)
    return [meant]


def _is_swapped(mender: PhraseMender, form: Form, given: list[Text]) -> bool:
    has_kind = bool(form) and form[0].holds == "kind"
    return has_kind and given[0] not in KINDS and mender.kinds.get(given[0]) == given[1]


def _miscounted(mender: PhraseMender, text: Text, verb: Verb, given: list[Text]) -> list[Parts]:
    """Pick a kind from the front and a value from the back, and see whether a name is left."""
    rest, slot = ", ".join(given)[:_LONGEST], verb.forms[0][0]
    message = f"`{verb.word}` takes a value, or a kind, a name and a value"
    kind = mender.kinds.get(given[0]) if len(given) == 2 else None
    if kind and kind in verb.kinds and (whole := mender.value_of(slot, given[1])):
        meant = [verb.word, kind, given[0], whole]
        return mender.rewrite(MALFORMED_TRIGGER, text, message, meant, safe=True)
    front = FIRST_WORD.fullmatch(rest)
    has_kind = bool(front and front[1] in KINDS and rest not in mender.kinds)
    rest = front[2] if front and has_kind else rest
    back = re.fullmatch(_LAST_WORD, rest)
    value = back and rest not in mender.kinds and mender.value_of(slot, back[2])
    name = back[1] if back and value else rest
    kind = mender.kinds.get(name)
    if kind is None or kind not in verb.kinds or (not value and slot.holds != "boolean"):
        return mender.refuse(MALFORMED_TRIGGER, text, message, verb.usage)
    meant = [verb.word, kind, name, value or "True"]
    return mender.rewrite(MALFORMED_TRIGGER, text, message, meant, safe=bool(value))


def mend_clue(mender: PhraseMender, text: Text) -> list[Parts]:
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
    state = mender.value(STATE, rest[1], rule)
    return [[kind, rest[0], *([state] if state else [])]]


def mend_condition(mender: PhraseMender, text: Text) -> list[Parts]:
    rule = MALFORMED_CONDITION
    parts = [part for part in mender.parts(text) if part]
    first = parts[0] if parts else text
    if first != "item" and first in CONDITIONS.known(extended=True):
        punctuated = parts == mender.parts(text)
        return _mend_arguments(mender, text, rule, CONDITIONS[first], parts[1:], punctuated)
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
