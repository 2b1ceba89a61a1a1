"""Timed machines: catches in several scenes must all be set on one round, in an order that works.

The first control starts and stops a countdown, and the others are the catches. Every order is
tried, and of several random machines the one that the fewest orders beat is kept.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise, permutations
from typing import NamedTuple

from escape_author.games.generator.emitter import Data, Prose
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers.themes import Phrases
from escape_author.games.generator.tiers.workings import (
    Actuator,
    ControlRule,
    Distances,
    MachineSpec,
)

_DRAWS = 40
_SPARE_STEPS = 1
_RUNNING = "count, left > 0"

_Order = tuple[int, ...]


class _Terms(NamedTuple):
    """The countdown's `start` and `top`. By catch: the `least` it may show, and what it `gains`."""

    start: int
    top: int
    least: dict[int, int]
    gains: dict[int, int]


class TimedMachines:
    """The makers of a timed machine's workings."""

    def __init__(self, rng: SeededRandom, theme: Phrases, distances: Distances) -> None:
        self.rng, self.theme = rng, theme
        self.catches = range(1, len(distances) - 1)
        self.walks = {
            order: [distances[a][b] for a, b in pairwise([0, *order, 0])]
            for order in permutations(self.catches)
        }

    def deadlines(self) -> MachineSpec:
        """Each catch must be set before the countdown falls below its own figure."""

        def draw(order: _Order) -> _Terms:
            *arrivals, back = (each - 1 for each in accumulate(n + 1 for n in self.walks[order]))
            start = back + 1 + _SPARE_STEPS
            least = {
                catch: max(2, start - arrival - _SPARE_STEPS - self.rng.below(6))
                for catch, arrival in zip(order, arrivals, strict=True)
            }
            return _Terms(start, start, least, dict.fromkeys(order, 0))

        return self._hardest(draw)

    def refills(self) -> MachineSpec:
        """The countdown is short, and each catch adds its own amount, as far as there is room."""

        def draw(order: _Order) -> _Terms:
            walks = self.walks[order]
            # What is left on getting to each catch, and back at the machine.
            over = [1 + _SPARE_STEPS + self.rng.below(max(1, walk - 1)) for walk in walks[1:]]
            over.append(1 + _SPARE_STEPS)
            full = [walk + 1 + then for walk, then in zip(walks[1:], over[1:], strict=True)]
            gains = {catch: full[n] - over[n] for n, catch in enumerate(order)}
            start = walks[0] + over[0]
            return _Terms(start, max(start, *full), dict.fromkeys(order, 1), gains)

        return self._hardest(draw)

    def _hardest(self, draw: Callable[[_Order], _Terms]) -> MachineSpec:
        """Hardest of all if it fails to go by the shortest walk, or by the figures alone."""

        def ease(terms: _Terms) -> tuple[int, int, int]:
            greedy = sorted(self.catches, key=lambda each: -terms.least[each] - terms.gains[each])
            working = self._working(terms)
            simple = (tuple(greedy) in working) + (self._length(working[0]) == shortest)
            return simple, len(working), terms.top

        shortest, orders = min(map(self._length, self.walks)), list(self.walks)
        return self._workings(min((draw(self.rng.choice(orders)) for _ in range(_DRAWS)), key=ease))

    def _length(self, order: _Order) -> int:
        return sum(self.walks[order])

    def _working(self, terms: _Terms) -> list[_Order]:
        """The orders that get back in time, shortest first."""

        def works(order: _Order) -> bool:
            left = terms.start
            for catch, walk in zip(order, self.walks[order], strict=False):
                if left - walk < terms.least[catch]:
                    return False
                left = min(left - walk + terms.gains[catch], terms.top) - 1
            return left > self.walks[order][-1]

        return sorted(filter(works, self.walks), key=self._length)

    def _workings(self, terms: _Terms) -> MachineSpec:
        say, names = self.theme.say, [f"catch{number}" for number in self.catches]
        resets = [f"set, {name}, 0" for name in names]
        starter = [
            ControlRule(
                [f"set, left, {terms.start}", *resets], say("started"), ["count, left = 0"]
            ),
            ControlRule(["set, left, 0"], say("stopped"), [_RUNNING]),
        ]
        controls = [Actuator([((), say("starter", start=terms.start))], starter)]
        told: Data = [{"requires": _RUNNING, "text": say("tick")}, {"text": say("run out")}]
        timers = [_timer("tick", 1, [_RUNNING], "add, left, -1", told)]
        refusal = [([_RUNNING], say("already set")), ([], say("not running"))]
        for catch, name in zip(self.catches, names, strict=True):
            least, gain = terms.least[catch], terms.gains[catch]
            desc = [
                ([f"count, {name} = 1", _RUNNING], say("set catch")),
                ([], say("catch", least=least, gain=gain)),
            ]
            triggers = [f"set, {name}, 1", *[f"add, left, {gain}"] * bool(gain)]
            waiting = [f"count, {name} = 0", _RUNNING]
            controls.append(
                Actuator(desc, [ControlRule(triggers, say("worked"), waiting)], refusal)
            )
            if least > 1:
                missed = Prose(say("missed", name=self.theme.words("names")[catch], least=least))
                steps = terms.start - least + 1
                timers.append(_timer(f"deadline{catch}", steps, waiting, "set, left, 0", missed))
        counters: dict[str, Data] = {"left": {"max": terms.top}}
        counters |= {name: {"max": 1} for name in names}
        goal = [*(f"count, {name} = 1" for name in names), _RUNNING]
        route = [0, *self._working(terms)[0]]
        face = say("face", count=len(names), last=terms.top)
        return MachineSpec(face, say("not yet"), counters, controls, goal, route, timers)


def _timer(name: str, steps: int, requires: list[str], trigger: str, reward: Data) -> Data:
    return {
        "name": name,
        "steps": steps,
        "requires": requires,
        "trigger": trigger,
        "reward": reward,
    }
