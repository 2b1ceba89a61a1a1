"""Third-party agents, isolated so that a crash or a hang costs only their own episode."""

import queue
from typing import NamedTuple, Protocol

from escape_author.agents.control import Control
from escape_author.agents.failures import AgentError, ContextOverflowError, EpisodeError
from escape_author.agents.interface import Decision, Model, Observation, Travel

_MOST_QUESTIONS_IN_A_STEP = 200


class Question(NamedTuple):
    system: str
    user: str


Message = Decision | Travel | Question | EpisodeError
Answer = str | ContextOverflowError


class Channel(Protocol):
    """The connection to an agent in another thread or process. Its messages arrive in `inbox`."""

    inbox: "queue.Queue[Message]"

    def send(self, message: Observation | Answer) -> None:
        """Never blocks."""

    def close(self) -> None: ...


class OutsideAgent:
    """A channel as an `Agent`. It has `timeout` seconds a message, besides the model's time."""

    def __init__(
        self, channel: Channel, model: Model | None, timeout: float, control: Control
    ) -> None:
        self._channel = channel
        self._model = model
        self._timeout = timeout
        self._control = control

    def act(self, observation: Observation) -> Decision | Travel:
        self._channel.send(observation)
        for _ in range(_MOST_QUESTIONS_IN_A_STEP):
            try:
                message = self._control.receive(self._channel.inbox, self._timeout)
            except TimeoutError:
                raise AgentError(f"the agent gave no answer within {self._timeout:g} s") from None
            if isinstance(message, EpisodeError):
                raise message
            if not isinstance(message, Question):
                return message
            self._channel.send(self._answer(message))
        raise AgentError(f"the agent asked the model {_MOST_QUESTIONS_IN_A_STEP} times in a step")

    def _answer(self, question: Question) -> Answer:
        if self._model is None:
            raise AgentError("the agent asked the model, but the run has none: give --model")
        try:
            return self._model.ask(*question)
        except ContextOverflowError as error:
            return error
