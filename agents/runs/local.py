"""Playing episodes on the threads of this process."""

import threading
from functools import partial

from escape_author.agents.control import Control
from escape_author.agents.runs.episode import Job, play
from escape_author.agents.runs.journal import Journal, Sink
from escape_author.agents.servers.clients import Client
from escape_author.agents.tasks import Record


class LocalPlayer:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._clients: dict[str, Client] = {}
        self._lock = threading.Lock()

    def play(self, job: Job, past: list[Record], sink: Sink) -> Record:
        return play(job, Journal(past, sink), self._control, partial(self._client, job))

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    def _client(self, job: Job, model: str) -> Client:
        assert job.server is not None
        with self._lock:
            if model not in self._clients:
                self._clients[model] = Client(job.server, model, job.settings, self._control)
            return self._clients[model]
