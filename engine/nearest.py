"""Which known word was meant."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from escape_author.engine.format.spelling import INVISIBLE, fold_code

_SEPARATORS = re.compile(r"[\s_\-‐-―]+")
_DOUBLED = re.compile(r"(.)(?=\1)")
_NEGATIONS = ("in", "un", "non", "not", "no", "dis", "de", "im", "anti", "never", "dont")
_NOT_SIGNS = ("!", "~", "¬", "-")
_LONGEST = 120
_FEW = 40
_MOST_POSTINGS = 1500


class Match(NamedTuple):
    """A word that was found. `distance` is 0 if only case, spacing or quotes differ."""

    distance: int
    word: str


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """A word without the differences that a reader would overlook."""
    plain = unicodedata.normalize("NFKC", fold_code(INVISIBLE.sub("", text))).casefold()
    return _SEPARATORS.sub(" ", plain).strip(" '\"`.。!;:")


def close_matches(written: str, words: Iterable[str]) -> list[Match]:
    """The words that `written` could be a slip for, nearest first."""
    folded = fold(written)
    found = (
        Match(distance, word)
        for word in words
        if (distance := _distance(folded, fold(word))) is not None
    )
    return sorted(found, key=lambda match: match.distance)


def nearest(written: str, words: Iterable[str]) -> str | None:
    """The word that `written` is most likely a slip for, if any."""
    matches = close_matches(written, words)
    return matches[0].word if matches else None


def did_you_mean(written: str, words: Iterable[str]) -> str | None:
    word = nearest(written, words)
    return None if word is None else f"did you mean '{word}'?"


def is_negation(written: str, word: str) -> bool:
    """Whether `written` is as near to an opposite of `word`, such as "invisible", as to `word`."""
    if written.startswith(_NOT_SIGNS) != word.startswith(_NOT_SIGNS):
        return fold(written.lstrip("".join(_NOT_SIGNS))) == fold(word)
    ours, parts = fold(written).replace(" ", ""), fold(word).split()
    if abs(len(ours) - len(word)) > 8 or (distance := _distance(ours, "".join(parts))) == 0:
        return False
    if _DOUBLED.sub("", ours) == _DOUBLED.sub("", "".join(parts)):
        return False  # "nname" is a key pressed twice, however near it is to "noname".
    limit = 1 if distance is None else min(distance, 2)
    opposites = (
        "".join([*parts[:index], prefix, *parts[index:]])
        for index in range(len(parts) + 1)
        for prefix in (_NEGATIONS if index < len(parts) else ("not", "less", "off"))
    )
    return any(_edit_distance(ours, opposite, limit) <= limit for opposite in opposites)


def is_typo(written: str, word: str) -> bool:
    """Whether a near miss is a slip of the fingers, and not another word or the opposite one."""
    ours, theirs = fold(written), fold(word)
    distance = _distance(ours, theirs)
    if distance == 0 or sorted(ours) == sorted(theirs):
        return distance is not None and not written.startswith(_NOT_SIGNS)
    if distance is None or distance > 2 or is_negation(written, word) or is_negation(word, written):
        return False
    initials = [[part[0] for part in text.split()] for text in (ours, theirs)]
    return distance == 1 or initials[0] == initials[1]


def unseen_difference(written: str, word: str) -> str | None:
    """Say what keeps apart two words that look the same on screen."""
    if unicodedata.normalize("NFC", written) == unicodedata.normalize("NFC", word):
        form = "composed" if unicodedata.is_normalized("NFC", written) else "decomposed"
        return f"The two differ only in Unicode form: '{written}' is {form} where it is named"
    if fold_code(written) == fold_code(word) and len(written) == len(word):
        one, other = next((a, b) for a, b in zip(written, word, strict=True) if a != b)
        if one.isprintable() and other.isprintable():
            return (
                f"One has {one} (U+{ord(one):04X}) where the other has {other} (U+{ord(other):04X})"
            )
    for ours, theirs, where in ((written, word, "This"), (word, written, "Its definition")):
        for character in ours if theirs.isascii() else ():
            name = unicodedata.name(character, "")
            if name.startswith(("CYRILLIC", "GREEK")) or not character.isprintable():
                return f"{where} holds U+{ord(character):04X} {name}".rstrip()
    return None


def sole_nearest(matches: list[Match]) -> str | None:
    """The nearest word, unless another is as near."""
    tied = len(matches) > 1 and matches[1].distance == matches[0].distance
    return matches[0].word if matches and not tied else None


class Speller:
    """An index for `close_matches`, whose time does not grow with the number of words."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(words)

    def close_matches(self, written: str) -> list[Match]:
        if len(self.words) <= _FEW:
            return close_matches(written, self.words)
        shared: Counter[str] = Counter()
        left = _MOST_POSTINGS
        lists = [self._index.get(feature, []) for feature in _features(written)]
        for words in sorted(lists, key=len):
            shared.update(words[: max(left, 0)])
            left -= len(words)
        likely = [*lists[0][:_FEW], *(word for word, _ in shared.most_common(_FEW // 2))]
        return close_matches(written, dict.fromkeys(likely))

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for word in self.words:
            for feature in _features(word):
                index.setdefault(feature, []).append(word)
        return index


def _features(word: str) -> list[str]:
    """The word's letters in order, which any swap keeps, and then its trigrams."""
    padded = f"  {fold(word)[:_LONGEST]}  "
    trigrams = (padded[start : start + 3] for start in range(len(padded) - 2))
    return list(dict.fromkeys(["".join(sorted(padded)), *trigrams]))


def _distance(written: str, word: str) -> int | None:
    if written == word:
        return 0
    longer = max(len(written), len(word))
    if longer > _LONGEST or not written or not word:
        return None
    limit = 1 if longer <= 5 else 2 if longer <= 11 else 3
    if longer > 1 and abs(len(written) - len(word)) <= limit:
        distance = _edit_distance(written, word, limit)
        if distance <= limit:
            return distance
    ours, theirs = set(written.split()), set(word.split())
    return 4 if ours <= theirs or theirs <= ours else None


def _edit_distance(first: str, second: str, limit: int) -> int:
    """Insertions, deletions, changes and swaps; any value past `limit` means "too far"."""
    start = 0
    while start < min(len(first), len(second)) and first[start] == second[start]:
        start += 1
    first, second = first[start:], second[start:]
    while first and second and first[-1] == second[-1]:
        first, second = first[:-1], second[:-1]
    if not first or not second:
        return len(first) + len(second)
    if len(first) > 1 and first[-1] + first[1:-1] + first[0] == second:
        return 1
    if limit <= 0 or abs(len(first) - len(second)) > limit:
        return limit + 1
    rests = [(first[1:], second[1:]), (first[1:], second), (first, second[1:])]
    if first[1::-1] == second[:2]:
        rests.append((first[2:], second[2:]))
    return 1 + min(_edit_distance(*rest, limit - 1) for rest in rests)
