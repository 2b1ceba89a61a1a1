"""The HTML report: one file that needs no network, and in which all text from a run stays text."""

import base64
import gzip
import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from escape_author import __version__
from escape_author.agents.reports.curves import Chart, chart
from escape_author.agents.reports.metrics import OVERALL, Row, leaderboard
from escape_author.agents.reports.tables import notes, paper_table, player_name, tables
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import read_journal
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.store import Store
from escape_author.agents.tasks import Record
from escape_author.engine.display import printable
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_atomically

_GENERATOR = b'<meta name="generator" content="escape-author'
_ASSETS = Path(__file__).parent
# Longer transcripts are compressed, and the browser unpacks one only when it is opened.
_LONGEST_PLAIN_TRANSCRIPT = 50_000


class Puzzle(NamedTuple):
    """`hinted` has, for each hinted player, how many episodes needed this hint, of how many."""

    action: str
    scene: str
    hinted: list[tuple[int, int]]


class RoomView(NamedTuple):
    chart: Chart
    facts: Record
    hinted_players: list[int]
    puzzles: list[Puzzle]


def write_page(runs: Sequence[Run], out: StrPath | None = None, *, paper: bool = False) -> Path:
    """Write the page, by default into the first run's folder. It replaces only another report."""
    path = runs[0].folder / "report.html" if out is None else Path(out)
    if path.is_file() and not _is_report(path):
        raise UsageError(f"{path} exists and is not a report; name another --out")
    write_atomically(path, format_page(runs, paper=paper))
    return path


def format_page(runs: Sequence[Run], *, paper: bool = False) -> str:
    """The whole report on some runs, as HTML."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    rows = leaderboard(runs)
    players = [row for row in rows if row.difficulty == OVERALL]
    on_rooms = runs[0].suite == "rooms"
    tasks = {name: facts for run in runs for name, facts in run.tasks.items()}
    episodes = [
        (number, episode)
        for number, row in enumerate(players)
        for episode in sorted(row.episodes + row.errors, key=lambda e: (e["room"], e["run"]))
    ]
    script = (_ASSETS / "page.js").read_text("utf-8")
    environment = Environment(
        loader=FileSystemLoader(_ASSETS), autoescape=True, undefined=StrictUndefined
    )
    page = environment.get_template("page.html").render(
        version=__version__,
        runs=runs,
        suite=runs[0].suite,
        tables=tables(rows) + ([paper_table()] if paper and on_rooms else []),
        notes=notes(rows),
        players=[player_name(row, players) for row in players],
        overall=chart("All rooms", [row.episodes for row in players]) if on_rooms else None,
        rooms=[_room_view(*task, players) for task in tasks.items()] if on_rooms else [],
        errands={} if on_rooms else {name: _mean_scores(name, players) for name in tasks},
        tasks=list(tasks),
        index=_script_json([_index_entry(*each) for each in episodes]),
        transcripts=[_transcript(players[number].run, episode) for number, episode in episodes],
        style=(_ASSETS / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return printable(page)


def _is_report(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(1000)
    except OSError:
        return False
    return not head or _GENERATOR in head


def _room_view(name: str, facts: Record, players: list[Row]) -> RoomView:
    played = [[e for e in row.episodes if e["room"] == name] for row in players]
    needed: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0] * len(players))
    for number, episodes in enumerate(played):
        for episode in episodes:
            for puzzle in dict.fromkeys((h["action"], h["scene"]) for h in episode["hinted"]):
                needed[puzzle][number] += 1
    hinted = [n for n, episodes in enumerate(played) if any(e["hints"] for e in episodes)]
    puzzles = [
        Puzzle(*puzzle, [(counts[n], len(played[n])) for n in hinted])
        for puzzle, counts in sorted(needed.items(), key=lambda each: -sum(each[1]))
    ]
    return RoomView(chart(name, played), facts, hinted, puzzles)


def _mean_scores(name: str, players: list[Row]) -> list[float | None]:
    scores = ([e["score"] for e in row.episodes if e["room"] == name] for row in players)
    return [fmean(each) if each else None for each in scores]


def _index_entry(player: int, episode: Record) -> Record:
    shown = {name: value for name, value in episode.items() if name not in ("curve", "hinted")}
    return {**shown, "player": player}


def _transcript(run: Run, episode: Record) -> str:
    """A JSON list of journal records, or that as a JSON string in gzip and base64."""
    records = read_journal(Store(run.folder).episode_folder(EpisodeKey.of(episode)))
    kept = []
    for record in records:
        if record["kind"] in ("sight", "step"):
            kept.append({name: value for name, value in record.items() if name != "at"})
        elif record["kind"] == "call":
            kept.append({name: record.get(name) for name in ("kind", "text", "reasoning")})
    text = _script_json(kept)
    if len(text) <= _LONGEST_PLAIN_TRANSCRIPT:
        return text
    return json.dumps(base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode())


def _script_json(data: object) -> str:
    """JSON that cannot end the script element that it stands in."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
