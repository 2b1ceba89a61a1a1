"""An experiment: named variants on the same rooms, read from a YAML file."""

import json
import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path

from escape_author.agents.errands.search import SearchServers
from escape_author.agents.errands.task import errand_tasks
from escape_author.agents.players.roster import MODEL_AGENTS, WITHOUT_A_MODEL, agent_contents
from escape_author.agents.prompts import Prompts
from escape_author.agents.rooms.task import room_tasks
from escape_author.agents.runs.plan import Benchmark
from escape_author.agents.runs.prices import Price
from escape_author.agents.servers.server import Server
from escape_author.agents.settings import Settings
from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import StrPath, read_source
from escape_author.engine.spans import Text
from escape_author.engine.versioned import Data, FileFormat, advise
from escape_author.games.lookup import find_rooms

_EXPERIMENT = FileFormat("bad-experiment", Path(__file__).with_name("experiment.schema.yaml"))
_SHARED = ("suite", "runs", "log_prompts", "mediawiki_url", "searxng_url", "contact")


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """Benchmarks of one player each, by name, that share a folder, a resume and a report.

    `groups` has the names of the rooms in each group, for `report --by group`.
    """

    variants: Mapping[str, Benchmark]
    out: StrPath = Path("runs", "experiment")
    max_cost: float | None = None
    groups: Mapping[str, Collection[str]] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if len({variant.suite for variant in self.variants.values()}) != 1:
            raise UsageError("an experiment has one or more variants, all of the same suite")
        for name, variant in self.variants.items():
            if len(variant.agents) != 1 or len(variant.models) > 1:
                raise UsageError(f"the variant '{name}' must have one agent, and at most one model")
        rooms = Counter(room for group in self.groups.values() for room in set(group))
        if twice := [room for room, count in rooms.items() if count > 1]:
            raise UsageError(f"{twice[0]} is in more than one group")


def experiment_schema() -> Data:
    """The JSON Schema of an experiment's file, for editors."""
    return dict(json.loads(json.dumps(_EXPERIMENT.schema)))


def load_experiment(path: StrPath, *, keys: bool = True) -> Experiment:
    """Read an experiment. Paths in it start from its folder. Without `keys`, none need be set."""
    source = read_source(path)
    return _ExperimentReader(source.path, _EXPERIMENT.read_yaml(source), keys).experiment()


class _ExperimentReader:
    """What the schema cannot check is checked by making the objects, with the blame placed."""

    def __init__(self, path: str, data: Data, keys: bool) -> None:
        self._path, self._data, self._keys = path, data, keys
        self._folder = Path(path).parent
        self._suite = data.get("suite", "rooms")
        self._names: dict[str, None] = {}
        self._tasks: list[StrPath] = []
        for name in data.get("rooms", ()):
            self._add(name)
        self._groups = self._read_groups()

    def experiment(self) -> Experiment:
        data = self._data
        models = [each["model"] for each in data["variants"].values() if "model" in each]
        for model in data.get("prices", {}):
            if model not in models:
                message = f"no variant has the model '{model}'"
                fault = Fault(_EXPERIMENT.fault_kind, message, model.span, advise(model, models))
                raise FileFaultError(self._path, [fault])
        return Experiment(
            variants={
                str(name): self._variant(name, each) for name, each in data["variants"].items()
            },
            out=self._beside(data["out"]) if "out" in data else Path("runs", Path(self._path).stem),
            max_cost=data.get("max_cost"),
            groups=self._groups,
        )

    def _add(self, name: Text) -> list[str]:
        """Add the tasks that a name means, and give their names. They are made here only so that a
        wrong name is reported with its line."""
        meant = self._beside(name) if os.path.exists(self._beside(name)) else str(name)  # noqa: PTH110
        with self._blaming(name):
            if self._suite == "errands":
                names = [task.name for task in errand_tasks([meant], SearchServers())]
                self._tasks.append(meant)
            else:
                paths = find_rooms([meant])
                names = [task.name for task in room_tasks(paths, lambda text: None)]
                self._tasks += paths
        self._names |= dict.fromkeys(names)
        return names

    def _read_groups(self) -> dict[str, list[str]]:
        """An entry is a pattern for the names of `rooms`, or else names further rooms to play."""
        listed, group_of = list(self._names), dict[str, str]()
        for group, entries in self._data.get("groups", {}).items():
            for entry in entries:
                matched = [name for name in listed if name == entry or fnmatchcase(name, entry)]
                for room in matched or self._add(entry):
                    with self._blaming(entry):
                        if group_of.setdefault(room, group) != group:
                            raise UsageError(f"{room} is already in the group '{group_of[room]}'")
        return {
            str(group): [room for room in group_of if group_of[room] == group]
            for group in self._data.get("groups", {})
        }

    def _variant(self, name: Text, given: Data) -> Benchmark:
        agent, model = given["agent"], given.get("model")
        prompts = self._beside(given["prompts"]) if "prompts" in given else None
        price = given.get("price") or self._data.get("prices", {}).get(model)
        options = {key: self._data[key] for key in _SHARED if key in self._data}
        options |= {key: given[key] for key in ("runs", "agent_timeout") if key in given}
        with self._blaming(name):
            settings = Settings(
                **_plain(self._data.get("settings", {}) | given.get("settings", {}))
            )
        with self._blaming(given.get("prompts", name)):
            templates = Prompts.load(prompts, settings.revision)
        with self._blaming(agent):
            agent_contents(agent, self._suite, templates)
            if agent in (WITHOUT_A_MODEL if model else MODEL_AGENTS[self._suite]):
                raise UsageError(f"the agent {agent} {'takes no' if model else 'needs a'} `model`")
        server = self._server(given) if model else None
        with self._blaming(name):
            if not model and given.keys() & {"server", "key_variable", "price"}:
                raise UsageError(f"the variant '{name}' has a server or a price, but no `model`")
            return Benchmark(
                tasks=self._tasks,
                agents=[str(agent)],
                models=[str(model)] if model else [],
                settings=settings,
                server=server,
                prompts=prompts,
                prices={str(model): Price(**price)} if price else {},
                **_plain(options),
            )

    def _server(self, given: Data) -> Server | None:
        """A server that the file names gets only the key that the file names."""
        url, variable = given.get("server"), given.get("key_variable")
        with self._blaming(url or given["model"]):
            server = Server(str(url)) if url else None
        if not self._keys:
            return server
        try:
            if variable or not server:
                server = Server.find(server.url if server else None, key_variable=variable)
        except UsageError as error:  # The environment is at fault, and not the file.
            place = (variable or given["model"]).span
            raise UsageError(f"{self._path}:{place.line}:{place.column}: {error}") from None
        return replace(
            server, **{key: given[key] for key in ("timeout", "retries") if key in given}
        )

    def _beside(self, path: str) -> Path:
        return self._folder / os.path.expanduser(path)  # noqa: PTH111 (it never raises)

    @contextmanager
    def _blaming(self, text: Text) -> Iterator[None]:
        try:
            yield
        except UsageError as error:
            fault = Fault(_EXPERIMENT.fault_kind, str(error), text.span)
            raise FileFaultError(self._path, [fault]) from None


def _plain(data: Data) -> Data:
    """Without the places, which have no business in a run's files or on a cluster."""
    return {
        str(key): str(value) if isinstance(value, Text) else value for key, value in data.items()
    }
