"""A player's place in a chain, worked out from the game alone."""

from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Rules, holds
from escape_author.engine.play.routes import route
from escape_author.reference.chain import Chain
from escape_author.reference.hints.plain_steps import plain_steps_in


class _ChainStep(NamedTuple):
    """An entry that works. `marks` record its progress, and are empty if it makes none.

    An `idle` one only draws a reply, as a wrong press or a note that is read does.
    """

    scene: str
    action: Action
    marks: tuple[int, ...]
    idle: bool

    def is_done(self, game: Game) -> bool:
        return bool(self.marks) and all(game.values[mark] for mark in self.marks)


def next_on_chain(game: Game, chain: Chain) -> tuple[Action, ...] | None:
    """The way to the next entry, if that is a plain step and the rest of the chain wins from here.

    A chain counts wrong presses as progress, so it is no guide to a mechanism.
    """
    steps = plain_steps_in(game)
    links = [
        link for link in _links(game.rules, chain) if not link.idle or steps.is_needed(link.action)
    ]
    first = next((n for n, link in enumerate(links) if link.marks and not link.is_done(game)), None)
    if first is None or not _wins(game, links[first:]):
        return None
    scene, action, *_ = links[first]
    orders = (
        {action, Action(action.verb, action.arguments[::-1])}
        if action.verb == "craft"
        else {action}
    )
    operators = (op for order in orders for op in game.rules.operators_for.get(order, ()))
    if not any(holds(op.needs, game.values) and steps.is_plain(op) for op in operators):
        return None
    return (*([] if action.verb == "craft" else route(game, scene) or []), action)


@lru_cache(maxsize=8)
def _links(rules: Rules, chain: Chain) -> tuple[_ChainStep, ...]:
    """Travel is free here and failures are passed over, so a stale chain serves where it can."""
    game = Game(rules, 0, rules.initial)
    records = [n for n, v in enumerate(rules.variables) if v.role in ("key_step", "collected")]
    links = []
    for entry in chain.entries:
        scene = entry.scene_in(rules.room)
        before = game.placed_in(scene) if scene in rules.scene_numbers else game
        step = before.step(str(entry.action), numbers=False)
        if step.action and step.game.values != game.values:
            marks = tuple(n for n in records if step.game.values[n] != game.values[n])
            changes = zip(rules.variables, step.game.values, game.values, strict=True)
            idle = all(new == old or each.role == "key_step" for each, new, old in changes)
            links.append(_ChainStep(before.scene.name, step.action, marks, idle))
            game = step.game
    return tuple(links)


def _wins(game: Game, links: list[_ChainStep]) -> bool:
    for link in links:
        if link.is_done(game):
            continue
        if link.action.verb != "craft" and link.scene != game.scene.name:
            if route(game, link.scene) is None:
                return False
            game = game.placed_in(link.scene)
        step = game.step(link.action, numbers=False)
        if step.game.won:
            return True
        if step.game.values == game.values or (link.marks and not step.progressed):
            return False
        game = step.game
    return False
