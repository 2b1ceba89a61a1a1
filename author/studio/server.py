"""Starting the studio: its folder, its socket and its address."""

import os
import secrets
import socket
import threading
import webbrowser
import zlib
from contextlib import suppress
from pathlib import Path

from escape_author.author.workspace.folder import Folder
from escape_author.engine.budget import DEFAULT_BUDGET, check_budget
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, read_source
from escape_author.games.lookup import copy_bundled, find_room, is_bundled, missing_room_advice

_LOOPBACK = "127.0.0.1"
_PORTS = range(20_000, 30_000)
_MAX_MESSAGE_BYTES = 1 << 27
_PORT_BUSY = (
    "Port {port}, which this folder usually has, is busy. Earlier unsaved text is offered here, "
    "unless it was typed while the studio was stopped: that is in its tab, and comes back on "
    "port {port}."
)


class Studio:
    """The studio's server, for a room or a folder. It listens from the moment that it is made.

    A bundled room is copied to the current folder with its pictures, and the copy is opened.
    `address` is what to open in a browser. `port` 0 picks a free one. `budget` is the seconds of
    processor time for each proof. `notice` says so if the folder's usual port was busy.
    """

    def __init__(
        self,
        room: StrPath | None = None,
        *,
        port: int | None = None,
        budget: float = DEFAULT_BUDGET,
    ) -> None:
        check_budget(budget)
        self._budget = budget
        self._rooms = _folder_for(room)
        self.folder = self._rooms.root
        self.notice: str | None = None
        # Drafts are in the browser's storage, which is per origin, so a folder has a fixed port.
        usual = _PORTS[zlib.crc32(os.fsencode(self.folder)) % len(_PORTS)]
        try:
            self._socket = _listen(usual if port is None else port)
        except UsageError:
            if port is not None:
                raise
            self._socket, self.notice = _listen(0), _PORT_BUSY.format(port=usual)
        self._port = self._socket.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        self.address = f"http://{_LOOPBACK}:{self._port}/?token={self._token}"

    def run(self, *, open_browser: bool = False) -> None:
        """Serve until the process is interrupted."""
        import uvicorn

        from escape_author.author.lsp.server import prepare_process
        from escape_author.author.studio.app import create_app
        from escape_author.author.workspace.guard import RequestGuard

        # A browser leaves the default port out.
        port = "" if self._port == 80 else f":{self._port}"
        hosts = [_LOOPBACK + port, "localhost" + port]
        app = create_app(self._rooms, self._token, self._budget, self.notice)
        config = uvicorn.Config(
            RequestGuard(app, self._token, hosts),
            ws="websockets-sansio",
            ws_max_size=_MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=None,  # A browser that sleeps answers no pings.
            loop="asyncio",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        prepare_process()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[self.address], daemon=True).start()
        with self._socket, suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self._socket])


def _folder_for(room: StrPath | None) -> Folder:
    """The current folder if the room is in it, and else the room's own."""
    if room is None or os.path.isdir(room):  # noqa: PTH112 (Path.is_dir can raise)
        return Folder(Path(room or "."))
    path = find_room(room)
    if not os.path.isfile(path):  # noqa: PTH113
        advice = missing_room_advice(path) or "`escape-author studio` alone can start a room"
        raise UsageError(f"there is no room {path}; {advice}")
    read_source(path)
    path, here = path.resolve(), Path.cwd().resolve()
    if is_bundled(path) and not path.is_relative_to(here):
        path = copy_bundled(path, here)
    inside = path.is_relative_to(here) and "/." not in f"/{path.relative_to(here).as_posix()}"
    root = here if inside else path.parent
    return Folder(root, path.relative_to(root).as_posix())


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise UsageError(
            f"cannot listen on port {port}: {reason}; --port 0 picks a free one"
        ) from None
