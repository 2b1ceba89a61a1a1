"""The reduced state graph: states where the player has a real choice, joined by forced runs.

Where waiting matters, the reductions are exact only for a player who can `WAIT`. Such a player can
do all that a real one can, and runs without a wait are real play. So the graph decides in two ways:

- What leads to no win, even by waits, leads to none for a real player.
- If every state leads to a win without a wait, a real player meets no dead end. Were there one, the
  argument in `stubborn_sets.py` would find a state here from which real play cannot win.

If neither applies, the search is repeated with every action kept and no stubborn sets.
"""

from collections import deque
from collections.abc import Mapping

from escape_author.engine.budget import Deadline, OutOfMemoryError, Work
from escape_author.engine.records import dataclass, field, record
from escape_author.engine.solver.arithmetic import assignments, inputs_of, may_write
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.problem import (
    WAIT,
    PlanStep,
    Problem,
    Waiting,
    can_lose,
    destinations,
)
from escape_author.engine.solver.proof.reversibility import Reversibility
from escape_author.engine.solver.proof.search_state import SearchState
from escape_author.engine.solver.proof.stubborn_sets import StubbornSets
from escape_author.engine.solver.simplify import simplify
from escape_author.engine.walks import breadth_first

_MEMORY_LIMIT = 300_000_000
_BYTES_PER_STATE = 600
_OPEN_STATE_FACTOR = 20
_SHORT_WIN = 300


@dataclass(eq=False, repr=False)
class ReducedState:
    """A node of the reduced graph."""

    position: int
    won: bool = False
    expanded: bool = False
    runs_out: list["ForcedRun"] = field(default_factory=list)
    runs_in: list["ForcedRun"] = field(default_factory=list)


@record
class ForcedRun:
    """One choice, which is the first `chosen` steps, and all that can follow it without loss."""

    source: ReducedState
    target: ReducedState
    steps: tuple[PlanStep, ...]
    chosen: int

    @property
    def is_real(self) -> bool:
        return WAIT not in self.steps[:1]


class ReducedGraph:
    """The reduced graph so far, which grows by one state's successors at a time."""

    def __init__(
        self, reduction: StubbornSets, now: SearchState, deadline: Deadline, *, waits: bool = False
    ) -> None:
        self.waits = waits
        self.has_met_timer = False
        self.deadline = deadline
        self.index = reduction.index
        self.reduction = reduction
        self.start = ReducedState(now.position, expanded=True)
        self.states = [self.start]
        self.wins: list[ReducedState] = []
        self._known: dict[bytes, ReducedState] = {}
        self._open: deque[tuple[ReducedState, SearchState]] = deque()
        self._state_size = self._unexpanded = 0
        self._reach(self.start, now, [])

    @classmethod
    def of(
        cls, problem: Problem, deadline: Deadline, *, every_play: bool, waiting: Waiting = "freely"
    ) -> "ReducedGraph":
        """With `every_play` the graph keeps dead ends as well as wins; else it may drop them."""
        exact = waiting == "exactly"
        index = OperatorIndex(simplify(problem, deadline, keep_harm=every_play, keep_waits=exact))
        reduction = StubbornSets(
            Reversibility(index, deadline), every_play=every_play, prunes=not exact
        )
        waits = waiting == "freely" and index.problem.waiting_matters
        return cls(reduction, SearchState(index, keep_waits=exact), deadline, waits=waits)

    @property
    def finished(self) -> bool:
        """Never true of a search that was stopped in the middle of a state."""
        return not self._open and self._unexpanded == 0

    def reaches_win(self) -> Work[bool]:
        while not self.wins and not self.finished:
            self.expand()
            yield
        return bool(self.wins)

    def expand(self, *, oldest: bool = False) -> tuple[ReducedState, SearchState]:
        """Generate the successors of the newest open state, or of the oldest."""
        state, now = self._open.popleft() if oldest else self._open.pop()
        self._unexpanded += 1
        choices = self.reduction.choices(now, self.deadline)
        self.has_met_timer |= now.is_running
        if self.waits and now.is_running:
            after = now.fork()
            after.take(WAIT)
            self._reach(state, after, [WAIT])
        for scene in now.ways_out() if choices is None else ():
            after = now.fork()
            after.move_to(scene)
            self._reach(state, after, [scene])
        options = self.reduction.distinct(now, now.candidates if choices is None else choices)
        for number in reversed(options):
            operator = self.index.operators[number]
            # Once a timer runs or a way closes, it matters where in the region the player stands.
            is_placed = (
                operator.scene is None
                and not now.is_running
                and (
                    now.can_start_timer(number) or number in self.reduction.reversibility.shuts_off
                )
            )
            for walk in [[scene] for scene in sorted(now.region)] if is_placed else [[]]:
                after = now.fork()
                after.position = walk[0] if walk else after.position
                after.apply(number)
                self._reach(state, after, [*walk, operator])
        state.expanded = True
        self._unexpanded -= 1
        return state, now

    def hopeful(self) -> set[ReducedState]:
        """The states that lead to a win, or to a state that has not been expanded."""
        ends = [state for state in self.states if state.won or not state.expanded]
        return set(breadth_first(ends, lambda state: (run.source for run in state.runs_in)))

    def winning(self) -> set[ReducedState]:
        """The states that lead to a win in real play."""
        return set(
            breadth_first(self.wins, lambda state: (r.source for r in state.runs_in if r.is_real))
        )

    def always_wins(self) -> bool:
        """Whether it proves that real play can win from any state, even one that follows waits."""
        return self.finished and len(self.winning()) == len(self.states)

    def real_runs_to(self) -> dict[ReducedState, ForcedRun]:
        """The last run on some real way to each state that has one."""
        if not self.waits:
            return {state: state.runs_in[0] for state in self.states[1:]}
        came_from = breadth_first(
            [self.start], lambda state: (r.target for r in state.runs_out if r.is_real)
        )
        return {
            state: next(run for run in state.runs_in if run.source is source and run.is_real)
            for state, source in came_from.items()
            if state is not self.start
        }

    def steps_to(
        self, state: ReducedState, last_runs: Mapping[ReducedState, ForcedRun] | None = None
    ) -> list[PlanStep]:
        """By the `last_runs`, or else by those that first reached each state."""
        runs = []
        while state is not self.start:
            runs.append(last_runs[state] if last_runs else state.runs_in[0])
            state = runs[-1].source
        return [step for run in reversed(runs) for step in run.steps]

    def steps_to_win(self) -> list[PlanStep] | None:
        """A real win, if one is known. A forced run takes all that does no harm, such as a thousand
        spare keys, so a long win is trimmed. A short one is left for the planner to better.
        """
        last_runs = self.real_runs_to()
        if not self.wins or self.wins[0] not in last_runs:
            return None
        steps = self.steps_to(self.wins[0], last_runs)
        is_kept = len(steps) <= _SHORT_WIN or self.index.problem.timers
        return steps if is_kept else _needed_of(self.index.problem, steps)

    def _reach(self, source: ReducedState, now: SearchState, steps: list[PlanStep]) -> None:
        if now.is_game_over:
            return
        chosen = len(steps)
        self._run_forced(now, steps)
        key = b"won" if now.won else now.key()
        target = self._known.get(key)
        if target is None:
            target = self._known[key] = ReducedState(now.position, now.won, now.won or now.lost)
            self.states.append(target)
            if now.won:
                self.wins.append(target)
            elif not now.lost:
                self._open.append((target, now))
            self._check_memory(len(key))
        if target is not source:
            run = ForcedRun(source, target, tuple(steps), chosen)
            source.runs_out.append(run)
            target.runs_in.append(run)

    def _run_forced(self, now: SearchState, steps: list[PlanStep]) -> None:
        """Follow singleton stubborn sets. Then `now.candidates` is just the enabled operators."""
        set_aside: dict[int, None] = {}
        worth_retrying = False
        while not (now.won or now.lost):
            self.deadline.check()
            if now.candidates:
                number = now.candidates.pop()
                if not now.is_enabled(number) or number in set_aside:
                    continue
                if self._is_only_way(now, number, set_aside) or self.reduction.can_go_alone(
                    now, number
                ):
                    now.apply(number)
                    steps.append(self.index.operators[number])
                    worth_retrying = bool(set_aside)
                    now.candidates += [number] if now.alive[number] else []
                else:
                    set_aside[number] = None
            elif worth_retrying:
                now.candidates = list(reversed(set_aside))
                set_aside, worth_retrying = {}, False
            elif not (set_aside or now.is_running) and len(ways := now.ways_out()) == 1:
                now.move_to(ways[0])
                steps.append(ways[0])
            else:
                now.candidates = list(set_aside)
                return

    def _is_only_way(self, now: SearchState, number: int, set_aside: dict[int, None]) -> bool:
        """Whether a counter's step is all that is enabled. Its stubborn set is slow to build."""
        if set_aside or len(now.ahead) > len(now.region) or not self.index.moves_a_counter(number):
            return False
        operator = self.index.operators[number]
        # A craft can be made anywhere in the region, and that is a choice.
        if self.index.problem.timers or can_lose(operator) or operator.scene is None:
            return False
        while now.candidates and (
            now.candidates[-1] == number or not now.is_enabled(now.candidates[-1])
        ):
            now.candidates.pop()
        return not now.candidates and now.is_irreversible(number)

    def _check_memory(self, key_size: int) -> None:
        self._state_size = max(self._state_size, key_size + _BYTES_PER_STATE)
        load = len(self.states) + _OPEN_STATE_FACTOR * len(self._open)
        if load * self._state_size > _MEMORY_LIMIT:
            raise OutOfMemoryError


def _needed_of(problem: Problem, steps: list[PlanStep]) -> list[PlanStep]:
    """A win without the actions that change no way, and nothing that a later one reads."""
    values, changes = list(problem.values), []
    for step in steps:
        before = {} if isinstance(step, int) else {v: values[v] for v, _ in may_write(step)}
        if not isinstance(step, int):
            step.apply(values)
        changes.append({v for v, old in before.items() if values[v] != old})
    kept: list[PlanStep] = []
    of_map = {*problem.visible, *problem.gated_by}
    read = {variable for variable, _ in problem.goal}
    for step, changed in zip(steps[::-1], changes[::-1], strict=True):
        if isinstance(step, int):
            kept.append(step)
        elif changed & read or not of_map.isdisjoint(changed) or destinations(step):
            kept.append(step)
            read -= changed
            read.update(variable for variable, _ in step.reads())
            read.update(*map(inputs_of, assignments(step)))
    return kept[::-1]


def search_win(problem: Problem, deadline: Deadline) -> Work[list[PlanStep] | None]:
    """Some way to the goal, or None if there is provably none."""
    search = ReducedGraph.of(problem, deadline, every_play=False, waiting="never")
    yield
    if (
        not (yield from search.reaches_win())
        and search.has_met_timer
        and search.index.problem.waiting_matters
    ):
        search = ReducedGraph.of(problem, deadline, every_play=False)
        if (yield from search.reaches_win()):
            search = ReducedGraph.of(problem, deadline, every_play=False, waiting="exactly")
            yield from search.reaches_win()
    return search.steps_to_win()
