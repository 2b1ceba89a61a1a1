"""`package.module:Class`: an agent class of the user's, on a thread of its own."""

import inspect
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from escape_author.agents.failures import AgentError, EpisodeError
from escape_author.agents.interface import Agent, Briefing, Decision, Observation, Travel
from escape_author.agents.players.outside import Answer, Message, Question
from escape_author.engine.errors import UsageError

_SECONDS_TO_CLOSE = 1.0


class _EpisodeOver(BaseException):
    """The signal that ends the agent's thread. It is no `Exception`, lest the agent catch it."""


class Imported:
    def __init__(self, name: str, briefing: Briefing) -> None:
        self.inbox: queue.Queue[Message] = queue.Queue()
        self._outbox: queue.Queue[Observation | Answer | None] = queue.Queue()
        briefing = replace(briefing, model=_Relay(self._ask) if briefing.model else None)
        self._thread = threading.Thread(target=self._serve, args=(name, briefing), daemon=True)
        self._thread.start()

    def send(self, message: Observation | Answer) -> None:
        self._outbox.put(message)

    def close(self) -> None:
        self._outbox.put(None)
        self._thread.join(_SECONDS_TO_CLOSE)

    def _serve(self, name: str, briefing: Briefing) -> None:
        try:
            # The first observation is taken before the agent is made, so that it may ask at once.
            observation = self._next()
            agent = _load(name)(briefing)
            try:
                while True:
                    self.inbox.put(_checked(agent.act(observation)))
                    observation = self._next()
            finally:
                getattr(agent, "close", lambda: None)()
        except _EpisodeOver:
            pass
        except EpisodeError as error:
            self.inbox.put(error)
        except BaseException as error:
            self.inbox.put(AgentError(f"the agent raised {_describe(error)}"))

    def _ask(self, system: str, user: str) -> str:
        self.inbox.put(Question(str(system), str(user)))
        answer = self._next()
        if isinstance(answer, Exception):
            raise answer
        return str(answer)

    def _next(self) -> Any:
        message = self._outbox.get()
        if message is None:
            self._outbox.put(None)
            raise _EpisodeOver
        return message


class _Relay:
    """The model as the agent's threads see it: one question at a time."""

    def __init__(self, ask: Callable[[str, str], str]) -> None:
        self._ask = ask
        self._lock = threading.Lock()

    def ask(self, system: str, user: str) -> str:
        with self._lock:
            return self._ask(system, user)


def code_of(name: str) -> str:
    """The source of the module that defines the class, as far as it can be had."""
    agent_class = _load(name)
    try:
        return Path(inspect.getfile(agent_class)).read_text("utf-8", "replace")
    except (OSError, TypeError):
        return ""


def _load(name: str) -> Callable[[Briefing], Agent]:
    module, _, attribute = name.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found: Any = reduce(getattr, attribute.split("."), import_module(module))
    except (Exception, SystemExit) as error:
        raise UsageError(f"cannot load the agent {name}: {_describe(error)}") from None
    if not (inspect.isclass(found) and callable(getattr(found, "act", None))):
        raise UsageError(f"{name} is not a class with a method act(observation)")
    return cast("Callable[[Briefing], Agent]", found)


def _checked(choice: object) -> Message:
    if isinstance(choice, str):
        return Decision(choice)
    if isinstance(choice, Decision) and isinstance(choice.text, str):
        return Decision(
            choice.text,
            thought=str(choice.thought),
            mode=str(choice.mode),
            tasks=tuple(map(str, choice.tasks)),
        )
    if isinstance(choice, Travel) and isinstance(choice.scene, str | None):
        return choice
    return AgentError(f"the agent returned {choice!r:.80}, not a text, a Decision or a Travel")


def _describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if f.filename != __file__ and "importlib" not in f.filename]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
