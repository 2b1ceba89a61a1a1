"""The words of the two weaker hints."""

from escape_author.engine.actions import Action
from escape_author.engine.game import Game


def where_to_go(game: Game, scene: str, moves: list[Action], action: Action) -> str:
    if action.verb == "craft":
        return "Look in your bag."
    if not moves:
        return "There is something to do right here."
    return f"Go to '{scene}'. The way starts with '{moves[0].arguments[0]}'."


def what_to_look_at(game: Game, scene: str, action: Action) -> str:
    if action.verb == "craft":
        return f"'{action.arguments[0]}' goes together with something else in your bag."
    thing = f"'{action.arguments[-1]}'" + ("" if scene == game.scene.name else f" in '{scene}'")
    if action.verb == "apply":
        return f"Look at {thing}. Something in your bag will work on it."
    if action.verb == "input":
        return f"Look at {thing}. It takes a code."
    return f"Take a closer look at {thing}."
