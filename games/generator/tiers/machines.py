"""Machines that must be brought to a target: by hidden wiring, or by stated rules and a plan.

Each function is one random attempt. It is given as many `names` as the machine has controls.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import permutations, product
from operator import add, getitem, itemgetter

from escape_author.engine.display import series
from escape_author.games.generator.emitter import Data
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers.themes import Phrases
from escape_author.games.generator.tiers.workings import (
    Actuator,
    ControlRule,
    Distances,
    MachineSpec,
    State,
    StateGraph,
    choose_target,
)


class Machines:
    """The makers of one machine's workings. `distances` says how many controls it has."""

    def __init__(self, rng: SeededRandom, theme: Phrases, tier: int, distances: Distances) -> None:
        self.rng, self.theme, self.tier, self.distances = rng, theme, tier, distances
        self.count = len(distances) - 1

    def dials(self) -> MachineSpec | None:
        """Each control turns several dials. It is a linear system in modular arithmetic."""
        size, presses = self._by_tier((4, 2), (4, 4), (5, 6), (4, 6), (4, 7))
        names = _numbered("dial", self.count)

        controls = []
        for _ in names:
            turned = self.rng.sample(names, min(2 + self.tier // 3, self.count))
            steps = [1 + self.rng.below(size - 1) if name in turned else 0 for name in names]
            triggers = [f"add, {a}, {b}" for a, b in zip(names, steps, strict=True) if b]
            tables = [[(x + step) % size for x in range(size)] for step in steps]
            controls.append(self._wired(names, triggers, partial(_look_up, tables)))
        start = tuple(self.rng.below(size) for _ in names)
        bounds: dict[str, Data] = {"max": size - 1, "wraps": True}
        return self._aimed(dict.fromkeys(names, bounds), start, controls, presses, last=size - 1)

    def register(self) -> MachineSpec | None:
        """One control multiplies a number, one adds to it, and one takes it from the largest."""
        size, presses = self._by_tier((31, 2), (61, 4), (211, 6), (401, 8), (2003, 11))
        factor = 2 + self.rng.below(2)
        added, start = (2 + self.rng.below(size - 2) for _ in range(2))
        wirings: list[tuple[str, Callable[[State], State]]] = [
            (f"set, tally, {' + '.join(['tally'] * factor)}", lambda n: (n[0] * factor % size,)),
            (f"add, tally, {added}", lambda n: ((n[0] + added) % size,)),
            (f"set, tally, {size - 1} - tally", lambda n: (size - 1 - n[0],)),
        ]
        controls, number = [], start
        for trigger, act in self.rng.shuffled(wirings):
            controls.append(self._wired(["tally"], [trigger], act))
            lookalikes = [2 * number % size, 3 * number % size, size - 1 - number]
            (number,) = act((number,))
            if lookalikes.count(number) != (not trigger.startswith("add")):
                return None  # Its trial could be taken for that of another wiring.
        counters: dict[str, dict[str, Data]] = {"tally": {"max": size - 1, "wraps": True}}
        return self._aimed(counters, (start,), controls, presses, last=size - 1, size=size)

    def tiles(self) -> MachineSpec | None:
        """Each control permutes a row of numbered tiles."""
        size, presses = self._by_tier((4, 2), (5, 4), (6, 7), (6, 9), (7, 14))
        names = _numbered("slot", size)

        controls = []
        lengths = self.rng.shuffled([2, 3, 3 + self.rng.below(2)][: self.count])
        cycles = [self.rng.sample(range(size), length) for length in lengths]
        if len(set(map(frozenset, cycles))) < self.count or len(set().union(*cycles)) < size:
            return None
        for cycle in cycles:
            moved = ["spare", *(names[place] for place in cycle)]
            triggers = [f"set, {a}, {b}" for a, b in zip(moved, [*moved[1:], "spare"], strict=True)]
            triggers.append("set, spare, 0")
            source = dict(zip(cycle, [*cycle[1:], cycle[0]], strict=True))
            rotate = itemgetter(*(source.get(place, place) for place in range(size)))
            controls.append(self._wired(names, triggers, rotate))
        start = tuple(self.rng.sample(range(1, size + 1), size))
        counters: dict[str, dict[str, Data]] = {name: {"min": 1, "max": size} for name in names}
        return self._aimed(counters | {"spare": {"max": size}}, start, controls, presses)

    def gauges(self) -> MachineSpec | None:
        """Each control raises some gauges and lowers others. They stop at their ends."""
        top, presses = self._by_tier((4, 2), (5, 4), (6, 6), (6, 7), (7, 9))
        names = _numbered("gauge", 2 if self.tier == 1 else 3)

        controls = []
        state = start = tuple(1 + self.rng.below(top - 1) for _ in names)
        for _ in range(self.count):
            # A trial that ended at a stop would not show how far the control moves that gauge.
            within = ([n for n in range(-2, 3) if 0 < x + n < top] for x in state)
            if not (mixed := [each for each in product(*within) if min(each) < 0 < max(each)]):
                return None
            steps = self.rng.choice(mixed)
            triggers = [f"add, {a}, {b}" for a, b in zip(names, steps, strict=True) if b]
            tables = [[min(max(x + step, 0), top) for x in range(top + 1)] for step in steps]
            controls.append(self._wired(names, triggers, partial(_look_up, tables)))
            state = _look_up(tables, state)
        bounds: dict[str, Data] = {"max": top}
        return self._aimed(dict.fromkeys(names, bounds), start, controls, presses, last=top)

    def jugs(self) -> MachineSpec | None:
        """Each control pours one vessel into another, until one is empty or the other full."""
        number, presses = self._by_tier((3, 4), (3, 6), (4, 8), (4, 10), (4, 13))
        names, labels = _numbered("vessel", number), self.theme.words("labels")
        sizes = sorted(self.rng.sample(range(3, 10 + self.tier), number), reverse=True)

        def pour(a: int, b: int, state: State) -> State:
            amount = min(state[a], sizes[b] - state[b])
            return tuple(x + amount * ((n == b) - (n == a)) for n, x in enumerate(state))

        def fits(a: int, b: int, state: State) -> bool:
            return 0 < state[a] <= sizes[b] - state[b]

        def overflows(a: int, b: int, state: State) -> bool:
            return 0 < sizes[b] - state[b] < state[a]

        controls = []
        for a, b in sorted(self.rng.sample(permutations(range(number), 2), self.count)):
            source, sink, full = names[a], names[b], sizes[b]
            say = partial(self._say, names, source=labels[a], sink=labels[b])
            empties = [f"add, {sink}, {source}", f"set, {source}, 0"]
            fills = [f"add, {source}, {sink} - {full}", f"set, {sink}, {full}"]
            both = f"count, {source} + {sink}"
            rules = [
                ControlRule(
                    empties,
                    say("worked"),
                    [f"count, {source} > 0", f"{both} <= {full}"],
                    partial(fits, a, b),
                ),
                ControlRule(
                    fills,
                    say("worked"),
                    [f"count, {sink} < {full}", f"{both} > {full}"],
                    partial(overflows, a, b),
                ),
            ]
            controls.append(_stated(say, rules, partial(pour, a, b)))
        counters: dict[str, dict[str, Data]] = {
            a: {"max": b} for a, b in zip(names, sizes, strict=True)
        }
        start = (sizes[0], *[0] * (number - 2), sizes[-1] * (number > 3))
        return self._aimed(
            counters, start, controls, presses, hidden=False, sizes=self._reading(sizes)
        )

    def trades(self) -> MachineSpec | None:
        """Each control takes some tokens and gives others. The last brings back the first stock."""
        number, top, presses = self._by_tier((2, 6, 3), (3, 5, 5), (3, 6, 7), (3, 7, 9), (3, 7, 12))
        names, labels = _numbered("stack", number), self.theme.words("labels")
        start = tuple(1 + self.rng.below(top - 1) for _ in names)

        def can_trade(changes: list[int], state: State) -> bool:
            return all(0 <= a + b <= top for a, b in zip(state, changes, strict=True))

        def trade(changes: list[int], state: State) -> State:
            return tuple(map(add, state, changes)) if can_trade(changes, state) else state

        controls, prices = [], set()
        for _ in range(self.count - 1):
            paid, got, *others = self.rng.sample(range(number), number)
            changes = [0] * number
            changes[paid], changes[got] = -1 - self.rng.below(3), 1 + self.rng.below(3)
            for other in others:
                changes[other] = self.rng.below(3) - 1
            prices.add(tuple(changes))
            amounts = [each for each in zip(changes, names, labels, strict=False) if each[0]]
            requires = [
                f"count, {name} >= {-n}" if n < 0 else f"count, {name} <= {top - n}"
                for n, name, _ in amounts
            ]
            takes = series(f"{-n} {label}" for n, _, label in amounts if n < 0)
            gives = series(f"{n} {label}" for n, _, label in amounts if n > 0)
            say = partial(self._say, names, takes=takes, gives=gives, last=top)
            triggers = [f"add, {name}, {n}" for n, name, _ in amounts]
            rule = ControlRule(triggers, say("worked"), requires, partial(can_trade, changes))
            controls.append(_stated(say, [rule], partial(trade, changes)))
        if len(prices) < len(controls):
            return None
        say = partial(self._say, names, first=self._reading(start))
        resets = [f"set, {a}, {b}" for a, b in zip(names, start, strict=True)]
        reset = ControlRule(resets, say("worked"))
        controls.append(Actuator([((), say("reset"))], [reset], act=lambda _: start))
        bounds: dict[str, Data] = {"max": top}
        return self._aimed(
            dict.fromkeys(names, bounds), start, controls, presses, hidden=False, last=top
        )

    def _by_tier(self, *figures: tuple[int, ...]) -> tuple[int, ...]:
        return figures[self.tier - 1]

    def _wired(
        self, names: list[str], triggers: list[str], act: Callable[[State], State]
    ) -> Actuator:
        rule = ControlRule(triggers, self._say(names, "worked"))
        return Actuator([((), self.theme.say("control"))], [rule], act=act)

    def _aimed(
        self,
        counters: Mapping[str, dict[str, Data]],
        start: State,
        controls: list[Actuator],
        presses: int,
        *,
        hidden: bool = True,
        **figures: object,
    ) -> MachineSpec | None:
        """`hidden` wiring is found by trying each control once."""
        graph, tried = StateGraph.of(start, controls), range(self.count if hidden else 0)
        found = choose_target(self.rng, graph, self.distances, tried, presses)
        # A rule that can never apply would be a fault of the room.
        controls = [
            each._replace(rules=[r for r in each.rules if any(map(r.applies, graph.states))])
            for each in controls
        ]
        if found is None or not all(control.rules for control in controls):
            return None
        target, route = found
        names = list(counters)[: len(start)]
        values = dict(zip(names, start, strict=True))
        started = {name: each | {"start": values.get(name)} for name, each in counters.items()}
        face = self._say(names, "face", target=self._reading(target), **figures)
        goal = [f"count, {name} = {value}" for name, value in zip(names, target, strict=True)]
        return MachineSpec(face, self._say(names, "not yet"), started, controls, goal, route)

    def _say(self, names: list[str], key: str, **values: object) -> str:
        return self.theme.say(key, now=self._reading([f"${name}" for name in names]), **values)

    def _reading(self, values: Sequence[object]) -> str:
        if "labels" not in self.theme.entries:
            return ", ".join(map(str, values))
        labelled = zip(self.theme.words("labels"), values, strict=False)
        return ", ".join(self.theme.say("amount", label=a, value=b) for a, b in labelled)


def _look_up(tables: list[list[int]], state: State) -> State:
    """Each counter's new value, from a table of its own."""
    return tuple(map(getitem, tables, state))


def _stated(
    say: Callable[[str], str], rules: list[ControlRule], act: Callable[[State], State]
) -> Actuator:
    return Actuator([((), say("control"))], rules, [((), say("refusal"))], act)


def _numbered(word: str, count: int) -> list[str]:
    return [f"{word}{number + 1}" for number in range(count)]
