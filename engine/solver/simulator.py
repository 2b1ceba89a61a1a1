"""From the solver's steps to real actions, by playing them on the room's own operators."""

from collections.abc import Iterable

from escape_author.engine.format.room import Timer
from escape_author.engine.play.actions import Action, parse_action
from escape_author.engine.play.operators import WON, Operator, holds
from escape_author.engine.play.routes import shortest_walk
from escape_author.engine.play.stepping import advance
from escape_author.engine.records import replace
from escape_author.engine.solver.problem import LOOK, WAIT, PlanStep, Problem, destinations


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
        self.fired: set[Timer] = set()
        self.just_fired: list[Timer] = []

    def here(self) -> Problem:
        return replace(self.problem, position=self.position, values=tuple(self.values))

    def take_all(self, steps: Iterable[PlanStep]) -> bool:
        return all(map(self.take, steps))

    def take(self, step: PlanStep) -> bool:
        """False if the step cannot be taken, as where a timer gets in the way of its walk."""
        scene = step if isinstance(step, int) else step.scene
        moves = (
            [] if scene is None else shortest_walk(self.rules, self.values, self.position, scene)
        )
        if moves is None or step is WAIT:
            return False
        for count, (label, destination) in enumerate(moves, 1):
            action = Action("move", (label,))
            if not self.rules.timers:
                self._record(action)
                self.position = destination
            elif not self._perform(action) or (
                self.position != destination and (count < len(moves) or step != scene)
            ):
                return False
        if isinstance(step, int) or step.action == LOOK:
            return True
        if step.observes:
            self._record(step.action)
            return True
        return self._perform(step.action)

    def operator_for(self, action: Action) -> Operator | None:
        candidates = self.rules.operators_for.get(action, [])
        if action.verb == "move" and (
            move := self.rules.moves[self.position].get(action.arguments[0])
        ):
            candidates = [move]
        return next((each for each in candidates if holds(each.needs, self.values)), None)

    def _perform(self, action: Action) -> bool:
        operator = self.operator_for(action)
        if operator is None or self.values[0]:
            return False
        self._record(action)
        self.position, stages = advance(self.rules, operator, self.position, self.values)
        self.just_fired = [stage.timer for stage in stages if stage.timer]
        self.fired.update(self.just_fired)
        return True

    def _record(self, action: Action) -> None:
        self.actions.append(action)
        self.scenes.append(self.position)


def is_in_time(problem: Problem, steps: Iterable[PlanStep]) -> bool:
    """Whether steps that were found in a relaxation can be played, with no losing timer firing."""
    simulator = Simulator(problem)
    deadlines = (clock.timer for clock in problem.deadlines)
    return simulator.take_all(steps) and simulator.fired.isdisjoint(deadlines)


def steps_of_win(problem: Problem, actions: Iterable[str]) -> list[PlanStep] | None:
    """None unless the actions, each written as the game words it, all succeed and win."""
    simulator, steps = Simulator(problem), list[PlanStep]()
    for action in map(parse_action, actions):
        if action is None or (operator := simulator.operator_for(action)) is None:
            return None
        steps.append(destinations(operator)[0] if action.verb == "move" else operator)
        if not simulator.take(steps[-1]):
            return None
    return steps if holds([WON], simulator.values) else None


def actions_of(problem: Problem, steps: Iterable[PlanStep]) -> list[Action]:
    simulator = Simulator(problem)
    simulator.take_all(steps)
    return simulator.actions
