"""Reachability questions, compiled into problems that are winnable if the answer is yes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from escape_author.engine.format.spelling import fold_code, fold_name
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Start
from escape_author.engine.play.operators import WON, Effect, Fact, Operator
from escape_author.engine.solver.problem import LOOK, PlanStep, Problem
from escape_author.engine.spans import FILE_START


class Checkpoint(NamedTuple):
    """Facts that hold together, with the player in a scene (None: anywhere)."""

    scene: int | None
    facts: tuple[Fact, ...]


def reaching(problem: Problem, checkpoints: Iterable[Checkpoint]) -> Problem:
    """The problem of coming to any of the checkpoints before the game ends."""
    passed = passing(problem, checkpoints)
    finish = Operator(LOOK, None, passed.goal[-1:], (Effect((), (WON,)),), FILE_START)
    return replace(passed, operators=(*passed.operators, finish))


def passing(problem: Problem, checkpoints: Iterable[Checkpoint]) -> Problem:
    """The problem of winning by way of any of the checkpoints."""
    been_there = (len(problem.values), 1)
    not_yet, note = (been_there[0], 0), (Effect((), (been_there,)),)
    probes = (
        Operator(LOOK, scene, (*dict.fromkeys(facts), not_yet), note, FILE_START)
        for scene, facts in checkpoints
    )
    return replace(
        problem,
        values=(*problem.values, 0),
        operators=(*problem.operators, *probes),
        goal=(*problem.goal, been_there),
    )


def up_to_checkpoint(steps: list[PlanStep]) -> list[PlanStep]:
    """The part of a win that takes the player to a checkpoint."""
    probes = (n for n, step in enumerate(steps) if isinstance(step, Operator) and _is_probe(step))
    return steps[: next(probes) + 1]


def checkpoints_before(problem: Problem, action: Action) -> list[Checkpoint]:
    """Wherever an action succeeds, in a problem that is still numbered like its room."""
    rules = problem.rules
    if action.verb == "move":
        return [
            Checkpoint(here, ((rules.visible[there], 1),))
            for here, exits in enumerate(rules.exits)
            for label, there in exits
            if is_same(Action("move", (label,)), action)
        ]
    return [
        Checkpoint(op.scene, op.needs) for op in problem.operators if is_same(op.action, action)
    ]


def has_operator(start: Start, action: Action) -> bool:
    """Whether the room has any rule by which an action succeeds."""
    return bool(checkpoints_before(Problem.of(start), action))


def is_same(one: Action, other: Action) -> bool:
    """Whether the game takes them for the same action, or for the two orders of one craft."""
    return one.verb == other.verb and _folded(one) == _folded(other)


def ending_in(problem: Problem, ending: str) -> Problem:
    """The problem of winning with a named ending. Of two that fire at once, the first counts."""
    is_it = len(problem.values)

    def marking(operator: Operator) -> Operator:
        marks = [
            Effect(effect.when, ((is_it, int(effect.fires.ending == ending)),))
            for effect in reversed(operator.effects)
            if effect.fires and effect.fires.ending
        ]
        if not any(mark.sets[0][1] for mark in marks):
            return operator
        return replace(operator, effects=(*operator.effects, *marks))

    return replace(
        problem,
        values=(*problem.values, 0),
        operators=tuple(map(marking, problem.operators)),
        goal=(*problem.goal, (is_it, 1)),
    )


def _is_probe(operator: Operator) -> bool:
    return operator.action == LOOK and operator.span is FILE_START


def _folded(action: Action) -> list[str]:
    names = [fold_name(argument) for argument in action.arguments]
    if action.verb == "input":
        names[0] = fold_code(action.arguments[0])
    return sorted(names) if action.verb == "craft" else names
