"""The differences between two rooms, but for prose and for order that has no effect on play."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import combinations, zip_longest
from math import inf
from typing import Literal, TypeVar

from escape_author.author.diff.pairing import pair_up
from escape_author.author.diff.scenery import Scenery
from escape_author.engine.budget import Deadline, OutOfBudgetError, check_budget
from escape_author.engine.display import counted
from escape_author.engine.format.normal_forms import (
    changes,
    clue_key,
    condition_key,
    order_matters,
    wait_key,
)
from escape_author.engine.format.room import Counter as RoomCounter
from escape_author.engine.format.room import (
    Exit,
    Item,
    ItemState,
    Room,
    Scene,
    Timer,
    Tool,
    Transition,
)
from escape_author.engine.records import dataclass, replace
from escape_author.engine.spans import FILE_START, Span, Text

_GRACE = 1.0
"""Seconds beyond the budget. A comparison is no search, so a budget of 0 does for most rooms."""

_Key = TypeVar("_Key")
_Part = TypeVar("_Part")
_Entries = Collection[tuple[Hashable, Text]]
"""The entries of a list: what each means, and how it is written."""


@dataclass(frozen=True, slots=True)
class Side:
    """What one room has. If it has nothing, `value` is None and `span` is where it would go."""

    value: str | None
    span: Span


@dataclass(frozen=True, slots=True)
class Difference:
    """One way in which two rooms differ. `scenery` changes what is seen, not what can be done."""

    subject: str
    a: Side
    b: Side
    category: Literal["logic", "scenery"] = "logic"


def compare_rooms(a: Room, b: Room, *, budget: float = inf) -> list[Difference]:
    """Every difference, those in logic first. Scenes, items and tools are matched by name.

    Raises `NoAnswerError` if that takes more than `budget` seconds of processor time.
    """
    deadline = Deadline(check_budget(budget) + _GRACE)
    try:
        found = dict.fromkeys(deadline.paced(_Comparison(a, b, deadline).differences()))
    except OutOfBudgetError:
        message = f"{a.address} and {b.address} could not be compared in time; raise --budget"
        raise OutOfBudgetError(message) from None
    return sorted(found, key=lambda each: (each.category, each.a.span, each.b.span))


class _Comparison:
    def __init__(self, a: Room, b: Room, deadline: Deadline) -> None:
        self.a, self.b, self.deadline = a, b, deadline
        self.scenery_a, self.scenery_b = Scenery(a, deadline), Scenery(b, deadline)

    def differences(self) -> Iterator[Difference]:
        a, b = self.a, self.b
        yield from _changed("first scene", _written(a.scenes[0].name), _written(b.scenes[0].name))
        for name, scene_a, scene_b in _matched(a.scene_named, b.scene_named):
            if scene_a is not scene_b:
                yield from self.scenes(f"scene '{name}'", scene_a, scene_b)
        for name, item_a, item_b in _matched(a.item_named, b.item_named):
            if item_a is item_b:
                continue
            subject = f"item '{name}'"
            for difference in self.placings(subject, item_a, item_b):
                yield _marked(difference, self.is_scenery(name))
            if item_a and item_b:
                yield from self.items(subject, item_a, item_b)
        for name, tool_a, tool_b in _matched(a.tool_named, b.tool_named):
            if tool_a is tool_b:
                continue
            yield from self.placings(f"tool '{name}'", tool_a, tool_b)
            if tool_a and tool_b:
                yield from _tools(f"tool '{name}'", tool_a, tool_b)
        counters = ({each.name: each for each in room.counters} for room in (a, b))
        for name, one, other in _matched(*counters):
            yield from _changed(f"counter '{name}'", _range(one), _range(other))
        yield from self.timers()

    def timers(self) -> Iterator[Difference]:
        a, b = ({each.name: each for each in room.timers} for room in (self.a, self.b))
        for name, one, other in _matched(a, b):
            subject = f"timer '{name}'"
            yield from _changed(subject, _length(one), _length(other))
            if one and other:
                yield from self.conditions(subject, one.transition, other.transition)
                yield from (
                    each for _, each in _triggers(subject, one.transition, other.transition)
                )
        # Timers that run out together fire in order.
        orders = ([name for name in own if name in a and name in b] for own in (a, b))
        for first, second in zip(*orders, strict=True):
            if first != second:
                yield Difference("order of the timers", _written(first), _written(second))
                break

    def is_scenery(self, item: str) -> bool:
        return self.scenery_a.includes(item) and self.scenery_b.includes(item)

    def scenes(self, subject: str, a: Scene | None, b: Scene | None) -> Iterator[Difference]:
        if a is None or b is None:
            one, other = (_written(s.name) if s else Side(None, FILE_START) for s in (a, b))
            yield Difference(subject, one, other)
            return
        yield from _flag(subject, "visible", a, b)
        # A label is prose. What counts is where one can go.
        ways_a, ways_b = _exits(a), _exits(b)
        for destination, to_a, to_b in _matched(ways_a, ways_b):
            exit_to = f"{subject}, exit to '{destination}'"
            if to_a is None or to_b is None:
                yield Difference(
                    exit_to,
                    _written(to_a[-1].label) if to_a else Side(None, a.span),
                    _written(to_b[-1].label) if to_b else Side(None, b.span),
                )
            elif _gates(to_a) != _gates(to_b):
                yield Difference(f"{exit_to}, requires", _gated(to_a), _gated(to_b))

    def placings(
        self, subject: str, a: Item | Tool | None, b: Item | Tool | None
    ) -> Iterator[Difference]:
        home_a = self.a.scene_of[a] if a else None
        home_b = self.b.scene_of[b] if b else None
        yield from _changed(
            subject, _placing(self.a, a, elsewhere=home_b), _placing(self.b, b, elsewhere=home_a)
        )
        if a and b:
            yield from _flag(subject, "visible", a, b)
            yield from _requirements(subject, a, b)

    def items(self, subject: str, a: Item, b: Item) -> Iterator[Difference]:
        for difference in _flag(subject, "interactable", a, b):
            yield _marked(difference, self.is_scenery(a.name))
        # A state that an item lacks plays like one without transitions.
        for difference in _state_counts(subject, a, b):
            yield _marked(difference, not self.is_watched(a, b))
        for number in range(max(len(a.states), len(b.states))):
            yield from self.item_states(f"{subject}, state {_called(a, b, number)}", a, b, number)

    def is_watched(self, a: Item, b: Item) -> bool:
        return self.scenery_a.is_watched(a) or self.scenery_b.is_watched(b)

    def item_states(self, subject: str, a: Item, b: Item, number: int) -> Iterator[Difference]:
        self.deadline.check()
        state_a, state_b = _state(a, number), _state(b, number)
        pairs = pair_up(state_a.transitions, state_b.transitions)
        paired_b = set(pairs.values())
        for lone in (each for each in state_a.transitions if each not in pairs):
            yield Difference(f"{subject}, transition", _waiting(lone), Side(None, state_b.span))
        for lone in (each for each in state_b.transitions if each not in paired_b):
            yield Difference(f"{subject}, transition", Side(None, state_a.span), _waiting(lone))
        for one, other in pairs.items():
            yield from self.conditions(subject, one, other)
            for target, difference in _triggers(subject, one, other):
                # How an item is put away once it has served does not change the puzzle.
                retired = (
                    target == a.name
                    and self.scenery_a.finishes(a, number, one)
                    and self.scenery_b.finishes(b, number, other)
                    and not self.is_watched(a, b)
                )
                scenery = target is not None and (retired or self.is_scenery(target))
                yield _marked(difference, scenery)
        yield from _reorderings(subject, pairs, state_b.transitions, self.deadline)

    def conditions(self, subject: str, a: Transition, b: Transition) -> Iterator[Difference]:
        yield from _waits(subject, a, b)
        is_named = self.a.extended and self.b.extended  # A plain room cannot name an ending.
        key = "ending" if a.ending or b.ending else "reward"
        yield from _changed(f"{subject}, {key}", _end(a, is_named), _end(b, is_named))


def _exits(scene: Scene) -> dict[str, list[Exit]]:
    found: dict[str, list[Exit]] = {}
    for way in scene.exits:
        found.setdefault(way.destination, []).append(way)
    return found


def _gates(ways: list[Exit]) -> set[frozenset[Hashable]]:
    return {frozenset(map(condition_key, way.requires)) for way in ways}


def _gated(ways: list[Exit]) -> Side:
    gates = (" and ".join(each.text for each in way.requires) for way in ways)
    return Side(" or ".join(each or "nothing" for each in gates), ways[0].label.span)


def _range(counter: RoomCounter | None) -> Side:
    if counter is None:
        return Side(None, FILE_START)
    text = f"from {counter.min} to {counter.max}, starting at {counter.start}"
    return Side(text + ", and wraps" * counter.wraps, counter.name.span)


def _length(timer: Timer | None) -> Side:
    return Side(counted(timer.steps, "step"), timer.name.span) if timer else Side(None, FILE_START)


def _requirements(subject: str, *parts: Item | Tool | Transition) -> Iterator[Difference]:
    one, other = ({condition_key(c): c.text for c in each.requires}.items() for each in parts)
    return _lists(f"{subject}, requires", one, other, [each.span for each in parts])


def _tools(subject: str, a: Tool, b: Tool) -> Iterator[Difference]:
    yield from _flag(subject, "reusable", a, b)
    yield from _state_counts(subject, a, b)
    for number, states in enumerate(zip_longest(a.states, b.states)):
        places = [(state or tool).span for state, tool in zip(states, (a, b), strict=True)]
        for key in ("apply_to", "wait_for"):
            names_a, names_b = ([(name, name) for name in getattr(s, key, ())] for s in states)
            yield from _lists(f"{subject}, state {number}, {key}", names_a, names_b, places)


def _waits(subject: str, a: Transition, b: Transition) -> Iterator[Difference]:
    places = (a.span, b.span)
    waits_a, waits_b = ([(wait_key(wait), wait.text) for wait in each.waits] for each in (a, b))
    changed_waits = list(_lists(f"{subject}, wait_for", waits_a, waits_b, places))
    yield from changed_waits
    if a.code and b.code and not changed_waits and set(a.codes) != set(b.codes):
        first, second = (Side(", ".join(each.codes), each.codes[0].span) for each in (a, b))
        yield Difference(f"{subject}, first input wait", first, second)
    if a.code and b.code:
        yield from _flag(subject, "exact", a, b)
    one, other = ({clue_key(c): c.text for c in each.clues}.items() for each in (a, b))
    yield from _lists(f"{subject}, clues", one, other, places)
    yield from _requirements(subject, a, b)
    among_a, among_b = (
        {name: name for name in each.among if name not in each.sequence.items}.items()
        if each.sequence
        else ()
        for each in (a, b)
    )
    yield from _lists(f"{subject}, among", among_a, among_b, places)


def _end(transition: Transition, is_named: bool) -> Side:
    if ending := transition.ending:
        result = f"{'loses' if transition.loses else 'wins'} the game"
        return Side(result + f", as '{ending}'" * is_named, ending.span)
    return Side(
        "wins the game" if transition.wins else "does not win the game", transition.reward.span
    )


def _triggers(
    subject: str, a: Transition, b: Transition
) -> Iterator[tuple[str | None, Difference]]:
    """Each difference in what two transitions write, with the item's name if it is on just one."""
    for _, one, other in _matched(changes(a), changes(b)):
        if (either := one or other) and not (one and other and one.values == other.values):
            sides = [
                _written(change.trigger.text) if change else Side(None, transition.span)
                for change, transition in ((one, a), (other, b))
            ]
            if sides[0].value == sides[1].value:  # It reads what other triggers left.
                sides = [
                    Side("; ".join(each.text for each in transition.triggers), side.span)
                    for side, transition in zip(sides, (a, b), strict=True)
                ]
            difference = Difference(f"{subject}, trigger", sides[0], sides[1])
            (kind, name), *more = {(each.kind, each.name) for each in either.trigger.writes}
            yield (name if kind == "item" and not more else None), difference


def _reorderings(
    subject: str,
    pairs: dict[Transition, Transition],
    order_b: Sequence[Transition],
    deadline: Deadline,
) -> Iterator[Difference]:
    rank = {transition: number for number, transition in enumerate(order_b)}
    ranks = [rank[each] for each in pairs.values()]
    if ranks == sorted(ranks):
        return
    for (first, first_b), (second, second_b) in deadline.paced(combinations(pairs.items(), 2)):
        swapped = rank[first_b] > rank[second_b]
        if swapped and (order_matters(first, second) or order_matters(first_b, second_b)):
            yield Difference(
                f"{subject}, order of two transitions that answer one action",
                Side(f"before the one on line {second.span.line}", first.span),
                Side(f"after the one on line {second_b.span.line}", first_b.span),
            )
            return


def _lists(subject: str, a: _Entries, b: _Entries, places: Sequence[Span]) -> Iterator[Difference]:
    """Compare lists in which order means nothing and repeats count."""
    for one, other in zip_longest(_surplus(a, b), _surplus(b, a)):
        yield Difference(
            subject,
            Side(None, places[0]) if one is None else _written(one),
            Side(None, places[1]) if other is None else _written(other),
        )


def _surplus(entries: _Entries, others: _Entries) -> Iterator[Text]:
    unmatched = Counter(meaning for meaning, _ in others)
    for meaning, text in entries:
        unmatched[meaning] -= 1
        if unmatched[meaning] < 0:
            yield text


def _matched(
    a: Mapping[_Key, _Part], b: Mapping[_Key, _Part]
) -> Iterator[tuple[_Key, _Part | None, _Part | None]]:
    return ((key, a.get(key), b.get(key)) for key in {**a, **b})


def _changed(subject: str, a: Side, b: Side) -> Iterator[Difference]:
    if a.value != b.value:
        yield Difference(subject, a, b)


def _marked(difference: Difference, scenery: bool) -> Difference:
    return replace(difference, category="scenery") if scenery else difference


def _flag(
    subject: str, flag: str, *parts: Scene | Item | Tool | Transition
) -> Iterator[Difference]:
    sides = (Side(f"{flag}: {str(getattr(each, flag)).lower()}", each.span) for each in parts)
    return _changed(subject, *sides)


def _state_counts(subject: str, a: Item | Tool, b: Item | Tool) -> Iterator[Difference]:
    return _changed(subject, *(Side(counted(len(it.states), "state"), it.span) for it in (a, b)))


def _placing(room: Room, thing: Item | Tool | None, elsewhere: Scene | None) -> Side:
    if thing:
        return Side(f"in scene '{room.scene_of[thing].name}'", thing.name.span)
    scene = elsewhere and room.scene_named.get(elsewhere.name)
    return Side(None, scene.span if scene else FILE_START)


def _state(item: Item, number: int) -> ItemState:
    if number < len(item.states):
        return item.states[number]
    return ItemState(Text(), Text(), (), item.span)


def _called(a: Item, b: Item, number: int) -> str:
    name = _state(a, number).name or _state(b, number).name
    return f"{number} ({name})" if name else str(number)


def _waiting(transition: Transition) -> Side:
    waits = " and ".join(f"`{wait.text}`" for wait in transition.waits)
    return Side(f"waits for {waits or 'nothing'}", transition.span)


def _written(text: Text) -> Side:
    return Side(str(text), text.span)
