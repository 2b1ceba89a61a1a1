"""Tab completion. It offers only what the player can see, and never a code."""

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from escape_author.author.play.commands import ACTIONS, COMMANDS
from escape_author.author.play.session import Session
from escape_author.author.play.shorthand import JOINER, VERBS
from escape_author.engine.display import printable
from escape_author.engine.play.actions import ARITY, Verb
from escape_author.engine.play.view import View

_CALL = re.compile(r"([A-Za-z]+)(\s*\(|\s)\s*(.*)")


class GameCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed, view = document.text_before_cursor.lstrip(), self._session.game.view
        call = _CALL.fullmatch(typed)
        if call and call[1].lower() in VERBS:
            yield from _arguments(view, VERBS[call[1].lower()], call[3], "(" in call[2])
            return
        words = {form.partition("(")[0] + "(": meaning for form, meaning in ACTIONS.items()}
        for word, meaning in (words | COMMANDS).items():
            if word.startswith(typed.lower()):
                yield Completion(word, -len(typed), display_meta=meaning.partition(";")[0])
        if typed:
            yield from _names((*view.targets, *view.exits), typed, "")


def _arguments(view: View, verb: Verb, typed: str, bracketed: bool) -> Iterator[Completion]:
    close = ")" if bracketed else ""
    bag = tuple(tool.name for tool in view.bag)
    if ARITY[verb] == 1:
        yield from _names(view.exits if verb == "move" else view.targets, typed, close)
        return
    joiner = re.search(r",\s*", typed) or (None if bracketed else JOINER.search(typed))
    if joiner:
        tools = {tool.name for tool in view.tools}
        items = tuple(name for name in view.targets if name not in tools)
        yield from _names(bag if verb == "craft" else items, typed[joiner.end() :], close)
    elif verb != "input":
        yield from _names(bag, typed, ", ")


def _names(names: tuple[str, ...], typed: str, ending: str) -> Iterator[Completion]:
    """The names in which some word starts with what was typed. Digits are left to be numbers."""
    if not typed.isdecimal():
        for name in names:
            if f" {typed.casefold()}" in f" {name.casefold()}":
                yield Completion(name + ending, -len(typed), display=printable(name))
