"""What a player has learnt of the room's layout. Only an exit taken shows where it leads."""

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step


class Explored:
    """The scenes visited with their `exits` as last seen, and where each exit `taken` led."""

    def __init__(self, start: Game) -> None:
        self.exits: dict[str, tuple[str, ...]] = {start.scene.name: start.view.exits}
        self.taken: dict[tuple[str, str], str] = {}
        self._trail: list[str] = [start.scene.name]

    def add(self, step: Step) -> None:
        view = step.game.view
        self.exits[view.scene] = view.exits
        if step.action and step.action.verb == "move":
            self.taken[self._trail[-1], step.action.arguments[0]] = view.scene
            if view.scene in self._trail:
                del self._trail[self._trail.index(view.scene) :]
            self._trail.append(view.scene)

    def walk(self, game: Game, scene: str) -> list[Action] | None:
        """The fewest moves to a scene, through scenes that have been visited."""
        walks: dict[int, list[Action]] = {game.position: []}
        queue = [game.position]
        for here in queue:
            for label, there in game.open_exits(here):
                if there not in walks and game.room.scenes[there].name in self.exits:
                    walks[there] = [*walks[here], Action("move", (label,))]
                    queue.append(there)
        return walks.get(game.rules.scene_numbers[scene])

    def way_back(self, game: Game) -> list[Action] | None:
        """To the scene before this one. Going back twice goes further back, not to and fro."""
        return self.walk(game, self._trail[-2]) if self._trail[1:] else None
