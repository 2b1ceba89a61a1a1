"""Wins and dead ends, piece by piece. Each argument rests on the two facts in `piece.py`.

**A win.** The pieces' wins, one after another, are a win of the room.

**No win.** Each win of the room ends beyond every junction that lies before all endings, with all
the required exports. So it holds a win of each relaxed piece, and if one has none, so has the room.

**No dead end.** Take any state of real play. Each piece allows all real play, so in each the state
is one that the piece can reach. If an earlier piece than the player's still lacks an export, the
player can walk back to the end of the first such. There, or else in the player's own piece, all
earlier exports hold. If that piece has no dead end it can be won, by real play, and so can each
later one in turn. So if no piece has a dead end, the room has none.

**A dead end.** A piece's dead end is played in the room, and counts only if no win follows there.

Wherever none of these applies, `InconclusiveError` sends the question back to the whole room.
"""

from contextlib import suppress

from escape_author.engine.budget import Deadline, OutOfBudgetError, finish
from escape_author.engine.play.operators import WON
from escape_author.engine.records import replace
from escape_author.engine.solver.pieces.cutting import cut
from escape_author.engine.solver.pieces.piece import Piece
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.dead_ends import search_whole_graph
from escape_author.engine.solver.proof.portfolio import (
    InconclusiveError,
    Method,
    Portfolio,
    Steps,
    find_win,
)
from escape_author.engine.solver.proof.reduced_graph import ReducedGraph
from escape_author.engine.solver.simulator import Simulator


class PiecewiseProof:
    """The questions of a `Portfolio`, for a problem without losing timers."""

    def __init__(self, problem: Problem, deadline: Deadline, *, every_play: bool) -> None:
        self._problem, self._deadline, self._every_play = problem, deadline, every_play
        self.pieces = cut(problem, deadline, keep_harm=every_play)
        if not self.pieces:
            raise InconclusiveError
        self.methods: dict[Method, None] = {}
        """Those that have answered for some piece."""
        self._wins: list[list[PlanStep]] = []
        self._known_wins: dict[Problem, Steps] = {}
        self._sound: set[tuple[Problem, int]] = set()
        """Those with no dead end, each with the scene from which that was shown."""

    def find_win(self) -> Steps:
        """It is replayed where a piece may not be found as it starts, or may end the game."""
        simulator = Simulator(self._problem)
        is_replayed = not all(piece.is_calm and piece.relaxed for piece in self.pieces)
        self._wins = []
        for piece in self.pieces:
            problem = piece.as_found(simulator) if is_replayed else piece.problem
            if (steps := self._win_of(problem)) is None:
                if is_unwinnable(piece, self._deadline, known=problem):
                    return None
                raise InconclusiveError
            self._wins.append(piece.in_room(steps))
            if is_replayed and not simulator.take_all(self._wins[-1]):
                raise InconclusiveError
            if simulator.values[WON[0]]:
                break
        return self.steps_before(len(self.pieces))

    def steps_before(self, number: int) -> list[PlanStep]:
        """The wins that `find_win` found for the pieces before one, in a row."""
        return [step for win in self._wins[:number] for step in win]

    def find_dead_end(self) -> Steps:
        """`find_win` must have found a win."""
        if len(self._problem.goal) > 1 or not self._every_play:
            raise InconclusiveError
        for number, piece in enumerate(self.pieces):
            if (steps := self._dead_end_of(piece)) is not None:
                play = [*self.steps_before(number), *steps]
                simulator = Simulator(self._problem)
                is_played = simulator.take_all(play) and not simulator.values[WON[0]]
                if is_played and find_win(simulator.here(), self._deadline) is None:
                    return play
                raise InconclusiveError
        return None

    def _win_of(self, problem: Problem) -> Steps:
        """The search for dead ends mostly finds a win too, so one search serves for both."""
        if problem in self._known_wins:
            return self._known_wins[problem]
        portfolio = Portfolio(problem, self._deadline, self._every_play)
        if self._every_play:
            portfolio.start_with_all_plays()
        steps = self._known_wins[problem] = portfolio.find_win()
        self.methods |= dict.fromkeys(portfolio.answered_by)
        if portfolio.is_sound_with_waits:
            self._sound.add((problem, problem.position))
        return steps

    def _dead_end_of(self, piece: Piece) -> Steps:
        problem = piece.problem
        if (start := piece.outside if piece.watched else problem.position) is None:
            raise InconclusiveError
        if (problem, start) in self._sound:
            return None
        if problem.timers:
            steps = _dead_end_with_waits(
                replace(problem, position=start), self._deadline.share(0.5)
            )
        else:
            portfolio = Portfolio(problem, self._deadline)
            if portfolio.find_win() is None:
                raise InconclusiveError
            steps = portfolio.find_dead_end()
            self.methods |= dict.fromkeys(portfolio.answered_by)
        if steps is None:
            self._sound.add((problem, start))
        return None if steps is None else piece.in_room(steps)


def _dead_end_with_waits(problem: Problem, deadline: Deadline) -> Steps:
    """Time spent in other pieces is a wait here. The way on from any state must need none."""
    with suppress(OutOfBudgetError):
        graph = ReducedGraph.of(problem, deadline, every_play=True)
        for steps in search_whole_graph(graph):
            if steps is not None:
                return steps
        if graph.always_wins():
            return None
    raise InconclusiveError


def is_unwinnable(piece: Piece, deadline: Deadline, known: Problem | None = None) -> bool:
    """Whether the piece proves that its room has no win. The problem that is `known` has none."""
    problem = piece.relaxed
    if problem is None or piece.watched:
        return False
    if problem.timers:
        graph = ReducedGraph.of(problem, deadline, every_play=False)
        return not finish(graph.reaches_win(), deadline)
    return problem is known or find_win(problem, deadline) is None
