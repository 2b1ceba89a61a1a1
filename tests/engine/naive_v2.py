"""The naive interpreter for version 2 rooms, written from the format's description alone."""

import operator
import re
import unicodedata

from tests.engine.naive import Naive, split

LISTS = {"scenes", "timers", "items", "tools", "states", "transitions", "wait_for", "trigger"}
LISTS |= {"requires", "clues", "among", "apply_to", "aliases", "hints"}
THING_KEYS = {"name", "visible", "interactable", "requires", "reusable", "aliases", "spot"}
COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def naive_for(room):
    """The interpreter for a room of any version."""
    return NaiveV2(room) if isinstance(room, dict) and room.get("version") == 2 else Naive(room)


def long_form(data, key=None):
    """A copy of a room's data without short forms."""
    if key in LISTS:
        entries = [long_form(each) for each in (data if isinstance(data, list) else [data])]
        if key in ("items", "tools"):
            return [_long_entry(key[:-1], each) for each in entries]
        return entries
    if isinstance(data, list):
        return [long_form(each) for each in data]
    if isinstance(data, dict):
        is_named = key in ("counters", "scene_relations", "replies")
        return {name: long_form(each, None if is_named else name) for name, each in data.items()}
    return data


def _long_entry(kind, entry):
    thing = dict(entry.get(kind, entry))
    position = thing.pop("position", entry.get("position", ""))
    if "states" not in thing:
        thing["states"] = [{key: thing.pop(key) for key in list(thing) if key not in THING_KEYS}]
    return {"position": position, kind: thing}


def loosely(code):
    letters = unicodedata.normalize("NFD", code.casefold())
    return "".join(each for each in letters if each not in " -" and not unicodedata.combining(each))


class NaiveV2(Naive):
    """A world also has `lost`, `ending`, each ("count", NAME), and each ("timer", NAME) so far."""

    def __init__(self, room, *, losing_timers=True):
        self.room = room = long_form(room)
        super().__init__(room)
        self.counters = room.get("counters", {})
        self.timers = {timer["name"]: timer for timer in room.get("timers", [])}
        self.running = [t for t in self.timers.values() if losing_timers or not t.get("loses")]
        self.start.update(lost=False, ending="")
        for name, counter in self.counters.items():
            self.start["count", name] = counter.get("start", counter.get("min", 0))
        for name in self.timers:
            self.start["timer", name] = 0
        states = [state for item in self.items.values() for state in item["states"]]
        exact = [t for state in states for t in state.get("transitions", []) if t.get("exact")]
        # These spellings fire the transitions that take an exact one's code loosely, and not it.
        self.respelt = [f"{code}-" for transition in exact for code in self.codes(transition)]
        self.waits_of = {}
        for name, item in self.items.items():
            for number, state in enumerate(item["states"]):
                for index, transition in enumerate(state.get("transitions", [])):
                    self.waits_of[id(transition)] = key = ("waits", name, number, index)
                    self.start[key] = tuple(sorted(self.start[key]))

    def without_losing_timers(self):
        if not any(timer.get("loses") for timer in self.running):
            return self
        untimed = NaiveV2(self.room, losing_timers=False)
        untimed.start = {key: self.start[key] for key in untimed.start}
        return untimed

    def imply_uses(self, world):
        implied = [
            n for n, t in self.tools.items() if not any(s.get("apply_to") for s in t["states"])
        ]
        super().imply_uses(world)
        for name in implied:
            last = len(self.tools[name]["states"]) - 1
            targets = tuple(dict.fromkeys(world["apply_to", name, last]))
            for number in range(last + 1) if self.is_reusable(name) else [last]:
                world["apply_to", name, number] = targets

    def is_reusable(self, name):
        return self.tools.get(name, {}).get("reusable", False)

    def drop_if_spent(self, world, uses):
        if self.is_reusable(uses[1]):
            world[uses] = self.start[uses]
        else:
            super().drop_if_spent(world, uses)

    def total(self, world, text):
        terms = re.findall(r"([+-]?)\s*(\w+)", text)
        return sum(
            (-1 if sign == "-" else 1) * (int(term) if term.isdigit() else world["count", term])
            for sign, term in terms
        )

    def holds(self, world, verb, *rest):
        if verb == "not":
            return not self.holds(world, *rest)
        if verb == "count":
            left, comparison, right = re.split(r"([<>!]?=|[<>])", rest[0])
            return COMPARISONS[comparison](self.total(world, left), self.total(world, right))
        if verb == "has":
            return world["place", rest[0]] == "bag"
        if verb == "at":
            return world["at"] == rest[0]
        return world["state", rest[0]] == self.number(*rest)

    def allows(self, world, holder):
        return all(self.holds(world, *split(each)) for each in holder.get("requires", ()))

    def in_sight(self, world, table):
        return [
            name
            for name, thing in table.items()
            if (self.home[name], world["place", name]) == (world["at"], "scene")
            and world["visible", name]
            and self.allows(world, thing)
        ]

    def on_menu(self, world, table):
        return [name for name in self.in_sight(world, table) if world["usable", name]]

    def exits(self, world):
        """Those on offer, by label."""
        written = self.scenes[world["at"]].get("scene_relations", {}).items()
        ways = {label: {"to": way} if isinstance(way, str) else way for label, way in written}
        return {label: way for label, way in ways.items() if world["visible", way["to"]]}

    def moves(self, world):
        for label, way in self.exits(world).items():
            if self.allows(world, way):
                yield f"move({label})", {**world, "at": way["to"]}

    def codes(self, transition):
        return [wait[1] for wait in map(split, transition["wait_for"]) if wait[0] == "input"]

    def accepts(self, transition, typed):
        if transition.get("exact"):
            return typed in self.codes(transition)
        return loosely(typed) in map(loosely, self.codes(transition))

    def successors(self, world):
        """Every action that succeeds, but for `examine`, which changes nothing."""
        return ((action, after) for action, after, _ in self.narrated(world, self.respelt))

    def narrated(self, world, typed=()):
        """Each success, the world after it and the rewards shown. `typed` are more codes to try."""
        during = {**world, "said": (), "gone": self.gone_items(world)}
        for action, after in () if world["lost"] else self.actions(during, typed):
            if not (after["won"] or after["lost"]):
                self.run_timers(world, after)
            del after["gone"]
            yield action, after, after.pop("said")

    def gone_items(self, world):
        """No later action or timer changes them."""
        return [name for name in self.items if world["place", name] == "gone"]

    def run_timers(self, before, world):
        for timer in self.running:
            counts = self.allows(before, timer) and self.allows(world, timer)
            world["timer", timer["name"]] = world["timer", timer["name"]] + 1 if counts else 0
        for timer in self.running:
            if world["timer", timer["name"]] == timer["steps"]:
                world["gone"] = self.gone_items(world)
                self.fire(world, None, timer)
                world["timer", timer["name"]] = 0

    def fire(self, world, item, transition):
        for trigger in transition.get("trigger") or []:
            verb, *rest = split(trigger)
            if verb in ("set", "add"):
                base = world["count", rest[0]] if verb == "add" else 0
                world["count", rest[0]] = self.within(rest[0], base + self.total(world, rest[1]))
            elif verb == "move_player":
                world["at"] = rest[0]
            elif rest[0] == "item" and rest[1] in world["gone"]:
                continue
            elif rest[0] != "tool" or world["place", rest[1]] != "gone":
                super().fire(world, item, {"trigger": [trigger]})
        if key := self.waits_of.get(id(transition)):
            again = [w for w in self.start[key] if w[0] == "apply" and self.is_reusable(w[1])]
            world[key] = tuple(sorted([w for w in world[key] if w not in again] + again))
        if "ending" in transition and not world["won"]:
            if not transition.get("loses"):
                world.update(won=True, lost=False, ending=transition["ending"])
            elif not world["lost"]:
                world.update(lost=True, ending=transition["ending"])
        if said := self.text(world, transition.get("reward")):
            world["said"] += (said,)

    def within(self, name, value):
        least, most = self.counters[name].get("min", 0), self.counters[name]["max"]
        if self.counters[name].get("wraps"):
            return least + (value - least) % (most - least + 1)
        return max(least, min(most, value))

    def text(self, world, written):
        """What a text shows on normal."""
        if isinstance(written, dict):
            return self.text(world, [written] if "text" in written else written.get("normal"))
        if isinstance(written, list):
            shown = (branch["text"] for branch in written if self.allows(world, branch))
            return self.text(world, next(shown, ""))

        def value(match):
            if match[1] in self.timers:
                return str(self.timers[match[1]]["steps"] - world["timer", match[1]])
            return "$" if match[1] == "$" else str(world.get(("count", match[1]), match[0]))

        return re.sub(r"\$(\$|\w+)", value, written or "")

    def state(self, world, name):
        """A thing in a state that it lacks keeps its last descriptions, and nothing else."""
        states, number = (self.items.get(name) or self.tools[name])["states"], world["state", name]
        if number < len(states):
            return states[number]
        return {key: text for key, text in states[-1].items() if key in ("desc", "examine")}

    def examinable(self, world):
        return self.in_sight(world, self.items) + self.in_sight(world, self.tools) + self.bag(world)

    def attempt(self, world, verb, *names):
        """Any action's outcome, the world after it, and the author's texts that it shows."""
        first, last = names[0], names[-1]
        items, bag = self.on_menu(world, self.items), self.bag(world)
        is_valid = {
            "move": last in self.exits(world),
            "click": last in items + self.on_menu(world, self.tools),
            "input": last in items,
            "apply": last in items and first in bag,
            "craft": last in bag and first in bag,
            "examine": last in self.examinable(world),
        }
        if world["won"] or world["lost"] or not is_valid[verb]:
            return "invalid", world, ()
        if verb == "examine":
            texts = map(self.state(world, last).get, ("examine", "desc"))
            return "success", world, self.first_text(world, *texts)
        for action, after, said in self.narrated(world, [first] if verb == "input" else ()):
            if action == f"{verb}({', '.join(names)})":
                return "success", after, said
        if verb == "move":
            return (
                "nothing",
                world,
                self.first_text(world, self.exits(world)[last].get("neg_reward")),
            )
        tried = [(last, first), (first, last)] if verb == "craft" else [(first, last)]
        replies = [self.state(world, on).get("replies", {}).get(f"{verb}, {x}") for x, on in tried]
        remark = self.state(world, last).get("neg_reward")
        return "nothing", world, self.first_text(world, *replies, remark)

    def first_text(self, world, *texts):
        return tuple(filter(None, (self.text(world, each) for each in texts)))[:1]


class NaiveReaderV2(NaiveV2):
    """A player who enters a code only after seeing its clues, unless it is in `assumed`."""

    def __init__(self, room, assumed):
        super().__init__(room)
        self.needs = {
            code: set(transition.get("clues", [code]))
            for item in self.items.values()
            for state in item["states"]
            for transition in state.get("transitions", [])
            for code in self.codes(transition)
            if code not in assumed
        }
        self.wanted = set().union(*self.needs.values())
        self.start = self.look({**self.start, "seen": frozenset()})

    def look(self, world, said=(), examined=None):
        texts = [*said, self.text(world, self.scenes[world["at"]]["desc"])]
        seen = {f"scene, {world['at']}"}
        for name in self.examinable(world):
            state, kind = self.state(world, name), "item" if name in self.items else "tool"
            texts.append(self.text(world, state["desc"]))
            if name == examined:
                texts.append(self.text(world, state.get("examine")))
            if name == examined or "examine" not in state:
                seen |= {f"{kind}, {name}", f"{kind}, {name}, {world['state', name]}"}
        seen.update(" ".join(texts).split())
        return {**world, "seen": world["seen"] | (seen & self.wanted)}

    def successors(self, world):
        for action, after, said in self.narrated(world):
            code = action.removeprefix("input(").split(",")[0]
            if self.needs.get(code, set()) <= world["seen"]:
                yield action, self.look(after, said)
        for name in () if world["lost"] else self.examinable(world):
            yield f"examine({name})", self.look(world, examined=name)
