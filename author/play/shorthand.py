"""Actions as people type them: `3`, `lamp`, `take key`, `use key on door`."""

import re

from escape_author.engine.play.actions import ARITY, Action, Verb, parse_action
from escape_author.engine.play.game import Game
from escape_author.engine.play.view import View

VERBS: dict[str, Verb] = {verb: verb for verb in ARITY} | {
    "go": "move",
    "take": "click",
    "use": "apply",
    "type": "input",
    "combine": "craft",
}
JOINER = re.compile(r",\s*|\s(?:on|to|into|in|with|and)\s+", re.IGNORECASE)

_CALL = re.compile(r"([A-Za-z]+)(\s*\(|\s+)(.*)", re.DOTALL)
_TWO_NUMBERS = re.compile(r"(\S+)\s+([0-9]+)")
_MOST_JOINERS = 20


def expand(typed: str, game: Game) -> str | None:
    """The action that a line stands for; None if it does not look like one.

    A well-formed call is left as it is, so it plays as it does in `replay` and in benchmarks.
    """
    if parse_action(typed):
        return typed
    tries = [Action("click", (typed,)), Action("move", (typed,))]
    spelt_out = _with_a_verb(typed)
    for action in (*tries, *spelt_out, *(_completed(each, game.view) for each in spelt_out)):
        if game.step(action).action:
            return str(action)
    if spelt_out:
        return str(_completed(spelt_out[0], game.view))
    for verb, names in (("click", game.view.targets), ("move", game.view.exits)):
        if matches := _matches(typed, names):
            return f"{verb}({matches[0]})" if len(matches) == 1 else None
    return None


def _with_a_verb(typed: str) -> list[Action]:
    """Each way to read a line that starts with a verb."""
    call = _CALL.fullmatch(typed)
    if not call or call[1].lower() not in VERBS:
        return []
    verb = VERBS[call[1].lower()]
    text = (call[3].removesuffix(")") if "(" in call[2] else call[3]).strip()
    if ARITY[verb] == 1:
        return [Action(verb, (text,))]
    joiners = list(JOINER.finditer(text))[:_MOST_JOINERS]
    if not joiners and (numbers := _TWO_NUMBERS.fullmatch(text)):
        return [Action(verb, (numbers[1], numbers[2]))]
    return [Action(verb, (text[: cut.start()].strip(), text[cut.end() :])) for cut in joiners]


def _completed(action: Action, view: View) -> Action:
    """The action with each name in full, where only one name in sight has the words typed."""
    bag = tuple(tool.name for tool in view.bag)
    choices = {
        "move": [view.exits],
        "click": [view.targets],
        "apply": [bag, view.targets],
        "input": [(), view.targets],
        "craft": [bag, bag],
    }[action.verb]
    arguments = []
    for typed, names in zip(action.arguments, choices, strict=True):
        matches = _matches(typed, names)
        arguments.append(matches[0] if len(matches) == 1 else typed)
    return Action(action.verb, tuple(arguments))


def _matches(typed: str, names: tuple[str, ...]) -> list[str]:
    words = set(typed.casefold().split()) - {"the", "to"}
    if not words or typed.isdecimal():
        return []
    return [name for name in names if words <= set(name.casefold().split())]
