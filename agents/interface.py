"""All that passes between an agent and the runner, in both suites."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, Protocol

from escape_author.engine.play.game import Outcome
from escape_author.engine.play.view import View

Suite = Literal["rooms", "errands"]


@dataclass(frozen=True)
class Prompt:
    """What to send to a model. `request_fields` are the further fields of a chat request that the
    action mode needs: `tools` and `tool_choice`, or `response_format`.

    With the whole history as memory, `earlier` has each earlier user message and its reply.
    """

    system: str
    user: str
    request_fields: Mapping[str, Any] = field(default_factory=dict)
    earlier: tuple[tuple[str, str], ...] = ()

    @property
    def messages(self) -> list[dict[str, str]]:
        turns = [("system", self.system)] if self.system else []
        for asked, answered in self.earlier:
            turns += [("user", asked), ("assistant", answered)]
        return [{"role": role, "content": text} for role, text in (*turns, ("user", self.user))]

    @property
    def conversation(self) -> str:
        """All but the system prompt as one text, for whatever takes no list of messages."""
        earlier = (f"{asked}\n\nYou answered: {answered}\n\n" for asked, answered in self.earlier)
        return "".join(earlier) + self.user


class Model(Protocol):
    """The run's model. Calls are retried, counted, logged, and replayed for free on resume."""

    def ask(self, system: str, user: str) -> str:
        """The reply, without its reasoning. May raise `ContextOverflowError`."""


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """What an agent is told before its episode.

    `verbs` gives each action's parameters. `seed` differs by run, and is the same on resume.
    """

    suite: Suite
    instructions: str
    verbs: Mapping[str, tuple[str, ...]]
    seed: int
    model: Model | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """A step that was taken. `action` is empty if the agent's text held none.

    `partial` marks a success after which the thing still waits for other parts. `step` counts
    from 0.
    """

    action: str
    outcome: Outcome
    reply: str
    scene: str = ""
    progressed: bool = False
    partial: bool = False
    step: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    """What an agent has to go on. All but the first three fields are for rooms only.

    `events` are the steps since it was last asked: its own, and any that were made for it.
    `destinations` gives the scene that each exit leads to. `step_limit` is told only under the
    protocol `challenge`.
    """

    step: int
    text: str
    events: tuple[Event, ...]
    view: View | None = None
    path: tuple[str, ...] = ()
    hint: str | None = None
    destinations: Mapping[str, str] = field(default_factory=dict, hash=False)
    step_limit: int | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    """The action in `text` is played. The other fields are for the transcript."""

    text: str
    _: KW_ONLY
    thought: str = ""
    mode: str = ""
    tasks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Travel:
    """A request to be taken to a scene already visited, or with None to one that is not.

    It is free under the `paper` protocol, and walked step by step under `walk`. If it cannot be
    done, the agent is asked again where it stands.
    """

    scene: str | None = None


class Agent(Protocol):
    """A class that is made with a `Briefing`, once per episode."""

    def act(self, observation: Observation) -> str | Decision | Travel: ...
