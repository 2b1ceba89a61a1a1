"""The states that each item of a group gets in the plain room.

An item could have one for every combined state. Most of those it need not tell apart, so they are
merged by partition refinement: start from what the item shows and does, and split until each of its
states says what to set the other items to.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from escape_author.engine.format.room import Item
from escape_author.engine.plain_export.projection import Path, PlainEdge, Projection


class PlainState(NamedTuple):
    """The source's state that it `shows`, and its edges, with the plain states that each sets."""

    shows: int
    edges: list[tuple[PlainEdge, dict[str, int]]]


PlainStates = dict[str, list[PlainState]]
"""By the name of their item."""


def minimise(projection: Projection) -> PlainStates:
    return _Partition(projection).plain_states()


class _Partition:
    """`classes` has, for each item and each combined state, the number of the item's plain state.

    An item that is gone has none, and nor has any once the game is won.
    """

    def __init__(self, projection: Projection) -> None:
        self.projection, self.items = projection, projection.items
        numbers = range(len(projection.states))
        self.classes = [
            _numbered(self._output(index, item, n) for n in numbers)
            for index, item in enumerate(self.items)
        ]
        is_stable = False
        while not is_stable:
            is_stable = True
            for index, old in enumerate(self.classes):
                self.classes[index] = _numbered(self._signature(index, n) for n in numbers)
                is_stable &= self.classes[index] == old

    def plain_states(self) -> PlainStates:
        found: PlainStates = {}
        examples: list[dict[int, int]] = [{} for _ in self.items]
        for item, classes, example in zip(self.items, self.classes, examples, strict=True):
            for number, class_ in enumerate(classes):
                if class_ is not None:
                    example.setdefault(class_, number)
            found[item.name] = [PlainState(self._shown(n, item), []) for n in example.values()]
        for index, item in enumerate(self.items):
            for class_, number in examples[index].items():
                for path in self.projection.paths[number][index]:
                    for edge, changes in zip(path, self._changes(number, path), strict=True):
                        sets = {other: _placed(found[other], to) for other, to in changes}
                        found[item.name][class_].edges.append((edge, sets))
        return found

    def _shown(self, number: int, item: Item) -> int:
        return self.projection.value(number, "state", item)

    def _output(self, index: int, item: Item, number: int) -> Hashable:
        """A plain state's applies are used up, so it must not come back once one has been made."""
        if not self.projection.is_live(number, item):
            return None
        edges = tuple(edge[:3] for path in self.projection.paths[number][index] for edge in path)
        return self._shown(number, item), self.projection.waits_left(number, item), edges

    def _signature(self, index: int, number: int) -> Hashable:
        class_, paths = self.classes[index][number], self.projection.paths[number][index]
        return None if class_ is None else (class_, *(self._changes(number, p) for p in paths))

    def _changes(self, number: int, path: Path) -> tuple[tuple[tuple[str, int], ...], ...]:
        """For each edge, the items to set and their classes.

        After a win only descriptions matter, so the source's state N then stands here as -1 - N.
        """
        changes = []
        for edge in path:
            sets = []
            for item, classes in zip(self.items, self.classes, strict=True):
                if (class_ := classes[edge.after]) is not None:
                    sets += [(item.name, class_)] if class_ != classes[number] else []
                elif self.projection.value(edge.after, "present", item):
                    shown = self._shown(edge.after, item)
                    sets += [(item.name, -1 - shown)] if shown != self._shown(number, item) else []
            changes.append(tuple(sets))
            number = edge.after
        return tuple(changes)


def _numbered(keys: Iterable[Hashable]) -> list[int | None]:
    """Equal keys get equal numbers, in order of first occurrence; None stays None."""
    numbers: dict[Hashable, int] = {}
    return [None if key is None else numbers.setdefault(key, len(numbers)) for key in keys]


def _placed(states: list[PlainState], class_: int) -> int:
    if class_ >= 0:
        return class_
    if all(state.shows != -1 - class_ for state in states):
        states.append(PlainState(-1 - class_, []))
    return next(number for number, state in enumerate(states) if state.shows == -1 - class_)
