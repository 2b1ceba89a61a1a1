"""Reachability questions, compiled into problems that are winnable if the answer is yes."""

from collections.abc import Iterable
from typing import NamedTuple

from escape_author.engine.format.room import Transition
from escape_author.engine.format.spelling import fold_code, fold_loosely, fold_name
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Start
from escape_author.engine.play.operators import LOST, PLAYING, WON, Effect, Fact, Operator, Rules
from escape_author.engine.records import replace
from escape_author.engine.solver.problem import LOOK, PlanStep, Problem, is_timer, look
from escape_author.engine.solver.visibility import Visibility
from escape_author.engine.spans import FILE_START


class Checkpoint(NamedTuple):
    """Facts that hold together, with the player in a scene (None: anywhere)."""

    scene: int | None
    facts: tuple[Fact, ...]


def reaching(problem: Problem, checkpoints: Iterable[Checkpoint]) -> Problem:
    """The problem of coming to any of the checkpoints before the game ends."""
    passed = passing(problem, checkpoints)
    finish = look(None, passed.goal[-1:], WON)
    return replace(passed, operators=(*passed.operators, finish))


def ending_at(problem: Problem, checkpoints: Iterable[Checkpoint]) -> Problem:
    """As `reaching`, but the room's own wins lose. It can be cut into pieces that lead there."""
    operators = (_with_outcomes(operator, {WON: LOST}) for operator in problem.operators)
    finishes = (look(scene, tuple(dict.fromkeys(facts)), WON) for scene, facts in checkpoints)
    return replace(problem, operators=(*operators, *finishes), goal=(WON,))


def ending_within(problem: Problem, scene: int | None) -> Problem:
    """The problem of winning by an action in one scene. Any other win loses."""
    losing = {WON: LOST}
    operators = (
        op if op.scene == scene else _with_outcomes(op, losing) for op in problem.operators
    )
    return replace(problem, operators=tuple(operators))


def passing(problem: Problem, checkpoints: Iterable[Checkpoint]) -> Problem:
    """The problem of winning by way of any of the checkpoints."""
    been_there = (len(problem.values), 1)
    not_yet = (been_there[0], 0)
    probes = (
        look(scene, (*dict.fromkeys(facts), not_yet), been_there) for scene, facts in checkpoints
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
            Checkpoint(move.scene, move.needs)
            for moves in rules.moves
            for move in moves.values()
            if is_same(move.action, action)
        ]
    if action.verb == "examine":
        things = (t for t in rules.room.scene_of if is_same(Action("examine", (t.name,)), action))
        ways = (way for thing in things for way in Visibility(rules).of_thing(thing, None))
        return [Checkpoint(way.scene, way.needs) for way in ways]
    return [
        Checkpoint(op.scene, op.needs) for op in problem.operators if performs(rules, op, action)
    ]


def has_operator(start: Start, action: Action) -> bool:
    """Whether the room has any rule by which an action succeeds."""
    return bool(checkpoints_before(Problem.of(start), action))


def performs(rules: Rules, operator: Operator, action: Action) -> bool:
    """Whether typing the action can apply the operator."""
    if action.verb != "input" or operator.action.verb != "input" or rules.room.version < 2:
        return is_same(operator.action, action)
    code, item = operator.action.arguments
    if fold_name(item) != fold_name(action.arguments[1]):
        return False
    is_exact = any(each.exact for each in operator.transitions)
    fold = fold_code if is_exact else fold_loosely
    return fold(code) == fold(action.arguments[0])


def is_same(one: Action, other: Action) -> bool:
    """Whether the game takes them for the same action, or for the two orders of one craft."""
    return one.verb == other.verb and _folded(one) == _folded(other)


def ending_in(problem: Problem, ending: str, *, loses: bool = False) -> Problem:
    """The problem of coming to a named ending. Of two of one kind at once, the first counts.

    For an ending that `loses`, wins and losses change places.
    """
    is_it = len(problem.values)

    def marking(operator: Operator) -> Operator:
        marks = [
            Effect(effect.when, ((is_it, int(effect.fires.ending == ending)),))
            for effect in reversed(operator.effects)
            if effect.fires and effect.fires.ending and effect.fires.loses == loses
        ]
        has_it = any(mark.sets[0][1] for mark in marks)
        if loses:
            operator = _with_outcomes(operator, {WON: LOST, LOST: WON if has_it else LOST})
        if not (has_it or is_timer(operator)):  # So the room can be cut into pieces up to it.
            return _with_outcomes(operator, {WON: LOST})
        if has_it and is_timer(operator):  # An earlier timer may have ended the game in this step.
            before = [PLAYING] if loses else [PLAYING, LOST]
            marks = [marks[0]._replace(when=(outcome,)) for outcome in before]
        return replace(operator, effects=(*operator.effects, *marks)) if has_it else operator

    return replace(
        problem,
        values=(*problem.values, 0),
        operators=tuple(map(marking, problem.operators)),
        goal=(*problem.goal, (is_it, 1)),
    )


def timer_firing(problem: Problem, transition: Transition) -> Problem:
    """The problem of having a timer fire, if only in the step in which another ends the game."""

    def changed(operator: Operator) -> Operator:
        if not is_timer(operator):
            return _with_outcomes(operator, {WON: LOST})
        if operator.transitions[0] is transition:
            return replace(operator, effects=(Effect((), (WON,)),))
        if operator.transitions[0].ends:
            return replace(operator, effects=(Effect((PLAYING,), (LOST,)),))
        return operator

    return replace(problem, operators=tuple(map(changed, problem.operators)))


def _with_outcomes(operator: Operator, instead: dict[Fact, Fact]) -> Operator:
    if instead.keys().isdisjoint(operator.writes()):
        return operator
    effects = (e._replace(sets=tuple(instead.get(f, f) for f in e.sets)) for e in operator.effects)
    return replace(operator, effects=tuple(effects))


def _is_probe(operator: Operator) -> bool:
    return operator.action == LOOK and operator.span is FILE_START


def _folded(action: Action) -> list[str]:
    names = [fold_name(argument) for argument in action.arguments]
    if action.verb == "input":
        names[0] = fold_code(action.arguments[0])
    return sorted(names) if action.verb == "craft" else names
