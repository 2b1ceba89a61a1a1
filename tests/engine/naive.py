"""A second, deliberately naive reading of the rules, and brute-force search over it.

It works on plain YAML data and shares no code with the engine, so it can be the tests' oracle.
"""

from collections import deque
from dataclasses import dataclass


def split(phrase):
    return [part.strip() for part in phrase.split(",")]


class Naive:
    """The world is one flat dictionary whose values are never changed in place."""

    def __init__(self, scenes):
        self.scenes = {scene["name"]: scene for scene in scenes}
        self.items, self.tools, self.home = {}, {}, {}
        world = {"at": scenes[0]["name"], "won": False, "done": frozenset(), "crafts": 0}
        for scene in scenes:
            world["visible", scene["name"]] = scene.get("visible", True)
            for kind, table in (("item", self.items), ("tool", self.tools)):
                for entry in scene.get(f"{kind}s", []):
                    thing = entry[kind]
                    name = thing["name"]
                    table[name], self.home[name] = thing, scene["name"]
                    world["visible", name] = thing.get("visible", True)
                    world["usable", name] = thing.get("interactable", True)
                    world["state", name], world["place", name] = 0, "scene"
                    for number, state in enumerate(thing["states"]):
                        world["apply_to", name, number] = tuple(state.get("apply_to", []))
                        world["wait_for", name, number] = tuple(state.get("wait_for", []))
                        for index, transition in enumerate(state.get("transitions", [])):
                            waits = tuple(tuple(split(wait)) for wait in transition["wait_for"])
                            world["waits", name, number, index] = waits
        self.start = world

    def on_menu(self, world, table):
        return [
            name
            for name in table
            if self.home[name] == world["at"]
            and world["place", name] == "scene"
            and world["visible", name]
            and world["usable", name]
        ]

    def bag(self, world):
        return [name for name in self.tools if world["place", name] == "bag"]

    def score(self, world):
        collected = sum(world["place", name] != "scene" for name in self.tools)
        return len(world["done"]) + world["crafts"] + collected

    def transitions(self, world, item):
        states, state = self.items[item]["states"], world["state", item]
        return states[state].get("transitions", []) if state < len(states) else []

    def successors(self, world):
        """Every action that succeeds, with the world after it."""
        for label, there in self.scenes[world["at"]].get("scene_relations", {}).items():
            if world["visible", there]:
                yield f"move({label})", {**world, "at": there}
        for tool in self.on_menu(world, self.tools):
            yield f"click({tool})", {**world, ("place", tool): "bag"}
        bag = self.bag(world)
        for item in self.on_menu(world, self.items):
            yield from self.clicks_and_inputs(world, item)
            for tool in bag:
                if after := self.apply(world, tool, item):
                    yield f"apply({tool}, {item})", after
        for first in bag:
            for second in bag:
                if after := self.craft(world, first, second) or self.craft(world, second, first):
                    yield f"craft({first}, {second})", after

    def clicks_and_inputs(self, world, item):
        fired = {}
        for transition in self.transitions(world, item):
            waits = [split(wait) for wait in transition["wait_for"]]
            codes = [wait[1] for wait in waits if wait[0] == "input"]
            if ["click"] in waits:
                fired.setdefault(f"click({item})", []).append(transition)
            if codes:
                fired.setdefault(f"input({codes[0]}, {item})", []).append(transition)
        for action, transitions in fired.items():
            after = {**world, "done": world["done"] | {(action, world["state", item])}}
            for transition in transitions:
                self.fire(after, item, transition)
            yield action, after

    def apply(self, world, tool, item):
        after, state = dict(world), world["state", item]
        uses = ("apply_to", tool, world["state", tool])
        for index, transition in enumerate(self.transitions(world, item)):
            waits = ("waits", item, state, index)
            if ("apply", tool) in after[waits] and item in after.get(uses, ()):
                after[waits] = without(after[waits], ("apply", tool))
                after[uses] = without(after[uses], item)
                if not after[waits]:
                    self.fire(after, item, transition)
        if after.get(uses) == world.get(uses):
            return None
        after["done"] = world["done"] | {(f"apply({tool}, {item})", state)}
        self.drop_if_spent(after, uses)
        return after

    def craft(self, world, base, part):
        waits = ("wait_for", base, world["state", base])
        uses = ("apply_to", part, world["state", part])
        if part not in world.get(waits, ()) or base not in world.get(uses, ()):
            return None
        after = {**world, waits: without(world[waits], part), uses: without(world[uses], base)}
        after["crafts"] += 1
        if not after[waits]:
            after["state", base] += 1
        self.drop_if_spent(after, uses)
        return after

    def drop_if_spent(self, world, uses):
        _, tool, used_in = uses
        last = len(self.tools[tool]["states"]) - 1
        if not world[uses] and used_in == last:
            world["place", tool] = "gone"

    def fire(self, world, item, transition):
        for trigger in transition.get("trigger", []):
            verb, *rest = split(trigger)
            if verb == "become_tool":
                if world["place", rest[0]] != "gone":
                    world["place", item], world["place", rest[0]] = "gone", "bag"
                continue
            name, value = (item, rest[0]) if len(rest) == 1 else rest[1:]
            if verb == "change_state":
                world["state", name] = int(value)
            else:
                key = "visible" if verb == "change_visible" else "usable"
                world[key, name] = value.lower() == "true"
        if "game end" in transition.get("reward", "").lower():
            world["won"] = True

    def play(self, actions):
        """The world after actions that must all succeed."""
        world = self.start
        for action in actions:
            assert not world["won"]
            world = dict(self.successors(world))[action]
        return world


class NaiveReader(Naive):
    """A player who enters a code only after seeing its clues, unless it is in `assumed`."""

    def __init__(self, scenes, assumed):
        super().__init__(scenes)
        self.needs = {}
        for item in self.items.values():
            for state in item["states"]:
                for transition in state["transitions"]:
                    inputs = [wait for wait in transition["wait_for"] if wait.startswith("input")]
                    if inputs and (code := split(inputs[0])[1]) not in assumed:
                        self.needs[code] = set(transition.get("clues", [code]))
        self.wanted = set().union(*self.needs.values())
        self.start = self.look({**self.start, "seen": frozenset()})

    def look(self, world):
        at = world["at"]
        seen = {f"scene, {at}", *self.scenes[at]["desc"].split()}
        for kind, table in (("item", self.items), ("tool", self.tools)):
            for name, thing in table.items():
                lies_here = world["place", name] == "scene" and self.home[name] == at
                if world["place", name] == "bag" or (lies_here and world["visible", name]):
                    state = world["state", name]
                    seen |= {f"{kind}, {name}", f"{kind}, {name}, {state}"}
                    if state < len(thing["states"]):
                        seen |= set(thing["states"][state]["desc"].split())
        return {**world, "seen": world["seen"] | (seen & self.wanted)}

    def fire(self, world, item, transition):
        super().fire(world, item, transition)
        world["seen"] |= set(transition["reward"].split()) & self.wanted

    def successors(self, world):
        for action, after in super().successors(world):
            code = action.removeprefix("input(").split(",")[0]
            if self.needs.get(code, set()) <= world["seen"]:
                yield action, self.look(after)


def without(entries, entry):
    index = entries.index(entry)
    return entries[:index] + entries[index + 1 :]


@dataclass
class Truth:
    shortest: int | None
    softlock: bool
    best_score: int | None
    can_win: dict
    identify: object

    def is_winnable(self, world):
        return self.can_win[self.identify(world)]


def brute_force(naive, *, scoring=False, most_states=20_000):
    """Search every state. None if there are too many. `scoring` tells states apart by progress."""

    def identify(world):
        return tuple(value for key, value in world.items() if scoring or key != "done")

    distance = {identify(naive.start): 0}
    sources, wins, scores = {}, [], []
    queue = deque([naive.start])
    while queue:
        world = queue.popleft()
        key = identify(world)
        if world["won"]:
            wins.append(key)
            scores.append(naive.score(world))
            continue
        for _, after in naive.successors(world):
            found = identify(after)
            sources.setdefault(found, []).append(key)
            if found not in distance:
                distance[found] = distance[key] + 1
                queue.append(after)
        if len(distance) > most_states:
            return None
    winning, pending = set(wins), list(wins)
    while pending:
        new = set(sources.get(pending.pop(), ())) - winning
        winning |= new
        pending += new
    return Truth(
        shortest=distance[wins[0]] if wins else None,
        softlock=bool(wins) and len(winning) < len(distance),
        best_score=max(scores, default=None) if scoring else None,
        can_win={key: key in winning for key in distance},
        identify=identify,
    )
