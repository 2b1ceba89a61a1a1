"""Replies and hints as a person is told them. Agents get the engine's own words."""

import re
from collections.abc import Sequence

from escape_author.author.play.phrasebook import SAYINGS
from escape_author.author.play.session import Session
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.replies import reply
from escape_author.reference.hints.hint import STRENGTHS, Hint
from escape_author.reference.hints.words import WORDS

# The words that tell the engine of a win are no part of the story, if they stand alone.
WIN_SIGNAL = rf"(?:^|(?<=[.!?…\"”'’]) +){WINNING_WORDS}(?:[.!]+|$)|, {WINNING_WORDS}(?=[.!])"


def told(before: Game, step: Step) -> str:
    action, after = step.action, step.game
    if action is None:
        return step.reply
    first, last = action.arguments[0], action.arguments[-1]
    text = re.sub(WIN_SIGNAL, "", step.reply, flags=re.I | re.M) if after.won else step.reply
    spent = [] if after.won else [tool.name for tool in before.bag if tool not in after.bag]
    dropped = [reply("spent", tool=name) for name in spent]
    lines = [line for line in text.split("\n") if line not in dropped]
    if action.verb == "apply" and step.partial:
        lines = [SAYINGS["told_applied_partly"].format(tool=first, item=last)]
    if step.reply == reply("pressed", item=last) and (remark := _remark_of(before, last)):
        lines = [SAYINGS["told_pressed"].format(remark=remark)]
    if spent:
        lines.append(SAYINGS["told_spent"].format(names=", ".join(f"'{n}'" for n in spent)))
    if action.verb == "input" and step.outcome == "nothing":
        lines.append(near_miss(before, first, last))
    return "\n".join(lines).strip()


def near_miss(game: Game, code: str, lock: str) -> str:
    """What to say of a code that is wrong only in how it is written. Empty for any other."""
    tries = {"case_counts": (code.upper(), code.lower()), "gaps_count": (without_gaps(code),)}
    for key, codes in tries.items():
        steps = (game.step(Action("input", (each, lock)), numbers=False) for each in codes)
        if any(step.outcome == "success" for step in steps):
            return SAYINGS[key]
    return ""


def without_gaps(code: str) -> str:
    """`859` for `8 5 9` or `8-5-9`."""
    return re.sub(r"(?<=[A-Za-z0-9])[ ,-]+(?=[A-Za-z0-9])", "", code)


def _remark_of(game: Game, name: str) -> str:
    """What an item says to a click that does nothing. In a sequence, it is the item's own note."""
    item = game.room.item_named[name]
    state = game.values[game.rules.variable("state", item)]
    return item.states[state].neg_reward.strip() if state < len(item.states) else ""


def hint_text(session: Session, hint: Hint, strength: int) -> str:
    """The weakest leaves the way to a known scene to `go to`, unless its name spells a code."""
    if strength == STRENGTHS[-1] and hint.actions:
        first, *others = _directions(session, hint.actions)
        return WORDS["then"].join([first, *(each[0].lower() + each[1:] for each in others)])
    moves = [action for action in hint.actions if action.verb == "move"]
    if strength > 1 or not (moves and hint.scene) or "…" in hint.where:
        return hint.text(strength)
    if hint.scene in session.explored.exits and session.explored.walk(session.game, hint.scene):
        return SAYINGS["look_again"].format(scene=hint.scene)
    return SAYINGS["explore"].format(exit=moves[0].arguments[0])


def _directions(session: Session, actions: Sequence[Action]) -> list[str]:
    """Actions as lines to type. Moves through scenes that have been visited make one `go to`."""
    game, known = session.game, session.explored
    lines: list[str] = []
    was_move = False
    for action in actions:
        game = game.step(action, numbers=False).game
        key: str = action.verb
        first, last = action.arguments[0], action.arguments[-1]
        if action.verb == "move":
            key, first = "walk", game.scene.name
            if was_move and first in known.places(session.game) and known.walk(session.game, first):
                lines.pop()
        elif action.verb == "click" and first in game.room.tool_named:
            key = "take"
        lines.append(SAYINGS[f"phrase_{key}"].format(first=first, second=last))
        was_move = action.verb == "move"
    return lines
