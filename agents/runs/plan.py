"""What to benchmark, checked in full before anything is written or spent."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from escape_author.agents.errands.search import SearchServers
from escape_author.agents.errands.task import errand_tasks
from escape_author.agents.interface import Suite
from escape_author.agents.players.roster import (
    BASELINES,
    MODEL_AGENTS,
    WITHOUT_A_MODEL,
    agent_contents,
)
from escape_author.agents.prompts import Prompts
from escape_author.agents.rooms.task import room_tasks
from escape_author.agents.runs.episode import EpisodeKey, Job
from escape_author.agents.runs.journal import digest
from escape_author.agents.runs.manifest import Manifest
from escape_author.agents.runs.prices import Price
from escape_author.agents.runs.results import subject
from escape_author.agents.servers.server import Server
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Task
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath
from escape_author.games.lookup import find_rooms

_USUAL_RUNS = 5
_MOST_EPISODES = 200_000


@dataclass(frozen=True, kw_only=True)
class Benchmark:
    """Agents × models × tasks × runs. Whatever is left out is as for `escape-author bench`.

    `tasks` are rooms, or for the errand suite names of errands and files of them.
    """

    tasks: Sequence[StrPath] = ()
    suite: Suite = "rooms"
    agents: Sequence[str] = ()
    models: Sequence[str] = ()
    runs: int | None = None
    settings: Settings = field(default_factory=Settings)
    server: Server | None = None
    prompts: StrPath | None = None
    mediawiki_url: str | None = None
    searxng_url: str | None = None
    agent_timeout: float = 60.0
    log_prompts: bool = False
    contact: str | None = None
    prices: Mapping[str, Price] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if any(isinstance(names, str) for names in (self.tasks, self.agents, self.models)):
            raise UsageError("tasks, agents and models are lists of names")
        if self.suite not in BASELINES:
            raise UsageError(f"the suite is rooms or errands, not '{self.suite}'")
        if self.runs is not None and self.runs < 1:
            raise UsageError(f"runs must be at least 1, not {self.runs}")
        if not 0 < self.agent_timeout < math.inf:
            raise UsageError("the agent timeout must be above 0")
        if not all(model.strip() for model in self.models):
            raise UsageError("a model's name cannot be empty")
        if unused := [model for model in self.prices if model not in self.models]:
            raise UsageError(f"there is a price for '{unused[0]}', which is not one of the models")
        if self.suite == "errands" and self.settings.is_challenge:
            raise UsageError("the protocol challenge is for rooms, and not for errands")
        if self.suite == "errands" and self.settings.actions == "menu":
            raise UsageError("errands take free text, so they have no menu: use other --actions")


def plan(
    benchmark: Benchmark,
    remark: Callable[[str], None],
    *,
    needs_server: bool = True,
    harness: str | None = None,
) -> tuple[list[Job], Manifest]:
    """The jobs and their manifest. With a `harness`, agents and models are only labels."""
    suite, prompts = benchmark.suite, Prompts.load(benchmark.prompts, benchmark.settings.revision)
    agents = benchmark.agents or (MODEL_AGENTS if benchmark.models else BASELINES)[suite]
    for agent in agents:  # A wrong name is refused before the rooms are read.
        agent_contents(agent, suite, prompts, harness)
    players = [(agent, model) for agent in agents for model in _models_of(agent, benchmark)]
    asks_a_model = not harness and any(model for _, model in players)
    server = benchmark.server if asks_a_model else None
    if asks_a_model and needs_server and not server:
        server = Server.find()
    if server and server.predicts:
        _check_for_predict(benchmark.settings)
    tasks = _tasks(benchmark, remark)
    runs = benchmark.runs or (_USUAL_RUNS if asks_a_model or suite == "errands" else 1)
    if runs * len(tasks) * len(players) > _MOST_EPISODES:
        raise UsageError(f"that makes more episodes than the limit of {_MOST_EPISODES:,}")
    # Run by run, so that a benchmark that is cut short has covered agents and tasks evenly.
    jobs = [
        Job(
            EpisodeKey(agent, model, task.name, run),
            task,
            benchmark.settings,
            prompts,
            server,
            benchmark.agent_timeout,
            benchmark.log_prompts,
            harness=harness,
        )
        for run in range(runs)
        for task in tasks
        for agent, model in dict.fromkeys(players)
    ]
    return jobs, replace(manifest_of(jobs), prices=dict(benchmark.prices))


def manifest_of(jobs: list[Job]) -> Manifest:
    """The manifest of jobs that differ only in their keys and tasks. It lacks the tasks' facts."""
    first, suite = jobs[0], jobs[0].task.suite
    contents = {
        f"agent {agent}": agent_contents(agent, suite, first.prompts, first.harness)
        for agent in dict.fromkeys(job.key.agent for job in jobs)
    }
    tasks = {job.task.name: job.task for job in jobs}
    contents |= {subject(suite, name): task.contents() for name, task in tasks.items()}
    digests = {
        name: {part: digest(text) for part, text in parts.items()}
        for name, parts in contents.items()
    }
    return Manifest(suite, asdict(first.settings), digests, {}, [job.key for job in jobs])


def _check_for_predict(settings: Settings) -> None:
    """The results would name settings that never reached the model."""
    needs_fields = settings.actions in ("tools", "schema") or settings.sampling_seed is not None
    if needs_fields or settings.reasoning_effort or settings.extra_request:
        raise UsageError(
            "a /predict server takes only the prompt, so it cannot be used with --actions tools "
            "or schema, --reasoning-effort, --sampling-seed or --extra-request"
        )


def _models_of(agent: str, benchmark: Benchmark) -> Sequence[str | None]:
    if agent in MODEL_AGENTS[benchmark.suite] and not benchmark.models:
        raise UsageError(f"the agent {agent} needs a model: give --model")
    return [None] if agent in WITHOUT_A_MODEL else benchmark.models or [None]


def _tasks(benchmark: Benchmark, remark: Callable[[str], None]) -> Sequence[Task]:
    if benchmark.suite == "rooms":
        return room_tasks(find_rooms(benchmark.tasks), remark)
    servers = SearchServers(benchmark.mediawiki_url, benchmark.searxng_url, benchmark.contact)
    return errand_tasks(benchmark.tasks, servers)
