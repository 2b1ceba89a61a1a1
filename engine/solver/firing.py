"""Which transitions fire in no play. A random walk clears most, and the prover decides the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from random import Random

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import WON, Operator
from escape_author.engine.solver.problem import Problem, is_timer
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.reachability_goals import (
    Checkpoint,
    passing,
    reaching,
    timer_firing,
)
from escape_author.engine.solver.relaxed import reach

_FEW = 3
_LEAST_PATIENCE = 600


def never_firing(
    problem: Problem, transitions: Iterable[Transition], deadline: Deadline
) -> Iterator[Transition]:
    """Those that fire in no play. Raises `OutOfBudgetError` when the deadline passes."""
    problem = Problem.of(problem)
    unseen = not_seen_firing(problem, transitions, deadline)
    before: dict[Transition | None, list[Checkpoint]] = defaultdict(list)
    for operator in reach(problem).operators if unseen else ():
        for effect in operator.effects:
            before[effect.fires].append(Checkpoint(operator.scene, operator.needs + effect.when))

    def can_all_fire(group: list[Transition], deadline: Deadline) -> bool:
        """Whether one play passes a state in which each could fire, in any order."""
        deadline.check()
        question = problem
        for transition in deadline.paced(group):
            question = passing(question, before[transition])
        all_passed = Checkpoint(None, question.goal[len(problem.goal) :])
        return find_win(reaching(question, [all_passed]), deadline) is not None

    def refuted(group: list[Transition]) -> Iterator[Transition]:
        """Group testing: a query costs as much as the room is large, so many transitions share
        one, and are bisected on a no. In a mechanism, the joint query can be the harder one.
        """
        all_fire = None
        with suppress(OutOfBudgetError):
            if len(group) > _FEW:
                all_fire = can_all_fire(group, deadline.share(0.2))
        if all_fire is None:
            yield from (each for each in group if not can_all_fire([each], deadline))
        elif not all_fire:
            yield from refuted(group[: len(group) // 2])
            yield from refuted(group[len(group) // 2 :])

    timers = (each for each in unseen if each in problem.clocks)
    idle = (each for each in timers if find_win(timer_firing(problem, each), deadline) is None)
    return chain(refuted([each for each in unseen if each not in problem.clocks]), idle)


def not_seen_firing(
    problem: Problem, transitions: Iterable[Transition], deadline: Deadline
) -> list[Transition]:
    """Those of some transitions that were never about to fire in a seeded random walk.

    It prefers the least used action, and restarts when the game ends or nothing new has fired for
    long. It leaves most of the time to the prover, and a few transitions altogether.
    """
    unseen: dict[Transition | None, None] = dict.fromkeys(transitions)
    if len(unseen) <= _FEW:
        return list(filter(None, unseen))
    deadline = deadline.share(0.2)
    table, rng, uses = (
        OperatorTable(op for op in problem.operators if not is_timer(op)),
        Random(0),
        Counter[Operator | int](),
    )
    scene, values, idle = problem.position, list(problem.values), 0
    patience = max(_LEAST_PATIENCE, len(problem.operators) // 2)
    while unseen and idle < patience and deadline.remaining:
        able, left = list(table.applying(scene, values)), len(unseen)
        for operator in able:
            for effect in operator.active_effects(values):
                unseen.pop(effect.fires, None)
        ways = (there for there in problem.exits[scene] if problem.is_open(scene, there, values))
        options: list[Operator | int] = [*able, *ways]
        choice = min(options, key=lambda each: uses[each] + 2 * rng.random(), default=scene)
        step = problem.move(scene, choice) if isinstance(choice, int) else choice
        scene = problem.run(step, scene, values)
        idle = idle + 1 if len(unseen) == left and uses[choice] else 0
        uses[choice] += 1
        if not options or values[WON[0]] or idle == patience // 2:
            scene, values = problem.position, list(problem.values)
    return list(filter(None, unseen))
