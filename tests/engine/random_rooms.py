"""Small seeded rooms: a winnable chain of locks, then twists that may or may not spoil it."""

import json
import random

from escape_author.engine.format.reader import parse_room


def random_room(seed):
    """The room as plain YAML data."""
    return _Builder(random.Random(seed)).build()


def random_maze(seed):
    """Like `random_room`, with a larger map and twists that all change the ways through it."""
    return _Builder(random.Random(seed)).build_maze()


def with_clues(scenes, seed):
    """Write each code into some texts, or list what must be seen for it."""
    rng = random.Random(seed)
    items = [entry["item"] for scene in scenes for entry in scene["items"]]
    tools = [entry["tool"] for scene in scenes for entry in scene["tools"]]
    states = [state for thing in items + tools for state in thing["states"]]
    transitions = [each for state in states for each in state.get("transitions", [])]
    sights = [f"scene, {scene['name']}" for scene in scenes]
    for kind, things in (("item", items), ("tool", tools)):
        sights += [f"{kind}, {each['name']}{state}" for each in things for state in ("", ", 1")]
    for number, transition in enumerate(transitions):
        waits = transition["wait_for"]
        if len(waits) > 1 or waits[0].startswith("apply") or rng.random() < 0.3:
            continue
        waits[0] = f"input, {500 + number}"
        if rng.random() < 0.4:
            transition["clues"] = rng.sample(sights, 2)
        for holder in rng.sample(scenes + states + transitions, rng.randint(0, 2)):
            holder["reward" if "reward" in holder else "desc"] += f" {500 + number}"
    return scenes


def as_room(scenes):
    return parse_room(json.dumps(scenes, indent=1))


class _Builder:
    def __init__(self, rng):
        self.rng = rng
        self.scenes, self.items, self.tools, self.transitions = [], [], [], []
        self.home = {}

    def build(self):
        rng = self.rng
        self.add_scene()
        for _ in range(rng.randint(0, 2)):
            self.add_scene()
        pending = None
        for _ in range(rng.randint(1, 4)):
            pending = self.add_lock(pending)
        self.add_lock(pending, ending=True)
        twists = [
            self.toggle,
            self.reset,
            self.stray_trigger,
            self.stray_trigger,
            self.button,
            self.one_way,
            self.shortcut,
            self.close_up,
            self.hide_scene,
            self.alternative,
            self.second_ending,
            self.odd_wait,
        ]
        for _ in range(rng.randint(0, 4)):
            rng.choice(twists)()
        return self.scenes

    def build_maze(self):
        rng = self.rng
        for _ in range(rng.randint(3, 6)):
            self.add_scene()
        pending = None
        for _ in range(rng.randint(1, 3)):
            pending = self.add_lock(pending)
        self.add_lock(pending, ending=True)
        twists = [self.shortcut] * 3 + [self.one_way, self.close_up, self.hide_scene]
        for _ in range(rng.randint(1, 5)):
            rng.choice([*twists, self.drawbridge, self.second_ending])()
        return self.scenes

    def drawbridge(self):
        item, scene = self.add_item(), self.rng.choice(self.scenes)["name"]
        for state in (0, 1):
            triggers = [
                f"change_state, {1 - state}",
                f"change_visible, scene, {scene}, {state == 1}",
            ]
            self.add_transition(item, ["click"], triggers, state)

    def add_scene(self, visible=True):
        scene = {"name": f"s{len(self.scenes)}", "desc": "A scene.", "visible": visible}
        scene.update(scene_relations={}, items=[], tools=[])
        if self.scenes:
            parent = self.rng.choice(self.scenes)
            self.link(parent, scene)
            self.link(scene, parent)
        self.scenes.append(scene)
        return scene

    def link(self, here, there):
        here["scene_relations"][f"to {there['name']}"] = there["name"]

    def add_thing(self, kind, group, states, scene=None):
        thing = {"name": f"{kind[0]}{len(group)}", "states": states}
        scene = self.home[thing["name"]] = scene or self.rng.choice(self.scenes)
        scene[f"{kind}s"].append({"position": "here", kind: thing})
        group.append(thing)
        return thing

    def add_item(self, scene=None):
        states = [{"desc": "Shut.", "transitions": []}, {"desc": "Open.", "transitions": []}]
        return self.add_thing("item", self.items, states, scene)

    def add_tool(self, target, scene=None):
        return self.add_thing("tool", self.tools, [_tool_state(target)], scene)

    def add_transition(self, item, waits, triggers, state=0):
        transition = {"wait_for": waits, "trigger": triggers, "reward": "Done."}
        item["states"][state]["transitions"].append(transition)
        self.transitions.append((item, transition))
        return transition

    def add_lock(self, opener, ending=False):
        """A lock that depends on the one before it, whose item and transition are `opener`."""
        rng = self.rng
        scene = None
        if opener and rng.random() < 0.4:
            scene = self.add_scene(visible=False)
            opener[1]["trigger"].append(f"change_visible, scene, {scene['name']}, True")
            opener = None
        item = self.add_item(scene)
        kind = rng.choice(["click", "input", "apply", "apply", "apply", "parts"])
        if kind in ("click", "input"):
            waits = ["click" if kind == "click" else f"input, {rng.randint(10, 12)}"]
        else:
            tools = [self.key_for(item, opener)]
            tools += [self.key_for(item, None)] if kind == "parts" else []
            waits, opener = [f"apply, {tool['name']}" for tool in tools], None
        if opener:
            verb, key = rng.choice([("visible", "visible"), ("interact", "interactable")])
            item[key] = False
            opener[1]["trigger"].append(f"change_{verb}, item, {item['name']}, True")
        closing = ["change_state, 1", "change_state, 1", "change_interact, False"]
        triggers = rng.sample([*closing, "change_visible, False"], rng.choice([0, 1, 1, 1, 2]))
        transition = self.add_transition(item, waits, triggers)
        if ending:
            transition["reward"] = "GAME END"
        return item, transition

    def key_for(self, item, opener):
        rng, roll = self.rng, self.rng.random()
        if self.tools and not opener and roll < 0.3:
            tool = rng.choice(self.tools)
            tool["states"][-1]["apply_to"].append(item["name"])
            return tool
        if opener and roll < 0.2:
            tool = self.add_tool(item, self.home[opener[0]["name"]])
            tool["visible"] = rng.random() < 0.2
            opener[1]["trigger"].append(f"become_tool, {tool['name']}")
            return tool
        tool = self.add_tool(item)
        if opener and roll < 0.45:
            tool["states"].insert(0, _tool_state(rng.choice([None, opener[0], item])))
            opener[1]["trigger"].append(f"change_state, tool, {tool['name']}, 1")
            return tool
        if opener:
            tool["visible"] = False
            opener[1]["trigger"].append(f"change_visible, tool, {tool['name']}, True")
        if roll > 0.8:
            parts = [self.add_tool(tool)["name"] for _ in range(rng.choice([1, 1, 2]))]
            tool["states"].insert(0, {**_tool_state(None), "wait_for": parts})
        return tool

    def any_change(self):
        """A trigger without its value, and two values for it."""
        rng = self.rng
        item, scene = rng.choice(self.items)["name"], rng.choice(self.scenes)["name"]
        changes = [
            f"change_visible, item, {item}",
            f"change_interact, item, {item}",
            f"change_state, item, {item}",
            f"change_visible, scene, {scene}",
        ]
        if self.tools:
            tool = rng.choice(self.tools)["name"]
            changes += [f"change_visible, tool, {tool}", f"change_state, tool, {tool}"]
        change = rng.choice(changes)
        values = [0, 1] if change.startswith("change_state") else [False, True]
        return [f"{change}, {value}" for value in rng.sample(values, 2)]

    def toggle(self):
        changes = [self.any_change() for _ in range(self.rng.randint(0, 2))]
        item = self.add_item()
        for state in (0, 1):
            triggers = [f"change_state, {1 - state}", *(change[state] for change in changes)]
            self.add_transition(item, ["click"], triggers, state)

    def reset(self):
        target = self.rng.choice(self.items)["name"]
        self.add_transition(self.add_item(), ["click"], [f"change_state, item, {target}, 0"])

    def button(self):
        triggers = [self.any_change()[0], *self.rng.choice([[], ["change_state, 1"]])]
        self.add_transition(self.add_item(), ["click"], triggers)

    def stray_trigger(self):
        self.rng.choice(self.transitions)[1]["trigger"].append(self.any_change()[0])

    def one_way(self):
        exits = self.rng.choice(self.scenes)["scene_relations"]
        if exits:
            del exits[self.rng.choice(list(exits))]

    def shortcut(self):
        here, there = self.rng.choice(self.scenes), self.rng.choice(self.scenes)
        self.link(here, there)
        if self.rng.random() < 0.5:
            self.link(there, here)

    def close_up(self):
        item, transition = self.rng.choice(self.transitions)
        scene = self.home[item["name"]]["name"]
        transition["trigger"].append(f"change_visible, scene, {scene}, False")

    def hide_scene(self):
        scene = self.rng.choice(self.scenes)["name"]
        trigger = f"change_visible, scene, {scene}, False"
        self.rng.choice(self.transitions)[1]["trigger"].append(trigger)

    def alternative(self):
        item, transition = self.rng.choice(self.transitions)
        waits = [f"apply, {self.key_for(item, None)['name']}"]
        twin = self.add_transition(item, waits, list(transition["trigger"]))
        twin["reward"] = transition["reward"]

    def second_ending(self):
        self.add_lock(self.rng.choice(self.transitions), ending=True)

    def odd_wait(self):
        item, transition = self.rng.choice(self.transitions)
        extra = self.rng.choice(
            ["click", "input, 10", f"apply, {self.key_for(item, None)['name']}"]
        )
        transition["wait_for"].append(extra)


def _tool_state(target):
    return {"desc": "A tool.", "apply_to": [target["name"]] if target else []}
