"""The episodes that the page shows: their names, their journals, and links to moments in them."""

import base64
import gzip
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlencode

from escape_author.agents.reports.rows import Row
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import read_journal
from escape_author.agents.runs.people import PLAYTEST
from escape_author.agents.runs.store import Store
from escape_author.agents.servers.errors import CUT_OFF, REFUSED
from escape_author.agents.tasks import Record
from escape_author.engine.play.actions import parse_action

# Longer transcripts are compressed, and the browser unpacks one only when it is opened.
_LONGEST_PLAIN = 50_000
_INDEXED = (
    "room",
    "run",
    "outcome",
    "error",
    "shortfall",
    "steps",
    "hints",
    "progress",
    "score",
    "efficiency",
)
_OF_A_CALL = ("kind", "text", "reasoning", "caveats")
_OF_A_PROMPT = ("user", "earlier", "last_reply", "request", "request_fields")
_METRIC_OF_CAVEAT = {CUT_OFF: "cut_off_replies", REFUSED: "refused_replies"}
_OF_ANY_HINT = ("hints", "hints_to_escape", "early_exit_progress", "escaped_unaided")
_COUNT_STEPS = ("hints", "missing_", "guessed", "invalid", "_replies")


@lru_cache(maxsize=4096)
def action_key(text: str) -> str:
    """The same for two spellings of an action, and for a craft in either order."""
    action = parse_action(text.casefold())
    if action is None:
        return text
    return (
        f"craft({', '.join(sorted(action.arguments))})" if action.verb == "craft" else str(action)
    )


@dataclass(frozen=True)
class Transcript:
    """`steps` is the journal, for the page's script. `done` has the key of each action that worked,
    or is None without a journal. `first` has the first step, from 1, that each metric counts."""

    name: str
    index: Record
    steps: str
    done: set[str] | None
    first: dict[str, int]


class Transcripts:
    """An episode's name is its player's, its room's and its run's, so it outlasts a resume."""

    def __init__(self, rows: Sequence[Row]) -> None:
        rows = [row for row in rows if not row.is_floor]
        names = Counter(row.name for row in rows)
        self.players = {row.label: row.name if names[row.name] == 1 else row.label for row in rows}
        self._by_key = {
            (row.label, episode["room"], episode["run"]): _read(
                row, self.players[row.label], episode
            )
            for row in rows
            for episode in sorted(row.ended + row.errors, key=lambda e: (e["room"], e["run"]))
        }
        self.every = list(self._by_key.values())

    def of(self, row: Row, episode: Record) -> Transcript:
        return self._by_key[row.label, episode["room"], episode["run"]]

    def link(self, row: Row, episode: Record, **place: object) -> str:
        """To an episode, at a `step` or an `action`."""
        fields = {f"left.{name}": value for name, value in place.items()}
        return "#" + urlencode({"left": self.of(row, episode).name} | fields)

    def link_to_count(self, row: Row, metric: str, title: str) -> str | None:
        """To the first step that a row's figure counts, with a message if it counts none."""
        own = [
            self.of(row, each) for each in sorted(row.counted, key=lambda e: (e["room"], e["run"]))
        ]
        if not own:
            return None
        chosen = next((each for each in own if metric in each.first), own[0])
        fields: Record = {"player": self.players[row.label], "left": chosen.name}
        if metric in chosen.first:
            fields["left.step"] = chosen.first[metric]
        elif any(word in metric for word in _COUNT_STEPS):
            fields["left.none"] = title
        return "#" + urlencode(fields)


def script_json(data: object) -> str:
    """JSON that cannot end the script element that it stands in."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _read(row: Row, player: str, episode: Record) -> Transcript:
    folder = Store(row.run.folder).episode_folder(EpisodeKey.of(episode))
    records = episode.get("journal", []) if row.harness == PLAYTEST else read_journal(folder)
    steps = [record for record in records if record["kind"] == "step"]
    done = {action_key(step["action"]) for step in steps if step["outcome"] == "success"}
    name = f"{player}/{episode['room']}/{episode['run']}"
    index = {field: episode.get(field) for field in _INDEXED} | {
        "name": name,
        "player": player,
        "label": row.label,
        "tokens": episode["prompt_tokens"] + episode["completion_tokens"],
        "seconds": episode["seconds"],
        "moments": _moments(episode),
    }
    has_journal = len(steps) == episode["steps"]
    first = dict(reversed(list(_counted_steps(episode, records))))
    return Transcript(name, index, _packed(records), done if has_journal else None, first)


def _moments(episode: Record) -> list[Record]:
    """The hints, the guessed codes, and where it stopped."""
    found = [
        *((hint, "hint", hint.get("missing")) for hint in episode.get("hinted", ())),
        *((guess, "guessed", None) for guess in episode.get("guessed", ())),
    ]
    if (stop := episode.get("stopped_at")) and episode["steps"]:
        found.append((stop | {"step": episode["steps"] - 1}, "stop", stop["missing"]))
    return [
        {"step": each["step"] + 1, "kind": kind, "cause": cause, "action": each["action"]}
        | {"key": action_key(each["action"] or "")}
        for each, kind, cause in sorted(found, key=lambda moment: moment[0]["step"])
    ]


def _counted_steps(episode: Record, records: list[Record]) -> Iterable[tuple[str, int]]:
    for hint in episode.get("hinted", ()):
        own = (f"{hint['kind']}_hints", f"missing_{hint.get('missing')}")
        yield from ((metric, hint["step"] + 1) for metric in (*_OF_ANY_HINT, *own))
    yield from (("guessed", guess["step"] + 1) for guess in episode.get("guessed", ()))
    if episode["outcome"] != "escaped" and episode["steps"]:
        yield from (
            (metric, episode["steps"])
            for metric in ("escaped", "hints_to_escape", "efficiency", "progress")
        )
    number = 1
    for record in records:
        for caveat in record.get("caveats", ()):
            yield from [(_METRIC_OF_CAVEAT[caveat], number)] if caveat in _METRIC_OF_CAVEAT else ()
        if record["kind"] == "step":
            yield from [("invalid", number)] if record["outcome"] == "invalid" else ()
            number += 1


def _packed(records: list[Record]) -> str:
    """A JSON list of journal records, or that as a JSON string in gzip and base64."""
    kept, system = [], None
    fields = _OF_A_CALL + _OF_A_PROMPT * any("user" in record for record in records)
    for record in records:
        if record["kind"] in ("sight", "step"):
            kept.append({name: value for name, value in record.items() if name != "at"})
            if record["kind"] == "step" and action_key(record["action"]) != record["action"]:
                kept[-1]["key"] = action_key(record["action"])
        elif record["kind"] == "call":
            kept.append({name: record[name] for name in fields if name in record})
            if record.get("system") != system:  # It seldom changes, and is long.
                kept[-1]["system"] = system = record.get("system")
    text = script_json(kept)
    if len(text) <= _LONGEST_PLAIN:
        return text
    return json.dumps(base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode())
