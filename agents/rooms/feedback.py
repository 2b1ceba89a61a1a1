"""What agents are told beyond the engine's own replies, as EscapeBench tells its agents."""

import re
from collections.abc import Mapping
from dataclasses import replace

from escape_author.agents.interface import Event
from escape_author.agents.rooms.calls import play_reply
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.replies import REPLIES
from escape_author.engine.play.view import PART_BREAK

NEEDS_ANOTHER = "does need a"
"""In a reply, it says that a wrong tool or code was the right kind of thing."""

_NOTHING = REPLIES["nothing"]
_EXIT = "The exit '"
# A journal keeps only the text of a view, and prompts are made again from that.
_BETWEEN_PARTS = re.compile(rf"{PART_BREAK}|\n\n(?={_EXIT})")


def describe_exits(leading_to: Mapping[str, str]) -> str:
    """In prose: a small model copies from any list that it is shown."""
    return " ".join(f"{_EXIT}{label}' leads to '{to}'." for label, to in leading_to.items())


def describe_turn(step: int, limit: int | None = None) -> str:
    """Without it, a stuck model at temperature 0 would be sent the same prompt for ever."""
    return f"This is step {step + 1}{f' of at most {limit}' if limit else ''}."


def describe_changes(before: str, now: str) -> str:
    """What is seen `now`, for a chat that has just shown `before`.

    While the scene and the things in it are the same ones, it is only the parts that differ.
    """
    old, new = _BETWEEN_PARTS.split(before), _BETWEEN_PARTS.split(now)
    is_same_scene = before.partition("\n")[0] == now.partition("\n")[0]
    old_names, new_names = ([part.partition(":")[0] for part in parts] for parts in (old, new))
    if not is_same_scene or old_names != new_names:
        return now
    if changed := [part for was, part in zip(old, new, strict=True) if part != was]:
        return "\n".join([*changed, "All else is as it was."])
    return "The scene and your bag are as they were."


def describe_step(event: Event) -> str:
    return f"Step {event.step + 1}: {event.action or 'no action'} => {event.reply}"


def play_with_feedback(
    game: Game, text: str, cut_off: bool, *, tells_needs: bool = True
) -> tuple[str, Step]:
    """The action in a model's reply, and its step with the reply that agents get."""
    action, step = play_reply(game, text, cut_off=cut_off)
    reply = _reply_to(step, had_action=bool(action), cut_off=cut_off, tells_needs=tells_needs)
    return action, step if reply == step.reply else replace(step, reply=reply)


def _reply_to(step: Step, *, had_action: bool, cut_off: bool, tells_needs: bool) -> str:
    """The game's reply, and whether a wrong tool or code was at least the right kind of thing."""
    if not had_action:
        # The game's own reply shows placeholders, which small models copy.
        if cut_off:
            return "Your reply was cut off before it gave an action. Be briefer."
        return "Your reply held no action. Write one as a call, as in the rules."
    action = step.action
    if step.outcome != "nothing" or action is None or action.verb == "craft":
        return step.reply
    # An author's text need not show that the action failed, though some start with these words.
    reply = step.reply if step.reply.startswith(_NOTHING) else f"{_NOTHING} {step.reply}"
    item = action.arguments[-1]
    if (
        not tells_needs
        or action.verb in ("click", "move")
        or not _awaits(step.game, item, action.verb)
    ):
        return reply
    if action.verb == "input":
        return f"{reply} '{item}' {NEEDS_ANOTHER} code, but not that one."
    return f"{reply} '{item}' {NEEDS_ANOTHER} tool, but not that one as it is."


def _awaits(game: Game, name: str, verb: str) -> bool:
    """Whether an item, as it stands, has a wait of this kind that is not used up."""
    rules, item = game.rules, game.room.item_named[name]
    present = {
        transition
        for state in item.states[game.state_of(item) :][:1]
        for transition in state.transitions
        if rules.allows(transition, game.position, game.values)
    }
    if verb == "input":
        return any(transition.code for transition in present)
    return any(
        game.values[variable]
        for operator in rules.operators
        if operator.action.verb == verb and present.intersection(operator.transitions)
        for variable, _ in operator.writes()
        if rules.variables[variable].role == "waits"
    )
