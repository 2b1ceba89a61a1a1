"""Codes that are a row of two-way choices, and that only a search can find.

Each further digit doubles the search, so the size can be set beyond any player. The room sells the
digits one at a time for a walk, and so the steps that a player takes show how far they can search.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from operator import itemgetter
from string import ascii_uppercase
from typing import TypeVar

from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers.deduction import Deduction
from escape_author.games.generator.tiers.themes import Phrases

_State = TypeVar("_State", bound=Hashable)
_Choice = Sequence[Callable[[_State], _State]]

_LENGTHS = {3: 20, 4: 24, 5: 28}
_PIECES = 14


def ledger(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """Subset sum. The amounts are large enough that few subsets share a total."""
    length = _LENGTHS[tier]
    half, least = length // 2, 2**length // 2
    while True:
        amounts = [least + rng.below(8 * least) for _ in range(length)]
        chosen = [rng.below(2) for _ in amounts]
        total = sum(amount * bit for amount, bit in zip(amounts, chosen, strict=True))
        onward = [(int, amount.__add__) for amount in amounts[:half]]
        back = [(int, amount.__rsub__) for amount in amounts[half:]]
        if _ways(0, onward, total, back) == 1:
            break
    lists = (
        theme.say("amounts", first=at + 1, last=at + half, row=_row(amounts[at : at + half]))
        for at in (0, half)
    )
    notes = (theme.say("total", total=total), *lists)
    return Deduction("".join(map(str, chosen)), theme.say("rules", length=length), notes)


def manoeuvres(rng: SeededRandom, theme: Phrases, tier: int) -> Deduction:
    """A permutation, to be written as a product of two others."""
    length, places = _LENGTHS[tier], range(_PIECES)
    half = length // 2
    while True:
        orders = [rng.sample(places, _PIECES) for _ in range(2)]
        moves = [itemgetter(*order) for order in orders]
        undoings = [itemgetter(*map(order.index, places)) for order in orders]
        chosen = [rng.below(2) for _ in range(length)]
        end = start = tuple(rng.sample(ascii_uppercase[:_PIECES], _PIECES))
        for bit in chosen:
            end = moves[bit](end)
        if _ways(start, [moves] * half, end, [undoings] * half) == 1:
            break
    rules = (
        theme.say("move", number=number + 1, row=_row([place + 1 for place in order]))
        for number, order in enumerate(orders)
    )
    notes = (theme.say("ends", start=_row(start), end=_row(end)), *rules)
    answer = "".join(str(bit + 1) for bit in chosen)
    return Deduction(answer, theme.say("rules", length=length), notes)


def _ways(
    start: _State, onward: Sequence[_Choice[_State]], end: _State, back: Sequence[_Choice[_State]]
) -> int:
    """How many rows of choices lead from the start to the end, by meeting in the middle."""

    def results(state: _State, choices: Sequence[_Choice[_State]]) -> list[_State]:
        states = [state]
        for options in choices:
            states = [result for option in options for result in map(option, states)]
        return states

    middles = Counter(results(start, onward))
    return sum(middles.get(state, 0) for state in results(end, back))


def _row(values: Sequence[object]) -> str:
    return ", ".join(map(str, values))
