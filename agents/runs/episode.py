"""An agent and its model put through an episode, with a journal: here, or on a cluster."""

from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from escape_author import __version__
from escape_author.agents.control import Control
from escape_author.agents.episode_loop import EpisodeLoop, EpisodeParts
from escape_author.agents.failures import AgentError, ContextOverflowError, EpisodeError, FatalError
from escape_author.agents.interface import Agent, Briefing, Prompt, Travel
from escape_author.agents.players.base import PromptedModel
from escape_author.agents.players.roster import MODEL_AGENTS, AgentParts, make_agent, templates_of
from escape_author.agents.prompts import Prompts
from escape_author.agents.replies import ModelReply
from escape_author.agents.runs.journal import TOKEN_COUNTS, Journal, MemorySink, digest
from escape_author.agents.servers.answers import episode_caveats
from escape_author.agents.servers.clients import Client
from escape_author.agents.servers.errors import CUT_OFF, REFUSED
from escape_author.agents.servers.server import Server, without_keys
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record, Task

_MOST_TRIPS_IN_A_ROW = 1000
_OVERFLOW_ADVICE = (
    "No shorter prompt is left to try: give the model a longer context, "
    "or a lower --max-reply-tokens in a new --out"
)


class EpisodeKey(NamedTuple):
    agent: str
    model: str | None
    room: str
    run: int

    @classmethod
    def of(cls, record: Record) -> "EpisodeKey":
        return cls(*(record[name] for name in cls._fields))


@dataclass(frozen=True)
class Job:
    """All that is needed to play an episode, as plain data.

    `known_caveats` are those that the run's other episodes have shown about the model. `harness`
    names the loop of an agent that `bench` does not play.
    """

    key: EpisodeKey
    task: Task
    settings: Settings
    prompts: Prompts
    server: Server | None = None
    agent_timeout: float = 1
    log_prompts: bool = False
    known_caveats: frozenset[str] = frozenset()
    harness: str | None = None


class _JournalledModel:
    """A model whose calls are kept in the journal, and answered from it on resume."""

    def __init__(self, client: Client, journal: Journal, job: Job, control: Control) -> None:
        self._client = client
        self._journal = journal
        self._job = job
        self._control = control
        self.calls: list[Record] = []
        self.latest = ModelReply("")
        self.overflows_in_a_row = 0
        self._request: Record | None = None
        client.learn(job.known_caveats)

    def ask(self, system: str, user: str) -> str:
        return self.complete(Prompt(system, user)).text

    def complete(self, prompt: Prompt) -> ModelReply:
        call = self._journal.recall("call", question_of(prompt), lambda: self._call(prompt))
        self.calls.append(call)
        self._request = call.get("request", self._request)
        self._client.learn(call["caveats"])
        self.overflows_in_a_row = self.overflows_in_a_row + 1 if "overflow" in call else 0
        if "overflow" in call:
            raise ContextOverflowError(call["overflow"])
        self.latest = ModelReply(str(call["text"]), CUT_OFF in call["caveats"])
        return self.latest

    def _call(self, prompt: Prompt) -> Record:
        self._control.check_budget()
        try:
            call = asdict(self._client.complete(prompt, self._job.key.run))
        except ContextOverflowError as error:
            call = {"overflow": self._client.redact(str(error)), "caveats": ["context-overflow"]}
        call["host"] = self._client.host
        if call.get("request") == self._request:
            call.pop("request", None)  # Functions and schemas are long, and often repeat.
        if self._job.log_prompts:
            call |= {"system": prompt.system, "user": prompt.user}
            if prompt.earlier:  # The rest of the chat is in the calls before this one.
                call |= {"earlier": len(prompt.earlier), "last_reply": prompt.earlier[-1][1]}
            call |= {"request_fields": prompt.request_fields} if prompt.request_fields else {}
        return call


def play(job: Job, journal: Journal, control: Control, connect: Callable[[str], Client]) -> Record:
    """Play an episode to its end and return its result. Raises `StoppedError` if the run stops."""
    key, task = job.key, job.task
    # Every agent meets the same errands in a given run.
    seed = int(digest(f"{job.settings.seed}/{key.room}/{key.run}")[:8], 16)
    settings = replace(job.settings, stuck_steps=-1) if key.agent == "oracle" else job.settings
    model = _JournalledModel(connect(key.model), journal, job, control) if key.model else None
    failure: Record = {}
    with ExitStack() as cleanup:
        assembled = EpisodeParts.of(task, settings, job.prompts, journal, seed, control)
        world, prompter, _ = assembled
        cleanup.callback(world.close)
        episode = EpisodeLoop(assembled)
        try:
            briefing = Briefing(
                suite=task.suite,
                instructions=prompter.instructions,
                verbs=task.verbs,
                seed=seed,
                model=model,
            )
            prompted = PromptedModel(model.complete, prompter) if model else None
            parts = AgentParts(
                prompted, settings, world.solution(), job.agent_timeout, control, cleanup
            )
            _take_turns(episode, make_agent(key.agent, briefing, parts), model, control)
            journal.finish()
        except EpisodeError as error:
            message = (job.server.redact if job.server else without_keys)(str(error))
            if isinstance(error, FatalError):
                control.stop(message)
            if isinstance(error, ContextOverflowError):  # The context may be longer next time.
                journal.forget(model.overflows_in_a_row if model else 0)
                message += f". {_OVERFLOW_ADVICE}"
            failure = _failure(message, error.source)
        result = result_of(job, episode, model.calls if model else [])
        return result | {"seconds": journal.seconds} | failure


def unplayed(job: Job, failure: str) -> Record:
    """The result of an episode that could not be played at all."""
    parts = EpisodeParts.of(job.task, job.settings, job.prompts, Journal([], MemorySink()))
    with closing(parts.world):
        return result_of(job, EpisodeLoop(parts), []) | _failure(failure, EpisodeError.source)


def question_of(prompt: Prompt) -> str:
    """A call's key in the journal. Any earlier messages follow from the calls before it."""
    return f"{prompt.system}\0{prompt.user}"


def _take_turns(
    episode: EpisodeLoop, agent: Agent, model: _JournalledModel | None, control: Control
) -> None:
    trips = 0
    while not episode.done:
        control.check()
        choice = agent.act(episode.observation)
        if isinstance(choice, Travel):
            trips += 1
            if trips > _MOST_TRIPS_IN_A_ROW:
                raise AgentError("the agent keeps asking to travel, and takes no step")
            episode.travel(choice.scene)
        else:
            # An agent that passes on its model's words cannot know that they were cut off.
            text, trips = choice if isinstance(choice, str) else choice.text, 0
            episode.step(
                choice, cut_off=bool(model and model.latest == ModelReply(text, cut_off=True))
            )


def _failure(message: str, source: str) -> Record:
    return {"outcome": "error", "error": message, "error_source": source}


def result_of(job: Job, episode: EpisodeLoop, calls: list[Record]) -> Record:
    """An episode's result, before its analysis."""
    key, suite = job.key, job.task.suite
    caveats = Counter(caveat for call in calls for caveat in call["caveats"])
    templates = job.prompts.custom if job.harness else templates_of(key.agent, suite)

    def distinct(field: str) -> list[str]:
        return list(dict.fromkeys(call[field] for call in calls if call.get(field)))

    return {
        **key._asdict(),
        **({"harness": job.harness} if job.harness else {}),
        **episode.metrics,
        "error": None,
        "error_source": None,
        "seconds": 0,
        "calls": sum("overflow" not in call for call in calls),
        **{count: sum(call.get(count, 0) for call in calls) for count in TOKEN_COUNTS},
        "cut_off_replies": caveats[CUT_OFF],
        "refused_replies": caveats[REFUSED],
        "caveats": episode_caveats(calls, job.settings),
        "package_version": __version__,
        "revision": job.settings.revision,
        "actions": job.settings.actions if key.agent in MODEL_AGENTS[suite] else None,
        "custom_prompts": [name for name in templates if name in job.prompts.custom],
        "host": ", ".join(distinct("host")) or None,
        "served_models": distinct("model"),
    }
