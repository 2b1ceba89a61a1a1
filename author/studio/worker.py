"""The entry point of the studio's worker processes."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import escape_author as api
from escape_author.author.studio.jobs import JOBS, Work
from escape_author.author.workers.process import serve

# Successive jobs on one text share its parsed room.
_cached_work = lru_cache(maxsize=1)(Work)


def run_job(job: str, path: str, text: str, budget: float, **arguments: object) -> Iterator[object]:
    text = text.encode("utf-8", "replace").decode()  # The parser cannot take a lone surrogate.
    try:
        yield from JOBS[job](_cached_work(path, text, budget), **arguments)
    except api.FileFaultError as error:
        fault = error.faults[0]
        place = "Line" if error.path == path else f"{Path(error.path).name}, line"
        raise api.UsageError(f"{place} {fault.span.line}: {fault.message}") from None


if __name__ == "__main__":
    for name in ("draw", "game_data", "solve"):  # Import these before the first job needs them.
        getattr(api, name)
    serve(run_job)
