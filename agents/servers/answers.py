"""What a model server's answer means. Nothing in it can be taken on trust, not even under a 200."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from escape_author.agents.failures import ContextOverflowError, EpisodeError, FatalError
from escape_author.agents.servers.transport import Response, TransientError, excerpt

_CHARACTERS_PER_TOKEN = 4
# No tokenizer packs prose this tightly, so a count this low means that text was dropped.
_IMPLAUSIBLE_CHARACTERS_PER_TOKEN = 8
# Servers agree on no code for this, and some give only a sentence.
_OVERFLOW = re.compile(
    r"context[ _-](length|size|window|limit)|max(imum)?[ _-]model[ _-]len|too many (input )?tokens"
    r"|\b(prompt|inputs?|messages)\b.{0,80}\btoo (long|large)"
    r"|\b(prompt|inputs?)\b.{0,80}\b(tokens?|length)\b.{0,80}\b(at most|exceed|limit|max)",
    re.IGNORECASE,
)
_GAVE_NOTHING = ("length", "content_filter")
_SPENT = ("insufficient_quota", "billing_hard_limit_reached")

CAVEATS = {
    "estimated-tokens": "the server reported no token use, so it is estimated from the text",
    "no-temperature": "the model refused the temperature, and ran at its own",
    "no-reply-limit": "the model refused a limit on the reply's length",
    "reply-cut-off": "a reply was cut off at the length limit",
    "prompt-truncated": "the server counted so few prompt tokens that it may have cut the prompt",
    "context-overflow": "a prompt overflowed the model's context, so it was shortened",
}


@dataclass(frozen=True)
class Completion:
    """`caveats` are keys of `CAVEATS`."""

    text: str
    reasoning: str
    prompt_tokens: int
    completion_tokens: int
    caveats: tuple[str, ...] = ()

    def with_caveats(self, *caveats: str) -> "Completion":
        return replace(self, caveats=self.caveats + caveats)


class FieldRefusedError(EpisodeError):
    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


def read_chat(response: Response, prompt: str) -> Completion:
    data = response.json()
    choice = _get(data, "choices", 0)
    message = _get(choice, "message")
    if not isinstance(message, dict):
        if _get(data, "error"):  # Gateways pass on a provider's failure under a 200.
            code = _get(data, "error", "code")
            raise refusal(response._replace(status=code if isinstance(code, int) else 502))
        raise TransientError(f"the answer holds no message: {excerpt(response.body)}")
    text, reasoning = _content(message.get("content"))
    reasoning += _content(message.get("reasoning_content") or message.get("reasoning"))[0] or ""
    finish = _get(choice, "finish_reason")
    # With no text, these show that the model did answer, only not with an action.
    answered = reasoning or message.get("refusal") or message.get("tool_calls")
    if finish == "error" or (text is None and not answered and finish not in _GAVE_NOTHING):
        raise TransientError(f"the answer holds no content: {excerpt(response.body)}")
    completion = _complete(text or "", reasoning, prompt, _get(data, "usage"))
    return completion.with_caveats("reply-cut-off") if finish == "length" else completion


def read_prediction(response: Response, prompt: str) -> Completion:
    text = _get(response.json(), "prediction")
    if not isinstance(text, str):
        raise TransientError(f"the answer holds no prediction: {excerpt(response.body)}")
    return _complete(text, "", prompt, None)


def refusal(response: Response, optional_fields: tuple[str, ...] = ()) -> EpisodeError:
    """The error for a failed call. The request could do without `optional_fields`."""
    try:
        data = response.json()
    except TransientError:
        data = None
    error = _get(data, "error") or data
    said = _get(error, "message") or _get(error, "detail") or error or response.body
    message = said if isinstance(said, str) else json.dumps(said)
    labels = [_get(error, "code"), _get(error, "type")]
    shown = f"HTTP {response.status}: {excerpt(message)}"
    if response.status == 402 or any(label in _SPENT for label in labels):
        return FatalError(f"the quota is spent ({shown})")
    if response.status in (401, 403) or "invalid_api_key" in labels:
        return FatalError(f"the server refused the key ({shown})")
    if response.status in (404, 405) or "model_not_found" in labels:
        return FatalError(f"the server has no such model or address ({shown})")
    if response.status in (400, 413, 422, 500):
        param = _get(error, "param")
        if response.status == 413 or _OVERFLOW.search(f"{labels} {message}"):
            return ContextOverflowError(f"the prompt is too long for the model ({shown})")
        for field in optional_fields if response.status != 500 else ():
            if param == field or (not param and field in message):
                return FieldRefusedError(shown, field)
    return response.failure(message)


def _complete(text: str, reasoning: str, prompt: str, usage: object) -> Completion:
    inline, _, text = text.rpartition("</think>")
    text, _, unclosed = text.partition("<think>")
    thoughts = (part.replace("<think>", "").strip() for part in (reasoning, inline, unclosed))
    reasoning = "\n".join(filter(None, thoughts))
    counts = [_get(usage, "prompt_tokens"), _get(usage, "completion_tokens")]
    if not all(isinstance(count, int) and count >= 0 for count in counts) or not any(counts):
        guesses = [-(-len(part) // _CHARACTERS_PER_TOKEN) for part in (prompt, text + reasoning)]
        return Completion(text.strip(), reasoning, guesses[0], guesses[1], ("estimated-tokens",))
    completion = Completion(text.strip(), reasoning, counts[0], counts[1])
    if counts[0] * _IMPLAUSIBLE_CHARACTERS_PER_TOKEN < len(" ".join(prompt.split())):
        return completion.with_caveats("prompt-truncated")
    return completion


def _content(content: object) -> tuple[str | None, str]:
    """The answer and the reasoning in a string, or in a list of typed parts."""
    if not isinstance(content, list):
        return (content if isinstance(content, str) else None), ""
    texts, thoughts = [], []
    for part in content:
        if _get(part, "type") in ("thinking", "reasoning"):
            thoughts.append(_content(_get(part, "thinking") or _get(part, "text"))[0] or "")
        elif isinstance(text := part if isinstance(part, str) else _get(part, "text"), str):
            texts.append(text)
    return ("".join(texts) if texts else None), "".join(thoughts)


def _get(data: Any, *path: str | int) -> Any:
    for key in path:
        try:
            data = data[key]
        except (LookupError, TypeError):
            return None
    return data
