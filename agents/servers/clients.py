"""One model on one server. A client is shared by the threads of a run."""

from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from escape_author.agents.control import Control
from escape_author.agents.servers.answers import (
    Completion,
    FieldRefusedError,
    read_chat,
    read_prediction,
    refusal,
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


class Client:
    def __init__(self, server: Server, model: str, settings: Settings, control: Control) -> None:
        self._server = server
        self.redact = server.redact
        self._retry = Retrier(server, control)
        predicts = urlsplit(server.url).path.rstrip("/").endswith("/predict")
        self._chat = None if predicts else _Chat(server, model, settings)

    def complete(self, system: str, user: str) -> Completion:
        # A lone surrogate from an earlier reply could not be sent as UTF-8.
        system, user = (text.encode("utf-8", "replace").decode() for text in (system, user))
        attempt = self._chat.attempt if self._chat else self._predict
        answer = self._retry(partial(attempt, system, user))
        redact = self.redact
        return replace(answer, text=redact(answer.text), reasoning=redact(answer.reasoning))

    def close(self) -> None:
        if self._chat:
            self._chat.close()

    def _predict(self, system: str, user: str) -> Completion:
        payload = {"sys_prompt": system, "user_prompt": user}
        response = fetch(self._server.url, self._server.timeout, payload)
        if response.status != 200:
            raise refusal(response)
        return read_prediction(response, system + user)


class _Chat:
    """The SDK carries the request. Its own retries and parsing are too trusting to use."""

    def __init__(self, server: Server, model: str, settings: Settings) -> None:
        import openai

        self._sdk = openai.OpenAI(
            base_url=server.url.rstrip("/").removesuffix("/chat/completions"),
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

    def close(self) -> None:
        self._sdk.close()

    def attempt(self, system: str, user: str) -> Completion:
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        while True:
            fields, caveats = self._optional_fields()
            response = self._post(messages if system else messages[1:], fields)
            if response.status == 200:
                return read_chat(response, system + user).with_caveats(*caveats)
            error = refusal(response, tuple(fields))
            if not isinstance(error, FieldRefusedError):
                raise error
            self._refused.add(error.field)

    def _optional_fields(self) -> tuple[dict[str, Any], list[str]]:
        fields: dict[str, Any] = {}
        caveats = []
        if "temperature" in self._refused:
            caveats.append("no-temperature")
        else:
            fields["temperature"] = self._settings.temperature
        if limit := self._settings.max_reply_tokens:
            # The older name goes first: some servers ignore the newer one without a word.
            names = [n for n in ("max_tokens", "max_completion_tokens") if n not in self._refused]
            fields.update(dict.fromkeys(names[:1], limit))
            caveats += [] if names else ["no-reply-limit"]
        return fields, caveats

    def _post(self, messages: Any, fields: dict[str, Any]) -> Response:
        import openai

        try:
            with self._create(model=self._model, messages=messages, **fields) as answer:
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
