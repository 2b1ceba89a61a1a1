"""HTTP with a total deadline, a cap on size, and retries that can be interrupted."""

import json
import random
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterable
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Any, NamedTuple, TypeVar

from escape_author import __version__
from escape_author.agents.control import Control
from escape_author.agents.failures import EpisodeError
from escape_author.agents.servers.server import Server, is_loopback, public_url

_T = TypeVar("_T")

_MOST_BYTES = 8 * 1024 * 1024
_LONGEST_WAIT = 120.0
_FIRST_WAIT = 0.5
_FAILURES_OF_A_DEAD_SERVER = 3


class Response(NamedTuple):
    status: int
    body: str
    retry_after: str | None = None

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise TransientError(f"the answer is not JSON: {excerpt(self.body)}") from None

    def failure(self, message: str | None = None) -> EpisodeError:
        """The error for a status other than 200."""
        text = f"HTTP {self.status}: {excerpt(message or self.body)}"
        if self.status in (408, 409, 429) or self.status >= 500:
            return TransientError(text, _seconds(self.retry_after), busy=self.status == 429)
        return EpisodeError(text)


class TransientError(EpisodeError):
    """Worth another try, after `wait` seconds if the server named a time."""

    def __init__(self, message: str, wait: float | None = None, *, busy: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.busy = busy


class Retrier:
    """Once a server seems dead, each call gets one attempt, so that the run ends soon."""

    def __init__(self, server: Server, control: Control) -> None:
        self._server = server
        self._control = control
        self._failures_in_a_row = 0

    def __call__(self, attempt: Callable[[], _T]) -> _T:
        server, tries = self._server, 0
        while True:
            tries += 1
            self._control.check()
            try:
                result = self._control.within(server.timeout, attempt)
            except TimeoutError:
                failure = TransientError(f"no whole answer came within {server.timeout:g} s")
            except TransientError as error:
                failure = error
            else:
                self._failures_in_a_row = 0
                return result
            self._control.sleep(self._wait_after(failure, tries))

    def _wait_after(self, failure: TransientError, tries: int) -> float:
        message = f"{public_url(self._server.url)}: {failure}"
        if failure.wait is not None and failure.wait > _LONGEST_WAIT:
            raise EpisodeError(f"{message} (it asks for a wait of {failure.wait:,.0f} s)")
        dead = self._failures_in_a_row >= _FAILURES_OF_A_DEAD_SERVER and not failure.busy
        if tries > self._server.retries or dead:
            self._failures_in_a_row += not failure.busy
            raise EpisodeError(message)
        if failure.wait is not None:
            return failure.wait
        return min(_FIRST_WAIT * 2.0 ** min(tries - 1, 10), 30) * random.uniform(0.75, 1)


def fetch(url: str, timeout: float, payload: object = None) -> Response:
    """GET, or POST a payload as JSON, to a server that is not OpenAI's kind."""
    headers = {"User-Agent": f"escape-author/{__version__}", "Accept": "application/json"}
    data = None
    if payload is not None:
        data = json.dumps(payload).encode()
        headers["Content-Type"] = "application/json"
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({} if is_loopback(url) else None)
    )
    try:
        try:
            answer = opener.open(urllib.request.Request(url, data, headers), timeout=timeout)
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            body = read_body(iter(lambda: answer.read1(65536), b""), timeout)
            return Response(answer.status, body, answer.headers.get("Retry-After"))
    except (OSError, HTTPException, ValueError) as error:
        raise TransientError(f"the connection failed: {getattr(error, 'reason', error)}") from None


def read_body(chunks: Iterable[bytes], timeout: float) -> str:
    body, deadline = bytearray(), time.monotonic() + timeout
    for chunk in chunks:
        body += chunk
        if len(body) > _MOST_BYTES:
            raise TransientError(f"the answer is larger than {_MOST_BYTES >> 20} MiB")
        if time.monotonic() > deadline:
            raise TimeoutError
    return body.decode("utf-8-sig", "replace")


def excerpt(text: str, length: int = 300) -> str:
    """The start of a text, on one line. It is cut between words, so that no key is cut in two."""
    line = " ".join(text.split())
    if len(line) <= length:
        return line or "(nothing)"
    return line[:length].rpartition(" ")[0] + " ..."


def _seconds(retry_after: str | None) -> float | None:
    if not retry_after:
        return None
    try:
        return max(0.0, float(retry_after))
    except ValueError:
        pass
    try:
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return None
