"""Where a model server is, and the key to it."""

import ipaddress
import json
import math
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from escape_author.engine.errors import UsageError
from escape_author.engine.files import read_source

_OPENAI_URL = "https://api.openai.com/v1"
_SECRET_FILE = Path("secret.json")
_NOT_FILLED_IN = "..."  # What EscapeBench's own secret.json holds.
# Local servers take any word as a key. Blanking out "x" or "none" would garble their replies.
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Server:
    """An OpenAI-compatible server, or EscapeBench's if `url` ends in /predict.

    `timeout` is the most seconds that one attempt may take from start to end.
    """

    url: str
    key: str = field(default="", repr=False)
    timeout: float = 300.0
    retries: int = 4

    def __post_init__(self) -> None:
        check_url(self.url)
        if not (self.key.isascii() and self.key.isprintable()):
            raise UsageError("the API key holds a line break or a character outside ASCII")
        if not 0 < self.timeout < math.inf or self.retries < 0:
            raise UsageError("the timeout must be above 0, and the retries 0 or more")

    @classmethod
    def find(cls, url: str | None = None, *, key_variable: str | None = None) -> "Server":
        """Fill in what is missing from OPENAI_BASE_URL and OPENAI_API_KEY, then secret.json.

        With `key_variable`, the key is that environment variable's and no other.
        """
        if key_variable is not None:
            if not (own_key := os.environ.get(key_variable, "").strip()):
                raise UsageError(f"the environment variable {key_variable} holds no key")
            return cls(url or os.environ.get("OPENAI_BASE_URL") or _OPENAI_URL, own_key)
        url = url or os.environ.get("OPENAI_BASE_URL")
        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (url and key):
            file_url, file_key = _read_secret()
            # The file's own key goes with the file's server, whatever the environment holds.
            key = (file_key or key) if file_url and not url else (key or file_key)
            url = url or file_url
        if not url and not key:
            raise UsageError(
                "there is no model server to ask: give --base-url for a local one, "
                "or put a key in OPENAI_API_KEY or secret.json"
            )
        return cls(url or _OPENAI_URL, key)

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def predicts(self) -> bool:
        """Whether it is EscapeBench's kind, which takes nothing but the two prompts."""
        return urlsplit(self.url).path.rstrip("/").endswith("/predict")

    def redact(self, text: str) -> str:
        address = urlsplit(self.url)
        in_query = [value for name, value in parse_qsl(address.query) if "version" not in name]
        return without_keys(text, self.key, address.password or "", *in_query)


def without_keys(text: str, *keys: str) -> str:
    """The environment's key counts too: an outside agent may use it, and quote it as it dies."""
    for key in (*keys, os.environ.get("OPENAI_API_KEY", "").strip()):
        if len(key) >= _SHORTEST_SECRET:
            text = text.replace(key, "[key]")
    return text


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.isprintable() or " " in url:
        raise UsageError("a server's address must look like http://HOST:PORT/PATH or https://...")


def public_url(url: str) -> str:
    """An address without the parts that can hold a secret."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _read_secret() -> tuple[str, str]:
    # EscapeBench's scripts run in src/, below the file.
    places = [_SECRET_FILE, *([".." / _SECRET_FILE] if Path.cwd().name == "src" else [])]
    path = next(filter(Path.exists, places), None)
    if path is None:
        return "", ""
    try:
        data = json.loads(read_source(path).text)
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}:{error.colno}: {error.msg}") from None
    except (RecursionError, ValueError):
        data = None
    if isinstance(data, dict):
        url, key = data.get("base_url") or "", data.get("api_key") or ""
        if isinstance(url, str) and isinstance(key, str):
            return _filled_in(url), _filled_in(key)
    raise UsageError(f'{path} must look like {{"api_key": "...", "base_url": "..."}}')


def _filled_in(value: str) -> str:
    return "" if value.strip() == _NOT_FILLED_IN else value.strip()
