"""The main loop of a worker process."""

import gc
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue

from escape_author.engine.errors import EscapeAuthorError


def serve(handle: Callable[..., Iterable[object]]) -> None:
    """Answer each request with the results of `handle(job, **arguments)`."""
    gc.set_threshold(200_000, 20, 20)
    requests, responses, sys.stdout = _read_requests(), sys.stdout, sys.stderr

    def send(message: object) -> None:
        line = json.dumps(message)
        with suppress(OSError):  # The parent has ended, so this process is about to.
            print(line, file=responses, flush=True)

    while True:
        job, arguments = json.loads(requests.get())
        try:
            for result in handle(job, **arguments):
                send(result)
        except EscapeAuthorError as error:
            send({"error": str(error)})
        except Exception as error:  # The caller must not take silence for a proof.
            traceback.print_exc()
            send({"error": f"an internal error occurred: {error!r}"})
        send(None)


def _read_requests() -> SimpleQueue[bytes]:
    """Read standard input on a thread, which ends the process as soon as the parent has ended."""
    requests: SimpleQueue[bytes] = SimpleQueue()
    # On Windows, a read that is pending on descriptor 0 blocks the loading of extension modules.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def read() -> None:
        for line in pipe:
            requests.put(line)
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    return requests
