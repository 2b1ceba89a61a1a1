"""From the solver's steps to real actions, by playing them on the room's own operators."""

from collections.abc import Iterable
from dataclasses import replace

from escape_author.engine.play.actions import Action
from escape_author.engine.play.operators import Operator, holds
from escape_author.engine.play.routes import shortest_walk
from escape_author.engine.solver.problem import LOOK, PlanStep, Problem


class Simulator:
    """A mutable game state. `Game` copies its values at each step, which is slow in large rooms."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.rules = problem.rules
        self.position = problem.position
        self.values = list(problem.values)
        self.actions: list[Action] = []
        self.scenes: list[int] = []
        """Where each action was made."""

    def here(self) -> Problem:
        return replace(self.problem, position=self.position, values=tuple(self.values))

    def take_all(self, steps: Iterable[PlanStep]) -> bool:
        return all(map(self.take, steps))

    def take(self, step: PlanStep) -> bool:
        """False if the step's scene is out of reach."""
        scene = step if isinstance(step, int) else step.scene
        moves = (
            [] if scene is None else shortest_walk(self.rules, self.values, self.position, scene)
        )
        if moves is None:
            return False
        for label, destination in moves:
            self._record(Action("move", (label,)))
            self.position = destination
        if not isinstance(step, int) and step.action != LOOK:
            self._record(step.action)
            if operator := self.operator_for(step.action):
                operator.apply(self.values)
        return True

    def operator_for(self, action: Action) -> Operator | None:
        candidates = self.rules.operators_for.get(action, ())
        return next((each for each in candidates if holds(each.needs, self.values)), None)

    def _record(self, action: Action) -> None:
        self.actions.append(action)
        self.scenes.append(self.position)


def actions_of(problem: Problem, steps: Iterable[PlanStep]) -> list[Action]:
    simulator = Simulator(problem)
    simulator.take_all(steps)
    return simulator.actions
