"""`EscapeRoom-v1`: episodes for a language model as the policy."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import gymnasium

from escape_author.agents.episode import Episode, Reward, pays_for_efficiency, with_tier
from escape_author.agents.gym.text import AnyText
from escape_author.agents.rooms.calls import valid_actions
from escape_author.agents.settings import Memory, Settings
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.games.generator.rooms import generate_room
from escape_author.games.lookup import find_rooms

_ROOM_SEEDS = 2**31


class EpisodeEnv(gymnasium.Env[str, str]):
    """An environment whose observation is a whole prompt, and whose action is a whole reply.

    Each `reset` draws from `rooms`, or makes a room of a `tier` or with the arguments in
    `generator`. The rewards add up to `Episode.reward`. There are no hints.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium's own form)

    def __init__(
        self,
        rooms: Room | StrPath | Iterable[Room | StrPath] | None = None,
        *,
        generator: Mapping[str, Any] | None = None,
        tier: int | None = None,
        protocol: Literal["paper", "challenge"] = "paper",
        reward: Reward | None = None,
        max_steps: int = 4000,
        memory: Memory | None = None,
        actions: Literal["text", "menu"] = "text",
        chain_of_thought: bool = True,
        prompts: StrPath | None = None,
        valid_actions: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if tier is not None:
            generator = with_tier(generator, tier)
        if rooms is not None and generator is not None:
            raise UsageError("give rooms or a generator, not both: a tier is a generator too")
        if actions not in ("text", "menu"):
            raise UsageError(f"the environment's actions are text or menu, not '{actions}'")
        self.observation_space = AnyText()
        self.action_space = AnyText()
        self.render_mode = render_mode
        self._generator = generator
        self._rooms = (
            [] if generator is not None else _loaded("tutorial" if rooms is None else rooms)
        )
        self._settings = Settings(
            protocol=protocol,
            stuck_steps=-1,
            max_steps=max_steps,
            memory=memory,
            actions=actions,
            chain_of_thought=chain_of_thought,
        )
        self._reward: Reward = (
            "efficiency" if pays_for_efficiency(reward, self._settings) else "escape"
        )
        self._prompts = prompts
        self._lists_actions = valid_actions
        self._episode: Episode | None = None
        self._room_name = ""
        self._can_examine = False
        self._earned = 0.0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """`options={"room": ...}` plays that room, whatever the seed.

        `options={"tier": ...}` makes rooms of that tier from now on, so that it outlasts the resets
        that a vector makes by itself.
        """
        super().reset(seed=seed)
        if options and "tier" in options:
            self._generator = with_tier(self._generator, options["tier"])
        if options and "room" in options:
            room = _loaded(options["room"])[0]
            self._room_name = room.name
        elif self._generator is None:
            room = self._rooms[self.np_random.integers(len(self._rooms))]
            self._room_name = room.name
        else:
            room_seed = int(self.np_random.integers(_ROOM_SEEDS))
            made = generate_room(room_seed, **self._generator)
            room, self._room_name = made.room, made.file_name.removesuffix(".yaml")
        self._can_examine = room.can_examine
        self._episode = Episode(room, self._settings, prompts=self._prompts, reward=self._reward)
        self._earned = 0.0
        return self._observed(self._episode)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        event = self._episode.step(action)
        metrics, total = self._episode.metrics, self._episode.reward
        outcome = metrics["outcome"]
        reward, self._earned = total - self._earned, total
        text, info = self._observed(self._episode)
        info |= {"action": event.action, "outcome": event.outcome, "reply": event.reply}
        terminated = outcome in ("escaped", "lost")
        info |= {"escaped": outcome == "escaped"}
        info |= {name: metrics[name] for name in metrics.keys() & {"efficiency"}}
        return text, reward, terminated, self._episode.done and not terminated, info

    def render(self) -> Any:
        is_shown = self.render_mode == "ansi"
        return self._episode.observation.text if self._episode and is_shown else None

    def _observed(self, episode: Episode) -> tuple[str, dict[str, Any]]:
        prompt, view = episode.prompt, episode.observation.view
        assert view is not None
        info = {
            "messages": prompt.messages,
            "room": self._room_name,
            "scene": str(view.scene),
            "progress": episode.metrics["progress"],
        }
        if self._lists_actions:
            info["valid_actions"] = [] if episode.done else valid_actions(view, self._can_examine)
        return f"{prompt.system}\n\n{prompt.conversation}", info


def _loaded(rooms: Room | StrPath | Iterable[Room | StrPath]) -> list[Room]:
    loaded: list[Room] = []
    for room in [rooms] if isinstance(rooms, Room | str | os.PathLike) else rooms:
        loaded += [room] if isinstance(room, Room) else map(load_room, find_rooms([room]))
    if not loaded:
        raise UsageError("the set of rooms is empty")
    return loaded
