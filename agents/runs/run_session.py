"""One session of a run: its worker threads, its counters, and the saving of their results."""

import queue
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from escape_author.agents.analysis.annotation import annotate_episode
from escape_author.agents.control import Control
from escape_author.agents.failures import StoppedError
from escape_author.agents.rooms.escapebench_files import write_escapebench_files
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.episode import EpisodeKey, Job
from escape_author.agents.runs.journal import JournalFile, read_journal
from escape_author.agents.runs.manifest import Manifest
from escape_author.agents.runs.prices import Price, money
from escape_author.agents.runs.results import INTERRUPTED, Run
from escape_author.agents.runs.store import Store
from escape_author.agents.tasks import Record

_SECONDS_BETWEEN_REPORTS = 0.2
_SECONDS_BETWEEN_SAVES = 5.0

Play = Callable[[Job, JournalFile], Record]


@dataclass(frozen=True, kw_only=True)
class Progress:
    """How a run stands. `ended` includes the `errors`.

    `steps` are those of this session; `tokens` and `cost` are of all, as far as there are prices.
    """

    folder: Path
    episodes: int
    ended: int
    errors: int
    steps: int
    tokens: int
    cost: float = 0.0


@dataclass(eq=False)
class Part:
    """A benchmark, or a variant of an experiment, in its folder.

    `jobs` are those asked for. The `discarded` episodes are to go before any is played.
    """

    store: Store
    manifest: Manifest
    jobs: list[Job]
    results: dict[EpisodeKey, Record]
    discarded: Collection[EpisodeKey] = ()

    @property
    def revision(self) -> int:
        return int(self.manifest.settings["revision"])

    @property
    def waiting(self) -> list[Job]:
        return [job for job in self.jobs if not self.is_done(job)]

    def is_done(self, job: Job) -> bool:
        return job.key in self.results and self.results[job.key]["outcome"] != "error"

    def as_measured(self, job: Job) -> Job:
        if not isinstance(job.task, RoomTask):
            return job
        return replace(job, task=job.task.with_stored_route(self.manifest.tasks[job.key.room]))

    def price(self, job: Job) -> Price | None:
        return self.manifest.prices.get(job.key.model or "")

    def finish(
        self, job: Job, result: Record, journal: list[Record], *, escapebench_files: bool = True
    ) -> Record:
        """Analyse an episode that has ended, and save its result."""
        folder, facts = self.store.episode_folder(job.key), self.manifest.tasks[job.key.room]
        if isinstance(job.task, RoomTask):
            result = annotate_episode(job.task, result, journal, facts, self.manifest.settings)
            if escapebench_files:
                write_escapebench_files(folder, journal, result, facts, job.settings)
        self.store.save_result(result)
        return result

    def as_asked(self) -> Run:
        """The run without the episodes that other commands put in its folder."""
        return self.store.as_run(self.manifest.only([job.key for job in self.jobs]), self.results)


class SpendingControl(Control):
    """A `Control` that counts a run's steps, tokens and money, and stops at a limit."""

    def __init__(self, token_limit: int | None, cost_limit: float | None) -> None:
        super().__init__()
        self.steps, self.tokens, self.cost = 0, 0, 0.0
        self._token_limit, self._cost_limit = token_limit, cost_limit

    def count(self, price: Price | None, record: Record) -> None:
        """Add a journal's record, or an episode's result."""
        with self._lock:
            self.steps += record.get("kind") == "step"
            self.tokens += record.get("prompt_tokens", 0) + record.get("completion_tokens", 0)
            self.cost += price.of(record) if price else 0

    def check_budget(self) -> None:
        if self._cost_limit is not None and self.cost >= self._cost_limit:
            spent = f"{money(self.cost)} is spent, and the limit is {money(self._cost_limit)}"
            self.stop(spent, grace=float("inf"))
        if self._token_limit is not None and self.tokens >= self._token_limit:
            spent = f"{self.tokens:,} tokens are spent, and the limit is {self._token_limit:,}"
            self.stop(spent, grace=float("inf"))
        super().check_budget()


class RunSession:
    """Plays the episodes that some parts lack. Only the calling thread touches their `results`."""

    def __init__(
        self,
        folder: Path,
        plays: dict[Part, Play],
        budget: SpendingControl,
        save: Callable[[], None],
        escapebench_files: bool,
    ) -> None:
        self._folder, self._plays, self._budget, self._save = folder, plays, budget, save
        self._escapebench_files = escapebench_files
        self._waiting: queue.SimpleQueue[tuple[Part, Job]] = queue.SimpleQueue()
        self._finished: queue.SimpleQueue[tuple[Part, Job, Record] | BaseException | None] = (
            queue.SimpleQueue()
        )
        # Parts take turns, so that an experiment that is cut short has covered them evenly.
        for turn in zip_longest(
            *([(part, part.as_measured(job)) for job in part.waiting] for part in plays)
        ):
            for each in filter(None, turn):
                self._waiting.put(each)
        self._episodes = sum(len(part.jobs) for part in plays)
        self._ended, self._errors = self._episodes - self._waiting.qsize(), 0
        self._caveats: dict[tuple[Part, str | None], frozenset[str]] = defaultdict(frozenset)
        for part in plays:
            for key, result in part.results.items():
                self._caveats[part, key.model] |= set(result["caveats"])
            for job in part.jobs:
                folder = part.store.episode_folder(job.key)
                for usage in [part.results[job.key]] if part.is_done(job) else read_journal(folder):
                    budget.count(part.price(job), usage)
        budget.steps = 0  # Only this session's are shown.

    def run(self, jobs: int, on_progress: Callable[[Progress], None]) -> None:
        on_progress(self._progress())
        self._save()
        threads = [
            threading.Thread(target=self._work, daemon=True)
            for _ in range(min(jobs, self._waiting.qsize()))
        ]
        for thread in threads:
            thread.start()
        try:
            self._supervise(threads, on_progress)
        except BaseException:
            self._budget.stop("the runner failed", grace=0)
            for thread in threads:
                thread.join()
            raise
        finally:
            for part in self._plays:
                part.results = part.store.results(part.manifest)
            self._save()

    def _supervise(
        self, threads: list[threading.Thread], on_progress: Callable[[Progress], None]
    ) -> None:
        saved = time.monotonic()
        while any(thread.is_alive() for thread in threads) or not self._finished.empty():
            try:
                self._collect()
                on_progress(self._progress())
                if time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    self._save()
                    saved = time.monotonic()
            except KeyboardInterrupt:
                if self._budget.reason:
                    self._budget.stop(INTERRUPTED, grace=0)
                self._budget.stop(INTERRUPTED)

    def _collect(self) -> None:
        try:
            finished = self._finished.get(timeout=_SECONDS_BETWEEN_REPORTS)
        except queue.Empty:
            return
        if isinstance(finished, BaseException):
            raise finished
        if finished:
            part, job, result = finished
            part.results[job.key] = result
            self._ended += 1
            self._errors += result["outcome"] == "error"

    def _work(self) -> None:
        try:
            while True:
                self._budget.check()
                part, job = self._waiting.get_nowait()
                self._finished.put((part, job, self._play(part, job)))
        except (queue.Empty, StoppedError):
            self._finished.put(None)
        except BaseException as error:
            self._finished.put(error)

    def _play(self, part: Part, job: Job) -> Record:
        folder = part.store.episode_folder(job.key)
        part.store.reopen(job.key)
        job = replace(job, known_caveats=self._caveats[part, job.key.model])
        with closing(JournalFile(folder, partial(self._budget.count, part.price(job)))) as file:
            result = self._plays[part](job, file)
        self._caveats[part, job.key.model] |= set(result["caveats"])
        return part.finish(job, result, file.records, escapebench_files=self._escapebench_files)

    def _progress(self) -> Progress:
        return Progress(
            folder=self._folder,
            episodes=self._episodes,
            ended=self._ended,
            errors=self._errors,
            steps=self._budget.steps,
            tokens=self._budget.tokens,
            cost=self._budget.cost,
        )
