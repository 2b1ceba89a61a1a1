"""Tests of differences between rows, with verdicts that allow for how many there are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from escape_author.agents.reports.intervals import ALPHA, PairedDifference, holm
from escape_author.agents.reports.metrics import Metric
from escape_author.agents.reports.rows import Row

Verdict = Literal["a", "b", "tie", "undecided"]


@dataclass(frozen=True, eq=False)
class Tested:
    """A difference in each of some metrics. `adjust` fills in `p_holm`."""

    differences: dict[Metric, PairedDifference]
    p_holm: dict[Metric, float] = field(default_factory=dict, kw_only=True)

    def is_real(self, metric: Metric) -> bool | None:
        """By the adjusted p. None if there were too few games to test."""
        return self.p_holm[metric] < ALPHA if metric in self.p_holm else None


@dataclass(frozen=True, eq=False)
class RowComparison(Tested):
    """Two rows on the rooms that they share. `differences` are a minus b."""

    a: Row
    b: Row
    by_game: dict[Metric, dict[str, float]]

    def verdict(self, metric: Metric, *, adjusted: bool = True) -> Verdict:
        """Which row is better in one metric."""
        found = self.differences.get(metric)
        if found is None or found.low is None or found.high is None:
            return "undecided"
        if not (self.is_real(metric) if adjusted else not found.low <= 0 <= found.high):
            return "tie"
        return "a" if (found.mean > 0) == metric.more_is_better else "b"

    def decision(
        self, ranking: Sequence[Metric], *, adjusted: bool = True
    ) -> tuple[Verdict, Metric]:
        """The verdict of the first metric that tells them apart."""
        verdicts = [(self.verdict(metric, adjusted=adjusted), metric) for metric in ranking]
        return next((each for each in verdicts if each[0] != "tie"), verdicts[0])


def adjust(tests: Iterable[Tested], ranking: Sequence[Metric]) -> None:
    """Apply Holm's method. Either ranking metric can give a verdict, so together they are one
    family of tests. Each other metric is a family of its own."""
    families: dict[Metric, list[tuple[Tested, Metric, float]]] = {}
    for test in tests:
        for metric, found in test.differences.items():
            if found.p is not None:
                family = ranking[0] if metric in ranking else metric
                families.setdefault(family, []).append((test, metric, found.p))
    for members in families.values():
        for (test, metric, _), p in zip(members, holm([p for *_, p in members]), strict=True):
            test.p_holm[metric] = p
