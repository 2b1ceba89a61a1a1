"""The choices that shape a run's results. A run is never resumed under other ones."""

import math
from dataclasses import dataclass
from typing import Literal

from escape_author.engine.errors import UsageError

_LEAST = {"max_steps": 1, "memory": 0, "temperature": 0, "max_reply_tokens": 1}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults are the paper's protocol. A `stuck_steps` of -1 turns hints off."""

    protocol: Literal["paper", "walk"] = "paper"
    max_steps: int = 4000
    stuck_steps: int = 50
    stuck_behavior: Literal["help", "exit"] = "help"
    memory: int = 10
    chain_of_thought: bool = True
    temperature: float = 0.0
    max_reply_tokens: int | None = None
    seed: int = 0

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
