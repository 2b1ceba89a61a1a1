"""Means and paired differences, with 95% confidence intervals clustered by game.

Runs of one room are not independent samples of rooms, nor are a game's easy, normal and hard
variants. So runs are averaged within each room, rooms weigh the same, and the interval is a
cluster-robust t interval over games. With a single game it falls back to that game's rooms, and
with a single room to its runs; `Estimate.over` says which.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_LEVEL = 0.95
_POWER = 0.8


class Sample(NamedTuple):
    game: str
    room: str
    value: float


class Estimate(NamedTuple):
    """A mean and its interval, which is None if there is only one of what it is `over`."""

    mean: float
    low: float | None
    high: float | None
    over: str
    units: int


class PairedDifference(NamedTuple):
    """A mean difference over games. With only one game, all but `mean` and `games` are None.

    `detectable` is the minimum detectable effect, at 80% power.
    """

    mean: float
    games: int
    low: float | None = None
    high: float | None = None
    p: float | None = None
    detectable: float | None = None


def estimate(
    samples: Iterable[Sample],
    *,
    least: float = 0,
    most: float = math.inf,
    all_or_nothing: bool = False,
) -> Estimate | None:
    """Values lie between `least` and `most`. With `all_or_nothing`, each is 0 or `most`."""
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
    return Estimate(mean, max(low, float(least)), min(high, max(most, mean)), over, units)


def geometric_estimate(samples: Iterable[Sample]) -> Estimate | None:
    """The geometric mean, for ratios: one can be a hundred times the others."""
    found = estimate((s._replace(value=math.log(s.value)) for s in samples), least=-math.inf)
    if found is None:
        return None
    low, high = (None if v is None else math.exp(min(v, 700)) for v in (found.low, found.high))
    return found._replace(mean=math.exp(found.mean), low=low, high=high)


def paired_difference(a: Iterable[Sample], b: Iterable[Sample]) -> PairedDifference | None:
    """Student's paired test of a minus b, on the rooms that both have. A game is one pair."""
    theirs = {room: runs for game in _by_game(b).values() for room, runs in game.items()}
    by_game = (
        [fmean(runs) - fmean(theirs[room]) for room, runs in game.items() if room in theirs]
        for game in _by_game(a).values()
    )
    # Rounded, so that equal means do not differ by the order in which they were summed.
    pairs = [round(fmean(rooms), 9) for rooms in by_game if rooms]
    if len(pairs) < 2:
        return PairedDifference(pairs[0], 1) if pairs else None
    mean, df = fmean(pairs), len(pairs) - 1
    error = stdev(pairs) / math.sqrt(len(pairs))
    margin = t_quantile(df) * error
    p = max(0.0, 1 - _t_central_probability(math.atan2(abs(mean), error * math.sqrt(df)), df))
    detectable = margin + t_quantile(df, 2 * _POWER - 1) * error
    return PairedDifference(mean, len(pairs), mean - margin, mean + margin, p, detectable)


@cache
def t_quantile(df: int, mass: float = _LEVEL) -> float:
    """The two-sided critical value of Student's t, by bisection."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_central_probability(angle, df) < mass else (low, angle)
    return math.sqrt(df) * math.tan(low)


def _t_central_probability(angle: float, df: int) -> float:
    """P(|T| < t) for t = sqrt(df) * tan(angle), by the finite series for a whole `df`."""
    odd = df % 2
    term, total = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, df - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * total) if odd else math.sin(angle) * total


def _wilson(share: float, units: int) -> tuple[float, float]:
    spread = NormalDist().inv_cdf((1 + _LEVEL) / 2) ** 2 / units
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return centre - half, centre + half


def _by_game(samples: Iterable[Sample]) -> dict[str, dict[str, list[float]]]:
    games: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game, room, value in samples:
        games[game][room].append(value)
    return games


def _clusters(samples: Iterable[Sample]) -> tuple[str, list[list[float]]]:
    games = _by_game(samples)
    rooms = [runs for game in games.values() for runs in game.values()]
    if len(games) > 1:
        return "game", [[fmean(runs) for runs in game.values()] for game in games.values()]
    if len(rooms) > 1:
        return "room", [[fmean(runs)] for runs in rooms]
    return "run", [[value] for runs in rooms for value in runs]
