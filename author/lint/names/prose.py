"""The spelling of English prose."""

import re
from collections.abc import Iterator

from escape_author.author.lint.diagnostic import Edit
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.names.dictionary import WORD, misspellings
from escape_author.author.lint.rule import Rule
from escape_author.engine.files import Source
from escape_author.engine.format.room import Room
from escape_author.engine.spans import Span, Text

_LONGEST_TEXT = 20_000
_ANY_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = frozenset(
    _ANY_WORD.findall(
        "the of and you your it its with to this that there are has have from on at for"
    )
)
_FOREIGN = frozenset(
    _ANY_WORD.findall(
        """der das und ein eine einen ist mit nicht auf sich le la les des une est dans sur vous
        avec du et el los las una con para que en il di che della sono uma com het een och att är
        de del se"""
    )
)

SPELLING = Rule(
    "spelling",
    "note",
    "A word in English prose is a common misspelling.",
    why="""Names, codes, words in capitals and other languages are left alone, and `--fix` never
    changes prose. To keep a word, list it under `words` in `[tool.escape-author]`.""",
    wrong="neg_reward: It is definately locked.",
    right="neg_reward: It is definitely locked.",
)


def prose_of(room: Room) -> Iterator[Text]:
    return (shown.text for shown in room.texts if shown.key != "name")


def is_english(room: Room) -> bool:
    """By its `language`, or else by its small words. Prose with none of them passes for English
    if it is in ASCII.
    """
    if language := room.presentation.language.lower().partition("-")[0]:
        return language == "en"
    prose = "\n".join(set(prose_of(room)))
    lead = _english_lead(prose)
    letters = [letter for letter in prose if letter.isalpha()]
    is_latin = 2 * sum(map(str.isascii, letters)) > len(letters)
    return (lead > 0 and is_latin) or (lead == 0 and prose.isascii())


def check_prose(room: Room, allowed: frozenset[str], findings: Findings) -> None:
    language = room.presentation.language.lower().partition("-")[0]
    if language not in ("", "en"):
        return  # The only dictionary is English.
    extras = [room.presentation.intro, room.presentation.credits]
    extras += [hint for transition in room.all_transitions for hint in transition.hints]
    extras += [h for tool in room.tool_named.values() for each in tool.states for h in each.hints]
    texts = [text for text in (*prose_of(room), *extras) if text]
    corrections = misspellings(texts)
    own = [*room.scene_named, *room.item_named, *room.tool_named, *allowed]
    own += [*room.counter_named, *room.timer_named]
    own += [wait.argument for *_, each in room.transitions() for wait in each.waits]
    for word in _ANY_WORD.findall(" ".join(own).lower()) if corrections else ():
        corrections.pop(word, None)
    if corrections and (language or _english_lead("\n".join(set(texts))) > 0):
        tokens = {token for text in texts for token in text.split()}
        wrong = {t for t in tokens if corrections.keys() & _ANY_WORD.findall(t.lower())}
        for text in texts:
            if not wrong.isdisjoint(text.split()):
                _report(text, corrections, findings)


def _report(text: Text, corrections: dict[str, list[str]], findings: Findings) -> None:
    for match in WORD.finditer(text) if _english_lead(text) >= 0 else ():
        choices = corrections.get(match[0].lower())
        if choices and not _is_proper_name(match):
            choices = [c.capitalize() if match[0].istitle() else c for c in choices[:4]]
            span = _place_of(match, text, findings.source)
            findings.add(
                SPELLING,
                span or text.span,
                f"'{match[0]}' looks misspelt",
                f"did you mean {' or '.join(map(repr, choices))}?",
                suggestion=choices[0],
                fix=[Edit(span, choices[0])] if span and "'" not in choices[0] else (),
            )


def _english_lead(text: str) -> int:
    """How many more of its small words are English than of some other language."""
    words = _ANY_WORD.findall(text.lower())
    return sum(map(_ENGLISH.__contains__, words)) - sum(map(_FOREIGN.__contains__, words))


def _is_proper_name(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 10) : match.start()].rstrip()
    return match[0].istitle() and bool(before) and before[-1] not in ".!?"


def _place_of(match: re.Match[str], text: Text, source: Source) -> Span | None:
    """Where a word of a text is written, even if the text is folded over several lines."""
    if len(text) > _LONGEST_TEXT:
        return None
    word = re.compile(rf"\b{match[0]}\b")
    skip = len(word.findall(text, 0, match.start()))
    first, column, last, _ = text.span
    for number in range(first, min(last, len(source.lines)) + 1):
        for found in word.finditer(source.lines[number - 1], column - 1 if number == first else 0):
            if not skip:
                return Span(number, found.start() + 1, number, found.end() + 1)
            skip -= 1
    return None
