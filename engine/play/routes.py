"""Shortest walks between scenes."""

from collections.abc import Sequence

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Rules


def route(game: Game, scene: str) -> list[Action] | None:
    """The fewest moves that take the player to a scene as things stand; None if there are none."""
    goal = game.rules.scene_numbers.get(scene)
    walk = None if goal is None else shortest_walk(game.rules, game.values, game.position, goal)
    return None if walk is None else [Action("move", (label,)) for label, _ in walk]


def shortest_walk(
    rules: Rules, values: Sequence[int], start: int, goal: int
) -> list[tuple[str, int]] | None:
    """The label and destination of each exit on the way."""
    came_by = {start: (start, "")}
    queue = [start]
    for here in queue:
        if goal in came_by:
            break
        for label, there in rules.exits[here]:
            if there not in came_by and values[rules.visible[there]]:
                came_by[there] = (here, label)
                queue.append(there)
    if goal not in came_by:
        return None
    walk = []
    while goal != start:
        previous, label_taken = came_by[goal]
        walk.append((label_taken, goal))
        goal = previous
    return walk[::-1]
