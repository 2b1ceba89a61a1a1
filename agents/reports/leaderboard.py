"""Ranks and paired differences of the rows that share a protocol: in all rooms, and by group."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from escape_author.agents.reports import metrics
from escape_author.agents.reports.comparisons import RowComparison, Tested, adjust
from escape_author.agents.reports.groups import GROUPINGS, Grouping, groups_of
from escape_author.agents.reports.interactions import Interaction, interactions
from escape_author.agents.reports.intervals import contrast, difference_between, one_sample_test
from escape_author.agents.reports.metrics import Metric
from escape_author.agents.reports.rows import Row, floor_of, rows_of, shared_rooms
from escape_author.agents.runs.results import Run
from escape_author.engine.errors import UsageError

_NO_GROUPS = {
    "split": "a split comes from the manifest or the names of `generate --split`",
    "tier": "a tier comes from the manifest or the names of `generate --tier`",
    "difficulty": "only rooms have difficulties",
    "group": "name some under `groups` in the experiment's file, and run `bench --config` again",
}


@dataclass(frozen=True, eq=False)
class GroupDifference(Tested):
    """`differences` are a minus b in the first of two groups, minus a minus b in the second."""

    a: Row
    b: Row
    groups: tuple[str, str]
    test: str


class Leaderboard:
    """The rows that played under one protocol, best first, and last the floor if there is one.

    Only complete rows are ranked and compared, since the episodes that one lacks may be its worst.
    The leaderboard of a `group` takes its ranking, and the order within a pair, from its `parent`.
    """

    def __init__(
        self,
        rows: list[Row],
        by: Grouping | None = None,
        group: str | None = None,
        parent: "Leaderboard | None" = None,
    ) -> None:
        self.suite, self.protocol = rows[0].run.suite, rows[0].protocol
        self.is_challenge = self.protocol.get("protocol") == "challenge"
        self.by, self.group, self._given = by, group, rows
        complete = [row for row in rows if row.is_complete]
        self.shared = shared_rooms(complete or rows)
        floor = floor_of(parent._given if parent else rows, self.shared)
        floors = [floor] if floor else []
        self.all_escaped = all(e["outcome"] == "escaped" for r in rows + floors for e in r.ended)
        self.ranking: tuple[Metric, Metric] = (
            parent.ranking
            if parent
            else metrics.ranking_of(
                self.suite, is_challenge=self.is_challenge, all_escaped=self.all_escaped
            )
        )
        scores = {row: self._score(row) for row in complete if self.shared}
        self.ranks = {
            row: 1 + sum(s < score for s in scores.values()) for row, score in scores.items()
        }
        self.rows = sorted(rows, key=lambda row: self.ranks.get(row, len(rows) + 1)) + floors
        self._order = {row.label: n for n, row in enumerate((parent or self).rows)}

    def rooms_by(self, by: Grouping) -> dict[str, list[str]]:
        return groups_of(self._given, by)

    @cached_property
    def groups(self) -> list["Leaderboard"]:
        """Those of the grouping that was asked for."""
        return self._split(self.by) if self.by else []

    @cached_property
    def by_difficulty(self) -> list["Leaderboard"]:
        """What a report shows if no grouping was asked for."""
        found = [] if self.by else self._split("difficulty")
        return found if len(found) > 1 else []

    @cached_property
    def tiers(self) -> list["Leaderboard"]:
        """Those of the challenge's curve by tier, which a report shows unasked."""
        if not self.is_challenge:
            return []
        return self.groups if self.by == "tier" else self._split("tier")

    @cached_property
    def comparisons(self) -> list[RowComparison]:
        """Every pair. Those with the floor are a family of tests apart from the others."""
        further = (metrics.INSIGHT,) if self.is_challenge else metrics.COMPARED[self.suite]
        compared = dict.fromkeys((*further, *self.ranking))
        rows = sorted(self.rows, key=lambda row: self._order.get(row.label, len(self._order)))
        found = []
        for a, b in combinations((row for row in rows if row.is_complete), 2):
            if rooms := shared_rooms([a, b]):
                by_game = {
                    m: contrast([(1, a.samples(m, rooms)), (-1, b.samples(m))]) for m in compared
                }
                tests = {m: t for m in compared if (t := one_sample_test(by_game[m].values()))}
                found.append(RowComparison(tests, a, b, by_game))
        adjust((pair for pair in found if not pair.b.is_floor), self.ranking)
        adjust((pair for pair in found if pair.b.is_floor), self.ranking)
        return found

    @cached_property
    def group_differences(self) -> list[GroupDifference]:
        """For each pair of rows and each two groups: does the pair's difference itself differ?"""
        in_groups = defaultdict(list)
        for board in self.groups:
            for pair in board.comparisons:
                if not pair.b.is_floor:
                    in_groups[pair.a.label, pair.b.label].append((board.group or "", pair))
        found = []
        for pairs in in_groups.values():
            for (first, one), (second, other) in combinations(pairs, 2):
                tests = [difference_between(one.by_game[m], other.by_game[m]) for m in self.ranking]
                differences = {m: each for m, (_, each) in zip(self.ranking, tests, strict=True)}
                found.append(
                    GroupDifference(differences, one.a, one.b, (first, second), tests[0][0])
                )
        adjust(found, self.ranking)
        return found

    @cached_property
    def interactions(self) -> list[Interaction]:
        return interactions([row for row in self._given if row.is_complete], self.ranking)

    def ties(self, row: Row, *, adjusted: bool = True) -> list[Row]:
        """The ranked rows that these games cannot tell from a row."""
        return [
            pair.b if pair.a is row else pair.a
            for pair in self.comparisons
            if row in (pair.a, pair.b) and pair.a in self.ranks and pair.b in self.ranks
            if self.ranks[pair.a] == self.ranks[pair.b]
            or pair.decision(self.ranking, adjusted=adjusted)[0] == "tie"
        ]

    def _split(self, by: Grouping) -> list["Leaderboard"]:
        found = []
        for group, rooms in self.rooms_by(by).items():
            rows = (row.only(set(rooms)) for row in self._given)
            found.append(Leaderboard([row for row in rows if row.planned], by, group, self))
        return found

    def _score(self, row: Row) -> list[float]:
        means = ((metric, row.estimate(metric, self.shared)) for metric in self.ranking)
        return [
            round(-found.mean if metric.more_is_better else found.mean, 9)
            for metric, found in means
            if found
        ]


def leaderboards_of(runs: Sequence[Run], by: Grouping | None = None) -> list[Leaderboard]:
    """One for each protocol."""
    if len({run.suite for run in runs}) != 1:
        raise UsageError("a report is of rooms or of errands; report the two suites apart")
    if by is not None and by not in GROUPINGS:
        raise UsageError(f"rooms are grouped by {', '.join(GROUPINGS)}, and not by '{by}'")
    by_protocol = defaultdict(list)
    for row in rows_of(runs):
        by_protocol[tuple(row.protocol.values())].append(row)
    boards = [Leaderboard(rows, by) for rows in by_protocol.values()]
    if by and not any(board.groups for board in boards):
        raise UsageError(f"none of these {runs[0].suite} has a {by}: {_NO_GROUPS[by]}")
    return boards


def with_groups(boards: list[Leaderboard]) -> list[Leaderboard]:
    return [each for board in boards for each in (board, *board.groups)]
