"""Random version 2 rooms with much independent work on a larger map, where reductions bite."""

import random


def random_v2_maze(seed):
    """Switches, gates, counters and timers that each touch little, over up to five scenes."""
    rng = random.Random(seed)
    count = rng.randint(2, 5)
    scenes = [
        {"name": f"s{n}", "desc": "A scene.", "scene_relations": {}, "items": [], "tools": []}
        for n in range(count)
    ]
    switches = [f"i{n}" for n in range(rng.randint(3, 6))]
    top, rare = rng.randint(1, 3), rng.choice([0.03, 0.1, 0.25])
    counter = {"max": top, "wraps": rng.random() < 0.15}

    def condition(before=None):
        switch = rng.choice(switches[:before] or switches[-1:])
        odd = [f"item, {switch}, 0", f"not, item, {switch}, 1", "not, has, lamp", "count, n < 2"]
        odd += [f"at, s{rng.randrange(count)}", "count, n = 1", "count, n + m = 2"]
        usual = [f"item, {switch}, 1"] * 5 + ["tool, lamp, 1", "has, lamp", "count, n >= 1"]
        return rng.choice(odd if rng.random() < rare else [*usual, f"count, n = {top}"])

    def side_effects():
        scene = f"s{rng.randrange(count)}"
        odd = [f"move_player, {scene}", "add, n, -1", "set, n, m", "set, m, 1", "add, m, n"]
        odd += [f"change_visible, scene, {scene}, {shown}" for shown in (True, False)]
        odd += [f"change_state, item, {rng.choice(switches)}, 0"] * 2
        return ["add, n, 1"] * (rng.random() < 0.45) + [rng.choice(odd)] * (rng.random() < 2 * rare)

    def state(*transitions):
        return {"desc": "So.", "transitions": list(transitions)}

    def click(*triggers, **more):
        return {"wait_for": "click", "trigger": list(triggers), "reward": "Done.", **more}

    def put(kind, thing, last=count - 1):
        scenes[rng.randint(0, last)][kind].append(thing)

    for number, name in enumerate(switches):
        needs = [condition(number)] if number and rng.random() < 0.3 else []
        on = click("change_state, 1", *side_effects(), requires=needs)
        off = [click("change_state, 0")] if rng.random() < rare else []
        put("items", {"name": name, "states": [state(on), state(*off)]}, min(number, count - 1))
    lamp = [{"desc": "Cold.", "wait_for": "match"}, {"desc": "Lit."}]
    put("tools", {"name": "lamp", "reusable": True, "states": lamp}, 0)
    put("tools", {"name": "match", "reusable": rng.random() < 0.7, "desc": "A match."}, 1)
    ends = [click(ending="out", requires=[condition() for _ in range(rng.randint(1, 3))])]
    if rng.random() < 0.15:
        ends.append(click(ending="doom", loses=True, requires=[condition()]))
    rng.choice(scenes[-2:])["items"].append({"name": "door", "states": [state(*ends)]})

    pairs = [(rng.randrange(n), n) for n in range(1, count)]
    pairs += [(rng.randrange(count), rng.randrange(count)) for _ in range(rng.choice([0, 0, 1, 2]))]
    for number, (here, there) in enumerate(pairs):
        gate = [condition(there + 1)] if rng.random() < 0.6 else []
        back = rng.choice([gate, [condition()]]) if rng.random() < 2 * rare else []
        scenes[here]["scene_relations"][f"on {number}"] = {"to": f"s{there}", "requires": gate}
        if rng.random() > rare:
            scenes[there]["scene_relations"][f"back {number}"] = {
                "to": f"s{here}",
                "requires": back,
            }

    timers = []
    for number in range(rng.choice([0, 0, 1, 1, 1, 2])):
        timer, switch = {"name": f"w{number}", "steps": rng.randint(1, 5)}, rng.choice(switches)
        running, stop = rng.choice(
            [(f"item, {switch}, 1", f"change_state, item, {switch}, 0")] * 3
            + [("tool, lamp, 1", "change_state, tool, lamp, 0")]
        )
        doom = {"ending": f"late {number}", "loses": True}
        timer |= rng.choice(
            [{"requires": running, "trigger": [stop, *side_effects()]}] * 4
            + [{"requires": condition(), "trigger": f"change_state, item, {switch}, 1"}] * 2
            + [{"requires": [running, condition()], **doom}, {**doom, "steps": rng.randint(3, 12)}]
            + [{"requires": [running, condition()], "ending": "saved"}]
        )
        timers.append(timer | {"reward": "Time is up."})
    counters = {"n": counter, "m": {"max": 2}}
    return {"version": 2, "counters": counters, "timers": timers, "scenes": scenes}
