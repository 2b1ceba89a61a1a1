"""Small seeded version 2 rooms that draw every feature in combination, short forms included."""

import random
import re

from tests.engine.naive import split
from tests.engine.naive_v2 import COMPARISONS, LISTS, THING_KEYS, long_form
from tests.engine.wide_rooms import _Extender

SPELLINGS = ["café noir", "Cafe-Noir", "CAFENOIR", "10", "1 0", "open"]


def random_v2(seed):
    """A version 2 room, as YAML data."""
    return _Builder(random.Random(seed)).build_v2()


def random_v2_with_clues(seed):
    """As `random_v2`, with codes that stand in branches and `examine` texts, or have `clues`."""
    return _Builder(random.Random(seed)).build_v2(clues=True)


def random_v2_with_plain_logic(seed):
    """As `random_v2`, with only such logic as version 1 could say."""
    return _Builder(random.Random(seed)).build_v2(plain_logic=True)


class _Builder(_Extender):
    def build_v2(self, clues=False, plain_logic=False):
        rng = self.rng
        self.buttons, self.counters, self.timers = [], {}, []
        for _ in range(rng.choice([1, 2, 2, 3])):
            self.add_scene()
        pending = self.add_lock(None) if rng.random() < 0.6 else None
        self.add_lock(pending, ending=True)
        older = [self.twin, self.repeat_wait, self.tool_changes, self.turn_into_tool, self.switch]
        older += [self.sequence, self.sequence, self.odd_wait, self.second_ending, self.toggle]
        older += [self.mutual_craft, self.repeat_craft, self.one_way, self.close_up, self.fork]
        for twist in rng.sample(older, rng.choice([0, 1, 1, 2])):
            twist()
        newer = [self.gauge, self.gauge, self.pour, self.lantern, self.reuse, self.two_sockets]
        newer += [self.gate_transition, self.gate_transition, self.gate_thing, self.gate_exit]
        newer += [self.side_effect, self.teleport, self.trap, self.timer, self.timer]
        newer += [self.time_limit, self.password]
        if plain_logic:
            newer = [self.password, self.negation, self.repeat_wait]
        for twist in rng.choices(newer, k=1 if plain_logic else rng.randint(2, 5)):
            twist()
        for _, transition in self.transitions:
            if transition["wait_for"][0].startswith("sequence"):
                del transition["wait_for"][1:]  # A later twist may have added to it.
        self.name_endings()
        if clues:
            self.write_clues()
        else:
            self.write_texts()
        self.name_states()
        self.imply()
        room = {"version": 2, "counters": self.counters, "timers": self.timers}
        room = {key: value for key, value in room.items() if value} | {"scenes": self.scenes}
        return shortened(room, rng, rng.choice([0, 0.5, 1]))

    def some_counter(self):
        rng = self.rng
        if not self.counters or (len(self.counters) < 2 and rng.random() < 0.3):
            least = rng.choice([0, 0, 0, -1, 1])
            counter = {"max": least + rng.randint(1, 3)} | ({"min": least} if least else {})
            if rng.random() < 0.3:
                counter["start"] = rng.randint(least, counter["max"])
            if rng.random() < 0.3:
                counter["wraps"] = True
            self.counters[name := f"c{len(self.counters)}"] = counter
            self.add_transition(
                self.add_item(), ["click"], [f"add, {name}, {rng.choice([1, 1, 2, -1])}"]
            )
            return name
        return rng.choice(list(self.counters))

    def some_sum(self):
        first, second, number = self.some_counter(), self.some_counter(), self.rng.randint(0, 2)
        sums = [number, number, -1, first, f"{first} + {second}", f"{first} - {number}"]
        return self.rng.choice([*sums, f"{number} - {first}", f"{first}+{second}-1"])

    def comparison(self):
        left = self.some_counter() if self.rng.random() < 0.7 else self.some_sum()
        right = self.rng.randint(0, 2) if self.rng.random() < 0.7 else self.some_sum()
        return f"count, {left} {self.rng.choice(list(COMPARISONS))} {right}"

    def some_condition(self):
        rng = self.rng
        kind = rng.choice(["item", "tool", "has", "at", "count"])
        if kind == "item":
            condition = f"item, {rng.choice(self.items)['name']}, {rng.randint(0, 1)}"
        elif kind == "tool":
            tool = self.some_tool()
            condition = f"tool, {tool['name']}, {rng.randrange(len(tool['states']))}"
        elif kind == "has":
            condition = f"has, {self.some_tool()['name']}"
        else:
            condition = (
                f"at, {rng.choice(self.scenes)['name']}" if kind == "at" else self.comparison()
            )
        return "not, " * rng.choice([0] * 12 + [1] * 7 + [2]) + condition

    def some_trigger(self):
        kind = self.rng.choice(["set", "add", "move_player", "change", "change"])
        if kind in ("set", "add"):
            return f"{kind}, {self.some_counter()}, {self.some_sum()}"
        if kind == "move_player":
            return f"move_player, {self.rng.choice(self.scenes)['name']}"
        return self.any_change()[0]

    def some_transition(self):
        return self.rng.choice(self.transitions)[1]

    def gate(self, holder, condition=None):
        holder.setdefault("requires", []).append(condition or self.some_condition())
        return holder

    def gate_transition(self):
        self.gate(self.some_transition())

    def negation(self):
        item, state = self.rng.choice(self.items), self.rng.randint(0, 1)
        self.gate(self.some_transition(), f"not, item, {item['name']}, {state}")

    def gate_thing(self):
        self.gate(self.rng.choice(self.items) if self.rng.random() < 0.6 else self.some_tool())

    def gate_exit(self):
        scene = self.rng.choice(self.scenes)
        if not scene["scene_relations"]:
            self.link(scene, self.rng.choice(self.scenes))
        label, way = self.rng.choice(list(scene["scene_relations"].items()))
        way = {"to": way} if isinstance(way, str) else way
        scene["scene_relations"][label] = self.gate(way)

    def gauge(self):
        self.gate(self.some_transition(), self.comparison())

    def pour(self):
        """Triggers that each read what the one before left."""
        triggers = [
            f"{self.rng.choice(['set', 'add'])}, {self.some_counter()}, {self.some_sum()}"
            for _ in range(2)
        ]
        item = self.add_item()
        for trigger in [triggers] if self.rng.random() < 0.6 else [triggers[:1], triggers[1:]]:
            transition = self.add_transition(item, ["click"], trigger)
        if self.rng.random() < 0.5:
            self.gate(transition, self.comparison())

    def side_effect(self):
        triggers = self.some_transition()["trigger"]
        triggers.insert(self.rng.randint(0, len(triggers)), self.some_trigger())

    def teleport(self):
        self.some_transition()["trigger"].append(
            f"move_player, {self.rng.choice(self.scenes)['name']}"
        )

    def reuse(self):
        (self.some_apply()[2] if self.rng.random() < 0.7 else self.some_tool())["reusable"] = True

    def lantern(self):
        """A tool that is lit at one item, is needed lit elsewhere, and may burn out."""
        rng, needy, stove = self.rng, self.rng.choice(self.items), self.add_item()
        tool = self.add_tool(stove)
        tool["states"].append({"desc": "Lit.", "apply_to": [stove["name"]] * rng.randint(0, 1)})
        tool["reusable"] = rng.random() < 0.8
        lit = f"tool, {tool['name']}, 1"
        self.add_transition(stove, [f"apply, {tool['name']}"], [f"change_state, {lit}"])
        self.gate(needy, lit)
        if rng.random() < 0.6:
            self.add_timer(requires=[lit], trigger=[f"change_state, tool, {tool['name']}, 0"])

    def two_sockets(self):
        """One item that waits for a tool in two states, or twice in one."""
        item, _, tool = self.some_apply()
        waits = [f"apply, {tool['name']}"]
        self.add_transition(item, waits, [self.some_trigger()], self.rng.randint(0, 1))

    def trap(self):
        """A losing ending, perhaps on an action that also does something else."""
        item, other = self.rng.choice(self.transitions)
        if self.rng.random() < 0.5:
            transition = self.add_transition(item, list(other["wait_for"]), [])
            self.rng.shuffle(item["states"][0]["transitions"])
        else:
            transition = self.add_transition(self.add_item(), ["click"], [])
        transition.update(ending=f"doom {len(self.transitions)}", loses=True)
        if self.rng.random() < 0.6:
            self.gate(transition)

    def add_timer(self, **keys):
        name = f"w{len(self.timers)}"
        timer = {"name": name, "steps": self.rng.randint(1, 4), "reward": f"{name} is up."} | keys
        self.timers.append(timer)
        return timer

    def timer(self):
        timer = self.add_timer(trigger=[self.some_trigger() for _ in range(self.rng.randint(1, 2))])
        if self.rng.random() < 0.8:
            self.gate(timer)
            if self.rng.random() < 0.25:
                timer["ending"] = "rescue"

    def time_limit(self):
        timer = self.add_timer(ending="too late", loses=True)
        if self.rng.random() < 0.5:
            self.gate(timer)
        else:
            timer["steps"] += self.rng.randint(1, 5)

    def password(self):
        rng, item = self.rng, self.add_item()
        self.require(self.some_transition(), item, 1)
        for triggers in [["change_state, 1"], self.any_change()[:1]][: rng.randint(1, 2)]:
            waits = [f"input, {code}" for code in rng.sample(SPELLINGS, rng.randint(1, 2))]
            transition = self.add_transition(item, waits, triggers)
            if rng.random() < 0.4:
                transition["exact"] = True

    def name_endings(self):
        """Now and then the words alone are left, which do not end a version 2 game."""
        for number, (_, transition) in enumerate(self.transitions):
            if "GAME END" in transition["reward"] and self.rng.random() < 0.97:
                transition.update(reward="You are out.", ending=f"way {number}")

    def some_text(self, word):
        """Only what the room already has is read, so that a text adds nothing to its logic."""
        rng = self.rng
        values = [f" ${name}" for name in [*self.counters, *(each["name"] for each in self.timers)]]
        values += ["", " $$", " $5"]
        if rng.random() < 0.4:
            return f"{word}{rng.choice(values)}."
        holders = [*self.items, *self.tools, *self.timers, *(t for _, t in self.transitions)]
        conditions = [each for holder in holders for each in holder.get("requires", ())]
        conditions += [f"at, {rng.choice(self.scenes)['name']}"]
        conditions += [f"item, {rng.choice(self.items)['name']}, 1"]
        branches = [
            {"requires": [rng.choice(conditions)], "text": f"{word} {n}{rng.choice(values)}."}
            for n in range(rng.randint(1, 2))
        ]
        return branches + [{"text": f"{word} else."}] * (rng.random() < 0.7)

    def write_texts(self):
        rng = self.rng
        states = [state for thing in self.items + self.tools for state in thing["states"]]
        item_states = [state for item in self.items for state in item["states"]]
        ways = [way for scene in self.scenes for way in scene["scene_relations"].values()]
        for key, holders in (
            ("desc", self.scenes),
            ("desc", states),
            ("examine", states),
            ("reward", [*self.timers, *(each for _, each in self.transitions)]),
            ("neg_reward", item_states),
            ("neg_reward", [way for way in ways if isinstance(way, dict)]),
        ):
            for holder in holders if rng.random() < 0.5 else ():
                if rng.random() < 0.6:
                    holder[key] = self.some_text(key)
        if rng.random() < 0.4:
            attempts = ["input, 11", *(f"apply, {tool['name']}" for tool in self.tools)]
            rng.choice(item_states)["replies"] = {each: self.some_text("fair") for each in attempts}
        for thing in self.items + self.tools + self.scenes if rng.random() < 0.4 else ():
            thing["aliases"] = [f"other {thing['name']}"]

    def write_clues(self):
        rng, things = self.rng, self.items + self.tools
        for thing in rng.sample(things, min(2, len(things))):
            for state in thing["states"]:
                state["examine"] = "Close up."
        sights = [f"scene, {scene['name']}" for scene in self.scenes]
        sights += [f"{'item' if each in self.items else 'tool'}, {each['name']}" for each in things]
        states = [state for thing in things for state in thing["states"]]
        texts = [(each, "desc") for each in self.scenes + states]
        texts += [(each, "examine") for each in states if "examine" in each] * 3
        texts += [(each, "reward") for each in [*self.timers, *(t for _, t in self.transitions)]]
        for number, (_, transition) in enumerate(list(self.transitions)):
            if not all(split(wait)[0] in ("click", "input") for wait in transition["wait_for"]):
                continue
            transition["wait_for"] = [f"input, {500 + number}"]
            if rng.random() < 0.3:
                transition["clues"] = rng.sample(sights, 2)
            for holder, key in rng.sample(texts, rng.randint(1, 2)):
                if isinstance(holder[key], str):
                    old, new = holder[key], f"{holder[key]} {500 + number}"
                    shown = [
                        {"requires": [f"item, {rng.choice(self.items)['name']}, 1"], "text": new}
                    ]
                    holder[key] = new if rng.random() < 0.6 else [*shown, {"text": old}]


def shortened(data, rng, chance, key=None):
    """A room's data with each short form that it allows used by chance."""
    if isinstance(data, dict):
        kept = {k: each for k, each in data.items() if each != [] or rng.random() >= chance}
        return {k: shortened(each, rng, chance, k) for k, each in kept.items()}
    if not isinstance(data, list):
        return data
    if key in ("items", "tools"):
        data = [_short_entry(key[:-1], each, rng, chance) for each in data]
    entries = [shortened(each, rng, chance) for each in data]
    return entries[0] if len(entries) == 1 and rng.random() < chance else entries


def _short_entry(kind, entry, rng, chance):
    thing = dict(entry[kind])
    if len(thing["states"]) == 1 and "name" not in thing["states"][0] and rng.random() < chance:
        thing |= thing.pop("states")[0]
    if rng.random() >= chance:
        return {**entry, kind: thing}
    return thing | ({"position": entry["position"]} if rng.random() < 0.5 else {})


V2_FEATURES = {
    "entry that is the thing": lambda r: any("name" in each for each in r.entries),
    "state's keys on the thing": lambda r: any(
        "desc" in each and not THING_KEYS.isdisjoint(each) for each in r.raw_things
    ),
    "list of one": lambda r: any(
        not isinstance(each[key], list) for each in r.raw for key in LISTS & each.keys()
    ),
    "counter that wraps": lambda r: any("wraps" in each for each in r.counters),
    "counter's min or start": lambda r: any({"min", "start"} & each.keys() for each in r.counters),
    "sum of counters": lambda r: any(
        re.search(r"c\d *[+-] *c\d", each[-1]) for each in r.conditions + r.triggers
    ),
    **{
        f"condition {verb}": lambda r, verb=verb: any(each[0] == verb for each in r.conditions)
        for verb in ("item", "tool", "has", "at", "count", "not")
    },
    **{
        f"requires on {holders}": lambda r, holders=holders: any(
            "requires" in each for each in getattr(r, holders)
        )
        for holders in ("transitions", "items", "tools", "exits", "timers", "branches")
    },
    **{
        f"trigger {verb}": lambda r, verb=verb: any(each[0] == verb for each in r.triggers)
        for verb in ("set", "add", "move_player", "become_tool")
    },
    "no apply_to": lambda r: any(not t.get("reusable") and _is_implied(t) for t in r.tools),
    "reusable": lambda r: any(t.get("reusable") and _is_implied(t) for t in r.tools),
    "reusable with apply_to": lambda r: any(
        t.get("reusable") and not _is_implied(t) for t in r.tools
    ),
    "craft": lambda r: any("wait_for" in state for t in r.tools for state in t["states"]),
    "sequence": lambda r: any("sequence" in each["wait_for"][0] for each in r.transitions),
    "losing transition": lambda r: any("loses" in each for each in r.transitions),
    "timer with triggers": lambda r: any("trigger" in each for each in r.timers),
    "losing timer": lambda r: any("loses" in each for each in r.timers),
    "winning timer": lambda r: any("ending" in each and "loses" not in each for each in r.timers),
    "counter in a text": lambda r: "$c" in str(r.room),
    "timer in a text": lambda r: "$w" in str(r.room),
    "examine": lambda r: any("examine" in each for each in r.raw),
    "several codes": lambda r: any(str(t["wait_for"]).count("input") > 1 for t in r.transitions),
    "exact": lambda r: any("exact" in each for each in r.transitions),
    "aliases": lambda r: any("aliases" in each for each in r.raw),
}


def v2_features(room):
    """The features that a room has, judged from its data alone."""
    parts = _Parts(room)
    return {feature for feature, is_in in V2_FEATURES.items() if is_in(parts)}


class _Parts:
    def __init__(self, room):
        self.room, self.raw, long = room, list(_mappings(room)), long_form(room)
        placed = [each[key] for each in self.raw for key in ("items", "tools") if key in each]
        self.entries = [e for each in placed for e in (each if isinstance(each, list) else [each])]
        self.raw_things = [each.get("item", each.get("tool", each)) for each in self.entries]
        every = list(_mappings(long))
        self.counters, self.timers = long.get("counters", {}).values(), long.get("timers", [])
        self.items, self.tools = (
            [e[kind] for e in every if kind in e] for kind in ("item", "tool")
        )
        self.transitions = [each for state in every for each in state.get("transitions", ())]
        self.exits, self.branches = ([e for e in every if key in e] for key in ("to", "text"))
        self.conditions = [split(c) for each in every for c in each.get("requires", ())]
        self.triggers = [split(t) for each in every for t in each.get("trigger", ())]


def _mappings(data):
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _mappings(each)


def _is_implied(tool):
    return not any(state.get("apply_to") for state in tool["states"])
