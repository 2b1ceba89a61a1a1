"""Means and paired differences, with 95% confidence intervals clustered by game.

Runs of one room are not independent samples of rooms, nor are a game's easy, normal and hard
variants. So runs are averaged within each room, rooms weigh the same, and the interval is a
cluster-robust t interval over games. With a single game it falls back to that game's rooms, and
with a single room to its runs; `Estimate.over` says which.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

ALPHA = 0.05

_LEVEL = 1 - ALPHA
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


def contrast(terms: Sequence[tuple[float, Iterable[Sample]]]) -> dict[str, float]:
    """For each game, a weighted sum of several players' means, on the rooms that all have."""
    players = [(weight, _by_game(samples)) for weight, samples in terms]
    means = [
        {room: weight * fmean(runs) for game in games.values() for room, runs in game.items()}
        for weight, games in players
    ]
    sums = {
        game: [sum(each[room] for each in means) for room in rooms if all(room in m for m in means)]
        for game, rooms in players[0][1].items()
    }
    # Rounded, so that equal means do not differ by the order in which they were summed.
    return {game: round(fmean(rooms), 9) for game, rooms in sums.items() if rooms}


def one_sample_test(values: Iterable[float]) -> PairedDifference | None:
    """Student's t test that the mean of one value for each game is 0."""
    values = list(values)
    if len(values) < 2:
        return PairedDifference(values[0], 1) if values else None
    error = math.sqrt(variance(values) / len(values))
    return _t_test(fmean(values), error, len(values) - 1, len(values))


def difference_between(
    first: Mapping[str, float], second: Mapping[str, float]
) -> tuple[str, PairedDifference]:
    """First minus second, for two sets of values by game, with the name of the test.

    Groups such as difficulties share their games, and are paired. Groups such as splits share none,
    and take Welch's test. If they share some, the test that has more games is used.
    """
    shared = [game for game in first if game in second]
    a, b = ([each[g] for g in each if g not in shared] for each in (first, second))
    if len(shared) >= min(len(a), len(b)):
        paired = one_sample_test(round(first[game] - second[game], 9) for game in shared)
        assert paired
        return "paired", paired
    mean, games = round(fmean(a) - fmean(b), 9), len(a) + len(b)
    if min(len(a), len(b)) < 2:
        return "welch", PairedDifference(mean, games)
    shares = [(variance(each) / len(each), len(each) - 1) for each in (a, b)]
    total = sum(share for share, _ in shares)
    df = total**2 / sum(share**2 / n for share, n in shares) if total else games - 2
    return "welch", _t_test(mean, math.sqrt(total), df, games)


def holm(ps: Sequence[float]) -> list[float]:
    """The p values of one family of tests, adjusted by Holm's step-down method."""
    adjusted, highest = list(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        highest = adjusted[index] = max(highest, min(1.0, (len(ps) - rank) * ps[index]))
    return adjusted


def _t_test(mean: float, error: float, df: float, games: int) -> PairedDifference:
    margin = t_quantile(df) * error
    p = _t_tails(abs(mean) / error, df) if error else float(not mean)
    detectable = margin + t_quantile(df, 2 * _POWER - 1) * error
    return PairedDifference(mean, games, mean - margin, mean + margin, p, detectable)


@cache
def t_quantile(df: float, mass: float = _LEVEL) -> float:
    """The two-sided critical value of Student's t, by bisection."""
    low, high = 0.0, math.pi / 2
    for _ in range(45):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_tails(math.tan(angle), df) > 1 - mass else (low, angle)
    return math.tan(low)


def _t_tails(t: float, df: float) -> float:
    """P(|T| > t). SciPy would give it, but is too large a dependency for one function."""
    x = df / (df + t * t)
    if t * t > 9 or x < 0.5:
        return _incomplete_beta(x, df / 2, 0.5)
    return 1 - _incomplete_beta(1 - x, 0.5, df / 2)


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function for x below 1, by its hypergeometric series."""
    if x <= 0:
        return 0.0
    term, total, n = 1.0, 0.0, 0
    while term > total * 1e-17:
        total += term
        term *= x * (a + b + n) / (a + 1 + n)
        n += 1
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return total * math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / a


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
