"""A pool of reusable worker processes, whose jobs stream their results and can be cancelled."""

import asyncio
import json
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

from escape_author.engine.errors import NoAnswerError

_MAX_LINE_BYTES = 1 << 28
# A cancelled job may still finish in less time than a new worker takes to start.
_GRACE_SECONDS = 1.0


class WorkerPool:
    """At most `size` processes, each running a `module` that calls `process.serve`.

    They start on demand, but `prestarted` of them are kept running once `start` has been called.
    """

    def __init__(
        self, module: str, *, size: int, prestarted: int = 0, cwd: Path | None = None
    ) -> None:
        self._module = module
        self._prestarted = prestarted
        self._cwd = cwd
        self._workers: set[Process] = set()
        self._idle: list[Process] = []
        self._slots = asyncio.Semaphore(size)
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        while len(self._workers) < self._prestarted:
            self._idle.append(await self._spawn())

    async def run(self, job: str, arguments: object) -> AsyncGenerator[dict[str, Any], None]:
        """Yield a job's results. Closing the generator cancels it; a failure is `NoAnswerError`."""
        await self._slots.acquire()
        try:
            self._idle = [worker for worker in self._idle if worker.returncode is None]
            worker = self._idle.pop() if self._idle else await self._spawn()
        except BaseException:
            self._slots.release()
            raise
        assert worker.stdin and worker.stdout
        is_done = False
        try:
            worker.stdin.write(json.dumps([job, arguments]).encode() + b"\n")
            while (line := await worker.stdout.readline()).endswith(b"\n"):
                if is_done := line.strip() == b"null":
                    return
                if "error" in (result := json.loads(line)):
                    raise NoAnswerError(result["error"])
                yield result
            raise NoAnswerError(f"the worker process ended with code {await worker.wait()}")
        finally:
            self._in_background(self._release(worker, is_done))

    async def close(self) -> None:
        self._prestarted = 0
        await asyncio.sleep(0)  # A task that is cancelled before it starts skips its `finally`.
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _spawn(self) -> Process:
        # -P keeps the folder that is being edited off the import path. In a process group of its
        # own, a worker does not get the terminal's Ctrl-C.
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", self._module),
            cwd=self._cwd,
            stdin=PIPE,
            stdout=PIPE,
            limit=_MAX_LINE_BYTES,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._workers.add(worker)
        self._in_background(self._supervise(worker))
        return worker

    async def _supervise(self, worker: Process) -> None:
        """Kill the worker when this task is cancelled, as it is when the event loop ends."""
        try:
            await worker.wait()
        finally:
            await self._kill(worker)

    async def _release(self, worker: Process, is_done: bool) -> None:
        assert worker.stdout
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GRACE_SECONDS):
                    while not is_done and (line := await worker.stdout.readline()):
                        is_done = line.strip() == b"null"
            if is_done:
                self._idle.append(worker)
            else:
                await self._kill(worker)
                await self.start()
        finally:
            self._slots.release()

    async def _kill(self, worker: Process) -> None:
        self._workers.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)
