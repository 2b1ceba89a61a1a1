"""What lint says never happens in a room of version 2, beside a search of all its states."""

from collections import Counter
from dataclasses import replace

import yaml

from escape_author import Game, parse_room
from escape_author.engine.format.effects import CounterTrigger, SetCounter
from escape_author.engine.format.prose import branches_of
from escape_author.engine.play.operators import holds
from escape_author.engine.play.stepping import advance
from tests.author.lint.support import findings
from tests.engine.v2_rooms import random_v2
from tests.scale import SCALE

MOST_STATES = 1500
JUDGED = {"impossible-condition", "unwinnable", "softlock", "unreachable-ending"}


class Search:
    """The lines of all that happens in some play."""

    def __init__(self, room):
        self.room, self.start = room, Game.start(room)
        self.rules = self.start.rules
        self.met, self.fired, self.shown, self.overflowing = set(), set(), set(), set()
        self.states = [(0, self.rules.initial)]
        seen = set(self.states)
        for here, values in self.states:
            if len(seen) > MOST_STATES:
                raise OverflowError
            self.look(here, values)
            for operator in (*self.rules.operators, *self.rules.moves[here].values()):
                if operator.scene in (None, here) and holds(operator.needs, values):
                    after = self.step(operator, here, values)
                    if not after[1][0] and after not in seen:
                        seen.add(after)
                        self.states.append(after)

    def read(self, text, here, values):
        holding = (b for b in branches_of(text) if self.rules.allows(b, here, values))
        self.shown.update(branch.text.span.line for branch in [next(holding, None)] if branch)

    def look(self, here, values):
        scene, rules = self.room.scenes[here], self.rules
        timers = (timer.transition for timer in self.room.timers)
        for part in (*scene.exits, *scene.items, *scene.tools, *timers):
            if rules.allows(part, here, values):
                self.met.update(each.text.span.line for each in part.requires)
        self.read(scene.desc, here, values)
        for thing in self.room.scene_of:
            value = {
                role: values[n] for (role, owner), n in rules.numbers.items() if owner is thing
            }
            lies_here = self.room.scene_of[thing] is scene and rules.allows(thing, here, values)
            if value.get("collected"):
                in_sight = not value["spent"]
            else:
                in_sight = lies_here and value["visible"] and value.get("present", 1)
            if in_sight and value["state"] < len(thing.states):
                self.read(thing.states[value["state"]].desc, here, values)
                self.read(thing.states[value["state"]].examine, here, values)

    def step(self, operator, here, values):
        after = list(values)
        trace = advance(self.rules, operator, here, after)
        counts = dict(replace(self.start, values=values).counters)
        for stage in trace.stages:
            for transition in (effect.fires for effect in stage.effects if effect.fires):
                self.fired.add(transition)
                self.met.update(each.text.span.line for each in transition.requires)
                self.read(transition.reward, stage.position, stage.values)
                for trigger in transition.triggers:
                    if isinstance(trigger, CounterTrigger):
                        self.count(trigger, counts)
        return trace.position, tuple(after)

    def count(self, trigger, counts):
        counter, amount = self.room.counter_named[trigger.counter], trigger.amount
        value = amount.constant + sum(term.sign * counts[term.counter] for term in amount.terms)
        value += 0 if isinstance(trigger, SetCounter) else counts[counter.name]
        if counter.wraps:
            value = counter.min + (value - counter.min) % (counter.max - counter.min + 1)
        elif not counter.min <= value <= counter.max:
            self.overflowing.add(trigger.text.span.line)
        counts[counter.name] = min(max(value, counter.min), counter.max)

    def bears_out(self, found):
        """None for a finding that this search cannot judge."""
        room, line = self.room, found.line
        if found.rule == "impossible-condition":
            return line not in self.met
        if found.rule == "unshown-branch":
            return line not in self.shown
        if found.rule == "counter-past-edge":
            return line in self.overflowing
        if found.rule == "unreachable-loss":
            named = next(each for each in room.losses.values() if each[0].ending.span.line == line)
            return self.fired.isdisjoint(named)
        if found.rule == "unbeatable-timer":
            waited = {wait.text.span.line for each in self.fired for wait in each.waits}
            return not {label.span.line for label in found.secondary} & (self.met | waited)
        return None


def test_what_is_said_never_to_happen_never_does():
    confirmed = Counter()
    for seed in range(15 * SCALE):
        text = yaml.dump(random_v2(seed), sort_keys=False, width=1000)
        found = findings(text)
        if any(each.severity == "error" and each.rule not in JUDGED for each in found):
            continue  # Lint went on with a mended room.
        try:
            search = Search(parse_room(text))
        except OverflowError:
            continue
        for each in found:
            verdict = search.bears_out(each)
            assert verdict is not False, (seed, str(each))
            confirmed[each.rule] += bool(verdict)
    assert all(
        confirmed[rule] for rule in ("impossible-condition", "unshown-branch", "counter-past-edge")
    )
