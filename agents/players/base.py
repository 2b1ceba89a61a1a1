"""BaseAgent: one model call per step, on what it sees and its last few steps."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import TypeVar

from escape_author.agents.failures import ContextOverflowError
from escape_author.agents.interface import Briefing, Decision, Event, Observation
from escape_author.agents.prompts import Prompts
from escape_author.agents.settings import Settings

_T = TypeVar("_T")


class Mind:
    """A model, its prompts, and a memory that shrinks until the prompts fit the model's context."""

    def __init__(self, briefing: Briefing, prompts: Prompts, settings: Settings) -> None:
        assert briefing.model is not None
        self._model = briefing.model
        self._instructions = briefing.instructions
        self._prompts = prompts
        self._chain_of_thought = settings.chain_of_thought
        self._most_listed: int | None = None
        self.memory: deque[Event] = deque(maxlen=settings.memory)

    def choose(self, template: str, observation: Observation, **variables: object) -> str:
        return self.ask(
            template,
            observation=observation.text,
            path=observation.path,
            hint=observation.hint,
            memory=[] if observation.hint else list(self.memory),
            chain_of_thought=self._chain_of_thought,
            **variables,
        )

    def ask(self, template: str, **variables: object) -> str:
        """On overflow, variables that are lists (memory, tasks) lose their oldest entries."""
        while True:
            lists = {n: self._latest(v) for n, v in variables.items() if isinstance(v, list)}
            prompt = self._prompts.render(template, **(variables | lists))
            try:
                return self._model.ask(self._instructions, prompt)
            except ContextOverflowError:
                longest = max(map(len, lists.values()), default=0)
                if not longest:
                    raise
                self._most_listed = longest // 2

    def remember(self, events: Iterable[Event]) -> None:
        self.memory.extend(events)

    def _latest(self, entries: Sequence[_T]) -> Sequence[_T]:
        if self._most_listed is None:
            return entries
        return entries[max(0, len(entries) - self._most_listed) :]


class BaseAgent:
    def __init__(self, briefing: Briefing, prompts: Prompts, settings: Settings) -> None:
        self._mind = Mind(briefing, prompts, settings)
        self._template = "base_step" if briefing.suite == "rooms" else "errand_step"

    def act(self, observation: Observation) -> Decision:
        self._mind.remember(observation.events)
        return Decision(self._mind.choose(self._template, observation))
