"""Shorthand for the small rooms that tests spell out."""

from escape_author.engine.play.game import Game
from tests.engine.random_rooms import as_room


def when(waits, *triggers, reward="Done.", **more):
    waits = [waits] if isinstance(waits, str) else waits
    return {"wait_for": waits, "trigger": list(triggers), "reward": reward, **more}


def ending(waits, **more):
    return when(waits, reward="You are out. GAME END!", **more)


def state(*transitions, desc="As it is.", **more):
    return {"desc": desc, "transitions": list(transitions), **more}


def item(name, *states, **flags):
    """Each of `states` is a state, or the one transition of a state."""
    states = [each if "desc" in each else state(each) for each in states] or [state()]
    return "item", {"name": name, "states": states, **flags}


def tool(name, *states, **flags):
    """Each of `states` is a state, or its `apply_to`."""
    states = [{"apply_to": each} if isinstance(each, list) else each for each in states or [[]]]
    return "tool", {"name": name, "states": [{"desc": "Handy.", **s} for s in states], **flags}


def scene(name, *things, to=(), desc="A place.", **flags):
    placed = {"items": [], "tools": []}
    for kind, thing in things:
        placed[f"{kind}s"].append({"position": "here", kind: thing})
    exits = {f"to {there}": there for there in to}
    return {"name": name, "desc": desc, "scene_relations": exits, **placed, **flags}


def start(*scenes):
    return Game.start(as_room(list(scenes)))


def play(game, *actions):
    """The game after actions that must all succeed."""
    for action in actions:
        step = game.step(action)
        assert step.outcome == "success", (action, step.reply)
        game = step.game
    return game


def extended(*scenes, **more):
    return {"version": 1, "scenes": list(scenes), **more}


def start_extended(*scenes, **more):
    return Game.start(as_room(extended(*scenes, **more)))


def outcomes(game, *actions):
    found = []
    for action in actions:
        step = game.step(action)
        game = step.game
        found.append("won" if game.won else step.outcome)
    return found
