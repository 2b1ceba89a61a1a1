"""Codes that are worked out from a message and the parts of its key."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import perm, prod
from string import ascii_uppercase
from typing import Any, NamedTuple

from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers.deduction import LEAST_CANDIDATES, Deduction, FalseNote
from escape_author.games.generator.tiers.themes import Phrases, sentence

_JUMBLED_FROM_TIER = 3
_REDRAWS = 150
_HEADINGS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
_CHANGES = ("swap", "reverse", "move", "swap pieces", "reverse pieces")
_TURNS = {"left": -1, "right": 1}


class _KeyPart(NamedTuple):
    """What one note says, and the value that the decoder takes from it."""

    text: str
    value: Any


def substitution(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """One note has the message, and the others have words in the same signs.

    A letter can be told from the rest exactly when no other occurs in the words as it does.
    """
    length, notes, each = ((3, 1, 2), (5, 2, 2), (5, 2, 3), (6, 3, 3), (8, 4, 2))[tier - 1]
    jumbled = tier >= _JUMBLED_FROM_TIER
    sign = dict(zip(ascii_uppercase, rng.shuffled(theme.words("signs")), strict=False))

    def occurrences(words: list[str]) -> dict[str, tuple[int, ...]]:
        find = str.count if jumbled else str.find
        return {letter: tuple(find(word, letter) for word in words) for letter in ascii_uppercase}

    def readings(message: Sequence[str], groups: list[list[str]]) -> int:
        found = occurrences([word for group in groups for word in group])
        alike, wanted = Counter(found.values()), Counter(found[letter] for letter in message)
        return prod(perm(alike[way], count) for way, count in wanted.items())

    def spelt(key: str, letters: Sequence[str], word: str = "") -> str:
        return theme.say(key, word=word, spelling=", ".join(sign[letter] for letter in letters))

    def sample(word: str) -> str:
        return spelt("sample", rng.sample(word, len(word)) if jumbled else word, word)

    while True:
        words = rng.sample(theme.words("samples"), notes * each)
        groups = [words[number::notes] for number in range(notes)]
        found = occurrences(words)
        clear = [x for x in sorted(set("".join(words))) if [*found.values()].count(found[x]) == 1]
        message, other = rng.sample(clear, length), rng.sample(clear, length)
        fewer = (groups[:number] + groups[number + 1 :] for number in range(notes))
        is_hard = all(readings(message, some) >= LEAST_CANDIDATES[tier] for some in fewer)
        if len(message) == length and message != other and is_hard:
            break
    return Deduction(
        "".join(message),
        f"{theme.say('rules')} {theme.say('jumbled' if jumbled else 'in order')}",
        (spelt("message", message), *(" ".join(map(sample, group)) for group in groups)),
        FalseNote(0, spelt("message", other), "".join(other)),
    )


def shift(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """A Vigenère cipher, on a mixed alphabet from tier 2, and with a transposition from tier 4."""
    length, period, size = ((4, 2, 26), (5, 2, 10), (7, 3, 12), (8, 3, 14), (11, 4, 16))[tier - 1]
    letters = sorted(rng.sample(ascii_uppercase, size))

    def part(key: str, values: Sequence[object]) -> _KeyPart:
        return _KeyPart(theme.say(key, row=", ".join(map(str, values))), values)

    def decode(
        message: list[str],
        key: list[int],
        ring: Sequence[str] = ascii_uppercase,
        order: Sequence[int] = range(1, length + 1),
    ) -> str:
        plain: list[str] = []
        for number, letter in enumerate(message):
            carried = ring.index(plain[-1]) + 1 if plain and tier == 5 else 0
            plain.append(ring[(ring.index(letter) + key[number % period] + carried) % size])
        return "".join(plain[place - 1] for place in order)

    draws: list[Callable[[], _KeyPart]] = [
        lambda: part("message", rng.sample(letters, length)),
        lambda: part("key", rng.sample(range(1, 10), period)),
        lambda: part("ring", rng.sample(letters, size)),
        lambda: part("order", rng.sample(range(1, length + 1), length)),
    ][: (2, 3, 3, 4, 4)[tier - 1]]
    steps = ["rules", "own ring" if tier > 1 else "plain ring"]
    steps += ["carry"] * (tier == 5) + ["reorder"] * (tier >= 4)
    return _pose(rng, tier, " ".join(map(theme.say, steps)), draws, decode)


def route(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """A walk over a grid of digits, by turns that depend on the way one faces."""
    size, legs, stops = ((4, 1, 3), (4, 2, 2), (5, 2, 3), (6, 3, 3), (7, 4, 3))[tier - 1]

    def grid() -> _KeyPart:
        rows = [[1 + rng.below(9) for _ in range(size)] for _ in range(size)]
        start = 1 + rng.below(size), 1 + rng.below(size), rng.below(len(_HEADINGS))
        facing = list(_HEADINGS)[start[2]]
        cells = " / ".join(" ".join(map(str, row)) for row in rows)
        text = theme.say("grid", cells=cells, row=start[0], column=start[1], facing=facing)
        return _KeyPart(text, (rows, start))

    def leg() -> _KeyPart:
        moves = [(rng.choice(list(_TURNS)), 1 + rng.below(size - 1)) for _ in range(stops)]
        return _KeyPart(" ".join(theme.say("move", turn=a, paces=b) for a, b in moves), moves)

    def decode(plan: tuple[list[list[int]], tuple[int, ...]], *walk: list[tuple[str, int]]) -> str:
        (rows, (row, column, facing)), code = plan, ""
        for turn, paces in (move for moves in walk for move in moves):
            facing = (facing + _TURNS[turn]) % len(_HEADINGS)
            down, across = list(_HEADINGS.values())[facing]
            row, column = row + down * paces, column + across * paces
            code += str(rows[(row - 1) % size][(column - 1) % size])
        return code

    return _pose(rng, tier, theme.say("rules"), [grid, *[leg] * legs], decode)


def reshuffle(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """A row of digits, and changes to it that name places and digits by turns."""
    length, notes, each = ((4, 1, 3), (5, 2, 2), (6, 2, 4), (8, 3, 4), (9, 4, 4))[tier - 1]
    digits, ordinals = sorted(rng.sample(range(1, 10), length)), theme.words("ordinals")

    def first_row() -> _KeyPart:
        row = rng.sample(digits, length)
        return _KeyPart(theme.say("first row", row=", ".join(map(str, row))), row)

    def changes() -> _KeyPart:
        made: list[tuple[Any, ...]] = [
            (key, *sorted(rng.sample(range(length), 2)), *rng.sample(digits, 2))
            for key in rng.sample(_CHANGES, each)
        ]
        texts = (
            theme.say(key, low=ordinals[low], high=ordinals[high], a=a, b=b)
            for key, low, high, a, b in made
        )
        return _KeyPart(" ".join(map(sentence, texts)), made)

    def decode(first: list[int], *lists: list[tuple[str, int, int, int, int]]) -> str:
        row = list(first)
        for key, low, high, a, b in (change for made in lists for change in made):
            if key.endswith("pieces"):
                low, high = sorted((row.index(a), row.index(b)))
            if key.startswith("reverse"):
                row[low : high + 1] = row[low : high + 1][::-1]
            elif key.startswith("swap"):
                row[low], row[high] = row[high], row[low]
            else:
                row.insert(high, row.pop(low))
        return "".join(map(str, row))

    return _pose(rng, tier, theme.say("rules"), [first_row, *[changes] * notes], decode)


def _pose(
    rng: SeededRandom,
    tier: int,
    rules: str,
    draws: Sequence[Callable[[], _KeyPart]],
    decode: Callable[..., str],
) -> Deduction:
    """Decoding has one result. A note is shown to be needed by others that give other results."""

    def rivals(number: int) -> list[FalseNote]:
        values = [part.value for part in parts]
        found: dict[str, FalseNote] = {}
        for _ in range(_REDRAWS):
            text, values[number] = draws[number]()
            if (code := decode(*values)) != answer:
                found[code] = FalseNote(number, text, code)
            if len(found) == LEAST_CANDIDATES[tier]:
                return list(found.values())
        return []

    while True:
        parts = [draw() for draw in draws]
        answer = decode(*(part.value for part in parts))
        others = [rivals(number) for number in range(len(parts))]
        texts = tuple(part.text for part in parts)
        if all(others) and ", ".join(answer) not in texts[0]:
            return Deduction(answer, rules, texts, rng.choice(others)[0])
