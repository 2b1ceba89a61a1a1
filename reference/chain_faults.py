"""Why an entry of a chain cannot be played, in the author's terms."""

from collections.abc import Iterable

from escape_author.engine.causes.roots import Unmet
from escape_author.engine.causes.wording import concerned, in_state, why_not_now
from escape_author.engine.format.room import Item, Tool
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.nearest import nearest
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Fact
from escape_author.engine.records import replace
from escape_author.engine.solver import Problem, reach

_ADDITIONS = {
    ("visible", 1): " at this point",
    ("interactable", 1): " at this point",
    ("collected", 1): ": no earlier entry collects it",
}


def why_unreachable(game: Game, scene: str) -> str:
    if scene not in game.room.scene_named:
        return _unknown("scene", scene, game.room.scene_named)
    problem = f"the scene '{scene}' cannot be reached from '{game.scene.name}'"
    goal = game.rules.scene_numbers[scene]
    unmet = Unmet(reach(replace(Problem.of(game), operators=())), [goal])
    bar, _ = unmet.chain(goal, (root.condition for root in unmet.roots()))
    if isinstance(bar, int):
        return f"{problem}: no exits lead there"
    if bar[0] not in game.rules.visible:
        return f"{problem}: an exit on the way is shut, as {why_not_now(game.rules, bar)}"
    if (hidden := concerned(game.rules, bar).name) == scene:
        return f"{problem}: it is hidden at this point"
    return f"{problem}: the way leads through '{hidden}', which is hidden at this point"


def why_it_fails(game: Game, action: Action) -> str | None:
    """Why an action is invalid or does nothing; None if the engine's reply says all there is."""
    room, verb = game.room, action.verb
    if verb == "move":
        return None
    things: list[Item | Tool] = []
    for name in action.arguments[verb == "input" :]:
        thing = _named(game, name)
        is_held = verb == "craft" or (verb == "apply" and not things)
        if is_held and not isinstance(thing, Tool):
            return _unknown("tool", name, room.tool_named)
        if thing is None:
            return _unknown("item or tool", name, [*room.item_named, *room.tool_named])
        things.append(thing)
    target = things[-1]
    if verb != "craft" and (home := room.scene_of[target]) is not game.scene:
        return f"'{target.name}' is in the scene '{home.name}', not in '{game.scene.name}'"
    names = (*action.arguments[: verb == "input"], *(thing.name for thing in things))
    if lacking := _first_lacking(game, Action(verb, names), target):
        role = game.rules.variables[lacking[0]].role
        return why_not_now(game.rules, lacking) + _ADDITIONS.get((role, lacking[1]), "")
    if verb == "craft":
        pair = " and ".join(_in_state(game, tool) for tool in things)
        return f"{pair} have no matching wait_for and apply_to left"
    wanted = {"click": "a click", "input": f"the input '{names[0]}'"}.get(verb, f"'{names[0]}'")
    return f"{_in_state(game, target)} does not wait for {wanted}"


def _first_lacking(game: Game, action: Action, target: Item | Tool) -> Fact | None:
    """Of the operator that comes nearest to applying; None if none is for the target's state."""
    orders = [action, replace(action, arguments=action.arguments[::-1])]
    operators = (op for order in orders for op in game.rules.operators_for.get(order, ()))
    lacking = ([(v, x) for v, x in op.needs if game.values[v] != x] for op in operators)
    state = game.rules.variable("state", target)
    fitting = [facts for facts in lacking if facts and state not in dict(facts)]
    return min(fitting, key=len)[0] if fitting else None


def _named(game: Game, name: str) -> Item | Tool | None:
    exact = game.room.thing_named.get(name)
    alike = (t for t in game.room.scene_of if fold_name(t.name) == fold_name(name))
    return exact or next(alike, None)


def _unknown(kind: str, name: str, known: Iterable[str]) -> str:
    close = nearest(name[:200], known)
    guess = f"; did you mean '{close}'?" if close else ""
    return f"the room has no {kind} called '{name[:200]}'{guess}"


def _in_state(game: Game, thing: Item | Tool) -> str:
    return in_state(thing, game.state_of(thing))
