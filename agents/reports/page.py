"""The HTML report: one file that needs no network, and in which all text from a run stays text."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from escape_author.agents.analysis.diagnosis import CAUSES
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.reports import tables
from escape_author.agents.reports.charts import Charts
from escape_author.agents.reports.groups import Grouping
from escape_author.agents.reports.hinted_steps import hinted_steps
from escape_author.agents.reports.leaderboard import leaderboards_of
from escape_author.agents.reports.method import method
from escape_author.agents.reports.notes import notes
from escape_author.agents.reports.rendering import ASSETS, check_replaceable, render
from escape_author.agents.reports.rows import Row, rooms_of
from escape_author.agents.reports.transcripts import Transcripts, action_key, script_json
from escape_author.agents.runs.results import Run
from escape_author.engine.files import StrPath, write_atomically

_MODULES = ("dom.js", "address.js", "steps.js", "pane.js", "page.js")
_HARDEST_SHOWN = 15


def write_page(
    runs: Sequence[Run],
    out: StrPath | None = None,
    *,
    by: Grouping | None = None,
    paper: bool = False,
) -> Path:
    """Write the page, by default into the first run's folder. It replaces only another report."""
    path = runs[0].folder / "report.html" if out is None else Path(out)
    check_replaceable(path, "report", "--out")
    write_atomically(path, format_page(runs, by=by, paper=paper))
    return path


def format_page(runs: Sequence[Run], *, by: Grouping | None = None, paper: bool = False) -> str:
    """The whole report on some runs, as HTML. `by` adds the results of each group of rooms."""
    boards = leaderboards_of(runs, by)
    players = [row for board in boards for row in board.rows]
    transcripts = Transcripts(players)
    # What stops blind play says little about a puzzle, so baselines count only if alone.
    judges = [row for row in players if row.agent not in WITHOUT_A_MODEL or row.harness]
    stuck = (row for row in players if any(e["hints"] or "stopped_at" in e for e in row.ended))
    judges = judges or [row for row in stuck if not row.is_floor]
    script = _script()
    return render(
        "page.html",
        runs=runs,
        suite=runs[0].suite,
        by=by,
        boards=tables.leaderboards(boards, stacked=True),
        by_tier=tables.by_tier(boards),
        protocols={board.protocol.get("protocol") for board in boards},
        group_boards=tables.group_leaderboards(boards, stacked=True),
        paper=tables.paper_table() if paper and runs[0].suite == "rooms" else None,
        differences=tables.differences(boards),
        further_tests=tables.group_differences(boards) + tables.interactions(boards),
        diagnoses=tables.diagnoses(boards),
        stops=tables.stops(boards),
        notes=notes(boards),
        method=method(boards),
        players=players,
        judges=judges,
        tasks=rooms_of(players),
        charts=Charts(boards),
        hinted_steps=partial(hinted_steps, judges, transcripts),
        hardest_shown=_HARDEST_SHOWN,
        causes=CAUSES,
        mean_score=_mean_score,
        action_key=action_key,
        transcripts=transcripts,
        index=script_json([each.index for each in transcripts.every]),
        style=(ASSETS / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _script() -> str:
    """The modules as one script. Each comes after those that it imports from."""
    joined = "\n".join((ASSETS / name).read_text("utf-8") for name in _MODULES)
    return re.sub(r"^import [^;]*;\n|^export ", "", joined, flags=re.MULTILINE)


def _mean_score(row: Row, errand: str) -> float | None:
    scores = [episode["score"] for episode in row.ended if episode["room"] == errand]
    return fmean(scores) if scores else None
