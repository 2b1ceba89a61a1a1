"""The comma-separated phrases of the format, read as the vocabulary states them."""

import re
from typing import cast

from escape_author.engine.errors import Fault
from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Grammar, Kind, Slot
from escape_author.engine.format.parts import Clue, Reply, Wait, WaitVerb
from escape_author.engine.format.properties import Arguments
from escape_author.engine.format.vocabulary import (
    CLUES,
    CONDITION_TYPES,
    CONDITIONS,
    TRIGGER_TYPES,
    TRIGGERS,
    WAITS,
)
from escape_author.engine.spans import Text

STATE_NUMBER = re.compile(r"\+?[0-9]{1,9}")
_NO_ITEM = Text()


class PhraseError(Exception):
    """A phrase that cannot be read."""

    def __init__(self, grammar: Grammar, message: str, where: Text, advice: str | None = None):
        self.fault = Fault(grammar.fault, message, where.span, advice)
        super().__init__(self.fault)


def parse_wait(text: Text, *, extended: bool = False) -> Wait:
    """Parts past those that the verb takes are ignored, as EscapeBench ignores them."""
    word, *arguments = text.parts()
    verb, nothing = WAITS.known(extended=extended).get(word), text.part(len(text), len(text))
    if verb and verb.repeats:
        if arguments and all(arguments):
            return Wait(cast(WaitVerb, verb.word), nothing, text, tuple(arguments))
    elif verb and (not verb.forms[0] or (arguments and arguments[0])):
        return Wait(cast(WaitVerb, verb.word), arguments[0] if verb.forms[0] else nothing, text)
    advice = f"write {WAITS.usage(extended=extended)}"
    if not verb and word in WAITS.known(extended=True):
        advice = f"`{word}` needs the extended format, in which the scenes stand under `scenes:`"
    raise PhraseError(WAITS, f"'{text}' is not a wait", text, advice)


def parse_trigger(text: Text, own_item: Text, *, extended: bool = False) -> Trigger:
    word = text.partition(",")[0].strip()
    if word not in TRIGGERS.known(extended=extended):
        *most, last = TRIGGERS.known(extended=extended)
        advice = f"the triggers are {', '.join(most)} and {last}"
        raise PhraseError(TRIGGERS, f"'{word}' is not a trigger", text.parts()[0], advice)
    return TRIGGER_TYPES[word].of(_arguments(text, TRIGGERS, extended, own_item))


def parse_clue(text: Text, *, extended: bool = False) -> Clue:
    given = _arguments(text, CLUES, extended)
    return Clue(given.kind, given.target, given.value, text, given.state_name)


def parse_condition(text: Text) -> Condition:
    given = _arguments(text, CONDITIONS, True)
    return CONDITION_TYPES[given.verb].of(given)


def parse_reply(text: Text, says: Text, attempts: Grammar) -> Reply:
    verb, *arguments = text.parts()
    if verb not in attempts.known() or len(arguments) != 1 or not arguments[0]:
        message = f"'{text}' is not something that this state can reply to"
        raise PhraseError(attempts, message, text, f"write {attempts.usage()}")
    return Reply(str(verb), arguments[0], text, says)


def _arguments(text: Text, grammar: Grammar, extended: bool, item: Text = _NO_ITEM) -> Arguments:
    word, *arguments = text.parts()
    verb = grammar.known(extended=extended).get(word)
    form = verb.form_of(len(arguments)) if verb else None
    if form is None:
        advice = f"write {verb.usage if verb else grammar.usage()}"
        raise PhraseError(grammar, f"'{text}' is not a {grammar.noun}", text, advice)
    kind: Kind | None = None
    target, value, state_name = item, None, None
    for slot, written in zip(form, arguments, strict=True):
        if slot.holds == "kind":
            kind = _kind(written, slot, grammar)
        elif slot.holds == "name":
            kind, target = kind or slot.kinds[0], written
        elif slot.holds == "boolean":
            value = int(written.lower() == "true")
        elif extended and written and not STATE_NUMBER.fullmatch(written):
            state_name = written
        else:
            value = _state_number(written, grammar)
    return Arguments(str(word), text, item, kind or "item", target, value, state_name)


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
