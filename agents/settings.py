"""The choices that shape a run's results. A run is never resumed under other ones."""

import json
import math
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from escape_author.agents.revisions import REVISION, REVISIONS
from escape_author.engine.errors import UsageError

ActionMode = Literal["text", "menu", "tools", "schema"]
ProtocolName = Literal["paper", "walk", "challenge"]
Memory = int | Literal["all"]

PROTOCOL = ("protocol", "max_steps", "stuck_steps", "stuck_behavior")
"""The settings that are rules of the game. The others belong to the player."""

_OUR_FIELDS = ("model", "messages", "stream")
_SECRET_FIELDS = ("api_key", "api-key", "authorization", "access_token")
_LEAST = {"max_steps": 1, "temperature": 0, "max_reply_tokens": 1}
_PAPER_MEMORY, _PAPER_STUCK_STEPS = 10, 50


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The rules of an episode, and how its agent and model are set.

    The defaults are the paper's protocol. A `stuck_steps` of -1 turns hints off, as the protocol
    `challenge` does. `memory` is a number of steps, or "all" for the whole episode as one chat. By
    default it is 10, and "all" under `challenge`.

    `extra_request` holds further fields for each request to the model; None takes one out.
    """

    protocol: ProtocolName = "paper"
    max_steps: int = 4000
    stuck_steps: int = _PAPER_STUCK_STEPS
    stuck_behavior: Literal["help", "exit"] = "help"
    memory: Memory | None = None
    chain_of_thought: bool = True
    temperature: float = 0.0
    max_reply_tokens: int | None = None
    seed: int = 0
    actions: ActionMode = "text"
    reflection: bool = True
    foresight: bool = True
    reasoning_effort: str | None = None
    sampling_seed: int | None = None
    extra_request: dict[str, Any] = field(default_factory=dict, hash=False)
    revision: int = REVISION

    def __post_init__(self) -> None:
        for name, least in _LEAST.items():
            value = getattr(self, name)
            if value is not None and not least <= value < math.inf:
                raise UsageError(f"{name} must be at least {least}, not {value}")
        if self.stuck_steps < -1:
            raise UsageError(f"stuck_steps must be -1 (never) or more, not {self.stuck_steps}")
        if self.protocol not in get_args(ProtocolName):
            raise UsageError(f"the protocol is paper, walk or challenge, not '{self.protocol}'")
        if self.memory is None:
            object.__setattr__(self, "memory", "all" if self.is_challenge else _PAPER_MEMORY)
        elif self.memory != "all" and not (isinstance(self.memory, int) and self.memory >= 0):
            raise UsageError(f"memory must be at least 0, or all, not {self.memory}")
        if self.stuck_behavior not in ("help", "exit"):
            raise UsageError(f"the stuck behavior is help or exit, not '{self.stuck_behavior}'")
        if self.actions not in get_args(ActionMode):
            raise UsageError(f"actions are text, menu, tools or schema, not '{self.actions}'")
        if self.revision not in REVISIONS:
            raise UsageError(f"the revision is from 1 to {REVISION}, not {self.revision}")
        is_ablated = not (self.actions == "text" and self.reflection and self.foresight)
        if is_ablated and not REVISIONS[self.revision].has_ablations:
            raise UsageError(
                f"revision {self.revision} has only text actions, with Reflection and Foresight"
            )
        if self.is_challenge:
            self._apply_challenge()
        object.__setattr__(self, "extra_request", _request_fields(self.extra_request))

    @property
    def is_challenge(self) -> bool:
        return self.protocol == "challenge"

    @property
    def window(self) -> int | None:
        """The steps that a prompt recalls, or None if it is the whole chat."""
        return self.memory if isinstance(self.memory, int) else None

    def _apply_challenge(self) -> None:
        if not REVISIONS[self.revision].has_challenge:
            raise UsageError(f"revision {self.revision} does not have the protocol challenge")
        if self.stuck_behavior == "help":
            if self.stuck_steps not in (-1, _PAPER_STUCK_STEPS):
                raise UsageError(
                    "the protocol challenge gives no hints, so stuck steps can only end an "
                    "episode: set the stuck behavior to exit, or leave them out"
                )
            object.__setattr__(self, "stuck_steps", -1)


def _request_fields(given: object) -> dict[str, Any]:
    """The fields as they will be read back from a run's files."""
    try:
        fields = json.loads(json.dumps(given, allow_nan=False))
    except (TypeError, ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise UsageError("the extra request fields must be a JSON object")
    for name in fields:
        if name in _OUR_FIELDS:
            raise UsageError(f"the request's field '{name}' cannot be replaced")
        if name.lower() in _SECRET_FIELDS:
            raise UsageError(f"the field '{name}' would be saved with the run: use OPENAI_API_KEY")
    return fields
