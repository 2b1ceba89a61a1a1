"""What a server means when it does not answer a prompt. Services agree on no codes for this."""

import json
import re
from typing import Any, NamedTuple

from escape_author.agents.failures import ContextOverflowError, EpisodeError, FatalError
from escape_author.agents.servers.transport import Response, TransientError, excerpt, lookup

CUT_OFF = "reply-cut-off"
REFUSED = "reply-refused"
MALFORMED = "reply-malformed"

_BAD_REQUEST = (400, 413, 422)
_SECONDS_IN = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_WAIT_FOR_A_MINUTES_LIMIT = 15.0


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


_OVERFLOW = _pattern(
    r"context[ _-](length|size|window|limit)|max(imum)?[ _-]model[ _-]len|too many (input )?tokens",
    r"\b(prompt|inputs?|messages)\b.{0,80}\btoo (long|large)",
    r"\b(prompt|inputs?)\b.{0,80}\b(tokens?|length)\b.{0,80}\b(at most|exceed|limit|max)",
)
_CACHE_FULL = _pattern(r"context size (has been )?exceeded", r"space in the KV cache")
_SPENT = _pattern(
    r"insufficient[_ ](quota|balance|credits)|billing_hard_limit_reached",
    r"credit balance is too low|reached your specified .{0,20}usage limits",
)
_BAD_KEY = _pattern(r"invalid_api_key|api_key_invalid|api key not valid|pass a valid api key")
_FILTERED = _pattern(
    r"content[_ ](filter|policy|management policy)|ResponsibleAIPolicyViolation|'refusal'",
    r"flagged as potentially violating|content exists risk|data_inspection_failed",
)
_OUT_OF_TOKENS = _pattern(r"could not finish the message", r"output limit was reached")
_MALFORMED = _pattern(
    r"failed to parse (input at pos|tool call)|error parsing tool call",
    r"model (produced invalid content|generated invalid unicode)",
)
_NO_SYSTEM_ROLE = _pattern(
    r"system (role|messages?|prompts?|instructions?).{0,30}not (supported|allowed|enabled)",
    r"not support.{0,20}\bsystem\b|roles are supported|roles must alternate",
    r"developer instruction is not enabled",
)
_NO_ENDPOINT = _pattern(r"no endpoints found (that|matching)")
_NOT_FOR_CHAT = _pattern(
    r"v1/responses|\bresponses (api|endpoint)|not a chat model|unsupported_api_for_model",
    r"chatCompletion operation does not work",
)
_WAIT = _pattern(r"(?:try again|retry) (?:in|after) ((?:\d+(?:\.\d+)? ?[a-z]+ ?){1,3})")


class NoReplyError(Exception):
    """An error status that stands for the model's own doing, and so costs a step.

    `caveat` names what it did, and `text` is whatever it wrote.
    """

    def __init__(self, caveat: str, why: str, text: str = "") -> None:
        super().__init__(why)
        self.caveat = caveat
        self.text = text


class FieldRefusedError(EpisodeError):
    """A refusal of `field`, which a request can do without. "system" is the system role."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class RejectedError(EpisodeError):
    """A refusal of the request that does not say which part is at fault."""


class _ServerError(NamedTuple):
    """An error object, unwrapped. `words` are its codes and its message."""

    error: Any
    message: str
    words: str


def read_error(response: Response, optional_fields: tuple[str, ...] = ()) -> Exception:
    """The error for a failed call. The request could do without `optional_fields`."""
    status, said = response.status, _unwrap(response.body)
    shown = f"HTTP {status}: {excerpt(said.message)}"
    # First, since these quote the model, whose words could pass for any other complaint.
    if isinstance(written := lookup(said.error, "failed_generation"), str):
        return NoReplyError(MALFORMED, shown, written)
    if _MALFORMED.search(said.message):
        return NoReplyError(MALFORMED, shown)
    flagged = lookup(said.error, "metadata", "reasons")
    # A proxy's page may speak of a content filter too, and will do so for every prompt.
    if status in (400, 403) and said.error and (flagged or _FILTERED.search(said.words)):
        return NoReplyError(REFUSED, shown)
    if status == 402 or _SPENT.search(said.words):
        return FatalError(f"the quota is spent ({shown})")
    if status in (401, 403) or _BAD_KEY.search(said.words):
        return FatalError(f"the server refused the key ({shown})")
    if status in (400, 404) and _NOT_FOR_CHAT.search(said.words):
        cause = "the model takes this request only through another API, such as Responses"
        return FatalError(f"{cause}, and bench uses Chat Completions ({shown})")
    if status == 404 and _NO_ENDPOINT.search(said.message):  # OpenRouter's form of a 400
        return _bad_request(said, shown, optional_fields)
    if status in (404, 405) or "model_not_found" in said.words:
        return FatalError(f"the server has no such model or address ({shown})")
    if status == 429:
        return _rate_limit(response, said, shown)
    if status == 500 and _CACHE_FULL.search(said.message):
        advice = "give fewer --jobs, or start the server with a larger context"
        return TransientError(f"the server's cache is full: {advice} ({shown})", busy=True)
    if status in (*_BAD_REQUEST, 500):
        if status == 413 or _OVERFLOW.search(said.words):
            return ContextOverflowError(f"the prompt is too long for the model ({shown})")
        if "system" in optional_fields and _NO_SYSTEM_ROLE.search(said.message):
            return FieldRefusedError(shown, "system")
    if status in _BAD_REQUEST:
        return _bad_request(said, shown, optional_fields)
    failure = response.failure(said.message)
    return failure if isinstance(failure, TransientError) else FatalError(str(failure))


def _bad_request(said: _ServerError, shown: str, optional_fields: tuple[str, ...]) -> Exception:
    param = lookup(said.error, "param")
    if _OUT_OF_TOKENS.search(said.message):
        return NoReplyError(CUT_OFF, shown)
    for field in optional_fields:
        is_named = not param and field != "system" and re.search(rf"\b{field}\b", said.message)
        if param == field or is_named:
            return FieldRefusedError(shown, field)
    return RejectedError(shown)


def _rate_limit(response: Response, said: _ServerError, shown: str) -> Exception:
    if "request too large" in said.message.lower():  # One prompt is over a whole minute's limit.
        return ContextOverflowError(f"the prompt is too long for the account's limit ({shown})")
    details = json.dumps(lookup(said.error, "details"))
    if "PerDay" in details:  # Gemini names a short wait even then.
        return FatalError(f"the day's quota is spent ({shown})")
    wait = response.wait
    if wait is None and (named := re.search(r'"retryDelay": "([\d.]+s)"', details)):
        wait = _seconds(named[1])
    if wait is None and (named := _WAIT.search(said.message)):
        wait = _seconds(named[1])
    if wait is None and re.search(r"per[ _-]?min", said.message + details, re.IGNORECASE):
        wait = _WAIT_FOR_A_MINUTES_LIMIT
    return TransientError(shown, wait, busy=True)


def _seconds(duration: str) -> float | None:
    """Such as "450ms", "1m6.2s" or "20 seconds"."""
    parts = re.findall(r"(\d+(?:\.\d+)?) ?(ms|milli|[smh])", duration.lower())
    seconds = [float(number) * _SECONDS_IN.get(unit, _SECONDS_IN["ms"]) for number, unit in parts]
    return sum(seconds) if seconds else None


def _unwrap(body: str) -> _ServerError:
    error = _error_in(body)
    said = lookup(error, "message") or lookup(error, "detail") or error or body
    message = said if isinstance(said, str) else json.dumps(said)
    codes = [lookup(error, "code"), lookup(error, "type"), lookup(error, "innererror", "code")]
    # OpenRouter's own message is only that the provider returned an error.
    if raw := lookup(error, "metadata", "raw"):
        inner = _unwrap(raw if isinstance(raw, str) else json.dumps(raw))
        error = error | inner.error if isinstance(inner.error, dict) else error
        return _ServerError(error, f"{message}: {inner.message}", f"{codes} {inner.words}")
    return _ServerError(error, message, f"{codes} {message}")


def _error_in(body: str) -> Any:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return None
    if isinstance(data, list):  # Gemini's form
        data = lookup(data, 0)
    return lookup(data, "error") or data
