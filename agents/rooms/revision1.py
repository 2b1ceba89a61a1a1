"""How revision 1 read a reply and worded the game's answer.

Its unfinished runs replay their prompts to the letter, so nothing here may change.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from escape_author.agents.replies import Found, last_of
from escape_author.agents.rooms.calls import folded, line_after, names_in, played_as_it_stands
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.actions import ARITY, Action, parse_action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.replies import narrate

_OPENING = re.compile(rf"(?<![^\W_])({'|'.join(ARITY)})([ \t]*)\(", re.IGNORECASE)
_WRAPPERS = ('""', "''", "``", "**", "<>", "[]", "“”", "‘’")


def play_last_call(game: Game, text: str, cut_off: bool = False) -> tuple[str, Step]:
    """Play the last plainly written call in a text. Returns it too, or "" if there is none."""
    step = played_as_it_stands(game, text)
    if step is None:
        text = str(last_of(_calls(text, names_in(game.view))) or "")
        step = game.step(text, numbers=False)
    return str(step.action or text), replace(step, reply=_worded(step, text))


def all_calls(text: str, names: Iterable[str]) -> list[Action]:
    return list(dict.fromkeys(found.call for found in _calls(text, folded(names))))


def _worded(step: Step, text: str) -> str:
    if step.outcome == "success":
        return narrate(tuple(event for event in step.events if event.kind != "spent"))
    if step.action is None:
        action = parse_action(text)
        return _complaint(step.game, action) if action and not step.game.won else step.reply
    if step.action.verb in ("craft", "move"):
        return step.reply
    item = step.game.room.item_named[step.action.arguments[-1]]
    state = step.game.state_of(item)
    has_remark = state < len(item.states) and item.states[state].neg_reward.strip()
    return f"No luck. {step.reply}" if has_remark else step.reply


def _complaint(game: Game, action: Action) -> str:
    first, last = action.arguments[0], action.arguments[-1]
    if action.verb == "move":
        return f"There is no way out of here called '{first[:80]}'."
    if action.verb == "craft":
        is_held = fold_name(first) in folded(tool.name for tool in game.bag)
        return f"Your bag holds nothing called '{(last if is_held else first)[:80]}'."
    targets = [name for name in game.view.targets if fold_name(name) == fold_name(last)]
    if not targets:
        return f"Nothing called '{last[:80]}' is within your reach."
    if targets[0] in game.room.tool_named:
        return f"'{targets[0]}' is a tool. Click it to pick it up."
    return f"Your bag holds nothing called '{first[:80]}'."


def _calls(text: str, known: tuple[str, ...]) -> Iterator[Found[Action]]:
    end = 0
    for opening in _OPENING.finditer(text):
        if opening.start() < end:
            continue
        inside = _up_to_closing_bracket(line_after(text, opening.end()), known)
        if inside is not None and (action := _read(opening[1], inside, known)):
            stop = opening.end() + len(inside)
            end = end if opening[2] else stop
            yield Found(action, opening.start(), stop, doubtful=bool(opening[2]))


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
    typed = fold_name(inside)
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
        if fold_name(argument) in known:
            break
        argument = argument[1:-1].strip()
    return argument
