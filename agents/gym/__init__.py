"""Rooms as Gymnasium environments. Importing this registers `EscapeRoom-v0` and `EscapeRoom-v1`."""

from escape_author.engine.errors import needs_extra

try:
    import gymnasium
except ImportError as error:
    raise ImportError(needs_extra("Gymnasium", "gym")) from error

from escape_author.agents.gym.v0 import RoomEnv
from escape_author.agents.gym.v1 import EpisodeEnv

__all__ = ["EpisodeEnv", "RoomEnv"]

gymnasium.register("EscapeRoom-v0", entry_point=f"{__name__}:RoomEnv")
gymnasium.register("EscapeRoom-v1", entry_point=f"{__name__}:EpisodeEnv")
