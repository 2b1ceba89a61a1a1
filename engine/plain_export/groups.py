"""Which items depend on each other, and so must all keep track of each other in a plain room."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.format.room import Item, Room, Trigger
from escape_author.engine.plain_export.firings import Firings
from escape_author.engine.play.game import Game


class Group(NamedTuple):
    """A set of items that share a combined state, and remember which `reveals` they have shown."""

    items: tuple[Item, ...]
    reveals: frozenset[str]


def find_groups(game: Game, deadline: Deadline) -> list[Group]:
    room = game.room
    links: dict[str, set[str]] = defaultdict(set)
    setters: dict[str, set[str]] = defaultdict(set)
    revealers: dict[str, set[str]] = defaultdict(set)
    for item, _, transition in room.transitions():
        for other in (*transition.listens_to, *(each.target for each in transition.requires)):
            _link(links, item.name, other)
        for trigger in transition.triggers:
            if (trigger.verb, trigger.kind) == ("change_state", "item"):
                setters[trigger.target].add(item.name)
            elif (trigger.verb, trigger.kind) == ("change_visible", "tool"):
                revealers[trigger.target].add(item.name)
    reveals = set()
    for item, trigger in _late_triggers(game, deadline):
        for name in revealers[trigger.target] if trigger.kind == "tool" else {trigger.target}:
            _link(links, item.name, name)
        reveals |= {trigger.target} if trigger.kind == "tool" else set()
    # Whatever sets the state of a member must know the others' too, to set them all.
    members = list(links)
    for member in members:
        for setter in setters[member]:
            members += [] if setter in links else [setter]
            _link(links, member, setter)
    return [
        Group(items, frozenset(t for t in reveals if any(i.name in revealers[t] for i in items)))
        for items in _components(room, links)
    ]


def _link(links: dict[str, set[str]], first: str, second: str) -> None:
    links[first].add(second)
    links[second].add(first)


def _components(room: Room, links: dict[str, set[str]]) -> Iterator[tuple[Item, ...]]:
    places = {name: place for place, name in enumerate(room.item_named)}
    left = set(links)
    for name in room.item_named:
        if name in left:
            left.remove(name)
            found = [name]
            for each in found:
                found += links[each] & left
                left -= links[each]
            yield tuple(room.item_named[each] for each in sorted(found, key=places.__getitem__))


def _late_triggers(game: Game, deadline: Deadline) -> Iterator[tuple[Item, Trigger]]:
    """Triggers that can come after their target has gone, which EscapeBench takes as an error.

    Only those that items can be made to foresee: a tool is collected without any trigger, but one
    that nothing hides again needs showing just once.
    """
    room, variable, firings = game.room, game.rules.variable, Firings(game, deadline)
    triggers = [(item, t, each) for item, _, t in room.transitions() for each in t.triggers]
    leaving = {item.name for item, _, each in triggers if each.verb == "become_tool"}
    hidden = {t.target for *_, t in triggers if t.verb == "change_visible" and not t.value}
    for item, transition, trigger in triggers:
        name = trigger.target
        if trigger.kind == "item" and name in leaving and name != item.name:
            too_late = variable("present", room.item_named[name]), 0
        elif (trigger.verb, trigger.kind) == ("change_visible", "tool") and name not in hidden:
            too_late = variable("collected", room.tool_named[name]), 1
        else:
            continue
        if firings.may_fire(transition, too_late):
            yield item, trigger
