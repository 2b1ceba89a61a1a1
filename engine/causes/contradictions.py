"""Conditions of version 2 that can be seen never to hold, without playing the room."""

from collections.abc import Iterator
from typing import NamedTuple

from escape_author.engine.format.conditions import At, Count, Not, positive
from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.prose import Branch
from escape_author.engine.format.room import Condition, Room, Transition
from escape_author.engine.format.sums import OPPOSITE, coefficients
from escape_author.engine.spans import Span

_ALL_AT_ONCE = "all conditions must hold at once: for either one, write two entries"

_Range = tuple[int, int]


class Contradiction(NamedTuple):
    """`labels` are other places that bear on it, each with a remark."""

    condition: Condition
    reason: str
    advice: str
    labels: tuple[tuple[Span, str], ...] = ()


def contradiction_in(room: Room, owner: str, part: Guarded) -> Contradiction | None:
    """The first condition of a part that cannot hold, by itself or beside those before it."""
    found = (*_on_parts(room, owner, part), *on_counters(room, part.requires))
    return min(found, key=lambda each: each.condition.text.span, default=None)


def _on_parts(room: Room, owner: str, part: Guarded) -> Iterator[Contradiction]:
    item = room.item_named.get(owner)
    home = room.scene_of[item] if item else room.scene_named.get(owner)
    # A reward may follow a `move_player`, and a sequence may end in another scene.
    if isinstance(part, Branch) or (
        isinstance(part, Transition) and (part.sequence or not part.waits)
    ):
        home = None
    for index, condition in enumerate(part.requires):
        for earlier in part.requires[:index]:
            if _excludes(earlier, condition):
                yield _conflict(condition, earlier)
        place = positive(condition)
        is_denied = place is not condition
        if home and isinstance(place, At) and (place.target == home.name) == is_denied:
            reason = f"the player is in '{home.name}' whenever this is read"
            yield Contradiction(condition, reason, "remove it, or move this to the scene meant")


def _conflict(condition: Condition, earlier: Condition) -> Contradiction:
    reason = f"it is also required that {earlier.describe()}"
    return Contradiction(condition, reason, _ALL_AT_ONCE, ((earlier.text.span, "also required"),))


def _excludes(one: Condition, other: Condition) -> bool:
    if isinstance(one, Not) != isinstance(other, Not):
        return bool(positive(one).implies) and positive(one).implies == positive(other).implies
    if isinstance(one, At) and isinstance(other, At):
        return one.target != other.target
    values = {each.variable: each.value for each in one.implies}
    return any(values.get(each.variable, each.value) != each.value for each in other.implies)


def on_counters(room: Room, requires: tuple[Condition, ...]) -> Iterator[Contradiction]:
    """Interval arithmetic. Each comparison narrows the range of its own sum for the later ones."""
    narrowed: dict[object, tuple[_Range, Condition]] = {}
    for condition in requires:
        count = positive(condition)
        if not isinstance(count, Count) or any(
            r.name not in room.counter_named for r in count.reads
        ):
            continue
        left, right = count.comparison.left, count.comparison.right
        relation = count.comparison.relation
        relation = OPPOSITE[relation] if isinstance(condition, Not) else relation
        factors = coefficients(left, right)
        ends = [
            sorted(factor * end for end in _range_of(room, name))
            for name, factor in factors.items()
        ]
        whole = sum(low for low, _ in ends), sum(high for _, high in ends)
        bound, key = right.constant - left.constant, frozenset(factors.items())
        before, earlier = narrowed.get(key, (whole, condition))
        if _narrow(whole, relation, bound) is None:
            yield _out_of_range(room, condition, list(factors))
        elif after := _narrow(before, relation, bound):
            narrowed[key] = after, condition if after != before else earlier
        else:
            yield _conflict(condition, earlier)


def _narrow(values: _Range, relation: str, bound: int) -> _Range | None:
    low, high = values
    if relation == "!=":
        low, high = low + (low == bound), high - (high == bound)
    if relation in ("=", "<", "<="):
        high = min(high, bound - (relation == "<"))
    if relation in ("=", ">", ">="):
        low = max(low, bound + (relation == ">"))
    return (low, high) if low <= high else None


def _range_of(room: Room, name: str) -> _Range:
    counter = room.counter_named[name]
    is_changed = ("value", "counter", name, None) in room.writes
    return (counter.min, counter.max) if is_changed else (counter.start, counter.start)


def _out_of_range(room: Room, condition: Condition, names: list[str]) -> Contradiction:
    ranges = {name: _range_of(room, name) for name in names}
    fixed = [name for name, (low, high) in ranges.items() if low == high]
    reasons = (
        f"'{name}' is always {low}" if low == high else f"'{name}' is from {low} to {high}"
        for name, (low, high) in ranges.items()
    )
    advice = "compare with a value in range, or widen the counter's `min` or `max`"
    if fixed:
        advice = f"let a trigger change it, such as `add, {fixed[0]}, 1`"
    labels = tuple((room.counter_named[name].name.span, "declared here") for name in names[:4])
    return Contradiction(
        condition, " and ".join(reasons) or "it compares two numbers", advice, labels
    )
