"""What a player has learnt of the room. Only an exit taken shows where it leads."""

import re

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.view import View

_PROPER_NAME = re.compile(r"(?<=[a-z,] )[A-Z][A-Za-z]+")


class Explored:
    """The scenes visited with their `exits` as last seen, and where each exit `taken` led.

    `told` has each thing's descriptions so far, and `proper_names` the names that they drop.
    """

    def __init__(self, start: Game) -> None:
        self.exits: dict[str, tuple[str, ...]] = {}
        self.taken: dict[tuple[str, str], str] = {}
        self.told: dict[str, str] = {}
        self.proper_names: set[str] = set()
        self._trail: list[str] = [start.scene.name]
        self._see(start.view)

    def add(self, step: Step) -> None:
        view = step.game.view
        self._see(view)
        if step.action and step.action.verb == "move":
            self.taken[self._trail[-1], step.action.arguments[0]] = view.scene
            if view.scene in self._trail:
                del self._trail[self._trail.index(view.scene) :]
            self._trail.append(view.scene)

    def _see(self, view: View) -> None:
        self.exits[view.scene] = view.exits
        for name, desc, *_ in view.items + view.tools + view.bag:
            if desc.strip() not in self.told.setdefault(name, ""):
                self.told[name] += f" {desc.strip()}"
                self.proper_names.update(map(str.lower, _PROPER_NAME.findall(desc)))

    def places(self, game: Game) -> list[str]:
        """The scenes visited, and those to which an exit has been seen."""
        beyond = [
            game.room.scenes[there].name
            for name, labels in self.exits.items()
            for label, there in game.open_exits(game.rules.scene_numbers[name])
            if label in labels
        ]
        return list(dict.fromkeys([*self.exits, *beyond]))

    def walk(self, game: Game, scene: str) -> list[Action] | None:
        """The fewest moves to a scene, through scenes that have been visited."""
        walks: dict[int, list[Action]] = {game.position: []}
        queue = [game.position]
        for here in queue:
            for label, there in game.open_exits(here):
                name = game.room.scenes[there].name
                if there not in walks and (name in self.exits or name == scene):
                    walks[there] = [*walks[here], Action("move", (label,))]
                    queue.append(there)
        return walks.get(game.rules.scene_numbers[scene])

    def way_back(self, game: Game) -> list[Action] | None:
        """To the scene before this one. Going back twice goes further back, not to and fro."""
        return self.walk(game, self._trail[-2]) if self._trail[1:] else None
