"""Why an entry of a chain cannot be played, in the author's terms."""

from collections import deque
from collections.abc import Iterable

from escape_author.engine.format.room import Item, Tool
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Role


def why_unreachable(game: Game, scene: str) -> str:
    if scene not in game.room.scene_named:
        return _unknown("scene", scene, game.room.scene_named)
    problem = f"the scene '{scene}' cannot be reached from '{game.scene.name}'"
    hidden = _first_hidden_on_the_way(game, game.rules.scene_numbers[scene])
    if hidden is None:
        return f"{problem}: no exits lead there"
    if hidden == scene:
        return f"{problem}: it is hidden at this point"
    return f"{problem}: the way leads through '{hidden}', which is hidden at this point"


def why_it_fails(game: Game, action: Action) -> str | None:
    """Why an action is invalid or does nothing; None if the engine's reply says all there is."""
    first, last = action.arguments[0], action.arguments[-1]
    if action.verb == "move":
        return None
    if action.verb == "craft":
        return _not_held(game, first) or _not_held(game, last) or _no_craft(game, first, last)
    target = _named(game, last)
    if target is None:
        return _unknown("item or tool", last, [*game.room.item_named, *game.room.tool_named])
    problem = _out_of_reach(game, target)
    if problem or isinstance(target, Tool):
        return problem
    if action.verb == "apply":
        return _not_held(game, first) or _no_apply(game, first, target)
    wanted = "a click" if action.verb == "click" else f"the input '{first}'"
    return f"{_in_state(game, target)} does not wait for {wanted}"


def _first_hidden_on_the_way(game: Game, goal: int) -> str | None:
    """The first hidden scene on the way that passes fewest of them; None if there is no way."""
    rules = game.rules
    queue: deque[tuple[int, str | None]] = deque([(game.position, None)])
    seen = set()
    while queue:
        here, hidden = queue.popleft()
        if here == goal:
            return hidden
        if here not in seen:
            seen.add(here)
            for _, there in rules.exits[here]:
                if game.values[rules.visible[there]]:
                    queue.appendleft((there, hidden))
                else:
                    queue.append((there, hidden or game.room.scenes[there].name))
    return None


def _out_of_reach(game: Game, thing: Item | Tool) -> str | None:
    home = game.room.scene_of[thing]
    if home is not game.scene:
        return f"'{thing.name}' is in the scene '{home.name}', not in '{game.scene.name}'"
    if isinstance(thing, Tool) and _value(game, "collected", thing):
        return f"'{thing.name}' has been collected already"
    if isinstance(thing, Item) and not _value(game, "present", thing):
        return f"'{thing.name}' has become a tool"
    if not _value(game, "visible", thing):
        return f"'{thing.name}' is hidden at this point"
    if isinstance(thing, Item) and not _value(game, "interactable", thing):
        return f"'{thing.name}' is not interactable at this point"
    return None


def _not_held(game: Game, name: str) -> str | None:
    tool = _named(game, name)
    if not isinstance(tool, Tool):
        return _unknown("tool", name, game.room.tool_named)
    if not _value(game, "collected", tool):
        return f"'{tool.name}' is not in the bag: no earlier entry collects it"
    if _value(game, "spent", tool):
        return f"'{tool.name}' is not in the bag: it has been used up"
    return None


def _no_apply(game: Game, name: str, item: Item) -> str:
    tool = game.room.tool_named.get(name)
    state = _value(game, "state", item)
    transitions = [each for one in item.states[state : state + 1] for each in one.transitions]
    waits = [wait for each in transitions for wait in each.waits if wait.verb == "apply"]
    if tool is None or all(wait.argument != name for wait in waits):
        return f"{_in_state(game, item)} does not wait for '{name}'"
    state = _value(game, "state", tool)
    if all(item.name not in one.apply_to for one in tool.states[state : state + 1]):
        return f"{_in_state(game, tool)} does not list '{item.name}' in apply_to"
    return f"'{name}' has been applied to '{item.name}' already"


def _no_craft(game: Game, *names: str) -> str | None:
    tools = [game.room.tool_named[name] for name in names if name in game.room.tool_named]
    pair = " and ".join(_in_state(game, tool) for tool in tools)
    return f"{pair} have no matching wait_for and apply_to left" if len(tools) == 2 else None


def _named(game: Game, name: str) -> Item | Tool | None:
    exact = game.room.item_named.get(name) or game.room.tool_named.get(name)
    alike = (t for t in game.room.scene_of if t.name.strip().casefold() == name.casefold())
    return exact or next(alike, None)


def _unknown(kind: str, name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name[:200], list(known), n=1)
    guess = f"; did you mean '{close[0]}'?" if close else ""
    return f"the room has no {kind} called '{name[:200]}'{guess}"


def _in_state(game: Game, thing: Item | Tool) -> str:
    return f"'{thing.name}' in state {_value(game, 'state', thing)}"


def _value(game: Game, role: Role, thing: Item | Tool) -> int:
    return game.values[game.rules.variable(role, thing)]
