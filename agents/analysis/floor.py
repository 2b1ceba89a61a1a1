"""The floor: the brute-force baseline's episode in a room, under the run's own protocol."""

from dataclasses import replace

from escape_author.agents.analysis.diagnosis import diagnose_episode
from escape_author.agents.control import Control
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.prompts import Prompts
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.episode import EpisodeKey, Job
from escape_author.agents.runs.journal import MemorySink
from escape_author.agents.runs.local import LocalPlayer
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record

_MOST_STEPS = 20_000


def wants_floor(agents: set[str], settings: Settings) -> bool:
    """Baselines alone go without, unless the protocol keeps episodes short."""
    is_worth_it = settings.is_challenge or not agents.issubset(WITHOUT_A_MODEL)
    return is_worth_it and REVISIONS[settings.revision].floor not in agents


def floor(task: RoomTask, settings: Settings) -> Record | None:
    """Its episode, or None if it fails or would take long."""
    bounded = replace(settings, max_steps=min(settings.max_steps, _MOST_STEPS))
    key, journal = EpisodeKey(REVISIONS[settings.revision].floor, None, task.name, 0), MemorySink()
    job = Job(key, task, bounded, Prompts.load(None, settings.revision))
    episode = LocalPlayer(Control()).play(job, [], journal)
    cut_short = episode["steps"] == _MOST_STEPS and bounded != settings
    if cut_short or episode["outcome"] == "error":
        return None
    return diagnose_episode(task, episode, journal.records, None)
