"""An episode for your own loop. Gymnasium, Inspect and the class for TRL are built on it."""

from pathlib import Path

from escape_author.agents.control import Control
from escape_author.agents.episode_loop import EpisodeLoop
from escape_author.agents.interface import Decision, Event
from escape_author.agents.prompts import Prompts
from escape_author.agents.prompts.prompter import Prompter
from escape_author.agents.replies import has_untagged_reasoning, with_opening_tag
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms.task import room_task
from escape_author.agents.runs.journal import Journal, MemorySink
from escape_author.agents.runs.transcript import Transcript
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Context
from escape_author.engine.files import StrPath
from escape_author.engine.format.room import Room

_REWARD_FOR_ALL_PROGRESS = 0.5


class Episode(EpisodeLoop):
    """One play of a room, under the protocol of `bench`.

        episode = Episode("tutorial")
        while not episode.done:
            episode.step(ask_my_model(episode.prompt.messages))
        print(episode.metrics)

    `prompts` is a folder of templates. Raises `FileFaultError` for a room that cannot be won.
    """

    def __init__(
        self,
        room: Room | StrPath,
        settings: Settings | None = None,
        *,
        prompts: StrPath | None = None,
    ) -> None:
        self._settings = settings = settings or Settings()
        self._task = task = room_task(room)
        self._prompts = Prompts.load(prompts, settings.revision)
        self._sink = MemorySink()
        self._saved: dict[tuple[Path, str, str | None], int] = {}
        self._has_untagged_reasoning = False
        journal = Journal([], self._sink)
        super().__init__(
            task.begin(Context(settings, settings.seed, journal.recall, Control())),
            Prompter(task.suite, task.verbs, self._prompts, settings),
            Transcript(journal).add,
        )

    @property
    def reward(self) -> float:
        """The return so far: 1 for an escape, and otherwise up to 0.5 for progress.

        An escape pays whatever is missing, so lingering for more progress gains nothing.
        """
        metrics = self.metrics
        if metrics["outcome"] == "escaped":
            return 1.0
        return _REWARD_FOR_ALL_PROGRESS * min(float(metrics["progress"]) / 100, 1)

    def step(self, reply: str | Decision, *, cut_off: bool = False) -> Event:
        """Play the action in a model's whole reply, and then any steps that are made for it.

        `cut_off` says that the reply hit its length limit, so its last call may not be its choice.
        """
        if isinstance(reply, str) and REVISIONS[self._settings.revision].detects_untagged_reasoning:
            if cut_off and self._has_untagged_reasoning:
                reply = with_opening_tag(reply)
            self._has_untagged_reasoning |= has_untagged_reasoning(reply)
        return super().step(reply, cut_off=cut_off)

    def save(
        self, out: StrPath, *, agent: str = "own", model: str | None = None, harness: str = "python"
    ) -> int:
        """Add the episode to the run in the folder `out`, and return its number among the runs.

        An episode that is not done counts as `stuck`. Saving it again replaces it. `agent`, `model`
        and `harness` are labels for reports. Several processes may save to one folder.
        """
        from escape_author.agents.runs.episode import EpisodeKey, Job
        from escape_author.agents.runs.recording import record_episode

        place = Path(out).absolute(), agent, model
        key = EpisodeKey(agent, model, self._task.name, self._saved.get(place, -1))
        job = Job(key, self._task, self._settings, self._prompts, None, 1, False, harness=harness)
        self._saved[place] = record_episode(Path(out), job, self, self._sink.records)
        return self._saved[place]
