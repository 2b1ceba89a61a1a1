"""Routes to the middle of a game, so that an author can try one part without playing the rest."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import ToolState, Transition
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.game import Game, Start, Step, as_game
from escape_author.engine.play.operators import Effect, Operator, holds
from escape_author.engine.solver.codes import knowledge_of
from escape_author.engine.solver.problem import LOOK, Problem, is_timer
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.proof.queries import can_win, shortened_win
from escape_author.engine.solver.reachability_goals import (
    Checkpoint,
    checkpoints_before,
    passing,
    reaching,
    up_to_checkpoint,
)
from escape_author.engine.solver.simulator import Simulator, actions_of
from escape_author.engine.solver.visibility import WayToSee

_Part = Transition | ToolState


def route_to(
    start: Start,
    *,
    scene: str | None = None,
    before: str | Action | Transition | None = None,
    budget: float = DEFAULT_BUDGET,
) -> tuple[str, ...] | None:
    """A short play that ends in `scene`, or just `before` an action can succeed.

    Before a transition, all that it takes is at hand and none of it is used yet. A win is still
    possible after the play, unless that is true of no such play. It sees the clues of the codes
    that it enters, where it can. None means that provably no play gets there. Raises
    `NoAnswerError` if the budget ends first.
    """
    if (scene is None) == (before is None):
        raise UsageError("a route leads either to a scene or to just before an action")
    deadline = Deadline(budget)
    game = as_game(start)
    if isinstance(before, Transition):
        return route_to_puzzle(game, [before], [before], deadline)
    return _texts(_route(game, lambda problem: _checkpoints(problem, scene, before), deadline))


def route_to_puzzle(
    game: Game, parts: Collection[_Part], payoffs: Collection[_Part], deadline: Deadline
) -> tuple[str, ...] | None:
    """As `route_to`: the play up to the step that solves a puzzle, less its own earlier steps.

    If that step cannot be reached, or not in time, the play ends where work on it can begin.
    """

    def beginnings(problem: Problem) -> list[Checkpoint]:
        working = (op for op in problem.operators if _works_on(game, op, parts))
        return [Checkpoint(op.scene, op.needs) for op in working]

    with suppress(OutOfBudgetError):
        found = _route(game, lambda p: [*_solving(game, p, payoffs)], deadline.share(0.7))
        if found is not None:
            shorter = _without_work_on(game, found, parts)
            is_spoilt = (
                shorter != found
                and can_win(_after(game, shorter), budget=deadline.remaining / 2) is False
            )
            return _texts(found if is_spoilt else shorter)
    return _texts(_route(game, beginnings, deadline))


def route_to_clue(
    game: Game, ways: Sequence[WayToSee], deadline: Deadline
) -> tuple[str, ...] | None:
    """As `route_to`: a play whose last step shows a text, in any of these ways."""
    rewards = [way.reward_of for way in ways if way.reward_of]
    views = {Checkpoint(way.scene, way.needs): way.action for way in ways if not way.reward_of}
    found = _route(game, lambda p: [*views, *_solving(game, p, rewards)], deadline)
    if found is None:
        return None
    end = _after(game, found)
    last = next(
        action
        for (scene, facts), action in (views | _solving(game, Problem.of(game), rewards)).items()
        if scene in (None, end.position) and holds(facts, end.values)
    )
    return _texts(found if last == LOOK else [*found, last])


def _route(
    game: Game, checkpoints_in: Callable[[Problem], list[Checkpoint]], deadline: Deadline
) -> list[Action] | None:
    mechanics, knowledge = Problem.of(game), knowledge_of(game)
    problems = [knowledge.problem] if knowledge.codes else []
    hopeless = None
    for problem in (*problems, mechanics):
        checkpoints = checkpoints_in(problem)
        if (steps := shortened_win(reaching(problem, checkpoints), deadline)) is None:
            continue
        simulator = Simulator(mechanics)
        simulator.take_all(up_to_checkpoint(steps))
        if find_win(simulator.here(), deadline) is not None:
            return simulator.actions
        if (steps := shortened_win(passing(problem, checkpoints), deadline)) is not None:
            return actions_of(mechanics, up_to_checkpoint(steps))
        hopeless = simulator.actions if hopeless is None else hopeless
    return hopeless


def _checkpoints(
    problem: Problem, scene: str | None, before: str | Action | None
) -> list[Checkpoint]:
    if before is None:
        if scene not in problem.rules.scene_numbers:
            raise UsageError(f"there is no scene called '{scene}'")
        return [Checkpoint(problem.rules.scene_numbers[scene], ())]
    actions = [before] if isinstance(before, Action) else list(readings(before))
    if not actions:
        raise UsageError(f"'{before}' is not an action")
    return [checkpoint for action in actions for checkpoint in checkpoints_before(problem, action)]


def _solving(game: Game, problem: Problem, parts: Collection[_Part]) -> dict[Checkpoint, Action]:
    """Wherever an action fires one of these transitions, or finishes one of these crafts."""
    return {
        Checkpoint(op.scene, op.needs + effect.when): LOOK if is_timer(op) else op.action
        for op in problem.operators
        if _works_on(game, op, parts)
        for effect in op.effects
        if effect.fires in parts or _finishes_craft(game, op, effect)
    }


def _works_on(game: Game, operator: Operator, parts: Collection[_Part]) -> bool:
    if operator.action.verb != "craft":
        return any(each in parts for each in operator.transitions)
    tool = game.room.tool_named[operator.action.arguments[0]]
    state = dict(operator.needs).get(game.rules.variable("state", tool))
    return state is not None and tool.states[state] in parts


def _finishes_craft(game: Game, operator: Operator, effect: Effect) -> bool:
    if operator.action.verb != "craft":
        return False
    tool = game.room.tool_named[operator.action.arguments[0]]
    return game.rules.variable("state", tool) in dict(effect.sets)


def _without_work_on(game: Game, actions: list[Action], parts: Collection[_Part]) -> list[Action]:
    """A play without each step on a puzzle that no later step depends on."""
    steps = _steps(game, actions)
    kept: list[Action] = []
    outcomes: list[str] = []
    for number in reversed(range(len(actions))):
        before = steps[number - 1].game if number else game
        operators = before.rules.operators_of(actions[number])
        operator = next((each for each in operators if holds(each.needs, before.values)), None)
        is_own = (
            operator is not None
            and _works_on(game, operator, parts)
            and all(e.fires in (None, *parts) for e in operator.active_effects(before.values))
        )
        if not is_own or [each.outcome for each in _steps(before, kept)] != outcomes:
            kept.insert(0, actions[number])
            outcomes.insert(0, steps[number].outcome)
    return kept


def _steps(game: Game, actions: list[Action]) -> list[Step]:
    steps = []
    for action in actions:
        steps.append(game.step(action, numbers=False))
        game = steps[-1].game
    return steps


def _after(game: Game, actions: list[Action]) -> Game:
    return _steps(game, actions)[-1].game if actions else game


def _texts(actions: list[Action] | None) -> tuple[str, ...] | None:
    return None if actions is None else tuple(map(str, actions))
