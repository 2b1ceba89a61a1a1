"""What the rules on logic know about how a room plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from escape_author.engine.causes.firings import Firings
from escape_author.engine.display import counted
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.solver.budget import Deadline
from escape_author.engine.solver.proof.prover import Proof, prove
from escape_author.engine.solver.proof.queries import can_hold
from escape_author.engine.solver.relaxed import Reach, reach

_LONGEST_TRACE = 700


def listed(actions: Sequence[str]) -> str:
    """A play on one line. Of a long one, the end says most."""
    kept = list(actions)
    while len(kept) > 1 and sum(map(len, kept)) + 2 * len(kept) > _LONGEST_TRACE:
        del kept[: max(1, len(kept) // 10)]
    left_out = len(actions) - len(kept)
    return ", ".join([f"({counted(left_out, 'earlier action')})"] * bool(left_out) + kept)


@dataclass(frozen=True)
class Play:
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

    def is_possible(self, item: Item, state: int) -> bool:
        """False if an item is surely never in a state."""
        return (self.game.rules.variable("state", item), state) in self.possible.facts

    def can_fire(self, transition: Transition) -> bool:
        """Whether it fires in some play. Raises `OutOfBudgetError` when the deadline passes."""
        return transition in self.possible.fired and any(
            can_hold(self.possible.problem, (*op.needs, *effect.when), op.scene, self.deadline)
            for op, effect in self._firings.of[transition]
        )

    @cached_property
    def _firings(self) -> Firings:
        return Firings(self.possible)

    @property
    def is_winnable(self) -> bool:
        return self.proof is not None and self.proof.verdict == "winnable"
