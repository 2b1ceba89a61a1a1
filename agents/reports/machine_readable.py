"""A report for programs: JSON and CSV."""

import csv
import io

from escape_author.agents.reports.comparisons import RowComparison, Tested
from escape_author.agents.reports.leaderboard import Leaderboard, with_groups
from escape_author.agents.reports.method import method
from escape_author.agents.reports.metrics import METRICS, Metric
from escape_author.agents.reports.notes import notes
from escape_author.agents.reports.rows import Row
from escape_author.agents.reports.tables import PAPER, PAPER_TITLE, stopped_episodes
from escape_author.agents.tasks import Record
from escape_author.engine.display import printable

VERSION = 1

_SUFFIXES = ("", "_low", "_high")
_LAST_COLUMNS = ["label", "rank", "revision", "distinct", "crashes", "group", "harness"]
# Columns that came later stand last, so that the others keep their places.
_LATER_METRICS = ("missing_memory", "efficiency", "progress")


def as_json(boards: list[Leaderboard], *, paper: bool) -> Record:
    lists = ("rows", "comparisons", "floors", "group_differences", "interactions")
    found: Record = {"version": VERSION, "by": boards[0].by} | {name: [] for name in lists}
    for board in with_groups(boards):
        for row in board.rows:
            entry = _row(row, board)
            if row.is_floor:
                pairs = (pair for pair in board.comparisons if pair.b is row)
                entry["comparisons"] = [each for p in pairs for each in _comparisons(p, board)]
            found["floors" if row.is_floor else "rows"].append(entry)
        pairs = (pair for pair in board.comparisons if not pair.b.is_floor)
        found["comparisons"] += [each for pair in pairs for each in _comparisons(pair, board)]
        found["interactions"] += [
            {"rows": [row.label for row in each.rows], "changes": each.changes}
            | _test(each, metric)
            | {"interact": each.is_real(metric), "group": board.group}
            for each in board.interactions
            for metric in each.differences
        ]
    found["group_differences"] = [
        {"a": each.a.label, "b": each.b.label, "groups": each.groups, "test": each.test}
        | _test(each, metric)
        | {"differs": each.is_real(metric)}
        for board in boards
        for each in board.group_differences
        for metric in each.differences
    ]
    found["stops"] = [
        {"label": row.label}
        | {name: episode[name] for name in ("room", "run", "outcome", "steps")}
        | episode["stopped_at"]
        for row, episode in stopped_episodes(boards)
    ]
    found |= {"notes": notes(boards), "method": method(boards)}
    return found | ({"paper": _paper()} if paper else {})


def as_csv(boards: list[Leaderboard], suite: str, *, paper: bool, by_difficulty: bool) -> str:
    columns = ["run", "agent", "model", "difficulty", "episodes", "errors", "unfinished"]
    columns += ["composite"] * (suite == "errands") + ["interval_over", "interval_units"]
    figures = [(metric.name, ending) for metric in METRICS[suite] for ending in _SUFFIXES]
    columns += [name + ending for name, ending in figures if name not in _LATER_METRICS]
    columns += _LAST_COLUMNS + [name + ending for name, ending in figures if name in _LATER_METRICS]
    output = io.StringIO()
    writer = csv.DictWriter(output, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for board in boards:
        for each in [board, *(board.groups or (board.by_difficulty if by_difficulty else ()))]:
            unasked = {} if each is board or board.by else {"rank": None}
            writer.writerows(_line(row, each) | unasked for row in each.rows if not row.is_floor)
    writer.writerows({"run": PAPER_TITLE} | row for row in (_paper() if paper else ()))
    return output.getvalue().rstrip("\n")


def _basics(row: Row, board: Leaderboard) -> Record:
    return {
        "label": row.label,
        "agent": row.agent,
        "model": row.model,
        "rank": board.ranks.get(row),
        "run": str(row.run.folder),
        "revision": row.revision,
        "episodes": len(row.ended),
        "distinct": len(row.counted),
        "crashes": len(row.crashes),
        "errors": len(row.errors),
        "unfinished": row.unfinished,
        "group": board.group,
        "harness": row.harness,
    } | ({"composite": row.composite} if board.suite == "errands" else {})


def _row(row: Row, board: Leaderboard) -> Record:
    return _basics(row, board) | {
        "variant": None if row.is_floor else row.run.variant,
        "tied_with": [other.label for other in board.ties(row, adjusted=False)],
        "tied_with_holm": [other.label for other in board.ties(row)],
        "ranked_by": [metric.name for metric in board.ranking],
        "protocol": row.protocol,
        "rooms": list(row.rooms),
        **{name: row.values(name) for name in ("actions", "custom_prompts", "served_models")},
        "spent": row.spent,
        "metrics": {name: found and found._asdict() for name, found in row.estimates.items()},
    }


def _comparisons(pair: RowComparison, board: Leaderboard) -> list[Record]:
    return [
        {"a": pair.a.label, "b": pair.b.label}
        | _test(pair, metric)
        | {"better": pair.verdict(metric, adjusted=False), "verdict": pair.verdict(metric)}
        | {"group": board.group}
        for metric in pair.differences
    ]


def _test(test: Tested, metric: Metric) -> Record:
    found = test.differences[metric]
    return {
        "metric": metric.name,
        "difference": found.mean,
        "low": found.low,
        "high": found.high,
        "games": found.games,
        "p": found.p,
        "p_holm": test.p_holm.get(metric),
        "detectable": found.detectable,
    }


def _paper() -> list[Record]:
    names = [metric.name for metric in METRICS["rooms"]]
    return [
        {"agent": agent, "model": model, **dict(zip(names, values, strict=False))}
        for (agent, model), values in PAPER.items()
    ]


def _line(row: Row, board: Leaderboard) -> Record:
    difficulty = board.group if board.by == "difficulty" else None
    line = _basics(row, board) | {"difficulty": difficulty or "all"}
    if basis := row.estimates["steps"]:
        line |= {"interval_over": basis.over, "interval_units": basis.units}
    for name, found in row.estimates.items():
        for ending, value in zip(_SUFFIXES, found or (), strict=False):
            digits = 8 if name == "cost" else 4
            line[name + ending] = round(value, digits) if isinstance(value, float) else value
    return {
        name: _escape_formula(value) if isinstance(value, str) else value
        for name, value in line.items()
    }


def _escape_formula(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula."""
    line = printable(" ".join(text.split()))
    return f"'{line}" if line.startswith(("=", "+", "-", "@")) else line
