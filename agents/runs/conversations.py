"""The steps in a journal as conversations: what the model was sent, and what it answered."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from escape_author.agents.interface import Event, Observation, Prompt
from escape_author.agents.prompts import Prompts
from escape_author.agents.prompts.forms import Verbs
from escape_author.agents.prompts.prompter import Prompter
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms.feedback import describe_turn
from escape_author.agents.runs.episode import question_of
from escape_author.agents.runs.journal import digest
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record
from escape_author.engine.play.actions import parse_action
from escape_author.engine.play.view import BAG
from escape_author.reference.chain import ARROW

_MADE_FOR_THE_AGENT = ("forced", "walking")
_EARLIER, _NOW = "Earlier you saw this:", "Now:"


class Conversation(NamedTuple):
    """One step. `exact` says that the prompt is, to the letter, the one that a model was sent."""

    step: int
    messages: list[dict[str, str]]
    exact: bool


def step_messages(
    records: Iterable[Record], settings: Settings, verbs: Verbs, episode: Record
) -> Iterator[Conversation]:
    """Each step that the agent itself took in a room, counted from 0.

    A prompt that the journal lacks is written afresh, as `base` would be sent it in text mode, and
    so is the reply. So the play of any agent, the oracle's too, can serve as an example for a
    model. With the whole history as memory, there is one conversation: that of the last step.
    """
    clues_at = {code["step"]: code["clues_at"] for code in episode.get("codes", ())}
    is_chat = settings.window is None
    chat: list[Conversation] = []
    has_functions, settings = settings.actions == "tools", replace(settings, actions="text")
    prompter = Prompter("rooms", verbs, Prompts.load(None, settings.revision), settings)
    sights: list[Record] = []
    call: Record = {}
    shown: list[tuple[str, Record]] = []
    reply = ""
    for record in records:
        if record["kind"] == "sight":
            sights.append(record)
        elif record["kind"] == "call":
            call = record
        elif record["kind"] == "step":
            number, sight = len(shown), sights[record["sight"]]
            shown.append((reply, sight))
            observation = _observation(number, record, sight, settings, episode.get("step_limit"))
            if record.get("mode") not in _MADE_FOR_THE_AGENT:
                said = record.get("said", record["action"])
                call = call if call.get("text") == said else {}
                prompt = prompter.step(observation)
                if "user" in call and not has_functions:  # The chat would lack them.
                    prompt = replace(prompt, system=call["system"], user=call["user"])
                is_exact = digest(question_of(prompt)) == call.get("question")
                if is_chat:
                    answer = str(said) if is_exact else _answer(record, settings)
                    is_exact &= all(each.exact for each in chat) and "memory_cuts" not in episode
                    chat = [Conversation(number, _messages(prompt, answer), is_exact)]
                    prompter.answered(prompt, answer)
                elif is_exact:
                    yield Conversation(number, _messages(prompt, str(said)), exact=True)
                else:
                    clues = [shown[step] for step in clues_at.get(number, ())]
                    yield from _rewritten(number, record, prompt, clues, settings)
            told = {name: record[name] for name in ("action", "outcome", "reply")}
            prompter.remember(Event(**told, scene=observation.path[-1], step=number))
            call, reply = {}, record["reply"]
    yield from chat


def _rewritten(
    number: int, step: Record, prompt: Prompt, clues: list[tuple[str, Record]], settings: Settings
) -> Iterator[Conversation]:
    """An example that obeys its prompt, unless the step has no action or its code has no clue."""
    action = parse_action(step["action"])
    if action is None:
        return
    if action.verb == "input" and not clues:
        code = rf"(?<!\w){re.escape(action.arguments[0])}(?!\w)"
        if not re.search(code, prompt.user, re.IGNORECASE):
            return
    seen = ((reply, sight["scene"], _bag_in(sight["menu"])) for reply, sight in clues)
    if notes := dict.fromkeys(text for texts in seen for text in texts if text not in prompt.user):
        prompt = Prompt(prompt.system, "\n\n".join([_EARLIER, *notes, _NOW, prompt.user]))
    yield Conversation(number, _messages(prompt, _answer(step, settings)), exact=False)


def _bag_in(menu: str) -> str:
    """A menu ends with the bag, whose tools may be clues too."""
    return BAG + menu.partition(f"\n\n{BAG}")[2]


def _answer(step: Record, settings: Settings) -> str:
    if not step["action"]:
        return str(step.get("said", ""))
    lines = [step.get("thought", ""), f"Action: {step['action']}"]
    return "\n".join(filter(None, lines)) if settings.chain_of_thought else str(step["action"])


def _messages(prompt: Prompt, answer: str) -> list[dict[str, str]]:
    return [*prompt.messages, {"role": "assistant", "content": answer}]


def _observation(
    number: int, step: Record, sight: Record, settings: Settings, limit: int | None
) -> Observation:
    turn = [describe_turn(number, limit)] if REVISIONS[settings.revision].shows_step_number else []
    return Observation(
        step=number,
        text="\n\n".join([sight["scene"], sight["menu"], *turn]),
        events=(),
        path=tuple(sight["position"].split(ARROW)),
        hint=step.get("hint"),
        step_limit=limit,
    )
