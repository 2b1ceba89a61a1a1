"""Servers on loopback that stand in for models and search engines."""

import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Raw:
    """An answer as it goes over the wire. `body` is JSON data, bytes, or an iterator of bytes."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


HANG_UP = object()


@dataclass
class Request:
    number: int
    path: str
    query: dict
    headers: dict
    body: dict

    @property
    def prompt(self):
        return self.body.get("user_prompt") or self.body["messages"][-1]["content"]


def chat(content, usage=None, finish_reason="stop", **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish_reason}
    return Raw({"choices": [choice], "usage": usage})


def failure(status, message="no", headers=None, **fields):
    return Raw({"error": {"message": message, **fields}}, status, headers or {})


class MockServer(ThreadingHTTPServer):
    """`answer(request)` gives a `Raw`, or a text to be wrapped as the model's reply."""

    request_queue_size = 128

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer = answer
        self.requests = []
        self.lock = threading.Lock()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        if len(sent := self.rfile.read(length)) < length:
            raise ConnectionAbortedError  # The client was killed after its headers.
        body = json.loads(sent or "{}")
        url = urlsplit(self.path)
        with self.server.lock:
            number = len(self.server.requests)
            request = Request(number, url.path, dict(parse_qsl(url.query)), self.headers, body)
            self.server.requests.append(request)
        answer = self.server.answer(request)
        if isinstance(answer, str):
            usage = {"prompt_tokens": 1000, "completion_tokens": 10}
            answer = Raw({"prediction": answer}) if url.path == "/predict" else chat(answer, usage)
        if answer is HANG_UP:
            self.close_connection = True
        else:
            self._send(answer)

    do_GET = do_POST

    def _send(self, answer):
        body = json.dumps(answer.body).encode() if isinstance(answer.body, dict) else answer.body
        whole = isinstance(body, bytes)
        length = {"Content-Length": len(body)} if whole else {"Connection": "close"}
        self.send_response(answer.status)
        for name, value in {"Content-Type": "application/json", **length, **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        for chunk in [body] if whole else body:
            self.wfile.write(chunk)

    def log_message(self, *arguments):
        pass
