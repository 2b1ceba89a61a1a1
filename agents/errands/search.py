"""The two searches: on the bundled texts, or on a MediaWiki API and a SearXNG server."""

import html
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

import yaml

from escape_author.agents.control import Control
from escape_author.agents.failures import EpisodeError
from escape_author.agents.servers.server import Server, check_url, public_url
from escape_author.agents.servers.transport import Retrier, TransientError, fetch

COLLECTION = Path(__file__).with_name("collection.yaml")

_MOST_HITS = 3
_LONGEST_TEXT = 1500
_SECONDS_TO_ANSWER = 30.0
_COMMON_WORDS = frozenset(
    ("a", "an", "and", "did", "for", "in", "is", "of", "on", "the", "to", "was", "what", "which")
)


class Hit(NamedTuple):
    title: str
    text: str


@dataclass(frozen=True)
class SearchServers:
    mediawiki: str | None = None
    searxng: str | None = None

    def __post_init__(self) -> None:
        for url in filter(None, (self.mediawiki, self.searxng)):
            check_url(url)

    def search(self, verb: str, query: str, control: Control) -> list[Hit]:
        on_web = verb == "search_web"
        url = self.searxng if on_web else self.mediawiki
        if url is None:
            return _search_collection("web" if on_web else "encyclopedia", query)
        ask = _searxng if on_web else _mediawiki
        retry = Retrier(Server(url, timeout=_SECONDS_TO_ANSWER, retries=2), control)
        hits = retry(lambda: ask(url, query))
        return [Hit(_plain(title), _plain(text)[:_LONGEST_TEXT]) for title, text in hits]


@cache
def topics() -> list[dict[str, Any]]:
    return list(yaml.safe_load(COLLECTION.read_bytes())["topics"])


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - _COMMON_WORDS


def _search_collection(shelf: str, query: str) -> list[Hit]:
    wanted = words(query)
    hits = [Hit(**topic[shelf]) for topic in topics()]
    scores = {h: 3 * len(wanted & words(h.title)) + len(wanted & words(h.text)) for h in hits}
    return sorted(filter(scores.get, hits), key=lambda hit: -scores[hit])[:_MOST_HITS]


def _searxng(url: str, query: str) -> list[Hit]:
    parts = urlsplit(url)
    path = parts.path.rstrip("/").removesuffix("/search") + "/search"
    data = _get(parts._replace(path=path).geturl(), q=query, format="json")
    return _hits(data.get("results"), "content")


def _mediawiki(url: str, query: str) -> list[Hit]:
    common = {"action": "query", "format": "json"}
    found = _get(url, **common, list="search", srsearch=query, srlimit=_MOST_HITS).get("query")
    hits = _hits(found.get("search") if isinstance(found, dict) else None, "snippet")
    if not hits:
        return []
    # A snippet is a dozen words. Wikis with the TextExtracts extension give whole introductions.
    titles = "|".join(hit.title for hit in hits)
    answer = _get(url, **common, prop="extracts", exintro=1, explaintext=1, titles=titles)
    try:
        extracts = {
            page["title"]: page.get("extract") for page in answer["query"]["pages"].values()
        }
    except (LookupError, TypeError, AttributeError):
        extracts = {}
    return [Hit(hit.title, str(extracts.get(hit.title) or hit.text)) for hit in hits]


def _get(url: str, **parameters: object) -> dict[str, Any]:
    query = urlencode(parameters, errors="replace")
    response = fetch(f"{url}{'&' if '?' in url else '?'}{query}", _SECONDS_TO_ANSWER)
    if response.status != 200:
        failure = response.failure()
        if isinstance(failure, TransientError):
            raise failure
        raise EpisodeError(f"{public_url(url)}: {failure}")
    data = response.json()
    return data if isinstance(data, dict) else {}


def _hits(entries: object, text_key: str) -> list[Hit]:
    if not isinstance(entries, list):
        raise TransientError("the answer holds no list of search results")
    titled = [entry for entry in entries if isinstance(entry, dict) and entry.get("title")]
    return [
        Hit(str(entry["title"]), str(entry.get(text_key) or "")) for entry in titled[:_MOST_HITS]
    ]


def _plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"</?span[^<>]*>", "", markup)).split())
