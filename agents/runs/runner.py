"""Running a benchmark, or what is left of it."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from escape_author.agents.control import Control
from escape_author.agents.failures import StoppedError
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.rooms.escapebench_files import write_escapebench_files
from escape_author.agents.runs.episode import Job
from escape_author.agents.runs.journal import JournalFile, read_journal, tokens_in
from escape_author.agents.runs.local import LocalPlayer
from escape_author.agents.runs.manifest import MANIFEST, Manifest
from escape_author.agents.runs.plan import Benchmark, plan
from escape_author.agents.runs.results import INTERRUPTED, Run, write_json
from escape_author.agents.runs.store import RESULTS, RunChangedError, Store, usual_folder
from escape_author.agents.tasks import Record
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath

_USUAL_JOBS = 4
_SECONDS_BETWEEN_REPORTS = 0.2
_SECONDS_BETWEEN_SAVES = 5.0

Play = Callable[[Job, JournalFile], Record]


@dataclass(frozen=True, kw_only=True)
class Progress:
    """`ended` includes the `errors`. `steps` are those of this sitting, and `tokens` of all."""

    folder: Path
    episodes: int
    ended: int
    errors: int
    steps: int
    tokens: int


def run_benchmark(
    benchmark: Benchmark,
    out: StrPath | None = None,
    *,
    jobs: int | None = None,
    max_tokens_total: int | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    escapebench_files: bool = True,
    on_remark: Callable[[str], None] = lambda text: None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
) -> Run:
    """Play the episodes that the folder `out` lacks, and return all those of this benchmark.

    If Ctrl-C, the token limit or a refused key ends it early, `Run.stopped` says so.
    """
    if (jobs is not None and jobs < 1) or (max_tokens_total or 0) < 0:
        raise UsageError("jobs must be at least 1, and the token limit 0 or more")
    planned, wanted = plan(benchmark, on_remark)
    control = Control(token_limit=max_tokens_total)
    try:
        with ExitStack() as stack:
            play, usual_jobs = _venue(scheduler, planned, control, stack)
            store, manifest, planned = _open(
                benchmark, out, (planned, wanted), overwrite, on_remark, stack
            )
            for job in planned:
                if job.task.name not in manifest.tasks:
                    manifest.tasks[job.task.name] = job.task.facts()
            manifest.write(store.folder / MANIFEST)
            sitting = _Sitting(store, manifest, planned, control, escapebench_files)
            sitting.run(play, jobs or usual_jobs, on_progress)
    except OSError as error:
        place = error.filename or out or "the run's folder"
        raise UsageError(f"cannot write {place}: {str(error.strerror or error).lower()}") from None
    run = store.as_run(manifest.only(wanted.planned), sitting.results)
    return replace(run, stopped=control.reason)


def _venue(
    scheduler: str | None, jobs: list[Job], control: Control, stack: ExitStack
) -> tuple[Play, int]:
    """How episodes get played, and how many at a time unless the user says."""
    if scheduler:
        from escape_author.agents.runs.cluster import Cluster

        cluster = stack.enter_context(closing(Cluster(scheduler, control)))
        return cluster.play, cluster.threads
    player = stack.enter_context(closing(LocalPlayer(control)))
    # The baselines never wait for anything, so more threads would only get in each other's way.
    waits = any(job.key.agent not in WITHOUT_A_MODEL for job in jobs)

    def play(job: Job, file: JournalFile) -> Record:
        return player.play(job, list(file.records), file)

    return play, _USUAL_JOBS if waits else 1


def _open(
    benchmark: Benchmark,
    out: StrPath | None,
    as_asked: tuple[list[Job], Manifest],
    overwrite: bool,
    remark: Callable[[str], None],
    stack: ExitStack,
) -> tuple[Store, Manifest, list[Job]]:
    """With no `out`, take the first of runs/SUITE, runs/SUITE-2, ... that can be joined.

    A run that began under an earlier revision of the protocol goes on under it.
    """
    passed_over = None
    for number in count(1):
        jobs, wanted = as_asked
        usual = usual_folder(wanted.suite, str(number) if number > 1 else "")
        store = Store(usual if out is None else Path(out))
        with ExitStack() as attempt:
            attempt.enter_context(store.locked())
            revision = store.earlier_revision(wanted, overwrite=overwrite, may_grow=out is not None)
            if revision:
                settings = replace(benchmark.settings, revision=revision)
                jobs, wanted = plan(replace(benchmark, settings=settings), lambda text: None)
            try:
                manifest = store.admit(wanted, overwrite=overwrite)
            except RunChangedError as error:
                if out is not None:
                    raise
                passed_over = f"Leaving {store.folder} as it is: {'; '.join(error.changes)}."
                continue
            stack.push(attempt.pop_all())
            break
    if passed_over:
        remark(passed_over)
    if revision:
        remark(
            f"{store.folder} began under revision {revision} of the protocol, and keeps to it. "
            f"For revision {benchmark.settings.revision}, name another --out."
        )
    return store, manifest, jobs


class _Sitting:
    """One call's work on a run. Only the calling thread touches `results` and results.json."""

    def __init__(
        self, store: Store, manifest: Manifest, jobs: list[Job], control: Control, legacy: bool
    ) -> None:
        self._store = store
        self._manifest = manifest
        self._jobs = jobs
        self._control = control
        self._writes_escapebench_files = legacy and manifest.suite == "rooms"
        self._waiting: queue.SimpleQueue[Job] = queue.SimpleQueue()
        self._news: queue.SimpleQueue[tuple[Job, Record] | BaseException | None] = (
            queue.SimpleQueue()
        )
        self._ended = self._errors = 0
        self.results = store.results(manifest)
        for job in jobs:
            result = self.results.get(job.key)
            if result and result["outcome"] != "error":
                self._ended += 1
                control.count(tokens=tokens_in([result]))
            else:
                control.count(tokens=tokens_in(read_journal(store.episode_folder(job.key))))
                self._waiting.put(job)

    def run(self, play: Play, jobs: int, on_progress: Callable[[Progress], None]) -> None:
        on_progress(self._progress())
        self._save()
        threads = [
            threading.Thread(target=self._work, args=(play,), daemon=True)
            for _ in range(min(jobs, self._waiting.qsize()))
        ]
        for thread in threads:
            thread.start()
        try:
            self._supervise(threads, on_progress)
        except BaseException:
            self._control.stop("the runner failed", grace=0)
            for thread in threads:
                thread.join()
            raise
        finally:
            self.results = self._store.results(self._manifest)
            self._save()

    def _supervise(
        self, threads: list[threading.Thread], on_progress: Callable[[Progress], None]
    ) -> None:
        saved = time.monotonic()
        while any(thread.is_alive() for thread in threads) or not self._news.empty():
            try:
                self._take_news()
                on_progress(self._progress())
                if time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    self._save()
                    saved = time.monotonic()
            except KeyboardInterrupt:
                if self._control.reason:
                    self._control.stop(INTERRUPTED, grace=0)
                self._control.stop(INTERRUPTED)

    def _take_news(self) -> None:
        try:
            news = self._news.get(timeout=_SECONDS_BETWEEN_REPORTS)
        except queue.Empty:
            return
        if isinstance(news, BaseException):
            raise news
        if news:
            job, result = news
            self.results[job.key] = result
            self._ended += 1
            self._errors += result["outcome"] == "error"

    def _work(self, play: Play) -> None:
        try:
            while True:
                self._control.check()
                job = self._waiting.get_nowait()
                self._news.put((job, self._play(play, job)))
        except (queue.Empty, StoppedError):
            self._news.put(None)
        except BaseException as error:
            self._news.put(error)

    def _play(self, play: Play, job: Job) -> Record:
        folder = self._store.episode_folder(job.key)
        self._store.reopen(job.key)
        with closing(JournalFile(folder, self._count)) as file:
            result = play(job, file)
        if self._writes_escapebench_files:
            room = self._manifest.tasks[job.key.room]
            write_escapebench_files(folder, file.records, result, room, job.settings)
        self._store.save_result(result)
        return result

    def _count(self, record: Record) -> None:
        self._control.count(tokens=tokens_in([record]), steps=record["kind"] == "step")

    def _save(self) -> None:
        run = self._store.as_run(self._manifest, self.results)
        write_json(self._store.folder / RESULTS, run.to_json())

    def _progress(self) -> Progress:
        return Progress(
            folder=self._store.folder,
            episodes=len(self._jobs),
            ended=self._ended,
            errors=self._errors,
            steps=self._control.steps,
            tokens=self._control.tokens,
        )
