"""Random version 2 rooms that are a row of halls, each of which is nearly independent."""

import random


def random_halls(seed):
    """Each hall has a lock and a way on. A few have a flaw that ties them to another hall."""
    return _Halls(random.Random(seed)).room


def random_hub(seed):
    """One of the halls has the next few as its wings, each with a seal that something needs."""
    return _Hub(random.Random(seed)).room


def random_score(seed):
    """A row or a hub with a counter that many halls add to, and that a few things read."""
    return (_ScoredHub if seed % 2 else _Scored)(random.Random(seed)).room


def _click(*triggers, **more):
    return {"wait_for": "click", "trigger": list(triggers), "reward": "Done.", **more}


class _Halls:
    flaw_counts = (0, 1, 1, 2, 3)

    def __init__(self, rng):
        self.rng, self.count = rng, rng.randint(3, 5)
        self.scenes, self.timers, self.counters, self.names = [], [], {}, 0
        self.room = {"version": 2, "scenes": self.scenes}
        self.halls = [self.scene(f"h{n}") for n in range(self.count)]
        self.needs = [[] for _ in self.halls]
        self.one_way, timed = rng.choice([0, 0, 0.3, 1]), rng.choice([0, 0.3, 0.7])
        locks = [self.lever, self.key, self.code, self.dial, self.side_room, self.nothing]
        timers = [self.spring, self.glue, self.gas, self.pendulum, self.patrol, self.fuse]
        for n in range(self.count):
            rng.choice(timers if rng.random() < timed else locks)(n)
        flaws = [self.carried, self.carried, self.far_need, self.far_need, self.far_harm]
        flaws += [self.shortcut, self.early_ending, self.move_limit, self.craft, self.trapdoor]
        flaws += [self.far_timer, self.far_clue, self.pit, self.slam]
        for _ in range(rng.choice(self.flaw_counts)):
            rng.choice(flaws)(*sorted(rng.choices(range(self.count), k=2)))
        self.connect()
        self.room |= {"timers": self.timers, "counters": self.counters}

    def connect(self):
        for n in range(self.count):
            self.way_on(n)

    def name(self, kind):
        self.names += 1
        return f"{kind}{self.names}"

    def scene(self, name):
        scene = {"name": name, "desc": "Bare.", "scene_relations": {}, "items": [], "tools": []}
        self.scenes.append(scene)
        return scene

    def join(self, here, there, *requires):
        way = {"to": there["name"], "requires": list(requires)} if requires else there["name"]
        here["scene_relations"][self.name("way")] = way

    def item(self, scene, *transitions):
        """One state for each transition, which may be None."""
        name = self.name("item")
        states = [{"desc": "So.", "transitions": [each] if each else []} for each in transitions]
        scene["items"].append({"name": name, "states": states})
        return name

    def switch(self, scene, *triggers, back=None, **more):
        back = self.rng.random() < 0.4 if back is None else back
        on = _click("change_state, 1", *triggers, **more)
        return self.item(scene, on, _click("change_state, 0") if back else None)

    def tool(self, scene, **more):
        scene["tools"].append({"name": (name := self.name("tool")), "desc": "Small.", **more})
        return name

    def timer(self, requires, *triggers, **more):
        timer = {"name": self.name("timer"), "steps": self.rng.randint(1, 4), **more}
        self.timers.append(timer | {"requires": requires, "trigger": list(triggers)})

    def opened_by(self, n, wait, **more):
        opening = _click("change_state, 1", wait_for=wait, **more)
        self.needs[n].append(f"item, {self.item(self.halls[n], opening, None)}, 1")

    def nothing(self, n):
        pass

    def lever(self, n):
        self.needs[n].append(f"item, {self.switch(self.halls[n])}, 1")

    def key(self, n):
        self.opened_by(n, f"apply, {self.tool(self.halls[n])}")

    def code(self, n):
        self.far_clue(n, n)

    def dial(self, n):
        name = self.name("n")
        self.counters[name] = {"max": 2, "wraps": self.rng.random() < 0.7}
        self.item(self.halls[n], _click(f"add, {name}, 1"))
        self.needs[n].append(f"count, {name} {self.rng.choice(['= 1', '= 2', '>= 1'])}")

    def side_room(self, n):
        side, hall = self.scene(self.name("side")), self.halls[n]
        self.join(hall, side)
        self.join(side, self.rng.choice([hall, hall, hall, *self.halls[max(n - 1, 0) : n + 2]]))
        self.needs[n].append(f"item, {self.switch(side)}, 1")

    def spring(self, n):
        lever = self.switch(self.halls[n])
        self.timer([f"item, {lever}, 1"], f"change_state, item, {lever}, 0")
        self.needs[n].append(f"item, {lever}, 1")

    def glue(self, n):
        glue = self.item(self.halls[n], _click("change_state, 1"), None, None)
        where = [f"at, h{n}"] * (self.rng.random() < 0.3)
        self.timer([f"item, {glue}, 1", *where], f"change_state, item, {glue}, 2")
        self.needs[n].append(f"item, {glue}, {self.rng.choice([1, 2, 2, 2])}")

    def gas(self, n):
        self.rng.choice([self.lever, self.key, self.dial])(n)
        if self.rng.random() < 0.5:
            self.timer([f"at, h{n}"], ending=self.name("gassed"), loses=True)
        else:
            seal = self.item(self.halls[n], self.rng.choice([None, _click()]), None)
            self.timer([f"at, h{n}"], f"change_state, item, {seal}, 1")
            self.needs[n].append(f"item, {seal}, {self.rng.randrange(2)}")

    def pendulum(self, n):
        gate = self.item(self.halls[n], None, None)
        for state in range(self.rng.choice([1, 2, 2])):
            self.timer([f"item, {gate}, {state}"], f"change_state, item, {gate}, {1 - state}")
        self.needs[n].append(f"item, {gate}, {self.rng.choice([0, 1, 1])}")

    def patrol(self, n):
        self.side_room(n)
        watched = self.rng.choice([self.scenes[-1]["name"]] * 2 + [f"h{n}"])
        self.timer([f"at, {watched}"], f"move_player, h{max(0, n - self.rng.randrange(2))}")

    def fuse(self, n):
        lever = self.switch(self.halls[n])
        self.timer([f"item, {lever}, 1"], ending=self.name("blast"), loses=True)
        self.needs[n].append(f"item, {lever}, 1")

    def carried(self, early, late):
        reusable = self.rng.random() < 0.3
        tool = self.tool(self.halls[early], reusable=reusable)
        for n in {late, self.rng.randint(early, late)} if reusable else {late}:
            self.opened_by(n, f"apply, {tool}")

    def far_need(self, early, late):
        early, late = (late, early) if self.rng.random() < 0.15 else (early, late)
        lever = self.switch(self.halls[early])
        self.needs[late].append(f"item, {lever}, {self.rng.choice([0, 1, 1, 1])}")
        if self.rng.random() < 0.3:
            self.rng.choice(self.needs).append(f"item, {lever}, {self.rng.randrange(2)}")

    def far_harm(self, *halls):
        here, there = self.rng.sample(halls, 2)
        items = [need.split(", ")[1] for need in self.needs[there] if need.startswith("item")]
        if items:
            self.switch(self.halls[here], f"change_state, item, {self.rng.choice(items)}, 0")

    def far_timer(self, *halls):
        here, there = self.rng.sample(halls, 2)
        seal = self.item(self.halls[there], None, None)
        self.timer(self.needs[here][:1], f"change_state, item, {seal}, 1")
        self.needs[there].append(f"item, {seal}, {self.rng.choice([0, 1, 1])}")

    def far_clue(self, early, late):
        code = str(1000 + self.names)
        if self.rng.random() < 0.5:
            self.halls[early]["desc"] += f" Chalk says {code} here."
        else:
            self.halls[early]["items"].append(
                {"name": self.name("note"), "desc": "A note.", "examine": f"It says {code} here."}
            )
        self.opened_by(late, f"input, {code}")

    def shortcut(self, early, late):
        here, there = self.rng.sample([self.halls[early], self.halls[late]], 2)
        self.join(here, there, *self.rng.choice(self.needs)[:1])

    def trapdoor(self, *halls):
        here, there = self.rng.sample(halls, 2)
        self.item(self.halls[here], _click(f"move_player, h{there}"))

    def early_ending(self, early, late):
        more = {"requires": self.needs[late][:1], "loses": self.rng.random() < 0.4}
        self.item(self.halls[early], _click(ending=self.name("end"), **more))

    def move_limit(self, *_):
        steps = self.rng.randint(self.count, 4 * self.count)
        self.timers.append({"name": self.name("limit"), "steps": steps, "ending": "late"})
        self.timers[-1]["loses"] = True

    def craft(self, early, late):
        part, whole = self.tool(self.halls[early]), self.name("tool")
        states = [{"desc": "Half.", "wait_for": [part]}, {"desc": "Whole."}]
        self.halls[late]["tools"].append({"name": whole, "states": states})
        self.opened_by(self.rng.randint(late, self.count - 1), f"apply, {whole}")

    def pit(self, early, late):
        pit = self.scene(self.name("pit"))
        self.join(self.halls[early], pit)
        self.join(pit, self.halls[early], *self.needs[late][:1])

    def slam(self, early, late):
        self.switch(self.halls[late], f"change_visible, scene, h{early}, False")

    def ending(self, hall, needs):
        self.item(hall, _click(requires=needs, ending="out"))

    def way_on(self, n, to=None):
        rng, hall, needs = self.rng, self.halls[n], self.needs[n]
        to = to or n + 1
        if to == self.count:
            self.ending(hall, needs)
            return
        after, kind = self.halls[to], rng.choice(["gate", "gate", "door", "door", "lift"])
        if kind == "gate":
            self.join(hall, after, *needs)
        elif kind == "door":
            after["visible"] = False
            self.switch(hall, f"change_visible, scene, h{to}, True", back=False, requires=needs)
            self.join(hall, after)
        else:
            self.item(hall, _click(f"move_player, h{to}", requires=needs))
        if rng.random() >= self.one_way:
            if rng.random() < 0.1:
                self.item(after, _click(f"move_player, h{n}"))
            else:
                self.join(after, hall, *(needs if rng.random() < 0.15 else ()))


class _Hub(_Halls):
    def connect(self):
        rng, hub = self.rng, self.rng.randrange(self.count - 2)
        wings = range(hub + 1, rng.randint(hub + 3, self.count))
        entry = {n: [] for n in wings}
        for n in wings:
            lever = self.switch(self.halls[n], back=rng.random() < 0.1, requires=self.needs[n])
            seal = f"item, {lever}, 1"
            if rng.random() < 0.3:  # By way of something in the hub.
                seal = f"item, {self.switch(self.halls[hub], requires=[seal])}, 1"
            others = [entry[other] for other in wings if other != n]
            rng.choice([self.needs[hub]] * 4 + [self.needs[-1], rng.choice(others)]).append(seal)
        for n in wings:
            if rng.random() < 0.1:
                self.item(self.halls[hub], _click(f"move_player, h{n}", requires=entry[n]))
            else:
                self.join(self.halls[hub], self.halls[n], *entry[n])
            if rng.random() < 0.1:
                self.item(self.halls[n], _click(f"move_player, h{hub}"))
            else:
                lock = rng.choice([self.needs[n], *entry.values()]) if rng.random() < 0.25 else ()
                self.join(self.halls[n], self.halls[hub], *lock)
        for n in (each for each in range(self.count) if each not in wings):
            self.way_on(n, wings.stop if n == hub else None)


class _Scored(_Halls):
    flaw_counts = (0, 0, 0, 1)

    def connect(self):
        rng = self.rng
        self.sign, self.total = rng.choice([1, 1, -1]), 0
        self.one_way *= rng.random() < 0.4
        for n in range(self.count):
            if rng.random() < 0.75:
                self.total += (amount := rng.choice([1, 1, 2]))
                adding = f"add, score, {self.sign * amount * rng.choice([1] * 14 + [-1])}"
                lock = self.needs[n][: rng.randrange(2)]
                urn = self.switch(self.halls[n], adding, back=rng.random() < 0.1, requires=lock)
                self.needs[n] += [f"item, {urn}, 1"] * (rng.random() < 0.35)
        self.top = max(1, self.total + rng.choice([-1, 0, 0, 1, 2]))
        start = self.top * (self.sign < 0)
        self.counters["score"] = {"max": self.top, "start": start}
        self.counters["score"]["wraps"] = rng.random() < 0.05
        for n in [self.count - 1, *rng.choices(range(self.count), k=rng.random() < 0.3)]:
            self.needs[n].append(self.gained(rng.choice([">="] * 12 + ["=", "<"]), n))
        if rng.random() < 0.15:
            bolt = self.item(self.halls[-1], None, None)
            self.timer([self.gained(">=", 1)], f"change_state, item, {bolt}, 1")
            self.needs[-1].append(f"item, {bolt}, {rng.randrange(2)}")
        super().connect()
        ways = rng.choice(self.halls[2:])["scene_relations"]
        for label in (each for each in ways if isinstance(ways[each], str) and rng.random() < 0.3):
            ways[label] = {"to": ways[label], "requires": self.gained(">=", 0)}
        if rng.random() < 0.15:
            spoiler = rng.choice([f"set, score, {start}", f"add, score, {-self.sign}"])
            self.switch(rng.choice(self.halls), spoiler, back=False)

    def gained(self, relation, n):
        gain = min(
            self.top,
            self.rng.choice([self.rng.randint(1, n + 1), self.total + (self.rng.random() < 0.2)]),
        )
        return f"count, {'score' if self.sign > 0 else f'{self.top} - score'} {relation} {gain}"

    def ending(self, hall, needs):
        if self.rng.random() < 0.75:
            return super().ending(hall, needs)
        needs = [each for each in needs if "score" not in each]
        high = self.gained(">=", self.count)
        low = self.rng.choice([[], [f"not, {high}"], [self.gained("<", self.count)]])
        grades = [_click(requires=[*needs, high], ending="rich")]
        grades += [_click(requires=needs + low, ending="out", loses=self.rng.random() < 0.2)]
        return hall["items"].append({"name": "gate", "desc": "Iron.", "transitions": grades})


class _ScoredHub(_Scored, _Hub):
    pass
