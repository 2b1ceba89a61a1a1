"""The spelling and punctuation of triggers, clues and conditions."""

import re

from escape_author.author.editing import edits
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.later_versions import needs_version
from escape_author.author.lint.shape.mender import FIRST_WORD, Parts, PhraseMender
from escape_author.engine.display import counted
from escape_author.engine.format.conditions import Count, Has, Not
from escape_author.engine.format.effects import AddToCounter, SetCounter
from escape_author.engine.format.grammar import STATE, Form, Verb
from escape_author.engine.format.sums import OTHER_SPELLINGS, WORD
from escape_author.engine.format.vocabulary import (
    CLUES,
    CONDITIONS,
    KINDS,
    THINGS,
    TRIGGERS,
    VERSION,
)
from escape_author.engine.spans import Text

_LAST_WORD = r"(?s)(.*?)[\s,，、;；:：]+([^\s,，、;；:：]+)"
_LONGEST = 400
_RELATION = "[=!<>≠≤≥]+"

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
    "An entry of `requires` is not a condition.",
    why="""In version 1 a condition is `item, NAME, STATE`. Version 2 adds `tool, NAME, STATE`,
    `has, TOOL`, `at, SCENE`, `count, SUM OP SUM` and `not, CONDITION`.""",
    wrong="- valve, open",
    right="- item, valve, open",
    fixable=True,
    extended=True,
)


def mend_trigger(mender: PhraseMender, text: Text) -> list[Parts]:
    rule = MALFORMED_TRIGGER
    if assigned := _assignment(mender, text):
        usage = TRIGGERS[assigned[0]].usage
        return mender.rewrite(rule, text, f"this is written {usage}", assigned, safe=True)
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


def _assignment(mender: PhraseMender, text: Text) -> Parts | None:
    """The trigger for `can = 5`, `can += 1`, `can -= 1` or `subtract, can, 1`."""
    found = re.fullmatch(
        rf"(?:({WORD}) *([-+]?)=|(?:sub|subtract|decrease|decrement), *({WORD}),) *(\w[\w +-]*)",
        text,
    )
    if not found or (name := found[1] or found[3]) not in mender.counters:
        return None
    if found[2] in ("", "+"):
        return [(AddToCounter if found[2] else SetCounter).syntax.word, name, found[4]]
    return [AddToCounter.syntax.word, name, f"-{found[4]}"] if found[4].isalnum() else None


def _mend_arguments(
    mender: PhraseMender, text: Text, rule: Rule, verb: Verb, given: list[Text], punctuated: bool
) -> list[Parts]:
    """Check the parts after a verb against its form, slot by slot."""
    word, form = verb.word, verb.form_of(len(given))
    message = f"`{word}` is written {verb.usage}"
    if arguments := _arithmetic(mender, verb, given):
        return mender.rewrite(rule, text, message, [word, *arguments], safe=True)
    if arguments := _likely_arithmetic(mender, verb, given):
        mender.findings.doubts.add("structure")
        return mender.rewrite(rule, text, message, [word, *arguments], safe=False)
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
        elif slot.holds == "comparison":
            part = _respelt_relation(mender, written, rule)
        if part is None:
            return []
        meant.append(part)
    return [meant]


def _arithmetic(mender: PhraseMender, verb: Verb, given: list[Text]) -> Parts | None:
    """The arguments of `set, can 5`, `set, counter, can, 5`, `count, $can > 4` and the like."""
    holds = [slot.holds for slot in verb.forms[0]]
    if holds not in (["comparison"], ["counter", "sum"]):
        return None
    bare = [re.sub(rf"\$(?={WORD})", "", each) for each in given]
    if bare != given and len(given) == len(holds):
        return bare
    if len(given) == 3 == len(holds) + 1 and given[0] == "counter" and given[1] in mender.counters:
        return list(given[1:])
    if holds == ["comparison"] and len(given) > 1:
        joined = " ".join(given)
        is_split = len(given) == 3 and re.fullmatch(_RELATION, given[1])
        return [joined] if is_split and len(re.findall(_RELATION, joined)) == 1 else None
    if holds == ["counter", "sum"] and len(given) == 1:
        found = re.fullmatch(rf"({WORD})(?:\s*=\s*|\s+)([-+]?\w.*)", given[0])
        return list(found.groups()) if found and found[1] in mender.counters else None
    return None


def _likely_arithmetic(mender: PhraseMender, verb: Verb, given: list[Text]) -> Parts | None:
    """The arguments of `count, can, 4` or `add, can`, which could mean something else."""
    if not given or given[0] not in mender.counters:
        return None
    if verb is Count.syntax and len(given) == 2 and given[1].isdecimal():
        return [" = ".join(given)]
    return [given[0], "1"] if verb is AddToCounter.syntax and len(given) == 1 else None


def _respelt_relation(mender: PhraseMender, written: Text, rule: Rule) -> str:
    """A comparison with `==` or the like in the format's own spelling."""
    signs = list(re.finditer(_RELATION, written))
    if len(signs) != 1 or (meant := OTHER_SPELLINGS.get(signs[0][0])) is None:
        return written
    sign, (start, end) = written.part(*signs[0].span()), signs[0].span()
    is_exact = edits.written_at(mender.findings.source, sign.span) == sign
    fix = [edits.Edit(sign.span, meant)] if is_exact else []
    message = f"'{sign}' does not compare sums"
    mender.findings.add(rule, sign.span, message, suggestion=meant, fix=fix, safe=True)
    return Text(written[:start] + meant + written[end:], written.span)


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
    if mender.version > 1:
        return _mend_any_condition(mender, text)
    parts = [part for part in mender.parts(text) if part]
    first = parts[0] if parts else text
    verb = CONDITIONS.known(version=VERSION).get(first)
    if verb and verb.since > mender.version and (first != "tool" or len(parts) == 3):
        message = f"before version {verb.since}, a condition is about the state of an item"
        mender.findings.add(rule, text.span, message, needs_version(verb.usage, verb.since))
        return []
    if first != "item" and first in CONDITIONS.known(version=mender.version):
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
        return mender.refuse(
            rule, text, f"'{text}' is not a condition", CONDITIONS.usage(version=1)
        )
    if (kind := mender.kind(parts[0], parts[1], ("item",), "a condition")) is None:
        return []
    if parts != mender.parts(text):
        return mender.repunctuate(rule, text, [kind, *parts[1:]])
    return [[kind, *parts[1:]]]


def _mend_any_condition(mender: PhraseMender, text: Text) -> list[Parts]:
    rule, denial = MALFORMED_CONDITION, Not.syntax.word
    found = re.match(rf"(?:\s*{denial}(?:\s*,\s*|\s+))*", text)
    denials = found[0] if found and text.parts()[0] not in mender.kinds else ""
    before, rest = [denial] * denials.count(denial), text.part(len(denials), len(text))
    meant = _mend_positive(mender, rest)
    if meant == [list(rest.parts())] and denials.count(",") < len(before):
        return mender.repunctuate(rule, text, [*before, *meant[0]])
    return [[*before, *parts] for parts in meant]


def _mend_positive(mender: PhraseMender, text: Text) -> list[Parts]:
    """A condition of version 2, after any `not`."""
    rule, parts = MALFORMED_CONDITION, mender.parts(text)
    first, kind = parts[0], mender.kinds.get(parts[0])
    if first not in CONDITIONS.known(version=mender.version):
        verb: str | None = None
        if len(parts) == 2 and kind in THINGS:
            verb = kind
        elif len(parts) == 1 and kind == "tool":
            verb = Has.syntax.word
        elif len(parts) == 1 and re.search(_RELATION, text) and not text.startswith("count "):
            verb = Count.syntax.word
        if verb:
            message = f"this condition starts with `{verb}`"
            return mender.rewrite(
                rule, text, message, [verb, *parts], safe=kind != "tool" or len(parts) == 2
            )
    if first == "tool" and len(parts) == 2:
        message = "`tool` takes a name and a state, and `has` says that it is in the bag"
        return mender.rewrite(rule, text, message, [Has.syntax.word, parts[1]], safe=False)
    word, arguments, punctuated = mender.split(text, CONDITIONS, rule)
    if word is None:
        return []
    if word == Not.syntax.word:
        return mender.refuse(rule, text, f"'{text}' is not a condition", Not.syntax.usage)
    given = [argument for argument in arguments if argument]
    return _mend_arguments(
        mender, text, rule, CONDITIONS[word], given, punctuated and given == arguments
    )
