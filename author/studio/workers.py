"""Running jobs in processes that are kept warm, so that typing never waits for a proof.

A thread would share the interpreter with the language server, and could not be stopped when the
text changes. A worker reads a line of JSON, and answers with a line for each result and then null.
"""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

from escape_author.engine.errors import NoAnswerError

_KEPT_WARM = 3
_MOST_AT_ONCE = 4
_LONGEST_LINE = 1 << 28
# A job that is no longer wanted may still finish in less time than a new worker takes to start.
_GRACE = 1.0


class Workers:
    """A pool of processes that run the jobs of `studio.jobs` in a folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._all: set[Process] = set()
        self._idle: list[Process] = []
        self._free = asyncio.Semaphore(_MOST_AT_ONCE)
        self._chores: set[asyncio.Task[None]] = set()

    async def warm(self) -> None:
        while len(self._all) < _KEPT_WARM:
            self._idle.append(await self._start())

    async def run(self, job: str, arguments: object) -> AsyncGenerator[dict[str, Any], None]:
        """A job's results as they come. Close the generator to abandon the job.

        Raises `NoAnswerError`, with words for the author, if the job fails.
        """
        await self._free.acquire()
        try:
            worker = self._idle.pop() if self._idle else await self._start()
        except BaseException:
            self._free.release()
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
            raise NoAnswerError("the process that was working on this ended without an answer")
        finally:
            self._in_background(self._take_back(worker, is_done))

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await asyncio.gather(*map(self._end, list(self._all)))

    async def _start(self) -> Process:
        # -P keeps the folder that is being edited off the import path. In a session of its own, a
        # worker does not hear the Ctrl-C that is meant for the server.
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"{__package__}.worker"),
            cwd=self._folder,
            stdin=PIPE,
            stdout=PIPE,
            limit=_LONGEST_LINE,
            start_new_session=True,
        )
        self._all.add(worker)
        return worker

    async def _take_back(self, worker: Process, is_done: bool) -> None:
        assert worker.stdout
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GRACE):
                    while not is_done and (line := await worker.stdout.readline()):
                        is_done = line.strip() == b"null"
            if is_done:
                self._idle.append(worker)
            else:
                await self._end(worker)
                await self.warm()
        finally:
            self._free.release()

    async def _end(self, worker: Process) -> None:
        self._all.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        self._chores.add(chore := asyncio.ensure_future(work))
        chore.add_done_callback(self._chores.discard)
