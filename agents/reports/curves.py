"""Progress against steps, laid out for drawing."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from escape_author.agents.reports.intervals import Sample, estimate
from escape_author.agents.reports.rows import Row
from escape_author.agents.tasks import Record

WIDTH, HEIGHT = 1000, 100
_POINTS = 120


class Line(NamedTuple):
    """A player's number, its points in a box of `WIDTH` by `HEIGHT`, and its band's outline."""

    player: int
    points: str
    band: str


class Chart(NamedTuple):
    title: str
    ticks: list[int]
    lines: list[Line]


def chart(title: str, rows: Sequence[Row], room: str | None = None) -> Chart:
    """Each row's mean progress, with its 95% interval, in one room or in all."""
    played = [[e for e in row.counted if room in (None, e["room"])] for row in rows]
    ticks = _ticks(max([1, *(_length(e) for each in played for e in each)]))
    lines = [
        _line(number, row, episodes, ticks[-1])
        for number, (row, episodes) in enumerate(zip(rows, played, strict=True))
        if episodes
    ]
    return Chart(title, ticks, lines)


def progress_at(step: float, episode: Record) -> float:
    """An escape is 100%, however much it left undone. Any other end keeps what it had."""
    if episode["outcome"] == "escaped" and step >= episode["steps"]:
        return 100.0
    reached = bisect_right(episode["curve"], step, key=lambda point: point[0])
    return float(episode["curve"][reached - 1][1]) if reached else 0.0


def _line(number: int, row: Row, episodes: list[Record], widest: int) -> Line:
    last = max(map(_length, episodes))
    means, lows, highs = [], [], []
    for step in sorted({round(last * n / _POINTS) for n in range(_POINTS + 1)}):
        found = estimate(
            (
                Sample(row.rooms[e["room"]]["game"], e["room"], progress_at(step, e))
                for e in episodes
            ),
            most=100,
        )
        assert found is not None
        x = WIDTH * step / widest
        means.append(f"{x:.1f},{HEIGHT - found.mean:.1f}")
        if found.low is not None and found.high is not None:
            lows.append(f"{x:.1f},{HEIGHT - found.low:.1f}")
            highs.append(f"{x:.1f},{HEIGHT - found.high:.1f}")
    return Line(number, " ".join(means), " ".join(highs + lows[::-1]))


def _length(episode: Record) -> int:
    """A crash is charged more steps than it took, so it is drawn up to its last progress."""
    if episode["outcome"] != "error":
        return int(episode["steps"])
    return int(episode["curve"][-1][0]) if episode["curve"] else 0


def _ticks(longest: int) -> list[int]:
    magnitude = 10 ** max(0, math.floor(math.log10(longest / 5)))
    stride = next(m * magnitude for m in (1, 2, 5, 10) if 5 * m * magnitude >= longest)
    return list(range(0, longest + stride, stride))
