"""The complete route through a generated room, found by playing it.

The solver could find one too, but its route may improve from release to release, and a seed's
chain must not change.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.routes import route
from escape_author.games.generator.blueprint import Blueprint, Obstacle


@dataclass(frozen=True)
class _Task:
    """An action, or else a look at the clue `look`. A craft has no scene.

    The actions of `then` follow at once, each in its scene. It waits until their tools are at hand.
    """

    scene: str | None
    action: Action | None = None
    look: str = ""
    clues: tuple[str, ...] = ()
    then: tuple[tuple[str, Action], ...] = ()


def walk_through(blueprint: Blueprint, game: Game) -> tuple[list[Action], Game]:
    """Nearest task first, and the exit last. Returns the actions and the game after them."""
    *tasks, leaving = _tasks(blueprint)
    actions: list[Action] = []
    seen: set[str] = set()
    for pending in (tasks, [leaving]):
        while found := _nearest(game, pending, seen):
            task, moves = found
            pending.remove(task)
            seen.add(task.look)
            game = _take([*moves, *filter(None, [task.action])], game, actions)
            for scene, action in task.then:
                game = _take([*(route(game, scene) or ()), action], game, actions)
    return actions, game


def _take(more: list[Action], game: Game, actions: list[Action]) -> Game:
    for action in more:
        game = game.step(action, numbers=False).game
    actions += more
    return game


def _tasks(blueprint: Blueprint) -> Iterator[_Task]:
    for site in blueprint.sites:
        for find in site.finds:
            if find in blueprint.skipped:
                continue
            if find.is_clue:
                yield _Task(site.name, look=find.name)
            else:
                yield _Task(site.name, Action("click", (find.name,)))
            if find.part:
                yield _Task(None, Action("craft", (find.name, find.part.name)))
        for obstacle in site.obstacles:
            if obstacle is not blueprint.way_out:
                yield from _overcome(obstacle, site.name)
    yield from _overcome(blueprint.way_out, blueprint.sites[0].name)


def _overcome(obstacle: Obstacle, scene: str) -> list[_Task]:
    if code := obstacle.code:
        clues = tuple(clue.name for clue in code.clues)
        return [_Task(scene, Action("input", (code.text, obstacle.name)), clues=clues)]
    actions = [Action("apply", (tool.name, obstacle.name)) for tool in obstacle.tools]
    if obstacle.clicks:
        clicks = [(there, Action("click", (item,))) for there, item in obstacle.clicks]
        return [_Task(scene, actions[0], then=(*((scene, each) for each in actions[1:]), *clicks))]
    return [_Task(scene, action) for action in actions or [Action("click", (obstacle.name,))]]


def _nearest(game: Game, tasks: list[_Task], seen: set[str]) -> tuple[_Task, list[Action]] | None:
    here = game.scene.name
    scenes = dict.fromkeys(task.scene or here for task in tasks)
    walks = [(scene, moves) for scene in scenes if (moves := route(game, scene)) is not None]
    for scene, moves in sorted(walks, key=lambda walk: len(walk[1])):
        there = game.placed_in(scene)
        for task in tasks:
            if (task.scene or here) == scene and _can_do(there, task, seen):
                return task, moves
    return None


def _can_do(game: Game, task: _Task, seen: set[str]) -> bool:
    if task.action is None:
        return any(item.name == task.look for item in game.view.items)
    tools = {action.arguments[0] for _, action in task.then if action.verb == "apply"}
    if tools and not tools <= {tool.name for tool in game.view.bag}:
        return False
    return seen.issuperset(task.clues) and game.step(task.action, numbers=False).progressed
