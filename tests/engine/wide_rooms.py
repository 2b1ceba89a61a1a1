"""Small seeded rooms that draw every feature of the two formats, in combination."""

import random
from collections import Counter

from tests.engine.naive import split
from tests.engine.random_rooms import _Builder


def random_tangle(seed):
    """A plain room whose locks, tools and triggers get in each other's way."""
    return _Tangler(random.Random(seed)).build_tangle()


def random_extended(seed):
    """An extended room, as YAML data."""
    return _Extender(random.Random(seed)).build_extended()


class _Tangler(_Builder):
    def build_tangle(self, most_twists=5):
        rng = self.rng
        for _ in range(rng.choice([1, 1, 2, 3])):
            self.add_scene()
        pending = None
        for _ in range(rng.randint(0, 2)):
            pending = self.add_lock(pending)
        self.add_lock(pending, ending=True)
        twists = [self.twin] * 4 + [self.repeat_wait, self.tool_changes, self.rewind] * 2
        twists += [self.odd_wait, self.mutual_craft, self.drawbridge]
        twists += [self.odd_wait, self.turn_into_tool, self.mutual_craft, self.repeat_craft]
        twists += [self.drawbridge, self.second_ending, self.ratchet, self.toggle, self.reset]
        twists += [self.stray_trigger, self.one_way, self.alternative, self.close_up]
        for _ in range(rng.randint(1, most_twists)):
            rng.choice(twists)()
        return self.scenes

    def some_apply(self):
        """An item, a transition of it that waits for a tool, and that tool."""
        found = [
            (item, transition, tool)
            for item, transition in self.transitions
            for tool in self.tools
            if f"apply, {tool['name']}" in transition["wait_for"]
        ]
        if found:
            return self.rng.choice(found)
        item = self.rng.choice(self.items)
        tool = self.add_tool(item)
        return item, self.add_transition(item, [f"apply, {tool['name']}"], []), tool

    def some_tool(self):
        return self.rng.choice(self.tools) if self.tools else self.add_tool(None)

    def offer(self, tool, target, chance=0.85):
        if self.rng.random() < chance:
            state = self.rng.choice([*tool["states"], tool["states"][-1]])
            state["apply_to"].append(target["name"])

    def send(self, tool, transition):
        state = self.rng.randrange(len(tool["states"]))
        transition["trigger"].append(f"change_state, tool, {tool['name']}, {state}")

    def twin(self):
        """A second transition on the same wait, before or after the first."""
        rng = self.rng
        item, transition, tool = self.some_apply()
        if rng.random() < 0.25:
            item, transition = rng.choice(self.transitions)
        waits = rng.sample(transition["wait_for"], rng.randint(1, len(transition["wait_for"])))
        state = next(
            n
            for n, s in enumerate(item["states"])
            if any(t is transition for t in s["transitions"])
        )
        twin = self.add_transition(item, waits, self.any_change()[: rng.randint(0, 1)], state)
        rng.shuffle(item["states"][state]["transitions"])
        self.offer(tool, item)
        if rng.random() < 0.6:
            self.grow(tool, item)
            self.send(tool, rng.choice([twin, transition]))

    def grow(self, tool, item):
        if len(tool["states"]) < 3:
            uses = [item["name"]] * self.rng.choice([0, 1, 1, 2])
            tool["states"].append({"desc": "Worn.", "apply_to": uses})

    def repeat_wait(self):
        item, transition, tool = self.some_apply()
        transition["wait_for"].append(f"apply, {tool['name']}")
        self.offer(tool, item)

    def tool_changes(self):
        item, transition, tool = self.some_apply()
        self.grow(tool, item)
        self.send(tool, transition)

    def rewind(self):
        item, transition, tool = self.some_apply()
        tool["states"].insert(0, {"desc": "New.", "apply_to": [item["name"]]})
        other = self.rng.choice([transition, self.rng.choice(self.transitions)[1]])
        transition["trigger"].append(f"change_state, tool, {tool['name']}, 1")
        other["trigger"].append(f"change_state, tool, {tool['name']}, 0")

    def turn_into_tool(self):
        item, transition = self.rng.choice(self.transitions)
        home = self.home[item["name"]]
        nearby = [entry["tool"] for entry in home["tools"]] or [self.add_tool(None, home)]
        place = self.rng.randint(0, len(transition["trigger"]))
        transition["trigger"].insert(place, f"become_tool, {self.rng.choice(nearby)['name']}")

    def craft(self, base, part, times=1):
        state = base["states"][0]
        state["wait_for"] = state.get("wait_for", []) + [part["name"]] * times
        for _ in range(times):
            self.offer(part, base, 0.95)
        if len(base["states"]) == 1 and self.rng.random() < 0.9:
            base["states"].append({"desc": "Whole.", "apply_to": list(state["apply_to"])})

    def mutual_craft(self):
        first = self.some_tool()
        second = self.rng.choice([self.some_tool(), None, None]) or self.add_tool(None)
        for base, part in ((first, second), (second, first)):
            self.craft(base, part)
            part["states"][0]["apply_to"] += [base["name"]] * (self.rng.random() < 0.5)

    def repeat_craft(self):
        self.craft(self.some_tool(), self.add_tool(None), 2)

    def ratchet(self):
        """Several states that each take the same tool, and may skip ahead or go back."""
        rng, item, tool = self.rng, self.add_item(), self.some_tool()
        item["states"] += [{"desc": "Further.", "transitions": []} for _ in range(2)]
        for state in range(3):
            waits = [f"apply, {tool['name']}"] * rng.choice([1, 1, 2])
            onward = rng.choice([state + 1] * 5 + [0, 3, 4])
            last = self.add_transition(item, waits, [f"change_state, {onward}"], state)
            for _ in waits:
                self.offer(tool, item, 0.9)
        last["trigger"].append(self.any_change()[0])


class _Extender(_Tangler):
    def build_extended(self):
        rng = self.rng
        self.build_tangle(most_twists=rng.choice([1, 1, 3]))
        twists = [self.switch, self.switch, self.condition, self.fork]
        twists += [self.sequence, self.sequence, self.sequence]
        self.buttons = []
        for _ in range(rng.randint(1, 3)):
            rng.choice(twists)()
        for finish in (self.name_states, self.name_endings, self.imply, self.write_texts):
            finish()
        return {"version": 1, "title": "A test", "scenes": self.scenes}

    def require(self, transition, item, state):
        transition.setdefault("requires", []).append(f"item, {item['name']}, {state}")

    def switch(self):
        transition, switch = self.rng.choice(self.transitions)[1], self.add_item()
        for state in range(self.rng.choice([1, 2, 2])):
            self.add_transition(switch, ["click"], [f"change_state, {1 - state}"], state)
        self.require(transition, switch, self.rng.choice([0, 1, 1, 1]))

    def condition(self):
        transition, item = self.rng.choice(self.transitions)[1], self.rng.choice(self.items)
        self.require(transition, item, self.rng.randint(0, 1))

    def fork(self):
        """One wait that does different things as another item stands."""
        (item, transition), other = self.rng.choice(self.transitions), self.rng.choice(self.items)
        twin = self.add_transition(item, list(transition["wait_for"]), self.any_change()[:1])
        self.require(twin, other, 0)
        if self.rng.random() < 0.7:
            self.require(transition, other, 1)

    def sequence(self):
        rng = self.rng
        while len(self.buttons) < 2 or (len(self.buttons) < 3 and rng.random() < 0.4):
            self.buttons.append(self.add_item()["name"])
        pool = self.buttons + [rng.choice(self.items)["name"]] * rng.choice([0, 0, 1])
        wait = ", ".join(["sequence", *rng.choices(pool, k=rng.choice([1, 2, 2, 3, 3, 3, 4]))])
        typed = [
            transition
            for _, transition in self.transitions
            if not any(each.startswith("apply") for each in transition["wait_for"])
            and (rng.random() < 0.2 or "become_tool" not in str(transition["trigger"]))
        ]
        if typed and rng.random() < 0.6:
            transition = rng.choice(typed)
            transition["wait_for"] = [wait]
        else:
            gated, waiter = rng.choice(self.transitions)[1], self.add_item()
            triggers = ["change_state, 1", *self.any_change()[: rng.choice([0, 0, 1])]]
            transition = self.add_transition(waiter, [wait], triggers)
            self.require(gated, waiter, 1)
        if rng.random() < 0.35:
            transition["among"] = [rng.choice([*self.buttons, rng.choice(self.items)["name"]])]

    def name_states(self):
        named = {each["name"]: each for each in self.items + self.tools if self.rng.random() < 0.6}
        for thing in named.values():
            for number, state in enumerate(thing["states"]):
                state["name"] = f"stage {'abcdefgh'[number % 8] * (1 + number // 8)}"
        for item, transition in self.transitions:
            for phrases in (transition["trigger"], transition.get("requires", [])):
                for index, phrase in enumerate(phrases):
                    *front, last = split(phrase)
                    thing = named.get(front[-1] if len(front) > 1 else item["name"])
                    if thing and last.isdigit() and int(last) < len(thing["states"]):
                        phrases[index] = ", ".join([*front, thing["states"][int(last)]["name"]])

    def name_endings(self):
        for number, (_, transition) in enumerate(self.transitions):
            if "GAME END" in transition["reward"] and self.rng.random() < 0.7:
                transition.update(reward="You are out.", ending=f"way {number}")

    def imply(self):
        for tool in self.tools:
            if self.rng.random() < 0.4:
                for state in tool["states"]:
                    del state["apply_to"]

    def write_texts(self):
        rng = self.rng
        state = rng.choice(self.items)["states"][0]
        if rng.random() < 0.5:
            state["desc"] = {"normal": "Shut.", "easy": "Shut, for now."}
            state["neg_reward"] = rng.choice(["Not so.", {"easy": "Try more.", "hard": "No."}])
        if rng.random() < 0.5:
            state["replies"] = {
                "input, 11": "Close.",
                f"apply, {self.some_tool()['name']}": "Fair.",
            }


PLAIN_FEATURES = (
    "repeated wait",
    "mixed waits",
    "transitions on one wait",
    "tool changes between two takers",
    "tool sent back",
    "become_tool",
    "mutual craft",
    "repeated craft",
    "lever that hides a scene",
    "several endings",
    "one tool in several states",
)
EXTENDED_FEATURES = (
    "named state",
    "requires on a click or input",
    "requires on an apply",
    "requires on a sequence",
    "sequence",
    "repeat in a sequence",
    "several sequences",
    "among",
    "ending",
    "no apply_to",
    "text by difficulty",
    "replies",
)


def features(room):
    """The features that a room has, judged from its data alone."""
    scenes = room["scenes"] if isinstance(room, dict) else room
    items = [entry["item"] for scene in scenes for entry in scene["items"]]
    tools = [entry["tool"] for scene in scenes for entry in scene["tools"]]
    states = [(item, state) for item in items for state in item["states"]]
    transitions = [each for _, state in states for each in state["transitions"]]
    triggers = [split(trigger) for each in transitions for trigger in each["trigger"]]
    crafts = Counter(
        (tool["name"], part)
        for tool in tools
        for state in tool["states"]
        for part in state.get("wait_for", ())
    )
    waits = [[split(wait) for wait in each["wait_for"]] for each in transitions]
    orders = [each[0][1:] for each in waits if each[0][0] == "sequence"]
    required = {w[0][0] for w, each in zip(waits, transitions, strict=True) if "requires" in each}
    rivals = [
        (split(wait), first)
        for _, state in states
        for index, first in enumerate(state["transitions"])
        for wait in first["wait_for"]
        if any(wait in later["wait_for"] for later in state["transitions"][index + 1 :])
    ]
    takers = Counter(
        (item["name"], wait)
        for item, state in states
        for wait in {wait for each in state["transitions"] for wait in each["wait_for"]}
        if wait.startswith("apply")
    )
    found = {
        "repeated wait": any(len(set(each)) < len(each) for each in waits),
        "mixed waits": any(len({wait[0] for wait in each}) > 1 for each in waits),
        "transitions on one wait": rivals,
        "tool changes between two takers": any(
            split(trigger)[:3] == ("change_state", "tool", wait[-1])
            for wait, first in rivals
            for trigger in first["trigger"]
        ),
        "tool sent back": any(t[:2] == ("change_state", "tool") and t[3] == "0" for t in triggers),
        "become_tool": any(trigger[0] == "become_tool" for trigger in triggers),
        "mutual craft": any(pair[::-1] in crafts for pair in crafts),
        "repeated craft": any(count > 1 for count in crafts.values()),
        "lever that hides a scene": any(t[1] == "scene" and t[3] == "False" for t in triggers),
        "several endings": sum("ending" in t or "END" in t["reward"] for t in transitions) > 1,
        "one tool in several states": any(count > 1 for count in takers.values()),
        "named state": any(trigger[-1].startswith("stage") for trigger in triggers),
        "requires on a click or input": required & {"click", "input"},
        "requires on an apply": "apply" in required,
        "requires on a sequence": "sequence" in required,
        "sequence": orders,
        "repeat in a sequence": any(len(set(order)) < len(order) for order in orders),
        "several sequences": len(orders) > 1,
        "among": any("among" in each for each in transitions),
        "ending": any("ending" in each for each in transitions),
        "no apply_to": any("apply_to" not in tool["states"][0] for tool in tools),
        "text by difficulty": any(isinstance(state["desc"], dict) for _, state in states),
        "replies": any("replies" in state for _, state in states),
    }
    return {feature for feature, present in found.items() if present}
