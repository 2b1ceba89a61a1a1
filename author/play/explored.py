"""What a player has learnt of the room. Only an exit taken shows where it leads."""

import re
from itertools import pairwise

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.view import View
from escape_author.engine.walks import breadth_first, path_to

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
        goal = game.rules.scene_numbers[scene]
        known = {goal, *(game.rules.scene_numbers[name] for name in self.exits)}

        def onward(here: int) -> dict[int, str]:
            labels: dict[int, str] = {}
            for label, there in game.open_exits(here):
                if there in known:
                    labels.setdefault(there, label)
            return labels

        came_from = breadth_first([game.position], onward, goal)
        if goal not in came_from:
            return None
        return [Action("move", (onward(a)[b],)) for a, b in pairwise(path_to(goal, came_from))]

    def way_back(self, game: Game) -> list[Action] | None:
        """To the scene before this one. Going back twice goes further back, not to and fro."""
        return self.walk(game, self._trail[-2]) if self._trail[1:] else None
