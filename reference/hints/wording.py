"""The words of the two weaker hints. They never spell the code that they lead up to."""

import re

from escape_author.engine.format.room import Item, Scene, Tool, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import holds
from escape_author.engine.solver.codes import find_codes
from escape_author.engine.solver.visibility import Visibility, WayToSee
from escape_author.reference.hints.words import WORDS


def where_to_go(scene: str, moves: list[Action], action: Action) -> str:
    if action.verb == "craft":
        return WORDS["bag"]
    if not moves:
        return WORDS["here"]
    form = "go_next_door" if len(moves) == 1 else "go_far"
    return _say(form, action, scene=scene, exit=moves[0].arguments[0])


def what_to_look_at(game: Game, scene: str, action: Action) -> str:
    if action.verb == "craft":
        return _say("craft", action, name=action.arguments[0])
    form = "thing" if scene == game.scene.name else "thing_elsewhere"
    thing = _say(form, action, name=action.arguments[-1], scene=scene)
    if action.verb != "input":
        return WORDS[action.verb].format(thing=thing)
    lock = game.room.item_named[action.arguments[1]]
    state = lock.states[game.values[game.rules.variable("state", lock)]]
    transition = next(each for each in state.transitions if each.code == action.arguments[0])
    clues = [_located(game, clue, action) for clue in clues_of(game, transition)]
    pointer = WORDS["clues" if clues[1:] else "clue"].format(
        clues=WORDS["between_clues"].join(clues)
    )
    return WORDS["code"].format(thing=thing) + (pointer if clues else "")


def clues_of(game: Game, transition: Transition) -> list[Scene | Item | Tool]:
    """All of a transition's declared clues, else one thing that spells its code where a player
    can see.
    """
    room, code = game.room, transition.code
    if transition.clues or code is None:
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


def _located(game: Game, thing: Scene | Item | Tool, action: Action) -> str:
    if isinstance(thing, Scene):
        return _say("scene", action, name=thing.name)
    home = game.room.scene_of[thing]
    form = "thing" if home is game.scene else "thing_elsewhere"
    if thing.name == action.arguments[-1]:
        form = "thing_itself"
    elif thing in game.bag:
        form = "thing_in_bag"
    return _say(form, action, name=thing.name, scene=home.name)


def _say(form: str, action: Action, **names: str) -> str:
    if action.verb == "input":
        code = re.escape(action.arguments[0])
        # A letter or two turn up inside many words, and give nothing away there.
        pattern = code if len(action.arguments[0]) > 2 else rf"(?<![a-z0-9]){code}(?![a-z0-9])"
        names = {key: re.sub(pattern, "…", name, flags=re.I) for key, name in names.items()}
    return WORDS[form].format(**names)
