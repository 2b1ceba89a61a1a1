"""Foresight: what EscapeAgent means to try with a new tool, or on a new task."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from escape_author.agents.players.base import PromptedModel
from escape_author.agents.players.reflection import OpenTask
from escape_author.agents.replies import ModelReply
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms.calls import usable_items
from escape_author.agents.settings import Settings
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.view import Seen, View

_HEADING = re.compile(r"proposals[* ]{0,4}[:：]", re.IGNORECASE)


class Trial(NamedTuple):
    """A proposal to try, and the reply that it came from. `scene` is None for a craft."""

    action: Action
    scene: str | None
    thought: str


class Foresight:
    def __init__(self, model: PromptedModel, settings: Settings) -> None:
        self._model = model
        self._has_tasks = settings.reflection
        self._revision = REVISIONS[settings.revision]

    def for_tool(self, tool: Seen, view: View, tasks: Mapping[str, OpenTask]) -> list[Trial]:
        """Without Reflection there are no tasks, so the items of this scene stand in for them."""
        others = tuple(other for other in view.bag if other.name != tool.name)
        names = () if self._has_tasks else usable_items(view)
        items = tuple(item for item in view.items if item.name in names)
        scenes = {name: task.scene for name, task in tasks.items()}
        scenes |= dict.fromkeys(names, view.scene)
        if not others and not scenes:
            return []
        reply = self._model.ask(
            "foresee_tool", tool=tool, bag=others, tasks=list(tasks.values()), items=items
        )
        trials = self._possible(reply, view, scenes)
        kept = [each for each in trials if tool.name in each.action.arguments]
        return kept[: self._revision.most_trials]

    def for_task(self, task: OpenTask, view: View) -> list[Trial]:
        memory = list(self._model.memory)
        reply = self._model.ask("foresee_task", task=task, bag=view.bag, memory=memory)
        trials = self._possible(reply, view, {task.target: task.scene})
        skipped = task.tried if self._revision.skips_tried_proposals else ()
        kept = [each for each in trials if each.scene and str(each.action) not in skipped]
        return kept[: self._revision.most_trials]

    def _possible(
        self, reply: ModelReply, view: View, scenes: Mapping[str, str]
    ) -> Iterator[Trial]:
        """The proposals that name only tools in the bag and items of `scenes`, in their order."""
        *reasoning, listed = _HEADING.split(reply.text)
        if reply.cut_off and not reasoning and not self._revision.trusts_cut_off_proposals:
            return
        bag = [tool.name for tool in view.bag]
        seen = set()
        for call in self._revision.all_calls(listed, [*bag, *scenes]):
            spelt = (_spelt_out(reading, bag, scenes) for reading in readings(str(call)))
            action = next(filter(None, spelt), None)
            if action is None:
                continue
            is_craft = action.verb == "craft"
            identity = frozenset(action.arguments) if is_craft else action
            if identity not in seen:
                seen.add(identity)
                yield Trial(action, None if is_craft else scenes[action.arguments[-1]], reply.text)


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
    return next((name for name in names if fold_name(name) == fold_name(typed)), None)
