"""What a player used in earlier play, as a basis for the forecast of further episodes."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from statistics import fmean

from escape_author.agents.reports.intervals import t_quantile
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.episode import EpisodeKey, Job
from escape_author.agents.runs.journal import read_journal
from escape_author.agents.runs.loading import load_run
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.store import RESULTS, RUNS, Store
from escape_author.agents.settings import PROTOCOL, Settings
from escape_author.agents.tasks import Record
from escape_author.engine.display import counted
from escape_author.engine.errors import EscapeAuthorError

USAGE = ("calls", "prompt_tokens", "completion_tokens", "cached_tokens", "cache_write_tokens")
_OF_PROMPTS = ("prompt_tokens", "cached_tokens", "cache_write_tokens")
Usage = dict[str, float]

_CONFIDENCE = 0.9
# A prior on the standard deviation of the logarithm of an episode's tokens, and its weight in
# games. Without it, one game would give no range, and two that happen to agree too narrow a one.
_PRIOR_DEVIATION, _PRIOR_GAMES = 0.5, 2
# Prompts grow as the memory and the bag fill, so the first calls understate the later ones.
_PER_CALL_FACTORS = (0.8, 1.5)


class Pilots:
    """The runs in a folder, beside it, and in ./runs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def narrow(
        self, jobs: list[Job], bounds: tuple[Usage, Usage]
    ) -> tuple[tuple[Usage, Usage], str] | None:
        """A range for some episodes of one player, and what it rests on, if it has played.

        Whole episodes under the same rules give a prediction interval. Failing those, any calls
        give the tokens of a call, while the number of calls keeps its `bounds`.
        """
        job = jobs[0]
        runs = [(run, settings) for run, settings in self._runs if run.suite == job.task.suite]
        alike = [run for run, settings in runs if _same(settings, job.settings)]
        whole = [(run, e) for run in alike for e in run.episodes if _is_of(e, job)]
        if whole := [(run, e) for run, e in whole if e["outcome"] != "error" and e["calls"]]:
            source = _folders([run for run, _ in whole])
            basis = f"A 90% range, from {counted(len(whole), 'episode')} in {source}."
            return _predicted(whole, jobs), basis
        prompted_alike = [
            run for run, settings in runs if _same(settings, job.settings, rules=False)
        ]
        calls = [(run, usage) for run in prompted_alike for usage in _usages(run, job)]
        if not calls:
            return None
        total = _sum([usage for _, usage in calls])
        least, most = (
            _scaled(total, factor * end["calls"] / total["calls"]) | {"calls": end["calls"]}
            for end, factor in zip(bounds, _PER_CALL_FACTORS, strict=True)
        )
        if job.settings.window is None:  # A chat's mean call grows in step with its length.
            length = sum(usage["calls"] ** 2 for _, usage in calls) / total["calls"]
            for end, limit in ((least, min), (most, max)):
                growth = limit(1, end["calls"] / len(jobs) / length)
                end |= _scaled({name: end[name] for name in _OF_PROMPTS}, growth)
        source = f"{counted(int(total['calls']), 'call')} in {_folders([run for run, _ in calls])}"
        basis = f"Tokens are from {source}. A whole episode would narrow the calls too."
        return (least, most), basis

    @cached_property
    def _runs(self) -> list[tuple[Run, Settings]]:
        beside = (
            path.parent for top in (self._folder.parent, RUNS) for path in top.glob(f"*/{RESULTS}")
        )
        found = []
        for folder in {each.resolve(): each for each in [*sorted(beside), self._folder]}.values():
            with suppress(EscapeAuthorError):  # It holds no run yet, or something else.
                run = load_run(folder)
                found += [(part, part.played_under()) for part in run.variants or [run]]
        return found


def _predicted(whole: list[tuple[Run, Record]], jobs: list[Job]) -> tuple[Usage, Usage]:
    """A ratio estimate by the rooms' sizes, in a log-normal prediction interval over games."""
    sizes = [_size(run.tasks[episode["room"]]) for run, episode in whole]
    by_game = defaultdict(list)
    for (run, episode), size in zip(whole, sizes, strict=True):
        tokens = max(1, episode["prompt_tokens"] + episode["completion_tokens"])
        by_game[run.tasks[episode["room"]]["game"]].append(tokens / size)
    logs = [math.log(fmean(each)) for each in by_game.values()]
    squares = sum((each - fmean(logs)) ** 2 for each in logs) + _PRIOR_GAMES * _PRIOR_DEVIATION**2
    df, rooms = len(logs) - 1 + _PRIOR_GAMES, len({job.task.name for job in jobs})
    error = math.sqrt(squares / df * (1 / len(logs) + 1 / rooms))
    factor = math.exp(t_quantile(df, _CONFIDENCE) * error)
    mean = _scaled(_sum([e for _, e in whole]), sum(map(_size_of_job, jobs)) / sum(sizes))
    most_calls = sum(job.settings.max_steps for job in jobs) * max(
        1, *(episode["calls"] / max(1, episode["steps"]) for _, episode in whole)
    )
    least, most = (min(each, most_calls / mean["calls"]) for each in (1 / factor, factor))
    return _scaled(mean, least), _scaled(mean, most)


def _size(facts: Record) -> int:
    """What an episode's length grows with."""
    return max(
        1, facts["key_steps"] + facts["tools"] if "tools" in facts else facts.get("limit", 1)
    )


def _size_of_job(job: Job) -> int:
    if not isinstance(job.task, RoomTask):
        return _size(job.task.facts())
    room = job.task.start.room  # Its facts would take a search.
    return _size({"key_steps": room.total_key_steps, "tools": room.total_tools})


def _same(theirs: Settings, ours: Settings, *, rules: bool = True) -> bool:
    """Seeds and the revision do not count. Without `rules`, nor does what ends an episode."""
    ignored = ("seed", "sampling_seed", "revision", *(() if rules else PROTOCOL))
    return all(value == vars(ours)[name] or name in ignored for name, value in vars(theirs).items())


def _is_of(episode: Record, job: Job) -> bool:
    return (episode["agent"], episode["model"]) == job.key[:2] and not episode.get("harness")


def _usages(run: Run, job: Job) -> Iterator[Record]:
    yield from (each for each in run.episodes if _is_of(each, job) and each["calls"])
    for key in (EpisodeKey.of(each) for each in run.unfinished if _is_of(each, job)):
        records = read_journal(Store(run.folder).episode_folder(key))
        if calls := [each | {"calls": 1} for each in records if "prompt_tokens" in each]:
            yield _sum(calls)


def _sum(usages: list[Record]) -> Usage:
    return {name: sum(each.get(name, 0) for each in usages) for name in USAGE}


def _scaled(usage: Usage, factor: float) -> Usage:
    return {name: count * factor for name, count in usage.items()}


def _folders(runs: list[Run]) -> str:
    first, *others = dict.fromkeys(str(run.folder) for run in runs)
    return first + (f" and {counted(len(others), 'other folder')}" if others else "")
