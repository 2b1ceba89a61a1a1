"""The reduced state graph: states where the player has a real choice, joined by forced runs."""

from collections import deque
from dataclasses import dataclass, field

from escape_author.engine.solver.budget import Deadline, OutOfBudgetError
from escape_author.engine.solver.index import Index
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.simplify import simplify
from escape_author.engine.solver.situation import Situation
from escape_author.engine.solver.stubborn import Reduction

_MEMORY_LIMIT = 500_000_000
_BYTES_PER_STATE = 600
_OPEN_STATE_FACTOR = 20


@dataclass(eq=False)
class State:
    position: int
    won: bool = False
    expanded: bool = False
    runs_out: list["Run"] = field(default_factory=list)
    runs_in: list["Run"] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Run:
    """One choice, which is the first step, and all that can follow it without loss."""

    source: State
    target: State
    steps: tuple[PlanStep, ...]


class Exploration:
    """With `every_play` the graph keeps dead ends as well as wins; without, it may drop them."""

    def __init__(self, problem: Problem, deadline: Deadline, *, every_play: bool) -> None:
        deadline.check()
        self.deadline = deadline
        self.index = Index(simplify(problem, keep_harm=every_play))
        self.reduction = Reduction(self.index, deadline, every_play=every_play)
        self.start = State(problem.position, expanded=True)
        self.states = [self.start]
        self.wins: list[State] = []
        self._known: dict[bytes, State] = {}
        self._open: deque[tuple[State, Situation]] = deque()
        self._state_size = 0
        self._reach(self.start, Situation(self.index), [])

    @property
    def finished(self) -> bool:
        return not self._open

    def expand(self, *, oldest: bool = False) -> None:
        """Work out the successors of the newest open state, or of the oldest."""
        state, now = self._open.popleft() if oldest else self._open.pop()
        choices = self.reduction.choices(now)
        for scene in now.ways_out() if choices is None else ():
            after = now.fork()
            after.move_to(scene)
            self._reach(state, after, [scene])
        for number in reversed(now.candidates if choices is None else choices):
            after = now.fork()
            after.apply(number)
            self._reach(state, after, [self.index.operators[number]])
        state.expanded = True

    def hopeful(self) -> set[State]:
        """The states that lead to a win, or to a state that has not been expanded."""
        return leading_to([state for state in self.states if state.won or not state.expanded])

    def _reach(self, source: State, now: Situation, steps: list[PlanStep]) -> None:
        self._run_forced(now, steps)
        key = b"won" if now.won else now.key()
        target = self._known.get(key)
        if target is None:
            target = self._known[key] = State(now.position, now.won, now.won or now.lost)
            self.states.append(target)
            if now.won:
                self.wins.append(target)
            elif not now.lost:
                self._open.append((target, now))
            self._check_memory(len(key))
        if target is not source:
            run = Run(source, target, tuple(steps))
            source.runs_out.append(run)
            target.runs_in.append(run)

    def _run_forced(self, now: Situation, steps: list[PlanStep]) -> None:
        """Apply what can go alone. Afterwards, `now.candidates` is just the enabled operators."""
        set_aside: dict[int, None] = {}
        worth_retrying = False
        while not (now.won or now.lost):
            self.deadline.check()
            if now.candidates:
                number = now.candidates.pop()
                if not now.is_enabled(number) or number in set_aside:
                    continue
                if self.reduction.can_go_alone(now, number):
                    now.apply(number)
                    steps.append(self.index.operators[number])
                    worth_retrying = bool(set_aside)
                    now.candidates += [number] if now.alive[number] else []
                else:
                    set_aside[number] = None
            elif worth_retrying:
                now.candidates = list(reversed(set_aside))
                set_aside, worth_retrying = {}, False
            elif not set_aside and len(ways := now.ways_out()) == 1:
                now.move_to(ways[0])
                steps.append(ways[0])
            else:
                now.candidates = list(set_aside)
                return

    def _check_memory(self, key_size: int) -> None:
        self._state_size = max(self._state_size, key_size + _BYTES_PER_STATE)
        if (
            self._state_size * (len(self.states) + _OPEN_STATE_FACTOR * len(self._open))
            > _MEMORY_LIMIT
        ):
            raise OutOfBudgetError("the search ran out of memory")


def leading_to(targets: list[State]) -> set[State]:
    found, queue = set(targets), list(targets)
    for state in queue:
        for run in state.runs_in:
            if run.source not in found:
                found.add(run.source)
                queue.append(run.source)
    return found


def runs_between(source: State, target: State) -> list[Run]:
    """A path with the fewest runs. There must be one."""
    came_by: dict[State, Run] = {}
    queue = [source]
    for state in queue:
        for run in state.runs_out:
            if run.target not in came_by and run.target is not source:
                came_by[run.target] = run
                queue.append(run.target)
    path = []
    while target is not source:
        path.append(came_by[target])
        target = path[-1].source
    return path[::-1]


def find_win(problem: Problem, deadline: Deadline) -> list[PlanStep] | None:
    """Some way to the goal, or None if there is provably none."""
    search = Exploration(problem, deadline, every_play=False)
    while not search.wins and not search.finished:
        search.expand()
    if not search.wins:
        return None
    return [step for run in runs_between(search.start, search.wins[0]) for step in run.steps]
