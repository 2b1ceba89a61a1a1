"""Shortest walks between scenes."""

from collections import deque

from escape_author.engine.actions import Action
from escape_author.engine.game import Game


def route(game: Game, scene: str) -> list[Action] | None:
    """The fewest moves that take the player to a scene as things stand; None if there are none."""
    goal = game.rules.scene_numbers.get(scene)
    came_by: dict[int, tuple[int, str]] = {}
    queue = deque([game.position])
    while queue:
        here = queue.popleft()
        if here == goal:
            moves = []
            while here != game.position:
                here, label = came_by[here]
                moves.append(Action("move", (label,)))
            return moves[::-1]
        for label, destination in game.open_exits(here):
            if destination not in came_by and destination != game.position:
                came_by[destination] = (here, label)
                queue.append(destination)
    return None
