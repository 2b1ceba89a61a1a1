"""People's games as episodes, so that they can stand in a report beside a run's agents."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from escape_author.agents.analysis.annotation import annotate_episode
from escape_author.agents.episode_loop import EpisodeLoop, EpisodeParts
from escape_author.agents.prompts import Prompts
from escape_author.agents.rooms.hints import HintedAction
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.rooms.world import RoomWorld
from escape_author.agents.runs.episode import EpisodeKey, Job, result_of
from escape_author.agents.runs.journal import Journal, MemorySink
from escape_author.agents.runs.results import Run
from escape_author.agents.tasks import Record
from escape_author.engine.play.game import Game

PEOPLE, PLAYTEST = "people", "playtest"


class Turn(NamedTuple):
    """An action that was taken, or hinted at, in a game. After an undo, that is an earlier one."""

    game: Game
    action: str
    is_hint: bool
    seconds: float


def with_people(
    run: Run, tasks: Mapping[str, RoomTask], games: Mapping[str, Sequence[list[Turn]]]
) -> Run:
    """The run with an episode for each game of each room, and in an experiment one more variant
    for each protocol. Nothing is written."""
    if not run.variants:
        return replace(run, episodes=run.episodes + _episodes(run, tasks, games))
    added = []
    for part in {str(each.protocol): each for each in run.variants}.values():
        episodes = _episodes(part, tasks, games)
        added.append(replace(part, variant=PEOPLE, episodes=episodes, unfinished=[]))
    return replace(Run.of_variants(run.folder, [*run.variants, *added]), stopped=run.stopped)


def _episodes(
    run: Run, tasks: Mapping[str, RoomTask], games: Mapping[str, Sequence[list[Turn]]]
) -> list[Record]:
    return [
        _episode(run, tasks[room].with_stored_route(run.tasks[room]), number, turns)
        for room in games
        if room in run.tasks
        for number, turns in enumerate(games[room])
    ]


def _episode(run: Run, task: RoomTask, number: int, turns: Iterable[Turn]) -> Record:
    """Steps that were undone count. Where the protocol has no hints, the first ends the episode."""
    rules, sink = run.played_under(), MemorySink()
    has_hints = rules.stuck_steps >= 0 and rules.stuck_behavior == "help"
    settings, journal = replace(rules, stuck_steps=-1), Journal([], sink)
    prompts = Prompts.load(None, settings.revision)
    parts = EpisodeParts.of(task, settings, prompts, journal)
    episode, world = EpisodeLoop(parts), parts.world
    assert isinstance(world, RoomWorld)
    scene_of = {str(entry.action): entry.scene for entry in task.chain.entries}
    hinted, seconds = set(), 0.0
    for turn in turns:
        if episode.done or (turn.is_hint and not has_hints):
            break
        world.rewind(turn.game)
        seconds = turn.seconds
        if not turn.is_hint:
            episode.step(turn.action)
            if turn.action in hinted:
                sink.records[-1]["hint"] = turn.action
        elif turn.action not in hinted:  # A person may ask for the same hint to be made stronger.
            hinted.add(turn.action)
            scene = scene_of.get(turn.action, turn.game.scene.name)
            world.count_hint(HintedAction(scene, turn.action))
    key = EpisodeKey(PEOPLE, None, task.name, number)
    result = result_of(Job(key, task, rules, prompts, harness=PLAYTEST), episode, [])
    result |= {"outcome": result["outcome"] or "stuck", "seconds": seconds}
    result = annotate_episode(task, result, sink.records, run.tasks[task.name], run.settings)
    return result | {"journal": sink.records}
