"""What the words of a line name, among the things that the player can see."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from escape_author.author.play import phrasebook as book
from escape_author.author.play.explored import Explored
from escape_author.author.play.phrasebook import ARTICLES, COSTS, PREPOSITIONS, SLOTS, Kind, Slot
from escape_author.engine.format.room import Item, ItemState
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.game import Game

_WORD = re.compile(r"[^\W_]+")
_PLURAL = re.compile(r"(?<=ch|sh)es$|(?<=x)es$|s$")
_IE = re.compile(r"(?<=..)ie$")


class Noun(NamedTuple):
    """A thing, exit or place that a line may name.

    `number` is its place on the menu or in the bag, and 0 if it has none. `told` is all that has
    been said of it. An exit's `desc` names where it leads and its doors, the items that opened it,
    and its `told` is theirs.
    """

    name: str
    kind: Kind
    number: int = 0
    desc: str = ""
    position: str = ""
    told: str = ""


class Match(NamedTuple):
    """The nouns that some words name best. A `distance` of 0 is the name itself."""

    nouns: list[Noun]
    distance: int


def takes_code(state: ItemState) -> bool:
    has_reply = any(reply.verb == "input" for reply in state.replies)
    return has_reply or any(transition.code for transition in state.transitions)


def scenes_opened_by(item: Item) -> list[str]:
    triggers = (t for state in item.states for each in state.transitions for t in each.triggers)
    return list(dict.fromkeys(t.target for t in triggers if t.kind == "scene" and t.value))


def nouns_in(game: Game, explored: Explored) -> list[Noun]:
    view, told = game.view, explored.told
    menu = {name: number for number, name in enumerate(view.targets, 1)}
    nouns = []
    for name, desc, position, state in view.items:
        states = game.room.item_named[name].states
        is_lock = state < len(states) and takes_code(states[state])
        kind: Kind = "scenery" if name not in menu else "lock" if is_lock else "item"
        nouns.append(Noun(name, kind, menu.get(name, 0), desc, position, told[name]))
    nouns += [Noun(t.name, "tool", menu[t.name], t.desc, t.position) for t in view.tools]
    nouns += [Noun(t.name, "bag", n, t.desc, told=told[t.name]) for n, t in enumerate(view.bag, 1)]
    nouns += _exits(game, told)
    for name in told:
        tool = game.room.tool_named.get(name)
        if tool and game.values[game.rules.variable("spent", tool)]:
            nouns.append(Noun(name, "gone"))
    return nouns + [Noun(name, "place") for name in explored.places(game)]


def _exits(game: Game, told: dict[str, str]) -> Iterator[Noun]:
    ways = game.open_exits(game.position)
    for number, (label, destination) in enumerate(ways, len(game.view.targets) + 1):
        here, there = game.scene, game.room.scenes[destination]
        doors = [
            item.name
            for near, far in ((here, there), (there, here))
            for item in near.items
            if item.name in told and far.name in scenes_opened_by(item)
        ]
        said = " ".join(told[door] for door in doors)
        yield Noun(label, "exit", number, " ".join([there.name, *doors]), told=said)


def best_match(typed: str, slot: Slot, nouns: Sequence[Noun]) -> Match | None:
    """All things compete, so `key` is the key in the bag and not the key rack that would fit."""
    kinds = SLOTS[slot if slot in book.APART else "seen"]
    rivals = [noun for noun in nouns if noun.kind in kinds]
    for fold in (str.strip, fold_name):
        if named := [noun for noun in rivals if fold(noun.name) == fold(typed)]:
            return Match(named, 0)
    if is_number(typed):
        listed = [noun for noun in rivals if (noun.kind == "bag") == (slot == "bag")]
        named = [noun for noun in listed if noun.number and str(noun.number) == typed]
        return Match(named, 0) if named else None
    wanted = _wanted(typed)
    measure = _way_distance if kinds == ("exit",) else _distance
    distances = {noun: measure(typed, noun, slot) for noun in rivals} if wanted else {}
    least = min(filter(None, distances.values()), default=None)
    return Match([noun for noun in rivals if distances[noun] == least], least) if least else None


def mentions(text: str, typed: str) -> bool:
    wanted = _wanted(typed)
    return bool(wanted) and set(wanted) <= set(_words(text))


def is_slip_for(typed: str, name: str) -> bool:
    """Whether some word of each has the same initial and, but for one, the same letters."""
    return any(
        a != b and a[0] == b[0] and abs(len(a) - len(b)) < 2 and len({*a} ^ {*b}) < 2
        for a, b in product(_wanted(typed), _words(name))
        if len(b) > 3
    )


def phrases(typed: str) -> list[str]:
    """`fluff` and `dryer` in `the fluff out of the dryer`. `The back door` stays whole."""
    words = [word.strip(".,;!?") for word in typed.split()]
    lower = ["", *map(str.lower, words), ""]
    links = [
        (word in book.LINKS and before != "the") or (word, after) == ("of", "the")
        for before, word, after in zip(lower, lower[1:], lower[2:], strict=False)
    ]
    runs = groupby(zip(words, links, strict=True), lambda pair: pair[1])
    found = (" ".join(word for word, _ in run).strip() for is_link, run in runs if not is_link)
    return [without_articles(each) for each in found if each.lower() not in ("", *ARTICLES)]


def without_articles(typed: str) -> str:
    first, *rest = typed.split(maxsplit=1) or [""]
    return rest[0] if rest and first.lower() in ARTICLES else typed


def is_number(typed: str) -> bool:
    return typed.isascii() and typed.isdecimal()


def _way_distance(typed: str, noun: Noun, slot: Slot) -> int | None:
    """Failing its label, an exit goes by its heading, by where it leads, or by its doors."""
    asked, label = _way_words(typed), _way_words(noun.name)
    if slot == "door" and asked <= _NO_NAMES:
        return None
    words = _words(typed)
    if words[1:] and words[0] in book.LINKS and _words(noun.name)[-len(words) :] == words:
        return 1  # `under the stage` is not the stage.
    if distance := _distance(typed, Noun(noun.name, "exit"), slot):
        return distance
    if {"up", "down"} <= asked | label and not {"up", "down"} <= label:
        return None
    if "climb" in label and "down" not in label:
        label.add("up")
    is_along = not (asked & label).isdisjoint(book.HEADINGS)
    rest, names = asked - _NO_NAMES, label | _way_words(noun.desc)
    if rest <= names:
        return 4 if is_along else 5 if rest else None
    if slot == "way" and rest <= names | _way_words(noun.told):
        return COSTS["part"] + (not is_along)
    return COSTS["aside"] if slot == "way" and is_along and rest <= _PASSAGES else None


def _way_words(text: str) -> set[str]:
    return {_SAME_WAY.get(word, word) for word in _words(text)}


def _distance(typed: str, noun: Noun, slot: Slot) -> int | None:
    """1: all of the name. 2: its head word. 3: other words of it. 4: words that describe it."""
    wanted = _wanted(typed)
    name, head = _words(noun.name), _head(wanted)
    spellings = (noun.name, noun.name.replace(" ", ""))
    if "".join(wanted) in ("".join(_wanted(each)) for each in spellings):
        return 1
    if set(wanted) <= set(name):
        # Once the boat hoist has done its work, `boat` is sooner the dinghy.
        return 2 if head == _head(name) else 5 if noun.kind == "scenery" else 3
    desc = _words(noun.desc)
    # A penny that is "A copper coin, worn thin" is a coin, and a full helmet will do for `water`.
    opening = _words(re.split(r"[,.;:]", noun.desc)[0])
    is_defined = opening and (opening[0] in ("a", "an") or noun.kind == "tool")
    names = [*name, *_tails(name), *([_head(opening)] if is_defined else [])]
    if noun.kind == "tool" and "of" in opening:  # "A pot of thick grease" is grease.
        names.append(opening[-1])
    is_named = head in names or slot == noun.kind == "bag"
    # `key on door` may describe a key, but more likely names two things.
    doubt = 0 if set(wanted).isdisjoint(PREPOSITIONS) else COSTS["part"]
    if is_named and set(wanted) <= {*names, *desc, *_words(noun.position)}:
        return 4 + doubt
    has_parts = slot in book.BY_PART and (slot == "seen" or noun.kind not in ("tool", "bag"))
    if (has_parts or slot == noun.kind == "bag") and len(head) > 2:
        for age, words in enumerate((desc, _words(noun.told), _tails(desc))):
            if head in words and set(wanted) <= {*name, *words}:
                return COSTS["part"] + doubt + age
    return None


def _tails(words: Sequence[str]) -> list[str]:
    """Beeswax is wax and a padlock is a lock, but a monkey is no key."""
    return [word[cut:] for word in words if len(word) > 6 for cut in range(3, len(word) - 2)]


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
    """Without apostrophes and plurals, so that `dolls house` is the doll's house."""
    words = _WORD.findall(fold_name(text).replace("'", ""))
    return tuple(_IE.sub("y", _PLURAL.sub("", w, 1)) if len(w) > 3 else w for w in words)


_LEADING = _words(" ".join(ARTICLES + PREPOSITIONS))
_NO_NAMES = {*_LEADING, *_words(" ".join(book.LINKS + book.MOTIONS))}
_PASSAGES = set(_words(" ".join(book.PASSAGES)))
_SAME_WAY = {_words(word)[0]: meaning for word, meaning in book.SAME_WAY.items()}
