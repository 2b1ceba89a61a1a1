"""The thing that one part of a line means, or else what to tell the player."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from escape_author.author.play import phrasebook as book
from escape_author.author.play.nouns import (
    Match,
    Noun,
    best_match,
    is_number,
    is_slip_for,
    mentions,
    nouns_in,
    phrases,
    without_articles,
)
from escape_author.author.play.phrasebook import COSTS, SLOTS, Slot
from escape_author.author.play.session import Session
from escape_author.engine.play.replies import REPLIES

_MOST_STRAYS = 2
_NO_STRAYS = {*book.PREPOSITIONS, *(verb for form in book.FORMS for verb in form.verbs)}
_AND = re.compile(r",?\s+and\s+|\s*,\s*", re.IGNORECASE)
_EXCEPT = re.compile(rf",?\s+(?:{'|'.join(book.EXCEPT)})\s+", re.IGNORECASE)
_EVERY = re.compile(rf"(?:them\s+)?(?:{'|'.join(book.EVERY)})(?:\s+|$)", re.IGNORECASE)


class Trouble(NamedTuple):
    """Why some words name nothing that will do. `vague` has them if they name several things."""

    say: str
    vague: str = ""


class Finder:
    """A look-up of what is before the player, which leaves the thing called `but` out."""

    def __init__(self, session: Session, but: str = "") -> None:
        self.session = session
        self.game = session.game
        self.nouns = [noun for noun in nouns_in(self.game, session.explored) if noun.name != but]
        self._names = " ".join(thing.name for thing in self.game.room.scene_of)
        self._matches: dict[tuple[str, Slot], Match | None] = {}

    def find(self, typed: str, slot: Slot, freedom: int) -> tuple[int, Noun | Trouble]:
        """What some words cost, and the noun that they name.

        The more that the rest of the line says, the greater the `freedom` to pass words over: 0 if
        they are all of it, 1 after a verb, and 2 beside another name.
        """
        if match := self._stood_for(typed, slot) or self.match(typed, slot):
            return _judged(match, typed, slot)
        shorter = [
            _judged(match._replace(distance=match.distance + cost), typed, slot)
            for words, cost in self._shortenings(typed, slot, freedom)
            if (match := self._stood_for(words, slot) or self.match(words, slot))
        ]
        if shorter:
            return min(shorter, key=lambda each: each[0])
        return missing(typed), self.unseen(typed, slot)

    def several(self, typed: str, slot: Slot) -> list[Noun] | None:
        """`key and coin`, `the keys` or `all but the coin`. None if the words are no such list."""
        wanted, *but = _EXCEPT.split(typed, maxsplit=1)
        nouns, spared = self._listed(wanted, slot), self._listed(but[0], "seen") if but else []
        if nouns is None or spared is None or not (nouns[1:] or _EVERY.match(wanted)):
            return None
        return [noun for noun in nouns if noun not in spared]

    def _listed(self, typed: str, slot: Slot) -> list[Noun] | None:
        nouns: list[Noun] = []
        for part in _AND.split(typed.rstrip(".!")):
            every = _EVERY.match(part)
            words = part[every.end() if every else 0 :]
            bare = phrases(words.lower().replace("of them", ""))
            if every and not bare:
                # To try the whole bag on a thing would be to play without thinking.
                nouns += [noun for noun in self.nouns if noun.kind == slot == "tool"]
                continue
            match = self.match(words, slot) or (len(bare) == 1 and self.match(bare[0], slot))
            fitting = [noun for noun in match.nouns if noun.kind in SLOTS[slot]] if match else []
            is_plural = words.lower().endswith("s") and not any(
                noun.name.lower().endswith("s") for noun in fitting
            )
            if not fitting or (fitting[1:] and not (every or is_plural)):
                return None
            nouns += fitting
        return list(dict.fromkeys(nouns))

    def match(self, typed: str, slot: Slot) -> Match | None:
        if (typed, slot) not in self._matches:
            self._matches[typed, slot] = best_match(typed, slot, self.nouns)
        return self._matches[typed, slot]

    def _stood_for(self, typed: str, slot: Slot) -> Match | None:
        """A pronoun, or a name such as Rex that only some text has given to an item."""
        word, session = typed.lower(), self.session
        is_pronoun = word in book.PRONOUNS + book.PERSONS
        if is_pronoun:
            name = session.item if slot == "item" or word in book.PERSONS else session.subject
            if name and (match := self.match(name, slot)):
                return match._replace(distance=match.distance + (name != session.subject))
        is_proper = word in session.explored.proper_names and not mentions(self._names, word)
        if slot == "item" and (is_pronoun or (is_proper and not self._is_in_sight(word))):
            items = [noun for noun in self.nouns if noun.kind in SLOTS[slot]]
            return Match(items, COSTS["part"]) if items else None
        return None

    def _shortenings(self, typed: str, slot: Slot, freedom: int) -> Iterator[tuple[str, int]]:
        found = phrases(typed)
        cost = COSTS["aside"] if found[1:] else 1
        if slot in book.APART:
            # One phrase that fitted no exit must not be tried again without its heading.
            if freedom and (slot == "place" or (slot == "way" and found[1:])):
                yield from ((phrase, cost) for phrase in found)
            return
        if freedom < 2:
            has_tool = not set(typed.lower().split()).isdisjoint(book.INSTRUMENTAL)
            is_plain = not found[1:] or (not has_tool and all(map(self._is_in_sight, found[1:])))
            found = found[:1] if freedom and is_plain else []
        for phrase in found:
            yield phrase, cost
            words = phrase.split()
            if words[1:] and words[0].lower() in book.ORDINALS:  # `third book` is book 3.
                yield " ".join([*words[1:], str(book.ORDINALS.index(words[0].lower()) + 1)]), cost
            for count, stray in enumerate(words[:-1][:_MOST_STRAYS], 1):
                # `bike lock` may be any lock, but `blue key` is not the red one.
                if mentions(self._names, stray) or stray.lower() in _NO_STRAYS:
                    break
                yield " ".join(words[count:]), cost + COSTS["stray"] * count

    def _is_in_sight(self, typed: str) -> bool:
        view = self.game.view
        texts = [f"{n.name} {n.position} {n.desc}" for n in self.nouns if n.kind in SLOTS["seen"]]
        return any(mentions(text, typed) for text in [view.scene, view.desc, *texts])

    def unseen(self, typed: str, slot: Slot) -> Trouble:
        """What a description mentions can be seen, so it is not called absent."""
        unknown = (each for each in phrases(typed) if not self.match(each, "seen"))
        words = typed if slot == "way" else next(unknown, typed)
        name = without_articles(words)[:80]
        if is_number(words):
            return Trouble(saying("no_number", name=name))
        if slot == "way":
            return Trouble(f"{saying('no_exit', name=name)} {self.ways()}".strip())
        if gone := self.match(words, "gone"):
            return Trouble(saying("gone", name=gone.nouns[0].name))
        if name.lower() in book.SELF:
            return Trouble(saying("self"))
        for noun in self.nouns:
            if noun.kind != "exit" and mentions(noun.desc, words):
                return Trouble(saying("part_of", part=name, name=noun.name))
        if any(mentions(label, words) for label in self.game.view.exits):
            return Trouble(saying("is_way", name=name))
        if self._is_in_sight(words):
            return Trouble(saying("background", name=name))
        near = (n for n in self.nouns if n.kind in SLOTS["seen"] and is_slip_for(words, n.name))
        perhaps = next((saying("perhaps", name=noun.name) for noun in near), "")
        return Trouble(saying("unseen", name=name) + perhaps)

    def ways(self) -> str:
        exits = self.game.view.exits
        return saying("ways", names=_one_of(exits)) if exits else ""


def missing(typed: str) -> int:
    """Of two readings that fail, the one that leaves fewer words unexplained says what is wrong."""
    return COSTS["missing"] + COSTS["text"] * len(typed.split())


def saying(key: str, **names: str) -> str:
    return (book.SAYINGS.get(key) or REPLIES[key]).format(**names)


def _judged(match: Match, typed: str, slot: Slot) -> tuple[int, Noun | Trouble]:
    fitting = [noun for noun in match.nouns if noun.kind in SLOTS[slot]]
    if not fitting:
        name, kind, *_ = match.nouns[0]
        return match.distance + COSTS["misfit"], Trouble(saying(_misfit(kind, slot), name=name))
    if fitting[1:]:
        names = _one_of([noun.name for noun in fitting])
        return match.distance, Trouble(saying("which", names=names), typed)
    return match.distance, fitting[0]


def _misfit(kind: str, slot: Slot) -> str:
    if kind == "tool":
        return "take_first"
    if kind == "bag":
        return "is_in_bag"
    if slot in ("bag", "tool"):
        return "is_item"
    return "only_seen" if kind == "scenery" else "no_lock"


def _one_of(names: Sequence[str]) -> str:
    *others, last = (f"'{name}'" for name in names)
    return ", ".join(others) + book.SAYINGS["or"] + last if others else last
