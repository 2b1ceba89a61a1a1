"""A catalogue as YAML to paste into a room, for an author to reword or translate."""

import json
import re
from textwrap import indent

from escape_author.author.web import catalogue, locales
from escape_author.engine.errors import UsageError

_PLURAL_MESSAGE = r"(?m)^(\w+):(?: \{one: .*|(?:\n  (?:one|other): .*)+)$"


def format_words(language: str = "en") -> str:
    """The keys `language` and `words`. One that is not shipped starts from the English text."""
    if not locales.is_tag(language):
        meant = locales.tag_meant(language)
        advice = f"did you mean '{meant}'?" if meant else "write one such as fr or pt-BR"
        raise UsageError(f"'{language}' is not a language tag; {advice}")
    is_shipped = locales.primary(language) in locales.LANGUAGES
    source = locales.primary(language) if is_shipped else "en"
    messages, typing = (
        (catalogue.FOLDER / f"{source}{part}.yaml").read_text("utf-8") for part in ("", ".typing")
    )
    lists = re.split(r"(?m)^(?:#.*\n)*patterns:", typing[typing.index("verbs:") :])[0]
    if not is_shipped:
        messages = re.sub(_PLURAL_MESSAGE, lambda found: _in_forms(found[1], language), messages)
    direction = f"direction: {locales.direction_of(language)}\n"
    body = direction + messages[messages.index("\n\n") + 1 :] + "\n" + lists.rstrip() + "\n"
    return f"language: {json.dumps(language)}\nwords:\n{indent(body, '  ')}"


def _in_forms(key: str, language: str) -> str:
    english = catalogue.shipped("en").messages[key]
    assert isinstance(english, dict)
    texts = {form: english.get(form, english["other"]) for form in locales.plural_forms(language)}
    lines = (f"  {form}: {json.dumps(text, ensure_ascii=False)}" for form, text in texts.items())
    return "\n".join([f"{key}:", *lines])
