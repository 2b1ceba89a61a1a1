"""A run as it is read back: what results.json holds."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path

from escape_author.agents.interface import Suite
from escape_author.agents.runs.prices import Price
from escape_author.agents.settings import PROTOCOL, Settings
from escape_author.agents.tasks import Record
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source, write_atomically
from escape_author.engine.versioned import NEWER_VERSION, FileFormat

FORMAT_VERSION = 1
INTERRUPTED = "it was interrupted"

_STORED = ("suite", "settings", "tasks", "episodes", "unfinished")
_LISTS_OF_EPISODES = {"manifest": ("planned",), "results": ("episodes", "unfinished")}
_FORMATS = {
    part: FileFormat("damaged-run", Path(__file__).with_name("run.schema.yaml"), part=part)
    for part in ("manifest", "results", "rooms", "errands")
}


@dataclass(frozen=True)
class Run:
    """The fields of results.json, and the folder that holds it.

    `stopped` says why the call that returned this run ended early, if it did. An experiment's run
    has all the episodes of its `variants`, each of which is a run with the name `variant`.
    """

    folder: Path
    suite: Suite
    settings: Record
    tasks: dict[str, Record]
    episodes: list[Record]
    unfinished: list[Record]
    stopped: str | None = None
    prices: Mapping[str, Price] = field(default_factory=dict)
    variant: str | None = None
    variants: tuple["Run", ...] = ()

    @classmethod
    def from_json(cls, folder: Path, data: Record) -> "Run":
        """Each task's facts gain the `digest` of its text, by which runs are found comparable."""
        stored = {name: data[name] for name in _STORED}
        stored["tasks"] = dict(data["tasks"])
        for name, facts in data["tasks"].items():
            parts = data.get("digests", {}).get(subject(data["suite"], name), {})
            if digest := parts.get(data["suite"].removesuffix("s")):
                stored["tasks"][name] = facts | {"digest": digest}
        return cls(folder, **stored, prices=prices_from(data), variant=data.get("variant"))

    @classmethod
    def of_variants(cls, folder: Path, runs: Sequence["Run"]) -> "Run":
        """Its `settings` are those that they all share."""
        first = runs[0]
        return cls(
            folder,
            first.suite,
            {k: v for k, v in first.settings.items() if all(r.settings.get(k) == v for r in runs)},
            {name: facts for run in runs for name, facts in run.tasks.items()},
            [episode | {"variant": run.variant} for run in runs for episode in run.episodes],
            [episode | {"variant": run.variant} for run in runs for episode in run.unfinished],
            variants=tuple(runs),
        )

    @property
    def errors(self) -> list[Record]:
        return [episode for episode in self.episodes if episode["outcome"] == "error"]

    @property
    def complete(self) -> bool:
        """Whether resuming would find nothing to play."""
        return not (self.unfinished or self.errors)

    @property
    def interrupted(self) -> bool:
        return self.stopped == INTERRUPTED

    @property
    def protocol(self) -> Record:
        """The settings that are rules of the game."""
        settings = asdict(Settings()) | self.settings
        return {
            name: settings[name] for name in (PROTOCOL if self.suite == "rooms" else ["max_steps"])
        }

    def played_under(self) -> Settings:
        known = {each.name for each in fields(Settings)}
        return Settings(**{name: value for name, value in self.settings.items() if name in known})

    def at_prices(self, prices: Mapping[str, Price]) -> "Run":
        """The same run, with these prices for these models."""
        variants = tuple(run.at_prices(prices) for run in self.variants)
        return replace(self, prices={**self.prices, **prices}, variants=variants)

    def to_json(self) -> Record:
        data = {"version": FORMAT_VERSION} | {name: getattr(self, name) for name in _STORED}
        data["prices"] = {model: asdict(price) for model, price in self.prices.items()}
        if self.variants:
            whole = {run.variant: run.to_json() for run in self.variants}
            own = ("settings", "tasks", "prices")
            data["variants"] = {name: {k: each[k] for k in own} for name, each in whole.items()}
        return data | ({"variant": self.variant} if self.variant else {})


def subject(suite: Suite, task: str) -> str:
    """What a task is called among the digests."""
    return f"{suite.removesuffix('s')} {task}"


def prices_from(data: Record) -> dict[str, Price]:
    return {model: Price(**price) for model, price in data.get("prices", {}).items()}


def read_json(path: Path, part: str) -> Record:
    """A file of a run, which must fit that part of run.schema.yaml. It may be of any size."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot open {path}: {(error.strerror or '').lower()}") from None
    source = Source(str(path), content.decode(json.detect_encoding(content), "replace"))
    try:
        data = _FORMATS[part].read_json(source)
    except FileFaultError as error:
        raise UsageError(str(error)) if error.faults[0].kind == NEWER_VERSION else error from None
    for name in _LISTS_OF_EPISODES.get(part, ()):
        for number, key in enumerate(data[name]):
            holder = data["variants"].get(key.get("variant")) if "variants" in data else data
            if holder is None or key["room"] not in holder["tasks"]:
                cause = "an episode's room, or its variant, is not described"
                raise _FORMATS[part].damaged(source, cause, (name, number, "room"))
    if "settings" in data:
        data["settings"].setdefault("revision", 1)  # The first did not yet record it.
    return data


def write_json(path: Path, data: Record) -> None:
    """Each list entry gets one line, which keeps large files short and easy to compare."""

    def lay_out(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    lines = (f"  {json.dumps(name)}: {lay_out(value)}" for name, value in data.items())
    write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")
