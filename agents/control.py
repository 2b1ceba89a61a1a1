"""What the episodes of a run share while they play: cancellation."""

import queue
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from escape_author.agents.failures import StoppedError

_T = TypeVar("_T")

_POLL_SECONDS = 0.1
# A call that is under way when the run stops has been paid for, so it gets time to finish.
_GRACE_SECONDS = 5.0


class Control:
    """A stop flag that interrupts every wait."""

    def __init__(self) -> None:
        self.reason: str | None = None
        self._stopping = threading.Event()
        self._give_up_at = float("inf")
        self._lock = threading.Lock()

    def stop(self, reason: str, *, grace: float = _GRACE_SECONDS) -> None:
        with self._lock:
            self.reason = self.reason or reason
            self._give_up_at = min(self._give_up_at, time.monotonic() + grace)
        self._stopping.set()

    @property
    def given_up(self) -> bool:
        return time.monotonic() >= self._give_up_at

    def check(self) -> None:
        if self._stopping.is_set():
            raise StoppedError

    def check_budget(self) -> None:
        """Call it before spending tokens. Only a run has limits on them."""
        self.check()

    def sleep(self, seconds: float) -> None:
        self._stopping.wait(seconds)
        self.check()

    def receive(self, inbox: "queue.Queue[_T]", seconds: float) -> _T:
        """The next thing in a queue. Raises `TimeoutError` after `seconds`."""
        deadline = time.monotonic() + seconds
        while not self.given_up:
            try:
                return inbox.get(timeout=max(0, min(_POLL_SECONDS, deadline - time.monotonic())))
            except queue.Empty:
                if time.monotonic() >= deadline:
                    raise TimeoutError from None
        raise StoppedError

    def within(self, seconds: float, work: Callable[[], _T]) -> _T:
        """Do blocking work under a total deadline, which socket timeouts do not give."""
        inbox: queue.Queue[tuple[_T] | Exception] = queue.Queue()

        def run() -> None:
            try:
                inbox.put((work(),))
            except Exception as error:
                inbox.put(error)

        threading.Thread(target=run, daemon=True).start()
        result = self.receive(inbox, seconds)
        if isinstance(result, Exception):
            raise result
        return result[0]
