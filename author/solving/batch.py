"""Solving many room files, each in its own process."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from escape_author.author.solving.records import record_of
from escape_author.author.solving.walkthrough import describe, headline
from escape_author.engine import solver
from escape_author.engine.assessment import Assessment
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.errors import EscapeAuthorError, NoAnswerError
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.engine.records import record
from escape_author.engine.solution import Solution, solve
from escape_author.engine.solver import Goal, Proof
from escape_author.reference.known_win import win_by_chain

_FEWEST_FOR_A_POOL = 3
_GRACE = 0.5
"""Seconds in which to compile a room, so that its faults are reported even with a budget of 0."""


@record
class Request:
    """What `solve` was asked to do with each file."""

    goal: Goal
    clues: bool
    budget: float
    walkthrough: bool
    chain: bool = False
    verify: bool = False
    ending: str | None = None


@record
class Solved:
    """One file's result in every form that is shown, or the error that kept it from running."""

    path: Path
    record: dict[str, Any]
    headline: str
    text: str
    error: EscapeAuthorError | None = None
    chain: str | None = None


def solve_files(paths: Sequence[Path], request: Request, jobs: int | None) -> Iterator[Solved]:
    """The results in the order of `paths`."""
    workers = min(jobs or os.cpu_count() or 1, len(paths))
    task = partial(_solve_file, request)
    if workers == 1 or len(paths) < _FEWEST_FOR_A_POOL:
        return map(task, paths)
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # The workers start here, before the caller's progress bar starts a thread.
    pool = ProcessPoolExecutor(workers, initializer=_end_with_parent)
    results = pool.map(task, paths)

    def in_order() -> Iterator[Solved]:
        try:
            yield from results
        except BrokenExecutor:
            message = "a solver process was killed, perhaps for lack of memory; try fewer jobs"
            raise NoAnswerError(message) from None
        finally:
            pool.shutdown(cancel_futures=True)

    return in_order()


def _end_with_parent() -> None:
    """Exit without a traceback on Ctrl-C, and as soon as the parent has been killed."""
    import multiprocessing
    import signal
    import threading

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _solve_file(request: Request, path: Path) -> Solved:
    deadline = Deadline(request.budget)  # Reading and compiling the room count too.
    unchecked = solver.Verification(None) if request.verify else None
    try:
        game = Game.start(load_room(path), check=Deadline(request.budget + _GRACE).check)
        solution = solve(
            game,
            goal=request.goal,
            clues=request.clues,
            budget=deadline.remaining,
            verify=request.verify,
            ending=request.ending,
            known_win=win_by_chain(game),
        )
    except OutOfBudgetError as stop:
        solution = Solution.of(
            Assessment.of_proof(Proof("unknown", "unknown", None, stop.limit)), unchecked
        )
    except EscapeAuthorError as error:
        record = record_of(str(path), Solution(Proof("unknown", "unknown"), verification=unchecked))
        return Solved(path, {**record, "error": str(error)}, "cannot be run", "", error)
    text = describe(str(path), solution, request.goal, walkthrough=request.walkthrough)
    record, chain = record_of(str(path), solution), None
    if request.chain and record["actions"] is not None:
        from escape_author.reference.chain import chain_from_actions, format_chain

        chain = format_chain(chain_from_actions(game.room, record["actions"]))
    return Solved(path, record, headline(solution), text, chain=chain)
