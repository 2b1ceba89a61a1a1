"""The comma-separated phrases of the format, read as the vocabulary states them."""

import re
from collections.abc import Callable
from typing import TypeVar, cast

from escape_author.engine.display import series
from escape_author.engine.errors import Fault
from escape_author.engine.format.conditions import Condition, Not
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Grammar, Kind, Slot
from escape_author.engine.format.parts import Clue, Reply, Wait, WaitVerb
from escape_author.engine.format.properties import Arguments
from escape_author.engine.format.sums import SumError, parse_comparison, parse_sum
from escape_author.engine.format.vocabulary import (
    CLUES,
    CONDITION_TYPES,
    CONDITIONS,
    TRIGGER_TYPES,
    TRIGGERS,
    UPGRADE,
    VERSION,
    WAITS,
)
from escape_author.engine.spans import Text

STATE_NUMBER = re.compile(r"\+?[0-9]{1,9}")
_NOT = re.compile(r"\s*not\s*,\s*")
_NO_ITEM = Text()
_Parsed = TypeVar("_Parsed")


class PhraseError(Exception):
    """A phrase that cannot be read."""

    def __init__(self, grammar: Grammar, message: str, where: Text, advice: str | None = None):
        self.fault = Fault(grammar.fault, message, where.span, advice)
        super().__init__(self.fault)


def parse_wait(text: Text, *, version: int = 0) -> Wait:
    """Parts past those that the verb takes are ignored, as EscapeBench ignores them."""
    word, *arguments = text.parts()
    verb, nothing = WAITS.known(version=version).get(word), text.part(len(text), len(text))
    if verb and verb.repeats:
        if arguments and all(arguments):
            return Wait(cast(WaitVerb, verb.word), nothing, text, tuple(arguments))
    elif verb and (not verb.forms[0] or (arguments and arguments[0])):
        return Wait(cast(WaitVerb, verb.word), arguments[0] if verb.forms[0] else nothing, text)
    advice = f"write {WAITS.usage(version=version)}"
    if not verb and word in WAITS.known(version=1):
        advice = f"`{word}` needs the extended format, in which the scenes stand under `scenes:`"
    raise PhraseError(WAITS, f"'{text}' is not a wait", text, advice)


def parse_trigger(text: Text, own_item: Text, *, version: int = 0) -> Trigger:
    word = text.partition(",")[0].strip()
    if word not in TRIGGERS.known(version=version):
        advice = f"the triggers are {series(TRIGGERS.known(version=version))}"
        advice = _later_version(word, TRIGGERS) or advice
        raise PhraseError(TRIGGERS, f"'{word}' is not a trigger", text.parts()[0], advice)
    return TRIGGER_TYPES[word].of(_arguments(text, TRIGGERS, version, own_item))


def parse_timer_trigger(text: Text, *, version: int) -> Trigger:
    trigger = parse_trigger(text, _NO_ITEM, version=version)
    if any(each.name is _NO_ITEM for each in trigger.writes):
        named = max(trigger.syntax.forms, key=len)
        can_name = any(slot.holds == "kind" for slot in named)
        usage = ", ".join([trigger.verb, *(slot.label for slot in named)])
        advice = f"write `{usage}`" if can_name else "hide the item and show the tool instead"
        raise PhraseError(TRIGGERS, "a timer has no item of its own to change", text, advice)
    return trigger


def parse_clue(text: Text, *, version: int = 0) -> Clue:
    given = _arguments(text, CLUES, version)
    return Clue(given.kind, given.target, given.value, text, given.state_name)


def parse_condition(text: Text, *, version: int = 1) -> Condition:
    start, negated = 0, False
    while version >= Not.syntax.since and (found := _NOT.match(text, start)):
        start, negated = found.end(), not negated
    given = _arguments(text.part(start, len(text)) if start else text, CONDITIONS, version)
    condition = CONDITION_TYPES[given.verb].of(given)
    return Not(condition, text) if negated else condition


def parse_reply(text: Text, says: Text, attempts: Grammar) -> Reply:
    verb, *arguments = text.parts()
    if verb not in attempts.known() or len(arguments) != 1 or not arguments[0]:
        message = f"'{text}' is not something that this state can reply to"
        raise PhraseError(attempts, message, text, f"write {attempts.usage()}")
    return Reply(str(verb), arguments[0], text, says)


def _arguments(text: Text, grammar: Grammar, version: int, item: Text = _NO_ITEM) -> Arguments:
    word, *arguments = text.parts()
    verb = grammar.known(version=version).get(word)
    form = verb.form_of(len(arguments)) if verb else None
    if form is None:
        advice = f"write {verb.usage if verb else grammar.usage(version=version)}"
        advice = (None if verb else _later_version(word, grammar)) or advice
        raise PhraseError(grammar, f"'{text}' is not a {grammar.noun}", text, advice)
    kind: Kind | None = None
    target, value, state_name = item, None, None
    amount = comparison = None
    for slot, written in zip(form, arguments, strict=True):
        if slot.holds == "kind":
            kind = _kind(written, slot, grammar)
        elif slot.holds == "name":
            kind, target = kind or slot.kinds[0], written
        elif slot.holds == "counter":
            target = written
        elif slot.holds == "sum":
            amount = _arithmetic(parse_sum, written, grammar)
        elif slot.holds == "comparison":
            comparison = _arithmetic(parse_comparison, written, grammar)
        elif slot.holds == "boolean":
            value = int(written.lower() == "true")
        elif version and written and not STATE_NUMBER.fullmatch(written):
            state_name = written
        else:
            value = _state_number(written, grammar)
    return Arguments(
        str(word), text, item, kind or "item", target, value, state_name, amount, comparison
    )


def _arithmetic(parse: Callable[[Text], _Parsed], written: Text, grammar: Grammar) -> _Parsed:
    try:
        return parse(written)
    except SumError as error:
        raise PhraseError(grammar, *error.args) from None


def _later_version(word: str, grammar: Grammar) -> str | None:
    """The advice for a verb that this room's version lacks, and a later one has."""
    verb = grammar.known(version=VERSION).get(word)
    if verb is None:
        return None
    return f"`{word}` needs version {verb.since} of the extended format: {UPGRADE}"


def _kind(written: Text, slot: Slot, grammar: Grammar) -> Kind:
    for kind in slot.kinds:
        if kind == written:
            return kind
    raise PhraseError(grammar, f"expected {' or '.join(slot.kinds)}, not '{written}'", written)


def _state_number(written: Text, grammar: Grammar) -> int:
    if not STATE_NUMBER.fullmatch(written):
        message = f"'{written}' is not a state number"
        raise PhraseError(grammar, message, written, "states count from 0")
    return int(written)
