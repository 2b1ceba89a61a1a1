"""Timed machines: catches in several scenes must all be set on one round, in an order that works.

The first control starts and stops a countdown, and the others are the catches. Every order is
tried, and of several random machines the one that the fewest orders beat is kept.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise, permutations

from escape_author.games.generator.emitter import Data
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers.themes import Theme
from escape_author.games.generator.tiers.workings import Control, Distances, Rule, Workings

_DRAWS = 40
_SPARE_STEPS = 1

_Order = tuple[int, ...]
_Terms = tuple[int, dict[int, int], dict[int, int]]
"""Where the countdown starts, and by catch: the least that it must show, and what it gains."""


class Rounds:
    """The makers of a timed machine's workings."""

    def __init__(self, rng: SeededRandom, theme: Theme, distances: Distances) -> None:
        self.rng, self.theme, self.distances = rng, theme, distances
        self.catches = range(1, len(distances) - 1)
        self.walks = {
            order: [distances[a][b] for a, b in pairwise([0, *order, 0])]
            for order in permutations(self.catches)
        }

    def deadlines(self) -> Workings:
        """Each catch jams once the countdown falls below its own figure."""

        def draw(order: _Order) -> _Terms:
            *arrivals, back = (each - 1 for each in accumulate(n + 1 for n in self.walks[order]))
            start = back + 1 + _SPARE_STEPS
            least = {
                catch: max(1, start - arrival - _SPARE_STEPS - self.rng.below(8))
                for catch, arrival in zip(order, arrivals, strict=True)
            }
            return start, least, dict.fromkeys(order, 0)

        return self._hardest(draw)

    def refills(self) -> Workings:
        """The countdown is short, and each catch adds its own amount to it."""

        def draw(order: _Order) -> _Terms:
            first, *legs = self.walks[order]
            early = [self.rng.below(max(1, leg - 1)) for leg in legs]
            ahead = zip(order, legs, early, [*early[1:], 0], strict=True)
            gains = {catch: leg + 1 - had + more for catch, leg, had, more in ahead}
            return first + 1 + _SPARE_STEPS + early[0], dict.fromkeys(order, 1), gains

        return self._hardest(draw)

    def _hardest(self, draw: Callable[[_Order], _Terms]) -> Workings:
        """Hardest of all if it fails to go by the shortest walk, or by the figures alone."""

        def ease(terms: _Terms) -> tuple[int, int]:
            _, least, gains = terms
            greedy = tuple(sorted(self.catches, key=lambda each: -least[each] - gains[each]))
            working = self._working(terms)
            return (greedy in working) + (self._length(working[0]) == shortest), len(working)

        shortest = min(map(self._length, self.walks))
        drawn = [draw(self.rng.choice(list(self.walks))) for _ in range(_DRAWS)]
        return self._workings(min(drawn, key=ease))

    def _length(self, order: _Order) -> int:
        return sum(self.walks[order])

    def _working(self, terms: _Terms) -> list[_Order]:
        """The orders that get back in time, shortest first."""

        def works(order: _Order) -> bool:
            left, least, gains = terms
            for catch, walk in zip(order, self.walks[order], strict=False):
                if left - walk < least[catch]:
                    return False
                left += gains[catch] - walk - 1
            return left > self.walks[order][-1]

        return sorted(filter(works, self.walks), key=self._length)

    def _workings(self, terms: _Terms) -> Workings:
        start, least, gains = terms
        say = self.theme.say
        names = [f"catch{number}" for number in self.catches]
        resets = [f"set, {name}, 0" for name in names]
        starter = [
            Rule([f"set, left, {start}", *resets], say("started"), ["count, left = 0"]),
            Rule(["set, left, 0", *resets], say("stopped"), ["count, left > 0"]),
        ]
        controls = [Control([((), say("starter", start=start))], starter)]
        for catch, name in zip(self.catches, names, strict=True):
            figures = {"least": least[catch], "gain": gains[catch]}
            is_set = [f"count, {name} = 1", "count, left > 0"]
            desc = [(is_set, say("set catch")), ([], say("catch", **figures))]
            refusal = [(["count, left = 0"], say("not running")), (is_set, say("already set"))]
            if least[catch] > 1:
                refusal.append(([], say("too late", **figures)))
            triggers = [f"set, {name}, 1"] + [f"add, left, {gains[catch]}"] * bool(gains[catch])
            requires = [f"count, {name} = 0", f"count, left >= {least[catch]}"]
            controls.append(Control(desc, [Rule(triggers, say("worked"), requires)], refusal))
        counters: dict[str, Data] = {"left": {"max": start + sum(gains.values())}}
        counters |= {name: {"max": 1} for name in names}
        timer: Data = {
            "name": "tick",
            "steps": 1,
            "requires": "count, left > 0",
            "trigger": "add, left, -1",
            "reward": [
                {"requires": "count, left > 0", "text": say("tick")},
                {"text": say("run out")},
            ],
        }
        goal = [*(f"count, {name} = 1" for name in names), "count, left > 0"]
        route = [0, *self._working(terms)[0]]
        face = say("face", count=len(names))
        return Workings(face, say("not yet"), counters, controls, goal, route, timer)
