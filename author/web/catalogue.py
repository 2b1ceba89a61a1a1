"""All that a player reads or types, in a room's language and with its `words` laid over that.

A language is two files in `languages`: its messages, and the word lists for typed lines.
Whatever is malformed in `words` is passed over here, and reported by lint.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from escape_author.author.web.locales import LANGUAGES, direction_of, is_tag, plural_form, primary
from escape_author.engine.format.presentation import Wording
from escape_author.engine.format.room import Room

FOLDER = Path(__file__).with_name("languages")
SECTIONS = ("verbs", "commands", "grammar")
DIRECTIONS = ("ltr", "rtl")
PLACEHOLDER = r"\{([A-Za-z_]+)\}"
_TRAITS = ("head first", "verb last", "compounds", "unspaced", "capital nouns")
_LONGEST_VERB = 4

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
                entries = (e for e in entries_of(value) if not fault_in_entry(section, key, e))
                named[key] = [*(named[key] if is_shipped else ()), *entries]
    direction = str(words.get("direction"))
    if direction not in DIRECTIONS:
        direction = "ltr" if is_shipped else direction_of(tag)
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
    texts = given if isinstance(given, tuple) else [given]
    parts = (part for text in texts if isinstance(text, str) for part in re.split("[,،、]", text))
    return [" ".join(part.split()) for part in parts if part.strip()]


def fault_in_entry(section: str, key: str, entry: str) -> str | None:
    """Why the parser could not use an entry of a word list."""
    before, arrow, after = entry.partition(">")
    if key in ("endings", "spellings", "conjugations") and not (arrow and before):
        return "must be written FROM>TO"
    if key == "spellings" and len(after.lower()) > len(before.lower()):
        return "must replace the longer spelling by the shorter"
    if key == "traits" and entry not in _TRAITS:
        return f"is not one of: {', '.join(_TRAITS)}"
    if section == "verbs" and len(entry.split()) > _LONGEST_VERB:
        return f"has more than {_LONGEST_VERB} words"
    return None


def _read(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Every scalar is text, `on` too.
    data: dict[str, Any] = yaml.load((FOLDER / name).read_bytes(), loader)
    return data
