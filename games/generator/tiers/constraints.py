"""Codes that are the one solution of some statements. Every candidate is counted, as the proof."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from escape_author.engine.display import series
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers.deduction import LEAST_CANDIDATES, Deduction, FalseNote
from escape_author.games.generator.tiers.themes import Phrases, sentence
from escape_author.games.generator.tiers.worlds import World, Worlds, arrangements, power

_LIES_FROM_TIER = 5
_MOST_STATEMENTS = 5
_STATEMENTS_AT_HAND = 30
_SEARCH_STEPS = 150
_TRIES_AT_A_FALSE_NOTE = 12


class _Statement(NamedTuple):
    """A sentence, with the worlds in which it holds."""

    text: str
    worlds: int


class _Note(NamedTuple):
    statements: list[_Statement]
    worlds: int

    @property
    def text(self) -> str:
        return " ".join(sentence(each.text) for each in self.statements)


@dataclass(frozen=True)
class _Puzzle:
    """`true_of` draws a statement about a world. With `lies`, each note has one that is false."""

    worlds: Worlds
    true_of: Callable[[World], _Statement]
    code_of: Callable[[World], str]
    rules: str
    notes: int
    lies: bool = False


def ordering(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """A variable is a thing, and its value is its place."""
    length, notes = ((5, 2), (6, 3), (8, 3), (9, 3), (9, 4))[tier - 1]
    names = sorted(rng.sample(theme.words("names"), length))
    worlds, ordinals = arrangements(length, length), theme.words("ordinals")

    def true_of(world: World) -> _Statement:
        a, b = rng.sample(range(length), 2)
        gap, places = world[b] - world[a], sorted((world[a], world[b]))
        tests: dict[str, Callable[[int, int], bool]] = {
            "ahead": lambda x, y: x < y,
            "behind": lambda x, y: x > y,
            "just ahead": lambda x, y: y - x == 1,
            "ahead by": lambda x, y: y - x == gap > 1,
            "together": lambda x, y: abs(x - y) == 1,
            "apart by": lambda x, y: abs(x - y) == abs(gap) > 1,
            "either": lambda x, _: x in places,
        }
        key = rng.choice([key for key, test in tests.items() if test(world[a], world[b])])
        low, high = (ordinals[place] for place in places)
        text = theme.say(key, a=names[a], b=names[b], gap=abs(gap), low=low, high=high)
        return _Statement(text, worlds.such_that(tests[key], (a, b)))

    def code_of(world: World) -> str:
        return "".join(name[0] for _, name in sorted(zip(world, names, strict=True)))

    rules = theme.say("rules", all=series(names))
    puzzle = _Puzzle(worlds, true_of, code_of, rules, notes, tier >= _LIES_FROM_TIER)
    return _pose(rng, theme, tier, puzzle)


def arithmetic(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """A variable is a digit of the code. Its value is one less, since none is 0."""
    length, notes = ((3, 2), (4, 3), (5, 3), (6, 3), (6, 4))[tier - 1]
    names = rng.sample(theme.words("names"), length)
    worlds = power(arrangements(1, 9), length)

    def true_of(world: World) -> _Statement:
        a, b = rng.sample(range(length), 2)
        figures: dict[str, Callable[[int, int], int]] = {
            "total": lambda x, y: x + y + 2,
            "more by": lambda x, y: x - y,
            "differ by": lambda x, y: abs(x - y),
            "product ends": lambda x, y: (x + 1) * (y + 1) % 10,
            "more": lambda x, y: x > y,
            "odd total": lambda x, y: (x + y) % 2,
        }
        key = rng.choice([key for key, of in figures.items() if of(world[a], world[b]) > 0])
        figure = figures[key](world[a], world[b])
        holds = worlds.such_that(lambda x, y: figures[key](x, y) == figure, (a, b))
        return _Statement(theme.say(key, a=names[a], b=names[b], figure=figure), holds)

    rules = theme.say("rules", all=series(names))
    puzzle = _Puzzle(worlds, true_of, _digits, rules, notes, tier >= _LIES_FROM_TIER)
    return _pose(rng, theme, tier, puzzle)


def matching(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """The variables are the people and then their things. A value is a place in the row."""
    length, notes = ((4, 2), (4, 3), (5, 3), (6, 4), (6, 4))[tier - 1]
    people, things = (sorted(rng.sample(theme.words(key), length)) for key in ("names", "things"))
    called = [*people, *(theme.say("owner", thing=thing) for thing in things)]
    worlds = power(arrangements(length, length), 2)

    def true_of(world: World) -> _Statement:
        a, b = rng.sample(range(2 * length), 2)
        gap, places = world[b] - world[a], sorted((world[a], world[b]))
        tests: dict[str, Callable[[int, int], bool]] = {
            "same": lambda x, y: x == y,
            "lower": lambda x, y: x < y,
            "higher": lambda x, y: x > y,
            "next": lambda x, y: abs(x - y) == 1,
            "higher by": lambda x, y: y - x == gap < 0,
            "either": lambda x, _: x in places and gap != 0,
            "total": lambda x, y: x + y == sum(places) and gap != 0,
        }
        key = rng.choice([key for key, test in tests.items() if test(world[a], world[b])])
        figures = {"gap": abs(gap), "low": places[0] + 1, "high": places[1] + 1}
        first, second = sorted((a, b)) if key == "same" else (a, b)
        text = theme.say(key, a=called[first], b=called[second], sum=sum(places) + 2, **figures)
        return _Statement(text, worlds.such_that(tests[key], (a, b)))

    def code_of(world: World) -> str:
        by_place = sorted(range(2 * length), key=world.__getitem__)
        return "".join([*people, *things][each][0] for each in by_place).upper()

    rules = theme.say("rules", all=series(people), belongings=series(things), last=length)
    puzzle = _Puzzle(worlds, true_of, code_of, rules, notes, tier >= _LIES_FROM_TIER)
    return _pose(rng, theme, tier, puzzle)


def guesses(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """The record of a game of bulls and cows."""
    length, digits, notes = ((3, 6, 2), (4, 7, 3), (5, 9, 3), (6, 9, 3), (7, 9, 4))[tier - 1]
    worlds = arrangements(length, digits)
    having = [reduce(or_, (sets[x] for sets in worlds.where)) for x in range(digits)]

    def true_of(world: World) -> _Statement:
        guess = world
        while sorted(guess) == sorted(world):
            guess = tuple(rng.sample(range(digits), length))
        right = sum(a == b for a, b in zip(guess, world, strict=True))
        shared = len(set(guess) & set(world))
        holds = worlds.exactly(
            right, (sets[x] for sets, x in zip(worlds.where, guess, strict=True))
        )
        holds &= worlds.exactly(shared, (having[x] for x in guess))
        text = theme.say("tried", guess=_digits(guess), right=right, misplaced=shared - right)
        return _Statement(text, holds)

    rules = theme.say("rules", length=length, last=digits)
    return _pose(rng, theme, tier, _Puzzle(worlds, true_of, _digits, rules, notes))


def _digits(world: World) -> str:
    return "".join(str(value + 1) for value in world)


def _pose(rng: SeededRandom, theme: Phrases, tier: int, puzzle: _Puzzle) -> Deduction:
    while True:
        number = rng.below(puzzle.worlds.size)
        notes = _search(_NoteWriter(rng, puzzle, number), LEAST_CANDIDATES[tier])
        if notes and (false_note := _false_note(rng, puzzle, notes, number)):
            rules = f"{puzzle.rules} {theme.say('lies')}" if puzzle.lies else puzzle.rules
            answer = puzzle.code_of(puzzle.worlds.numbered(number))
            return Deduction(answer, rules, tuple(note.text for note in notes), false_note)


class _NoteWriter:
    """Random notes that hold in one world, each with about its share of the information."""

    def __init__(self, rng: SeededRandom, puzzle: _Puzzle, number: int) -> None:
        self.rng, self.puzzle, self._number = rng, puzzle, number
        self._world = puzzle.worlds.numbered(number)
        self._drawn: dict[tuple[bool, int], _Statement] = {}

    def note(self, others: Sequence[_Note]) -> _Note:
        """It repeats nothing that the others say."""
        worlds, share = self.puzzle.worlds, self.puzzle.notes
        taken = [each.worlds for note in others for each in note.statements]
        said: list[_Statement] = []
        holds = worlds.every
        for _ in range(2 * _STATEMENTS_AT_HAND):
            more = self._statement(true=bool(said) or not self.puzzle.lies)
            implied = (more.worlds & each.worlds in (more.worlds, each.worlds) for each in said)
            if more.worlds in taken or any(implied):
                self._drawn.popitem()  # So that the draws cannot run out.
                continue
            said.append(more)
            if not self.puzzle.lies:
                holds = _all(said)
            elif len(said) > 2:
                holds = worlds.exactly(1, (worlds.every ^ each.worlds for each in said))
            else:
                continue
            is_enough = (holds.bit_count() * 2 // 3) ** share <= worlds.size ** (share - 1)
            if is_enough or len(said) == _MOST_STATEMENTS:
                break
        return _Note(list(self.rng.shuffled(said)), holds)

    def _statement(self, *, true: bool) -> _Statement:
        """Statements are slow to make, so a few are drawn again and again."""
        key, worlds = (true, self.rng.below(_STATEMENTS_AT_HAND)), self.puzzle.worlds
        while key not in self._drawn:
            about = self._world if true else worlds.numbered(self.rng.below(worlds.size))
            statement = self.puzzle.true_of(about)
            if bool(statement.worlds & 1 << self._number) == true:
                self._drawn[key] = statement
        return self._drawn[key]


def _search(writer: _NoteWriter, least: int) -> list[_Note] | None:
    """Hill climbing, until the notes leave one world, and all but any one leave `least`."""

    def cost(notes: list[_Note]) -> int:
        left = (_all_but(notes, number).bit_count() for number in range(len(notes)))
        return 4 * (_all(notes).bit_count() - 1) + sum(max(0, least - each) for each in left)

    notes: list[_Note] = []
    while len(notes) < writer.puzzle.notes:
        notes.append(writer.note(notes))
    best = cost(notes)
    for _ in range(_SEARCH_STEPS):
        others = [*notes[1:], writer.note(notes[1:])]
        if (now := cost(others)) <= best:
            notes, best = others, now
        else:
            notes.append(notes.pop(0))
        if best == 0:
            return notes
    return None


def _false_note(
    rng: SeededRandom, puzzle: _Puzzle, notes: list[_Note], answer: int
) -> FalseNote | None:
    for number in rng.shuffled(range(len(notes))):
        rest = _all_but(notes, number)
        wrong = (rest ^ 1 << answer).bit_length() - 1
        writer = _NoteWriter(rng, puzzle, wrong)
        for _ in range(_TRIES_AT_A_FALSE_NOTE):
            note = writer.note(notes)
            if (rest & note.worlds).bit_count() == 1:
                return FalseNote(number, note.text, puzzle.code_of(puzzle.worlds.numbered(wrong)))
    return None


def _all(statements: Sequence[_Statement | _Note]) -> int:
    return reduce(and_, (each.worlds for each in statements))


def _all_but(notes: list[_Note], number: int) -> int:
    return _all(notes[:number] + notes[number + 1 :])
