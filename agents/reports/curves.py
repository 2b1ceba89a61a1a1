"""Progress against steps, laid out for drawing."""

import math
from bisect import bisect_right
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from escape_author.agents.tasks import Record

WIDTH, HEIGHT = 1000, 100
_POINTS = 200


class Chart(NamedTuple):
    """Each line is a player's number and its points, in a box of `WIDTH` by `HEIGHT`."""

    title: str
    ticks: list[int]
    lines: list[tuple[int, str]]


def chart(title: str, players: list[list[Record]]) -> Chart:
    """Each player's mean over rooms of its mean over runs. An ended episode keeps its progress."""
    longest = max((episode["steps"] for episodes in players for episode in episodes), default=1)
    ticks = _ticks(max(longest, 1))
    lines = []
    for number, episodes in enumerate(players):
        rooms = defaultdict(list)
        for episode in episodes:
            rooms[episode["room"]].append(episode["curve"])
        if rooms:
            last = max(episode["steps"] for episode in episodes)
            points = [
                (WIDTH * step / ticks[-1], HEIGHT - _mean_at(step, list(rooms.values())))
                for step in sorted({round(last * n / _POINTS) for n in range(_POINTS + 1)})
            ]
            lines.append((number, " ".join(f"{x:.1f},{y:.1f}" for x, y in points)))
    return Chart(title, ticks, lines)


def _mean_at(step: int, rooms: list[list[list[list[float]]]]) -> float:
    return fmean(fmean([_progress_at(step, curve) for curve in runs]) for runs in rooms)


def _progress_at(step: float, curve: list[list[float]]) -> float:
    reached = bisect_right(curve, step, key=lambda point: point[0])
    return curve[reached - 1][1] if reached else 0.0


def _ticks(longest: int) -> list[int]:
    magnitude = 10 ** max(0, math.floor(math.log10(longest / 5)))
    stride = next(m * magnitude for m in (1, 2, 5, 10) if 5 * m * magnitude >= longest)
    return list(range(0, longest + stride, stride))
