"""All that a player reads or types, in a room's language and with its `words` laid over that.

A language is two files in `languages`: its messages, and the word lists for typed lines.
Whatever is malformed in `words` is passed over here, and reported by lint.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from escape_author.engine.format.presentation import Wording
from escape_author.engine.format.room import Room

if TYPE_CHECKING:
    from babel import Locale

FOLDER = Path(__file__).with_name("languages")
LANGUAGES = ("en", "fr", "de", "es", "ja")
SECTIONS = ("verbs", "commands", "grammar")
DIRECTIONS = ("ltr", "rtl")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLACEHOLDER = r"\{([A-Za-z_]+)\}"

Message = str | dict[str, str]
"""A sentence, or one for each plural form."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    """`lists` has the word lists of each of `SECTIONS`."""

    language: str
    direction: str
    messages: dict[str, Message]
    lists: dict[str, dict[str, list[str]]]
    patterns: dict[str, Any]

    def say(self, key: str, /, **values: object) -> str:
        """As `Room.say` in player/room.js."""
        message = self.messages[key]
        if isinstance(message, dict):
            count = values.get("count")
            form = plural_form(self.language, count) if isinstance(count, int) else "other"
            message = message.get(form, message["other"])
        return re.sub(PLACEHOLDER, lambda found: str(values.get(found[1], found[0])), message)


def catalogue_of(room: Room) -> Catalogue:
    """A list in `words` adds to that of a shipped language, and replaces English in any other."""
    written = room.presentation.language.strip()
    words = {str(key): value for key, value in room.presentation.words.items()}
    tag = str(written) if is_tag(written) else "en"
    is_shipped = primary(tag) in LANGUAGES
    base = shipped(primary(tag) if is_shipped else "en")
    messages = {key: message_of(words.get(key), usual) for key, usual in base.messages.items()}
    lists = {section: dict(named) for section, named in base.lists.items()}
    for section, named in lists.items():
        given = words.get(section)
        for key, value in given.items() if isinstance(given, dict) else ():
            if key in named and not isinstance(value, dict):
                named[key] = [*(named[key] if is_shipped else ()), *entries_of(value)]
    direction = str(words.get("direction"))
    if direction not in DIRECTIONS:
        locale = None if is_shipped else locale_of(tag)
        direction = locale.text_direction if locale else "ltr"
    return Catalogue(tag, direction, messages, lists, base.patterns)


@cache
def shipped(language: str) -> Catalogue:
    typing = _read(f"{language}.typing.yaml")
    lists = {
        section: {key: entries_of(value) for key, value in typing[section].items()}
        for section in SECTIONS
    }
    messages, patterns = _read(f"{language}.yaml"), typing["patterns"]
    if "extends" in typing:
        base = shipped(typing["extends"])
        patterns = base.patterns | patterns
        for section, named in lists.items():
            for key, entries in base.lists[section].items():
                named[key] = [*entries, *named.get(key, ())]
    if language != "en":
        messages = shipped("en").messages | messages
    return Catalogue(language, "ltr", messages, lists, patterns)


def message_of(given: Wording | None, usual: Message) -> Message:
    if isinstance(given, str):
        return str(given)
    if isinstance(given, dict):
        forms = {str(k): str(v) for k, v in given.items() if isinstance(v, str)}
        return forms if "other" in forms else usual
    return usual


def entries_of(given: Wording | str) -> list[str]:
    """A word list is a YAML list, or one text with commas."""
    texts = (each for each in (given if isinstance(given, tuple) else [given]))
    parts = (part for text in texts if isinstance(text, str) for part in re.split("[,،、]", text))
    return [" ".join(part.split()) for part in parts if part.strip()]


def is_tag(text: str) -> bool:
    """Whether a text has the shape of a BCP 47 tag."""
    return bool(re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,8}", text))


def primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def plural_form(tag: str, count: int) -> str:
    """By CLDR's rules. English does not wait for them to load."""
    locale = None if primary(tag) == "en" else locale_of(primary(tag))
    return f"{locale.plural_form(count)}" if locale else "one" if count == 1 else "other"


@cache
def locale_of(tag: str) -> "Locale | None":
    """What CLDR knows of a tag, or of the longest start of it."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return locale_of(tag.rpartition("-")[0]) if "-" in tag else None


def _read(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Every scalar is text, `on` too.
    data: dict[str, Any] = yaml.load((FOLDER / name).read_bytes(), loader)
    return data
