"""Where a player has been, and the ways that it knows."""

from collections import deque

from escape_author.engine.play.game import Game


class Trail:
    """`path` runs from the first scene to the present one, without loops."""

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

    def somewhere_new(self, game: Game) -> list[str]:
        """Unvisited scenes to which an exit was seen, latest first; then the previous scene."""
        rules = game.rules
        still_there = (
            scene
            for scene in reversed(self._glimpsed)
            if game.values[rules.visible[rules.scene_numbers[scene]]]
        )
        return [*still_there, *self.path[-2:-1]]

    def walk_to(self, game: Game, scene: str) -> list[str] | None:
        """The fewest moves to a scene, passing through visited scenes only."""
        moves: dict[int, list[str]] = {game.position: []}
        queue = deque([game.position])
        while queue:
            here = queue.popleft()
            name = game.room.scenes[here].name
            if name == scene:
                return moves[here]
            for label, there in game.open_exits(here) if self.has_visited(name) else ():
                if there not in moves:
                    moves[there] = [*moves[here], f"move({label})"]
                    queue.append(there)
        return None
