"""Ranks and paired differences of the rows that share a protocol."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal

from escape_author.agents.reports import metrics
from escape_author.agents.reports.intervals import PairedDifference, paired_difference
from escape_author.agents.reports.metrics import Metric
from escape_author.agents.reports.rows import Row, floor_of, rows_of
from escape_author.agents.runs.results import Run
from escape_author.agents.tasks import Record
from escape_author.engine.errors import UsageError
from escape_author.engine.format.vocabulary import DIFFICULTIES

Verdict = Literal["a", "b", "tie", "undecided"]

_MORE_IS_BETTER = (metrics.SCORE, metrics.EARLY_EXIT, metrics.INSIGHT)


@dataclass(frozen=True)
class RowComparison:
    """Two rows on the rooms that they share. `differences` are a minus b."""

    a: Row
    b: Row
    rooms: list[str]
    differences: dict[Metric, PairedDifference]

    def verdict(self, metric: Metric) -> Verdict:
        """Which row is better in one metric."""
        found = self.differences.get(metric)
        if found is None or found.low is None or found.high is None:
            return "undecided"
        if found.low <= 0 <= found.high:
            return "tie"
        return "a" if (found.mean > 0) == (metric in _MORE_IS_BETTER) else "b"

    def decision(self, ranking: Sequence[Metric]) -> tuple[Verdict, Metric]:
        """The verdict of the first metric that tells them apart."""
        verdicts = [(self.verdict(metric), metric) for metric in ranking]
        return next((each for each in verdicts if each[0] != "tie"), verdicts[0])


class Leaderboard:
    """The rows that played under one protocol, best first, and last the floor if there is one.

    Only complete rows are ranked and compared, since the episodes that one lacks may be its worst.
    """

    def __init__(self, rows: list[Row]) -> None:
        self.suite, self.protocol = rows[0].run.suite, rows[0].protocol
        complete = [row for row in rows if row.is_complete]
        self.shared = _shared_rooms(complete or rows)
        self.all_escaped = all(e["outcome"] == "escaped" for row in rows for e in row.ended)
        floor = floor_of(rows, self.shared)
        self.all_escaped &= not floor or all(e["outcome"] == "escaped" for e in floor.ended)
        scores = {row: self._score(row) for row in complete if self.shared}
        self.ranks = {
            row: 1 + sum(s < score for s in scores.values()) for row, score in scores.items()
        }
        self.rows = sorted(rows, key=lambda row: self.ranks.get(row, len(rows) + 1))
        self.rows += [floor] if floor else []

    @cached_property
    def by_difficulty(self) -> list[list[Row]]:
        """The rows again for each difficulty, if there is more than one."""
        levels = ([row.only(level) for row in self.rows] for level in DIFFICULTIES)
        found = [played for rows in levels if (played := [row for row in rows if row.planned])]
        return found if len(found) > 1 else []

    @property
    def ranking(self) -> tuple[Metric, Metric]:
        """The paper's order. Where every episode is an escape, the two pairs are the same."""
        if self.suite == "errands":
            return metrics.SCORE, metrics.ERRAND_STEPS
        if self.all_escaped:
            return metrics.HINTS, metrics.STEPS
        return metrics.HINTS_TO_ESCAPE, metrics.STEPS_TO_ESCAPE

    @cached_property
    def comparisons(self) -> list[RowComparison]:
        others = (metrics.HINTS, metrics.STEPS, metrics.EARLY_EXIT, metrics.INSIGHT)
        compared = dict.fromkeys((*(others if self.suite == "rooms" else ()), *self.ranking))
        found = []
        for a, b in combinations((row for row in self.rows if row.is_complete), 2):
            if rooms := _shared_rooms([a, b]):
                differences = {
                    metric: difference
                    for metric in compared
                    if (
                        difference := paired_difference(a.samples(metric, rooms), b.samples(metric))
                    )
                }
                found.append(RowComparison(a, b, rooms, differences))
        return found

    @cached_property
    def ties(self) -> dict[Row, list[Row]]:
        """For each ranked row, those that these games cannot tell from it."""
        ties: dict[Row, list[Row]] = {row: [] for row in self.ranks}
        for pair in self.comparisons:
            if pair.a in ties and pair.b in ties:
                level = self.ranks[pair.a] == self.ranks[pair.b]
                if level or pair.decision(self.ranking)[0] == "tie":
                    ties[pair.a].append(pair.b)
                    ties[pair.b].append(pair.a)
        return ties

    def _score(self, row: Row) -> list[float]:
        means = ((metric, row.estimate(metric, self.shared)) for metric in self.ranking)
        return [
            round(-found.mean if metric in _MORE_IS_BETTER else found.mean, 9)
            for metric, found in means
            if found
        ]


def leaderboards_of(runs: Sequence[Run]) -> list[Leaderboard]:
    if len({run.suite for run in runs}) != 1:
        raise UsageError("a report is of rooms or of errands; report the two suites apart")
    by_protocol = defaultdict(list)
    for row in rows_of(runs):
        by_protocol[tuple(row.protocol.values())].append(row)
    return [Leaderboard(rows) for rows in by_protocol.values()]


def _shared_rooms(rows: list[Row]) -> list[str]:
    return [
        name
        for name in rows[0].rooms
        if all(name in row.rooms for row in rows) and _same_room([row.rooms[name] for row in rows])
    ]


def _same_room(versions: list[Record]) -> bool:
    """Whether rooms of one name are the same room, as far as their facts tell."""
    return all(
        len({facts[name] for facts in versions if name in facts}) <= 1
        for name in ("digest", "key_steps", "tools")
    )
