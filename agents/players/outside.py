"""Other people's agents, kept at arm's length: whatever one does costs only its own episode."""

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


class Guest(Protocol):
    """An agent that runs elsewhere, and speaks by putting messages in `inbox`."""

    inbox: "queue.Queue[Message]"

    def send(self, message: Observation | Answer) -> None:
        """Never blocks."""

    def close(self) -> None: ...


class OutsideAgent:
    """A guest as an `Agent`. It has `timeout` seconds a message, besides the model's time."""

    def __init__(self, guest: Guest, model: Model | None, timeout: float, control: Control) -> None:
        self._guest = guest
        self._model = model
        self._timeout = timeout
        self._control = control

    def act(self, observation: Observation) -> Decision | Travel:
        self._guest.send(observation)
        for _ in range(_MOST_QUESTIONS_IN_A_STEP):
            try:
                message = self._control.receive(self._guest.inbox, self._timeout)
            except TimeoutError:
                raise AgentError(f"the agent gave no answer within {self._timeout:g} s") from None
            if isinstance(message, EpisodeError):
                raise message
            if not isinstance(message, Question):
                return message
            self._guest.send(self._answer(message))
        raise AgentError(f"the agent asked the model {_MOST_QUESTIONS_IN_A_STEP} times in a step")

    def _answer(self, question: Question) -> Answer:
        if self._model is None:
            raise AgentError("the agent asked the model, but the run has none: give --model")
        try:
            return self._model.ask(*question)
        except ContextOverflowError as error:
            return error
