"""Replies and hints as a person is told them. Agents get the engine's own words."""

import re

from escape_author.author.play.phrasebook import SAYINGS
from escape_author.author.play.session import Session
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.replies import reply
from escape_author.reference.hints.hint import Hint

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
        tries = (Action("input", (code, last)) for code in (first.upper(), first.lower()))
        if any(before.step(each, numbers=False).outcome == "success" for each in tries):
            lines.append(SAYINGS["case_counts"])
    return "\n".join(lines).strip()


def _remark_of(game: Game, name: str) -> str:
    """What an item says to a click that does nothing. In a sequence, it is the item's own note."""
    item = game.room.item_named[name]
    state = game.values[game.rules.variable("state", item)]
    return item.states[state].neg_reward.strip() if state < len(item.states) else ""


def hint_text(session: Session, hint: Hint, strength: int) -> str:
    """The weakest leaves the way to a known scene to `go to`, unless its name spells a code."""
    moves = [action for action in hint.actions if action.verb == "move"]
    if strength > 1 or not (moves and hint.scene) or "…" in hint.where:
        return hint.text(strength)
    if hint.scene in session.explored.exits and session.explored.walk(session.game, hint.scene):
        return SAYINGS["look_again"].format(scene=hint.scene)
    return SAYINGS["explore"].format(exit=moves[0].arguments[0])
