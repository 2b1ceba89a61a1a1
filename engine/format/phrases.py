"""The comma-separated phrases of the format, read as the vocabulary states them."""

import re
from typing import cast

from escape_author.engine.errors import Fault
from escape_author.engine.format.grammar import Grammar, Kind, Slot
from escape_author.engine.format.room import Clue, Trigger, Wait, WaitVerb
from escape_author.engine.format.vocabulary import CLUES, TRIGGERS, WAITS
from escape_author.engine.spans import Text

TARGET_KINDS = {verb.word: verb.kinds for verb in TRIGGERS.verbs if len(verb.forms) > 1}
_STATE_NUMBER = re.compile(r"\+?[0-9]{1,9}")


class PhraseError(Exception):
    """A phrase that cannot be read."""

    def __init__(self, grammar: Grammar, message: str, where: Text, advice: str | None = None):
        self.fault = Fault(grammar.fault, message, where.span, advice)
        super().__init__(self.fault)


def parse_wait(text: Text) -> Wait:
    """Parts past those that the verb takes are ignored, as EscapeBench ignores them."""
    word, *arguments = text.parts()
    verb = WAITS.known().get(word)
    if verb and not verb.forms[0]:
        return Wait(cast(WaitVerb, verb.word), text.part(len(text), len(text)), text)
    if verb and arguments and arguments[0]:
        return Wait(cast(WaitVerb, verb.word), arguments[0], text)
    raise PhraseError(WAITS, f"'{text}' is not a wait", text, f"write {WAITS.usage()}")


def parse_trigger(text: Text, own_item: Text) -> Trigger:
    word = text.parts()[0]
    if word not in TRIGGERS.known():
        *most, last = TRIGGERS.known()
        advice = f"the triggers are {', '.join(most)} and {last}"
        raise PhraseError(TRIGGERS, f"'{word}' is not a trigger", word, advice)
    kind, target, value = _arguments(text, TRIGGERS)
    target = own_item if target is None else target
    return Trigger(str(word), kind, target, 1 if value is None else value, text)


def parse_clue(text: Text) -> Clue:
    kind, target, state = _arguments(text, CLUES)
    assert target is not None
    return Clue(kind, target, state, text)


def _arguments(text: Text, grammar: Grammar) -> tuple[Kind, Text | None, int | None]:
    """The kind and name of the thing that a phrase is about, and its value."""
    word, *arguments = text.parts()
    verb = grammar.known().get(word)
    form = verb.form_of(len(arguments)) if verb else None
    if form is None:
        advice = f"write {verb.usage if verb else grammar.usage()}"
        raise PhraseError(grammar, f"'{text}' is not a {grammar.noun}", text, advice)
    kind: Kind | None = None
    name = value = None
    for slot, written in zip(form, arguments, strict=True):
        if slot.holds == "kind":
            kind = _kind(written, slot, grammar)
        elif slot.holds == "name":
            kind, name = kind or slot.kinds[0], written
        elif slot.holds == "state":
            value = _state_number(written, grammar)
        else:
            value = int(written.lower() == "true")
    return kind or "item", name, value


def _kind(written: Text, slot: Slot, grammar: Grammar) -> Kind:
    for kind in slot.kinds:
        if kind == written:
            return kind
    raise PhraseError(grammar, f"expected {' or '.join(slot.kinds)}, not '{written}'", written)


def _state_number(written: Text, grammar: Grammar) -> int:
    if not _STATE_NUMBER.fullmatch(written):
        message = f"'{written}' is not a state number"
        raise PhraseError(grammar, message, written, "states count from 0")
    return int(written)
