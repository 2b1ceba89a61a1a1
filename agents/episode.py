"""An episode for your own loop. Gymnasium, Inspect and the class for TRL are built on it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self, get_args

from escape_author.agents.episode_loop import EpisodeLoop, EpisodeParts
from escape_author.agents.interface import Decision, Event, Prompt
from escape_author.agents.prompts import Prompts
from escape_author.agents.replies import has_untagged_reasoning, with_opening_tag
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms.task import room_task
from escape_author.agents.runs.journal import Journal, MemorySink
from escape_author.agents.settings import Settings
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath
from escape_author.engine.format.room import Room

Reward = Literal["escape", "efficiency"]

_REWARD_FOR_ALL_PROGRESS = 0.5


class Episode(EpisodeLoop):
    """One play of a room, under the protocol of `bench`.

        episode = Episode("tutorial")
        while not episode.done:
            episode.step(ask_my_model(episode.prompt.messages))
        print(episode.metrics)

    `prompts` is a folder of templates. `reward` is what the reward pays for: by default
    `efficiency` under the protocol `challenge`, and otherwise any `escape`.
    Raises `FileFaultError` for a room that cannot be won.
    """

    def __init__(
        self,
        room: Room | StrPath,
        settings: Settings | None = None,
        *,
        prompts: StrPath | None = None,
        reward: Reward | None = None,
    ) -> None:
        self._settings = settings = settings or Settings()
        self._pays_for_efficiency = pays_for_efficiency(reward, settings)
        self._task = room_task(room)
        task = self._task.measured() if self._pays_for_efficiency else self._task
        self._is_prompted = False
        self._prompts = Prompts.load(prompts, settings.revision)
        self._sink = MemorySink()
        self._saved: dict[tuple[Path, str, str | None], int] = {}
        self._has_untagged_reasoning = False
        journal = Journal([], self._sink)
        super().__init__(EpisodeParts.of(task, settings, self._prompts, journal, settings.seed))

    @classmethod
    def of_tier(
        cls,
        tier: int,
        seed: int,
        settings: Settings | None = None,
        *,
        prompts: StrPath | None = None,
        reward: Reward | None = None,
        **generator: Any,
    ) -> Self:
        """An episode in a new room, by default of the split `train` and under `challenge`."""
        from escape_author.games.generator.rooms import generate_room

        room = generate_room(seed, **with_tier(generator, tier)).room
        return cls(room, settings or Settings(protocol="challenge"), prompts=prompts, reward=reward)

    @property
    def prompt(self) -> Prompt:
        """What the agent `base` would send its model now."""
        self._is_prompted = True
        return super().prompt

    @property
    def reward(self) -> float:
        """The return so far: up to 0.5 for progress, and for an escape 1, or else 0.5 and half of
        its efficiency.

        An escape pays whatever is missing, so lingering for more progress gains nothing.
        """
        metrics = self.metrics
        if metrics["outcome"] == "escaped":
            share = float(metrics["efficiency"]) if self._pays_for_efficiency else 1.0
            return _REWARD_FOR_ALL_PROGRESS + (1 - _REWARD_FOR_ALL_PROGRESS) * share
        return _REWARD_FOR_ALL_PROGRESS * min(float(metrics["progress"]) / 100, 1)

    def step(self, reply: str | Decision, *, cut_off: bool = False) -> Event:
        """Play the action in a model's whole reply, and then any steps that are made for it.

        `cut_off` says that the reply hit its length limit, so its last call may not be its choice.
        """
        if isinstance(reply, str) and REVISIONS[self._settings.revision].detects_untagged_reasoning:
            if cut_off and self._has_untagged_reasoning:
                reply = with_opening_tag(reply)
            self._has_untagged_reasoning |= has_untagged_reasoning(reply)
        if self._settings.window is None and not self.done:
            text = reply if isinstance(reply, str) else reply.text
            self._prompter.answered(super().prompt, text)
        return super().step(reply, cut_off=cut_off)

    def save(
        self, out: StrPath, *, agent: str = "own", model: str | None = None, harness: str = "python"
    ) -> int:
        """Add the episode to the run in the folder `out`, and return its number among the runs.

        An episode that is not done counts as `stuck`. Saving it again replaces it. `agent`, `model`
        and `harness` are labels for reports. Several processes may save to one folder.
        """
        from escape_author.agents.runs.episode import EpisodeKey, Job, result_of
        from escape_author.agents.runs.recording import record_episode

        place = Path(out).absolute(), agent, model
        key = EpisodeKey(agent, model, self._task.name, self._saved.get(place, -1))
        job = Job(key, self._task, self._settings, self._prompts, harness=harness)
        result = result_of(job, self, []) | ({"prompted": True} if self._is_prompted else {})
        self._saved[place] = record_episode(Path(out), job, result, self._sink.records)
        return self._saved[place]


def with_tier(generator: Mapping[str, Any] | None, tier: int) -> dict[str, Any]:
    """The arguments of `generate_room`. Unless a split is named, it is `train`."""
    return {"split": "train", **(generator or {}), "tier": tier}


def pays_for_efficiency(reward: Reward | None, settings: Settings) -> bool:
    if reward not in (None, *get_args(Reward)):
        raise UsageError(f"the reward is escape or efficiency, not '{reward}'")
    return reward == "efficiency" if reward else settings.is_challenge
