"""The turns of one episode. The runner, `Episode` and the MCP server all drive this class."""

from typing import NamedTuple, Self

from escape_author.agents.control import Control
from escape_author.agents.interface import Decision, Event, Observation, Prompt
from escape_author.agents.prompts import Prompts
from escape_author.agents.prompts.prompter import Prompter
from escape_author.agents.runs.journal import Journal
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import (
    Context,
    EpisodeOutcome,
    ObservationSnapshot,
    Record,
    Task,
    World,
)
from escape_author.engine.errors import UsageError


class EpisodeParts(NamedTuple):
    """What an episode is made of, in either suite."""

    world: World
    prompter: Prompter
    journal: Journal

    @classmethod
    def of(
        cls,
        task: Task,
        settings: Settings,
        prompts: Prompts,
        journal: Journal,
        seed: int = 0,
        control: Control | None = None,
    ) -> Self:
        world = task.begin(Context(settings, seed, journal.recall, control or Control()))
        return cls(world, Prompter(task.suite, task.verbs, prompts, settings), journal)


class EpisodeLoop:
    """Each step goes into the journal. A scene or task list that many share is written once."""

    def __init__(self, parts: EpisodeParts) -> None:
        self._world, self._prompter, self._journal = parts
        self._sights: dict[ObservationSnapshot, int] = {}
        self._ending: EpisodeOutcome | None = None
        self._events: list[Event] = []
        self._tasks: tuple[str, ...] = ()
        self._invalid_steps = 0
        self._advance()

    @property
    def done(self) -> bool:
        return self._ending is not None

    @property
    def instructions(self) -> str:
        """The rules, which are the system prompt."""
        return self._prompter.instructions

    @property
    def prompt(self) -> Prompt:
        """What the agent `base` would send its model now."""
        return self._prompter.step(self.observation)

    @property
    def observation(self) -> Observation:
        """The same, as fields, for an agent that writes its own prompts."""
        return self._world.observe(tuple(self._events))

    @property
    def metrics(self) -> Record:
        """The scores so far, named as in results.json. `outcome` is None until the end."""
        return {
            "outcome": self._ending,
            "steps": self._world.steps,
            "invalid_steps": self._invalid_steps,
            **self._world.scores(self._ending),
            **({"memory_cuts": list(self._prompter.cuts)} if self._prompter.cuts else {}),
        }

    def step(self, reply: str | Decision, *, cut_off: bool = False) -> Event:
        """Play the action in a reply, and then any steps that are made for the agent."""
        self._next_turn()
        event = self._perform(reply if isinstance(reply, Decision) else Decision(reply), cut_off)
        self._advance()
        return event

    def travel(self, scene: str | None = None) -> None:
        """Take the agent to a scene that it has visited, or with None to one that it has not."""
        self._next_turn()
        self._world.travel(scene)
        self._advance()

    def shorten(self) -> bool:
        """Halve the memory, for a model whose context `prompt` overflows. False if none is left."""
        return self._prompter.shorten()

    def _next_turn(self) -> None:
        if self.done:
            raise UsageError(f"the episode is over: {self._ending}")
        self._events.clear()

    def _advance(self) -> None:
        while (ending := self._world.prepare()) is None and (imposed := self._world.imposed()):
            self._perform(Decision(imposed[0], mode=imposed[1], tasks=self._tasks), False)
        self._ending = ending

    def _perform(self, decision: Decision, cut_off: bool) -> Event:
        sight = self._world.sight()
        event, extra = self._world.perform(decision.text, cut_off=cut_off)
        self._invalid_steps += event.outcome == "invalid"
        self._events.append(event)
        self._prompter.remember(event)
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
        self._journal.add(record)
        return event
