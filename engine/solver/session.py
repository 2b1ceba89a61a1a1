"""The proof, its verification and the plans of one game, which share their work."""

from escape_author.engine import solver
from escape_author.engine.budget import Deadline
from escape_author.engine.play.game import Game
from escape_author.engine.solver.plan.planner import Goal, Plan, Planner
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.proof.prover import KnownWin, Proof, prove_by


class Solver:
    """Proves a game on creation. Its plans start from the win that the proof found."""

    def __init__(
        self,
        game: Game,
        deadline: Deadline,
        *,
        clues: bool = True,
        known_win: KnownWin | None = None,
    ) -> None:
        self._game, self._clues = game, clues
        self._portfolio = Portfolio(Problem.of(game), deadline)
        if self._portfolio.problem.machines < 2:  # With more, a win by itself is far easier.
            self._portfolio.untimed.start_with_all_plays()
        self.proof: Proof = prove_by(self._portfolio, known_win)
        self._portfolio.release()
        self._planner = Planner(game, self._portfolio, clues=clues)

    def verify(self, deadline: Deadline) -> "solver.Verification":
        from escape_author.engine.solver.proof.verification import verify_proof

        return verify_proof(self.proof, self._portfolio, deadline)

    def plan(self, goal: Goal, deadline: Deadline, ending: str | None = None) -> Plan | None:
        """None if there is provably no plan. Raises `NoAnswerError` if none is found in time."""
        if ending is None:
            return self._planner.plan(goal, deadline)
        from escape_author.engine.solver.reachability_goals import ending_in

        problem = ending_in(self._portfolio.problem, ending)
        towards = Portfolio(problem, self._portfolio.deadline, every_play=False)
        return Planner(self._game, towards, clues=self._clues).plan(goal, deadline)
