"""Which items depend on each other, and so must all keep track of each other in a plain room."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.causes.firing_order import Firings
from escape_author.engine.format.room import Item, Setting, Transition
from escape_author.engine.format.spelling import fold_loosely
from escape_author.engine.plain_export.refusals import depends_on
from escape_author.engine.play.game import Game
from escape_author.engine.solver import reach
from escape_author.engine.walks import breadth_first


class Group(NamedTuple):
    """Items that share a combined state.

    Their transitions depend on the properties in `reads`, and may show each tool of `reveals` only
    once.
    """

    items: tuple[Item, ...]
    reads: frozenset[tuple[str, str]]
    reveals: frozenset[str]


def find_groups(game: Game, deadline: Deadline) -> list[Group]:
    room = game.room
    links: dict[str, set[str]] = defaultdict(set)
    reads: dict[str, set[tuple[str, str]]] = defaultdict(set)
    writers: dict[tuple[str, str], set[str]] = defaultdict(set)

    def link(name: str, others: set[str]) -> None:
        for other in others:
            links[name].add(other)
            links[other].add(name)

    for item, number, transition in room.transitions():
        link(item.name, set(transition.listens_to))
        if transition.requires or _shares_codes(transition, item.states[number].transitions):
            link(item.name, {item.name})
        for each in depends_on(transition):
            link(item.name, {each.name})
            reads[each.name].add(each.variable)
        for each in transition.writes:
            writers[each.variable].add(item.name)
    reveals: dict[str, set[str]] = defaultdict(set)
    for item, late in _late_writes(game, deadline):
        link(item.name, writers[late.variable] if late.kind == "tool" else {late.name})
        reveals[item.name] |= {late.name} if late.kind == "tool" else set()
    # Whatever changes the combined state must know all of it, to set every member's part.
    members = list(links)
    for member in members:
        for variable in reads[member] | {("state", member)}:
            members += writers[variable] - links.keys()
            link(member, writers[variable])
    places = {name: place for place, name in enumerate(room.item_named)}
    groups, grouped = [], set[str]()
    for first in sorted(links, key=places.__getitem__):
        if first not in grouped:
            names = sorted(breadth_first([first], links.__getitem__), key=places.__getitem__)
            grouped.update(names)
            groups.append(
                Group(
                    tuple(room.item_named[name] for name in names),
                    frozenset(each for name in names for each in reads[name]),
                    frozenset(each for name in names for each in reveals[name]),
                )
            )
    return groups


def _shares_codes(transition: Transition, rivals: tuple[Transition, ...]) -> bool:
    """Whether it accepts a written code other than its first, which a plain transition cannot."""
    if len(transition.codes) > 1 or transition.exact or not transition.code:
        return len(transition.codes) > 1
    codes = {code for each in rivals for code in each.codes} - {transition.code}
    return fold_loosely(transition.code) in map(fold_loosely, codes)


def _late_writes(game: Game, deadline: Deadline) -> Iterator[tuple[Item, Setting]]:
    """Writes that can come after their target has gone, which EscapeBench takes as an error.

    Only those that items can be made to foresee: a tool is collected without any trigger, but one
    that nothing hides again needs showing just once. From version 2, an item keeps the states that
    it was written with unless the error is proved to come, and would skip something.
    """
    room, variable, firings = game.room, game.rules.variable, Firings(reach(game))
    leaving = {each.name for each in room.writes if each.role == "present"}
    hidden = {each.name for each in room.writes if each.role == "visible" and not each.value}
    for item, _, transition in room.transitions():
        is_harmless = room.version > 1 and len(transition.writes) == 1 and not transition.wins
        for write in () if is_harmless else transition.writes:
            name = write.name
            if name in leaving and name != item.name:
                too_late = variable("present", room.item_named[name]), 0
            elif (write.role, write.kind) == ("visible", "tool") and name not in hidden:
                too_late = variable("collected", room.tool_named[name]), 1
            else:
                continue
            try:
                deadline.check()
                is_late = firings.can_fire(transition, deadline, too_late)
            except OutOfBudgetError:
                is_late = room.version < 2
            if is_late:
                yield item, write
