"""Advisory locks between processes. The system releases one when its holder ends."""

import os
import sys
import time
from _thread import get_ident
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_WAIT_SECONDS = 10
_RETRY_SECONDS = 0.01
_holders: set[tuple[int, int, str]] = set()


def try_lock(descriptor: int) -> bool:
    """Lock an open file until it is closed. False if it is locked already."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextmanager
def folder_lock(folder: Path, *, wait: float = _WAIT_SECONDS) -> Iterator[bool]:
    """Lock a folder, and yield whether that succeeded.

    Some network file systems have no locks, and a suspended process keeps its own. Neither should
    stop a user from writing, so this does not raise. It is reentrant within a thread.
    """
    holder = os.getpid(), get_ident(), os.path.realpath(folder)
    if holder in _holders:
        yield True
        return
    with ExitStack() as cleanup:
        is_held = False
        with suppress(OSError):
            cleanup.callback(os.close, descriptor := _open(folder))
            end = time.monotonic() + wait
            while not (is_held := try_lock(descriptor)) and time.monotonic() < end:
                time.sleep(_RETRY_SECONDS)
        if is_held:
            _holders.add(holder)
            cleanup.callback(_holders.remove, holder)
        yield is_held


def _open(folder: Path) -> int:
    if sys.platform == "win32":  # It cannot open a folder, so a file elsewhere stands for it.
        import tempfile
        import zlib

        name = f"escape-author-{zlib.crc32(os.fsencode(os.path.normcase(folder))):08x}.lock"
        return os.open(Path(tempfile.gettempdir(), name), os.O_CREAT | os.O_RDWR)
    return os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
