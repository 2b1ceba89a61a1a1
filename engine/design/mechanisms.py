"""Mechanisms: items whose clicks change each other's states, or turn one item round and round.

The plain format has no "if", so an order of presses is written as many mirrored transitions. To a
player they are one puzzle, and most of them are wrong presses.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from escape_author.engine.format.properties import Setting
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.walks import strong_components


class Mechanism(NamedTuple):
    """Items that work as one. Of its `presses`, the `payoffs` do more than move it along."""

    items: tuple[Item, ...]
    presses: tuple[Transition, ...]
    payoffs: tuple[Transition, ...]


def mechanisms_of(room: Room) -> list[Mechanism]:
    groups = _with_helpers(room, _linked_by_clicks(room))
    found = [
        (group, [t for item in group for t in _transitions(item, _is_click)]) for group in groups
    ]
    grouped = {item for group in groups for item in group}
    for item in room.item_named.values():
        if item not in grouped and (turns := _turns(item)):
            found.append(([item], turns))
    watched = _watched_states(room, {press for _, presses in found for press in presses})
    return [_mechanism(room, items, presses, watched) for items, presses in found]


def linked_items(room: Room, counts: Callable[[Transition], bool]) -> list[list[Item]]:
    """The groups of items that set each other's states, by the transitions that count."""
    graph = {item: list(_items_set(room, item, counts)) for item in room.item_named.values()}
    return [group for group in strong_components(graph) if len(group) > 1]


def _linked_by_clicks(room: Room) -> list[list[Item]]:
    """A switch also goes with each dial that it makes ready for one more turn."""
    graph = {item: list(_items_set(room, item, _is_click)) for item in room.item_named.values()}
    for item in graph:
        writes = [change for each in _transitions(item, _is_click) for change in each.writes]
        for change in () if any(each.name == item.name for each in writes) else writes:
            if change.role == "interactable" and change.value:
                dial = room.item_named[change.name]
                if (turns := _turns(dial)) and all(_disarms(each, dial) for each in turns):
                    graph[item].append(dial)
                    graph[dial].append(item)
    return [group for group in strong_components(graph) if len(group) > 1]


def _disarms(transition: Transition, item: Item) -> bool:
    return Setting("interactable", "item", item.name, 0) in transition.writes


def _with_helpers(room: Room, groups: list[list[Item]]) -> list[list[Item]]:
    """A button that only sets or resets a group belongs to it, though nothing sets the button."""
    group_of = {item: group for group in groups for item in group}
    for item in room.item_named.values() if groups else ():
        targets = list(_items_set(room, item, _is_click))
        group = group_of.get(targets[0]) if targets and item not in group_of else None
        triggers = sum(len(each.triggers) for each in _transitions(item, _is_click))
        if group and len(targets) == triggers and all(group_of.get(t) is group for t in targets):
            group.append(item)
    return [sorted(group, key=lambda item: item.span) for group in groups]


def _turns(item: Item) -> list[Transition]:
    """The clicks and inputs of those states of an item that they can lead back to."""
    if len(item.states) < 2:
        return []
    typed = [
        [each for each in state.transitions if _is_click(each) or each.code]
        for state in item.states
    ]
    graph = {
        number: [w.value or 0 for each in state for w in each.writes if _sets(w, item.name)]
        for number, state in enumerate(typed)
    }
    circling = sorted(
        number
        for component in strong_components(graph)
        if len(component) > 1
        for number in component
    )
    return [each for number in circling for each in typed[number]]


def _watched_states(room: Room, presses: set[Transition]) -> dict[str, set[int]]:
    """The states, other than the first, in which something else than a press can happen."""
    watched: dict[str, set[int]] = defaultdict(set)
    for item, number, transition in room.transitions() if presses else ():
        if transition not in presses:
            watched[item.name].add(number)
        for read in transition.reads:
            watched[read.name].add(read.value or 0)
        for clue in transition.clues:
            watched[clue.target].add(clue.state or 0)
    return {name: states - {0} for name, states in watched.items()}


def _mechanism(
    room: Room, items: list[Item], presses: list[Transition], watched: dict[str, set[int]]
) -> Mechanism:
    names = {item.name for item in items}

    def pays(change: Setting) -> bool:
        if change.name not in names:
            return bool(change.value)
        return change.role == "state" and change.value in watched.get(change.name, ())

    payoffs = [each for each in presses if not each.wins and any(map(pays, each.writes))]
    if payoffs:  # Then an ending is a puzzle of its own, so that the rest does not come after it.
        presses = [each for each in presses if not each.wins]
    payoffs = payoffs or [each for each in presses if each.wins] or presses
    return Mechanism(tuple(items), tuple(presses), tuple(payoffs))


def _items_set(room: Room, item: Item, counts: Callable[[Transition], bool]) -> Iterator[Item]:
    for transition in _transitions(item, counts):
        for change in transition.writes:
            if _sets(change, change.name) and change.name != item.name:
                yield room.item_named[change.name]


def _transitions(item: Item, counts: Callable[[Transition], bool]) -> Iterator[Transition]:
    return (each for state in item.states for each in state.transitions if counts(each))


def _sets(change: Setting, item: str) -> bool:
    return (change.role, change.kind, change.name) == ("state", "item", item)


def _is_click(transition: Transition) -> bool:
    return any(wait.verb == "click" for wait in transition.waits)
