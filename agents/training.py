"""An environment for TRL's `environment_factory`. It is a plain class, and imports no trainer."""

from collections.abc import Mapping
from typing import Any

from escape_author.agents.episode import Episode, Reward, with_tier
from escape_author.agents.settings import Settings
from escape_author.agents.tool_use import first_observation, take_step
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath
from escape_author.engine.format.room import Room
from escape_author.games.generator.rooms import generate_room


class RoomEnvironment:
    """One rollout at a time. TRL makes a tool of each public method but `reset` and `get_reward`.

    By default there are no hints. With `out`, each rollout is saved there as it is scored.
    """

    def __init__(
        self,
        room: Room | StrPath = "tutorial",
        settings: Settings | None = None,
        *,
        generator: Mapping[str, Any] | None = None,
        reward: Reward | None = None,
        out: StrPath | None = None,
        agent: str = "trl",
        model: str | None = None,
    ) -> None:
        self._room = room
        self._settings = settings or Settings(stuck_steps=-1)
        self._generator = generator
        self._reward = reward
        self._out, self._agent, self._model = out, agent, model
        self._episode: Episode | None = None

    def reset(
        self,
        room: Room | StrPath | None = None,
        seed: int | None = None,
        tier: int | None = None,
        **row: Any,
    ) -> str:
        """The arguments are a row of the dataset, so all the rollouts of a group share a room.

        It is the row's `room`, or else the one that `generator` makes from the row's `seed` and
        any `tier`.
        """
        generator = self._generator if tier is None else with_tier(self._generator, tier)
        if room is None and generator is not None:
            if seed is None:
                raise UsageError("with a generator, each row of the dataset needs a `seed`")
            room = generate_room(seed, **generator).room
        self._episode = Episode(
            self._room if room is None else room, self._settings, reward=self._reward
        )
        return first_observation(self._episode)

    def act(self, action: str) -> str:
        """Take one step in the escape room, and see what comes of it.

        Args:
            action: One action, written as a call like those in the rules, such as click(tin trunk).

        Returns:
            The result of the step, and what you now see.
        """
        return take_step(self._current(), action)[1]

    def get_reward(self) -> float:
        """The episode's `reward`."""
        episode = self._current()
        if self._out is not None:
            episode.save(self._out, agent=self._agent, model=self._model, harness="trl")
        return episode.reward

    def _current(self) -> Episode:
        if self._episode is None:
            raise UsageError("call reset first")
        return self._episode
