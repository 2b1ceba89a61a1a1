"""Means with 95% intervals that count only what is independent.

Runs of one room are not independent samples of rooms, nor are a game's easy, normal and hard
variants. So runs are averaged within each room, rooms weigh the same, and the interval is a
cluster-robust t interval over games. With a single game it falls back to that game's rooms, and
with a single room to its runs; `Estimate.over` says which.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from statistics import NormalDist, fmean
from typing import NamedTuple

_LEVEL = 0.95


class Sample(NamedTuple):
    game: str
    room: str
    value: float


class Estimate(NamedTuple):
    """`low` and `high` are None if there is only one of whatever the interval is `over`."""

    mean: float
    low: float | None
    high: float | None
    over: str
    units: int


def estimate(
    samples: Iterable[Sample], *, most: float = math.inf, all_or_nothing: bool = False
) -> Estimate | None:
    """Values lie between 0 and `most`. With `all_or_nothing`, each is one or the other."""
    over, clusters = _clusters(samples)
    values = [value for cluster in clusters for value in cluster]
    if not values:
        return None
    mean, units = fmean(values), len(clusters)
    if units < 2:
        return Estimate(mean, None, None, over, units)
    if all_or_nothing:
        # A t interval would have no width at 0% and 100%.
        low, high = (most * bound for bound in _wilson(mean / most, units))
    else:
        squares = sum((sum(cluster) - mean * len(cluster)) ** 2 for cluster in clusters)
        error = math.sqrt(squares * units / (units - 1)) / len(values)
        low, high = (mean + sign * t_quantile(units - 1) * error for sign in (-1, 1))
    return Estimate(mean, max(low, 0.0), min(high, max(most, mean)), over, units)


@cache
def t_quantile(freedom: int) -> float:
    """The t within which, either side of 0, Student's distribution has 95% of its mass."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_mass(angle, freedom) < _LEVEL else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _t_mass(angle: float, freedom: int) -> float:
    """The finite series for whole degrees of freedom, where t = sqrt(freedom) * tan(angle)."""
    odd = freedom % 2
    term, total = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * total) if odd else math.sin(angle) * total


def _wilson(share: float, units: int) -> tuple[float, float]:
    spread = NormalDist().inv_cdf((1 + _LEVEL) / 2) ** 2 / units
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return centre - half, centre + half


def _clusters(samples: Iterable[Sample]) -> tuple[str, list[list[float]]]:
    games: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game, room, value in samples:
        games[game][room].append(value)
    rooms = [runs for game in games.values() for runs in game.values()]
    if len(games) > 1:
        return "game", [[fmean(runs) for runs in game.values()] for game in games.values()]
    if len(rooms) > 1:
        return "room", [[fmean(runs)] for runs in rooms]
    return "run", [[value] for runs in rooms for value in runs]
