"""Asking the prover whether a transition can fire, where "it may" is the safe answer."""

from collections import defaultdict

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Fact
from escape_author.engine.solver import Problem, can_hold


class Firings:
    """The ways in which each transition of a room fires."""

    def __init__(self, game: Game, deadline: Deadline) -> None:
        self._problem, self._deadline = Problem.of(game), deadline
        self._ways: dict[Transition | None, list[tuple[int | None, tuple[Fact, ...]]]]
        self._ways = defaultdict(list)
        for operator in game.rules.operators:
            for effect in operator.effects:
                self._ways[effect.fires].append((operator.scene, operator.needs + effect.when))

    def may_fire(self, transition: Transition, *given: Fact) -> bool:
        """False only if it is proved never to fire while the `given` facts hold."""
        try:
            self._deadline.check()
            return any(
                can_hold(self._problem, facts + given, scene, self._deadline)
                for scene, facts in self._ways[transition]
            )
        except OutOfBudgetError:
            return True
