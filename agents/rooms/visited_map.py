"""Where a player has been, and the ways that it knows."""

from collections.abc import Iterator

from escape_author.engine.play.game import Game
from escape_author.engine.play.routes import exits_along
from escape_author.engine.walks import breadth_first, path_to


class Trail:
    """A player's travels. `path` runs from the first scene to the present one, without loops."""

    def __init__(self, start: Game) -> None:
        self.path: tuple[str, ...] = (start.scene.name,)
        self._paths: dict[str, tuple[str, ...]] = {self.path[0]: self.path}
        self._glimpsed: dict[str, None] = {}

    def arrive(self, game: Game, *, on_foot: bool) -> None:
        scene = game.scene.name
        if scene in self.path:
            self.path = self.path[: self.path.index(scene) + 1]
        elif on_foot or scene not in self._paths:
            self.path = (*self.path, scene)
        else:
            self.path = self._paths[scene]
        self._paths.setdefault(scene, self.path)
        self._glimpsed.pop(scene, None)
        for _, destination in game.open_exits(game.position):
            if (name := game.room.scenes[destination].name) not in self._paths:
                self._glimpsed[name] = None

    def has_visited(self, scene: str) -> bool:
        return scene in self._paths

    def somewhere_new(self, game: Game, *, latest_first: bool = False) -> list[str]:
        """Unvisited scenes to which an exit was seen, and then the previous scene.

        Those next to this scene come first and then the oldest, as in EscapeBench.
        """
        rules = game.rules
        nearby = [game.room.scenes[to].name for _, to in game.open_exits(game.position)]
        order = reversed(self._glimpsed) if latest_first else [*nearby, *self._glimpsed]
        still_there = (
            scene
            for scene in dict.fromkeys(order)
            if scene in self._glimpsed and game.values[rules.visible[rules.scene_numbers[scene]]]
        )
        return [*still_there, *self.path[-2:-1]]

    def walk_to(self, game: Game, scene: str) -> list[str] | None:
        """The fewest moves to a scene, passing through visited scenes only."""
        goal = game.rules.scene_numbers.get(scene)

        def onward(here: int) -> Iterator[int]:
            is_known = self.has_visited(game.room.scenes[here].name)
            return (there for _, there in game.open_exits(here) if is_known)

        came_from = breadth_first([game.position], onward, goal)
        if goal is None or goal not in came_from:
            return None
        return [f"move({label})" for label, _ in exits_along(game.rules, path_to(goal, came_from))]
