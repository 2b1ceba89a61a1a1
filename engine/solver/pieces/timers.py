"""Whether a room could be won if one timer had another length, by asking that timer's piece alone.

Where the pieces are cut does not depend on any timer's length. So a piece that has no win with the
new length proves that the room has none. If it has a win, that can take the old one's place in the
pieces' joint plan, provided that no other piece minds how long it takes: none has a timer that runs
before the player arrives or that can lose after the player has left, and any move limit is kept.
"""

from functools import cached_property

from escape_author.engine.budget import Deadline
from escape_author.engine.format.room import Timer, Transition
from escape_author.engine.records import replace
from escape_author.engine.solver.pieces.cutting import cut
from escape_author.engine.solver.pieces.piece import Piece
from escape_author.engine.solver.pieces.proving import is_unwinnable
from escape_author.engine.solver.plan.shortening import move_limits, quick_plan
from escape_author.engine.solver.problem import Problem, is_timer


class TimerTrials:
    """Questions about the timers of one problem. They share the pieces and their plans."""

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self._problem, self._deadline = problem, deadline
        self._limits = move_limits(self._problem)
        self._trials: dict[tuple[Problem, Transition, int], tuple[bool | None, int]] = {}

    def can_win(self, timer: Timer, steps: int) -> bool | None:
        """None if the pieces do not settle it."""
        if not self._pieces or any(each.timer is timer for each in self._limits):
            return None
        longer = 0
        if timer in self._piece_of:  # Any other timer has no bearing on a win.
            piece, name = self._piece_of[timer]
            key = piece.problem, name, steps
            if key not in self._trials:
                self._trials[key] = self._try(piece, name, steps)
            answer, length = self._trials[key]
            if answer is False:
                return False
            if answer is None or self._lengths is None:
                return None
            longer = length - self._lengths[piece.problem]
        if (lengths := self._lengths) is None:
            return None
        length = longer + sum(lengths[each.problem] for each in self._pieces if self._limits)
        left = (each.steps - self._problem.values[each.variable] for each in self._limits)
        return all(length <= each for each in left) or None

    def _try(self, piece: Piece, name: Transition, steps: int) -> tuple[bool | None, int]:
        """Whether the piece can be won, and the length of its plan."""
        clock = piece.problem.clocks[name]

        def changed(problem: Problem) -> Problem:
            return replace(problem, clocks={**problem.clocks, name: clock._replace(steps=steps)})

        if piece.problem.values[clock.variable] >= steps:
            return None, 0
        plan = quick_plan(changed(piece.problem), self._deadline)
        if plan.steps is not None:
            return True, plan.length
        variant = piece._replace(relaxed=piece.relaxed and changed(piece.relaxed))
        return False if is_unwinnable(variant, self._deadline) else None, 0

    def is_blameless(self, timer: Timer) -> bool:
        """Whether the room has no win without the timer either, as another piece has none."""
        own, _ = self._piece_of.get(timer, (None, None))
        return self._unwinnable is not None and self._unwinnable is not own

    @cached_property
    def _unwinnable(self) -> Piece | None:
        return next((piece for piece in self._pieces if is_unwinnable(piece, self._deadline)), None)

    @cached_property
    def _pieces(self) -> list[Piece]:
        is_deep = self._problem.is_deep
        return cut(self._problem.without(self._limits), self._deadline) if is_deep else []

    @cached_property
    def _piece_of(self) -> dict[Timer, tuple[Piece, Transition]]:
        """With the name that the timer has in the piece's problem."""
        return {
            self._problem.clocks[own.transitions[0]].timer: (piece, shared.transitions[0])
            for piece in self._pieces
            for own, shared in zip(piece.operators, piece.problem.operators, strict=True)
            if is_timer(own)
        }

    @cached_property
    def _lengths(self) -> dict[Problem, int] | None:
        """The length of each piece's plan, if no piece minds how long the others take."""
        pieces = self._pieces
        if not all(each.relaxed and each.is_calm and not each.problem.deadlines for each in pieces):
            return None
        problems = dict.fromkeys(each.problem for each in pieces)
        plans = {problem: quick_plan(problem, self._deadline) for problem in problems}
        if any(plan.steps is None for plan in plans.values()):
            return None
        return {problem: plan.length for problem, plan in plans.items()}
