"""The compiled rules as JSON, for the player's interpreter. See player/data.d.ts for each field."""

from typing import Any, get_args

from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Item, ItemState, Scene, Tool, ToolState
from escape_author.engine.play.guards import Guard
from escape_author.engine.play.operators import Countdown, Effect, Operator, Rules
from escape_author.engine.spans import Text

Data = dict[str, Any]


def compiled_data(rules: Rules) -> Data:
    """A key that would hold nothing is left out of the parts of which there are many."""
    room = rules.room
    numbers = {thing: number for number, thing in enumerate(room.scene_of)}
    return {
        "version": room.version,
        "initial": rules.initial,
        "scenes": [_scene(rules, n, scene, numbers) for n, scene in enumerate(room.scenes)],
        "things": [_thing(rules, thing) for thing in numbers],
        "operators": [_operator(rules, operator) for operator in rules.operators],
        "derived": rules.derived,
        "timers": [_timer(rules, timer) for timer in rules.timers],
    }


def _scene(rules: Rules, number: int, scene: Scene, things: dict[Item | Tool, int]) -> Data:
    exits: list[tuple[Any, ...]] = []
    for way, (label, there) in zip(scene.exits, rules.exits[number], strict=True):
        move = rules.moves[number].get(label) if way.requires else None
        gate = {"needs": move and move.needs, "failure": _prose(rules, way.neg_reward)}
        exits.append((label, there, gate) if way.requires else (label, there))
    return {
        "name": scene.name,
        "desc": _prose(rules, scene.desc),
        "visible": rules.visible[number],
        "exits": exits,
        "things": [things[thing] for thing in scene.items + scene.tools],
    } | _given(aliases=scene.aliases)


def _thing(rules: Rules, thing: Item | Tool) -> Data:
    roles = (role for role in get_args(Property) if (role, thing) in rules.numbers)
    return {
        "name": thing.name,
        "isTool": isinstance(thing, Tool),
        "scene": rules.scene_numbers[rules.room.scene_of[thing].name],
        "position": _prose(rules, thing.position),
        "opens": _scenes_opened_by(thing) if isinstance(thing, Item) else [],
        "variables": {role: rules.variable(role, thing) for role in roles},
        "states": [_state(rules, state) for state in thing.states],
    } | _given(guard=_guard_of(rules, thing), aliases=thing.aliases)


def _state(rules: Rules, state: ItemState | ToolState) -> Data:
    return {
        "desc": _prose(rules, state.desc),
        "failure": _prose(rules, state.neg_reward) if isinstance(state, ItemState) else "",
        "replies": [(each.verb, each.argument, _prose(rules, each.says)) for each in state.replies],
        "takesCode": isinstance(state, ItemState) and _takes_code(state),
    } | _given(examine=_prose(rules, state.examine))


def _takes_code(state: ItemState) -> bool:
    has_reply = any(reply.verb == "input" for reply in state.replies)
    return has_reply or any(transition.code for transition in state.transitions)


def _scenes_opened_by(item: Item) -> list[str]:
    writes = (each for state in item.states for t in state.transitions for each in t.writes)
    shown = (each for each in writes if each[:2] == ("visible", "scene") and each.value)
    return list(dict.fromkeys(each.name for each in shown))


def _operator(rules: Rules, operator: Operator) -> Data:
    return {
        "verb": operator.action.verb,
        "args": operator.action.arguments,
        "scene": operator.scene,
        "needs": operator.needs,
        "effects": [_effect(rules, effect) for effect in operator.effects],
    } | _given(isLoose=operator.is_loose)


def _timer(rules: Rules, timer: Countdown) -> Data:
    return {
        "name": timer.timer.name,
        "variable": timer.variable,
        "steps": timer.steps,
        "guard": _guard(timer.guard),
        "effects": [_effect(rules, effect) for effect in timer.effects],
        "loses": timer.timer.transition.loses,
    }


def _effect(rules: Rules, effect: Effect) -> Data:
    data: Data = {"when": effect.when, "sets": effect.sets} | _given(updates=effect.updates)
    if effect.moves_to is not None:
        data["movesTo"] = effect.moves_to
    if fires := effect.fires:
        outcome = {"reward": _prose(rules, fires.reward), "ending": fires.ending.strip()}
        data["fires"] = outcome | _given(loses=fires.loses)
    return data


def _prose(rules: Rules, text: Text) -> str | list[tuple[Any, Any]]:
    """A text that never changes is a string."""
    branches = [(guard, rules.texts.template(each)) for guard, each in rules.texts.branches(text)]
    guard, parts = branches[0]
    words = [part for part in parts if isinstance(part, str)]
    if guard == Guard() and len(words) == len(parts):
        return "".join(words).strip()
    return [(_guard(guard), parts) for guard, parts in branches]


def _guard_of(rules: Rules, part: Guarded) -> tuple[Any, Any] | None:
    return _guard(rules.guards[part]) if part.requires else None


def _guard(guard: Guard) -> tuple[Any, Any]:
    return guard.facts, None if guard.scenes is None else sorted(guard.scenes)


def _given(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value}
