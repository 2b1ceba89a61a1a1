"""The HTML report: one file that needs no network, and in which all text from a run stays text."""

import base64
import gzip
import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from escape_author import __version__
from escape_author.agents.analysis.diagnosis import MISSING
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.reports import tables
from escape_author.agents.reports.curves import chart
from escape_author.agents.reports.hinted_steps import hinted_steps
from escape_author.agents.reports.leaderboard import leaderboards_of
from escape_author.agents.reports.notes import notes
from escape_author.agents.reports.rows import Row
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import read_journal
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.store import Store
from escape_author.agents.tasks import Record
from escape_author.engine.display import printable
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_atomically

if TYPE_CHECKING:
    from jinja2 import Template

_GENERATOR = b'<meta name="generator" content="escape-author'
_ASSETS = Path(__file__).parent
# Longer transcripts are compressed, and the browser unpacks one only when it is opened.
_LONGEST_PLAIN_TRANSCRIPT = 50_000
_HARDEST_SHOWN = 15
_INDEXED = ("room", "run", "outcome", "error", "shortfall", "steps", "hints", "progress", "score")


def write_page(runs: Sequence[Run], out: StrPath | None = None, *, paper: bool = False) -> Path:
    """Write the page, by default into the first run's folder. It replaces only another report."""
    path = runs[0].folder / "report.html" if out is None else Path(out)
    if path.is_file() and not _is_report(path):
        raise UsageError(f"{path} exists and is not a report; name another --out")
    write_atomically(path, format_page(runs, paper=paper))
    return path


def format_page(runs: Sequence[Run], *, paper: bool = False) -> str:
    """The whole report on some runs, as HTML."""
    boards = leaderboards_of(runs)
    players = [row for board in boards for row in board.rows]
    on_rooms = runs[0].suite == "rooms"
    tasks = {name: facts for row in players for name, facts in row.rooms.items()}
    episodes = [
        (number, episode)
        for number, row in enumerate(players)
        for episode in sorted(row.ended + row.errors, key=lambda e: (e["room"], e["run"]))
        if not row.is_floor
    ]
    numbers = {(player, e["room"], e["run"]): n for n, (player, e) in enumerate(episodes)}
    # What stops blind play says little about a puzzle, so baselines judge only if alone.
    judges = [row for row in players if row.agent not in WITHOUT_A_MODEL]
    judges = judges or [row for row in players if any(e["hints"] for e in row.ended)]
    script = (_ASSETS / "page.js").read_text("utf-8")
    page = _template().render(
        version=__version__,
        runs=runs,
        suite=runs[0].suite,
        boards=tables.leaderboards(boards),
        more_boards=tables.leaderboards_by_difficulty(boards),
        paper=tables.paper_table() if paper and on_rooms else None,
        differences=tables.differences(boards),
        diagnoses=tables.diagnoses(boards),
        notes=notes(boards),
        players=players,
        judges=judges,
        tasks=tasks,
        chart=chart,
        puzzles=hinted_steps,
        hardest_shown=_HARDEST_SHOWN,
        missing=MISSING,
        mean_score=_mean_score,
        number_of=lambda row, e: numbers[players.index(row), e["room"], e["run"]],
        index=_script_json([_index_entry(*each) for each in episodes]),
        transcripts=[_transcript(players[number].run, episode) for number, episode in episodes],
        style=(_ASSETS / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return printable(page)


@cache
def _template() -> "Template":
    from jinja2 import StrictUndefined, Template

    source = (_ASSETS / "page.html").read_text("utf-8")
    template: Template = Template(
        source, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return template


def _is_report(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(1000)
    except OSError:
        return False
    return not head or _GENERATOR in head


def _mean_score(row: Row, errand: str) -> float | None:
    scores = [episode["score"] for episode in row.ended if episode["room"] == errand]
    return fmean(scores) if scores else None


def _index_entry(player: int, episode: Record) -> Record:
    """`moments` are the hints and the guessed codes."""
    moments = [
        *({"why": hint.get("missing", "hint")} | hint for hint in episode.get("hinted", ())),
        *({"why": "guessed"} | guess for guess in episode.get("guessed", ())),
    ]
    return {name: episode.get(name) for name in _INDEXED} | {
        "player": player,
        "tokens": episode["prompt_tokens"] + episode["completion_tokens"],
        "seconds": episode["seconds"],
        "moments": sorted([m["step"] + 1, m["why"], m["action"]] for m in moments),
    }


def _transcript(run: Run, episode: Record) -> str:
    """A JSON list of journal records, or that as a JSON string in gzip and base64."""
    records = read_journal(Store(run.folder).episode_folder(EpisodeKey.of(episode)))
    kept, system = [], None
    for record in records:
        if record["kind"] in ("sight", "step"):
            kept.append({name: value for name, value in record.items() if name != "at"})
        elif record["kind"] == "call":
            call = {name: record.get(name) for name in ("kind", "text", "reasoning", "user")}
            if record.get("system") != system:  # It seldom changes, and is long.
                call["system"] = system = record.get("system")
            kept.append(call)
    text = _script_json(kept)
    if len(text) <= _LONGEST_PLAIN_TRANSCRIPT:
        return text
    return json.dumps(base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode())


def _script_json(data: object) -> str:
    """JSON that cannot end the script element that it stands in."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
