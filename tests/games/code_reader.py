"""Solves the deduced codes from the words that a player reads, with none of the generator."""

import re
from collections import defaultdict
from itertools import permutations
from string import ascii_uppercase

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
MONTHS = "January February March April May June July August September October"


def notes_of(notice, texts):
    """The true notes of a lock in order, and any false one by its number."""
    count, topic = re.search(r"(?:all (\d)|both) of my (.+?) notes", notice).groups("2")
    form = rf'"{topic}, note (\d) of {count}"(?:, is (?:dated|in) (\w+)[^"]*)?, and reads: "(.*)"'
    found = [match.groups() for text in texts if (match := re.search(form, text))]
    forged = re.findall(rf"the {topic} note in (\w+) ink is the forgery", " ".join(texts))
    found.sort(key=lambda note: (note[1] not in forged, MONTHS.find(note[1] or "")))
    true = {int(number): text for number, _, text in found}
    false = {int(number) - 1: text for number, _, text in found if text != true[int(number)]}
    return [true[number + 1] for number in range(int(count))], false


def reader_of(notice):
    """A function from the notice and some notes to every code that they allow."""
    marks = {
        "no ties": ordering,
        "some may be equal": arithmetic,
        "No two had the same": matching,
        "misplaced": guesses,
        "words for practice": substitution,
        "next number of the key": shift,
        "northernmost": route,
        "Make the changes": reshuffle,
        "Only one choice makes the total": ledger,
        "Only one sequence": manoeuvres,
    }
    (reader,) = (reader for mark, reader in marks.items() if mark in notice)
    return reader


def names_in(text):
    return re.split(", | and ", text)


def numbers_in(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def sentences(note):
    return note.rstrip(".").split(". ")


def solutions(notice, notes, groups, values, meaning, distinct=True):
    """Backtracking. `meaning` turns a sentence, with X for each name, into a test."""
    names = [name for group in groups for name in group]
    any_name = re.compile(rf"\b(?:[Tt]he one with the )?({'|'.join(names)})\b")
    lies = int("exactly one statement is false" in notice)
    statements = [
        (number, any_name.findall(each), meaning(any_name.sub("X", each)))
        for number, note in enumerate(notes)
        for each in sentences(note)
    ]
    names.sort(key=lambda name: -sum(name in about for _, about, _ in statements))
    due = [[s for s in statements if max(map(names.index, s[1])) == n] for n in range(len(names))]

    def extend(given, false):
        if len(given) == len(names):
            yield from [given] * (set(false) == {lies})
            return
        name = names[len(given)]
        group = next(each for each in groups if name in each)
        for value in set(values) - {given.get(other) for other in group if distinct}:
            now, counts = given | {name: value}, list(false)
            for number, about, test in due[len(given)]:
                counts[number] += not test(*map(now.get, about))
            if max(counts) <= lies:
                yield from extend(now, counts)

    return extend({}, [0] * len(notes))


def first_that_fits(text, tests):
    return next(test for words, test in tests.items() if re.search(words, text))


def ordering(notice, notes):
    names = names_in(re.search(r": ([^:]+)\. There were no ties", notice)[1])

    def meaning(text):
        n = [*numbers_in(text), 0][0]
        tests = {
            "somewhere ahead": lambda a, b: a < b,
            "somewhere behind": lambda a, b: a > b,
            "immediately ahead": lambda a, b: a + 1 == b,
            "places ahead": lambda a, b: a + n == b,
            "next to each other": lambda a, b: abs(a - b) == 1,
            "places apart": lambda a, b: abs(a - b) == n,
            "either": lambda a: ORDINALS[a] in text,
        }
        return first_that_fits(text, tests)

    for place in solutions(notice, notes, [names], range(len(names)), meaning):
        yield "".join(name[0] for name in sorted(names, key=place.get))


def arithmetic(notice, notes):
    names = names_in(re.search(r"the figures for (.+?), in that order", notice)[1])

    def meaning(text):
        n = [*numbers_in(text), 0][0]
        tests = {
            "an odd number between": lambda a, b: (a + b) % 2 == 1,
            "between them": lambda a, b: a + b == n,
            r"exactly \d more": lambda a, b: a == b + n,
            "more than": lambda a, b: a > b,
            "differ by": lambda a, b: abs(a - b) == n,
            "multiplied together, end in": lambda a, b: a * b % 10 == n,
        }
        return first_that_fits(text, tests)

    for figure in solutions(notice, notes, [names], range(1, 10), meaning, distinct=False):
        yield "".join(str(figure[name]) for name in names)


def matching(notice, notes):
    found = re.search(r'"(.+?) each had one of .+?: (.+?)\. No two', notice)
    people, things = map(names_in, found.groups())

    def meaning(text):
        figures = numbers_in(text)
        tests = {
            "X was X": lambda a, b: a == b,
            "a lower": lambda a, b: a < b,
            "a higher": lambda a, b: a > b,
            "neighbouring": lambda a, b: abs(a - b) == 1,
            r"exactly \d higher": lambda a, b: a == b + figures[0],
            "either": lambda a: a in figures,
            "add up to": lambda a, b: a + b == figures[0],
        }
        return first_that_fits(text, tests)

    for seat in solutions(notice, notes, [people, things], range(1, len(people) + 1), meaning):
        pairs = zip(sorted(people, key=seat.get), sorted(things, key=seat.get), strict=True)
        yield "".join(person[0] + thing[0].upper() for person, thing in pairs)


def guesses(notice, notes):
    length, last = re.search(r"(\d) different digits, each from 1 to (\d)", notice).groups()
    tries = re.findall(r"(\d+) scored (\d) right and (\d) misplaced", " ".join(notes))
    for code in permutations("123456789"[: int(last)], int(length)):
        if all(
            sum(map(str.__eq__, code, tried)) == int(right)
            and len(set(code) & set(tried)) == int(right) + int(misplaced)
            for tried, right, misplaced in tries
        ):
            yield "".join(code)


def substitution(notice, notes):
    message = notes[0].removeprefix("The code: ").rstrip(".").split(", ")
    samples = [each.split(": ") for note in notes[1:] for each in sentences(note)]

    def can_mean(sign, letter):
        if "jumbled" in notice:
            return all((sign in signs.split(", ")) == (letter in word) for word, signs in samples)
        pairs = (pair for w, signs in samples for pair in zip(w, signs.split(", "), strict=True))
        return all((a == letter) == (b == sign) for a, b in pairs)

    def extend(code):
        if len(code) == len(message):
            yield code
            return
        for letter in ascii_uppercase:
            if letter not in code and can_mean(message[len(code)], letter):
                yield from extend(code + letter)

    return extend("")


def shift(notice, notes):
    rows = {note.split()[1].strip(":"): note.split(": ")[1][:-1].split(", ") for note in notes}
    ring = rows["ring"] if "my own ring" in notice else list(ascii_uppercase)
    code = ""
    for number, letter in enumerate(rows["message"]):
        steps = int(rows["key"][number % len(rows["key"])])
        if code and "further still" in notice:
            steps += ring.index(code[-1]) + 1
        code += ring[(ring.index(letter) + steps) % len(ring)]
    if "reading order" in notice:
        code = "".join(code[int(place) - 1] for place in rows["reading"])
    yield code


def route(_, notes):
    form = r"Row by row: (.+)\. Start in row (\d), column (\d), facing (\w+)\."
    cells, row, column, facing = re.fullmatch(form, notes[0]).groups()
    grid = [each.split() for each in cells.split(" / ")]
    at = complex(int(column) - 1, int(row) - 1)
    heading, code = {"north": -1j, "south": 1j, "east": 1, "west": -1}[facing], ""
    for turn, paces in re.findall(r"Turn (\w+) and go (\d)", " ".join(notes)):
        heading *= {"right": 1j, "left": -1j}[turn]
        at += heading * int(paces)
        code += grid[int(at.imag) % len(grid)][int(at.real) % len(grid)]
    yield code


def reshuffle(_, notes):
    row = numbers_in(notes[0])
    for change in (each for note in notes[1:] for each in sentences(note)):
        places = [ORDINALS.index(word) for word in change.split() if word in ORDINALS]
        a, b = places or sorted(map(row.index, numbers_in(change)))
        if change.startswith("Swap"):
            row[a], row[b] = row[b], row[a]
        elif change.startswith("Reverse"):
            row = row[:a] + row[a : b + 1][::-1] + row[b + 1 :]
        else:
            row.insert(b, row.pop(a))
    yield "".join(map(str, row))


def both_ends(start, steps, end, digits):
    """Every row of choices from `start` to `end`. A step is two pairs: a move, and its undoing."""
    half = len(steps) // 2
    front, back = [("", start)], [("", end)]
    for step in steps[:half]:
        front = [(code + digits[n], step[n][0](at)) for code, at in front for n in (0, 1)]
    for step in reversed(steps[half:]):
        back = [(digits[n] + code, step[n][1](at)) for code, at in back for n in (0, 1)]
    heads = defaultdict(list)
    for code, at in front:
        heads[at].append(code)
    return (head + tail for tail, at in back for head in heads.get(at, ()))


def ledger(_, notes):
    amounts = [each for note in notes[1:] for each in numbers_in(note.split(": ")[1])]
    steps = [[(int, int), (lambda x, a=a: x + a, lambda x, a=a: x - a)] for a in amounts]
    return both_ends(0, steps, *numbers_in(notes[0]), "01")


def manoeuvres(notice, notes):
    start, end = ("".join(each.split(": ")[1].split(", ")) for each in sentences(notes[0]))

    def move_of(note):
        places = [each - 1 for each in numbers_in(note.split(": ")[1])]
        origins = sorted(range(len(places)), key=places.__getitem__)
        return [lambda row, o=o: "".join([row[n] for n in o]) for o in (places, origins)]

    length = int(re.search(r"It took (\d+)", notice)[1])
    return both_ends(start, [list(map(move_of, notes[1:]))] * length, end, "12")
