"""Inspect's metrics for our task, computed as `report` computes them."""

import json
import math

from inspect_ai.scorer import Metric, SampleScore, metric
from inspect_ai.util import registry_info

from escape_author.agents.reports.intervals import Sample, estimate, t_quantile


def mean_and_error() -> list[Metric]:
    """Logs call them `mean` and `stderr`, like Inspect's own, with no package prefix."""
    named = {"mean": mean_of_rooms(), "stderr": standard_error(cluster="game")}
    for name, each in named.items():
        registry_info(each).name = name
    return list(named.values())


@metric(scores="unreduced")
def mean_of_rooms() -> Metric:
    """Each room weighs the same, however many epochs it has."""

    def compute(scores: list[SampleScore]) -> float:
        found = estimate(_samples(scores))
        return found.mean if found else math.nan

    return compute


@metric(scores="unreduced")
def standard_error(cluster: str = "game") -> Metric:
    """Over games; with one game over its rooms; with one room over its epochs; else NaN."""

    def compute(scores: list[SampleScore]) -> float:
        found = estimate(_samples(scores, cluster), least=-math.inf)
        if found is None or found.high is None:
            return math.nan
        return (found.high - found.mean) / t_quantile(found.units - 1)

    return compute


def _samples(scores: list[SampleScore], cluster: str = "game") -> list[Sample]:
    """At temperature 0, a room's epochs that played alike count once."""
    plays = {}
    for number, each in enumerate(scores):
        facts = each.score.metadata or {}
        plays[each.sample_id, number if facts.get("temperature") else json.dumps(facts)] = each
    return [
        Sample((each.sample_metadata or {})[cluster], str(each.sample_id), each.score.as_float())
        for each in plays.values()
    ]
