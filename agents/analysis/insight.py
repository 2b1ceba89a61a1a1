"""Insight: was the right tool tried before the wrong ones?

It is a rank correlation, like Kendall's tau. The first try of a tool on an item that some held tool
would work on decides a pairwise contest between each right and each wrong tool that is held and
untried there. Random choice wins half of them, however long it goes on. Tools that were already
ruled out are excluded, or exhaustive search would score well on each new tool.
"""

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import holds


class Insight:
    """The contests of one episode so far."""

    def __init__(self) -> None:
        self._tried: set[tuple[str, int, str, int]] = set()
        self._contests = 0
        self._lead = 0

    @property
    def score(self) -> float | None:
        """100 if all were won, 0 for chance, and -100 if all were lost."""
        return round(100 * self._lead / self._contests, 2) if self._contests else None

    def note(self, game: Game, tool: str, item: str, *, hinted: bool) -> None:
        """Note an `apply` that is about to be made. Contests that a hint settles are draws."""
        state = next((each.state for each in game.view.items if each.name == item), 0)
        tries = {held.name: (held.name, held.state, item, state) for held in game.view.bag}
        untried = [name for name, attempt in tries.items() if attempt not in self._tried]
        if tool not in untried:
            return
        self._tried.add(tries[tool])
        right = [name for name in untried if _works(game, Action("apply", (name, item)))]
        if tool in right:
            self._contests += len(untried) - len(right)
            self._lead += 0 if hinted else len(untried) - len(right)
        elif not hinted:
            self._contests += len(right)
            self._lead -= len(right)


def _works(game: Game, action: Action) -> bool:
    operators = game.rules.operators_for.get(action, ())
    return any(holds(operator.needs, game.values) for operator in operators)
