"""A player's place in a chain, worked out from the game alone."""

from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Rules
from escape_author.engine.play.routes import route
from escape_author.reference.chain import Chain

_MOST_IDLE_ENTRIES_TRIED = 16


class _Link(NamedTuple):
    """An entry that works. `marks` record its progress, and are empty if it makes none."""

    scene: str
    action: Action
    marks: tuple[int, ...]

    def is_done(self, game: Game) -> bool:
        return bool(self.marks) and all(game.values[mark] for mark in self.marks)


def next_on_chain(game: Game, chain: Chain) -> tuple[str, Action] | None:
    """The scene and action of the next entry, if what is left of the chain wins from here.

    Whether an entry that makes no progress has been played leaves no mark. So the rest is tried
    from the first open key step, and then from each such entry before it, latest first.
    """
    links = _links(game.rules, chain)
    first = next((n for n, link in enumerate(links) if link.marks and not link.is_done(game)), None)
    open_entries = [n for n, link in enumerate(links[:first]) if not link.marks]
    open_entries += [] if first is None else [first]
    for index in open_entries[::-1][:_MOST_IDLE_ENTRIES_TRIED]:
        if _wins(game, links[index:]):
            scene, action, _ = links[index]
            return (game.scene.name if action.verb == "craft" else scene), action
    return None


@lru_cache(maxsize=8)
def _links(rules: Rules, chain: Chain) -> tuple[_Link, ...]:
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
            links.append(_Link(before.scene.name, step.action, marks))
            game = step.game
    return tuple(links)


def _wins(game: Game, links: tuple[_Link, ...]) -> bool:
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
