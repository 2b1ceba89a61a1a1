"""The choices that shape a run's results. A run is never resumed under other ones."""

import json
import math
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from escape_author.agents.revisions import REVISION, REVISIONS
from escape_author.engine.errors import UsageError

ActionMode = Literal["text", "menu", "tools", "schema"]

_OUR_FIELDS = ("model", "messages", "stream")
_SECRET_FIELDS = ("api_key", "api-key", "authorization", "access_token")
_LEAST = {"max_steps": 1, "memory": 0, "temperature": 0, "max_reply_tokens": 1}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The rules of an episode, and how its agent and model are set.

    The defaults are the paper's protocol. A `stuck_steps` of -1 turns hints off.

    `extra_request` holds further fields for each request to the model; None takes one out.
    """

    protocol: Literal["paper", "walk"] = "paper"
    max_steps: int = 4000
    stuck_steps: int = 50
    stuck_behavior: Literal["help", "exit"] = "help"
    memory: int = 10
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
        if self.protocol not in ("paper", "walk"):
            raise UsageError(f"the protocol is paper or walk, not '{self.protocol}'")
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
        object.__setattr__(self, "extra_request", _request_fields(self.extra_request))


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
