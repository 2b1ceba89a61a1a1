"""Waiting for files to change."""

import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

_INTERVAL = 0.2


def changes(files: Callable[[], Iterable[Path]]) -> Iterator[None]:
    """Yield at once, and again whenever one of the files is saved, added or removed.

    It polls, which works on every system and with editors that replace a file to save it.
    """
    seen = fingerprints(files())
    yield
    previous = seen
    while True:
        time.sleep(_INTERVAL)
        now = fingerprints(files())
        if now != seen and now == previous:  # Unchanged for one interval, so the save is complete.
            seen = now
            yield
        previous = now


def fingerprints(files: Iterable[Path]) -> dict[Path, object]:
    """For each file, metadata that changes whenever its content does."""
    stamps: dict[Path, object] = {}
    for file in files:
        try:
            status = file.stat()
        except OSError:
            stamps[file] = None
        else:
            stamps[file] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
    return stamps
