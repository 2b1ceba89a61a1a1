"""`expect`: each of the author's claims is proved, or refuted by a play. Clues are ignored."""

from typing import Literal

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, Limit, OutOfBudgetError
from escape_author.engine.display import counted
from escape_author.engine.format.room import Expectation, WrittenAction
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.guards import Guard
from escape_author.engine.records import dataclass, replace
from escape_author.engine.solver.plan.shortening import shorten
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.queries import shortened_win
from escape_author.engine.solver.reachability_goals import (
    checkpoints_before,
    is_same,
    performs,
    reaching,
    up_to_checkpoint,
)
from escape_author.engine.solver.simulator import actions_of
from escape_author.engine.spans import Span

_OUTCOMES = {
    "success": "succeeds",
    "nothing": "does nothing",
    "invalid": "is invalid",
    "won": "wins",
    "lost": "loses",
}
_EXPECTED = {
    "success": "succeed",
    "nothing": "do nothing",
    "invalid": "be invalid",
    "won": "win",
    "lost": "lose",
}


@dataclass(frozen=True)
class ExpectationCheck:
    """What became of one expectation. `message` says it in a sentence about the part at `span`.

    For one that `fails`, `actions` is the play from the start that shows it. One that is `unknown`
    has not been shown to hold, and `stopped_by` says whether time or memory ran out.
    """

    expectation: Expectation
    status: Literal["holds", "fails", "unknown"]
    message: str
    span: Span
    actions: tuple[str, ...] = ()
    stopped_by: Limit | None = None


def check_expectations(start: Start, *, budget: float = DEFAULT_BUDGET) -> list[ExpectationCheck]:
    """A check for each entry of the room's `expect`, in order. They share the budget."""
    deadline = Deadline(budget)
    game = as_game(start)
    checks = {each: _check_play(game, each) for each in game.room.expect if each.play}
    for each, turn in deadline.turns([each for each in game.room.expect if not each.play]):
        try:
            turn.check()
            if each.action:
                checks[each] = _check_order(game, each, each.action, turn)
            else:
                checks[each] = _check_length(game, each, each.shortest_at_least or 0, turn)
        except OutOfBudgetError as stop:
            message = f"this expectation was neither proved nor refuted: {stop}"
            checks[each] = ExpectationCheck(each, "unknown", message, each.span, (), stop.limit)
    return [checks[each] for each in game.room.expect]


def _check_play(game: Game, expectation: Expectation) -> ExpectationCheck:
    assert expectation.outcome is not None
    steps = []
    for deed in expectation.play:
        steps.append(game.step(deed.action, numbers=False))
        game = steps[-1].game
    last, wanted = expectation.play[-1].action, expectation.outcome
    outcome: str = steps[-1].outcome
    if outcome == "success":
        outcome = _ending_of(game) or outcome
    message = f"{last} {_OUTCOMES[outcome]} at the end of this play"
    if wanted in (outcome, steps[-1].outcome):
        return ExpectationCheck(expectation, "holds", message, expectation.span)
    message += f", and is expected to {_EXPECTED[wanted]}"
    for deed, step in zip(expectation.play[:-1], steps, strict=False):
        if step.outcome == "invalid" or _ending_of(step.game):
            message += (
                f" (before it, {deed.action} {_OUTCOMES[_ending_of(step.game) or 'invalid']})"
            )
            break
    actions = tuple(str(deed.action) for deed in expectation.play)
    return ExpectationCheck(expectation, "fails", message, wanted.span, actions)


def _ending_of(game: Game) -> str:
    return "won" if game.won else "lost" if game.lost else ""


def _check_order(
    game: Game, expectation: Expectation, deed: WrittenAction, deadline: Deadline
) -> ExpectationCheck:
    """It fails if, in the room without one of the needed actions, the action can still succeed."""
    checkpoints = checkpoints_before(Problem.of(game), deed.action)
    for need in expectation.needs:
        question = reaching(Problem.of(_without(game, need.action)), checkpoints)
        if (steps := shortened_win(question, deadline)) is not None:
            actions = (*map(str, actions_of(question, up_to_checkpoint(steps))), str(deed.action))
            message = f"{deed.action} can succeed before {need.action} has"
            return ExpectationCheck(expectation, "fails", message, need.text.span, actions)
    needs = " and ".join(str(need.action) for need in expectation.needs)
    message = f"{deed.action} never succeeds before {needs}"
    return ExpectationCheck(expectation, "holds", message, expectation.span)


def _without(game: Game, action: Action) -> Game:
    rules = game.rules
    operators = tuple(each for each in rules.operators if not performs(rules, each, action))
    exits = (way for scene in rules.room.scenes for way in scene.exits)
    barred = (way for way in exits if is_same(Action("move", (way.label,)), action))
    guards = rules.guards | dict.fromkeys(barred, Guard((), frozenset()))
    return replace(game, rules=replace(rules, operators=operators, guards=guards))


def _check_length(
    game: Game, expectation: Expectation, least: int, deadline: Deadline
) -> ExpectationCheck:
    problem = Problem.of(game)
    steps = shortened_win(problem, deadline)
    if steps is not None and len(actions_of(problem, steps)) >= least:
        best = shorten(problem, least, None, deadline, thorough=True)
        if best.steps is None and best.lower_bound < least:
            raise best.stop or OutOfBudgetError
        steps = best.steps
    if steps is None:
        message = f"no escape takes fewer than {counted(least, 'action')}"
        return ExpectationCheck(expectation, "holds", message, expectation.span)
    actions = tuple(map(str, actions_of(problem, steps)))
    message = (
        f"the room can be escaped in {counted(len(actions), 'action')}, not at least {least:,}"
    )
    return ExpectationCheck(expectation, "fails", message, expectation.span, actions)
