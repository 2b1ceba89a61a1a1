"""Where a model server is, and the key to it."""

import ipaddress
import json
import math
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from escape_author.engine.errors import UsageError
from escape_author.engine.files import read_source

_OPENAI_URL = "https://api.openai.com/v1"
_SECRET_FILE = Path("secret.json")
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
    def find(cls, url: str | None = None) -> "Server":
        """Fill in what is missing from OPENAI_BASE_URL and OPENAI_API_KEY, then ./secret.json."""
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

    def redact(self, text: str) -> str:
        return without_keys(text, self.key, urlsplit(self.url).password or "")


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
    if not _SECRET_FILE.exists():
        return "", ""
    try:
        data = json.loads(read_source(_SECRET_FILE).text)
    except json.JSONDecodeError as error:
        raise UsageError(f"{_SECRET_FILE}:{error.lineno}:{error.colno}: {error.msg}") from None
    except (RecursionError, ValueError):
        data = None
    if isinstance(data, dict):
        url, key = data.get("base_url") or "", data.get("api_key") or ""
        if isinstance(url, str) and isinstance(key, str):
            return url.strip(), key.strip()
    raise UsageError(f'{_SECRET_FILE} must look like {{"api_key": "...", "base_url": "..."}}')
