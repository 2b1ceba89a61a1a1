"""The player's `language`, and the author's `words` for it."""

import re
from collections.abc import Iterable

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.display import counted
from escape_author.engine.format.presentation import Wording
from escape_author.engine.format.room import Room
from escape_author.engine.nearest import nearest
from escape_author.engine.spans import Text

_MOST_NAMED = 8
_LIST_OF = {"move": "go", "click": "try", "apply": "use", "input": "say", "craft": "join"}
_LISTING = "`escape-author words` lists them"


def _check_language(room: Room, findings: Findings) -> None:
    if not (written := room.presentation.language).strip():
        return
    from escape_author.author.web import locales

    if not locales.is_tag(written.strip()):
        message, meant = f"'{written}' is not a language tag", locales.tag_meant(written)
        advice = None if meant else "write a BCP 47 tag, such as fr or pt-BR"
        findings.add(BAD_LANGUAGE, written.span, message, advice, suggestion=meant)
    elif locales.primary(written.strip()) not in locales.LANGUAGES:
        _check_translation(written, room.presentation.words, findings)


def _check_translation(language: Text, words: dict[Text, Wording], findings: Findings) -> None:
    from escape_author.author.web.catalogue import message_of, shipped

    english, given = shipped("en").messages, {str(key): value for key, value in words.items()}
    missing = [
        key
        for key, usual in english.items()
        if _is_english(_forms_of(message_of(given.get(key), usual)), _forms_of(usual), key in given)
    ]
    if missing:
        message = f"players will see English for {_some(missing, 'message')}"
        advice = f"translate them under `words`; `escape-author words {language}` writes them all"
        findings.add(MISSING_WORDS, language.span, message, advice)
    elif untyped := [section for section in ("verbs", "commands") if section not in given]:
        message = f"`words` has no {_listed(untyped)}, so typed lines are read as English"
        findings.add(MISSING_WORDS, language.span, message, severity="note")


def _is_english(forms: list[str], english: list[str], is_given: bool) -> bool:
    """A single word that the author wrote, such as Menu, may be the same in both languages."""
    kept = (re.sub(r"\{\w+\}", "", form) for form in forms if form in english)
    return any(len(re.findall("[A-Za-z]+", form)) > is_given for form in kept)


def _check_words(room: Room, findings: Findings) -> None:
    if not room.presentation.words:
        return
    from escape_author.author.web import catalogue

    english, language = catalogue.shipped("en"), catalogue.catalogue_of(room).language
    for key, value in room.presentation.words.items():
        if key in english.messages:
            _check_message(key, value, english.messages[key], language, findings)
        elif key in english.lists:
            _check_section(key, value, english.lists[key], findings)
        elif key != "direction":
            homes = [section for section, named in english.lists.items() if key in named]
            advice = f"put it under `{homes[0]}`" if homes else None
            _unknown(key, "a message", [*english.messages, *english.lists], findings, advice)
        elif value not in catalogue.DIRECTIONS:
            findings.add(MALFORMED_WORDS, key.span, "`direction` must be ltr or rtl")


def _check_message(
    key: Text, value: Wording, english: str | dict[str, str], language: str, findings: Findings
) -> None:
    from escape_author.author.web.catalogue import PLACEHOLDER
    from escape_author.author.web.locales import PLURAL_FORMS, plural_forms

    known = dict.fromkeys(re.findall(PLACEHOLDER, " ".join(_forms_of(english))))
    if isinstance(english, dict):
        known["count"] = None
    texts = list(value.values()) if isinstance(value, dict) else [value]
    if isinstance(value, dict) and "count" in known and all(isinstance(t, str) for t in texts):
        for form in value:
            if form not in PLURAL_FORMS:
                advice = f"write {_listed(plural_forms(language))}"
                _unknown(form, "a plural form", [], findings, advice)
        if lacking := [form for form in plural_forms(language) if form not in value]:
            rule = MALFORMED_WORDS if "other" in lacking else MISSING_WORDS
            findings.add(rule, key.span, f"`{key}` has no plural form {_listed(lacking)}")
    elif not isinstance(value, str):
        advice = "if it starts with { or [, put it in quotes"
        findings.add(MALFORMED_WORDS, key.span, f"`{key}` must be one text", advice)
        return
    for text in (each for each in texts if isinstance(each, Text)):
        for found in re.finditer(r"\{([^{}]*)\}", text):
            if found[1] not in known:
                meant = nearest(found[1], known)
                names = _listed(f"{{{name}}}" for name in known)
                findings.add(
                    WRONG_PLACEHOLDER,
                    text.part(*found.span()).span,
                    f"`{key}` has nothing to put in place of {found[0]}",
                    None if meant else f"it can have {names}" if known else "it has no placeholder",
                    suggestion=meant and f"{{{meant}}}",
                )


def _check_section(section: Text, value: Wording, known: Iterable[str], findings: Findings) -> None:
    from escape_author.author.web.catalogue import entries_of, fault_in_entry

    if not isinstance(value, dict):
        advice = f"write `{section}: {{{next(iter(known))}: [WORD, WORD]}}`"
        findings.add(MALFORMED_WORDS, section.span, f"`{section}` must be a mapping", advice)
        return
    for key, given in value.items():
        if key not in known:
            hint = f"its words go under `{_LIST_OF[key]}`" if key in _LIST_OF else None
            _unknown(key, f"a list of `{section}`", known, findings, hint)
        elif not all(isinstance(e, str) for e in (given if isinstance(given, tuple) else [given])):
            findings.add(MALFORMED_WORDS, key.span, f"`{key}` must be a list of words")
        else:
            for entry in entries_of(given):
                if cause := fault_in_entry(section, key, entry):
                    findings.add(MALFORMED_WORDS, key.span, f"'{entry}' {cause}")


def _unknown(
    key: Text, what: str, known: Iterable[str], findings: Findings, advice: str | None = None
) -> None:
    meant = None if advice else nearest(key, known)
    advice = advice or (None if meant else _LISTING)
    findings.add(UNKNOWN_WORDS, key.span, f"`{key}` is not {what}", advice, suggestion=meant)


def _forms_of(message: str | dict[str, str]) -> list[str]:
    return [message] if isinstance(message, str) else list(message.values())


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _some(keys: list[str], noun: str) -> str:
    more = ", …" * (len(keys) > _MOST_NAMED)
    return f"{counted(len(keys), noun)}: {_listed(keys[:_MOST_NAMED])}{more}"


BAD_LANGUAGE = Rule(
    "bad-language",
    "error",
    "`language` is not a BCP 47 tag.",
    why="The player then speaks English.",
    wrong="language: English",
    right="language: en",
    version=2,
    in_room=_check_language,
)
MISSING_WORDS = Rule(
    "missing-words",
    "warning",
    "A message is still in English, or lacks a plural form, in a language that is not shipped.",
    why="""English, French, German, Spanish and Japanese are shipped. For any other, `words` must
    have every message. `escape-author words TAG` prints them.""",
    wrong="language: it",
    right="language: en",
    version=2,
)
UNKNOWN_WORDS = Rule(
    "unknown-words",
    "error",
    "A key under `words` is not one of the player's.",
    why="It is ignored. `escape-author words` lists the keys.",
    wrong="words: {nothnig: No luck.}",
    right="words: {nothing: No luck.}",
    version=2,
    in_room=_check_words,
)
MALFORMED_WORDS = Rule(
    "malformed-words",
    "error",
    "A value under `words` has the wrong shape.",
    why="""A message is a text or, if it has `{count}`, a text for each plural form. `verbs`,
    `commands` and `grammar` are mappings of lists. The usual wording is used instead.""",
    wrong="words: {verbs: [nab]}",
    right="words: {verbs: {take: [nab]}}",
    version=2,
)
WRONG_PLACEHOLDER = Rule(
    "wrong-placeholder",
    "error",
    "A message under `words` has a placeholder that the player does not fill in.",
    why="Players would see it as it is written, with its braces.",
    wrong='words: {gained: "You pocket the {item}."}',
    right='words: {gained: "You pocket the {tool}."}',
    version=2,
)
