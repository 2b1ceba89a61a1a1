"""The words of the two weaker hints. They never spell the code that they lead up to."""

import re

from escape_author.engine.format.room import Item, Scene, Tool, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import holds
from escape_author.engine.solver.codes import find_codes
from escape_author.engine.solver.visibility import Visibility, WayToSee

_Thing = Scene | Item | Tool


def where_to_go(scene: str, moves: list[Action], action: Action) -> str:
    if action.verb == "craft":
        return "Look in your bag."
    if not moves:
        return "There is something to do right here."
    way = "The way there is" if len(moves) == 1 else "The way there starts with"
    return f"Go to {_quoted(scene, action)}. {way} {_quoted(moves[0].arguments[0], action)}."


def what_to_look_at(game: Game, scene: str, action: Action) -> str:
    if action.verb == "craft":
        return f"'{action.arguments[0]}' goes together with something else in your bag."
    thing = _quoted(action.arguments[-1], action)
    if scene != game.scene.name:
        thing += f" in {_quoted(scene, action)}"
    if action.verb == "apply":
        return f"Look at {thing}. Something in your bag will work on it."
    if action.verb != "input":
        return f"Take a closer look at {thing}."
    clues = [_located(game, clue, action) for clue in _clues(game, action)]
    pointer = f" Your clue{'s' if clues[1:] else ''}: {'; '.join(clues)}." if clues else ""
    return f"Look at {thing}. It takes a code.{pointer}"


def _clues(game: Game, action: Action) -> list[_Thing]:
    """All of a code's declared clues, else one thing that spells it out where a player can see."""
    room, (code, name) = game.room, action.arguments
    lock = room.item_named[name]
    state = lock.states[game.values[game.rules.variable("state", lock)]]
    transition = next(each for each in state.transitions if each.code == code)
    if transition.clues:
        declared = (room.find(clue.kind, clue.target) for clue in transition.clues)
        return list(dict.fromkeys(thing for thing in declared if thing))
    texts = [(text, ways) for text, ways in Visibility(game.rules).of_code(code) if ways]
    shown = [text for text, ways in texts if any(_is_uncovered(game, way) for way in ways)]
    if not shown and len(texts) == 1 and _is_clued(game, transition):
        shown = [texts[0][0]]
    return [each.owner for text in shown[:1] for each in room.texts if each.text is text][:1]


def _is_uncovered(game: Game, way: WayToSee) -> bool:
    rules, values = game.rules, game.values
    if way.reward_of:
        marks = (each.progress for each in rules.operators if way.reward_of in each.transitions)
        return all(mark is None or values[mark] for mark in marks)
    is_open = way.scene in (None, game.position) or values[rules.visible[way.scene or 0]]
    return bool(is_open) and holds(way.needs, values)


def _is_clued(game: Game, transition: Transition) -> bool:
    codes = find_codes(Game(game.rules, 0, game.rules.initial))
    return any(code.transition is transition and code.status == "clued" for code in codes)


def _located(game: Game, thing: _Thing, action: Action) -> str:
    name = _quoted(thing.name, action)
    if isinstance(thing, Scene):
        return f"the scene {name}"
    if thing.name == action.arguments[-1]:
        return f"{name} itself"
    if any(thing.name == tool.name for tool in game.view.bag):
        return f"{name} in your bag"
    home = game.room.scene_of[thing]
    return (
        name
        if thing in game.bag or home is game.scene
        else f"{name} in {_quoted(home.name, action)}"
    )


def _quoted(name: str, action: Action) -> str:
    if action.verb == "input":
        code = re.escape(action.arguments[0])
        # A letter or two turn up inside many words, and give nothing away there.
        pattern = code if len(action.arguments[0]) > 2 else rf"(?<![a-z0-9]){code}(?![a-z0-9])"
        name = re.sub(pattern, "…", name, flags=re.IGNORECASE)
    return f"'{name}'"
