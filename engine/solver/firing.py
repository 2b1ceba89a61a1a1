"""What happens in no play. A random walk clears most questions, and the prover decides the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from random import Random
from typing import TypeVar

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import WON, Fact, Operator, holds
from escape_author.engine.solver.problem import Problem, is_timer
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.proof.queries import can_pass
from escape_author.engine.solver.reachability_goals import (
    Checkpoint,
    passing,
    reaching,
    timer_firing,
)
from escape_author.engine.solver.relaxed import reach

_Key = TypeVar("_Key")

_FEW = 3
_LEAST_PATIENCE = 600


def never_firing(
    problem: Problem, transitions: Iterable[Transition], deadline: Deadline
) -> Iterator[Transition]:
    """Those that fire in no play. Raises `OutOfBudgetError` when the deadline passes."""
    problem = Problem.of(problem)
    unseen = not_seen_firing(problem, transitions, deadline)
    before = _checkpoints_before(problem, unseen)
    timers = (each for each in unseen if each in problem.clocks)
    idle = (each for each in timers if find_win(timer_firing(problem, each), deadline) is None)
    return chain(_refuted(problem, before, deadline), idle)


def _checkpoints_before(
    problem: Problem, transitions: Iterable[Transition]
) -> dict[Transition, list[Checkpoint]]:
    """Where an action fires each. Timers are left out."""
    before = {each: list[Checkpoint]() for each in transitions if each not in problem.clocks}
    for operator in reach(problem).operators if before else ():
        for effect in operator.effects:
            if effect.fires and effect.fires in before:
                before[effect.fires].append(
                    Checkpoint(operator.scene, operator.needs + effect.when)
                )
    return before


def _is_long(problem: Problem) -> bool:
    return problem.is_deep or problem.machines > 2


def _not_on_detours(
    problem: Problem, questions: Mapping[_Key, Sequence[Checkpoint]], deadline: Deadline
) -> dict[_Key, Sequence[Checkpoint]]:
    """A random walk seldom gets far into a deep room, or past several machines."""
    if not (_is_long(problem) and questions):
        return dict(questions)
    from escape_author.engine.solver.detours import detours_of

    detours = detours_of(problem)
    return {key: each for key, each in questions.items() if not detours.passes(each, deadline)}


def never_passed(
    problem: Problem, questions: Mapping[_Key, Sequence[Checkpoint]], deadline: Deadline
) -> Iterator[_Key]:
    """The keys none of whose checkpoints any play passes. Raises `OutOfBudgetError`."""
    unseen = _not_on_detours(problem, questions, deadline)
    by_scene: dict[int | None, list[tuple[_Key, tuple[Fact, ...]]]] = defaultdict(list)
    for key, checkpoints in unseen.items():
        for scene, facts in checkpoints:
            by_scene[scene].append((key, facts))
    for here, values, _ in _random_walk(problem, unseen, deadline) if by_scene else ():
        for key, facts in (*by_scene[here], *by_scene[None]):
            if key in unseen and holds(facts, values):
                del unseen[key]
    yield from (key for key, checkpoints in unseen.items() if not checkpoints)
    yield from _refuted(problem, {key: each for key, each in unseen.items() if each}, deadline)


def _refuted(
    problem: Problem, questions: Mapping[_Key, Sequence[Checkpoint]], deadline: Deadline
) -> Iterator[_Key]:
    def can_all_pass(group: list[_Key], deadline: Deadline) -> bool:
        """Whether one play passes a checkpoint of each, in any order."""
        deadline.check()
        if len(group) == 1:
            return can_pass(problem, questions[group[0]], deadline)
        question = problem
        for key in deadline.paced(group):
            question = passing(question, questions[key])
        all_passed = Checkpoint(None, question.goal[len(problem.goal) :])
        return find_win(reaching(question, [all_passed]), deadline) is not None

    def refuted(group: list[_Key]) -> Iterator[_Key]:
        """Group testing: a query costs as much as the room is large, so many questions share
        one, and are bisected on a no. In a mechanism, the joint query can be the harder one.
        """
        all_pass = None
        with suppress(OutOfBudgetError):
            if len(group) > _FEW:
                all_pass = can_all_pass(group, deadline.share(0.2))
        if all_pass is None:
            yield from (each for each in group if not can_all_pass([each], deadline))
        elif not all_pass:
            yield from refuted(group[: len(group) // 2])
            yield from refuted(group[len(group) // 2 :])

    return refuted(list(questions))


def not_seen_firing(
    problem: Problem, transitions: Iterable[Transition], deadline: Deadline
) -> list[Transition]:
    """Those of some transitions that were never about to fire in a random walk.

    A few are left to the prover altogether.
    """
    seen = _seen_firing(problem)
    unseen: dict[Transition | None, None] = {t: None for t in transitions if t not in seen}
    if _is_long(problem) and unseen:
        from escape_author.engine.solver.detours import detours_of

        asked = list(filter(None, unseen))
        with suppress(OutOfBudgetError):
            left = _not_on_detours(problem, _checkpoints_before(problem, asked), deadline)
            timers = (each for each in asked if each in problem.clocks)
            idle = (each for each in timers if not detours_of(problem).fires(each, deadline))
            unseen = dict.fromkeys([*left, *idle])
    for _, values, able in _random_walk(problem, unseen, deadline) if len(unseen) > _FEW else ():
        for operator in able:
            for effect in operator.active_effects(values):
                unseen.pop(effect.fires, None)
                seen.add(effect.fires)
    return list(filter(None, unseen))


@lru_cache(maxsize=1)
def _seen_firing(problem: Problem) -> set[Transition | None]:
    """What the walks have seen so far. Several lint rules ask about one problem in turn."""
    return set()


def _random_walk(
    problem: Problem, unseen: Sized, deadline: Deadline
) -> Iterator[tuple[int, list[int], list[Operator]]]:
    """Seeded states, each with the operators that apply, for as long as `unseen` keeps shrinking.

    It prefers the least used action, and restarts when the game ends or nothing new has been seen
    for long. It leaves most of the time to the prover.
    """
    deadline = deadline.share(0.2)
    table, rng, uses = (
        OperatorTable(op for op in problem.operators if not is_timer(op)),
        Random(0),
        Counter[Operator | int](),
    )
    scene, values, idle = problem.position, list(problem.values), 0
    patience = max(_LEAST_PATIENCE, len(problem.operators) // 2)
    while unseen and idle < patience:
        try:
            deadline.check()
        except OutOfBudgetError:
            return
        able, left = list(table.applying(scene, values)), len(unseen)
        yield scene, values, able
        ways = (there for there in problem.exits[scene] if problem.is_open(scene, there, values))
        options: list[Operator | int] = [*able, *ways]
        choice = min(options, key=lambda each: uses[each] + 2 * rng.random(), default=scene)
        step = problem.move(scene, choice) if isinstance(choice, int) else choice
        scene = problem.run(step, scene, values)
        idle = idle + 1 if len(unseen) == left and uses[choice] else 0
        uses[choice] += 1
        if not options or values[WON[0]] or idle == patience // 2:
            scene, values = problem.position, list(problem.values)
