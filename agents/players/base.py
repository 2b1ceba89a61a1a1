"""BaseAgent: one model call per step, on what it sees and its last few steps."""

from collections.abc import Callable

from escape_author.agents.failures import ContextOverflowError
from escape_author.agents.interface import Observation, Prompt
from escape_author.agents.prompts.prompter import Prompter
from escape_author.agents.replies import ModelReply


class PromptedModel:
    """A model and its prompts, which are shortened until they fit its context."""

    def __init__(self, complete: Callable[[Prompt], ModelReply], prompter: Prompter) -> None:
        self._complete = complete
        self._prompter = prompter
        self.memory = prompter.memory

    def choose(self, observation: Observation, template: str = "", /, **more: object) -> str:
        return self._fitted(lambda: self._prompter.step(observation, template, **more)).text

    def ask(self, template: str, /, **variables: object) -> ModelReply:
        return self._fitted(lambda: self._prompter.question(template, **variables))

    def _fitted(self, prompt: Callable[[], Prompt]) -> ModelReply:
        while True:
            try:
                reply = self._complete(sent := prompt())
            except ContextOverflowError:
                if not self._prompter.shorten():
                    raise
            else:
                self._prompter.answered(sent, reply.text)
                return reply


class BaseAgent:
    def __init__(self, model: PromptedModel) -> None:
        self._model = model

    def act(self, observation: Observation) -> str:
        return self._model.choose(observation)
