"""A problem as a row of small ones, each of which leads from one junction to the next.

A piece has the scenes, exits and operators of its slots (`layout.py`), and the next junction. It
takes the exports of earlier pieces for granted. It is won by standing at the next junction with its
own exports. Two facts follow from the rules for cuts, and all else rests on them.

**A piece allows all real play.** Delete from a play the steps of other pieces, and let the player
wait at the nearer junction instead. Those steps wrote none of this piece's variables, so what is
left is a play of the piece, for a player who can `WAIT`. The one exception is a timer that counts
at the first junction, since stepping back out resets it. Such a piece is `watched`.

**A piece's play is real.** Where the earlier exports hold, each step of the piece can be taken in
the room, and leaves the piece's variables and the player just as it does in the piece. The timers
of other pieces may fire, but write none of these, take no export away and do not move the player.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from escape_author.engine.play.operators import Operator, holds
from escape_author.engine.records import replace
from escape_author.engine.solver.problem import LOOK, PlanStep, Problem, can_end
from escape_author.engine.solver.simulator import Simulator


class Piece(NamedTuple):
    """One part of a room, as a `problem` with its own numbers. `scenes` has the room's numbers.

    `origins` has the room's number of each variable that the piece writes.

    Unless the piece is `watched`, every win of the room holds a win of the `relaxed` problem, for
    a player who can wait. That asks only for the required exports, which are all if the piece
    `is_exact`. It is None from the first piece on that has an ending, unless that is the last.

    With timers, `problem` may have one more scene, `outside`, which stands for all earlier ones.
    If the player can always step out to it and back, that is a way to pass time. If the player can
    never step out, it is only a place to start. In any other case there is no such scene.

    The problems may be those of an earlier piece that differs only in its names. `operators` are
    always this piece's own, in the order of the problem's.
    """

    problem: Problem
    relaxed: Problem | None
    is_exact: bool
    scenes: list[int]
    origins: dict[int, int]
    watched: bool
    outside: int | None
    operators: tuple[Operator, ...]

    @property
    def is_calm(self) -> bool:
        """Whether none of its timers can run until its own play begins."""
        values = self.problem.values
        return not (self.watched or any(holds(t.guard.facts, values) for t in self.problem.timers))

    def in_room(self, steps: list[PlanStep]) -> list[PlanStep]:
        """Steps of the piece as steps of the room."""
        own = dict(zip(map(_name_of, self.problem.operators), self.operators, strict=True))

        def translated(step: PlanStep) -> PlanStep:
            if isinstance(step, int):
                return self.scenes[step]
            step = own.get(_name_of(step), step)
            if step.scene is None:
                return step
            if step.observes and can_end(step):
                return self.scenes[step.scene]
            return replace(step, scene=self.scenes[step.scene])

        return list(map(translated, steps))

    def as_found(self, simulator: Simulator) -> Problem:
        """The piece as the player finds it. Its timers may have run while the player was away."""
        values = list(self.problem.values)
        for variable, origin in self.origins.items():
            values[variable] = simulator.values[origin]
        is_fresh = tuple(values) == self.problem.values
        return self.problem if is_fresh else replace(self.problem, values=tuple(values))


def with_shared_problems(
    pieces: Iterable[Piece], marked: Callable[[Operator], bool] | None
) -> Iterator[Piece]:
    """So that an answer which is cached for one piece serves for all that are like it."""
    first: dict[Hashable, Piece] = {}
    for piece in pieces:
        marks = marked and tuple(map(marked, piece.operators))
        goal = piece.relaxed and piece.relaxed.operators[-1].needs
        same = first.setdefault((_shape_of(piece.problem), goal, piece.watched, marks), piece)
        yield piece._replace(problem=same.problem, relaxed=same.relaxed)


def _name_of(operator: Operator) -> Hashable:
    """What a step still has of its operator, however often that was simplified."""
    return operator.action, operator.scene, operator.span, operator.transitions


def _shape_of(problem: Problem) -> Hashable:
    """All that a search reads, with each name replaced by the order in which it first comes."""
    names: dict[Hashable, int] = {LOOK: 0, None: 1}
    operators = tuple(
        (
            *(names.setdefault(each, len(names)) for each in (_name_of(op), op.action, op.lock)),
            *(op.action.verb, op.scene, op.needs, op.observes),
            *((when, sets, updates, moves_to) for when, sets, _, updates, moves_to in op.effects),
        )
        for op in problem.operators
    )
    timers = tuple(
        (names[_name_of(op)], clock.variable, clock.steps, clock.guard)
        for op, clock in problem.firings.items()
    )
    ways = problem.exits, problem.visible, tuple(problem.gates.items())
    sizes = tuple(problem.rules.sizes.items())
    return operators, timers, ways, sizes, problem.position, problem.values, problem.goal
