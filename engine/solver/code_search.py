"""The texts of a room that hold a code, found through an index of their words."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cached_property, lru_cache

from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Room
from escape_author.engine.format.spelling import UNSPACED, fold_code, fold_loosely

_LETTER = f"[^\\W_{UNSPACED}]"
_WORD = f"{_LETTER}+|[{UNSPACED}]"
_ASCII_WORD = "[A-Za-z0-9]+"
_ONLY_WORDS = "".join(c if c.isalnum() else " " for c in map(chr, range(128)))


def texts_with_code(room: Room, code: str) -> list[Shown]:
    """Those that hold it as a whole word, spelt in any way that the room accepts."""
    return _index_of(room).find(code)


def texts_like_code(room: Room, code: str) -> Sequence[Shown]:
    """Few texts, but all that hold it as a whole word in any case."""
    return _index_of(room).candidates(code)


class _WordIndex:
    def __init__(self, room: Room) -> None:
        self.room = room

    def find(self, code: str) -> list[Shown]:
        return self._spelling(code) if code in self._loose_codes else self._holding(code)

    def candidates(self, code: str) -> Sequence[Shown]:
        texts = (self._texts_with[word] for word in _caseless_words(code))
        return min(texts, key=len, default=self.room.texts)

    def _holding(self, code: str) -> list[Shown]:
        code = fold_code(code)
        return [each for each in self.candidates(code) if _holds_word(fold_code(each.text), code)]

    def _spelling(self, code: str) -> list[Shown]:
        """The texts in which some words in a row fold to the same as the code."""
        letters, texts = fold_loosely(code), self.room.texts
        numbers: Iterable[int] = range(len(texts))
        if words := _words_in(letters):
            starts = (words[0][:length] for length in range(1, len(words[0]) + 1))
            numbers = sorted({n for start in starts for n in self._loosely_with.get(start, ())})
        return [texts[n] for n in numbers if _spells(texts[n].text, letters)]

    @cached_property
    def _loose_codes(self) -> Container[str]:
        transitions = self.room.all_transitions
        exact = {code for each in transitions if each.exact for code in each.codes}
        return {code for each in transitions for code in each.codes} - exact

    @cached_property
    def _loosely_with(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for number, shown in enumerate(self.room.texts):
            for word in set(_words_in(_unaccented(shown.text))):
                found[word].append(number)
        return found

    @cached_property
    def _texts_with(self) -> dict[str, list[Shown]]:
        found = defaultdict(list)
        for shown in self.room.texts:
            for word in _caseless_words(shown.text):
                found[word].append(shown)
        return found


_index_of = lru_cache(maxsize=3)(_WordIndex)


def _caseless_words(text: str) -> set[str]:
    if text.isascii():
        return set(text.lower().translate(_ONLY_WORDS).split())
    return set(" ".join(_words_in(fold_code(text))).casefold().split())


def _unaccented(text: str) -> str:
    """As `fold_loosely`, but with one space wherever that leaves out spaces or hyphens."""
    return " ".join(map(fold_loosely, re.split("[\\s\u2010-\u2015\u2212-]+", text)))


def _spells(text: str, letters: str) -> bool:
    text = _unaccented(text)
    places = [place for place, letter in enumerate(text) if letter != " "]
    joined = text.replace(" ", "")
    start = joined.find(letters) if letters else -1
    while start >= 0:
        first, last = places[start], places[start + len(letters) - 1]
        if not _inside_word(text, first) and not _inside_word(text, last + 1):
            return True
        start = joined.find(letters, start + 1)
    return False


def _holds_word(text: str, code: str) -> bool:
    start = text.find(code)
    while start >= 0:
        end = start + len(code)
        if not _inside_word(text, start) and not _inside_word(text, end):
            return True
        start = text.find(code, start + 1)
    return False


def _inside_word(text: str, gap: int) -> bool:
    return 0 < gap < len(text) and _words_in(text[gap - 1 : gap + 1]) == [text[gap - 1 : gap + 1]]


def _words_in(text: str) -> list[str]:
    """The pattern for all scripts is slow to compile, so it waits for a text that needs it."""
    return re.findall(_ASCII_WORD if text.isascii() else _WORD, text)
