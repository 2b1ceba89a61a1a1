"""A report for programs: JSON and CSV."""

import csv
import io

from escape_author.agents.reports.leaderboard import Leaderboard, RowComparison
from escape_author.agents.reports.metrics import METRICS
from escape_author.agents.reports.notes import notes
from escape_author.agents.reports.rows import Row
from escape_author.agents.reports.tables import PAPER, PAPER_TITLE
from escape_author.agents.tasks import Record
from escape_author.engine.display import printable

VERSION = 1

_SUFFIXES = ("", "_low", "_high")
_LAST_COLUMNS = ["label", "rank", "revision", "distinct", "crashes"]


def as_json(boards: list[Leaderboard], *, paper: bool) -> Record:
    found: Record = {"version": VERSION, "rows": [], "comparisons": [], "floors": []}
    for board in boards:
        for row in board.rows:
            entry = _row(row, board)
            if row.is_floor:
                pairs = (pair for pair in board.comparisons if pair.b is row)
                entry["comparisons"] = [each for pair in pairs for each in _differences(pair)]
            found["floors" if row.is_floor else "rows"].append(entry)
        pairs = (pair for pair in board.comparisons if not pair.b.is_floor)
        found["comparisons"] += [each for pair in pairs for each in _differences(pair)]
    return found | {"notes": notes(boards)} | ({"paper": _paper()} if paper else {})


def as_csv(boards: list[Leaderboard], suite: str, *, paper: bool, by_difficulty: bool) -> str:
    columns = ["run", "agent", "model", "difficulty", "episodes", "errors", "unfinished"]
    columns += ["composite"] * (suite == "errands") + ["interval_over", "interval_units"]
    columns += [metric.name + ending for metric in METRICS[suite] for ending in _SUFFIXES]
    output = io.StringIO()
    writer = csv.DictWriter(
        output, columns + _LAST_COLUMNS, extrasaction="ignore", lineterminator="\n"
    )
    writer.writeheader()
    for board in boards:
        for rows in [board.rows, *(board.by_difficulty if by_difficulty else ())]:
            writer.writerows(_line(row, board) for row in rows if not row.is_floor)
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
    } | ({"composite": row.composite} if board.suite == "errands" else {})


def _row(row: Row, board: Leaderboard) -> Record:
    return _basics(row, board) | {
        "variant": None if row.is_floor else row.run.variant,
        "tied_with": [other.label for other in board.ties.get(row, ())],
        "ranked_by": [metric.name for metric in board.ranking],
        "protocol": row.protocol,
        "rooms": list(row.rooms),
        **{name: row.values(name) for name in ("actions", "custom_prompts", "served_models")},
        "spent": row.spent,
        "metrics": {name: found and found._asdict() for name, found in row.estimates.items()},
    }


def _differences(pair: RowComparison) -> list[Record]:
    return [
        {
            "a": pair.a.label,
            "b": pair.b.label,
            "metric": metric.name,
            "difference": found.mean,
            "low": found.low,
            "high": found.high,
            "games": found.games,
            "p": found.p,
            "detectable": found.detectable,
            "better": pair.verdict(metric),
        }
        for metric, found in pair.differences.items()
    ]


def _paper() -> list[Record]:
    names = [metric.name for metric in METRICS["rooms"]]
    return [
        {"agent": agent, "model": model, **dict(zip(names, values, strict=False))}
        for (agent, model), values in PAPER.items()
    ]


def _line(row: Row, board: Leaderboard) -> Record:
    line = _basics(row, board) | {"difficulty": row.difficulty}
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
