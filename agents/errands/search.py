"""The two searches: on the bundled texts, or on a MediaWiki API and a SearXNG server."""

import html
import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

import yaml

from escape_author.agents.control import Control
from escape_author.agents.failures import EpisodeError
from escape_author.agents.servers.server import Server, check_url, public_url
from escape_author.agents.servers.transport import Retrier, TransientError, excerpt, fetch, lookup
from escape_author.engine.errors import UsageError

COLLECTION = Path(__file__).with_name("collection.yaml")

_MOST_HITS = 3
_LONGEST_TEXT = 1500
_SECONDS_TO_ANSWER = 30.0
_BAD_QUERY = re.compile(r"query-too-long|syntax-error|parse-error|too-complex")
_PASSING = re.compile(r"ratelimited|maxlag|too-busy|backend-error|internal_api_error|readonly")
_COMMON_WORDS = frozenset(
    ("a", "an", "and", "did", "for", "in", "is", "of", "on", "the", "to", "was", "what", "which")
)


class Hit(NamedTuple):
    title: str
    text: str


@dataclass(frozen=True)
class SearchServers:
    """The servers to search. `contact` is an address by which their operators reach the user."""

    mediawiki: str | None = None
    searxng: str | None = None
    contact: str | None = None

    def __post_init__(self) -> None:
        for url in filter(None, (self.mediawiki, self.searxng)):
            check_url(url)
        if self.contact and not (self.contact.isascii() and self.contact.isprintable()):
            raise UsageError("the contact is an e-mail or web address, in ASCII on one line")

    def search(self, verb: str, query: str, control: Control) -> list[Hit]:
        on_web = verb == "search_web"
        url = self.searxng if on_web else self.mediawiki
        if url is None:
            return _search_collection("web" if on_web else "encyclopedia", query)
        ask = _searxng if on_web else _mediawiki
        retry = Retrier(Server(url, timeout=_SECONDS_TO_ANSWER, retries=2), control)
        hits = retry(partial(ask, url, query, self.contact))
        return [Hit(_plain(title), _plain(text)[:_LONGEST_TEXT]) for title, text in hits]


@cache
def topics() -> list[dict[str, Any]]:
    return list(yaml.safe_load(COLLECTION.read_bytes())["topics"])


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - _COMMON_WORDS


def _search_collection(section: str, query: str) -> list[Hit]:
    wanted = words(query)
    hits = [Hit(**topic[section]) for topic in topics()]
    scores = {h: 3 * len(wanted & words(h.title)) + len(wanted & words(h.text)) for h in hits}
    return sorted(filter(scores.get, hits), key=lambda hit: -scores[hit])[:_MOST_HITS]


def _searxng(url: str, query: str, contact: str | None) -> list[Hit]:
    parts = urlsplit(url)
    url = parts._replace(path=parts.path.rstrip("/").removesuffix("/search") + "/search").geturl()
    advice = {403: "SearXNG answers so unless its settings.yml lists json in search.formats"}
    data = _get(url, contact, advice, q=query, format="json")
    if not data.get("results") and (engines := data.get("unresponsive_engines")):
        raise TransientError(f"its search engines gave no answer: {excerpt(str(engines))}")
    return _hits(data.get("results"), "content")


def _mediawiki(url: str, query: str, contact: str | None) -> list[Hit]:
    throttled = "Wikimedia throttles clients that name no one: give --contact"
    advice = {} if contact else dict.fromkeys((403, 429), throttled)

    def ask(**parameters: object) -> Any:
        data = _get(url, contact, advice, action="query", format="json", **parameters)
        code = str(lookup(data, "error", "code"))
        if _BAD_QUERY.search(code):  # The agent's own doing, and the same on every try.
            return {"search": []}
        if error := data.get("error"):
            cause = f"the wiki answered {code}: {excerpt(str(lookup(error, 'info') or error))}"
            if _PASSING.search(code):
                raise TransientError(cause)
            raise EpisodeError(f"{public_url(url)}: {cause}")
        return data.get("query")

    found = ask(list="search", srsearch=query, srlimit=_MOST_HITS)
    hits = _hits(lookup(found, "search"), "snippet")
    if not hits:
        return []
    # A snippet is a dozen words. Wikis with the TextExtracts extension give whole introductions.
    titles = "|".join(hit.title for hit in hits)
    answer = ask(prop="extracts", exintro=1, explaintext=1, titles=titles)
    try:
        extracts = {page["title"]: page.get("extract") for page in answer["pages"].values()}
    except (LookupError, TypeError, AttributeError):
        extracts = {}
    return [Hit(hit.title, str(extracts.get(hit.title) or hit.text)) for hit in hits]


def _get(
    url: str, contact: str | None, advice: dict[int, str], **parameters: object
) -> dict[str, Any]:
    """`advice` is what to tell the user after each status."""
    query = urlencode(parameters, errors="replace")
    address = f"{url}{'&' if '?' in url else '?'}{query}"
    response = fetch(address, _SECONDS_TO_ANSWER, contact=contact)
    if response.status != 200:
        failure = response.failure(advice.get(response.status))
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
