"""A long run of actions, cut into chapters that each end on something achieved."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from escape_author.author.draw.picture import BoxLine
from escape_author.engine.design.mechanisms import mechanisms_of
from escape_author.engine.play.operators import Rules
from escape_author.engine.solver import Deed

_CHAPTERS_ON_A_PAGE = 9
_SHORTEST_AIM = 4
_MOST_ROWS = 12


class Chapters:
    """The chapters of a path, of a length that lets the whole path fill about a page."""

    def __init__(self, rules: Rules, path: Sequence[Deed]) -> None:
        self._room = rules.room
        self._aim = max(math.ceil(len(path) / _CHAPTERS_ON_A_PAGE), _SHORTEST_AIM)
        self._together = [
            *({item.name for item in each.items} for each in mechanisms_of(rules.room)),
            *(set(each.listens_to) for *_, each in rules.room.transitions() if each.sequence),
        ]
        # Of the actions that a lock waits for, the last is the one that opens it.
        last = {
            transition: deed
            for deed in path
            for operator in rules.operators_for.get(deed.action, ())
            if operator.span == deed.span
            for transition in operator.transitions
        }
        self._opens = {
            id(deed): each.name
            for transition, deed in last.items()
            for each in reversed(transition.writes)
            if (each.kind, each.role, each.value) == ("scene", "visible", 1)
        }

    def cut(self, deeds: Sequence[Deed]) -> Iterator[Sequence[Deed]]:
        start, aim = 0, self._aim
        while len(deeds) - start > aim * 1.5:
            ends = range(start + math.ceil(aim * 0.6), start + int(aim * 1.4) + 1)
            ends = range(ends.start, min(ends.stop, len(deeds) - 1))
            ideal = start + aim
            *_, end = max(
                (
                    not self._continues(deeds, end),
                    self._weight(deeds[end - 1]),
                    -abs(end - ideal),
                    end,
                )
                for end in ends
            )
            yield deeds[start:end]
            start = end
        if deeds:
            yield deeds[start:]

    def title(self, deeds: Sequence[Deed]) -> str:
        """Named after the last action of the highest weight."""
        deed = max(reversed(deeds), key=self._weight)
        if opened := self._opens.get(id(deed)):
            return f"Open {opened}"
        verb, arguments = deed.action.verb, deed.action.arguments
        if verb == "craft":
            return f"Make {arguments[0]}"
        if verb == "move":
            return f"Leave {deed.scene}"
        if verb == "click":
            return f"Use {arguments[0]}" if self._weight(deed) else f"Search {deed.scene}"
        return f"Solve {arguments[-1]}"

    def _continues(self, deeds: Sequence[Deed], index: int) -> bool:
        """Whether an action works on the same thing, sequence or mechanism as the one before it."""
        things = {deed.action.arguments[-1] for deed in deeds[index - 1 : index + 1]}
        return len(things) == 1 or any(things <= group for group in self._together)

    def _weight(self, deed: Deed) -> int:
        """Opening a scene counts most, then using a tool or a code, and picking up least."""
        if id(deed) in self._opens:
            return 3
        if deed.action.verb == "click":
            return int(deed.action.arguments[0] in self._room.item_named)
        return 1 if deed.action.verb == "move" else 2


def action_rows(deeds: Sequence[Deed], most: int = _MOST_ROWS) -> list[BoxLine]:
    """The actions under the names of their scenes; of too many, the first and the last few."""
    if len(deeds) > most:
        kept = most // 3
        gap = BoxLine(f"… {len(deeds) - 2 * kept:,} more actions …", "aside")
        return [*action_rows(deeds[:kept]), gap, *action_rows(deeds[-kept:])]
    rows = []
    for scene, here in groupby(deeds, key=lambda deed: deed.scene):
        rows.append(BoxLine(scene, "heading"))
        rows += [BoxLine(str(deed.action), "entry", deed.span.line) for deed in here]
    return rows
