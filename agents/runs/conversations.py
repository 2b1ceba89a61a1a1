"""The steps in a journal as conversations: what the model was sent, and what it answered."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from escape_author.agents.interface import Event, Observation, Prompt
from escape_author.agents.prompts import Prompts
from escape_author.agents.prompts.prompter import Prompter
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms.feedback import describe_turn
from escape_author.agents.runs.episode import question_of
from escape_author.agents.runs.journal import digest
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record
from escape_author.reference.chain import ARROW

_MADE_FOR_THE_AGENT = ("forced", "walking")


class Conversation(NamedTuple):
    """One step. `exact` says that the prompt is, to the letter, the one that a model was sent."""

    step: int
    messages: list[dict[str, str]]
    exact: bool


def step_messages(records: Iterable[Record], settings: Settings) -> Iterator[Conversation]:
    """Each step that the agent itself took in a room, counted from 0.

    A prompt that the journal lacks is written afresh, as `base` would be sent it in text mode. So
    the play of any agent, the oracle's too, can serve as an example for a model.
    """
    settings = replace(settings, actions="text")
    prompter = Prompter("rooms", {}, Prompts.load(None, settings.revision), settings)
    sights: list[Record] = []
    call: Record = {}
    number = 0
    for record in records:
        if record["kind"] == "sight":
            sights.append(record)
        elif record["kind"] == "call":
            call = record
        elif record["kind"] == "step":
            observation = _observation(number, record, sights[record["sight"]], settings)
            if record.get("mode") not in _MADE_FOR_THE_AGENT:
                said = record.get("said", record["action"])
                call = call if call.get("text") == said else {}
                is_logged = "user" in call
                prompt = (
                    Prompt(call["system"], call["user"])
                    if is_logged
                    else prompter.step(observation)
                )
                exact = digest(question_of(prompt)) == call.get("question")
                messages = [*prompt.messages, {"role": "assistant", "content": str(said)}]
                yield Conversation(number, messages, exact)
            told = {name: record[name] for name in ("action", "outcome", "reply")}
            prompter.memory.append(Event(**told, scene=observation.path[-1], step=number))
            call, number = {}, number + 1


def _observation(number: int, step: Record, sight: Record, settings: Settings) -> Observation:
    turn = [describe_turn(number)] if REVISIONS[settings.revision].shows_step_number else []
    return Observation(
        step=number,
        text="\n\n".join([sight["scene"], sight["menu"], *turn]),
        events=(),
        path=tuple(sight["position"].split(ARROW)),
        hint=step.get("hint"),
    )
