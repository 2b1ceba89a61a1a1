"""Large rooms for measuring how the proof scales. `python benchmarks/trees.py 350` prints one."""

import random
import sys

import yaml


def locked_tree(size, *, trap=False, seed=0):
    """A tree of scenes, each behind a door whose key lies in some earlier scene.

    Every tenth scene has a switch that shows and hides a lamp. The way out is in the last scene.
    With `trap`, one button hides the key to that scene, which is a softlock.
    """
    rng = random.Random(seed)
    scenes = [_scene(0)]
    for number in range(1, size):
        scene, parent = _scene(number), scenes[rng.randrange(max(0, number - 20), number)]
        scene["scene_relations"]["Go back"] = parent["name"]
        parent["scene_relations"][f"Enter {scene['name']}"] = scene["name"]
        door, key = f"door {number}", f"key {number}"
        opening = ["change_state, 1", f"change_visible, scene, {scene['name']}, True"]
        _add(parent, "item", door, [_state(f"apply, {key}", opening), {"desc": "It is open."}])
        holder = scenes[number - 1 if rng.random() < 0.5 else rng.randrange(number)]
        _add(holder, "tool", key, [{"desc": "A small key.", "apply_to": [door]}])
        if number % 10 == 0:
            lamp = f"change_visible, item, lamp {number}"
            flips = [[f"change_state, {1 - on}", f"{lamp}, {bool(on)}"] for on in (0, 1)]
            _add(scene, "item", f"switch {number}", [_state("click", flip) for flip in flips])
            _add(scene, "item", f"lamp {number}", [{"desc": "It glows."}])
        scenes.append(scene)
    _add(scenes[-1], "item", "hatch", [_state("click", [], "You climb out. GAME END!")])
    if trap:
        hiding = [f"change_visible, tool, key {size - 1}, False", "change_interact, False"]
        _add(scenes[size // 2], "item", "button", [_state("click", hiding)])
    return scenes


def as_yaml(scenes):
    return yaml.dump(scenes, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False)


def _scene(number):
    name = f"cell {number}"
    return {"name": name, "desc": "A bare cell.", "visible": number == 0, "scene_relations": {}}


def _state(wait, triggers, reward="It clicks."):
    transition = {"wait_for": [wait], "trigger": triggers, "reward": reward}
    return {"desc": "It waits.", "transitions": [transition]}


def _add(scene, kind, name, states):
    entry = {"position": "by the wall", kind: {"name": name, "states": states}}
    scene.setdefault(f"{kind}s", []).append(entry)


if __name__ == "__main__":
    print(as_yaml(locked_tree(int(sys.argv[1]), trap="--trap" in sys.argv)), end="")
