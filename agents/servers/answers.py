"""Parsing a model server's answer. Every field is checked, even under status 200."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from escape_author.agents.replies import (
    has_untagged_reasoning,
    split_reasoning,
    tool_call_as_text,
    with_opening_tag,
)
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.servers.errors import (
    CUT_OFF,
    MALFORMED,
    REFUSED,
    NoReplyError,
    read_error,
)
from escape_author.agents.servers.transport import Response, TransientError, excerpt, lookup
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record

UNTAGGED_REASONING = "untagged-reasoning"
CAVEATS = {
    "estimated-tokens": "the server reported no token use, so it is estimated from the text",
    "no-temperature": "the model refused the temperature, and ran at its own",
    "no-seed": "the model refused the sampling seed",
    "no-reply-limit": "the model refused a limit on the reply's length",
    "no-system-role": "the model takes no system message, so the rules were in the user's",
    "no-tool-choice": "the model could not be made to call a function, only offered them",
    "tool-choice-ignored": "a reply called no function, so the server may ignore tool_choice",
    "schema-ignored": "a reply did not fit the schema, so the server may ignore response_format",
    "seed-ignored": "one prompt got different replies, so the server may ignore the sampling seed",
    "effort-ignored": "the replies suggest that the server ignores the reasoning effort",
    UNTAGGED_REASONING: "the model's reasoning has no opening tag, so a reply that was cut off "
    "before </think> counts as reasoning",
    CUT_OFF: "a reply was cut off at the length limit",
    REFUSED: "the model or its service refused a prompt",
    MALFORMED: "the server could not read what the model wrote",
    "prompt-truncated": "the server counted so few prompt tokens that it may have cut the prompt",
    "context-overflow": "a prompt overflowed the model's context, so it was shortened",
}

CHARACTERS_PER_TOKEN = 4
# No tokenizer packs prose this tightly, so a count this low means that text was dropped.
_IMPLAUSIBLE_CHARACTERS_PER_TOKEN = 8
_FAILED = ("error", "aborted", "abort", "insufficient_system_resource")
_FILTERED = ("content_filter", "refusal", "safety", "recitation", "prohibited", "sensitive")
_AT_THE_LIMIT = ("length", "max_tokens", "model_length")
_MOST_TOKENS = 10**9
_UNFINISHED = {CUT_OFF, REFUSED, MALFORMED}
# OpenAI's and OpenRouter's name, and then those of gateways to Anthropic.
_CACHE_WRITES = (
    ("prompt_tokens_details", "cache_write_tokens"),
    ("cache_write_tokens",),
    ("cache_creation_input_tokens",),
)


@dataclass(frozen=True)
class Completion:
    """A model's reply and its cost. `caveats` are keys of `CAVEATS`.

    `cached_tokens` and `cache_write_tokens` are among the prompt's, and `reasoning_tokens` among
    the completion's. `model` is what the server said that it served. `request` has the fields that
    were sent beside the model and the messages.
    """

    text: str
    reasoning: str
    prompt_tokens: int
    completion_tokens: int
    caveats: tuple[str, ...] = ()
    cached_tokens: int = 0
    reasoning_tokens: int = 0
    cache_write_tokens: int = 0
    model: str | None = None
    request: Mapping[str, Any] = field(default_factory=dict)

    def with_caveats(self, *caveats: str) -> "Completion":
        return replace(self, caveats=self.caveats + caveats)


def read_chat(
    response: Response, prompt: str, request: Mapping[str, Any], *, untagged_reasoning: bool
) -> Completion:
    """`untagged_reasoning` says that this model's replies start inside a `<think>`."""
    data = response.json()
    choice, usage = lookup(data, "choices", 0), lookup(data, "usage")
    message, finish = lookup(choice, "message"), str(lookup(choice, "finish_reason")).lower()
    is_malformed = "malformed" in f"{finish} {lookup(choice, 'native_finish_reason')}".lower()
    # Gateways pass on a provider's failure under a 200.
    error = lookup(choice, "error") or (not message and lookup(data, "error"))
    if error := error or lookup(data, 0, "error"):
        code = lookup(error, "code")
        raise read_error(Response(code if isinstance(code, int) else 502, json.dumps(error)))
    if finish in _FAILED and not is_malformed:
        raise TransientError(f"the server gave up on the reply: {finish}")
    text, reasoning = _said(message)
    if finish.startswith(_FILTERED) or lookup(message, "refusal"):
        unplayed = (reasoning, text, lookup(message, "refusal"))
        completion = _complete("", "\n".join(map(str, filter(None, unplayed))), prompt, usage)
        completion = completion.with_caveats(REFUSED)
    elif is_malformed or finish in _AT_THE_LIMIT:
        caveat = MALFORMED if is_malformed else CUT_OFF
        if untagged_reasoning and caveat == CUT_OFF and text and not reasoning:
            text = with_opening_tag(text)
        completion = _complete(text or "", reasoning, prompt, usage).with_caveats(caveat)
    # A bill shows that the model did run. Asking again would only pay for the same silence.
    elif text is not None or reasoning or (finish != "none" and lookup(usage, "prompt_tokens")):
        completion = _complete(text or "", reasoning, prompt, usage)
        completion = completion.with_caveats(*_ignored_fields(request, message, completion.text))
    else:
        lacking = "content" if isinstance(message, dict) else "message"
        raise TransientError(f"the answer holds no {lacking}: {excerpt(response.body)}")
    if has_untagged_reasoning(text or ""):
        completion = completion.with_caveats(UNTAGGED_REASONING)
    served = lookup(data, "model")
    return replace(completion, model=served if served and isinstance(served, str) else None)


def read_prediction(response: Response, prompt: str) -> Completion:
    text = lookup(response.json(), "prediction")
    if not isinstance(text, str):
        raise TransientError(f"the answer holds no prediction: {excerpt(response.body)}")
    return _complete(text, "", prompt, None)


def in_place_of_reply(error: NoReplyError, prompt: str, reply_limit: int | None) -> Completion:
    """The server's words stand as the reasoning, where the transcript shows them."""
    if error.caveat == REFUSED:
        return Completion("", str(error), 0, 0, (REFUSED,))
    completion = _complete(error.text, str(error), prompt, None).with_caveats(error.caveat)
    if error.caveat == CUT_OFF and reply_limit:
        return replace(completion, completion_tokens=reply_limit, reasoning_tokens=reply_limit)
    return completion


def episode_caveats(calls: list[Record], settings: Settings) -> list[str]:
    found = {caveat for call in calls for caveat in call["caveats"]}
    found.update(_ignored_settings(calls, settings))
    is_noted = REVISIONS[settings.revision].notes_ignored_fields
    return sorted(caveat for caveat in found if is_noted or not caveat.endswith("-ignored"))


def _ignored_settings(calls: list[Record], settings: Settings) -> Iterator[str]:
    """The caveats that only an episode's calls together can show."""
    whole = [call for call in calls if "text" in call and not _UNFINISHED & {*call["caveats"]}]
    seeded = [call for call in whole if "no-seed" not in call["caveats"]]
    replies = {(call["question"], call["text"]) for call in seeded}
    if settings.sampling_seed is not None and len(replies) > len(dict(replies)):
        yield "seed-ignored"
    if settings.reasoning_effort not in (None, "minimal") and whole:
        reasoned = any(call.get("reasoning_tokens") or call.get("reasoning") for call in whole)
        # A function call's `thought` is kept as reasoning, so there only the count shows any.
        counted = any(call.get("reasoning_tokens") for call in whole)
        shown = counted if settings.actions == "tools" else reasoned
        if shown if settings.reasoning_effort == "none" else not reasoned:
            yield "effort-ignored"


def _ignored_fields(request: Mapping[str, Any], message: object, text: str) -> Iterator[str]:
    """The caveats for fields that a complete reply does not obey."""
    has_call = lookup(message, "tool_calls") or lookup(message, "function_call")
    if request.get("tool_choice") == "required" and not has_call:
        yield "tool-choice-ignored"
    if (schema := lookup(request, "response_format", "json_schema", "schema")) and not has_call:
        from jsonschema import Draft202012Validator

        try:
            fits = Draft202012Validator(schema).is_valid(json.loads(text))
        except Exception:  # The reply may be no JSON, and --extra-request can give any schema.
            fits = False
        if not fits:
            yield "schema-ignored"


def _said(message: object) -> tuple[str | None, str]:
    """A message's answer and reasoning. Its first function call, if any, is its answer."""
    text, reasoning = _content(lookup(message, "content"))
    apart = lookup(message, "reasoning_content") or lookup(message, "reasoning")
    reasoning += _content(apart)[0] or ""
    function = lookup(message, "tool_calls", 0, "function") or lookup(message, "function_call")
    if isinstance(name := lookup(function, "name"), str):
        call = tool_call_as_text(name, lookup(function, "arguments"))
        return call, "\n".join(filter(None, (reasoning, text)))
    if text is None and (calls := lookup(message, "tool_calls")):
        return excerpt(json.dumps(calls)), reasoning
    return text, reasoning


def _complete(text: str, reasoning: str, prompt: str, usage: object) -> Completion:
    text, inline = split_reasoning(text)
    reasoning = "\n".join(filter(None, (reasoning.replace("<think>", "").strip(), inline)))
    read, written = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
    if not (read or written):
        guesses = [-(-len(part) // CHARACTERS_PER_TOKEN) for part in (prompt, text + reasoning)]
        return Completion(text, reasoning, guesses[0], guesses[1], ("estimated-tokens",))
    unlisted = max(0, _count(usage, "total_tokens") - read - written)  # Gemini's thinking
    cached = _count(usage, "prompt_tokens_details", "cached_tokens")
    is_cut = read * _IMPLAUSIBLE_CHARACTERS_PER_TOKEN < len(" ".join(prompt.split()))
    return Completion(
        text,
        reasoning,
        read,
        written + unlisted,
        ("prompt-truncated",) if is_cut else (),
        cached or _count(usage, "prompt_cache_hit_tokens"),
        _count(usage, "completion_tokens_details", "reasoning_tokens") or unlisted,
        max(_count(usage, *path) for path in _CACHE_WRITES),
    )


def _count(usage: object, *path: str) -> int:
    count = lookup(usage, *path)
    return int(count) if isinstance(count, int | float) and 0 < count < _MOST_TOKENS else 0


def _content(content: object) -> tuple[str | None, str]:
    """The answer and the reasoning in a string, or in a list of typed parts."""
    if not isinstance(content, list):
        return (content if isinstance(content, str) else None), ""
    texts, thoughts = [], []
    for part in content:
        if lookup(part, "type") in ("thinking", "reasoning"):
            thoughts.append(_content(lookup(part, "thinking") or lookup(part, "text"))[0] or "")
        elif isinstance(text := part if isinstance(part, str) else lookup(part, "text"), str):
            texts.append(text)
    return ("".join(texts) if texts else None), "".join(thoughts)
