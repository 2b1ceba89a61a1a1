"""A row of a report: one player's episodes, and which of them count."""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from escape_author.agents.analysis.failure_penalty import (
    crash_as_failure,
    is_crash,
    penalised_scores,
)
from escape_author.agents.reports.intervals import Estimate, Sample, estimate, geometric_estimate
from escape_author.agents.reports.metrics import METRICS, Metric
from escape_author.agents.revisions import REVISION, REVISIONS
from escape_author.agents.runs.results import Run
from escape_author.agents.tasks import Record

_DUPLICATE_KEY = (
    "room",
    "outcome",
    "steps",
    "invalid_steps",
    "curve",
    "hinted",
    "completion_tokens",
)


@dataclass(frozen=True, eq=False)
class Row:
    """One agent and model of one run or variant, under one revision of the protocol.

    `planned` has its episodes, and the keys of those that have not ended. `origin` names the
    variant, and the folder if the report has several. `name` is the `label` without the folder. A
    `harness` is the way in of an agent that played outside `bench`. The floor is a row too.
    """

    run: Run
    label: str
    agent: str
    model: str | None
    revision: int
    planned: list[Record]
    origin: str = ""
    name: str = ""
    harness: str | None = None
    is_floor: bool = False

    @property
    def player(self) -> str:
        return _player(self.agent, self.model)

    @cached_property
    def ended(self) -> list[Record]:
        """The episodes that have ended, with the agent's own crashes but no other errors."""
        played = (episode for episode in self.planned if "outcome" in episode)
        return [each for each in played if each["outcome"] != "error" or is_crash(each)]

    @cached_property
    def counted(self) -> list[Record]:
        """The episodes in the means. At temperature 0, duplicates count once."""
        episodes: Iterable[Record] = self.ended
        sampled = self.run.settings.get("temperature") or self.agent == "random" or self.harness
        if self.run.suite == "rooms" and not sampled:
            firsts: dict[str, Record] = {}
            for episode in self.ended:
                firsts.setdefault(json.dumps([episode[name] for name in _DUPLICATE_KEY]), episode)
            episodes = firsts.values()
        return list(map(self._scored, episodes))

    @property
    def crashes(self) -> list[Record]:
        return [episode for episode in self.ended if is_crash(episode)]

    @property
    def errors(self) -> list[Record]:
        """The episodes that a server or the solver failed."""
        return [e for e in self.planned if e.get("outcome") == "error" and not is_crash(e)]

    @property
    def unfinished(self) -> int:
        return sum("outcome" not in episode for episode in self.planned)

    @property
    def is_complete(self) -> bool:
        return len(self.ended) == len(self.planned)

    @property
    def composite(self) -> float:
        return float(sum(episode.get("score", 0) for episode in self.ended))

    @property
    def spent(self) -> float | None:
        """The cost of all that has ended, repeats and errors too."""
        price = self.run.prices.get(self.model or "")
        return sum(map(price.of, self.planned)) if price and not self.harness else None

    @cached_property
    def protocol(self) -> Record:
        """The rules that two rows must share to be compared."""
        return self.run.protocol | {"revision": self.revision}

    @cached_property
    def rooms(self) -> dict[str, Record]:
        return {episode["room"]: self.run.tasks[episode["room"]] for episode in self.planned}

    @cached_property
    def estimates(self) -> dict[str, Estimate | None]:
        return {metric.name: self.estimate(metric) for metric in METRICS[self.run.suite]}

    def estimate(self, metric: Metric, rooms: Iterable[str] | None = None) -> Estimate | None:
        samples = self.samples(metric, rooms)
        if metric.kind == "ratio":
            return geometric_estimate(samples)
        rate = metric.kind == "rate"
        return estimate(samples, least=metric.least, most=metric.most, all_or_nothing=rate)

    def samples(self, metric: Metric, rooms: Iterable[str] | None = None) -> list[Sample]:
        wanted = set(self.rooms if rooms is None else rooms)
        return [
            Sample(self.rooms[room]["game"], room, value)
            for episode in self.counted
            if (room := episode["room"]) in wanted
            and (value := metric.value(episode, self.rooms[room])) is not None
        ]

    @property
    def served_as(self) -> list[str]:
        """The names that servers gave for its model, other than the one asked for."""
        return [name for name in self.values("served_models") if name != self.model]

    def values(self, field: str) -> list[str]:
        """The distinct values of a field, or of a list, over the episodes."""
        found = (episode.get(field) or [] for episode in self.planned)
        lists = (each if isinstance(each, list) else [each] for each in found)
        return list(dict.fromkeys(value for each in lists for value in each))

    def only(self, rooms: Container[str]) -> "Row":
        return replace(self, planned=[each for each in self.planned if each["room"] in rooms])

    def _scored(self, episode: Record) -> Record:
        if (price := self.run.prices.get(self.model or "")) and not self.harness:
            episode = episode | {"cost": price.of(episode)}
        if self.run.suite != "rooms":
            return episode
        terms = (episode, self.rooms[episode["room"]], self.run.settings)
        scored = crash_as_failure(*terms) if is_crash(episode) else episode
        return scored | penalised_scores(*terms)


def rows_of(runs: Sequence[Run]) -> list[Row]:
    """Runs, variants and revisions are never pooled. Each label is different."""
    rows = []
    for whole in runs:
        folder = str(whole.folder) if len(runs) > 1 else ""
        suffix = f" ({folder})" if folder else ""
        for run in whole.variants or [whole]:
            players: dict[tuple[str, str | None, int, str | None], list[Record]] = defaultdict(list)
            # An unfinished episode has only its key.
            harnesses = {(e["agent"], e["model"]): e.get("harness") for e in run.episodes}
            for episode in run.episodes + run.unfinished:
                player = episode["agent"], episode["model"]
                harness = episode.get("harness") if "outcome" in episode else harnesses.get(player)
                revision = int(episode.get("revision") or run.settings.get("revision", 1))
                players[*player, revision, harness].append(episode)
            for (agent, model, revision, harness), planned in players.items():
                name = run.variant or _player(agent, model)
                name += f" via {harness}" if harness else ""
                origin = run.variant + suffix if run.variant else folder
                row = Row(
                    run, name + suffix, agent, model, revision, planned, origin, name, harness
                )
                rows.append(row)
    seen: Counter[str] = Counter()
    for number, row in enumerate(rows):
        seen[row.label] += 1
        if seen[row.label] > 1:
            rows[number] = replace(row, label=f"{row.label} #{seen[row.label]}")
    return rows


def floor_of(rows: list[Row], rooms: list[str]) -> Row | None:
    """The floor of these rooms, unless it is one of the rows or was not measured on them all."""
    agent = REVISIONS.get(rows[0].revision, REVISIONS[REVISION]).floor
    if any(row.agent == agent for row in rows):
        return None
    for row in rows:
        episodes = [row.rooms.get(name, {}).get("floor") or {} for name in rooms]
        if episodes and all(episodes):
            planned = [each | {"room": name} for name, each in zip(rooms, episodes, strict=True)]
            label = f"{agent} (floor)"
            return Row(row.run, label, agent, None, row.revision, planned, is_floor=True)
    return None


def _player(agent: str, model: str | None) -> str:
    return f"{agent} on {model}" if model else agent


def setting_in_words(name: str, value: object) -> str:
    return f"{name.replace('_', '-')} {value if isinstance(value, str) else json.dumps(value)}"


def rooms_of(rows: Sequence[Row]) -> dict[str, Record]:
    """The facts of every room that some row has."""
    return {name: facts for row in rows for name, facts in row.rooms.items()}


def shared_rooms(rows: Sequence[Row]) -> list[str]:
    return [
        name
        for name in rows[0].rooms
        if all(name in row.rooms for row in rows) and _same_room([row.rooms[name] for row in rows])
    ]


def _same_room(versions: list[Record]) -> bool:
    """Whether rooms of one name are the same room, as far as their facts tell."""
    return all(
        len({facts[name] for facts in versions if name in facts}) <= 1
        for name in ("digest", "key_steps", "tools")
    )
