"""Plans that set counters, against brute force."""

import random
from math import inf

from benchmarks.version_2 import combination_lock
from escape_author import Game, load_room
from escape_author.engine.budget import Deadline
from escape_author.engine.solver import Problem, find_plan
from escape_author.engine.solver.plan.shortening import first_plan, least_length
from tests.engine.oracle import ROOMS, judged_rooms
from tests.engine.random_rooms import as_room
from tests.engine.test_version_2_proofs import check_plan


def random_dials(seed):
    """Two counters, which are asked for by a latch, an exit and the endings."""
    rng = random.Random(seed)
    counters = {name: {"max": rng.randint(2, 6), "wraps": rng.random() < 0.6} for name in "ab"}
    scenes = [{"name": name, "desc": "Bare.", "items": []} for name in ("near", "far")]

    def condition():
        total, relation = (
            rng.choice(["a", "b", "a", "b", "a+b"]),
            rng.choice(["=", "=", "=", ">=", "!=", "<"]),
        )
        return f"count, {total} {relation} {rng.randint(1, 3)}"

    def change(name):
        verb, amount = rng.choice(["add", "add", "add", "set"]), rng.choice([1, 1, 2, -1, "a", "b"])
        return f"{verb}, {name}, {1 if (verb, amount) == ('set', -1) else amount}"

    def item(scene, name, **more):
        click = {"wait_for": "click", "reward": "Done.", **more}
        states = [{"desc": "So.", "transitions": click}, {"desc": "Spent."}]
        scene["items"].append({"name": name, "states": states})
        return click

    for name in counters:
        item(scenes[0], f"dial {name}", trigger=f"add, {name}, 1")
    for number in range(rng.randrange(3)):
        triggers = [change(name) for name in rng.sample("ab", rng.choice([1, 1, 2]))]
        triggers += rng.choice([[], [], ["change_state, 1"], ["move_player, far"]])
        item(rng.choice(scenes), f"knob {number}", trigger=triggers)
    more = [change("a")] * rng.randrange(2)
    item(rng.choice(scenes), "latch", requires=condition(), trigger=["change_state, 1", *more])
    door = item(scenes[1], "door", requires=["item, latch, 1", condition()], ending="out")
    if rng.random() < 0.3:
        item(scenes[0], "hatch", requires=[condition(), condition()], ending="down")
    scenes[0]["scene_relations"] = {"on": {"to": "far", "requires": condition()}}
    scenes[1]["scene_relations"] = {"back": "near"}
    drift = {"name": "drift", "steps": rng.randint(2, 3), "trigger": change("b")}
    timers = [drift] * (rng.random() < 0.15)
    if rng.random() < 0.3:
        item(scenes[0], "wax", requires="item, wax, 1")
        melt = {"name": "melt", "steps": rng.randint(1, 2), "trigger": "change_state, item, wax, 1"}
        timers.append(melt | {"requires": condition()})
        door["requires"].append("item, wax, 1")
    return {"version": 2, "counters": counters, "timers": timers, "scenes": scenes}


def test_plans_and_their_first_bounds_equal_brute_force():
    for seed, game, naive, truth in judged_rooms(random_dials, ROOMS):
        print("seed", seed)
        check_plan(game, naive, truth)
        assert least_length(Problem.of(game), Deadline(inf)) <= (truth.shortest or inf)


def test_each_dial_of_a_lock_is_turned_the_shorter_way(tmp_path):
    game = Game.start(load_room(combination_lock(tmp_path)))
    assert least_length(Problem.of(game), Deadline(inf)) == 37 + 18 + 39 + 1
    plan = find_plan(game, budget=inf, quick=True)
    assert (len(plan.actions), plan.optimal) == (95, True)


def test_a_timer_that_has_fired_asks_nothing_more_of_its_counter():
    def thing(name, **more):
        return {"name": name, "desc": "So.", "transitions": {"wait_for": "click", **more}}

    wax = {"name": "wax", "states": [{"desc": "Hard."}, {"desc": "Soft."}]}
    door = thing("door", requires=["item, wax, 1", "count, heat = 9"], ending="out")
    items = [wax, thing("bellows", trigger="add, heat, 1"), door]
    melt = {"name": "melt", "steps": 1, "trigger": "change_state, item, wax, 1"}
    room = {"version": 2, "counters": {"heat": {"max": 9}}}
    room["timers"] = [melt | {"requires": ["count, heat >= 1", "count, heat <= 2"]}]
    room["timers"].append({"name": "limit", "steps": 10, "ending": "late", "loses": True})
    room["scenes"] = [{"name": "forge", "desc": "Hot.", "items": items}]
    assert first_plan(Problem.of(as_room(room)), Deadline(inf)) is not None
