"""Mechanisms: things that only work on each other, through triggers or conditions.

A dial, a row of bells or a pair of jugs is written as many transitions. To a player it is one
puzzle, and most of them are wrong presses.

A mechanism keeps its position in *registers*: the states of things, and counters. A *control* is
one action on one item, with all of the transitions that it can fire.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from escape_author.engine.format.properties import Setting
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.walks import strong_components

_Node = TypeVar("_Node", bound=Hashable)
_Register = tuple[str, str]
"""The kind of a thing or a counter, and its name."""


class Mechanism(NamedTuple):
    """Items that work as one. Of its `presses`, the `payoffs` do more than move it along."""

    items: tuple[Item, ...]
    presses: tuple[Transition, ...]
    payoffs: tuple[Transition, ...]


class _Move(NamedTuple):
    """A transition's write to a register. None stands for a value that is not fixed."""

    transition: Transition
    before: int | None
    after: int | None


@lru_cache(maxsize=3)
def mechanisms_of(room: Room) -> tuple[Mechanism, ...]:
    return tuple(_Finder(room).mechanisms())


def linked_items(room: Room, counts: Callable[[Transition], bool]) -> list[list[Item]]:
    """The groups of items that set each other's states, by the transitions that count."""
    return _cycles(_setting_graph(room, counts))


def control_of(item: Item, transition: Transition) -> Hashable:
    return item, *sorted(wait.text.parts() for wait in transition.waits)


class _Finder:
    """Joins registers with the presses that work them. Each connected part is a mechanism."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.item_of = room.item_of
        self.order = {each: number for number, each in enumerate(self.item_of)}
        self.controls: dict[Hashable, list[Transition]] = defaultdict(list)
        self.moves: dict[_Register, list[_Move]] = defaultdict(list)
        for item, state, transition in room.transitions():
            self.controls[control_of(item, transition)].append(transition)
            known = {_register(each): each.value for c in transition.requires for each in c.implies}
            known["item", item.name] = state
            for change in transition.writes:
                if register := _register(change):
                    move = _Move(transition, known.get(register), change.value)
                    self.moves[register].append(move)
        self.graph: dict[_Register | Transition, list[_Register | Transition]] = {}

    def mechanisms(self) -> list[Mechanism]:
        for group in _linked_by_clicks(self.room):
            clicks = [each for item in group for each in _transitions(item, _is_click)]
            self.join(("item", group[0].name), *(("item", item.name) for item in group), *clicks)
        linked = set(self.graph)
        for item in self.room.item_named.values():
            if ("item", item.name) not in linked and (turns := _turns(item)):
                self.join(("item", item.name), *turns)
        stepped = {register: self.steps(register) for register in self.moves.keys() - linked}
        registers = {register for register, steps in stepped.items() if steps} | set(self.graph)
        for register in (each for each in self.moves if stepped.get(each)):
            self.join(register, *self.presses(stepped[register], registers))
        if not self.graph:
            return []
        self.join_interlocked()
        self.join_setters()
        watched = _watched(self.room, self.graph)
        parts = strong_components(self.graph)
        return [self.mechanism(part, watched) for part in parts if _has_positions(part)]

    def join(self, hub: _Register, *others: _Register | Transition) -> None:
        for other in others:
            self.graph.setdefault(hub, []).append(other)
            self.graph.setdefault(other, []).append(hub)

    def control(self, transition: Transition) -> Hashable:
        return control_of(self.item_of[transition], transition)

    def steps(self, register: _Register) -> dict[Hashable, list[_Move]]:
        """By control, the moves that take a register round a cycle, or that count it along.

        An item that one action leads through its own states, never to return, is not counted
        along: those are puzzles in a row. Its own turns are found by `_turns`.
        """
        by_control: dict[Hashable, list[_Move]] = defaultdict(list)
        values: dict[int | None, list[int | None]] = defaultdict(list)
        for move in self.moves[register]:
            owner = ("item", self.item_of[move.transition].name)
            if move.after is None or move.before not in (None, move.after):
                values[move.before].append(move.after)
                values.setdefault(move.after, [])
                if owner != register or not _needs_no_tool(move.transition):
                    by_control[self.control(move.transition)].append(move)
        if register[0] == "counter":
            return by_control
        cyclic = {value for cycle in _cycles(values) for value in cycle}
        repeated = {key for key, moves in by_control.items() if len({m.before for m in moves}) > 1}
        homes = [self.item_of[by_control[key][0].transition].name for key in repeated]
        is_counted = homes not in ([], [register[1]])
        return {
            key: moves
            for key, moves in by_control.items()
            if (is_counted and key in repeated) or any({m.before, m.after} <= cyclic for m in moves)
        }

    def presses(
        self, steps: dict[Hashable, list[_Move]], registers: Container[object]
    ) -> Iterator[Transition]:
        """A lock that happens to reset a dial, or to add to a score, is no press."""
        for key, moves in steps.items():
            is_pure = any(_writes_only(each.transition, registers) for each in moves)
            if is_pure or len({each.before for each in moves} - {None}) > 1:
                yield from self.controls[key]

    def join_interlocked(self) -> None:
        """Mechanisms are one if the presses of one tell apart, or move, the positions of another.

        A single value that is required or set is only a way in, like a power switch.
        """
        users: dict[_Register, dict[Transition, None]] = defaultdict(dict)
        values: dict[tuple[_Register, bool], set[int | None]] = defaultdict(set)
        part_of = self.parts()
        for press in [each for each in self.graph if isinstance(each, Transition)]:
            for is_read, settings in ((True, press.reads), (False, press.writes)):
                for each in settings:
                    register = _register(each)
                    if register in part_of and part_of[register] != part_of[press]:
                        assert register
                        users[register][press] = None
                        values[register, is_read].add(each.value)
        for (register, _), used in values.items():
            if len(used) > 1 or None in used:
                self.join(register, *users[register])

    def join_setters(self) -> None:
        """A button that only sets or resets a mechanism belongs to it."""
        part_of = self.parts()
        for item in self.room.item_named.values():
            clicks = [each for each in _transitions(item, _is_click) if each not in part_of]
            written = [_register(change) for each in clicks for change in each.writes]
            parts = {part_of.get(each) for each in written}
            if len(parts) == 1 and None not in parts and ("item", item.name) not in part_of:
                assert written[0]
                self.join(written[0], *clicks)

    def parts(self) -> dict[object, int]:
        return {each: n for n, part in enumerate(strong_components(self.graph)) for each in part}

    def mechanism(self, part: list[_Register | Transition], watched: Counter[Setting]) -> Mechanism:
        presses = sorted((p for p in part if isinstance(p, Transition)), key=self.order.__getitem__)
        registers = {each for each in part if not isinstance(each, Transition)}
        items = {self.item_of[press] for press in presses}
        items |= {self.room.item_named[name] for kind, name in registers if kind == "item"}
        own = registers | {("item", item.name) for item in items}
        own_reads = Counter(read for press in presses for read in press.reads)

        def pays(change: Setting) -> bool:
            if (change.kind, change.name) not in own:
                return change.value != 0
            return bool(_register(change)) and watched[change] > own_reads[change]

        going_on = [each for each in presses if not (each.wins or each.loses)]
        payoffs = [each for each in going_on if any(map(pays, each.writes))]
        if payoffs:  # Then an ending is a puzzle of its own, so that the rest does not follow it.
            presses = [each for each in presses if not each.wins]
        payoffs = payoffs or [each for each in presses if each.wins] or going_on or presses
        in_order = sorted(items, key=lambda item: item.span)
        return Mechanism(tuple(in_order), tuple(presses), tuple(payoffs))


def _has_positions(part: list[_Register | Transition]) -> bool:
    """A single press is an ordinary step, unless it turns a counter."""
    presses = [each for each in part if isinstance(each, Transition)]
    return len(presses) > 1 or any(w.value is None for each in presses for w in each.writes)


def _watched(room: Room, presses: Container[object]) -> Counter[Setting]:
    """How often each value is read, or lets something else than a press happen. State 0 aside."""
    watched = Counter(read for condition in room.conditions for read in condition.reads)
    watched.update(read for trigger in room.triggers for read in trigger.reads)
    for item, number, transition in room.transitions():
        if transition not in presses:
            watched[Setting("state", "item", item.name, number)] += 1
        watched.update(Setting("state", c.kind, c.target, c.state or 0) for c in transition.clues)
    return Counter({each: count for each, count in watched.items() if each.value != 0})


def _linked_by_clicks(room: Room) -> list[list[Item]]:
    """A switch also goes with each dial that it enables for one more turn."""
    graph = _setting_graph(room, _is_click)
    for item in graph:
        writes = [change for each in _transitions(item, _is_click) for change in each.writes]
        for change in () if any(each.name == item.name for each in writes) else writes:
            if change.role == "interactable" and change.value:
                dial, disabled = room.item_named[change.name], change._replace(value=0)
                if (turns := _turns(dial)) and all(disabled in each.writes for each in turns):
                    graph[item].append(dial)
                    graph[dial].append(item)
    return _cycles(graph)


def _setting_graph(room: Room, counts: Callable[[Transition], bool]) -> dict[Item, list[Item]]:
    return {
        item: [
            room.item_named[change.name]
            for transition in _transitions(item, counts)
            for change in transition.writes
            if (change.role, change.kind) == ("state", "item") and change.name != item.name
        ]
        for item in room.item_named.values()
    }


def _turns(item: Item) -> list[Transition]:
    """The clicks and inputs of those states of an item that they can lead back to."""
    if len(item.states) < 2:
        return []
    typed = [[each for each in state.transitions if _needs_no_tool(each)] for state in item.states]
    own = ("item", item.name)
    graph = {
        number: [w.value or 0 for each in state for w in each.writes if _register(w) == own]
        for number, state in enumerate(typed)
    }
    return [each for n in sorted(n for cycle in _cycles(graph) for n in cycle) for each in typed[n]]


def _cycles(graph: dict[_Node, list[_Node]]) -> list[list[_Node]]:
    return [component for component in strong_components(graph) if len(component) > 1]


def _register(setting: Setting) -> _Register | None:
    return (setting.kind, setting.name) if setting.role in ("state", "value") else None


def _writes_only(transition: Transition, registers: Container[object]) -> bool:
    return not (transition.wins or transition.loses) and all(
        _register(each) in registers for each in transition.writes
    )


def _transitions(item: Item, counts: Callable[[Transition], bool]) -> Iterator[Transition]:
    return (each for state in item.states for each in state.transitions if counts(each))


def _is_click(transition: Transition) -> bool:
    return any(wait.verb == "click" for wait in transition.waits)


def _needs_no_tool(transition: Transition) -> bool:
    return _is_click(transition) or bool(transition.code)
