"""The comma-separated phrases of the format: waits, triggers and clues."""

import re

from escape_author.engine.errors import Fault
from escape_author.engine.format.room import Clue, Kind, Trigger, TriggerVerb, Wait
from escape_author.engine.spans import Text

TARGET_KINDS: dict[TriggerVerb, tuple[Kind, ...]] = {
    "change_state": ("item", "tool"),
    "change_visible": ("scene", "item", "tool"),
    "change_interact": ("item",),
}
_KINDS: tuple[Kind, ...] = ("scene", "item", "tool")
_STATE_NUMBER = re.compile(r"\+?[0-9]{1,9}")


class PhraseError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def parse_wait(text: Text) -> Wait:
    verb, *arguments = text.parts()
    if verb == "click":
        return Wait("click", text.part(len(text), len(text)), text)
    if verb in ("apply", "input") and arguments and arguments[0]:
        return Wait("apply" if verb == "apply" else "input", arguments[0], text)
    forms = "write `click`, `apply, TOOL` or `input, TEXT`"
    raise _fault("malformed-wait", f"'{text}' is not a wait", text, forms)


def parse_trigger(text: Text, own_item: Text) -> Trigger:
    written, *arguments = text.parts()
    if written == "become_tool":
        if len(arguments) != 1:
            raise _fault("malformed-trigger", "become_tool takes one tool", text)
        return Trigger("become_tool", "tool", arguments[0], 1, text)
    verb = next((verb for verb in TARGET_KINDS if verb == written), None)
    if verb is None:
        verbs = f"the triggers are {', '.join(TARGET_KINDS)} and become_tool"
        raise _fault("malformed-trigger", f"'{written}' is not a trigger", written, verbs)
    if len(arguments) not in (1, 3):
        message = f"{verb} takes a value, or a kind, a name and a value"
        raise _fault("malformed-trigger", message, text)
    last = arguments[-1]
    if verb == "change_state":
        value = _state_number(last, "malformed-trigger")
    else:
        value = int(last.lower() == "true")
    if len(arguments) == 1:
        return Trigger(verb, "item", own_item, value, text)
    kind = _kind(arguments[0], TARGET_KINDS[verb], "malformed-trigger")
    return Trigger(verb, kind, arguments[1], value, text)


def parse_clue(text: Text) -> Clue:
    parts = text.parts()
    kind = _kind(parts[0], _KINDS, "malformed-clue")
    if len(parts) == 2:
        return Clue(kind, parts[1], None, text)
    if len(parts) == 3 and kind != "scene":
        return Clue(kind, parts[1], _state_number(parts[2], "malformed-clue"), text)
    forms = "write `scene, NAME`, or `item, NAME` or `tool, NAME` with an optional state"
    raise _fault("malformed-clue", f"'{text}' is not a clue", text, forms)


def _kind(written: Text, allowed: tuple[Kind, ...], fault_kind: str) -> Kind:
    for kind in allowed:
        if kind == written:
            return kind
    raise _fault(fault_kind, f"expected {' or '.join(allowed)}, not '{written}'", written)


def _state_number(written: Text, fault_kind: str) -> int:
    if not _STATE_NUMBER.fullmatch(written):
        raise _fault(
            fault_kind, f"'{written}' is not a state number", written, "states count from 0"
        )
    return int(written)


def _fault(kind: str, message: str, where: Text, advice: str | None = None) -> PhraseError:
    return PhraseError(Fault(kind, message, where.span, advice))
