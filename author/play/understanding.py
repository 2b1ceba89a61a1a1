"""Lines as people type them: `3`, `lamp`, `read the note`, `unlock the door with the key`.

Each form of the phrasebook that fits a line gives some readings of it. The one whose parts name
things most closely is carried out or, if it cannot be, explained.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from escape_author.author.play import phrasebook as book
from escape_author.author.play.finding import Finder, Trouble, missing, saying
from escape_author.author.play.nouns import Noun, is_number, mentions, phrases
from escape_author.author.play.phrasebook import COSTS, LONGEST_LINE, SLOTS, Form, Reading
from escape_author.author.play.session import Session
from escape_author.author.play.telling import near_miss, without_gaps
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play.actions import ARITY, Action, parse_action

_BRACKETED = re.compile(r"([A-Za-z]+)\s*\((.*?)\)?", re.DOTALL)
_QUOTED = re.compile(r"""(["'])(.+)\1""", re.DOTALL)
_CODE = re.compile(r"(?=\S{3})(?:\S*[0-9]\S*|[A-Z]+)|[A-Za-z][0-9]|[0-9][A-Za-z]")
_GAP = re.compile(r"\s*,\s*|\s+")
_VERBS = {verb for form in book.FORMS for verb in form.verbs} - {book.NO_VERB, book.ANY_VERB}
_FIRST_WORDS = {verb.split()[0] for verb in _VERBS} - {*book.ARTICLES}
_GOING = {verb for form in book.FORMS if form.readings[0].slots == ("way",) for verb in form.verbs}
_LESSER = {line: command for command, lines in book.LESSER_COMMANDS.items() for line in lines}
_THEN = re.compile(r"(?:[,.;]?\s+(?:and\s+then|and|then)|[,.;])\s+(?=(\S+))", re.IGNORECASE)
_OPENING = re.compile(rf"(?:(?ai:{'|'.join(book.OPENINGS)})\s+)+")


class Meaning(NamedTuple):
    """Actions to take, a thing to describe, a lesser `command`, or else what to `say`.

    If what is said is a `question`, that is the line before and after the gap for its answer.
    The `rest` of a line such as `open the box and take the key` is to be understood afterwards.
    """

    actions: tuple[str, ...] = ()
    examine: Noun | None = None
    say: str = ""
    question: tuple[str, str] | None = None
    rest: str = ""
    command: str = ""


class _Option(NamedTuple):
    cost: int
    meaning: Meaning


def understand(typed: str, session: Session) -> Meaning:
    """A well-formed call is left as it is, so it plays as it does in `replay` and benchmarks."""
    if parse_action(typed):
        return Meaning((typed,))
    if len(typed) > LONGEST_LINE:
        return _say("not_understood")
    listener = _Listener(session)
    for cut in _THEN.finditer(typed):
        if cut.start() and cut[1].lower() in _FIRST_WORDS and not listener.is_plain(typed):
            first = understand(typed[: cut.start()].strip(), session)
            return (
                first._replace(rest=typed[cut.end() :]) if first.actions or first.examine else first
            )
    meaning = listener.answer(typed) or listener.understand(typed)
    return _second_thought(typed, meaning, session) or meaning


def _second_thought(typed: str, meaning: Meaning, session: Session) -> Meaning | None:
    """`use belt on bars` is no good on the bar of soap, but works on a door that has bars."""

    def use_of(meaning: Meaning, outcome: str) -> tuple[str, ...]:
        step = session.game.step(meaning.actions[0]) if meaning.actions else None
        if step and step.outcome == outcome and step.action:
            return step.action.arguments if step.action.verb in ("apply", "craft") else ()
        return ()

    names = () if re.search("[0-9]", typed) else use_of(meaning, "nothing")
    for name, partner in zip(names[::-1], names, strict=True):
        if not mentions(typed, name):
            other = _Listener(session, but=name).best(typed)
            if (
                other
                and other.cost < COSTS["missing"]
                and partner in use_of(other.meaning, "success")
            ):
                return other.meaning
    return None


class _Listener:
    def __init__(self, session: Session, but: str = "") -> None:
        self.session = session
        self.game = session.game
        self.finder = Finder(session, but)
        self.nouns = self.finder.nouns

    def answer(self, typed: str) -> Meaning | None:
        """A name alone, after the game has asked for one."""
        words = typed.lower().split()
        is_order = not words or " ".join(words) in book.BACK or words[0] in _FIRST_WORDS
        if not self.session.question or (is_order and not self.finder.match(typed, "seen")):
            return None
        best = self.best(typed.join(self.session.question))
        return best.meaning if best and best.cost < COSTS["aside"] else None

    def is_plain(self, typed: str) -> bool:
        """As `mix flour and water` is, although `water` is a verb."""
        best = self.best(typed)
        return best is not None and best.cost < COSTS["aside"]

    def best(self, typed: str) -> _Option | None:
        lines = [typed]
        if (call := _BRACKETED.fullmatch(typed)) and call[1].lower() in _VERBS:
            lines.append(f"{call[1]} {call[2]}".strip())
        if opening := _OPENING.match(typed):
            lines.insert(0, typed[opening.end() :])
        options = (option for line in lines for option in self.options(line))
        return min(options, key=lambda option: option.cost, default=None)

    def understand(self, typed: str) -> Meaning:
        line = " ".join(typed.lower().split())
        best = self.best(typed)
        if best and best.cost == 0:
            return best.meaning
        is_clear = best and best.cost < COSTS["part"] and best.meaning.actions
        if not is_clear and (command := _LESSER.get(line.rstrip(".!?"))):
            # An idle line is refused, so that the author reads it in the record.
            return _say(command) if command == "idle" else Meaning(command=command)
        if line in book.BACK and (back := self.session.explored.way_back(self.game)):
            return Meaning(tuple(map(str, back)))
        # A verb alone is not about a thing whose description happens to have that word.
        if best and best.cost < COSTS["part" if line in _VERBS else "missing"]:
            return best.meaning
        if line in book.BACK:
            return _say("no_way_back")
        is_heading = line in (*book.SAME_WAY, *book.SAME_WAY.values())
        if (is_heading or line in _GOING) and (ways := self.finder.ways()):
            return Meaning(say=ways)
        if line in _VERBS:
            return _say("what", verb=line.capitalize())._replace(question=(f"{line} ", ""))
        return best.meaning if best else self.without_a_verb(typed)

    def options(self, typed: str) -> Iterator[_Option]:
        has_verb = typed.lower().split(" ")[0] in _FIRST_WORDS
        for form in book.FORMS:
            for verb, rest in _after_verb(typed, form):
                for parts in _parts(rest, form.joiners):
                    for reading in form.readings:
                        freedom = 2 if parts[1:] else int(verb in _VERBS)
                        option = self.weigh(reading, parts, freedom, typed)
                        if not option:
                            continue
                        if form.guess and not (option.meaning.actions or option.meaning.question):
                            continue
                        # Without a known verb, only a thing named says what was meant.
                        limit = COSTS["missing"] * (1 if has_verb else len(parts))
                        if verb in _VERBS or option.cost < limit:
                            yield option

    def weigh(self, reading: Reading, parts: list[str], freedom: int, line: str) -> _Option | None:
        cost, text = COSTS["fallback"] * reading.fallback, ""
        named: list[Noun] = []
        troubles: list[tuple[int, Trouble]] = []
        for typed, slot in zip(parts, reading.slots, strict=True):
            if slot == "rest":
                cost += COSTS["text"]
                continue
            if slot in book.SEVERAL:
                several = self.finder.several(typed, book.SEVERAL[slot])
                if several is None:
                    return None
                cost += 1
                named += several[::-1] if reading.swapped else several
                troubles += [] if several else [(1, Trouble(saying(f"no_{slot}")))]
                continue
            if slot not in SLOTS:
                text = typed
                continue
            more, found = self.finder.find(typed, slot, freedom)
            if found in named and more:  # `use hook on pole` does not mean the hooked pole twice.
                more, found = missing(typed), self.finder.unseen(parts[0], slot)
            cost += more
            if isinstance(found, Noun):
                named.append(found)
            else:
                troubles.append((more, found))
        refusal = None
        if troubles:
            _, (say, vague) = max(troubles, key=lambda each: (not each[1].vague, each[0]))
            before, gap, after = line.rpartition(vague) if vague else ("", "", "")
            refusal = Meaning(say=say, question=(before, after) if gap else None)
        if text:
            return self.weigh_input(text, reading, named, _Option(cost, refusal or Meaning()))
        ordered = named[::-1] if reading.swapped else named
        return _Option(cost, refusal or self.meaning(reading, ordered, line))

    def weigh_input(
        self, typed: str, reading: Reading, named: list[Noun], so_far: _Option
    ) -> _Option:
        """Text that opens a lock is meant for it. Other text has to look as if it were."""
        quoted = _QUOTED.fullmatch(fold_code(typed))
        code = quoted[2] if quoted else typed
        is_aimed = any(slot in SLOTS for slot in reading.slots)
        locks = named if is_aimed else [noun for noun in self.nouns if noun.kind == "lock"]
        for lock, text in product(locks, (typed, code, without_gaps(code))):
            action = Action("input", (text, lock.name))
            if self.game.step(action, numbers=False).outcome == "success":
                return _Option(0, Meaning((str(action),)))
        nearly = [lock for lock in locks if near_miss(self.game, code, lock.name)]
        is_code = bool(nearly or quoted or _CODE.fullmatch(typed))
        # `type red into lokcer` is a slip, and not a code of three words.
        is_cut = any(word in book.TEXT_JOINERS for word in typed.lower().split()[1:-1])
        if not is_code and ("code" in reading.slots or (is_cut and not is_aimed)):
            return _Option(3 * COSTS["missing"], Meaning(say=self.finder.unseen(typed, "bag").say))
        cost = so_far.cost + COSTS["code" if is_code else "text"] * (1 if is_aimed else 2)
        if locks:
            return _Option(cost, Meaning((_written("input", code, (nearly or locks)[0].name),)))
        return (
            _Option(cost, so_far.meaning)
            if is_aimed
            else _Option(missing(typed) - is_code, _say("no_lock"))
        )

    def meaning(self, reading: Reading, nouns: list[Noun], line: str) -> Meaning:
        name = nouns[0].name
        if "bags" in reading.slots:
            return self.in_turn(
                [_written(reading.does, n.name, nouns[-1].name) for n in nouns[:-1]]
            )
        if reading.does in ARITY:
            return Meaning((_written(reading.does, *(noun.name for noun in nouns)),))
        if reading.does == "reach":
            click = _written("click", name)
            return Meaning((click,) if self.game.step(click).outcome == "success" else ())
        if reading.does == "take":
            return Meaning(tuple(dict.fromkeys(_written("click", noun.name) for noun in nouns)))
        if reading.does == "examine":
            return Meaning(examine=nouns[0])
        if reading.does == "with_what" and (tool := self.tool_for(line.split()[0], name)):
            return Meaning((_written("craft" if nouns[0].kind == "bag" else "apply", tool, name),))
        if reading.does != "walk":
            return _say_of(reading.does, name)
        walk = self.session.explored.walk(self.game, name)
        if walk:
            return Meaning(tuple(map(str, walk)))
        return _say("no_walk" if walk is None else "here", name=name)

    def in_turn(self, actions: list[str]) -> Meaning:
        """The first action, and those after it for as long as they can be tried."""
        game, taken = self.game, [actions[0]]
        for last, action in pairwise(actions):
            game = game.step(last).game
            if game.step(action).outcome == "invalid":
                break
            taken.append(action)
        return Meaning(tuple(taken))

    def tool_for(self, verb: str, target: str) -> str | None:
        """The tool that a verb names, as in `saw plank`."""
        bag = (noun.name for noun in self.nouns if noun.kind == "bag" and noun.name != target)
        return next((name for name in bag if mentions(name, verb)), None)

    def without_a_verb(self, typed: str) -> Meaning:
        if is_number(typed):
            return _say("no_number", name=typed[:20])
        verb, *rest = typed.split(maxsplit=1)
        for words in (*rest, *phrases(" ".join(rest))):
            if match := self.finder.match(words, "seen"):
                name, kind, *_ = match.nouns[0]
                if kind == "bag":
                    return _say_of("on_what", name)
                return _say("unknown_verb", verb=verb, name=name)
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


def _written(verb: str, *arguments: str) -> str:
    return f"{verb}({', '.join(arguments)})"


def _say(key: str, **names: str) -> Meaning:
    return Meaning(say=saying(key, **names))


def _say_of(key: str, name: str) -> Meaning:
    questions = {"on_what": (f"use {name} on ", ""), "with_what": ("use ", f" on {name}")}
    return Meaning(say=saying(key, name=name), question=questions.get(key))
