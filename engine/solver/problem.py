"""A question for the solver: can these operators reach this goal from here?"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from escape_author.engine.errors import NoAnswerError
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.operators import WON, Fact, Operator, Rules

LOOK = Action("move", ())
"""The action of operators that only record what the player sees or knows. It costs nothing."""

PlanStep = Operator | int
"""Walk to an operator's scene and apply it, or just walk to the scene with this number."""


@dataclass(frozen=True, eq=False, repr=False)
class Problem:
    """A start, some operators and a goal.

    `goal` starts with `WON`. Winning ends the game, so other goal facts must hold by then.

    `rules` is the room that the question is about. Variables are numbered as in it, perhaps with
    more at the end, until `simplify` renumbers them and gives their old numbers as `origins`.
    """

    rules: Rules
    exits: tuple[tuple[int, ...], ...]
    visible: tuple[int, ...]
    position: int
    values: tuple[int, ...]
    operators: tuple[Operator, ...]
    goal: tuple[Fact, ...] = (WON,)
    origins: tuple[int, ...] = ()

    @staticmethod
    def of(start: Start) -> "Problem":
        return _problem_of(as_game(start))

    @cached_property
    def entrances(self) -> list[list[int]]:
        entrances: list[list[int]] = [[] for _ in self.exits]
        for here, destinations in enumerate(self.exits):
            for there in destinations:
                entrances[there].append(here)
        return entrances

    @cached_property
    def neighbours(self) -> list[set[int]]:
        """The scenes joined to each by an exit in either direction."""
        return [{*out, *back} for out, back in zip(self.exits, self.entrances, strict=True)]

    @cached_property
    def scene_shown_by(self) -> dict[int, int]:
        """From a visibility variable to its scene."""
        return {variable: scene for scene, variable in enumerate(self.visible)}

    def hidden_by(self, operator: Operator) -> list[int]:
        shown_by = self.scene_shown_by
        return [shown_by[v] for v, value in operator.writes() if not value and v in shown_by]


@lru_cache(maxsize=1)
def _problem_of(game: Game) -> Problem:
    """Cached, so that the questions about one game share what is cached for its problem."""
    rules = game.rules
    if not rules.is_propositional:
        raise NoAnswerError("rooms with counters, timers or losses cannot be proved yet")
    exits = tuple(
        tuple(dict.fromkeys(there for _, there in ways if there != here))
        for here, ways in enumerate(rules.exits)
    )
    return Problem(rules, exits, rules.visible, game.position, game.values, rules.operators)


def can_end(operator: Operator) -> bool:
    return WON in operator.writes()
