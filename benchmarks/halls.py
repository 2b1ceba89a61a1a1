"""How the cost of each command grows with a number of halls, each of which is a small puzzle.

    python -m benchmarks.halls [--halls 30 300] [--commands solve lint] [KIND...]
    python -m benchmarks.halls --print 300 timed > halls.yaml

Each figure is the processor time and the memory of a new process, at the default budget. The
baseline is the same command on the smaller room.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.processes import escape_author, measure
from benchmarks.trees import as_yaml

KINDS = {
    "plain": "a code or a sequence, a key, a lever and a door in each hall, and a way back",
    "timed": "a counter to wind too, and a lever that springs back",
    "one-way": "no way back, and timed gates for doors",
    "tangled": "timed, with side rooms, keys that are carried on, an open wing and a move limit",
    "scored": "timed, and each safe adds to a score that the last door needs",
    "hub": "timed, and each hall is a wing of a hub whose gate needs all their doors",
}
COMMANDS = {
    "solve": ["solve", "--summary"],
    "lint": ["lint"],
    "review": ["review", "--brief"],
    "export": ["export", "--force", "--html"],
}


def halls(count, kind="plain"):
    scenes = [_hall(number, count) for number in range(count)]
    room = {"version": 2, "scenes": scenes}
    for number, scene in enumerate(scenes):
        if kind != "plain":
            _add_clockwork(room, scene, number)
        if kind == "one-way":
            _make_one_way(scene, number)
    if kind == "tangled":
        _tangle(room, count)
    if kind == "scored":
        _add_score(room, count)
    if kind == "hub":
        _make_hub(scenes)
    return json.loads(json.dumps(room))  # So that the YAML has no aliases.


def _thing(name, *transitions):
    states = [{"desc": f"The {name}.", "transitions": each} for each in transitions]
    return {"name": name, "states": [*states, {"desc": "It is done with."}]}


def _step(wait, *triggers, **more):
    return {"wait_for": wait, "trigger": ["change_state, 1", *triggers], "reward": "Done.", **more}


def _hall(number, count):
    code, key = 1000 + 7 * number, f"key {number}"
    safe = _step(f"input, {code}", f"change_visible, tool, {key}, True")
    if number % 3 == 0:
        safe["wait_for"] = f"sequence, bell {number}, bell {number}, gong {number}"
        safe["clues"] = f"scene, hall {number}"
    door = _step(f"apply, {key}", requires=[f"item, lever {number}, 1"])
    exits = {"back": f"hall {number - 1}"} if number else {}
    if number < count - 1:
        door["trigger"].append(f"change_visible, scene, hall {number + 1}, True")
        exits["onward"] = f"hall {number + 1}"
    else:
        door["ending"] = "out"
    things = {"door": door, "lever": _step("click"), "safe": safe}
    items = [_thing(f"{name} {number}", step) for name, step in things.items()]
    return {
        "name": f"hall {number}",
        "desc": f"A long hall. Chalk says {code}.",
        "visible": number == 0,
        "scene_relations": exits,
        "items": items + [_thing(f"{name} {number}") for name in ("bell", "gong")],
        "tools": [{"name": key, "visible": False, "desc": "A key."}],
    }


def _add_clockwork(room, scene, number):
    counter, lever = f"turns{number}", f"item, lever {number}"
    room.setdefault("counters", {})[counter] = {"max": 3, "wraps": True}
    turn = {"wait_for": "click", "trigger": f"add, {counter}, 1", "reward": "It turns."}
    scene["items"].append({"name": f"crank {number}", "desc": f"${counter}", "transitions": turn})
    _first_step(scene, 1)["requires"] = f"count, {counter} = 2"
    spring = {"name": f"spring{number}", "steps": 3, "requires": f"{lever}, 1"}
    spring |= {"trigger": f"change_state, {lever}, 0", "reward": "A lever springs back."}
    room.setdefault("timers", []).append(spring)


def _make_one_way(scene, number):
    exits = scene["scene_relations"]
    exits.pop("back", None)
    if "onward" in exits:
        exits["onward"] = {"to": exits["onward"], "requires": f"item, lever {number}, 1"}


def _tangle(room, count):
    scenes = room["scenes"]
    for number, scene in enumerate(scenes[:]):
        if number % 5 == 2:
            side = {"name": f"closet {number}", "desc": "Dusty.", "tools": scene.pop("tools")}
            scenes.append(side | {"scene_relations": {"out": scene["name"]}})
            scene["scene_relations"]["aside"] = side["name"]
        if number % 4 == 1 and number + 2 < count:
            scene.setdefault("tools", []).append({"name": f"coin {number}", "desc": "A coin."})
            later, slot = scenes[number + 2], f"slot {number}"
            later["items"].append(_thing(slot, _step(f"apply, coin {number}")))
            _first_step(later, 0)["requires"].append(f"item, {slot}, 1")
    wing = {"name": "wing", "desc": "It hums.", "scene_relations": {"out": "hall 0"}}
    scenes.append(wing | {"items": [_thing("generator", _step("click"))]})
    scenes[0]["scene_relations"]["to the wing"] = "wing"
    _first_step(scenes[count - 1], 0)["requires"].append("item, generator, 1")
    limit = {"name": "limit", "steps": 10 * count, "ending": "too late", "loses": True}
    room["timers"].append(limit | {"reward": "Night falls."})


def _first_step(scene, item):
    return scene["items"][item]["states"][0]["transitions"]


def _add_score(room, count):
    room["counters"]["score"] = {"max": 10 * count}
    for scene in room["scenes"]:
        _first_step(scene, 2)["trigger"].append("add, score, 5")
    _first_step(room["scenes"][-1], 0)["requires"].append(f"count, score >= {5 * count}")


def _make_hub(scenes):
    for scene in scenes:
        scene |= {"visible": True, "scene_relations": {"back": "hub"}}
        _first_step(scene, 0).update(trigger="change_state, 1")
    del _first_step(scenes[-1], 0)["ending"]
    doors = [f"item, door {number}, 1" for number in range(len(scenes))]
    gate = _thing("gate", _step("click", requires=doors, ending="out"))
    ways = {f"to {scene['name']}": scene["name"] for scene in scenes}
    scenes.insert(0, {"name": "hub", "desc": "Round.", "scene_relations": ways, "items": [gate]})


def main():
    kinds = "; ".join(f"{name}: {text}" for name, text in KINDS.items())
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0], epilog=kinds)
    parser.add_argument("kinds", nargs="*", metavar="KIND", default=list(KINDS))
    parser.add_argument("--halls", type=int, nargs=2, default=[30, 300])
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--print", type=int, metavar="HALLS", help="print a room instead")
    arguments = parser.parse_args()
    if arguments.print:
        print(as_yaml(halls(arguments.print, arguments.kinds[0])), end="")
        return
    with tempfile.TemporaryDirectory() as folder:

        def cost(name, kind, count):
            Path(folder, "room.yaml").write_text(as_yaml(halls(count, kind)), encoding="utf-8")
            command, *options = COMMANDS[name]
            return measure(escape_author(command, "room.yaml", *options), folder)

        for name in arguments.commands:
            cost(name, "timed", 10)  # It writes the bytecode.
            for kind in arguments.kinds:
                short, long = (cost(name, kind, count) for count in arguments.halls)
                before, after = short.processor_seconds, long.processor_seconds
                is_open = any(word in long.output for word in ("undecided", "unknown"))
                print(
                    f"{name:<8}{kind:<9}{before:6.2f} s{after:7.2f} s{after / before:6.1f} times"
                    f"{long.megabytes:6.0f} MB  {'UNDECIDED' if is_open else 'decided'}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
