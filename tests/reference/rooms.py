"""Rooms and chains for these tests, written briefly."""

import json

from escape_author.engine.files import Source
from escape_author.engine.format.reader import parse_room
from escape_author.engine.play.game import Game
from escape_author.engine.solver.clue_tracker import Notebook
from escape_author.reference.chain import parse_chain
from escape_author.reference.hints.hint import next_hint


def scene(name, *things, to=(), **keys):
    return {
        "name": name,
        "desc": "A place.",
        "scene_relations": {f"to {there}": there for there in to},
        "items": [thing for thing in things if "item" in thing],
        "tools": [thing for thing in things if "tool" in thing],
        **keys,
    }


def item(name, *transitions, desc="A thing.", **keys):
    """An item with one state for each transition."""
    states = [
        {"desc": desc, "transitions": [each] if each else []} for each in transitions or [None]
    ]
    return {"position": "here", "item": {"name": name, "states": states, **keys}}


def tool(name, *apply_to, **keys):
    states = [{"desc": "A tool.", "apply_to": list(apply_to)}]
    return {"position": "here", "tool": {"name": name, "states": states, **keys}}


def on(wait, *triggers, reward="Done.", **keys):
    return {"wait_for": [wait], "trigger": list(triggers), "reward": reward, **keys}


def start(*scenes):
    return Game.start(parse_room(json.dumps(scenes, indent=1)))


def chain_text(*entries):
    records = [{"position": position, "action_answer": action} for position, action in entries]
    return "".join(json.dumps(record, indent=4) + "\n" for record in records)


def chain_of(*entries):
    return parse_chain(Source("key_log.txt", chain_text(*entries)))


def follow_hints(game, chain=None):
    """The actions that hints lead through, to a win and never to the same moment twice."""
    actions, seen = [], set()
    while not game.won:
        assert (game.position, game.values) not in seen, actions
        seen.add((game.position, game.values))
        hint = next_hint(game, chain)
        assert hint.status == "step", actions
        step = game.step(str(hint.action))
        assert step.outcome == "success", (actions, hint)
        actions.append(str(hint.action))
        game = step.game
    return actions


def follow_with_clues(start, played=(), chain=None):
    """As `follow_hints`, for hints that know which clues were seen. Gives each hint."""
    seen, hints, moments = Notebook.of(start, played), [], set()
    while not seen.game.won:
        assert seen not in moments, hints
        moments.add(seen)
        hints.append(next_hint(seen.game, chain, seen=seen))
        assert hints[-1].status == "step", hints
        seen = seen.after(seen.game.step(hints[-1].action))
    return hints


def wander(game, rng, steps):
    """Random successful actions, short of a win."""
    for _ in range(steps):
        actions = [f"move({label})" for label in game.view.exits]
        here = (None, game.position)
        actions += [str(each.action) for each in game.rules.operators if each.scene in here]
        rng.shuffle(actions)
        tried = (game.step(action) for action in actions)
        step = next((s for s in tried if s.outcome == "success" and not s.game.won), None)
        game = step.game if step else game
    return game


# The lever opens the vault or the yard, never both. The vault's button frees the key in the yard,
# and the key fits the door in the vault, so the lever must be pulled three times.
LEVER_ROOM = [
    scene(
        "hall",
        item(
            "lever",
            on(
                "click",
                "change_state, 1",
                "change_visible, scene, vault, true",
                "change_visible, scene, yard, false",
            ),
            on(
                "click",
                "change_state, 0",
                "change_visible, scene, vault, false",
                "change_visible, scene, yard, true",
            ),
        ),
        to=["vault", "yard"],
    ),
    scene(
        "vault",
        item("button", on("click", "change_visible, tool, key, true")),
        item("door", on("apply, key", reward="Game end")),
        to=["hall"],
        visible=False,
    ),
    scene("yard", tool("key", "door", visible=False), to=["hall"]),
]
LEVER_CHAIN = [
    ("hall", "click(lever)"),
    ("hall -> vault", "click(button)"),
    ("hall", "click(lever)"),
    ("hall -> yard", "click(key)"),
    ("hall", "click(lever)"),
    ("hall -> vault", "apply(key, door)"),
]
