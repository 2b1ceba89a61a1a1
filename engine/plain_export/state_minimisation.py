"""The states that each item of a group gets in the plain room.

An item could have one for every combined state. Most of those it need not tell apart, so they are
merged, as in minimising an automaton: start from what the item shows and does, and split until each
of its states says what to set the other items to.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from escape_author.engine.format.room import Item
from escape_author.engine.plain_export.machine import Applied, Machine, Move, State, Turn


class Copy(NamedTuple):
    """A plain state: the source's state that it shows, and its turns with the states they set."""

    shows: int
    turns: list[tuple[Turn, dict[str, int]]]


def mirror(machine: Machine) -> dict[str, list[Copy]]:
    """The plain states of each item, by its name."""
    return _Mirrors(machine).copies()


class _Mirrors:
    """The merged states of a machine's items.

    `classes` has, for each item and each combined state, the number of the item's plain state. An
    item that is gone has none, and nor has any once the game is won.
    """

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.names: list[str] = [item.name for item in machine.items]
        self.classes = [
            _numbered(self._looks(index, item, n) for n in range(len(machine.states)))
            for index, item in enumerate(machine.items)
        ]
        self.shown: list[list[int]] = []
        is_stable = False
        while not is_stable:
            is_stable = True
            for index, old in enumerate(self.classes):
                self.classes[index] = _numbered(self._sets(index, n) for n in range(len(old)))
                is_stable &= self.classes[index] == old

    def copies(self) -> dict[str, list[Copy]]:
        states, found = self.machine.states, {}
        examples: list[dict[int, int]] = [{} for _ in self.names]
        for name, classes, example in zip(self.names, self.classes, examples, strict=True):
            for number, class_ in enumerate(classes):
                if class_ is not None:
                    example.setdefault(class_, number)
            found[name] = [Copy(states[number].get(name, 0), []) for number in example.values()]
        for index, name in enumerate(self.names):
            for class_, number in examples[index].items():
                for move in self.machine.moves[number][index]:
                    for turn, changes in zip(move, self._changes(number, move), strict=True):
                        sets = {other: _placed(found[other], to) for other, to in changes}
                        found[name][class_].turns.append((turn, sets))
        return found

    def _looks(self, index: int, item: Item, number: int) -> Hashable:
        """A plain state's applies are used up, so it must not come back once one has been made."""
        state = self.machine.states[number]
        if not _is_live(state, item.name):
            return None
        own = frozenset(
            (key, count)
            for key, count in state.items()
            if isinstance(key, Applied) and key.item == item.name
        )
        moves = self.machine.moves[number][index]
        return state.get(item.name, 0), own, tuple(turn[:3] for move in moves for turn in move)

    def _sets(self, index: int, number: int) -> Hashable:
        class_, moves = self.classes[index][number], self.machine.moves[number][index]
        return None if class_ is None else (class_, *(self._changes(number, m) for m in moves))

    def _changes(self, number: int, move: Move) -> tuple[tuple[tuple[str, int], ...], ...]:
        """For each turn, the items to set and their classes.

        After a win only looks matter, so the source's state N then stands here as -1 - N.
        """
        states, changes = self.machine.states, []
        for turn in move:
            was, now = states[number], states[turn.after]
            sets = []
            for name, classes in zip(self.names, self.classes, strict=True):
                if (class_ := classes[turn.after]) is not None:
                    sets += [(name, class_)] if class_ != classes[number] else []
                elif not now.get(("gone", name)) and now.get(name, 0) != was.get(name, 0):
                    sets.append((name, -1 - now.get(name, 0)))
            changes.append(tuple(sets))
            number = turn.after
        return tuple(changes)


def _is_live(state: State, name: str) -> bool:
    return not (state.get("won") or state.get(("gone", name)))


def _numbered(keys: Iterable[Hashable]) -> list[int | None]:
    """Equal keys get equal numbers, in the order of their first showing; None stays None."""
    numbers: dict[Hashable, int] = {}
    return [None if key is None else numbers.setdefault(key, len(numbers)) for key in keys]


def _placed(copies: list[Copy], class_: int) -> int:
    if class_ >= 0:
        return class_
    if all(copy.shows != -1 - class_ for copy in copies):
        copies.append(Copy(-1 - class_, []))
    return next(number for number, copy in enumerate(copies) if copy.shows == -1 - class_)
