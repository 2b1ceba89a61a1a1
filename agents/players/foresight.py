"""Foresight: what EscapeAgent means to try with a new tool, or on a new task."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from escape_author.agents.players.base import Mind
from escape_author.agents.players.reflection import OpenTask
from escape_author.agents.rooms.calls import all_calls
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.view import Seen, View

_HEADING = re.compile(r"proposals[* ]{0,4}:", re.IGNORECASE)
_MOST_PROPOSALS = 10


class Trial(NamedTuple):
    """`scene` is None for a craft. `thought` is the reply that the proposal came from."""

    action: Action
    scene: str | None
    thought: str


def for_tool(mind: Mind, tool: Seen, view: View, tasks: Mapping[str, OpenTask]) -> list[Trial]:
    others = tuple(other for other in view.bag if other.name != tool.name)
    if not others and not tasks:
        return []
    reply = mind.ask("foresee_tool", tool=tool, bag=others, tasks=list(tasks.values()))
    trials = _possible(reply, view, tasks)
    return [trial for trial in trials if tool.name in trial.action.arguments][:_MOST_PROPOSALS]


def for_task(mind: Mind, task: OpenTask, view: View) -> list[Trial]:
    reply = mind.ask("foresee_task", task=task, bag=view.bag, memory=list(mind.memory))
    trials = _possible(reply, view, {task.target: task})
    return [
        trial for trial in trials if trial.scene is not None and str(trial.action) not in task.tried
    ][:_MOST_PROPOSALS]


def _possible(reply: str, view: View, tasks: Mapping[str, OpenTask]) -> Iterator[Trial]:
    """The proposals that name only tools in the bag and items of open tasks, in their order."""
    bag = [tool.name for tool in view.bag]
    seen = set()
    for call in all_calls(_HEADING.split(reply)[-1], [*bag, *tasks]):
        spelt = (_spelt_out(reading, bag, tasks) for reading in readings(str(call)))
        action = next(filter(None, spelt), None)
        if action is None:
            continue
        is_craft = action.verb == "craft"
        identity = frozenset(action.arguments) if is_craft else action
        if identity not in seen:
            seen.add(identity)
            yield Trial(action, None if is_craft else tasks[action.arguments[-1]].scene, reply)


def _spelt_out(action: Action, bag: list[str], items: Iterable[str]) -> Action | None:
    first = action.arguments[0]
    last = _match(action.arguments[-1], bag if action.verb == "craft" else items)
    means = first if action.verb == "input" else _match(first, bag)
    if action.verb == "move" or last is None:
        return None
    if action.verb == "click":
        return Action("click", (last,))
    return Action(action.verb, (means, last)) if means else None


def _match(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if name.casefold() == typed.casefold()), None)
