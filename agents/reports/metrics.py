"""The metrics of a report, and which tables show them."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from escape_author.agents.analysis.diagnosis import MISSING, Missing
from escape_author.agents.errands.world import HALTING_BONUS, SUCCESS_SCORE
from escape_author.agents.tasks import Record

BEST_SCORE = SUCCESS_SCORE + HALTING_BONUS


class Metric(NamedTuple):
    """A column. `value` takes an episode and its task's facts; None means that it does not apply.

    An `optional` one is shown only if some row has more than 0 of it. `digits` is None for money.
    """

    name: str
    title: str
    value: Callable[[Record, Record], float | None]
    digits: int | None = 1
    least: float = 0
    most: float = math.inf
    kind: Literal["mean", "rate", "ratio"] = "mean"
    optional: bool = False
    more_is_better: bool = False


def _percent(part: float | None, whole: float) -> float | None:
    return 100 * part / whole if whole and part is not None else None


def _field(name: str, title: str, digits: int | None = 1, most: float = math.inf) -> Metric:
    return Metric(name, title, lambda episode, _: episode.get(name), digits, most=most)


def _share(name: str, title: str, of: str) -> Metric:
    return Metric(name, title, lambda episode, room: _percent(episode[name], room[of]), most=100)


def _rate(name: str, title: str, holds: Callable[[Record], bool]) -> Metric:
    return Metric(name, title, lambda episode, _: 100.0 * holds(episode), 0, most=100, kind="rate")


def _escaped(episode: Record) -> bool:
    return bool(episode["outcome"] == "escaped")


def _progress(episode: Record, _: Record) -> float:
    """An escape is 100%, however much it left undone, and a crash forfeits what it had."""
    return {"escaped": 100.0, "error": 0.0}.get(episode["outcome"], float(episode["progress"]))


def _tokens(episode: Record, _: Record) -> float | None:
    """Those of an agent outside `bench` are not known."""
    return (
        None if episode.get("harness") else episode["prompt_tokens"] + episode["completion_tokens"]
    )


def _over_shortest(episode: Record, room: Record) -> float | None:
    applies = _escaped(episode) and room["shortest"] and episode["steps"]
    return episode["steps"] / room["shortest"] if applies else None


def _hints_by_cause(missing: Missing) -> Metric:
    def value(episode: Record, _: Record) -> float | None:
        found = sum(hint.get("missing") == missing for hint in episode["hinted"])
        return found if "guessed" in episode else None

    return Metric(f"missing_{missing}", MISSING[missing], value)


HINTS = _field("hints", "Hints")
STEPS = _field("steps", "Steps", 0)
EARLY_EXIT = _field("early_exit_progress", "Early exit %", most=100)._replace(more_is_better=True)
INSIGHT = _field("insight", "Insight", 0, 100)._replace(
    least=-100, optional=True, more_is_better=True
)
HINTS_TO_ESCAPE = _field("hints_to_escape", "Hints to escape")
STEPS_TO_ESCAPE = _field("steps_to_escape", "Steps to escape", 0)
SCORE = _field("score", "Mean score", 2, BEST_SCORE)._replace(more_is_better=True)
ERRAND_STEPS = _field("steps", "Steps")
EFFICIENCY = _field("efficiency", "Efficiency", 2, 1)._replace(more_is_better=True)
PROGRESS = Metric("progress", "Progress %", _progress, 0, most=100, more_is_better=True)
_ESCAPED = _rate("escaped", "Escaped %", _escaped)

PAPER_METRICS = (
    HINTS,
    STEPS,
    EARLY_EXIT,
    _share("tool_hints", "Tool hints %", "tools"),
    _share("key_step_hints", "Key step hints %", "key_steps"),
)
_COSTS = (
    Metric("invalid", "Invalid %", lambda e, _: _percent(e["invalid_steps"], e["steps"]), most=100),
    Metric("tokens", "Tokens", _tokens, 0),
    _field("seconds", "Seconds"),
    _field("cost", "Cost", None)._replace(optional=True),
    _field("cut_off_replies", "Cut off")._replace(optional=True),
    _field("refused_replies", "Refused")._replace(optional=True),
)
LEADERBOARD_METRICS = {
    "rooms": (
        *PAPER_METRICS,
        _ESCAPED,
        _rate("escaped_unaided", "Unaided %", lambda e: _escaped(e) and not e["hints"]),
        Metric("steps_over_shortest", "× shortest", _over_shortest, kind="ratio"),
        *_COSTS,
    ),
    "errands": (SCORE, _rate("done", "Done %", _escaped), ERRAND_STEPS, *_COSTS),
}
CHALLENGE_METRICS = (EFFICIENCY, _ESCAPED, PROGRESS, STEPS, *_COSTS)
GUESSED = Metric(
    "guessed", "Codes guessed", lambda e, _: len(e["guessed"]) if "guessed" in e else None
)
DIAGNOSIS_METRICS = (INSIGHT, *map(_hints_by_cause, MISSING), GUESSED)
METRICS = {
    "rooms": (
        *LEADERBOARD_METRICS["rooms"],
        *DIAGNOSIS_METRICS,
        HINTS_TO_ESCAPE,
        STEPS_TO_ESCAPE,
        EFFICIENCY,
        PROGRESS,
    ),
    "errands": LEADERBOARD_METRICS["errands"],
}
# The metrics in which rows are compared, besides those that rank them.
COMPARED = {"rooms": (HINTS, STEPS, EARLY_EXIT, INSIGHT), "errands": ()}


def ranking_of(suite: str, *, is_challenge: bool, all_escaped: bool) -> tuple[Metric, Metric]:
    """What ranks rows, and what breaks ties. If every episode escapes, no penalty applies."""
    if suite == "errands":
        return SCORE, ERRAND_STEPS
    if is_challenge:
        return EFFICIENCY, PROGRESS
    return (HINTS, STEPS) if all_escaped else (HINTS_TO_ESCAPE, STEPS_TO_ESCAPE)
