"""A run that an outside agent plays by calls, at its own pace. It is what `mcp --bench` serves."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Self

from escape_author.agents.episode_loop import EpisodeLoop, EpisodeParts
from escape_author.agents.failures import EpisodeError
from escape_author.agents.runs.episode import Job, result_of, unplayed
from escape_author.agents.runs.journal import JOURNAL, Journal, JournalFile, digest
from escape_author.agents.runs.plan import Benchmark
from escape_author.agents.runs.resume import RunOpener
from escape_author.agents.runs.runner import add_facts
from escape_author.agents.runs.store import writing_to
from escape_author.agents.tasks import Record
from escape_author.agents.tool_use import first_observation, take_step
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.files import StrPath


@dataclass(frozen=True)
class _OpenEpisode:
    episode: EpisodeLoop
    parts: EpisodeParts
    file: JournalFile


class ServedRun:
    """The episodes of a benchmark, handed out one by one. Each step is on disk before its answer.

    The benchmark has one agent and at most one model, which are only labels. An episode that was
    handed out is reserved until it has been idle for `lease` seconds, and is then handed out again
    as it stands. With a lease of 0, for a single client, none can be skipped. Calls may come from
    any thread. What they return or raise names no file and no answer.
    """

    def __init__(
        self,
        benchmark: Benchmark,
        out: StrPath,
        *,
        harness: str = "python",
        lease: float = 0,
        on_remark: Callable[[str], None] = lambda text: None,
    ) -> None:
        if benchmark.suite != "rooms" or len(benchmark.agents) != 1 or len(benchmark.models) > 1:
            raise UsageError("a served run has rooms, one agent and at most one model")
        with ExitStack() as stack, writing_to(out):
            _, [part] = RunOpener(False, on_remark, stack, harness).open(benchmark, out)
            # Clients wait only seconds for an answer, so the searches wait for an episode's end.
            add_facts([part], provisional=True)
            part.store.save_manifest(part.manifest)
            part.store.save_results(part.manifest, part.results)
            self._stack = stack.pop_all()
        self._part, self._lease, self._remark = part, lease, on_remark
        self._jobs = {f"e{digest(repr(tuple(job.key)))[:10]}": job for job in part.jobs}
        self._waiting = {name: job for name, job in self._jobs.items() if not part.is_done(job)}
        self._open: dict[str, _OpenEpisode] = {}
        self._leased_until: dict[str, float] = {}
        self._lock = threading.Lock()

    def start(self) -> Record:
        """`episode`, the id of the next one or None if all have ended, and its `observation`."""
        with self._lock:
            while name := self._next_free():
                with suppress(EpisodeError), self._playing(name) as current:
                    if not current.episode.done:
                        text = first_observation(current.episode, current.parts.prompter.memory)
                        return {"episode": name, "observation": text}
            return {"episode": None, "observation": "No episode is left. You can stop."}

    def act(self, episode: str, action: str) -> Record:
        """The `observation` after a step, the step's `outcome`, and whether the episode is `done`.

        `result` is the episode's outcome, or None until it has one.
        """
        with self._lock:
            job = self._jobs.get(episode)
            if not (job and (self._part.store.episode_folder(job.key) / JOURNAL).exists()):
                raise UsageError("there is no such episode: pass the id that `start` gave")
            if episode not in self._waiting:
                raise UsageError("that episode has ended: call `start` for the next")
            with self._playing(episode) as current:
                event, text = take_step(current.episode, action)
            done, result = current.episode.done, current.episode.metrics["outcome"]
            text += " Call `start` for the next." if done else ""
            return {"observation": text, "outcome": event.outcome, "done": done, "result": result}

    def close(self) -> None:
        """Release the folder. Unfinished episodes go on when it is next opened."""
        with self._lock, self._stack:
            for name in list(self._open):
                self._drop(name)
            self._waiting.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def _next_free(self) -> str | None:
        """Two runs of a room are never open at once, or one could be used to try things out."""
        now = time.monotonic()
        taken = {self._jobs[name].key.room for name, end in self._leased_until.items() if end > now}
        free = next((n for n, job in self._waiting.items() if job.key.room not in taken), None)
        if taken and not free:
            raise UsageError(
                "every room that is left is being played. Go on with `act` if one is yours; an "
                f"episode that is idle for {self._lease:g} s is handed out again"
            )
        return free

    @contextmanager
    def _playing(self, name: str) -> Iterator[_OpenEpisode]:
        """Open an episode, and save it once it ends. An `EpisodeError` ends it until next time."""
        job = self._waiting[name]
        try:
            try:
                yield (current := self._open.get(name) or self._resume(name))
            except EpisodeError as error:
                self._remark(f"error: {job.key.room}: {error}")
                self._finish(name, unplayed(job, str(error)) | {"error_source": error.source})
                raise EpisodeError(
                    "no hint was found, so the episode is put off: call `start`"
                ) from None
            self._leased_until[name] = time.monotonic() + self._lease
            if current.episode.done:
                result = result_of(job, current.episode, [])
                self._finish(name, result | {"seconds": current.parts.journal.seconds})
        except OSError as error:
            self._drop(name)  # Its journal says how far it really came.
            self._remark(f"error: cannot write to {self._part.store.folder}: {error.strerror}")
            raise NoAnswerError("the server cannot save: call `start` to try again") from None

    def _resume(self, name: str) -> _OpenEpisode:
        """Replay the agent's own steps from the journal, which a new episode has none of."""
        job, store = self._waiting[name], self._part.store
        if job.settings.is_challenge:  # Its step limit takes the search.
            job = self._with_facts(job)
        store.reopen(job.key)
        file = JournalFile(store.episode_folder(job.key), lambda record: None)
        past = list(file.records)
        parts = EpisodeParts.of(job.task, job.settings, job.prompts, Journal(past, file))
        episode = EpisodeLoop(parts)
        self._open[name] = _OpenEpisode(episode, parts, file)
        for record in past:
            if record["kind"] == "step" and "mode" not in record and not episode.done:
                episode.step(str(record.get("said", record["action"])))
        return self._open[name]

    def _finish(self, name: str, result: Record) -> None:
        part, job = self._part, self._with_facts(self._waiting[name])
        records = self._open[name].file.records if name in self._open else []
        part.results[job.key] = part.finish(job, result, records)
        part.store.save_results(part.manifest, part.results)
        self._drop(name)
        del self._waiting[name]

    def _with_facts(self, job: Job) -> Job:
        part = self._part
        add_facts([replace(part, jobs=[job])])
        part.store.save_manifest(part.manifest)
        return part.as_measured(job)

    def _drop(self, name: str) -> None:
        self._leased_until.pop(name, None)
        if current := self._open.pop(name, None):
            with suppress(OSError):
                current.file.close()
