"""Tab completion. It offers only what the player can see, and never a code."""

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from escape_author.author.play.nouns import Noun, nouns_in
from escape_author.author.play.phrasebook import FORMS, HELP, SLOTS, Form, Slot
from escape_author.author.play.session import Session
from escape_author.engine.display import printable
from escape_author.engine.play.actions import ARITY

_FORMS = [form for form in FORMS if not form.guess]


class GameCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        nouns = nouns_in(self._session.game, self._session.explored)
        if call := re.fullmatch(r"([A-Za-z]+)\s*\(\s*(.*)", typed):
            yield from _in_call(nouns, call[1].lower(), call[2])
            return
        offered = {each.text: each for form in _FORMS for each in _in_form(nouns, form, typed)}
        if offered:
            yield from offered.values()
            return
        words = {example.split()[0] + " ": meaning for example, meaning in HELP["Actions"].items()}
        calls = {f"{verb}(": "" for verb in ARITY if typed}
        for word, meaning in (words | HELP["Commands"] | calls).items():
            if word.startswith(typed.lower()):
                yield Completion(word, -len(typed), display_meta=meaning.partition(";")[0])
        if typed:
            yield from _names(nouns, "target", typed)
            yield from _names(nouns, "exit", typed)


def _in_call(nouns: list[Noun], verb: str, typed: str) -> Iterator[Completion]:
    readings = (reading for form in _FORMS for reading in form.readings if not reading.swapped)
    fitting = (r.slots for r in readings if r.does == verb and not {"lock", "rest"} & {*r.slots})
    slots = max(fitting, key=len, default=())
    first, comma, second = typed.partition(",")
    if comma and slots[1:]:
        yield from _names(nouns, slots[1], second.lstrip(), ")")
    elif slots:
        yield from _names(nouns, slots[0], first, ", " if slots[1:] else ")")


def _in_form(nouns: list[Noun], form: Form, typed: str) -> Iterator[Completion]:
    for verb in filter(None, form.verbs):
        if typed.lower().startswith(verb + " "):
            rest = typed[len(verb) :].lstrip()
            words = "|".join(joiner for joiner in form.joiners if joiner.isalpha())
            joiner = re.search(rf",\s*|\s(?:{words})\s+", rest, re.IGNORECASE) if words else None
            others = [noun for noun in nouns if not joiner or noun.name not in rest]
            for reading in form.readings:
                if not reading.fallback:
                    slot = reading.slots[1 if joiner else 0]
                    yield from _names(others, slot, rest[joiner.end() if joiner else 0 :])


def _names(nouns: list[Noun], slot: Slot, typed: str, ending: str = "") -> Iterator[Completion]:
    """The names in which some word starts with what was typed. Digits are left to be numbers."""
    if not typed.isdecimal():
        for name, kind, *_ in nouns:
            if kind in SLOTS.get(slot, ()) and f" {typed.casefold()}" in f" {name.casefold()}":
                yield Completion(name + ending, -len(typed), display=printable(name))
