"""One model on one server. A client is shared by the threads of a run."""

import json
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from escape_author.agents.control import Control
from escape_author.agents.failures import FatalError
from escape_author.agents.interface import Prompt
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.servers.answers import (
    UNTAGGED_REASONING,
    Completion,
    in_place_of_reply,
    read_chat,
    read_prediction,
)
from escape_author.agents.servers.errors import (
    REFUSED,
    FieldRefusedError,
    NoReplyError,
    RejectedError,
    read_error,
)
from escape_author.agents.servers.server import Server, is_loopback
from escape_author.agents.servers.transport import (
    Response,
    Retrier,
    TransientError,
    fetch,
    read_body,
)
from escape_author.agents.settings import Settings

# What a request can do without, and the caveat when it has to.
_DISPENSABLE = {
    "temperature": "no-temperature",
    "seed": "no-seed",
    "tool_choice": "no-tool-choice",
    "max_completion_tokens": "no-reply-limit",
    "system": "no-system-role",
}
_HARMLESS = "Say OK."


class Client:
    def __init__(self, server: Server, model: str, settings: Settings, control: Control) -> None:
        self._server = server
        self._settings = settings
        self._retry = Retrier(server, control)
        self._chat = None if server.predicts else _Chat(server, model, settings)
        self.redact = server.redact
        self.host = server.host

    def complete(self, prompt: Prompt, run: int = 0) -> Completion:
        """The model's reply. The sampling seed, if there is one, goes up by one with each `run`."""
        try:
            answer = self._ask(prompt, run)
        except RejectedError:
            answer = self._after_rejection(prompt, run)
        text, reasoning = self.redact(answer.text), self.redact(answer.reasoning)
        model = answer.model and self.redact(answer.model)[:200]
        caveats = answer.caveats
        if not REVISIONS[self._settings.revision].detects_untagged_reasoning:
            caveats = tuple(caveat for caveat in caveats if caveat != UNTAGGED_REASONING)
        request = answer.request or (self._chat.fields(prompt, run) if self._chat else {})
        return replace(
            answer, text=text, reasoning=reasoning, model=model, caveats=caveats, request=request
        )

    def learn(self, caveats: Collection[str]) -> None:
        """Take note of what a reply showed about the model, now or before the run was resumed."""
        if self._chat and UNTAGGED_REASONING in caveats:
            self._chat.untagged_reasoning = True

    def close(self) -> None:
        if self._chat:
            self._chat.close()

    def _ask(self, prompt: Prompt, run: int) -> Completion:
        attempt = partial(self._chat.attempt, run=run) if self._chat else self._predict
        try:
            return self._retry(partial(attempt, prompt))
        except NoReplyError as error:
            limit = self._settings.max_reply_tokens
            return in_place_of_reply(error, prompt.system + prompt.conversation, limit)

    def _after_rejection(self, prompt: Prompt, run: int) -> Completion:
        """Find out whether the server objects to this prompt, or to every request like it.

        The first is a refusal in words that we do not know, and must not hold up the episode for
        ever. The second must not be scored as the model's.
        """
        try:
            trial = self._ask(replace(prompt, user=_HARMLESS, earlier=()), run)
        except RejectedError as error:
            raise FatalError(f"the server rejects the request ({error}){self._advice()}") from None
        try:
            answer = self._ask(prompt, run)
        except RejectedError as error:
            answer = in_place_of_reply(NoReplyError(REFUSED, str(error)), "", None)
        return replace(
            answer,
            prompt_tokens=answer.prompt_tokens + trial.prompt_tokens,
            completion_tokens=answer.completion_tokens + trial.completion_tokens,
            cache_write_tokens=answer.cache_write_tokens + trial.cache_write_tokens,
        )

    def _advice(self) -> str:
        settings = self._settings
        suspects = {
            f"--actions {settings.actions}": settings.actions in ("tools", "schema"),
            "--reasoning-effort": settings.reasoning_effort,
            "--extra-request": settings.extra_request,
        }
        given = " or ".join(option for option, is_given in suspects.items() if is_given)
        return f"; it may not support {given}" if given else ""

    def _predict(self, prompt: Prompt) -> Completion:
        payload = {"sys_prompt": prompt.system, "user_prompt": prompt.conversation}
        response = fetch(self._server.url, self._server.timeout, _sendable(payload))
        if response.status != 200:
            raise read_error(response)
        return read_prediction(response, prompt.system + prompt.conversation)


class _Chat:
    """Chat completions. The SDK only sends: its retries and parsing assume a sound server."""

    def __init__(self, server: Server, model: str, settings: Settings) -> None:
        import openai

        address = urlsplit(server.url)
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        is_azure = "api-version" in query and server.key
        self._sdk = openai.OpenAI(
            base_url=address._replace(path=path, query="", fragment="").geturl(),
            default_query=query,
            default_headers={"api-key": server.key} if is_azure else None,
            api_key=server.key or "none",
            timeout=server.timeout,
            max_retries=0,
            http_client=openai.DefaultHttpxClient(trust_env=not is_loopback(server.url)),
        )
        self._create = self._sdk.chat.completions.with_streaming_response.create
        self._timeout = server.timeout
        self._model = model
        self._settings = settings
        self._refused: set[str] = set()
        self.untagged_reasoning = False

    def close(self) -> None:
        self._sdk.close()

    def attempt(self, prompt: Prompt, run: int) -> Completion:
        while True:
            refused = set(self._refused)  # Another thread may add to it meanwhile.
            messages, has_system = prompt.messages, prompt.system and "system" not in refused
            if prompt.system and not has_system:
                del messages[0]
                messages[0]["content"] = f"{prompt.system}\n\n{messages[0]['content']}"
            fields = self.fields(prompt, run, refused)
            response = self._post(_sendable(messages), _sendable(fields))
            if response.status == 200:
                caveats = (caveat for name, caveat in _DISPENSABLE.items() if name in refused)
                text, untagged = prompt.system + prompt.conversation, self.untagged_reasoning
                answer = read_chat(response, text, fields, untagged_reasoning=untagged)
                return replace(answer.with_caveats(*caveats), request=fields)
            optional = [name for name in ("max_tokens", *_DISPENSABLE) if name in fields]
            error = read_error(response, (*optional, *(["system"] if has_system else [])))
            if not isinstance(error, FieldRefusedError):
                raise error
            self._refused.add(error.field)

    def fields(self, prompt: Prompt, run: int, refused: set[str] | None = None) -> dict[str, Any]:
        settings, refused = self._settings, self._refused if refused is None else refused
        # The older name goes first: some servers ignore the newer one without a word.
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        fields = {
            "temperature": settings.temperature,
            limit: settings.max_reply_tokens,
            "seed": None if settings.sampling_seed is None else settings.sampling_seed + run,
            "reasoning_effort": settings.reasoning_effort,
            **prompt.request_fields,
            **settings.extra_request,
        }
        return {n: value for n, value in fields.items() if value is not None and n not in refused}

    def _post(self, messages: Any, fields: dict[str, Any]) -> Response:
        import openai

        try:
            with self._create(model=self._model, messages=messages, extra_body=fields) as answer:
                return Response(200, read_body(answer.iter_bytes(), self._timeout))
        except openai.APIStatusError as error:
            failed = error.response
            body = failed.text if error.body else ""
            return Response(failed.status_code, body, failed.headers.get("Retry-After"))
        except openai.APITimeoutError:
            raise TimeoutError from None
        except (TransientError, TimeoutError):
            raise
        except Exception as error:  # While a body is read, the HTTP library's errors come bare.
            raise TransientError(f"the connection failed: {error.__cause__ or error}") from None


def _sendable(data: object) -> Any:
    """A lone surrogate from an earlier reply could not be sent as UTF-8."""
    return json.loads(json.dumps(data, ensure_ascii=False).encode("utf-8", "replace"))
