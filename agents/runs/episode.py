"""The episode loop, the same for every suite and agent, here or on a cluster."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from escape_author.agents.control import Control
from escape_author.agents.failures import ContextOverflowError, EpisodeError, FatalError
from escape_author.agents.interface import Agent, Briefing, Decision, Event, Travel
from escape_author.agents.players.roster import Kit, make_agent
from escape_author.agents.prompts import Prompts
from escape_author.agents.runs.journal import Journal, digest
from escape_author.agents.servers.clients import Client
from escape_author.agents.servers.server import Server, without_keys
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Context, Ending, Record, Sight, Task, World

_MOST_TRIPS_IN_A_ROW = 1000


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
    """All that is needed to play an episode, as plain data."""

    key: EpisodeKey
    task: Task
    settings: Settings
    prompts: Prompts
    server: Server | None
    agent_timeout: float
    log_prompts: bool


class _JournalledModel:
    def __init__(self, client: Client, journal: Journal, job: Job, control: Control) -> None:
        self._client = client
        self._journal = journal
        self._log_prompts = job.log_prompts
        self._control = control
        self.usage = {"calls": 0, "prompt_tokens": 0, "completion_tokens": 0}
        self.caveats: set[str] = set()
        self.overflows_in_a_row = 0

    def ask(self, system: str, user: str) -> str:
        call = self._journal.recall("call", f"{system}\0{user}", lambda: self._call(system, user))
        self.caveats.update(call["caveats"])
        self.overflows_in_a_row = self.overflows_in_a_row + 1 if "overflow" in call else 0
        if "overflow" in call:
            raise ContextOverflowError(call["overflow"])
        self.usage["calls"] += 1
        for count in ("prompt_tokens", "completion_tokens"):
            self.usage[count] += call[count]
        return str(call["text"])

    def _call(self, system: str, user: str) -> Record:
        self._control.check_budget()
        try:
            call = asdict(self._client.complete(system, user))
        except ContextOverflowError as error:
            call = {"overflow": self._client.redact(str(error)), "caveats": ["context-overflow"]}
        return call | ({"system": system, "user": user} if self._log_prompts else {})


class _Transcript:
    """Writes steps to the journal. What stays the same for many steps is written once."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._sights: dict[Sight, int] = {}
        self._tasks: tuple[str, ...] = ()
        self.invalid_steps = 0

    def add(self, sight: Sight, decision: Decision, event: Event, extra: Record) -> None:
        if sight not in self._sights:
            self._sights[sight] = len(self._sights)
            self._journal.add({"kind": "sight", **sight._asdict()})
        record: Record = {"kind": "step", "sight": self._sights[sight], "action": event.action}
        record |= {"outcome": event.outcome, "reply": event.reply, **extra}
        if decision.text != event.action:
            record["said"] = decision.text
        if decision.thought:
            record["thought"] = decision.thought
        if decision.mode:
            record["mode"] = decision.mode
        if decision.tasks != self._tasks:
            self._tasks = decision.tasks
            record["tasks"] = list(decision.tasks)
        self.invalid_steps += event.outcome == "invalid"
        self._journal.add(record)


def play(job: Job, journal: Journal, control: Control, connect: Callable[[str], Client]) -> Record:
    """Play an episode to its end and return its result. Raises `StoppedError` if the run stops."""
    key, task = job.key, job.task
    # Every agent meets the same errands in a given run.
    seed = int(digest(f"{job.settings.seed}/{key.room}/{key.run}")[:8], 16)
    settings = replace(job.settings, stuck_steps=-1) if key.agent == "oracle" else job.settings
    model = _JournalledModel(connect(key.model), journal, job, control) if key.model else None
    transcript = _Transcript(journal)
    failure = None
    with ExitStack() as cleanup:
        world = task.begin(Context(settings, seed, journal.recall, control))
        cleanup.callback(world.close)
        try:
            rules = job.prompts.render("room_rules" if task.suite == "rooms" else "errand_rules")
            briefing = Briefing(
                suite=task.suite, instructions=rules, verbs=task.verbs, seed=seed, model=model
            )
            kit = Kit(job.prompts, settings, world.solution(), job.agent_timeout, control, cleanup)
            agent = make_agent(key.agent, briefing, kit)
            ending = _take_turns(world, agent, transcript, control)
            journal.finish()
        except EpisodeError as error:
            ending = "error"
            failure = (job.server.redact if job.server else without_keys)(str(error))
            if isinstance(error, FatalError):
                control.stop(failure)
            if isinstance(error, ContextOverflowError):  # The context may be longer next time.
                journal.forget(model.overflows_in_a_row if model else 0)
        result = _result(key, world, ending, failure)
        result |= {"seconds": journal.seconds, "invalid_steps": transcript.invalid_steps}
    return result | ({**model.usage, "caveats": sorted(model.caveats)} if model else {})


def unplayed(job: Job, failure: str) -> Record:
    """The result of an episode that could not be played at all."""
    context = Context(job.settings, 0, lambda kind, question, work: work(), Control())
    with closing(job.task.begin(context)) as world:
        return _result(job.key, world, "error", failure)


def _result(key: EpisodeKey, world: World, ending: Ending, failure: str | None) -> Record:
    counts = ("invalid_steps", "seconds", "calls", "prompt_tokens", "completion_tokens")
    return {
        **key._asdict(),
        "outcome": ending,
        "error": failure,
        "steps": world.steps,
        **dict.fromkeys(counts, 0),
        "caveats": [],
        **world.scores(ending),
    }


def _take_turns(world: World, agent: Agent, transcript: _Transcript, control: Control) -> Ending:
    events: list[Event] = []
    decision, trips = Decision(""), 0
    while (ending := world.prepare()) is None:
        control.check()
        if imposed := world.imposed():
            decision = Decision(imposed[0], mode=imposed[1], tasks=decision.tasks)
        else:
            choice = agent.act(world.observe(tuple(events)))
            events.clear()
            if isinstance(choice, Travel):
                trips += 1
                if trips > _MOST_TRIPS_IN_A_ROW:
                    raise EpisodeError("the agent keeps asking to travel, and takes no step")
                world.travel(choice.scene)
                continue
            decision = Decision(choice) if isinstance(choice, str) else choice
        sight, trips = world.sight(), 0
        event, extra = world.perform(decision.text)
        transcript.add(sight, decision, event, extra)
        events.append(event)
    return ending
