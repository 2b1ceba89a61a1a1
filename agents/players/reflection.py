"""Reflection: EscapeAgent's list of the items that it has yet to solve."""

import re
from collections import deque
from dataclasses import dataclass, field

from escape_author.agents.interface import Event, Observation
from escape_author.agents.players.base import PromptedModel
from escape_author.engine.play.actions import readings
from escape_author.engine.play.view import View

_MOST_TRIES_KEPT = 8
_LONGEST_FIELD = 300


@dataclass
class OpenTask:
    name: str
    target: str
    scene: str
    description: str
    needs: str
    tried: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_TRIES_KEPT))

    def __str__(self) -> str:
        return (
            f"{self.name} (item: {self.target}; scene: {self.scene}). "
            f"Needs: {self.needs}. Tried: {'; '.join(self.tried)}."
        )


class Reflection:
    def __init__(self, model: PromptedModel, *, may_dismiss: bool) -> None:
        """`may_dismiss` lets the model call an item scenery, as it could in revision 1."""
        self._model = model
        self._may_dismiss = may_dismiss
        self._descriptions: dict[str, str] = {}
        self._scenery: set[tuple[str, str]] = set()
        self.tasks: dict[str, OpenTask] = {}

    def look(self, view: View) -> None:
        """Note how the items look, and drop the tasks whose items have gone from the scene."""
        self._descriptions.update((item.name, item.desc.strip()) for item in view.items)
        present = {item.name for item in view.items}
        for task in [task for task in self.tasks.values() if task.scene == view.scene]:
            task.description = self._descriptions[task.target]
            if task.target not in present:
                del self.tasks[task.target]

    def reflect(self, event: Event, observation: Observation) -> OpenTask | None:
        """Bring the list up to date with a step, and return the task if it is a new one."""
        item = self._item_acted_on(event)
        if item is None:
            return None
        old = self.tasks.get(item)
        if event.outcome == "success" and not event.partial:
            self.tasks.pop(item, None)
            return None
        if old and not event.partial:
            if event.action not in old.tried:
                old.tried.append(event.action)
            return None
        task = self._new_task(item, event, observation)
        if task:
            task.tried.extend(old.tried if old else ())
            task.tried.append(event.action + (", which helped" if event.partial else ""))
            self.tasks[item] = task
        return task

    def _item_acted_on(self, event: Event) -> str | None:
        if event.outcome != "invalid":
            for action in readings(event.action):
                target = action.arguments[-1]
                if action.verb in ("click", "apply", "input") and target in self._descriptions:
                    return target
        return None

    def _new_task(self, item: str, event: Event, observation: Observation) -> OpenTask | None:
        assert observation.view is not None
        description = self._descriptions[item]
        if (item, description) in self._scenery and not event.partial:
            return None
        reply = self._model.ask(
            "reflect",
            item=item,
            description=description,
            scene=event.scene,
            event=event,
            bag=observation.view.bag,
            observation=observation.text,
            view=observation.view,
        ).text
        name = _labelled("task", reply)
        if name.casefold() == "none":
            if not self._may_dismiss:
                name = ""
            elif not event.partial:
                self._scenery.add((item, description))
                return None
        needs = _labelled("needs", reply) or "not known yet"
        return OpenTask(name or f"Solve {item}", item, event.scene, description, needs)


def _labelled(label: str, reply: str) -> str:
    """What follows the last `label:` at the start of a line, without any Markdown around it."""
    lines = re.findall(rf"^[^\w\n]{{0,8}}{label}[* ]{{0,4}}[:：](.*)", reply, re.I | re.MULTILINE)
    return lines[-1].strip(' *"`.\r\t')[:_LONGEST_FIELD] if lines else ""
