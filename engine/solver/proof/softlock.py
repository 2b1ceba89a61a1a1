"""A minimised counterexample: a short play into a dead end."""

from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from math import inf

from escape_author.engine import causes
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.play.operators import WON, Operator, holds
from escape_author.engine.records import dataclass, replace
from escape_author.engine.solver.arithmetic import assignments, inputs_of, may_write
from escape_author.engine.solver.problem import PlanStep, destinations
from escape_author.engine.solver.proof.portfolio import Portfolio, find_win
from escape_author.engine.solver.relaxed import reach
from escape_author.engine.solver.simulator import Simulator
from escape_author.engine.spans import Span, Text

_LONGEST_TRACE_TO_PRUNE = 40


@dataclass(frozen=True)
class Softlock:
    """A play after which no win is possible. Its last action, written at `span`, is to blame."""

    actions: tuple[str, ...]
    span: Span
    lost: "causes.Explanation"


def find_softlock(portfolio: Portfolio) -> Softlock | None:
    """A softlock of a winnable problem, less its losing timers; None if there is provably none."""
    portfolio = portfolio.untimed
    problem, deadline = portfolio.problem, portfolio.deadline
    steps = portfolio.find_dead_end()
    if steps is None:
        return None
    with suppress(OutOfBudgetError):
        steps = _Pruner(portfolio, deadline.share(0.5)).prune(steps)
    simulator = Simulator(problem)
    if not simulator.take_all(steps):
        raise OutOfBudgetError("a trace could not be replayed")
    last = steps[-1]
    if isinstance(last, Operator):
        span = last.span
    else:
        label = simulator.actions[-1].arguments[0]
        assert isinstance(label, Text)
        span = label.span
    lost = causes.explain(simulator.here(), deadline.share(0.5))
    for timer in simulator.just_fired:
        if timer.transition.triggers:
            fires = f"the timer '{timer.name}' (line {timer.name.span.line}) fires on that step"
            lost = replace(lost, summary=f"{lost.summary}; {fires}")
    return Softlock(tuple(map(str, simulator.actions)), span, lost)


class _Pruner:
    """Drops steps from a play for as long as it still ends in a dead end."""

    def __init__(self, portfolio: Portfolio, deadline: Deadline) -> None:
        self.portfolio = portfolio
        self.problem = portfolio.problem
        self.deadline = deadline

    def prune(self, steps: list[PlanStep]) -> list[PlanStep]:
        supports = self.causes_of_last(steps)
        if len(supports) < len(steps) and self.traps(supports):
            steps = supports
        if len(steps) <= _LONGEST_TRACE_TO_PRUNE:
            for index in reversed(range(len(steps))):
                if self.traps(shorter := steps[:index] + steps[index + 1 :]):
                    steps = shorter
        return self.up_to_point_of_no_return(steps)

    def up_to_point_of_no_return(self, steps: list[PlanStep]) -> list[PlanStep]:
        """Without the steps that were dropped, the trap may close earlier, even during a walk."""
        simulator = Simulator(self.problem)
        single: list[PlanStep] = []
        for step in steps:
            made = len(simulator.actions)
            simulator.take(step)
            single += simulator.scenes[made + 1 :]
            single += [step] if len(simulator.actions) > made else []
        if not self.traps(single[:-1]):
            return single
        lengths = range(len(single))
        return single[: bisect_left(lengths, True, key=lambda n: self.traps(single[:n]))]

    def traps(self, steps: list[PlanStep]) -> bool:
        simulator = Simulator(self.problem)
        if not simulator.take_all(self.deadline.paced(steps)) or simulator.values[WON[0]]:
            return False
        rank = self.portfolio.rank(simulator.position, simulator.values)
        return find_win(simulator.here(), self.deadline) is None if rank is None else rank == inf

    def causes_of_last(self, steps: list[PlanStep]) -> list[PlanStep]:
        """The last step, and those that set up what it needs or reveal the way to it."""
        problem = self.problem
        if problem.timers:  # Any step may count.
            return steps
        values = list(problem.values)
        operators = {op.action: list[Operator]() for op in problem.operators}
        for operator in problem.operators:
            operators[operator.action].append(operator)
        last_writer: dict[int, int] = {}
        supports: list[list[int]] = []
        openers: dict[int, list[int]] = defaultdict(list)
        for index, step in enumerate(steps):
            supports.append([])
            if isinstance(step, int):
                continue
            candidates = (op for op in operators[step.action] if op.scene == step.scene)
            operator = next(op for op in candidates if holds(op.needs, values))
            before = {variable: values[variable] for variable, _ in may_write(operator)}
            fired = [
                effect for effect in operator.apply(values) if effect.fires or step.scene is None
            ]
            read = [v for v, _ in (*operator.needs, *(f for effect in fired for f in effect.when))]
            read += [v for update in assignments(operator) for v in inputs_of(update)]
            supports[index] = [last_writer[v] for v in read if v in last_writer]
            for variable, old in before.items():
                if values[variable] != old:
                    last_writer[variable] = index
                    scene = problem.scene_shown_by.get(variable)
                    if scene is not None and values[variable] and not openers[scene]:
                        openers[scene].append(index)
                    for (_, there), (_, needed) in problem.gated_by.get(variable, ()):
                        openers[there] += [index] if values[variable] == needed else []
            for scene in destinations(operator):
                openers[scene].append(index)

        arrivals = reach(self.problem).scenes
        kept: set[int] = set()
        passed: set[int] = set()
        pending = [len(steps) - 1]
        while pending:
            if (index := pending.pop()) in kept:
                continue
            kept.add(index)
            pending += supports[index]
            step = steps[index]
            scene = step if isinstance(step, int) else step.scene
            while scene is not None and scene not in passed:
                passed.add(scene)
                pending += openers[scene]
                scene = arrivals[scene].came_from
        return [steps[index] for index in sorted(kept)]
