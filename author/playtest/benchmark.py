"""Playtest records as a row in the report of a benchmark run."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from escape_author.agents.analysis.annotation import tasks_as_played
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.people import Turn, with_people
from escape_author.agents.runs.results import Run
from escape_author.author.play.saves import SavedGame, fingerprint, parse_save
from escape_author.author.playtest.records import (
    RecordedGame,
    games_in,
    is_of_room,
    replayed,
    without_repeats,
)
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.play.game import Game


def with_playtests(
    run: Run,
    sources: Iterable[Source],
    rooms: Sequence[StrPath] = (),
    on_remark: Callable[[str], None] = lambda text: None,
) -> Run:
    """The run with a row of people, whose games are scored under its protocol. Nothing is written.

    Its rooms are found among `rooms`, else by their names. A record that is of none of them, or
    that would now go otherwise, is named and left out.
    """
    if run.suite != "rooms":
        raise UsageError("playtests are of rooms, and this run is of errands")
    tasks = tasks_as_played(run, run.tasks, rooms)
    if not tasks:
        raise UsageError(f"the rooms of {run.folder} cannot be found as played: give --rooms")
    found: dict[str, list[RecordedGame]] = defaultdict(list)
    for source in sources:
        try:
            saved = parse_save(source)
        except FileFaultError as error:
            on_remark(f"Left out: {error}")
            continue
        if task := _room_of(saved, tasks.values()):
            found[task.name] += games_in(source.path, saved, task.start)
        else:
            advice = "" if len(tasks) == len(run.tasks) else " that were found (see --rooms)"
            on_remark(
                f"Left out: {source.path} (of {saved.room}) fits no room of {run.folder}{advice}."
            )
    games = {
        room: [list(_turns(tasks[room].start, each.saved)) for each in without_repeats(played)]
        for room, played in found.items()
    }
    return with_people(run, tasks, games) if games else run


def _room_of(saved: SavedGame, tasks: Iterable[RoomTask]) -> RoomTask | None:
    """A game's difficulties differ only in their texts, so the save must name the right one."""
    difficulty = split_difficulty(saved.room)[1]
    fitting = [
        task
        for task in tasks
        if split_difficulty(task.start.room.address)[1] == difficulty
        and is_of_room(saved, task.start)
        and all(not step or step.outcome == e.outcome for e, _, step in replayed(task.start, saved))
    ]
    same = (task for task in fitting if fingerprint(task.start.room) == saved.room_sha256)
    return next(same, fitting[0] if len(fitting) == 1 else None)


def _turns(start: Game, saved: SavedGame) -> Iterator[Turn]:
    for event, game, _ in replayed(start, saved):
        if event.kind in ("action", "hint") and event.action:
            yield Turn(game, event.action, event.kind == "hint", event.at or 0)
