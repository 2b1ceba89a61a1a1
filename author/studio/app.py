"""The studio's routes."""

import inspect
import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from escape_author import player_module
from escape_author.author.studio.calls import EDITOR, Calls
from escape_author.author.studio.channel import PageChannel
from escape_author.author.studio.language import serve_lsp
from escape_author.author.workers.pool import WorkerPool
from escape_author.author.workspace.folder import ChangedError, Folder, ForbiddenError
from escape_author.engine.display import printable
from escape_author.engine.errors import EscapeAuthorError, UsageError

_PAGE = Path(__file__).with_name("page")
_MAKE = Path(__file__).parents[1] / "web" / "player" / "make.js"
_SCRIPT = "text/javascript"
_STATUSES: dict[type[Exception], int] = {ForbiddenError: 403, ChangedError: 409}


def create_app(folder: Folder, token: str, budget: float, notice: str | None) -> Starlette:
    """The application, which checks no token itself: wrap it in a `RequestGuard`."""
    workers = WorkerPool(f"{__package__}.worker", size=4, prestarted=3, cwd=folder.root)
    calls = Calls(folder, notice)
    # The system's table can be wrong, and a browser runs no module that is sent as plain text.
    for suffix, media_type in {".js": _SCRIPT, ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)

    def page(_: Request) -> Response:
        return HTMLResponse((_PAGE / "index.html").read_text("utf-8").replace("{token}", token))

    def editor(_: Request) -> Response:
        return FileResponse(EDITOR, media_type=_SCRIPT) if EDITOR.is_file() else Response(None, 404)

    def player(_: Request) -> Response:
        return Response(player_module(), media_type=_SCRIPT)

    async def call(request: Request) -> Response:
        answer = await run_in_threadpool(
            _call, calls, request.path_params["name"], await request.body()
        )
        return Response(json.dumps(answer), media_type="application/json")

    async def channel(socket: WebSocket) -> None:
        if name := await _accept(socket, folder):
            await PageChannel(socket, folder, name, workers, budget).serve()

    async def language(socket: WebSocket) -> None:
        if name := await _accept(socket, folder):
            await serve_lsp(socket, folder, name, workers, budget)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await workers.start()
        folder.remove_stale_temporaries()
        yield
        await workers.close()

    authenticated = [
        Route("/api/{name}", call, methods=["POST"]),
        WebSocketRoute("/api/channel", channel),
        WebSocketRoute("/api/language", language),
        Route("/write/codemirror.js", editor),
        Route("/player.js", player),
        Route("/make.js", lambda _: FileResponse(_MAKE)),
        Mount("/", StaticFiles(directory=_PAGE)),
    ]
    return Starlette(
        routes=[Route("/", page), Mount(f"/{token}", routes=authenticated)],
        exception_handlers={EscapeAuthorError: _error_response},
        lifespan=lifespan,
    )


def _call(calls: Calls, name: str, body: bytes) -> object:
    """Call the method of that name with the fields of a JSON object."""
    method = None if name.startswith("_") else getattr(calls, name, None)
    try:
        given = json.loads(body)
        arguments = inspect.signature(method).bind(**given).arguments if method else {}
    except (ValueError, TypeError, RecursionError) as error:
        raise UsageError(f"the request is malformed: {error}") from None
    if method is None:
        raise UsageError(f"there is no call named {name}")
    for field, value in arguments.items():
        kind = method.__annotations__[field]
        if not isinstance(value, getattr(kind, "__origin__", kind)):
            raise UsageError(f"the request's field {field} has the wrong type")
    return method(**arguments)


async def _accept(socket: WebSocket, folder: Folder) -> str | None:
    """Accept a socket and return its room's name, or close it and return None."""
    name = socket.query_params.get("room", "")
    try:
        folder.read(name)
    except ForbiddenError:
        await socket.close()
        return None
    except EscapeAuthorError:
        pass  # The page says why the file cannot be read, and waits for it to change.
    await socket.accept()
    return name


def _error_response(_: Request, error: Exception) -> Response:
    status = _STATUSES.get(type(error), 400)
    return PlainTextResponse(printable(str(error)), status)
