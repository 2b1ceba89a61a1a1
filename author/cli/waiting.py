"""A line on the terminal that counts the seconds of a long search, until there is output."""

import os
import sys
import time
from _thread import allocate_lock, start_new_thread

_QUIET_SECONDS = 1.5
_CLEAR = b"\r\x1b[K"

_lock = allocate_lock()
_state = {"is_wanted": False, "is_shown": False}


def start() -> None:
    if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        _state["is_wanted"] = True
        start_new_thread(_count, ())


def stop() -> None:
    if _state["is_wanted"]:
        with _lock:
            if _state["is_shown"]:
                os.write(2, _CLEAR)
            _state.update(is_wanted=False, is_shown=False)


def _count() -> None:
    """It counts processor time, as the budget does, so it is silent while a prompt waits."""
    shown = 0
    while _state["is_wanted"]:
        time.sleep(0.25)
        with _lock:
            seconds = time.process_time()
            if _state["is_wanted"] and seconds > _QUIET_SECONDS and int(seconds) > shown:
                shown, _state["is_shown"] = int(seconds), True
                os.write(2, _CLEAR + f"Working: {shown} s (--budget sets the limit)".encode())
