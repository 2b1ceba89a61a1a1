"""The language server on a websocket, for one room."""

import asyncio
import json
from contextlib import aclosing
from functools import partial

from starlette.websockets import WebSocket

from escape_author import Diagnostic, Source
from escape_author.author.lsp.full_pass import revived
from escape_author.author.lsp.server import RoomServer
from escape_author.author.studio.folder import Folder
from escape_author.author.studio.workers import Workers

# The page has no use for the rest, among which `exit` would end the whole studio.
_METHODS = ("initialize", "textDocument/", "$/cancelRequest")


class _Outbox(asyncio.Queue[bytes]):
    """A writer for pygls, which writes without waiting."""

    def write(self, data: bytes) -> None:
        self.put_nowait(data)

    def close(self) -> None:
        pass


async def speak_lsp(
    socket: WebSocket, folder: Folder, name: str, workers: Workers, budget: float
) -> None:
    """Serve until the page leaves, or speaks of another document than the room `name`."""
    server = RoomServer(budget, folder.source_at, partial(_full_findings, workers))
    uri, outbox = folder.path(name).as_uri(), _Outbox()
    server.protocol.set_writer(outbox, include_headers=False)

    async def send() -> None:
        while True:
            await socket.send_text((await outbox.get()).decode())

    sending = asyncio.ensure_future(send())
    try:
        async for message in socket.iter_text():
            if not _is_about(json.loads(message), uri):
                await socket.close(1008, "only the room that was opened is served here")
                return
            server.protocol.handle_message(
                json.loads(message, object_hook=server.protocol.structure_message)
            )
    finally:
        server.checker.stop()
        sending.cancel()
        await asyncio.gather(sending, return_exceptions=True)


async def _full_findings(workers: Workers, source: Source, budget: float) -> list[Diagnostic]:
    """In a warm worker, which answers sooner than the new process that other editors get."""
    given = {"path": source.path, "text": source.text, "budget": budget}
    async with aclosing(workers.run("findings", given)) as results:
        return [revived(fields) async for result in results for fields in result["findings"]]


def _is_about(message: object, uri: str) -> bool:
    match message:
        case {"params": {"textDocument": {"uri": named}}} if named != uri:
            return False
        case {"method": str(method)}:
            return method.startswith(_METHODS)
    return False
