"""The next useful step from any moment of play.

A hint depends on the game and on the clues seen, never on earlier hints. Following hints still ends
in a win, because each keeps the game winnable and lowers a measure that is bounded:

- A plain step makes progress that can never be undone, and a room has finitely many.
- Any other hint starts a plan that gets shorter as it is followed.
"""

from typing import TYPE_CHECKING, Literal

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.records import dataclass
from escape_author.reference.chain import Chain
from escape_author.reference.hints.words import WORDS

if TYPE_CHECKING:
    from escape_author.engine.solver import Notebook

STRENGTHS = (1, 2, 3)


@dataclass(frozen=True, slots=True)
class Hint:
    """The next useful step: `actions` are the moves to `scene` and then what to do there.

    If that is only to see a clue, they are moves alone. Unless `status` is "step" there are none.
    "lost" means that no win is possible, with proof. `authored` are the author's own hints for the
    step's puzzle, the vaguest first.
    """

    status: Literal["step", "won", "lost"]
    actions: tuple[Action, ...] = ()
    scene: str | None = None
    source: Literal["chain", "solver"] | None = None
    where: str = ""
    what: str = ""
    authored: tuple[str, ...] = ()

    @property
    def action(self) -> Action | None:
        """What to do now, which may be a move."""
        return self.actions[0] if self.actions else None

    def text(self, strength: int = 3) -> str:
        """1: where to go. 2: what to look at. 3: the exact actions, which alone give a code away.

        The author's first hint takes the place of 1, and any others that of 2.
        """
        if strength not in STRENGTHS:
            raise UsageError(f"a hint's strength is 1, 2 or 3, not {strength}")
        if self.status != "step":
            return WORDS[self.status]
        first, *others = self.authored or (self.where,)
        exact = WORDS["then"].join(map(str, self.actions))
        return (first, "\n".join(others) or self.what, exact)[strength - 1]


def next_hint(
    game: Game,
    chain: Chain | None = None,
    *,
    budget: float = DEFAULT_BUDGET,
    seen: "Notebook | None" = None,
) -> Hint:
    """From the chain where it is a good guide, else from the solver.

    With `seen`, a code's clues come before the code, and before any step that would lose them.
    Raises `NoAnswerError` if within `budget` seconds no step is proved safe, nor the game lost.
    """
    # These load the solver, which a caller that only names `Hint` should not wait for.
    from escape_author.reference.hints import from_solver
    from escape_author.reference.hints.from_chain import next_on_chain
    from escape_author.reference.hints.wording import Wording

    deadline = Deadline(budget)
    if game.won:
        return Hint("won")
    if game.lost:
        return Hint("lost")
    seen = seen.moved_to(game) if seen and seen.knowledge.codes else None
    usable = seen and seen.with_lost_codes()
    way, on_chain = None, None
    if not game.rules.timers:  # Where every step counts, only a plan knows which to spend.
        on_chain = next_on_chain(game, chain) if chain else None
        way = from_solver.unplanned_way(game, usable, on_chain, deadline)
    try:
        way = way or from_solver.planned_way(game, usable, deadline)
    except OutOfBudgetError as error:
        if not (way := on_chain):
            limit = "within the budget" if error.limit == "time" else "for lack of memory"
            raise NoAnswerError(f"the solver found no safe step to hint at {limit}") from None
    if way is None:
        return Hint("lost")
    words = Wording(game, way, seen)
    source: Literal["chain", "solver"] = "chain" if way == on_chain else "solver"
    return Hint("step", way, words.scene, source, words.where(), words.what(), words.authored())
