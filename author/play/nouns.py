"""What the words of a line name, among the things that the player can see."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from escape_author.author.play.phrasebook import (
    ARTICLES,
    BY_PART,
    COSTS,
    PREPOSITIONS,
    SHORT_FOR,
    SLOTS,
    Kind,
    Slot,
)
from escape_author.engine.format.room import ItemState
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.game import Game

_WORD = re.compile(r"[^\W_]+")


class Noun(NamedTuple):
    """`number` is its place on the menu or in the bag, and 0 if it has none."""

    name: str
    kind: Kind
    number: int = 0
    desc: str = ""
    position: str = ""


class Match(NamedTuple):
    """The nouns that some words name best. A `distance` of 0 is the name itself."""

    nouns: list[Noun]
    distance: int


def takes_code(state: ItemState) -> bool:
    has_reply = any(reply.verb == "input" for reply in state.replies)
    return has_reply or any(transition.code for transition in state.transitions)


def nouns_in(game: Game, places: Iterable[str]) -> list[Noun]:
    view = game.view
    menu = {name: number for number, name in enumerate(view.targets, 1)}
    nouns = []
    for name, desc, position, state in view.items:
        states = game.room.item_named[name].states
        is_lock = state < len(states) and takes_code(states[state])
        kind: Kind = "scenery" if name not in menu else "lock" if is_lock else "item"
        nouns.append(Noun(name, kind, menu.get(name, 0), desc, position))
    nouns += [Noun(t.name, "tool", menu[t.name], t.desc, t.position) for t in view.tools]
    nouns += [Noun(tool.name, "bag", n, tool.desc) for n, tool in enumerate(view.bag, 1)]
    nouns += [Noun(label, "exit", n) for n, label in enumerate(view.exits, len(view.targets) + 1)]
    return nouns + [Noun(name, "place") for name in places]


def best_match(typed: str, slot: Slot, nouns: Sequence[Noun]) -> Match | None:
    """All things compete, so `key` is the key in the bag and not the key rack that would fit."""
    kinds = SLOTS[slot if slot in ("exit", "place") else "seen"]
    rivals = [noun for noun in nouns if noun.kind in kinds]
    for fold in (str.strip, fold_name):
        if named := [noun for noun in rivals if fold(noun.name) == fold(typed)]:
            return Match(named, 0)
    if is_number(typed):
        listed = [noun for noun in rivals if (noun.kind == "bag") == (slot == "bag")]
        named = [noun for noun in listed if noun.number and str(noun.number) == typed]
        return Match(named, 0) if named else None
    wanted = _wanted(SHORT_FOR.get(typed.lower(), typed) if slot == "exit" else typed)
    distances = {noun: _distance(wanted, noun, slot) for noun in rivals} if wanted else {}
    least = min(filter(None, distances.values()), default=None)
    return Match([noun for noun in rivals if distances[noun] == least], least) if least else None


def mentions(text: str, typed: str) -> bool:
    wanted = _wanted(typed)
    return bool(wanted) and set(wanted) <= set(_words(text))


def without_articles(typed: str) -> str:
    first, *rest = typed.split(maxsplit=1) or [""]
    return rest[0] if rest and first.lower() in ARTICLES else typed


def is_number(typed: str) -> bool:
    return typed.isascii() and typed.isdecimal()


def _distance(wanted: list[str], noun: Noun, slot: Slot) -> int | None:
    """1: all of the name. 2: its head word. 3: other words of it. 4: words that describe it."""
    name, head = _words(noun.name), _head(wanted)
    spellings = (noun.name, noun.name.replace(" ", ""))
    if "".join(wanted) in ("".join(_wanted(each)) for each in spellings):
        return 1
    if set(wanted) <= set(name):
        return 2 if head == _head(name) else 3
    # Beeswax is wax, but a monkey is no key.
    tails = [word[cut:] for word in name for cut in range(4, len(word) - 2)]
    desc = _words(noun.desc)
    # A penny that is "A copper coin, worn thin" is a coin, and a full helmet will do for `water`.
    opening = _words(re.split(r"[,.;:]", noun.desc)[0])
    names = [*name, *tails, *([_head(opening)] if opening[:1] in (("a",), ("an",)) else [])]
    is_named = head in names or slot == noun.kind == "bag"
    # `key on door` may describe a key, but more likely names two things.
    doubt = 0 if set(wanted).isdisjoint(PREPOSITIONS) else COSTS["part"]
    if is_named and set(wanted) <= {*names, *desc, *_words(noun.position)}:
        return 4 + doubt
    has_parts = slot in BY_PART and (slot == "seen" or noun.kind not in ("tool", "bag"))
    is_part = has_parts and len(head) > 2 and set(wanted) <= set(desc)
    return COSTS["part"] + doubt if is_part else None


def _head(words: Sequence[str]) -> str:
    """`can` in `oil can`, and in `can of oil`."""
    ends = (n for n, word in enumerate(words) if n and word in PREPOSITIONS)
    return words[next(ends, len(words)) - 1]


def _wanted(typed: str) -> list[str]:
    words = list(_words(typed))
    while words[1:] and words[0] in _LEADING:
        del words[0]
    return [word for word in words if word != "the"]


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    """Without apostrophes and a final s, so that `dolls house` is the doll's house."""
    words = _WORD.findall(fold_name(text).replace("'", ""))
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in words)


_LEADING = _words(" ".join(ARTICLES + PREPOSITIONS))
