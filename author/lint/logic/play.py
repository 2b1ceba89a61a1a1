"""What the rules on logic know about how a room plays."""

from collections.abc import Iterator, Sequence
from typing import Self

from escape_author.author.lint.findings import Findings
from escape_author.engine import solver
from escape_author.engine.assessment import Assessment, assess_proved
from escape_author.engine.budget import Deadline
from escape_author.engine.display import counted
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.records import record
from escape_author.engine.solver import Proof, Reach, prove, reach
from escape_author.reference.known_win import win_by_chain

_OUT_OF_REACH = (
    "unwinnable",
    "unreachable-scene",
    "unreachable-thing",
    "unreachable-state",
    "unreachable-transition",
)
_LONGEST_TRACE = 10_000
# Many findings need the rules and no search, so even a budget of 0 leaves time to compile them.
_GRACE = 1.5
_NO_ENDING = Proof("unwinnable", None)  # It has no cause, since `no-ending` reports it.


def listed(actions: Sequence[str]) -> str:
    """A play on one line. Of one with many hundreds of actions, the end says most."""
    kept = list(actions)
    while len(kept) > 1 and sum(map(len, kept)) + 2 * len(kept) > _LONGEST_TRACE:
        del kept[: max(1, len(kept) // 10)]
    left_out = len(actions) - len(kept)
    return ", ".join([f"({counted(left_out, 'earlier action')})"] * bool(left_out) + kept)


@record
class Play:
    """A room at its start, all that might happen in it, and its assessment.

    Further questions to the prover share `deadline`, which is `budget` seconds after the start.
    """

    game: Game
    possible: Reach
    assessment: Assessment
    budget: float
    deadline: Deadline

    @classmethod
    def of(
        cls, room: Room, budget: float, deadline: Deadline, findings: Findings, *, has_ending: bool
    ) -> Self:
        """Where parts of the room were guessed or left out, only the proof is wanted.

        Raises `OutOfBudgetError` if even compiling the room takes too long.
        """
        game = Game.start(room, check=Deadline(deadline.remaining + _GRACE).check)
        possible = reach(game)
        proof = _NO_ENDING
        if has_ending:
            proof = prove(game, budget=deadline.remaining, known_win=win_by_chain(game))
        if findings.doubts:
            found = Assessment.of_proof(proof)
        else:  # The other difficulties are read from the file, which has none of the repairs.
            found = assess_proved(game, proof, deadline, difficulties=not findings.errors)
        return cls(game, possible, found, budget, deadline)

    def is_possible(self, item: Item, state: int) -> bool:
        """False if an item is surely never in a state."""
        return (self.game.rules.variable("state", item), state) in self.possible.facts

    def never_firing(self, transitions: list[Transition]) -> Iterator[Transition]:
        """Those that fire in no play. Raises `OutOfBudgetError` when the deadline passes."""
        return solver.never_firing(self.possible.problem, transitions, self.deadline)

    @property
    def is_winnable(self) -> bool:
        return self.assessment.proof.verdict == "winnable"

    def asks_prover(self, findings: Findings) -> bool:
        """Whether the rules of version 2 that question the prover apply."""
        return self.game.room.version > 1 and self.is_winnable and not findings.doubts


def has_unreachable(findings: Findings) -> bool:
    """Whether a root cause has been reported, from which other things out of reach may follow."""
    return any(map(findings.has, _OUT_OF_REACH))
