"""Shortest walks between scenes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Rules
from escape_author.engine.walks import breadth_first, path_to


def route(game: Game, scene: str) -> list[Action] | None:
    """The fewest moves that take the player to a scene as things stand; None if there are none."""
    goal = game.rules.scene_numbers.get(scene)
    walk = None if goal is None else shortest_walk(game.rules, game.values, game.position, goal)
    return None if walk is None else [Action("move", (label,)) for label, _ in walk]


def shortest_walk(
    rules: Rules, values: Sequence[int], start: int, goal: int
) -> list[tuple[str, int]] | None:
    """The label and destination of each exit on the way."""

    def onward(here: int) -> Iterator[int]:
        return (there for _, there in rules.open_exits(here, values))

    came_from = breadth_first([start], onward, goal)
    return exits_along(rules, path_to(goal, came_from), values) if goal in came_from else None


def exits_along(
    rules: Rules, scenes: list[int], values: Sequence[int] | None = None
) -> list[tuple[str, int]]:
    """With `values`, only exits that can be taken are chosen."""

    def ways(here: int) -> Iterable[tuple[str, int]]:
        return rules.exits[here] if values is None else rules.open_exits(here, values)

    return [next(way for way in ways(here) if way[1] == there) for here, there in pairwise(scenes)]
