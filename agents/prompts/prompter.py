"""From what an agent has seen to what its model is sent."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from escape_author.agents.interface import Event, Observation, Prompt, Suite
from escape_author.agents.prompts import RULES, STEP, Prompts
from escape_author.agents.prompts.forms import Verbs, json_example, request_fields
from escape_author.agents.rooms.calls import usable_items, valid_actions
from escape_author.agents.settings import Settings

_T = TypeVar("_T")


class Prompter:
    """One episode's prompts, and a memory of its steps that can shrink until they fit the model."""

    def __init__(self, suite: Suite, verbs: Verbs, prompts: Prompts, settings: Settings) -> None:
        self._suite = suite
        self._verbs = verbs
        self._prompts = prompts
        self._settings = settings
        self._most_listed: int | None = None
        self._longest_list = 0
        self.memory: deque[Event] = deque(maxlen=settings.memory)

    @cached_property
    def instructions(self) -> str:
        names = [RULES[self._suite], *(["examine_rule"] if "examine" in self._verbs else [])]
        return "\n\n".join(map(self._prompts.render, names))

    def step(self, observation: Observation, template: str = "", /, **more: object) -> Prompt:
        """The prompt that asks for an action, by default that of the agent `base`."""
        settings, answer = self._settings, self._how_to_answer(observation)
        text = self._render(
            template or STEP[self._suite],
            observation=observation.text,
            step=observation.step + 1,
            view=observation.view,
            destinations=observation.destinations,
            path=observation.path,
            hint=observation.hint,
            memory=[] if observation.hint else list(self.memory),
            chain_of_thought=settings.chain_of_thought,
            answer=answer,
            **more,
        )
        # The results name the mode, so it must hold under a template that knows nothing of modes.
        if settings.actions != "text" and answer not in text:
            text += f"\n\n{answer}"
        return Prompt(
            self.instructions, text, request_fields(self._verbs, observation.view, settings)
        )

    def question(self, template: str, /, **variables: object) -> Prompt:
        return Prompt(self.instructions, self._render(template, **variables))

    def shorten(self) -> bool:
        """Halve the latest prompt's lists (memory, tasks) from now on. False if they are empty."""
        if self._longest_list:
            self._most_listed = self._longest_list // 2
        return bool(self._longest_list)

    def _how_to_answer(self, observation: Observation) -> str:
        settings, view = self._settings, observation.view
        in_menu = view if settings.actions == "menu" else None
        items = usable_items(in_menu) if in_menu else []
        return self._prompts.render(
            "answer",
            actions=settings.actions,
            chain_of_thought=settings.chain_of_thought,
            calls=valid_actions(in_menu, "examine" in self._verbs) if in_menu else [],
            code_example=f"input(5082, {items[0]})" if items else "",
            json_example=json_example(view, settings),
        )

    def _render(self, template: str, /, **variables: object) -> str:
        lists = {n: self._latest(v) for n, v in variables.items() if isinstance(v, list)}
        self._longest_list = max(map(len, lists.values()), default=0)
        return self._prompts.render(template, **(variables | lists))

    def _latest(self, entries: Sequence[_T]) -> Sequence[_T]:
        if self._most_listed is None:
            return entries
        return entries[max(0, len(entries) - self._most_listed) :]
