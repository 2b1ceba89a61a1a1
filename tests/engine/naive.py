"""A second, deliberately naive reading of the rules, and brute-force search over it.

It works on plain YAML data and shares no code with the engine, so it can be the tests' oracle.
"""

from collections import deque
from dataclasses import dataclass
from functools import cache


@cache
def split(phrase):
    return tuple(part.strip() for part in phrase.split(","))


class Naive:
    """The world is one flat dictionary whose values are never changed in place."""

    def __init__(self, room):
        scenes = room["scenes"] if isinstance(room, dict) else room
        self.scenes = {scene["name"]: scene for scene in scenes}
        self.items, self.tools, self.home, self.sequences = {}, {}, {}, []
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
                        for key in ("apply_to", "wait_for"):
                            if state.get(key):
                                world[key, name, number] = tuple(state[key])
                        for index, transition in enumerate(state.get("transitions", [])):
                            waits = tuple(map(split, transition["wait_for"]))
                            world["waits", name, number, index] = waits
                            if waits[0][0] == "sequence":
                                self.sequences.append((name, number, index, transition))
                                world["clicks", name, number, index] = ()
        if isinstance(room, dict):
            self.imply_uses(world)
        self.start = world

    def imply_uses(self, world):
        for name, tool in self.tools.items():
            if not any(state.get("apply_to") for state in tool["states"]):
                world["apply_to", name, len(tool["states"]) - 1] = tuple(
                    key[1]
                    for key, waits in world.items()
                    if key[0] in ("waits", "wait_for")
                    for wait in waits
                    if wait in (name, ("apply", name))
                )

    def number(self, name, state):
        states = (self.items.get(name) or self.tools[name])["states"]
        return int(state) if state.isdigit() else [each.get("name") for each in states].index(state)

    def allows(self, world, transition):
        conditions = map(split, transition.get("requires", ()))
        return all(world["state", name] == self.number(name, at) for _, name, at in conditions)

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

    def without_losing_timers(self):
        """The room in which softlocks are looked for."""
        return self

    def successors(self, world):
        """Every action that succeeds, with the world after it."""
        return self.actions(world)

    def moves(self, world):
        for label, there in self.scenes[world["at"]].get("scene_relations", {}).items():
            if world["visible", there]:
                yield f"move({label})", {**world, "at": there}

    def actions(self, world, typed=()):
        yield from self.moves(world)
        for tool in self.on_menu(world, self.tools):
            yield f"click({tool})", {**world, ("place", tool): "bag"}
        bag = self.bag(world)
        for item in self.on_menu(world, self.items):
            yield from self.clicks_and_inputs(world, item, typed)
            for tool in bag:
                if after := self.apply(world, tool, item):
                    yield f"apply({tool}, {item})", after
        for first in bag:
            for second in bag:
                if after := self.craft(world, first, second) or self.craft(world, second, first):
                    yield f"craft({first}, {second})", after

    def codes(self, transition):
        return [wait[1] for wait in map(split, transition["wait_for"]) if wait[0] == "input"][:1]

    def accepts(self, transition, typed):
        return typed in self.codes(transition)

    def clicks_and_inputs(self, world, item, typed):
        fired, click = {}, f"click({item})"
        allowed = [each for each in self.transitions(world, item) if self.allows(world, each)]
        codes = dict.fromkeys([*(code for each in allowed for code in self.codes(each)), *typed])
        for transition in allowed:
            if ("click",) in map(split, transition["wait_for"]):
                fired.setdefault(click, []).append(transition)
            for code in codes:
                if self.accepts(transition, code):
                    fired.setdefault(f"input({code}, {item})", []).append(transition)
        if hearing := self.sequences_hearing(world, item):
            fired.setdefault(click, [])
        for action, transitions in fired.items():
            after = dict(world)
            for transition in transitions:
                after["done"] |= {(action, world["state", item])}
                self.fire(after, item, transition)
            for owner, number, index, transition in hearing if action == click else ():
                order = split(transition["wait_for"][0])[1:]
                clicks = (*world["clicks", owner, number, index], item)
                if clicks == order:
                    after["done"] |= {(owner, number, index)}
                    self.fire(after, owner, transition)
                while clicks == order or clicks != order[: len(clicks)]:
                    clicks = clicks[1:]  # Too long ago to be part of the order.
                after["clicks", owner, number, index] = clicks
            yield action, self.settled(world, after)

    def sequences_hearing(self, world, item):
        return [
            (owner, number, index, transition)
            for owner, number, index, transition in self.sequences
            if item in (*split(transition["wait_for"][0])[1:], *transition.get("among", ()))
            and (world["state", owner], world["place", owner]) == (number, "scene")
            and self.allows(world, transition)
        ]

    def settled(self, before, after):
        """An item that had left the game before an action keeps its state."""
        for name in self.items:
            if before["place", name] == "gone":
                after["state", name] = before["state", name]
        return after

    def apply(self, world, tool, item):
        after, state = world, world["state", item]
        for index, transition in enumerate(self.transitions(world, item)):
            waits, uses = ("waits", item, state, index), ("apply_to", tool, after["state", tool])
            if ("apply", tool) not in after[waits] or item not in after.get(uses, ()):
                continue
            if after["place", tool] == "bag" and self.allows(world, transition):
                after = {**after, waits: without(after[waits], ("apply", tool))}
                after[uses] = without(after[uses], item)
                after["done"] |= {(f"apply({tool}, {item})", state)}
                self.drop_if_spent(after, uses)
                if not after[waits]:
                    self.fire(after, item, transition)
        return None if after is world else self.settled(world, after)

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
        for trigger in transition.get("trigger") or []:
            verb, *rest = split(trigger)
            if verb == "become_tool":
                if world["place", rest[0]] != "gone":
                    world["place", item], world["place", rest[0]] = "gone", "bag"
                continue
            name, value = (item, rest[0]) if len(rest) == 1 else rest[1:]
            if verb == "change_state":
                world["state", name] = self.number(name, value)
            else:
                key = "visible" if verb == "change_visible" else "usable"
                world[key, name] = value.lower() == "true"
        reward = transition.get("reward", "")
        reward = reward["normal"] if isinstance(reward, dict) else reward
        if "ending" in transition or "game end" in reward.lower():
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
    """`untimed` is the truth of the room without its losing timers, which `softlock` is about."""

    shortest: int | None
    softlock: bool
    best_score: int | None
    can_win: dict
    identify: object
    untimed: "Truth | None" = None

    def is_winnable(self, world):
        return self.can_win[self.identify(world)]


def brute_force(naive, *, scoring=False, most_states=20_000):
    """Search every state. None if there are too many. `scoring` tells states apart by progress."""

    def identify(world):
        values = tuple(world.values())
        return values if scoring else values[:2] + values[3:]  # The third is `done`.

    distance = {identify(naive.start): 0}
    sources, wins, losses, scores = {}, [], 0, []
    queue = deque([naive.start])
    while queue:
        world = queue.popleft()
        key = identify(world)
        if world["won"]:
            wins.append(key)
            scores.append(naive.score(world))
            continue
        losses += world.get("lost", False)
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
    truth = Truth(
        shortest=distance[wins[0]] if wins else None,
        softlock=bool(wins) and len(winning) + losses < len(distance),
        best_score=max(scores, default=None) if scoring else None,
        can_win={key: key in winning for key in distance},
        identify=identify,
    )
    untimed = naive.without_losing_timers()
    truth.untimed = truth if untimed is naive else brute_force(untimed, most_states=most_states)
    if truth.untimed is None:
        return None
    truth.softlock = bool(wins) and truth.untimed.softlock
    return truth
