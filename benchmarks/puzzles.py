"""Classic puzzles as rooms, at any size. `python -m benchmarks.puzzles hanoi 8` prints one.

Each can be won. Only those whose docstring says so can trap a player.
"""

import random
import sys
from itertools import product

from benchmarks.trees import as_yaml

WIN = "You are out. GAME END!"


def keys(count):
    """A row of doors, and as many keys that fit any of them and snap when used."""
    names = [f"key {n}" for n in range(count)]
    scenes = [_scene(f"room {n}", [f"room {n - 1}"] * (n > 0), n == 0) for n in range(count + 1)]
    for n in range(count):
        opening = ["change_state, 1", f"change_visible, scene, room {n + 1}, True"]
        ways = [_when(f"apply, {key}", *opening, f"change_state, tool, {key}, 1") for key in names]
        _item(scenes[n], f"door {n}", ways, [])
        _tool(scenes[0], names[n], [f"door {door}" for door in range(count)], [])
        scenes[n]["scene_relations"][f"To room {n + 1}"] = f"room {n + 1}"
    _item(scenes[-1], "exit", [_when("click", reward=WIN)])
    return scenes


def any_key(count):
    """One door that any of many keys opens."""
    hall = _scene("hall")
    ways = [_when(f"apply, key {n}", "change_state, 1") for n in range(count)]
    _item(hall, "door", ways, [_when("click", reward=WIN)])
    for n in range(count):
        _tool(hall, f"key {n}", ["door"])
    return [hall]


def coins(count):
    """A slot that takes one coin many times."""
    hall = _scene("hall")
    _item(hall, "slot", [_when(["apply, coin"] * count, reward=WIN)])
    _tool(hall, "coin", ["slot"] * count)
    return [hall]


def one_tool(count):
    """Many transitions that all wait for one tool."""
    hall = _scene("hall")
    ways = [_when("apply, coin") for _ in range(count - 1)]
    _item(hall, "slot", [*ways, _when("apply, coin", reward=WIN)])
    _tool(hall, "coin", ["slot"] * count)
    return [hall]


def turntables(count):
    """Hubs with four arms, of which a crank shows one at a time. Every arm holds a gem."""
    scenes, gems = [], []
    for hub in range(count):
        arms = [f"arm {hub} {n}" for n in range(4)]
        scenes.append(_scene(f"hub {hub}", arms + [f"arm {hub - 1} 3"] * (hub > 0)))
        turns = [
            [_when("click", f"change_state, {(n + 1) % 4}", *_swap(arms[n], arms[(n + 1) % 4]))]
            for n in range(4)
        ]
        _item(scenes[-1], f"crank {hub}", *turns)
        for n, arm in enumerate(arms):
            onward = [f"hub {hub + 1}"] * (n == 3 and hub + 1 < count)
            scenes.append(_scene(arm, [f"hub {hub}", *onward], n == 0))
            gems.append(f"gem {hub} {n}")
            _tool(scenes[-1], gems[-1], ["altar"])
    _item(scenes[0], "altar", [_when([f"apply, {gem}" for gem in gems], reward=WIN)])
    return scenes


def lights(side):
    """Lights out: a lamp switches itself and its neighbours. All are to be lit."""
    hall, cells = _scene("hall"), list(product(range(side), repeat=2))
    for x, y in cells:
        near = [f"lamp {a} {b}" for a, b in cells if abs(a - x) + abs(b - y) == 1]
        flips = [
            _when("click", f"change_state, item, {lamp}, {1 - on}", requires={lamp: on})
            for lamp, on in product(near, (0, 1))
        ]
        states = ([*flips, _when("click", f"change_state, {1 - on}")] for on in (0, 1))
        _item(hall, f"lamp {x} {y}", *states)
    return _extended([hall], {f"lamp {x} {y}": 1 for x, y in cells})


def hanoi(discs):
    """The towers of Hanoi. A disc's state is its peg; a click sends it round by one peg or two."""
    hall = _scene("hall")
    for disc, turn in product(range(discs), (1, 2)):
        moves = []
        for peg in range(3):
            goal = (peg + turn) % 3
            pegs = {f"disc {small}": 3 - peg - goal for small in range(disc)} | {
                f"disc {disc}": peg
            }
            moves.append(_when("click", f"change_state, item, disc {disc}, {goal}", requires=pegs))
        _item(hall, f"lever {disc} {turn}", moves)
    for disc in range(discs):
        _item(hall, f"disc {disc}", [], [], [])
    return _extended([hall], {f"disc {disc}": 2 for disc in range(discs)})


def tiles(cells):
    """Sliding tiles on three columns. A cell's state is its tile, and 0 is the gap."""
    hall, rng = _scene("hall"), random.Random(1)
    near = [
        [b for b in range(cells) if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1]
        for a in range(cells)
    ]
    board, gap = list(range(cells)), 0
    for _ in range(301):
        tile = rng.choice(near[gap])
        board[gap], board[tile], gap = board[tile], 0, tile

    def state(cell, tile):  # Every item starts in its state 0.
        return (tile - board[cell]) % cells

    for cell in range(cells):
        states = [[] for _ in range(cells)]
        for tile, other in product(range(1, cells), near[cell]):
            slide = (
                f"change_state, {state(cell, 0)}",
                f"change_state, item, cell {other}, {state(other, tile)}",
            )
            is_gap = {f"cell {other}": state(other, 0)}
            states[state(cell, tile)].append(_when("click", *slide, requires=is_gap))
        _item(hall, f"cell {cell}", *states)
    return _extended([hall], {f"cell {cell}": state(cell, cell) for cell in range(cells)})


def jugs(size):
    """Jugs of `size` and `size + 2` measures, for an odd `size`. One more than that is wanted."""
    hall, holds = _scene("hall"), {"small": size, "large": size + 2}
    for jug, other in (("small", "large"), ("large", "small")):
        _item(hall, jug, *([] for _ in range(holds[jug] + 1)))
        _item(hall, f"fill {jug}", [_when("click", f"change_state, item, {jug}, {holds[jug]}")])
        _item(hall, f"drain {jug}", [_when("click", f"change_state, item, {jug}, 0")])
        pours = []
        for here, there in product(range(1, holds[jug] + 1), range(holds[other])):
            poured = min(here, holds[other] - there)
            levels = {jug: here - poured, other: there + poured}
            changes = [f"change_state, item, {name}, {level}" for name, level in levels.items()]
            pours.append(_when("click", *changes, requires={jug: here, other: there}))
        _item(hall, f"pour {jug}", pours)
    return _extended([hall], {"large": size + 1})


def river(cargo):
    """A ferry takes one thing across. The first two quarrel if left alone, which traps a player."""
    hall, names = _scene("hall"), ["wolf", "goat", *(f"sack {n}" for n in range(cargo - 2))]
    _item(hall, "peace", [], [])
    for name in ["ferry", *names]:
        states = []
        for bank in (0, 1):
            cross = (f"change_state, {1 - bank}", f"change_state, item, ferry, {1 - bank}")
            states.append([_when("click", *cross, requires={"ferry": bank})])
            if name not in ("wolf", "goat"):
                alone = dict.fromkeys(("ferry", "wolf", "goat"), bank)
                states[-1].append(_when("click", "change_state, item, peace, 1", requires=alone))
        _item(hall, name, *states)
    return _extended([hall], dict.fromkeys(names, 1) | {"peace": 0})


def dials(count):
    """Dials of ten digits, to be set to a number."""
    hall = _scene("hall")
    for n in range(count):
        _item(
            hall,
            f"dial {n}",
            *([_when("click", f"change_state, {(d + 1) % 10}")] for d in range(10)),
        )
    return _extended([hall], {f"dial {n}": (7 * n + 3) % 10 for n in range(count)})


def maze(side):
    """A grid of one-way streets that wraps round, with a locked junction for each key."""
    rng, cells = random.Random(1), list(product(range(side), repeat=2))
    scenes = {
        (x, y): _scene(f"at {x} {y}", [f"at {(x + 1) % side} {y}", f"at {x} {(y + 1) % side}"])
        for x, y in cells
    }
    locked = [(n, (2 * n + 1) % side) for n in range(1, side - 1, 2)]
    free = [cell for cell in cells if cell not in locked]
    for n, (x, y) in enumerate(locked):
        scenes[x, y]["visible"] = False
        opening = ["change_state, 1", f"change_visible, scene, at {x} {y}, True"]
        _item(scenes[x - 1, y], f"gate {n}", [_when(f"apply, key {n}", *opening)], [])
        _tool(scenes[rng.choice(free)], f"key {n}", [f"gate {n}"])
        _tool(scenes[x, y], f"gem {n}", ["altar"])
    _item(
        scenes[0, 0], "altar", [_when([f"apply, gem {n}" for n in range(len(locked))], reward=WIN)]
    )
    return list(scenes.values())


def _extended(scenes, solved):
    _item(scenes[0], "door", [_when("click", reward=WIN, requires=solved)])
    return {"version": 1, "scenes": scenes}


def _scene(name, exits=(), visible=True):
    ways = {f"To {there}": there for there in exits}
    return {"name": name, "desc": "A bare place.", "visible": visible, "scene_relations": ways}


def _swap(hidden, shown):
    return f"change_visible, scene, {hidden}, False", f"change_visible, scene, {shown}, True"


def _when(waits, *triggers, reward="It clicks.", requires=None):
    waits = [waits] if isinstance(waits, str) else waits
    conditions = [f"item, {name}, {state}" for name, state in (requires or {}).items()]
    transition = {"wait_for": waits, "trigger": list(triggers), "reward": reward}
    return transition | ({"requires": conditions} if conditions else {})


def _item(scene, name, *states):
    states = [{"desc": "It waits.", "transitions": each} for each in states]
    scene.setdefault("items", []).append(
        {"position": "here", "item": {"name": name, "states": states}}
    )


def _tool(scene, name, *states):
    states = [{"desc": "It is small.", "apply_to": each} for each in states]
    scene.setdefault("tools", []).append(
        {"position": "here", "tool": {"name": name, "states": states}}
    )


PUZZLES = {
    make.__name__: make
    for make in (
        keys,
        any_key,
        coins,
        one_tool,
        turntables,
        lights,
        hanoi,
        tiles,
        jugs,
        river,
        dials,
        maze,
    )
}

if __name__ == "__main__":
    print(as_yaml(PUZZLES[sys.argv[1]](int(sys.argv[2]))), end="")
