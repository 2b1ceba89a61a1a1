"""Access control: only the studio's own page, opened from the printed address, is served."""

import secrets
from collections.abc import Sequence

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

# CodeMirror and the player write their styles into the page.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "worker-src data:; "
    "object-src 'none'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class RequestGuard:
    """Middleware that refuses a request without the token, for another host or from another page.

    The page is at `/?token=TOKEN`, and all that it asks for lies under `/TOKEN/`. A cookie would
    also be sent to every other server on this computer, whatever its port.
    """

    def __init__(self, app: ASGIApp, token: str, hosts: Sequence[str]) -> None:
        self._app = app
        self._token = token.encode()
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (reason := self._refusal(HTTPConnection(scope))):
            app = PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> str | None:
        host = request.headers.get("host")
        if host not in self._hosts:
            return "The studio answers only at the address that it printed."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The studio answers only its own page."
        first_segment = request.scope["path"].lstrip("/").partition("/")[0]
        given = first_segment or request.query_params.get("token", "")
        if not secrets.compare_digest(given.encode("utf-8", "replace"), self._token):
            return (
                "Open the whole address that `escape-author studio` printed, with its token. "
                "It is new at each start, and your unsaved text comes back there."
            )
        return None
