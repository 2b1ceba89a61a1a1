"""From what an agent has seen to what its model is sent."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from escape_author.agents.interface import Event, Observation, Prompt, Suite
from escape_author.agents.prompts import RULES, STEP, Prompts
from escape_author.agents.prompts.forms import Verbs, json_example, request_fields
from escape_author.agents.replies import split_reasoning
from escape_author.agents.rooms.calls import usable_items, valid_actions
from escape_author.agents.rooms.feedback import describe_changes, describe_step, describe_turn
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record

_T = TypeVar("_T")
_NO_REPLY = "(no reply)"  # Some servers refuse an empty message.


class _Exchange(NamedTuple):
    """A message and its reply. `first_step` is the first that the message can have told of."""

    asked: str
    answered: str
    first_step: int


class Prompter:
    """One episode's prompts, and a memory of its steps that can shrink until they fit the model.

    With the whole history, each prompt is the chat so far and one more message, and `memory` holds
    the steps that the chat has yet to tell of. `cuts` says when it shrank, and to how many steps.
    """

    def __init__(self, suite: Suite, verbs: Verbs, prompts: Prompts, settings: Settings) -> None:
        self._suite = suite
        self._verbs = verbs
        self._prompts = prompts
        self._settings = settings
        self._most_listed: int | None = None
        self._longest_list = 0
        self.memory: deque[Event] = deque(maxlen=settings.window)
        self.cuts: list[Record] = []
        self._is_chat = settings.window is None
        self._chat: list[_Exchange] = []
        self._steps = 0
        self._scene_in_chat = self._scene_in_prompt = ""

    @cached_property
    def instructions(self) -> str:
        names = [RULES[self._suite], *["examine_rule"] * ("examine" in self._verbs)]
        names += ["challenge_rule"] * self._settings.is_challenge
        return "\n\n".join(map(self._prompts.render, names))

    def step(self, observation: Observation, template: str = "", /, **more: object) -> Prompt:
        """The prompt that asks for an action, by default that of the agent `base`."""
        settings, answer = self._settings, self._how_to_answer(observation)
        seen, turn = observation.text, describe_turn(observation.step, observation.step_limit)
        self._scene_in_prompt = seen.removesuffix(f"\n\n{turn}")
        if self._suite == "rooms" and self._scene_in_chat:
            seen = f"{describe_changes(self._scene_in_chat, self._scene_in_prompt)}\n\n{turn}"
        text = self._render(
            template or STEP[self._suite],
            observation=seen,
            step=observation.step + 1,
            view=observation.view,
            destinations=observation.destinations,
            path=observation.path,
            hint=observation.hint,
            memory=[] if observation.hint or self._is_chat else list(self.memory),
            chain_of_thought=settings.chain_of_thought,
            answer=answer,
            **more,
        )
        # The results name the mode, so it must hold under a template that knows nothing of modes.
        if settings.actions != "text" and answer not in text:
            text += f"\n\n{answer}"
        return self._prompt(text, request_fields(self._verbs, observation.view, settings))

    def question(self, template: str, /, **variables: object) -> Prompt:
        self._scene_in_prompt = self._scene_in_chat
        return self._prompt(self._render(template, **variables), {})

    def remember(self, event: Event) -> None:
        self.memory.append(event)
        self._steps += 1

    def answered(self, prompt: Prompt, reply: str) -> None:
        """Take note of the reply to the latest prompt."""
        if self._is_chat:
            answer = split_reasoning(reply)[0] or _NO_REPLY
            self._chat.append(_Exchange(prompt.user, answer, self._steps - len(self.memory)))
            self._scene_in_chat = self._scene_in_prompt
            self.memory.clear()

    def shorten(self) -> bool:
        """Drop the older half of the chat, or else halve the latest prompt's lists (memory, tasks)
        from now on. False if they are empty."""
        if self._chat:
            del self._chat[: (len(self._chat) + 1) // 2]
            self._scene_in_chat = ""
            kept = self._steps - self._chat[0].first_step if self._chat else len(self.memory)
        elif self._longest_list:
            self._most_listed = self._longest_list // 2
            kept = min(self._most_listed, self.memory.maxlen or len(self.memory))
        else:
            return False
        self.cuts.append({"step": self._steps, "kept": kept})
        return True

    def _prompt(self, text: str, fields: Record) -> Prompt:
        if self._is_chat and self.memory:
            text = "\n".join([*map(describe_step, self.memory), "", text])
        return Prompt(self.instructions, text, fields, tuple(each[:2] for each in self._chat))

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
