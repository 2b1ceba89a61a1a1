"""Lines as people type them: `3`, `lamp`, `read the note`, `unlock the door with the key`.

Each form of the phrasebook that fits a line gives some readings of it. The one whose parts name
things most closely is carried out or, if it cannot be, explained.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from escape_author.author.play import phrasebook as book
from escape_author.author.play.nouns import (
    Noun,
    best_match,
    is_number,
    mentions,
    nouns_in,
    without_articles,
)
from escape_author.author.play.phrasebook import COSTS, LONGEST_LINE, SLOTS, Form, Reading, Slot
from escape_author.author.play.session import Session
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play.actions import ARITY, Action, parse_action
from escape_author.engine.play.replies import REPLIES

_BRACKETED = re.compile(r"([A-Za-z]+)\s*\((.*?)\)?", re.DOTALL)
_QUOTED = re.compile(r"""(["'])(.+)\1""", re.DOTALL)
_CODE = re.compile(r"(?=\S{3})(?:\S*[0-9]\S*|[A-Z]+)")
_GAP = re.compile(r"\s*,\s*|\s+")
_VERBS = {verb for form in book.FORMS for verb in form.verbs} - {book.NO_VERB, book.ANY_VERB}
_FIRST_WORDS = {verb.split()[0] for verb in _VERBS}


class Meaning(NamedTuple):
    """Actions to take, a thing to describe, or else what to `say`. Only actions cost steps."""

    actions: tuple[str, ...] = ()
    examine: Noun | None = None
    say: str = ""


class _Option(NamedTuple):
    cost: int
    meaning: Meaning


def understand(typed: str, session: Session) -> Meaning:
    """A well-formed call is left as it is, so it plays as it does in `replay` and benchmarks."""
    if parse_action(typed):
        return Meaning((typed,))
    if len(typed) > LONGEST_LINE:
        return _say("not_understood")
    return _Listener(session).understand(typed)


class _Listener:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = session.game
        self.nouns = nouns_in(self.game, session.explored.exits)

    def understand(self, typed: str) -> Meaning:
        line = " ".join(typed.lower().split())
        options = list(self.options(typed))
        if (call := _BRACKETED.fullmatch(typed)) and call[1].lower() in _VERBS:
            options += self.options(f"{call[1]} {call[2]}".strip())
        best = min(options, key=lambda option: option.cost, default=None)
        if best and best.cost == 0:
            return best.meaning
        if line in book.TAKE_ALL:
            tools = [_written("click", noun.name) for noun in self.nouns if noun.kind == "tool"]
            return Meaning(tuple(tools)) if tools else _say("nothing_to_take")
        if line in book.BACK and (back := self.session.explored.way_back(self.game)):
            return Meaning(tuple(map(str, back)))
        if best and best.cost < COSTS["missing"]:
            return best.meaning
        if line in book.BACK:
            return _say("no_way_back")
        if line in _VERBS:
            return _say("what", verb=line.capitalize())
        return best.meaning if best else self.without_a_verb(typed)

    def options(self, typed: str) -> Iterator[_Option]:
        for form in book.FORMS:
            for verb, rest in _after_verb(typed, form):
                for parts in _parts(rest, form.joiners):
                    for reading in form.readings:
                        option = self.weigh(reading, parts)
                        # Without a known verb, only a thing named says what was meant.
                        if verb in _VERBS or option.cost < COSTS["missing"] * len(parts):
                            yield option

    def weigh(self, reading: Reading, parts: list[str]) -> _Option:
        cost, text = COSTS["fallback"] * reading.fallback, ""
        named: list[Noun] = []
        troubles: list[_Option] = []
        for typed, slot in zip(parts, reading.slots, strict=True):
            if slot not in SLOTS:
                text = typed
                continue
            more, found = self.find(typed, slot)
            if found in named and more:  # `use hook on pole` does not mean the hooked pole twice.
                more, found = _missing(typed), self.unseen(parts[0], slot)
            cost += more
            if isinstance(found, Noun):
                named.append(found)
            else:
                troubles.append(_Option(more, found))
        trouble = max(troubles, key=lambda each: each.cost).meaning if troubles else None
        if text:
            return self.weigh_input(text, reading, named, _Option(cost, trouble or Meaning()))
        ordered = named[::-1] if reading.swapped else named
        return _Option(cost, trouble or self.meaning(reading, ordered))

    def weigh_input(
        self, typed: str, reading: Reading, named: list[Noun], so_far: _Option
    ) -> _Option:
        """Text that opens a lock is meant for it. Other text has to look as if it were."""
        quoted = _QUOTED.fullmatch(fold_code(typed))
        code = quoted[2] if quoted else typed
        is_aimed = len(reading.slots) == 2
        locks = named if is_aimed else [noun for noun in self.nouns if noun.kind == "lock"]
        for lock, text in product(locks, (typed, code)):
            action = Action("input", (text, lock.name))
            if self.game.step(action, numbers=False).outcome == "success":
                return _Option(0, Meaning((str(action),)))
        is_code = bool(quoted or _CODE.fullmatch(typed))
        # `type red into lokcer` is a slip, and not a code of three words.
        is_cut = any(word in book.TEXT_JOINERS for word in typed.lower().split()[1:-1])
        if not is_code and ("code" in reading.slots or (is_cut and not is_aimed)):
            return _Option(3 * COSTS["missing"], self.unseen(typed, "bag"))
        cost = so_far.cost + COSTS["code" if is_code else "text"] * (1 if is_aimed else 2)
        if locks:
            return _Option(cost, Meaning((_written("input", code, locks[0].name),)))
        return (
            _Option(cost, so_far.meaning)
            if is_aimed
            else _Option(_missing(typed) - is_code, _say("no_lock"))
        )

    def find(self, typed: str, slot: Slot) -> tuple[int, Noun | Meaning]:
        """What some words cost, and the noun that they name or the reason why there is none."""
        is_pronoun = typed.lower() in book.PRONOUNS and self.session.subject
        match = best_match(self.session.subject if is_pronoun else typed, slot, self.nouns)
        if match is None:
            return _missing(typed), self.unseen(typed, slot)
        fitting = [noun for noun in match.nouns if noun.kind in SLOTS[slot]]
        if not fitting:
            return match.distance + COSTS["misfit"], _misfit(match.nouns[0], slot)
        if fitting[1:]:
            *others, last = (f"'{noun.name}'" for noun in fitting)
            return match.distance, _say(
                "which", names=", ".join(others) + book.SAYINGS["or"] + last
            )
        return match.distance, fitting[0]

    def meaning(self, reading: Reading, nouns: list[Noun]) -> Meaning:
        name = nouns[0].name
        if reading.does in ARITY:
            return Meaning((_written(reading.does, *(noun.name for noun in nouns)),))
        if reading.does == "take":
            return Meaning(tuple(dict.fromkeys(_written("click", noun.name) for noun in nouns)))
        if reading.does == "examine":
            return Meaning(examine=nouns[0])
        if reading.does != "walk":
            return _say(reading.does, name=name)
        walk = self.session.explored.walk(self.game, name)
        if walk:
            return Meaning(tuple(map(str, walk)))
        return _say("no_walk" if walk is None else "here", name=name)

    def unseen(self, typed: str, slot: Slot) -> Meaning:
        """What a description mentions can be seen, so it is not called absent."""
        name = without_articles(typed)[:80]
        if is_number(typed):
            return _say("no_number", name=name)
        for noun in self.nouns:
            if mentions(noun.desc, typed):
                return _say("part_of", part=name, name=noun.name)
        if any(noun.kind == "exit" and mentions(noun.name, typed) for noun in self.nouns):
            return _say("is_exit", name=name)
        view = self.game.view
        around = [view.scene, view.desc, *(noun.position for noun in self.nouns)]
        if any(mentions(text, typed) for text in around):
            return _say("background", name=name)
        return _say("no_exit" if slot == "exit" else "unseen", name=name)

    def without_a_verb(self, typed: str) -> Meaning:
        if is_number(typed):
            return _say("no_number", name=typed[:20])
        verb, *rest = typed.split(maxsplit=1)
        match = best_match(rest[0], "seen", self.nouns) if rest else None
        if match:
            name, kind, *_ = match.nouns[0]
            return _say("on_what" if kind == "bag" else "unknown_verb", verb=verb, name=name)
        return _say("not_understood")


def _after_verb(typed: str, form: Form) -> Iterator[tuple[str, str]]:
    """Each verb of a form that starts the line, longest first, and the rest of the line."""
    for length in (3, 2, 1):
        *start, rest = typed.split(maxsplit=length)
        verb = " ".join(start).lower()
        if len(start) == length and verb in _VERBS and verb in form.verbs:
            yield verb, rest
    # The verb's second word may come last, as in `turn the lamp off`.
    words = typed.split()
    if words[2:] and (verb := f"{words[0]} {words[-1]}".lower()) in form.verbs:
        yield verb, " ".join(words[1:-1])
    if book.NO_VERB in form.verbs:
        yield book.NO_VERB, typed
    if book.ANY_VERB in form.verbs and words[1:] and words[0].lower() not in _FIRST_WORDS:
        yield book.ANY_VERB, typed.split(maxsplit=1)[1]


def _parts(text: str, joiners: tuple[str, ...]) -> Iterator[list[str]]:
    """Each way to cut a text in two at a comma or a joiner, else at a space if that is allowed."""
    if not joiners:
        yield [text]
        return
    gaps = [gap for gap in _GAP.finditer(text) if gap.start() and gap.end() < len(text)]
    cuts = [(gap, gap) for gap in gaps if "," in gap[0]]
    for before, after in pairwise(gaps):
        if text[before.end() : after.start()].lower() in joiners:
            cuts.append((before, after))
    if not cuts and book.ANY_SPACE in joiners:
        cuts = [(gap, gap) for gap in gaps]
    if not cuts and book.BEFORE_NUMBER in joiners and len(gaps) == 1:
        cuts = [(gap, gap) for gap in gaps if is_number(text[gap.end() :])]
    for before, after in cuts:
        yield [text[: before.start()], text[after.end() :]]


def _missing(typed: str) -> int:
    """Of two readings that fail, the one that leaves fewer words unexplained says what is wrong."""
    return COSTS["missing"] + COSTS["text"] * len(typed.split())


def _misfit(noun: Noun, slot: Slot) -> Meaning:
    if noun.kind == "tool":
        return _say("take_first", name=noun.name)
    if noun.kind == "bag":
        return _say("is_in_bag", name=noun.name)
    if slot in ("bag", "tool"):
        return _say("is_item", name=noun.name)
    return _say("only_seen" if noun.kind == "scenery" else "no_lock", name=noun.name)


def _written(verb: str, *arguments: str) -> str:
    return f"{verb}({', '.join(arguments)})"


def _say(key: str, **names: str) -> Meaning:
    return Meaning(say=(book.SAYINGS.get(key) or REPLIES[key]).format(**names))
