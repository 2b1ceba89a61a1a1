"""Which of several possible steps is the most useful to hint at."""

from escape_author.engine.game import Game
from escape_author.engine.operators import WON, Fact, Operator


class Priorities:
    """Lower is better. The player's position plays no part, so walking never changes the order."""

    def __init__(self, game: Game) -> None:
        self.needed = _needed(game)

    def of(self, operator: Operator) -> int:
        if operator not in self.needed:
            return 2
        return int(operator.action.verb == "input")


def _needed(game: Game) -> set[Operator]:
    """The operators that bring about something which a win, or a scene still hidden, lacks."""
    makers: dict[Fact, list[tuple[Operator, tuple[Fact, ...]]]] = {}
    for operator in game.rules.operators:
        for effect in operator.effects:
            for fact in effect.sets:
                makers.setdefault(fact, []).append((operator, effect.when))
    wanted = [WON, *((visible, 1) for visible in game.rules.visible)]
    needed = set()
    while wanted:
        variable, value = fact = wanted.pop()
        if game.values[variable] != value:
            for operator, when in makers.pop(fact, ()):
                needed.add(operator)
                wanted += operator.needs + when
    return needed
