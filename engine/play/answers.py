"""What the author has a room say to an action that changes nothing."""

from collections.abc import Callable, Sequence

from escape_author.engine.format.room import Item, Tool
from escape_author.engine.format.spelling import fold_code, fold_loosely
from escape_author.engine.play.actions import Action
from escape_author.engine.play.operators import Rules
from escape_author.engine.spans import Text


def answer(rules: Rules, action: Action, position: int, values: Sequence[int]) -> str:
    """A reply to this very attempt, or else the `neg_reward`. It is empty if there is neither."""
    room, first, last = rules.room, action.arguments[0], action.arguments[-1]
    texts: list[Text] = []
    if action.verb == "move":
        texts += [way.neg_reward for way in room.scenes[position].exits if way.label == first]
    elif action.verb == "craft":
        texts += _replies(rules, room.tool_named[first], values, "craft", last)
        texts += _replies(rules, room.tool_named[last], values, "craft", first)
    else:
        item = room.item_named[last]
        texts += _replies(rules, item, values, action.verb, first)
        number = values[rules.numbers["state", item]]
        texts += [state.neg_reward for state in item.states[number : number + 1]]
    for text in texts:
        if said := rules.texts.show(text, position, values).strip():
            return said
    return ""


def closer_look(rules: Rules, name: str, position: int, values: Sequence[int]) -> str:
    """A thing's `examine` text, or else its description."""
    thing = rules.room.thing_named[name]
    state = thing.states[min(values[rules.numbers["state", thing]], len(thing.states) - 1)]
    show = rules.texts.show
    return (
        show(state.examine, position, values).strip() or show(state.desc, position, values).strip()
    )


def _replies(
    rules: Rules, thing: Item | Tool, values: Sequence[int], verb: str, means: str
) -> list[Text]:
    """The first reply to an attempt in the thing's present state, if it has one.

    From version 2, a code that no reply spells exactly is matched as loosely as a transition's.
    """
    number = values[rules.numbers["state", thing]]
    if number >= len(thing.states) or not (replies := thing.states[number].replies):
        return []
    folds: list[Callable[[str], str]] = [fold_code if verb == "input" else str]
    folds += [fold_loosely] if verb == "input" and rules.room.version > 1 else []
    for fold in folds:
        for each in replies:
            if each.verb == verb and fold(each.argument) == fold(means):
                return [each.says]
    return []
