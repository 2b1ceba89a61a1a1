"""Finding actions in what a model wrote."""

import re
from collections.abc import Iterable, Iterator

from escape_author.engine.play.actions import ARITY, Action, parse_action
from escape_author.engine.play.game import Game, Step

_OPENING = re.compile(rf"(?<![^\W_])({'|'.join(ARITY)})([ \t]*)\(", re.IGNORECASE)
_PLAIN_CALL = re.compile(
    r"(move|click)\([\w ]{1,80}\)|(apply|input|craft)\([\w ]{1,80}, [\w ]{1,80}\)"
)
_LONGEST_CALL = 600
_WRAPPERS = ('""', "''", "``", "**", "<>", "[]", "“”", "‘’")


def play_text(game: Game, text: str) -> tuple[str, Step]:
    """Play the last well-formed call in a text. Returns it too, or "" if there is none."""
    # A text that works as it stands needs no tidying, which could spoil a code that has quotes.
    step = game.step(text if len(text) <= _LONGEST_CALL else "", numbers=False)
    if step.outcome == "success" or _PLAIN_CALL.fullmatch(text):
        return str(step.action or text), step
    view = game.view
    action = last_call(text, [*view.targets, *view.exits, *(tool.name for tool in view.bag)])
    step = game.step(str(action or ""), numbers=False)
    return str(step.action or action or ""), step


def last_call(text: str, names: Iterable[str]) -> Action | None:
    """The last well-formed call. One with a space before its bracket may be prose, so comes second.

    `names` are those in play, which may hold brackets, commas and quotes of their own.
    """
    found = list(_calls(text, names))
    tight = [action for action, spaced in found if not spaced]
    return tight[-1] if tight else found[-1][0] if found else None


def all_calls(text: str, names: Iterable[str]) -> list[Action]:
    return list(dict.fromkeys(action for action, _ in _calls(text, names)))


def _calls(text: str, names: Iterable[str]) -> Iterator[tuple[Action, bool]]:
    known = tuple(name.strip().casefold() for name in names)
    end = 0
    for opening in _OPENING.finditer(text):
        if opening.start() < end:
            continue
        line = text[opening.end() : opening.end() + _LONGEST_CALL].partition("\n")[0]
        inside = _up_to_closing_bracket(line, known)
        if inside is not None and (action := _read(opening[1], inside, known)):
            if not opening[2]:
                end = opening.end() + len(inside)
            yield action, bool(opening[2])


def _up_to_closing_bracket(line: str, known: tuple[str, ...]) -> str | None:
    following = _OPENING.search(line)
    balanced = None
    for bracket in re.finditer(r"\)", line):
        inside = line[: bracket.start()]
        if balanced is not None and following and following.start() < len(inside):
            break
        if _ends_in_name(inside, known):
            return inside
        if balanced is None and inside.count("(") == inside.count(")"):
            balanced = inside
    return balanced


def _ends_in_name(inside: str, known: tuple[str, ...]) -> bool:
    typed = inside.strip().casefold()
    return any(
        typed == name or (typed.endswith(name) and typed[: -len(name)].rstrip().endswith(","))
        for name in known
    )


def _read(verb: str, inside: str, known: tuple[str, ...]) -> Action | None:
    action = parse_action(f"{verb}({inside})")
    if action is None:
        return None
    arguments = tuple(_unwrapped(argument, known) for argument in action.arguments)
    return Action(action.verb, arguments) if all(arguments) else None


def _unwrapped(argument: str, known: tuple[str, ...]) -> str:
    while len(argument) > 1 and argument[0] + argument[-1] in _WRAPPERS:
        if argument.casefold() in known:
            break
        argument = argument[1:-1].strip()
    return argument
