"""A report's charts, as data: progress against steps, and the ranking metric by group."""

import math
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from escape_author.agents.reports.groups import group_title
from escape_author.agents.reports.intervals import Estimate, Sample, estimate
from escape_author.agents.reports.leaderboard import Leaderboard
from escape_author.agents.reports.rows import Row
from escape_author.agents.reports.tables import protocol_suffix, rooms_title
from escape_author.agents.tasks import Record

_POINTS = 120
_WIDEST_DODGE = 0.12

_Point = tuple[float, float]


class Curve(NamedTuple):
    """A row's means, and the bounds of those that have an interval, as shares of each axis."""

    label: str
    colour: int
    is_floor: bool
    means: list[_Point]
    lows: list[_Point]
    highs: list[_Point]


class Chart(NamedTuple):
    """`name` is for its file. Ticks are evenly spaced; those of groups stand amid their columns."""

    name: str
    title: str
    x_label: str
    x_ticks: list[str]
    y_label: str
    y_ticks: list[str]
    lines: list[Curve]
    of_groups: bool = False


def scaled(points: Sequence[_Point], width: float, height: float) -> str:
    """As SVG's `points`, in a box whose y runs down."""
    return " ".join(f"{x * width:.1f},{(1 - y) * height:.1f}" for x, y in points)


class Charts:
    """A row has one colour in all of them."""

    def __init__(self, boards: list[Leaderboard]) -> None:
        self._boards = boards
        self._rows = [row for board in boards for row in board.rows]

    def overall(self) -> Chart:
        return self._progress("progress", "All rooms", self._rows)

    def of_room(self, room: str) -> Chart:
        return self._progress(f"progress-room-{room}", room, self._rows, {room})

    def of_groups(self) -> list[Chart]:
        found = []
        for board, ending, suffix in self._named_boards():
            if board.groups:
                found.append(self._by_group(board, board.groups, ending, suffix))
            for group in board.groups if board.suite == "rooms" else ():
                name, title = f"progress-{board.by}-{group.group}{ending}", rooms_title(group)
                rooms = {room for row in group.rows for room in row.rooms}
                found.append(self._progress(name, title + suffix, board.rows, rooms))
        return found

    def of_tiers(self) -> list[Chart]:
        """The challenge's curves, unless they are among those of the groups."""
        return [
            self._by_group(board, board.tiers, ending, suffix)
            for board, ending, suffix in self._named_boards()
            if board.tiers and board.by != "tier"
        ]

    def every(self) -> list[Chart]:
        if self._boards[0].suite != "rooms":
            return self.of_groups()
        rooms = dict.fromkeys(room for row in self._rows for room in row.rooms)
        return [self.overall(), *self.of_tiers(), *self.of_groups(), *map(self.of_room, rooms)]

    def _named_boards(self) -> Iterator[tuple[Leaderboard, str, str]]:
        """Each with the ending of its files' names, and that of its titles."""
        for number, board in enumerate(self._boards):
            ending = f"-{number + 1}" if self._boards[1:] else ""
            yield board, ending, protocol_suffix(board, self._boards)

    def _progress(
        self, name: str, title: str, rows: list[Row], rooms: Container[str] | None = None
    ) -> Chart:
        played = {
            row: [e for e in row.counted if rooms is None or e["room"] in rooms] for row in rows
        }
        ticks = _ticks(max([1, *(_length(e) for each in played.values() for e in each)]), 1)
        lines = [
            self._line(row, _curve(row, episodes, ticks[-1]), 100)
            for row, episodes in played.items()
            if episodes
        ]
        shares = [f"{tick}%" for tick in range(0, 101, 25)]
        return Chart(name, title, "Steps", _in_words(ticks), "Progress", shares, lines)

    def _by_group(
        self, board: Leaderboard, parts: list[Leaderboard], ending: str, suffix: str
    ) -> Chart:
        metric, count, by = board.ranking[0], len(parts), parts[0].by
        assert by
        dodge = min(_WIDEST_DODGE / 2, _WIDEST_DODGE * 3 / len(board.rows))
        estimates = {
            row: [
                ((column + 0.5 + dodge * (number - (len(board.rows) - 1) / 2)) / count, found)
                for column, group in enumerate(parts)
                for own in group.rows
                if own.label == row.label and (found := own.estimates[metric.name])
            ]
            for number, row in enumerate(board.rows)
        }
        highs = [found.high or found.mean for each in estimates.values() for _, found in each]
        ticks = _ticks(max(highs, default=0) or 1, 0.01)
        lines = [self._line(row, each, ticks[-1]) for row, each in estimates.items() if each]
        groups = [group_title(group.group or "", by) for group in parts]
        name, title = f"{metric.name}-by-{by}{ending}", f"{metric.title} by {by}{suffix}"
        return Chart(name, title, "", groups, metric.title, _in_words(ticks), lines, of_groups=True)

    def _line(self, row: Row, estimates: list[tuple[float, Estimate]], top: float) -> Curve:
        means = [(x, found.mean / top) for x, found in estimates]
        lows = [(x, found.low / top) for x, found in estimates if found.low is not None]
        highs = [(x, found.high / top) for x, found in estimates if found.high is not None]
        return Curve(row.label, self._rows.index(row), row.is_floor, means, lows, highs)


def _curve(row: Row, episodes: list[Record], widest: float) -> list[tuple[float, Estimate]]:
    last, found = max(map(_length, episodes)), []
    for step in sorted({round(last * n / _POINTS) for n in range(_POINTS + 1)}):
        samples = (
            Sample(row.rooms[e["room"]]["game"], e["room"], _progress_at(step, e)) for e in episodes
        )
        mean = estimate(samples, most=100)
        assert mean is not None
        found.append((step / widest, mean))
    return found


def _progress_at(step: float, episode: Record) -> float:
    """An escape is 100%, however much it left undone. Any other end keeps what it had."""
    if episode["outcome"] == "escaped" and step >= episode["steps"]:
        return 100.0
    reached = bisect_right(episode["curve"], step, key=lambda point: point[0])
    return float(episode["curve"][reached - 1][1]) if reached else 0.0


def _length(episode: Record) -> int:
    """A crash is charged more steps than it took, so it is drawn up to its last progress."""
    if episode["outcome"] != "error":
        return int(episode["steps"])
    return int(episode["curve"][-1][0]) if episode["curve"] else 0


def _ticks(highest: float, finest: float) -> list[float]:
    """Round numbers from 0, in at most five strides."""
    magnitude = max(finest, 10.0 ** math.floor(math.log10(highest / 5)))
    stride = next(m * magnitude for m in (1, 2, 5, 10, 20) if 5 * m * magnitude >= highest)
    return [n * stride for n in range(math.ceil(round(highest / stride, 9)) + 1)]


def _in_words(ticks: list[float]) -> list[str]:
    return [f"{tick:,.10g}" for tick in ticks]
