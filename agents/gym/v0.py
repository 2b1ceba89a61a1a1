"""`EscapeRoom-v0`: one room, with bare actions and the game's bare text."""

from typing import Any

import gymnasium

from escape_author.agents.gym.text import AnyText
from escape_author.agents.rooms.calls import valid_actions
from escape_author.agents.rooms.revision1 import play_last_call
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.games.lookup import find_room


class RoomEnv(gymnasium.Env[str, str]):
    """An environment of one room, in text. The reward is the progress made, from 0 to 1 in all.

    With `valid_actions`, here or in the options of `reset`, `info` lists the actions that are
    valid now, apart from `input`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium's own form)

    def __init__(
        self,
        room: Room | StrPath = "tutorial",
        *,
        max_steps: int = 4000,
        valid_actions: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if max_steps < 1:
            raise UsageError(f"max_steps must be at least 1, not {max_steps}")
        self.observation_space = AnyText()
        self.action_space = AnyText()
        self.render_mode = render_mode
        self._start = Game.start(room if isinstance(room, Room) else load_room(find_room(room)))
        self._game = self._start
        self._max_steps = max_steps
        self._steps = 0
        self._lists_by_default = self._lists = valid_actions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Rooms hold no chance, so the seed only feeds `np_random`."""
        super().reset(seed=seed)
        self._game, self._steps = self._start, 0
        self._lists = bool((options or {}).get("valid_actions", self._lists_by_default))
        return str(self._game.view), self._info()

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        _, step = play_last_call(self._game, action)
        reward = (step.game.progress - self._game.progress) / 100
        self._game = step.game
        self._steps += 1
        is_over = step.game.won or step.game.lost
        truncated = not is_over and self._steps >= self._max_steps
        info = self._info() | {"outcome": step.outcome}
        return f"{step.reply}\n\n{step.game.view}", reward, is_over, truncated, info

    def render(self) -> Any:
        return str(self._game.view) if self.render_mode == "ansi" else None

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {
            "scene": str(self._game.scene.name),
            "progress": self._game.progress,
        }
        if self._lists:
            game = self._game
            actions = valid_actions(game.view, game.room.can_examine)
            info["valid_actions"] = [] if game.won or game.lost else actions
        return info
