"""A long run of actions, cut into chapters that each end on something achieved."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from escape_author.author.draw.picture import Row
from escape_author.engine.format.room import Trigger
from escape_author.engine.play.operators import Rules
from escape_author.engine.solver.proof.state_graph import Deed

_CHAPTERS_ON_A_PAGE = 9
_SHORTEST_AIM = 4
_MOST_ROWS = 12


def chapter_length(total: int) -> int:
    """The number of actions in a chapter that lets `total` of them fill about a page."""
    return max(math.ceil(total / _CHAPTERS_ON_A_PAGE), _SHORTEST_AIM)


def chapters(rules: Rules, deeds: Sequence[Deed], aim: int) -> Iterator[Sequence[Deed]]:
    start = 0
    while len(deeds) - start > aim * 1.5:
        ends = range(start + math.ceil(aim * 0.6), start + int(aim * 1.4) + 1)
        ends = range(ends.start, min(ends.stop, len(deeds) - 1))
        ideal = start + aim
        *_, end = max(
            (not _continues(deeds, end), _weight(rules, deeds[end - 1]), -abs(end - ideal), end)
            for end in ends
        )
        yield deeds[start:end]
        start = end
    if deeds:
        yield deeds[start:]


def chapter_title(rules: Rules, deeds: Sequence[Deed]) -> str:
    """After the weightiest action, and the last of those."""
    deed = max(reversed(deeds), key=lambda deed: _weight(rules, deed))
    if opened := _opened(rules, deed):
        return f"Open {opened[0].target}"
    verb, arguments = deed.action.verb, deed.action.arguments
    if verb == "craft":
        return f"Make {arguments[0]}"
    if verb == "move":
        return f"Leave {deed.scene}"
    if verb == "click":
        return f"Use {arguments[0]}" if _weight(rules, deed) else f"Search {deed.scene}"
    return f"Solve {arguments[-1]}"


def action_rows(deeds: Sequence[Deed], most: int = _MOST_ROWS) -> list[Row]:
    """The actions under the names of their scenes; of too many, the first and the last few."""
    if len(deeds) > most:
        kept = most // 3
        gap = Row(f"… {len(deeds) - 2 * kept:,} more actions …", "aside")
        return [*action_rows(deeds[:kept]), gap, *action_rows(deeds[-kept:])]
    rows = []
    for scene, here in groupby(deeds, key=lambda deed: deed.scene):
        rows.append(Row(scene, "heading"))
        rows += [Row(str(deed.action), "entry", deed.span.line) for deed in here]
    return rows


def _continues(deeds: Sequence[Deed], index: int) -> bool:
    """Whether an action works on the same thing as the one before it."""
    return deeds[index].action.arguments[-1] == deeds[index - 1].action.arguments[-1]


def _weight(rules: Rules, deed: Deed) -> int:
    """Opening a scene counts most, then using a tool or a code, and picking up least."""
    if _opened(rules, deed):
        return 3
    if deed.action.verb == "click":
        return int(deed.action.arguments[0] in rules.room.item_named)
    return 1 if deed.action.verb == "move" else 2


def _opened(rules: Rules, deed: Deed) -> list[Trigger]:
    return [
        trigger
        for operator in rules.operators_for.get(deed.action, ())
        if operator.span == deed.span
        for transition in operator.transitions
        for trigger in transition.triggers
        if trigger.kind == "scene" and trigger.value
    ]
