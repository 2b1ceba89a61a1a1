"""HTTP with a total deadline, a cap on size, and retries that can be interrupted."""

import json
import random
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Any, NamedTuple, TypeVar

from escape_author import __version__
from escape_author.agents.control import Control
from escape_author.agents.failures import EpisodeError, FatalError
from escape_author.agents.servers.server import Server, is_loopback, public_url

_T = TypeVar("_T")

_MOST_BYTES = 8 * 1024 * 1024
_LONGEST_WAIT = 120.0
_LONGEST_EXCERPT = 300
_FIRST_WAIT = 0.5
_FAILURES_OF_A_DEAD_SERVER = 3
_MOST_FRUITLESS_WAITS = 10


class Response(NamedTuple):
    status: int
    body: str
    retry_after: str | None = None

    @property
    def wait(self) -> float | None:
        """The seconds that the server asks for before the next try."""
        return _seconds(self.retry_after)

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise TransientError(f"the answer is not JSON: {excerpt(self.body)}") from None

    def failure(self, message: str | None = None) -> EpisodeError:
        """The error for a status other than 200."""
        text = f"HTTP {self.status}: {excerpt(message or self.body)}"
        if self.status in (408, 409, 429) or self.status >= 500:
            return TransientError(text, self.wait, busy=self.status == 429)
        return EpisodeError(text)


class TransientError(EpisodeError):
    """A failure that is worth another try, after `wait` seconds if the server named a time.

    A `busy` server is well, but has more to do than it can.
    """

    def __init__(self, message: str, wait: float | None = None, *, busy: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.busy = busy


class Retrier:
    """Retries with backoff, shared by all the calls to one model.

    When the server is busy, every call waits. Such waits use up no retries while any call gets
    through, so that running more jobs fails no more episodes. Once a server seems dead, each call
    gets one try, so that the run ends soon.
    """

    def __init__(self, server: Server, control: Control) -> None:
        self._server = server
        self._control = control
        self._failures_in_a_row = 0
        self._answers = 0
        self._not_before = 0.0
        self._lock = threading.Lock()
        self._turn = threading.Lock()

    def __call__(self, attempt: Callable[[], _T]) -> _T:
        tries, answers, was_crowded = 0, self._answers, False
        while True:
            while (pause := self._not_before - time.monotonic()) > 0:
                self._control.sleep(pause)
            try:
                # Calls that crowded each other out would only do so again together.
                with self._turn if was_crowded else nullcontext():
                    self._control.check()
                    result = self._control.within(self._server.timeout, attempt)
            except TimeoutError:
                failure = TransientError(
                    f"no whole answer came within {self._server.timeout:g} s, "
                    "so the server may need a longer --timeout or fewer --jobs, "
                    "or a model that never stops a --max-reply-tokens in a new --out"
                )
            except TransientError as error:
                failure = error
            else:
                with self._lock:
                    self._failures_in_a_row, self._answers = 0, self._answers + 1
                return result
            was_crowded = failure.busy and failure.wait is None
            others_got_through = failure.busy and answers != self._answers
            tries, answers = 1 if others_got_through else tries + 1, self._answers
            wait = self._wait_after(failure, tries)
            if failure.busy:
                with self._lock:
                    self._not_before = max(self._not_before, time.monotonic() + wait)
            else:
                self._control.sleep(wait)

    def _wait_after(self, failure: TransientError, tries: int) -> float:
        message = f"{public_url(self._server.url)}: {failure}"
        if failure.wait is not None and failure.wait > _LONGEST_WAIT:
            raise FatalError(f"{message} (it asks for a wait of {failure.wait:,.0f} s)")
        retries = self._server.retries
        if failure.busy and failure.wait is not None:
            retries = max(retries, _MOST_FRUITLESS_WAITS)
        dead = self._failures_in_a_row >= _FAILURES_OF_A_DEAD_SERVER and not failure.busy
        if tries > retries or dead:
            self._failures_in_a_row += not failure.busy
            raise EpisodeError(message)
        if failure.wait is not None:
            return max(failure.wait, _FIRST_WAIT * failure.busy)
        return min(_FIRST_WAIT * 2.0 ** min(tries - 1, 10), 30) * random.uniform(0.75, 1)


def fetch(
    url: str, timeout: float, payload: object = None, *, contact: str | None = None
) -> Response:
    """GET, or POST a payload as JSON, to a server that is not OpenAI's kind."""
    agent = f"escape-author/{__version__}" + (f" ({contact})" if contact else "")
    headers = {"User-Agent": agent, "Accept": "application/json"}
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


def excerpt(text: str) -> str:
    """The start of a text, on one line. It is cut between words, so that no key is cut in two."""
    line = " ".join(text.split())
    if len(line) <= _LONGEST_EXCERPT:
        return line or "(nothing)"
    return line[:_LONGEST_EXCERPT].rpartition(" ")[0] + " ..."


def lookup(data: Any, *path: str | int) -> Any:
    """What JSON data holds at a path, or None if it has another shape."""
    for key in path:
        try:
            data = None if isinstance(data, str) else data[key]
        except (LookupError, TypeError):
            return None
    return data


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
