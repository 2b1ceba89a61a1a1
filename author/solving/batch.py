"""Solving many room files, each in its own process."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from escape_author.author.solving.records import record_of
from escape_author.author.solving.walkthrough import describe, headline
from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.game import Game
from escape_author.engine.reader import load_room
from escape_author.engine.solution import Solution, solve
from escape_author.engine.solver.planning import Goal
from escape_author.engine.solver.proof import Proof

_FEWEST_FOR_A_POOL = 3


@dataclass(frozen=True)
class Request:
    goal: Goal
    clues: bool
    budget: float
    walkthrough: bool


@dataclass(frozen=True)
class Solved:
    """One file's result in every form that is shown, or the error that kept it from running."""

    path: Path
    record: dict[str, Any]
    headline: str
    text: str
    error: EscapeAuthorError | None = None


def solve_files(paths: Sequence[Path], request: Request, jobs: int | None) -> Iterator[Solved]:
    """The results in the order of `paths`."""
    workers = min(jobs or os.cpu_count() or 1, len(paths))
    task = partial(_solve_file, request)
    if workers == 1 or len(paths) < _FEWEST_FOR_A_POOL:
        return map(task, paths)
    from concurrent.futures import ProcessPoolExecutor

    # The workers start here, before the caller's progress bar starts a thread.
    pool = ProcessPoolExecutor(workers)
    results = pool.map(task, paths)

    def in_order() -> Iterator[Solved]:
        try:
            yield from results
        finally:
            pool.shutdown(cancel_futures=True)

    return in_order()


def _solve_file(request: Request, path: Path) -> Solved:
    try:
        game = Game.start(load_room(path))
    except EscapeAuthorError as error:
        record = record_of(str(path), Solution(Proof("unknown", "unknown")))
        return Solved(path, {**record, "error": str(error)}, "cannot be run", "", error)
    solution = solve(game, goal=request.goal, clues=request.clues, budget=request.budget)
    text = describe(str(path), solution, request.goal, walkthrough=request.walkthrough)
    return Solved(path, record_of(str(path), solution), headline(solution), text)
