"""The language server on a websocket, for one room."""

import asyncio
import json

from starlette.websockets import WebSocket

from escape_author.author.lsp.server import RoomServer
from escape_author.author.workers.pool import WorkerPool
from escape_author.author.workspace.folder import Folder

# The page has no use for the rest, among which `exit` would end the whole studio.
_METHODS = ("initialize", "textDocument/", "$/cancelRequest", "workspace/didChangeWatchedFiles")


class _Outbox(asyncio.Queue[bytes]):
    """Adapts pygls's synchronous writer to the asynchronous socket."""

    def write(self, data: bytes) -> None:
        self.put_nowait(data)

    def close(self) -> None:
        pass


async def serve_lsp(
    socket: WebSocket, folder: Folder, name: str, workers: WorkerPool, budget: float
) -> None:
    """Serve until the page leaves, or names a document other than the room `name`."""
    server = RoomServer(budget, folder.source_at, workers)
    uri, outbox = folder.path(name).as_uri(), _Outbox()
    server.protocol.set_writer(outbox, include_headers=False)

    async def send() -> None:
        while True:
            await socket.send_text((await outbox.get()).decode())

    sending = asyncio.ensure_future(send())
    try:
        async for message in socket.iter_text():
            if not _is_allowed(json.loads(message), uri):
                await socket.close(1008, "only the room that was opened is served here")
                return
            server.protocol.handle_message(
                json.loads(message, object_hook=server.protocol.structure_message)
            )
    finally:
        server.checker.stop()
        sending.cancel()
        await asyncio.gather(sending, return_exceptions=True)


def _is_allowed(message: object, uri: str) -> bool:
    match message:
        case {"params": {"textDocument": {"uri": named}}} if named != uri:
            return False
        case {"method": str(method)}:
            return method.startswith(_METHODS)
    return False
