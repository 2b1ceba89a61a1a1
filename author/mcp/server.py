"""What every set of tools shares: the SDK's server, its errors, and the two transports."""

import inspect
import secrets
import socket
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from functools import wraps
from typing import Any

from escape_author import __version__
from escape_author.engine.errors import EscapeAuthorError, UsageError, needs_extra

try:
    from mcp.server import MCPServer as MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
except ImportError as error:
    raise UsageError(needs_extra("the MCP SDK, version 2", "mcp")) from error

Tool = Callable[..., Any]
"""Its name, docstring and annotations describe it. Clients get its result as JSON and as text."""


def create_server(
    instructions: str,
    tools: Iterable[Tool],
    lifespan: Callable[[MCPServer], AbstractAsyncContextManager[None]] | None = None,
) -> MCPServer:
    """Tools run several at a time: coroutines on the event loop, and others on worker threads."""
    server = MCPServer(
        "escape-author",
        instructions=instructions,
        version=__version__,
        log_level="WARNING",
        lifespan=lifespan,
    )
    for tool in tools:
        server.add_tool(_with_clear_errors(tool), description=inspect.getdoc(tool))
    return server


def serve_stdio(server: MCPServer) -> None:
    """Serve until standard input ends."""
    server.run("stdio")


def serve_http(server: MCPServer, port: int, announce: Callable[[str], None]) -> None:
    """Serve on loopback until interrupted. `announce` is given the address, with its token."""
    import uvicorn

    from escape_author.author.workspace.guard import RequestGuard

    with socket.create_server(("127.0.0.1", port)) as listener, suppress(KeyboardInterrupt):
        host, port = listener.getsockname()
        token = secrets.token_urlsafe(24)
        app = server.streamable_http_app(
            streamable_http_path=f"/{token}/mcp",
            json_response=True,
            json_cancel_on_disconnect=True,
            stateless_http=True,
        )
        config = uvicorn.Config(
            RequestGuard(app, token, [f"{host}:{port}", f"localhost:{port}"]),
            ws="none",
            loop="asyncio",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        announce(f"http://{host}:{port}/{token}/mcp")
        uvicorn.Server(config).run([listener])


def _with_clear_errors(tool: Tool) -> Tool:
    def call(**arguments: object) -> object:
        with _as_tool_errors():
            return tool(**arguments)

    async def call_async(**arguments: object) -> object:
        with _as_tool_errors():
            return await tool(**arguments)

    return wraps(tool)(call_async if inspect.iscoroutinefunction(tool) else call)


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    """The SDK shows a client the message of a `ToolError`, and hides that of any other."""
    try:
        yield
    except EscapeAuthorError as error:
        raise ToolError(str(error)) from None
