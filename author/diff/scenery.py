"""Which parts of a room have no bearing on its puzzle. When in doubt, a part has one."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.format.normal_forms import actions
from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.solver import Visibility

_MAX_DEPTH = 50
_FLAGS: tuple[Property, ...] = ("visible", "interactable")


class _Setter(NamedTuple):
    item: Item | None  # None for a timer.
    state: int
    transition: Transition
    value: int | None


class Scenery:
    """A room's items and triggers, judged by whether its puzzle depends on them."""

    def __init__(self, room: Room, deadline: Deadline) -> None:
        self._room, self._deadline = room, deadline
        self._finishes: dict[Transition, bool] = {}
        self._setters: dict[tuple[Property, str], list[_Setter]] = defaultdict(list)
        timers = ((None, 0, timer.transition) for timer in room.timers)
        for item, state, transition in (*room.transitions(), *timers):
            for variable, value in _last_values(transition).items():
                self._setters[variable].append(_Setter(item, state, transition, value))

    def includes(self, item_name: str) -> bool:
        """Nothing can be done with the item and nothing watches it, or there is no such item."""
        item = self._room.item_named.get(item_name)
        if item is None:
            return True
        return not any(state.transitions for state in item.states) and not self.is_watched(item)

    def is_watched(self, item: Item) -> bool:
        """Whether it is a clue, or a condition or a sequence depends on it."""
        return item.name in self._listed or item in self._showing_codes

    def finishes(self, item: Item, state: int, transition: Transition, depth: int = 0) -> bool:
        """Whether nothing can ever be done with an item again, once its transition has fired."""
        if transition not in self._finishes:
            self._deadline.check()
            # A transition whose answer depends on itself is not known to finish anything.
            self._finishes[transition] = False
            if depth < _MAX_DEPTH and not _fires_with_others(item, state, transition):
                self._finishes[transition] = self._runs_out(item, state, transition) or any(
                    self._switches_off(item, transition, flag, depth) for flag in _FLAGS
                )
        return self._finishes[transition]

    def _runs_out(self, item: Item, state: int, transition: Transition) -> bool:
        """It ends in a state with nothing left to wait for, and no other item changes its state."""
        last = _last_values(transition).get(("state", item.name), state)
        if last is None or any(each.item is not item for each in self._setters["state", item.name]):
            return False
        left = item.states[last].transitions if last < len(item.states) else ()
        return not left or (left == (transition,) and self._is_used_up(transition))

    def _switches_off(self, item: Item, transition: Transition, flag: Property, depth: int) -> bool:
        """It clears one of the item's two flags, and no other item can set that flag again."""
        if _last_values(transition).get((flag, item.name)) != 0:
            return False
        setters = self._setters[flag, item.name]
        revivers = [each for each in setters if each.value != 0 and each.item is not item]
        if not revivers:
            return True
        if len(revivers) > 1 or getattr(item, flag):
            return False
        # The flag started off, so its one reviver has fired already. Can it fire twice?
        owner, state, reviver, _ = revivers[0]
        if owner is None:
            return False
        return self._is_used_up(reviver) or self.finishes(owner, state, reviver, depth + 1)

    def _is_used_up(self, transition: Transition) -> bool:
        tools = (self._room.tool_named.get(wait.argument) for wait in transition.waits)
        is_renewed = any(tool and tool.reusable for tool in tools)
        return not is_renewed and all(wait.verb == "apply" for wait in transition.waits)

    @cached_property
    def _showing_codes(self) -> set[object]:
        """The things with a text, other than a reward, that holds a code."""
        transitions = (each for *_, each in self._room.transitions())
        codes = {code for each in transitions if not each.clues for code in each.codes}
        visibility = Visibility(compile_rules(self._room, check=self._deadline.check))
        shown = map(visibility.of_code, self._deadline.paced(codes))
        spans = {text.span for texts in shown for text, _ in texts}
        return {t.owner for t in self._room.texts if t.text.span in spans and t.key != "reward"}

    @cached_property
    def _listed(self) -> set[str]:
        transitions = [each for *_, each in self._room.transitions()]
        clues = (clue.target for each in transitions for clue in each.clues if clue.kind == "item")
        clicked = (name for each in transitions for name in each.listens_to)
        return {*clues, *clicked, *(each.name for each in self._room.reads if each.kind == "item")}


def _last_values(transition: Transition) -> dict[tuple[Property, str], int | None]:
    return {each.variable: each.value for each in transition.writes}


def _fires_with_others(item: Item, state: int, transition: Transition) -> bool:
    own = actions(transition)
    others = (each for each in item.states[state].transitions if each is not transition)
    return any(own & actions(other) for other in others)
