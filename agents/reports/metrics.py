"""What is measured, and the leaderboard of it."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from escape_author.agents.errands.world import HALTING_BONUS, SUCCESS_SCORE
from escape_author.agents.reports.intervals import Estimate, Sample, estimate
from escape_author.agents.runs.results import Run
from escape_author.agents.tasks import Record
from escape_author.engine.errors import UsageError

OVERALL = "all"
BEST_SCORE = SUCCESS_SCORE + HALTING_BONUS

_DIFFICULTIES = ("easy", "normal", "hard")


class Metric(NamedTuple):
    """`value` takes an episode and its task's facts, and gives None where it does not apply."""

    name: str
    title: str
    value: Callable[[Record, Record], float | None]
    digits: int = 1
    most: float = math.inf
    all_or_nothing: bool = False


def _percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole else None


def _field(name: str, title: str, digits: int = 1, most: float = math.inf) -> Metric:
    return Metric(name, title, lambda episode, _: episode[name], digits, most)


def _rate(name: str, title: str, holds: Callable[[Record], bool]) -> Metric:
    return Metric(name, title, lambda episode, _: 100.0 * holds(episode), 0, 100, True)


def _escaped(episode: Record) -> bool:
    return bool(episode["outcome"] == "escaped")


_COSTS = (
    Metric("invalid", "Invalid %", lambda e, _: _percent(e["invalid_steps"], e["steps"]), 1, 100),
    Metric("tokens", "Tokens", lambda e, _: e["prompt_tokens"] + e["completion_tokens"], 0),
    _field("seconds", "Seconds"),
)
METRICS = {
    "rooms": (
        _field("hints", "Hints"),
        _field("steps", "Steps", 0),
        _field("early_exit_progress", "Early exit %", most=100),
        Metric(
            "tool_hints",
            "Tool hints %",
            lambda e, r: _percent(e["tool_hints"], r["tools"]),
            most=100,
        ),
        Metric(
            "key_step_hints",
            "Key step hints %",
            lambda e, r: _percent(e["key_step_hints"], r["key_steps"]),
            most=100,
        ),
        _rate("escaped", "Escaped %", _escaped),
        _rate("escaped_unaided", "Unaided %", lambda e: _escaped(e) and not e["hints"]),
        Metric(
            "steps_over_shortest",
            "× shortest",
            lambda e, r: e["steps"] / r["shortest"] if _escaped(e) and r["shortest"] else None,
        ),
        *_COSTS,
    ),
    "errands": (
        _field("score", "Mean score", 2, BEST_SCORE),
        _rate("done", "Done %", _escaped),
        _field("steps", "Steps"),
        *_COSTS,
    ),
}


@dataclass(frozen=True)
class Row:
    """One agent and model of one run, on one difficulty or on `all`.

    `episodes` are those that the means are made of. Errors and unfinished ones are counted apart.
    """

    run: Run
    agent: str
    model: str | None
    difficulty: str
    episodes: list[Record]
    errors: list[Record]
    unfinished: int
    estimates: dict[str, Estimate | None]

    @property
    def planned(self) -> int:
        return len(self.episodes) + len(self.errors) + self.unfinished

    @property
    def composite(self) -> float:
        return float(sum(episode.get("score", 0) for episode in self.episodes))

    @property
    def caveats(self) -> Counter[str]:
        return Counter(name for episode in self.episodes for name in episode["caveats"])


def leaderboard(runs: Sequence[Run]) -> list[Row]:
    """The overall rows, best first, then those of each difficulty. Runs are never pooled."""
    if len({run.suite for run in runs}) != 1:
        raise UsageError("a report is of rooms or of errands; report the two suites apart")
    groups: dict[tuple[str, int, str, str | None], list[Record]] = defaultdict(list)
    for number, run in enumerate(runs):
        for episode in run.episodes + run.unfinished:
            for difficulty in {OVERALL, run.tasks[episode["room"]].get("difficulty", OVERALL)}:
                groups[difficulty, number, episode["agent"], episode["model"]].append(episode)
    rows = {key: _row(runs[key[1]], key[0], episodes) for key, episodes in groups.items()}
    ranks = {key[1:]: _rank(row) for key, row in rows.items() if key[0] == OVERALL}
    levels = [level for level in _DIFFICULTIES if any(key[0] == level for key in rows)]
    order = [OVERALL, *(levels if len(levels) > 1 else ())]
    shown = [key for key in rows if key[0] in order]
    return [rows[k] for k in sorted(shown, key=lambda k: (order.index(k[0]), ranks[k[1:]]))]


def _row(run: Run, difficulty: str, planned: list[Record]) -> Row:
    errors = [episode for episode in planned if episode.get("outcome") == "error"]
    ended = [episode for episode in planned if episode.get("outcome", "error") != "error"]
    estimates = {metric.name: _estimate(metric, run, ended) for metric in METRICS[run.suite]}
    unfinished = len(planned) - len(ended) - len(errors)
    first = planned[0]
    return Row(
        run, first["agent"], first["model"], difficulty, ended, errors, unfinished, estimates
    )


def _estimate(metric: Metric, run: Run, episodes: list[Record]) -> Estimate | None:
    samples = [
        Sample(facts["game"], episode["room"], value)
        for episode in episodes
        if (value := metric.value(episode, facts := run.tasks[episode["room"]])) is not None
    ]
    return estimate(samples, most=metric.most, all_or_nothing=metric.all_or_nothing)


def _rank(row: Row) -> tuple[float, ...]:
    def mean(name: str) -> float:
        found = row.estimates.get(name)
        return found.mean if found else 0.0

    # An agent that runs out of steps early has used few hints, so escapes come before hints.
    order = (-row.composite / row.planned, -mean("escaped"), mean("hints"))
    return (not row.episodes, *order, -mean("early_exit_progress"), mean("steps"))
