"""Rooms of real size that look as if a reduction applied to them, though it does not."""

from math import inf

import pytest

from escape_author import Game
from escape_author.engine.solver import Problem, prove
from tests.engine.random_rooms import as_room


def click(*triggers, **keys):
    return {"wait_for": "click", "trigger": list(triggers), "reward": "Done.", **keys}


def thing(name, *transitions, states=1):
    first = {"desc": "New.", "transitions": list(transitions)} if transitions else {"desc": "New."}
    return {"name": name, "states": [first, *[{"desc": "Used."}] * (states - 1)]}


def corridor(last_need):
    """Eight scenes with one-way exits, and a door at the end."""
    scenes = [{"name": f"hall {n}", "desc": "Long.", "items": []} for n in range(8)]
    for number, scene in enumerate(scenes[:-1]):
        scene["scene_relations"] = {"on": {"to": f"hall {number + 1}"}}
    scenes[-1]["items"].append(thing("door", click(requires=last_need, ending="out")))
    return scenes


def urn(number):
    return thing(f"urn {number}", click("change_state, 1", "add, noise, 1"), states=2)


def proof_of(scenes, **counters):
    game = Game.start(as_room({"version": 2, "counters": counters, "scenes": scenes}))
    assert Problem.of(game).is_deep
    return prove(game, budget=inf)


@pytest.mark.parametrize(("limit", "verdict"), [(7, "unwinnable"), (8, "winnable")])
def test_a_subtraction_that_cannot_happen_does_not_lift_an_upper_limit(limit, verdict):
    """Seven exits each cost a point. The panel has so many cases that its effects are guarded."""
    scenes = corridor(f"count, noise < {limit}")
    for number, scene in enumerate(scenes[:-1]):
        scene["items"].append(urn(number))
        scene["scene_relations"]["on"]["requires"] = f"item, urn {number}, 1"
    switches = [thing(f"switch {n}", click("change_state, 1"), states=2) for n in range(7)]
    hums = [click(requires=f"item, {each['name']}, 1") for each in switches]
    hush = click("add, noise, -1", requires="item, seal, 1")
    scenes[0]["items"] += [*switches, thing("seal", states=2), thing("panel", *hums, hush)]
    assert proof_of(scenes, noise={"max": 8}).verdict == verdict


@pytest.mark.parametrize(
    ("holds", "sets", "overrides"),
    [
        ("count, level = {}", "set, level, {}", "add, level, -1"),
        ("item, lamp, {}", "change_state, item, lamp, {}", "change_state, item, lamp, 1"),
    ],
)
def test_a_value_that_its_own_action_overrides_is_not_held(holds, sets, overrides):
    """The crank leaves 1, so a player can pass a one-way exit before the lever has made it 2."""
    scenes, at_start = corridor(holds.format(2)), holds.format(0)
    opens = click(sets.format(2), "change_visible, scene, hall 1, True", requires=at_start)
    scenes[0]["items"] += [
        thing("lamp", states=3),
        thing("crank", opens, click(overrides, requires=at_start)),
        thing("lever", click(sets.format(2), requires=holds.format(1))),
    ]
    scenes[1]["visible"] = False
    scenes[1]["scene_relations"]["back"] = "hall 0"
    softlock = proof_of(scenes, level={"max": 3}).softlock
    assert softlock.actions == ("click(crank)", "move(on)", "move(on)")


def test_a_score_may_be_read_where_only_a_loss_leads():
    scenes = corridor("count, noise >= 1")
    for number, scene in enumerate(scenes):
        scene["items"].append(urn(number))
    scenes[3]["items"].append(thing("trap", click("move_player, pit", ending="fell", loses=True)))
    crack = {"to": "cave", "requires": "count, noise >= 2"}
    scenes += [
        {"name": "pit", "desc": "Deep.", "scene_relations": {"on": crack}},
        {"name": "cave", "desc": "Dark.", "scene_relations": {"back": "pit"}},
    ]
    proof = proof_of(scenes, noise={"max": 8})
    assert (proof.verdict, proof.softlock) == ("winnable", None)
