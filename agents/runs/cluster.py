"""Playing episodes on a Dask cluster, whose workers share no disk with the caller.

A worker is sent a job with its journal so far, and streams new records back through a queue. The
caller alone writes files. When a worker dies, Dask runs its task again from the old journal, which
would repeat paid calls; so a second attempt returns at once, and the caller sends the job afresh.
"""

import json
import threading
import time
import uuid
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any

from escape_author import __version__
from escape_author.agents.control import Control
from escape_author.agents.failures import StoppedError
from escape_author.agents.runs.episode import Job, unplayed
from escape_author.agents.runs.journal import JournalFile
from escape_author.agents.runs.local import LocalPlayer
from escape_author.agents.tasks import Record
from escape_author.engine.errors import NoAnswerError, UsageError, needs_extra

_POLL_SECONDS = 0.05
_SECONDS_TO_CONNECT = 10
_MOST_LOSSES_WITHOUT_PROGRESS = 3
_CANCELLED = "the caller has stopped"


@dataclass(frozen=True)
class _Payload:
    """A wrapper that shows none of its contents, as Dask logs the arguments of a failed task."""

    name: str
    version: str
    job: Job = field(repr=False)
    journal: str = field(repr=False)


class Cluster:
    def __init__(self, address: str, control: Control) -> None:
        self._dask = _distributed()
        self._control = control
        try:
            self._client = self._dask.Client(
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except ValueError as error:
            raise UsageError(f"'{address}' is not a scheduler's address: {error}") from None
        except OSError:
            raise NoAnswerError(f"no Dask scheduler answers at {address}") from None
        self.threads: int = max(1, sum(self._client.nthreads().values()))

    def close(self) -> None:
        self._client.close()

    def play(self, job: Job, file: JournalFile) -> Record:
        losses = 0
        while True:
            self._control.check()
            length = len(file.records)
            if result := self._attempt(job, file):
                return result
            losses = 0 if len(file.records) > length else losses + 1
            if losses >= _MOST_LOSSES_WITHOUT_PROGRESS:
                return unplayed(job, f"{losses} workers in a row were lost while playing it")

    def _attempt(self, job: Job, file: JournalFile) -> Record | None:
        """None if the worker was lost."""
        name = f"escape-author-{uuid.uuid4().hex}"
        try:
            channel = _Channel(name, self._client)
            payload = _Payload(name, __version__, job, json.dumps(file.records))
            future = self._client.submit(_play_on_worker, payload, key=name)
            try:
                self._follow(future, channel, file)
                answer = json.loads(future.result())
            finally:
                with suppress(Exception):
                    future.release()
                    channel.close()
        except self._dask.KilledWorker:
            return None
        except StoppedError:
            raise
        except Exception as error:  # Dask hands on whatever its network or a worker raised.
            cause = f"playing on the cluster failed: {type(error).__name__}: {error}"
            self._control.stop(job.server.redact(cause) if job.server else cause, grace=0)
            raise StoppedError from None
        if answer["stop_run"]:
            self._control.stop(answer["stop_run"])
        result: Record | None = answer["result"]
        return result

    def _follow(self, future: Any, channel: "_Channel", file: JournalFile) -> None:
        while True:
            done = future.done()
            for batch in channel.updates.get(batch=True):
                for change in json.loads(batch):
                    if isinstance(change, int):
                        file.keep_only(change)
                    else:
                        file.append(change)
            if done:
                return
            try:
                self._control.check_budget()
            except StoppedError:
                channel.stop.set()
                if self._control.given_up or not channel.begun.is_set():
                    raise
            time.sleep(_POLL_SECONDS)


class _Channel:
    """What the caller and a worker share for one attempt. It is kept by the scheduler."""

    def __init__(self, name: str, client: Any) -> None:
        dask = _distributed()
        self.updates = dask.Queue(name, client=client)
        self.begun = dask.Event(f"{name}-begun", client=client)
        self.stop = dask.Event(f"{name}-stop", client=client)

    def close(self) -> None:
        self.updates.close()
        self.begun.clear()
        self.stop.clear()


class _Stream:
    """A journal's sink on a worker. A paid call reaches the scheduler before its reply is used."""

    def __init__(self, channel: _Channel) -> None:
        self._line = channel
        self._changes: list[Record | int] = []
        self._sent = time.monotonic()

    def append(self, record: Record) -> None:
        self._changes.append(record)
        if record["kind"] == "call" or time.monotonic() - self._sent > _POLL_SECONDS:
            self.flush()

    def keep_only(self, count: int) -> None:
        self._changes.append(count)

    def flush(self) -> None:
        changes, self._changes = self._changes, []
        self._line.updates.put(json.dumps(changes))
        self._sent = time.monotonic()


def _play_on_worker(payload: _Payload) -> str:
    if payload.version != __version__:
        raise UsageError(f"a worker has escape-author {__version__}, not {payload.version}")
    worker = _distributed().get_worker()
    channel = _Channel(payload.name, _distributed().get_client())
    control, finished, result = Control(), threading.Event(), None

    def watch() -> None:
        # If the caller is killed, nobody says stop, but the scheduler cancels its tasks.
        with suppress(Exception):
            while not finished.wait(2 * _POLL_SECONDS):
                if worker.state.tasks[payload.name].state == "cancelled" or channel.stop.is_set():
                    break
        control.stop(_CANCELLED, grace=float("inf"))

    if not channel.begun.is_set():
        channel.begun.set()
        stream = _Stream(channel)
        threading.Thread(target=watch, daemon=True).start()
        try:
            with suppress(StoppedError), closing(LocalPlayer(control)) as player:
                result = player.play(payload.job, json.loads(payload.journal), stream)
            stream.flush()
        finally:
            finished.set()
    channel.updates.close()
    stop_run = control.reason if control.reason != _CANCELLED else None
    return json.dumps({"result": result, "stop_run": stop_run})


def _distributed() -> Any:
    try:
        import distributed
    except ImportError:
        raise UsageError(needs_extra("Dask", "dask")) from None
    return distributed
