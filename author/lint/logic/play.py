"""What the rules on logic know about how a room plays."""

from typing import NamedTuple, Self

from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.engine.solver.budget import Deadline
from escape_author.engine.solver.proof.prover import Proof, prove
from escape_author.engine.solver.relaxed import Reach, reach


class Play(NamedTuple):
    """A room at its start, all that might happen in it, and its proof if it has an ending.

    Further questions to the prover share `deadline`, which is `budget` seconds after the start.
    """

    game: Game
    possible: Reach
    proof: Proof | None
    budget: float
    deadline: Deadline

    @classmethod
    def of(cls, room: Room, budget: float, *, has_ending: bool) -> Self:
        game, deadline = Game.start(room), Deadline(budget)
        possible = reach(game)
        proof = prove(game, budget=budget) if has_ending else None
        return cls(game, possible, proof, budget, deadline)

    @property
    def is_winnable(self) -> bool:
        return self.proof is not None and self.proof.verdict == "winnable"
