"""Evidence that something can happen in a large room: short detours from one winning play.

A search for each question would cost as much as the room is large. Most questions are about one
scene, and are settled within a few steps of where the play passes it. All of this is real play, so
it only ever proves that something is possible.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import WON, Fact, Operator, holds
from escape_author.engine.solver.arithmetic import may_write
from escape_author.engine.solver.problem import (
    WALK,
    PlanStep,
    Problem,
    can_end,
    destinations,
    is_timer,
)
from escape_author.engine.solver.proof.portfolio import Portfolio, find_win
from escape_author.engine.solver.reachability_goals import Checkpoint, ending_at
from escape_author.engine.solver.relaxed import reach
from escape_author.engine.solver.simulator import actions_of
from escape_author.engine.walks import breadth_first

_MOST_STATES = 150
# A whole state is kept for each scene, so memory grows with the square of the room.
_MOST_VALUES_KEPT = 10_000_000


class _State(NamedTuple):
    position: int
    values: tuple[int, ...]
    fired: frozenset[Transition] = frozenset()
    """By the step that led to it."""


class Detours:
    """The states near a win. Only those around the scene last asked about are kept."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._table = OperatorTable(op for op in problem.operators if not is_timer(op))
        self._scene_writing: dict[int, int] = {}
        for operator in problem.operators:
            if operator.scene is not None:
                for variable, _ in may_write(operator):
                    self._scene_writing.setdefault(variable, operator.scene)
        self._visits: dict[int, list[tuple[_State, list[Operator]]]] = defaultdict(list)
        """By scene, each stay's arrival and steps. In a deep room, only the first and the last."""
        self._nearest: dict[int, int] = {}
        self._anchor = -1
        self._known: list[_State] = []
        self._more: Iterator[_State] = iter(())
        self._worth_trying = -1.0
        """The seconds beyond which a search for the win may do better than the last one."""

    def passes(self, checkpoints: Iterable[Checkpoint], deadline: Deadline) -> bool:
        near: dict[int, list[Checkpoint]] = defaultdict(list)
        for checkpoint in checkpoints:
            near[self._scene_for(*checkpoint)].append(checkpoint)
        return any(
            scene in (None, state.position)
            and not state.values[WON[0]]
            and holds(facts, state.values)
            for place, group in near.items()
            for state in self._states_near(place, deadline)
            for scene, facts in group
        )

    def fires(self, timer: Transition, deadline: Deadline) -> bool:
        guard = self._problem.clocks[timer].guard
        scene = self._scene_for(min(guard.scenes or (), default=None), guard.facts)
        return any(timer in state.fired for state in self._states_near(scene, deadline))

    def _scene_for(self, scene: int | None, facts: tuple[Fact, ...]) -> int:
        writing = (self._scene_writing[v] for v, _ in facts if v in self._scene_writing)
        return max(writing, default=self._problem.position) if scene is None else scene

    def _states_near(self, scene: int, deadline: Deadline) -> Iterator[_State]:
        if len(self._problem.exits) * len(self._problem.values) > _MOST_VALUES_KEPT:
            return
        if deadline.remaining > self._worth_trying:
            self._follow_win(deadline)
        if (anchor := self._nearest.get(scene, self._problem.position)) != self._anchor:
            self._anchor, self._known, self._more = anchor, [], self._explore(anchor)
        yield from self._known[:]
        while state := next(self._more, None):
            self._known.append(state)
            deadline.check()
            yield state

    def _follow_win(self, deadline: Deadline) -> None:
        problem, steps = self._problem, None
        self._worth_trying = 2 * deadline.remaining
        with suppress(OutOfBudgetError):
            steps, self._worth_trying = _long_play(problem, deadline.share(0.5)), inf
        self._visits, self._nearest, self._anchor = defaultdict(list), {}, -1
        position, values = problem.position, list(problem.values)
        self._visits[position].append((_State(position, problem.values), []))
        for action in actions_of(problem, steps or ()):
            move = problem.rules.moves[position].get(action.arguments[0])
            goal = destinations(move) if move and action.verb == "move" else None
            options = self._options(position, values)
            same = (op for op in options if op.action == action or _walks_to(op) == goal)
            if (operator := next(same, None)) is None:
                break
            self._visits[position][-1][1].append(operator)
            if (there := problem.run(operator, position, values)) != position:
                position = there
                if problem.is_deep:
                    self._visits[position][1:] = []
                self._visits[position].append((_State(position, tuple(values)), []))
        for scene, before in breadth_first(self._visits, problem.exits.__getitem__).items():
            self._nearest[scene] = self._nearest.get(before, scene)

    def _explore(self, anchor: int) -> Iterator[_State]:
        """The play's own states first. Beyond those, only scenes that lie nearest to the anchor."""
        queue = []
        for state, operators in self._visits[anchor]:
            queue.append(state)
            for operator in operators:
                queue.append(self._after(queue[-1], operator))
        yield from queue
        seen, most = set(queue), len(queue) + _MOST_STATES
        for state in queue:
            if len(queue) > most:
                return
            is_over = state.values[WON[0]]
            for operator in () if is_over else self._options(state.position, state.values):
                if self._nearest.get(state.position) != anchor and operator.action is not WALK:
                    continue
                if (after := self._after(state, operator)) not in seen:
                    seen.add(after)
                    yield after
                    scenes = (self._nearest.get(each.position) for each in (state, after))
                    queue += [after] if anchor in scenes else []

    def _options(self, here: int, values: Sequence[int]) -> Iterator[Operator]:
        problem = self._problem
        yield from self._table.applying(here, values)
        for there in problem.exits[here]:
            if problem.is_open(here, there, values):
                yield problem.move(here, there)

    def _after(self, state: _State, operator: Operator) -> _State:
        values = list(state.values)
        position, stages = self._problem.trace(operator, state.position, values)
        fired = frozenset(stage.timer.transition for stage in stages if stage.timer)
        return _State(position, tuple(values), fired)


def _long_play(problem: Problem, deadline: Deadline) -> list[PlanStep]:
    """A play that passes many scenes: up to the last of several endings, or as far as one gets."""
    enders = [op for op in reach(problem).operators if op.scene is not None and can_end(op)]
    if problem.is_deep and len({op.scene for op in enders}) > 1:
        last = Checkpoint(enders[-1].scene, enders[-1].needs)
        if (steps := find_win(ending_at(problem, [last]), deadline)) is not None:
            return steps
    portfolio = Portfolio(problem, deadline, every_play=False)
    return portfolio.find_win() or portfolio.steps_before_bar()


def _walks_to(operator: Operator) -> list[int]:
    return destinations(operator) if operator.action is WALK else []


detours_of = lru_cache(maxsize=2)(Detours)
