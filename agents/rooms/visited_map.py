"""The scenes that a player has visited, and the shortest walks through them."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from escape_author.engine.play.game import Game
from escape_author.engine.walks import breadth_first, path_to

Exits = Mapping[str, str]
"""The scene that each exit leads to, by its label."""


def destinations(game: Game, scene: str) -> Exits:
    ways = game.open_exits(game.rules.scene_numbers[scene])
    return {str(label): str(game.room.scenes[to].name) for label, to in ways}


class Walks:
    """The shortest walks from a scene, over the exits that a player knows."""

    def __init__(self, start: str, known_exits: Callable[[str], Exits]) -> None:
        self._known_exits = known_exits
        self._came_from = breadth_first([start], lambda scene: known_exits(scene).values())

    def __iter__(self) -> Iterator[str]:
        """The scenes that can be reached, nearest first."""
        return iter(self._came_from)

    def labels(self, scene: str) -> list[str]:
        """The exits to take to a scene. There are none if it cannot be reached."""
        scenes = path_to(scene, self._came_from) if scene in self._came_from else []
        return [
            next(label for label, to in self._known_exits(here).items() if to == there)
            for here, there in pairwise(scenes)
        ]


class VisitedMap:
    """Where a player has been. `path` runs from the first scene to this one, without loops."""

    def __init__(self, start: Game) -> None:
        self.path: tuple[str, ...] = (start.scene.name,)
        self._paths: dict[str, tuple[str, ...]] = {self.path[0]: self.path}
        self._unvisited: dict[str, None] = {}

    def arrive(self, game: Game, *, on_foot: bool) -> None:
        scene = game.scene.name
        if scene in self.path:
            self.path = self.path[: self.path.index(scene) + 1]
        elif on_foot or scene not in self._paths:
            self.path = (*self.path, scene)
        else:
            self.path = self._paths[scene]
        self._paths.setdefault(scene, self.path)
        self._unvisited.pop(scene, None)
        for name in destinations(game, scene).values():
            if name not in self._paths:
                self._unvisited[name] = None

    def has_visited(self, scene: str) -> bool:
        return scene in self._paths

    def somewhere_new(self, game: Game, *, latest_first: bool = False) -> list[str]:
        """Unvisited scenes to which an exit was seen, and then the previous scene.

        Those next to this scene come first and then the oldest, as in EscapeBench.
        """
        rules = game.rules
        nearby = destinations(game, game.scene.name).values()
        order = reversed(self._unvisited) if latest_first else [*nearby, *self._unvisited]
        still_there = (
            scene
            for scene in dict.fromkeys(order)
            if scene in self._unvisited and game.values[rules.visible[rules.scene_numbers[scene]]]
        )
        return [*still_there, *self.path[-2:-1]]

    def walk_to(self, game: Game, scene: str) -> list[str]:
        """The fewest moves to a scene, passing through visited scenes only."""
        walks = Walks(
            game.scene.name, lambda here: destinations(game, here) if here in self._paths else {}
        )
        return [f"move({label})" for label in walks.labels(scene)]
