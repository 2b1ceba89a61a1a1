"""The next useful step from any moment of play.

A hint depends on the game alone, not on how it came about or on earlier hints. Following hints
still ends in a win, because each keeps the game winnable and lowers a measure that is bounded:

- A key step, a pick-up, an apply or a craft can never be undone, and a room has finitely many.
- Between two of those, a chain that applies keeps applying, and its place only moves forward.
- Without a chain, the hint starts the cheapest way to the next such step, which then costs less.
  (`from_solver` describes the one exception, for switch puzzles that outrun the budget.)

Asking the planner afresh at each step would not do: a plan that is not the shortest, or that walks
to a clue which the next plan does not know has been seen, can send the player back and forth.
"""

from dataclasses import dataclass
from typing import Literal

from escape_author.engine.errors import UsageError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.routes import route
from escape_author.engine.solver.budget import DEFAULT_BUDGET
from escape_author.reference.chain import Chain
from escape_author.reference.hints.from_chain import next_on_chain
from escape_author.reference.hints.words import WORDS

STRENGTHS = (1, 2, 3)


@dataclass(frozen=True, slots=True)
class Hint:
    """`actions` are the moves to `scene` and then the step to take there.

    Unless `status` is "step" there are none. "lost" means that no win is possible, with proof.
    """

    status: Literal["step", "won", "lost"]
    actions: tuple[Action, ...] = ()
    scene: str | None = None
    source: Literal["chain", "solver"] | None = None
    where: str = ""
    what: str = ""

    @property
    def action(self) -> Action | None:
        """What to do now, which may be a move."""
        return self.actions[0] if self.actions else None

    def text(self, strength: int = 3) -> str:
        """1: where to go. 2: what to look at. 3: the exact actions. Only 3 gives a code away."""
        if strength not in STRENGTHS:
            raise UsageError(f"a hint's strength is 1, 2 or 3, not {strength}")
        if self.status != "step":
            return WORDS[self.status]
        return (self.where, self.what, WORDS["then"].join(map(str, self.actions)))[strength - 1]


def next_hint(game: Game, chain: Chain | None = None, *, budget: float = DEFAULT_BUDGET) -> Hint:
    """From the chain if its rest wins from here, else from the solver.

    Raises `NoAnswerError` if within `budget` seconds no step is proved safe, nor the game lost.
    """
    # These load the solver, which a caller that only names `Hint` should not wait for.
    from escape_author.reference.hints.from_solver import next_from_solver
    from escape_author.reference.hints.wording import what_to_look_at, where_to_go

    if game.won:
        return Hint("won")
    on_chain = next_on_chain(game, chain) if chain else None
    goal = on_chain or next_from_solver(game, budget)
    if goal is None:
        return Hint("lost")
    scene, action = goal
    moves = route(game, scene) or []
    return Hint(
        "step",
        (*moves, action),
        scene,
        "chain" if on_chain else "solver",
        where_to_go(scene, moves, action),
        what_to_look_at(game, scene, action),
    )
