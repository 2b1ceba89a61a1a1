"""The puzzles of a room, as they are drawn and counted."""

from binascii import crc32
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from escape_author.engine.design.mechanisms import control_of, linked_items, mechanisms_of
from escape_author.engine.display import abridged
from escape_author.engine.format.room import Item, Room, Tool, ToolState, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.records import dataclass, field
from escape_author.engine.spans import Span

Part = Transition | ToolState

_MOST_NAMES = 4


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A transition of an item, a craft that takes a tool to its next state, or a whole mechanism.

    `parts` are the transitions or the tool's state, and `payoffs` those of them that solve it.
    `actions` are what a player does, each once but for a sequence. `id` is made of names and not of
    places, so it stays the same when the rest of the room is edited.
    """

    id: str
    things: tuple[Item | Tool, ...] = field(repr=False)
    parts: tuple[Part, ...] = field(repr=False)
    payoffs: tuple[Part, ...] = field(repr=False)
    actions: tuple[Action, ...]
    is_mechanism: bool = False

    @property
    def title(self) -> str:
        names = [str(thing.name) for thing in self.things]
        return abridged(names, 2 if len(names) > _MOST_NAMES else _MOST_NAMES)

    @cached_property
    def wins(self) -> bool:
        return any(isinstance(part, Transition) and part.wins for part in self.payoffs)

    @property
    def ending(self) -> str:
        """The name of the ending that it is, if that has one."""
        return next((str(p.ending) for p in self.payoffs if isinstance(p, Transition)), "")

    @property
    def span(self) -> Span:
        """The place of the first wait that solves it."""
        part = self.payoffs[0]
        if isinstance(part, ToolState):
            return part.wait_for[0].span
        return part.waits[0].text.span if part.waits else part.span


def list_puzzles(room: Room) -> tuple[Puzzle, ...]:
    """Those of items in the order of the file, and then the crafts."""
    taken: Counter[str] = Counter()
    puzzles = []
    for things, parts, payoffs, is_mechanism in _groups(room):
        owners = (
            room.item_of[part] if isinstance(part, Transition) else things[0] for part in parts
        )
        each = [tuple(actions_of(owner, part)) for owner, part in zip(owners, parts, strict=True)]
        actions = each[0] if len(each) == 1 else tuple(dict.fromkeys(a for b in each for a in b))
        name = stable_id("puzzle", things[0].name, *sorted({action.verb for action in actions}))
        taken[name] += 1
        name += f"-{taken[name]}" if taken[name] > 1 else ""
        puzzles.append(Puzzle(name, things, parts, payoffs, actions, is_mechanism))
    return tuple(puzzles)


def stable_id(kind: str, *names: str) -> str:
    """An id that is safe in SVG and CSS whatever the names hold."""
    return f"{kind}-{crc32(ascii([str(name) for name in names]).encode()):08x}"


def _groups(
    room: Room,
) -> Iterator[tuple[tuple[Item | Tool, ...], tuple[Part, ...], tuple[Part, ...], bool]]:
    mechanism_of = {press: each for each in mechanisms_of(room) for press in each.presses}
    mirrored = {item for group in linked_items(room, lambda _: True) for item in group}
    groups: dict[object, tuple[Item, list[Transition]]] = {}
    for item, state, transition in room.transitions():
        key: object = transition
        if transition in mechanism_of:
            key = mechanism_of[transition].presses[0]
        elif transition.loses:
            continue  # A loss is nothing to solve.
        elif item in mirrored and not transition.wins:
            # One step is written again in each state that mirrors what the other items have done.
            key = control_of(item, transition)
        elif transition.reads:
            # Variants of one step, which differ in their conditions and texts alone.
            outcome = transition.writes, transition.wins, transition.ending
            key = (control_of(item, transition), state, outcome)
        groups.setdefault(key, (item, []))[1].append(transition)
    for item, transitions in groups.values():
        if mechanism := mechanism_of.get(transitions[0]):
            yield (*mechanism, True)
        else:
            yield (item,), tuple(transitions), tuple(transitions), False
    for tool in room.tool_named.values():
        yield from (((tool,), (each,), (each,), False) for each in tool.states if each.wait_for)


def actions_of(owner: Item | Tool, part: Part) -> Iterator[Action]:
    name = owner.name
    if isinstance(part, ToolState):
        yield from (Action("craft", (name, other)) for other in part.wait_for)
        return
    for wait in part.waits:
        if wait.verb == "apply" or wait.verb == "input":
            yield Action(wait.verb, (wait.argument, name))
        else:
            yield from (Action("click", (item,)) for item in wait.items or [name])
