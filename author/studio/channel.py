"""The websocket for one room's jobs and file changes.

The page sends `{id, job, given}` to start a job, and `{id}` to cancel it. It gets `{id, result}`
for each result, then `{id}` or `{id, error}`. `{touched: true}` says that the room's file may have
changed, and `{related: true}` that its chain, its other versions or lint's settings have.
`{pictures: true}` says so of the files that a job last gave as its `picture_paths`.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from escape_author.author.lint.watch import fingerprints
from escape_author.author.workers.pool import WorkerPool
from escape_author.author.workspace.folder import Folder
from escape_author.engine.errors import NoAnswerError

# Polling works on every system, and with editors that replace a file to save it.
_POLL_SECONDS = 0.1


class PageChannel:
    """One page's jobs, and its watch on the room's file."""

    def __init__(
        self, socket: WebSocket, folder: Folder, name: str, workers: WorkerPool, budget: float
    ) -> None:
        self._socket = socket
        self._folder = folder
        self._name = name
        self._workers = workers
        self._common_arguments = {"path": str(folder.path(name)), "budget": budget}
        self._pictures: list[Path] = []
        self._jobs: dict[int, asyncio.Task[None]] = {}

    async def serve(self) -> None:
        room, related = [self._folder.path(self._name)], partial(self._folder.related, self._name)
        watches = [
            # The room may have changed since the page read it, so its first state is news.
            asyncio.ensure_future(self._watch("touched", lambda: room, None)),
            asyncio.ensure_future(self._watch("related", related, fingerprints(related()))),
            asyncio.ensure_future(self._watch("pictures", lambda: self._pictures, {})),
        ]
        try:
            async for message in self._socket.iter_json():
                match message:
                    case {"id": int(number), "job": str(job), "given": dict(given)}:
                        self._jobs[number] = asyncio.ensure_future(self._run(number, job, given))
                    case {"id": int(number)} if number in self._jobs:
                        self._jobs.pop(number).cancel()
        except (ValueError, KeyError):
            await self._socket.close(1003, "the message is not JSON")
        finally:
            for task in (*watches, *self._jobs.values()):
                task.cancel()

    async def _run(self, number: int, job: str, given: dict[str, Any]) -> None:
        end: dict[str, object] = {}
        try:
            async with aclosing(self._workers.run(job, given | self._common_arguments)) as results:
                async for result in results:
                    if "picture_paths" in result:
                        self._pictures = self._folder.beside(self._name, result["picture_paths"])
                    await self._send(id=number, result=result)
        except NoAnswerError as error:
            end = {"error": str(error)}
        self._jobs.pop(number, None)
        await self._send(id=number, **end)

    async def _watch(self, event: str, files: Callable[[], list[Path]], reported: object) -> None:
        previous = None
        while True:
            now = fingerprints(files())
            if now != reported and now == previous:  # Stable, so the write is complete.
                reported = now
                await self._send(**{event: True})
            previous = now
            await asyncio.sleep(_POLL_SECONDS)

    async def _send(self, **message: object) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The page has gone.
            await self._socket.send_text(json.dumps(message))
