"""Lint's findings on the order of play, beside an exhaustive search of small random rooms."""

import yaml

from escape_author import parse_room
from tests.author.lint.support import findings
from tests.engine.naive import Naive, brute_force, split
from tests.engine.random_rooms import random_room
from tests.engine.wide_rooms import random_extended
from tests.scale import SCALE

FROM_THE_PROOF = {"unwinnable", "softlock"}
NEVER = {"impossible-condition", "unreachable-ending"}
DEAD = {f"unreachable-{what}" for what in ("scene", "thing", "state", "transition", "ending")}


class Watchful(Naive):
    """Notes whether a trigger ever names something that has been collected or has left."""

    came_late = False

    def is_used_up(self, world, name):
        last = ("apply_to", name, len(self.tools[name]["states"]) - 1) if name in self.tools else 0
        return bool(self.start.get(last)) and not world[last]

    def fire(self, world, item, transition):
        for trigger in transition.get("trigger", []):
            verb, *rest = split(trigger)
            if verb == "become_tool" or len(rest) == 3:
                name = rest[0] if len(rest) == 1 else rest[1]
                place = "gone" if self.is_used_up(world, name) else world.get(("place", name))
                self.came_late |= place == "gone" or (place == "bag" and verb != "change_state")
            super().fire(world, item, {"trigger": [trigger], "reward": ""})
        super().fire(world, item, {**transition, "trigger": []})


def compare(seed):
    """What lint found; None if a slip made it judge another room than the one written."""
    scenes = random_room(seed)
    found = findings(yaml.dump(scenes, sort_keys=False))
    rules = {each.rule for each in found}
    if {each.rule for each in found if each.severity == "error"} - FROM_THE_PROOF:
        return None
    truth = brute_force(naive := Watchful(scenes), most_states=1000)
    if truth is None:
        return None
    assert ("unwinnable" in rules) == (truth.shortest is None), seed
    assert ("softlock" in rules) == truth.softlock, seed
    if "already-so" not in rules:
        assert ("late-trigger" in rules) == naive.came_late, seed
    return rules


def test_lint_agrees_with_brute_force():
    seen = [rules for seed in range(30 * SCALE) if (rules := compare(seed)) is not None]
    assert len(seen) > 19 * SCALE
    assert set().union(*seen) >= FROM_THE_PROOF | {"late-trigger"}


class Witness(Naive):
    """Notes the transitions that ever fire, and the tries that ever do nothing."""

    def __init__(self, room):
        super().__init__(room)
        self.fired, self.in_vain = {}, set()

    def fire(self, world, item, transition):
        self.fired[id(transition)] = transition
        super().fire(world, item, transition)

    def successors(self, world):
        found = dict(super().successors(world))
        for item in self.on_menu(world, self.items):
            for attempt in ["input, 11", *(f"apply, {tool}" for tool in self.bag(world))]:
                if f"{attempt.replace(', ', '(')}, {item})" not in found:
                    self.in_vain.add(f"{attempt} on {item} {world['state', item]}")
        return found.items()


def compare_extended(seed):
    room = random_extended(seed)
    naive = Witness(room)
    for name, item in naive.items.items():
        for number, state in enumerate(item["states"]):
            attempts = ["input, 11", *(f"apply, {tool}" for tool in naive.tools)]
            state["replies"] = {each: f"{each} on {name} {number}" for each in attempts}
    text = yaml.dump(room, sort_keys=False, width=200)
    found, lines = findings(text), text.splitlines()
    rules = {each.rule for each in found}
    if {each.rule for each in found if each.severity == "error"} - FROM_THE_PROOF - NEVER:
        return set()
    if (truth := brute_force(naive, most_states=300)) is None:
        return set()
    fired = naive.fired.values()
    spans = [each.span for *_, each in parse_room(text).transitions()]
    written = [
        t for i in naive.items.values() for s in i["states"] for t in s.get("transitions", [])
    ]
    for each in found:
        if each.rule == "needless-reply":
            assert lines[each.line - 1].partition(": ")[2] not in naive.in_vain, seed
        if each.rule == "impossible-condition":
            at = next(
                at for at, span in enumerate(spans) if span.line <= each.line <= span.end_line
            )
            assert id(written[at]) not in naive.fired, seed
    if (
        truth.shortest is not None
        and "softlock" not in rules
        and "impossible-condition" not in rules
    ):
        missed = {t.get("ending") for t in written} - {t.get("ending") for t in fired} - {None}
        assert sum(each.rule == "unreachable-ending" for each in found) == len(missed), seed
        assert all(id(t) in naive.fired for t in written if "requires" in t) or rules & DEAD, seed
    return rules


def test_the_rules_of_extended_rooms_agree_with_brute_force():
    rooms = 20 * SCALE
    assert set().union(*map(compare_extended, range(rooms))) >= NEVER | {"needless-reply"}
