"""Lint's findings on the order of play, beside an exhaustive search of small random rooms."""

import yaml

from tests.author.lint.support import findings
from tests.engine.naive import Naive, brute_force, split
from tests.engine.random_rooms import random_room

FROM_THE_PROOF = {"unwinnable", "softlock"}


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
    seen = [rules for seed in range(80) if (rules := compare(seed)) is not None]
    assert len(seen) > 50
    assert set().union(*seen) >= FROM_THE_PROOF | {"late-trigger"}
