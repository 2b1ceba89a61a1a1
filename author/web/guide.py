"""What the page's hints need: the clues as variables, and one good route for them to keep to."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from escape_author.author.play.operators import operator_of
from escape_author.engine.design.mechanisms import mechanisms_of
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Effect, Operator
from escape_author.engine.solver import LOOK, find_plan, knowledge_of, secrets_of
from escape_author.reference.chain import Chain
from escape_author.reference.hints.authored import candidates_in
from escape_author.reference.hints.wording import clues_of
from escape_author.reference.replay import Replay, replay

Data = dict[str, Any]
_Link = tuple[Game, Operator, Game]

_MOST_NAMED = 5


def add_guide(
    data: Data, start: Game, chain: Chain | None, budget: float, spare: Sequence[str] = ()
) -> list[str]:
    """Returns the route's actions. It is `spare`, if that wins and no other is found in time."""
    knowledge = knowledge_of(start)
    problem = knowledge.problem
    first_new = len(start.values)
    for shipped, operator in zip(data["operators"], problem.operators, strict=False):
        if knows := [fact for fact in operator.needs if fact[0] >= first_new and fact[1]]:
            shipped["knows"] = knows
        _add_lessons(shipped["effects"], operator.effects, first_new)
    for shipped, timer in zip(data["timers"], problem.timers, strict=True):
        _add_lessons(shipped["effects"], timer.effects, first_new)
    walked = _route(start, chain, bool(knowledge.assumed), budget) or replay(start, spare)
    route = list(_links(start, walked)) if walked.won else []
    _add_riddles(data["operators"], start, {operator: game for game, operator, _ in route})
    candidates = candidates_in(start.rules)
    for shipped, operator in zip(data["operators"], start.rules.operators, strict=True):
        if operator in candidates:
            shipped["hints"] = candidates[operator]
    marks = {n for n, v in enumerate(start.rules.variables) if v.role in ("key_step", "collected")}
    timed = marks & {v for timer in start.rules.timers for e in timer.effects for v, _ in e.sets}
    data["guide"] = {
        "initial": problem.values,
        "looks": [_look(look) for look in knowledge.looks],
        "route": [
            {"verb": op.action.verb, "args": op.action.arguments, "scene": op.scene}
            for _, op, _ in route
        ],
        "milestones": [
            mark
            for before, operator, after in route
            for mark in sorted(timed | marks.intersection(v for v, _ in operator.writes()))
            if after.values[mark] != before.values[mark]
        ],
    }
    return [str(step.action) for _, step in walked.steps if step.action]


def _look(look: Operator) -> Data:
    data: Data = {"scene": look.scene, "needs": look.needs, "sets": list(look.writes())}
    if look.action != LOOK:
        data["action"] = {"verb": look.action.verb, "args": look.action.arguments}
    return data


def _add_lessons(shipped: list[Data], effects: tuple[Effect, ...], first_new: int) -> None:
    """Mark what a player learns from each reward. One in a branch is an effect of its own."""
    count = len(shipped)
    for number, effect in enumerate(effects):
        if tells := [fact for fact in effect.sets if fact[0] >= first_new]:
            if number < count:
                shipped[number]["tells"] = tells
            elif all(variable < first_new for variable, _ in effect.when):
                shipped.append({"when": effect.when, "sets": [], "tells": tells})


def _add_riddles(shipped: list[Data], start: Game, met_in: dict[Operator, Game]) -> None:
    """Which of several texts is a code's clue depends on the moment, so the route's is taken."""
    mechanisms = {press: each for each in mechanisms_of(start.room) for press in each.presses}
    for each, operator in zip(shipped, start.rules.operators, strict=True):
        pressed = (mechanisms[press] for press in operator.transitions if press in mechanisms)
        if secret := next(iter(secrets_of(operator)), None):
            is_known = secret.clues or operator in met_in
            clues = clues_of(met_in.get(operator, start), secret) if is_known else []
            each["riddle"] = {
                "form": "sequence" if secret.sequence else "code",
                "item": start.room.item_of[secret].name,
                "clues": [clue.name for clue in clues],
            }
        elif (mechanism := next(pressed, None)) and mechanism.items[1:]:
            first, *others = (item.name for item in mechanism.items[:_MOST_NAMED])
            each["riddle"] = {"form": "mechanism", "item": first, "others": others}


def _route(start: Game, chain: Chain | None, has_guesses: bool, budget: float) -> Replay | None:
    """The shortest escape would enter a code with no known clue before it could be worked out."""
    if chain and (walked := replay(start, chain)).won:
        return walked
    with suppress(NoAnswerError):
        if plan := find_plan(start, goal="complete" if has_guesses else "escape", budget=budget):
            return replay(start, plan.actions)
    return None


def _links(game: Game, walked: Replay) -> Iterator[_Link]:
    """The steps that change something other than the player's scene. With timers, moves do."""
    for _, step in walked.steps:
        action, moves = step.action, game.rules.moves[game.position]
        if game.rules.timers and action and action.verb == "move" and step.outcome == "success":
            yield game, moves[action.arguments[0]], step.game
        elif operator := operator_of(game, step):
            yield game, operator, step.game
        game = step.game
