"""How many answers a player without the clue has to choose from."""

from math import prod

from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.order import Order
from escape_author.engine.format.room import Transition
from escape_author.engine.format.spelling import fold_loosely

_MOST = 10**15  # JSON readers hold whole numbers exactly only up to about here.


def choices_of(transition: Transition) -> int | None:
    """For a code or a sequence whose length is known. None if it has neither, or if the code is
    in a script whose alphabet is not known.
    """
    if sequence := transition.sequence:
        return int(min(len(transition.listens_to) ** min(len(sequence.items), 50), _MOST))
    codes = [[c for c in fold_loosely(code) if c.isalnum()] for code in transition.codes]
    if not codes or not all(code and "".join(code).isascii() for code in codes):
        return None
    return min(min(prod(10 if c.isdigit() else 26 for c in code[:20]) for code in codes), _MOST)


def choices_in(order: Order, puzzle: Puzzle) -> int | None:
    """Also for a lock that reads the positions of dials, which are then its alphabet."""
    parts = [part for part in puzzle.payoffs if isinstance(part, Transition)]
    if known := [count for part in parts if (count := choices_of(part))]:
        return min(known)
    rules, puzzles = order.game.rules, order.network.puzzles
    sizes: dict[object, int] = {}
    for read in (each for part in parts[:1] for c in part.requires for each in c.reads):
        item = rules.room.item_named.get(read.name) if read.kind == "item" else None
        presses = (each for state in item.states for each in state.transitions) if item else ()
        if item and any(each in puzzles and puzzles[each].is_mechanism for each in presses):
            sizes[item] = len(item.states)
        elif read.kind == "counter" and (counter := rules.room.counter_named[read.name]).wraps:
            sizes[counter] = counter.max - counter.min + 1
    return min(prod(sizes.values()), _MOST) if sizes else None
