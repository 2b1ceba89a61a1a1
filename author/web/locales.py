"""Language tags, and what CLDR says of each: its plural rules and its direction."""

import re
from functools import cache
from typing import TYPE_CHECKING

from escape_author.engine.format.spelling import fold_loosely

if TYPE_CHECKING:
    from babel import Locale

LANGUAGES = ("en", "fr", "de", "es", "ja")
"""Those that have a catalogue."""
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def is_tag(text: str) -> bool:
    """Whether a text has the shape of a BCP 47 tag."""
    return bool(re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,8}", text))


def tag_meant(text: str) -> str | None:
    """`fr-CA` for `fr_CA`, and `fr` for `French` or `français`."""
    if is_tag(dashed := text.strip().replace("_", "-")):
        return dashed
    english = locale_of("en")
    names = [*(english.languages.items() if english else ())]
    names += [(tag, locale.language_name) for tag in LANGUAGES if (locale := locale_of(tag))]
    tags = {fold_loosely(name or ""): tag.replace("_", "-") for tag, name in names}
    return tags.get(fold_loosely(text))


def primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def plural_form(tag: str, count: int) -> str:
    """By CLDR's rules. English does not wait for them to load."""
    locale = None if primary(tag) == "en" else locale_of(primary(tag))
    return f"{locale.plural_form(count)}" if locale else "one" if count == 1 else "other"


def plural_forms(tag: str) -> list[str]:
    """Those that a number of steps or minutes can take. `other` serves for any that is left out."""
    used = {plural_form(tag, count) for count in range(200)}
    return [form for form in PLURAL_FORMS if form in used or form == "other"]


def direction_of(tag: str) -> str:
    locale = locale_of(tag)
    return f"{locale.text_direction}" if locale else "ltr"


@cache
def locale_of(tag: str) -> "Locale | None":
    """What CLDR knows of a tag, or of the longest start of it."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return locale_of(tag.rpartition("-")[0]) if "-" in tag else None
