"""Adds the diagnosis and the failure penalty to episodes: as each ends, or later to an old run."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from escape_author.agents.analysis.diagnosis import diagnose_episode, has_stopped
from escape_author.agents.analysis.failure_penalty import penalised_scores
from escape_author.agents.analysis.floor import floor, wants_floor
from escape_author.agents.players.roster import MODEL_AGENTS
from escape_author.agents.rooms.task import RoomTask, room_task
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import digest, read_journal
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.store import Store
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record
from escape_author.engine.display import abridged
from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import StrPath
from escape_author.games.lookup import find_rooms


def annotate_episode(
    task: RoomTask, episode: Record, journal: list[Record], facts: Record, settings: Record
) -> Record:
    is_prompted = episode["agent"] in MODEL_AGENTS["rooms"] or episode.get("prompted")
    memory = settings.get("memory", Settings().memory) if is_prompted else None
    diagnosed = diagnose_episode(task, episode, journal, memory)
    return diagnosed | penalised_scores(episode, facts, settings)


def lacks_diagnosis(run: Run) -> bool:
    return run.suite == "rooms" and any(map(_is_undiagnosed, run.episodes))


def diagnose_run(
    run: Run, rooms: Sequence[StrPath] = (), on_remark: Callable[[str], None] = lambda text: None
) -> Run:
    """The run with the diagnoses and the floor that it lacks, as one of an earlier release may.

    That takes its journals, and its rooms as they were: among `rooms`, else found by their names.
    Nothing is written.
    """
    if not lacks_diagnosis(run):
        return run
    lacking = sorted({episode["room"] for episode in run.episodes if _is_undiagnosed(episode)})
    tasks = tasks_as_played(run, lacking, rooms)
    if lost := [name for name in lacking if name not in tasks]:
        on_remark(
            f"{run.folder}: the room {abridged(lost, 1)} cannot be found as played, so hints and "
            "stops there are not diagnosed. --rooms names the place."
        )
    agents = {episode["agent"] for episode in run.episodes}
    parts = [_diagnosed(part, tasks, agents) for part in run.variants or [run]]
    return (
        replace(Run.of_variants(run.folder, parts), stopped=run.stopped)
        if run.variants
        else parts[0]
    )


def tasks_as_played(
    run: Run, names: Iterable[str], rooms: Sequence[StrPath]
) -> dict[str, RoomTask]:
    """Those of a run's rooms that are found unchanged: among `rooms`, else by their names."""
    given = {path.stem: path for path in find_rooms(rooms)} if rooms else {}
    found = {name: _task(given.get(name, name), run.tasks[name]) for name in names}
    return {name: task for name, task in found.items() if task}


def _is_undiagnosed(episode: Record) -> bool:
    return "guessed" not in episode or (has_stopped(episode) and "stopped_at" not in episode)


def _diagnosed(run: Run, tasks: dict[str, RoomTask], agents: set[str]) -> Run:
    store, facts = Store(run.folder), dict(run.tasks)
    for name in tasks.keys() & facts.keys():
        if "shortest_assumes_codes" not in facts[name]:
            facts[name] = tasks[name].facts() | facts[name]
        if wants_floor(agents, run.played_under()) and "floor" not in facts[name]:
            facts[name] = facts[name] | {"floor": floor(tasks[name], run.played_under())}
    episodes = [
        annotate_episode(
            tasks[episode["room"]],
            episode,
            read_journal(store.episode_folder(EpisodeKey.of(episode))),
            facts[episode["room"]],
            run.settings,
        )
        if episode["room"] in tasks and _is_undiagnosed(episode)
        else episode
        for episode in run.episodes
    ]
    return replace(run, tasks=facts, episodes=episodes)


def _task(room: StrPath, facts: Record) -> RoomTask | None:
    try:
        task = room_task(room)
    except EscapeAuthorError:
        return None
    return task if facts.get("digest", digest(task.text)) == digest(task.text) else None
