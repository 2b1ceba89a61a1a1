"""The floor: the brute-force baseline's episode in a room, under the run's own protocol."""

from contextlib import closing
from dataclasses import replace

from escape_author.agents.analysis.diagnosis import diagnose_episode
from escape_author.agents.control import Control
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.prompts import Prompts
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.episode import EpisodeKey, Job
from escape_author.agents.runs.journal import MemorySink
from escape_author.agents.runs.local import LocalPlayer
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record

EXPLORER = "explorer"

_MOST_STEPS = 20_000


def wants_floor(agents: set[str]) -> bool:
    return EXPLORER not in agents and not agents.issubset(WITHOUT_A_MODEL)


def floor(task: RoomTask, settings: Settings) -> Record | None:
    """The explorer's episode, or None if it fails or would take long."""
    bounded = replace(settings, max_steps=min(settings.max_steps, _MOST_STEPS))
    key, journal = EpisodeKey(EXPLORER, None, task.name, 0), MemorySink()
    with closing(LocalPlayer(Control())) as player:
        episode = player.play(
            Job(key, task, bounded, Prompts.load(None, settings.revision), None, 1, False),
            [],
            journal,
        )
    cut_short = episode["outcome"] == "out_of_steps" and bounded != settings
    if cut_short or episode["outcome"] == "error":
        return None
    return diagnose_episode(task, episode, journal.records)
