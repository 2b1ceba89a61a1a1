"""Which parts of a room have no bearing on its puzzle. When in doubt, a part has one."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from escape_author.author.diff.transitions import Setting, actions, settings
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.solver import Visibility
from escape_author.engine.spans import Span

_LONGEST_ARGUMENT = 50


class _Setter(NamedTuple):
    item: Item
    state: int
    transition: Transition
    value: int


class Scenery:
    """A room's items and triggers, judged by whether its puzzle depends on them."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._finishes: dict[Transition, bool] = {}
        self._setters: dict[Setting, list[_Setter]] = defaultdict(list)
        for item, state, transition in room.transitions():
            for setting, trigger in settings(transition).items():
                self._setters[setting].append(_Setter(item, state, transition, trigger.value))

    def includes(self, item_name: str) -> bool:
        """Nothing can be done with the item and nothing watches it, or there is no such item."""
        item = self._room.item_named.get(item_name)
        if item is None:
            return True
        return not any(state.transitions for state in item.states) and not self.is_watched(item)

    def is_watched(self, item: Item) -> bool:
        """Whether it is a clue, or a condition or a sequence depends on it."""
        if item.name in self._listed:
            return True
        texts = [text for state in item.states for text in (state.desc, state.neg_reward)]
        texts += [reply.says for state in item.states for reply in state.replies]
        return any(t.span in self._texts_with_codes for t in (item.name, item.position, *texts))

    def finishes(self, item: Item, state: int, transition: Transition, depth: int = 0) -> bool:
        """Whether nothing can ever be done with an item again, once its transition has fired."""
        if transition not in self._finishes:
            # A transition whose answer depends on itself is not known to finish anything.
            self._finishes[transition] = False
            if depth < _LONGEST_ARGUMENT and not _fires_with_others(item, state, transition):
                self._finishes[transition] = self._runs_out(item, state, transition) or any(
                    self._switches_off(item, transition, verb, depth)
                    for verb in ("change_visible", "change_interact")
                )
        return self._finishes[transition]

    def _runs_out(self, item: Item, state: int, transition: Transition) -> bool:
        """It ends in a state with nothing left to wait for, and no other item changes its state."""
        setting = ("change_state", "item", item.name)
        if any(setter.item is not item for setter in self._setters[setting]):
            return False
        change = settings(transition).get(setting)
        last = change.value if change else state
        left = item.states[last].transitions if last < len(item.states) else ()
        return not left or (left == (transition,) and _is_used_up(transition))

    def _switches_off(self, item: Item, transition: Transition, verb: str, depth: int) -> bool:
        """It clears one of the item's two flags, and no other item can set that flag again."""
        setting = (verb, "item", item.name)
        change = settings(transition).get(setting)
        if change is None or change.value:
            return False
        revivers = [each for each in self._setters[setting] if each.value and each.item is not item]
        if not revivers:
            return True
        if len(revivers) > 1 or (item.visible if verb == "change_visible" else item.interactable):
            return False
        # The flag started off, so its one reviver has fired already. Can it fire twice?
        owner, state, reviver, _ = revivers[0]
        return _is_used_up(reviver) or self.finishes(owner, state, reviver, depth + 1)

    @cached_property
    def _texts_with_codes(self) -> set[Span]:
        transitions = (each for *_, each in self._room.transitions())
        codes = {each.code for each in transitions if each.code and not each.clues}
        visibility = Visibility(compile_rules(self._room))
        return {text.span for code in codes for text, _ in visibility.of_code(code)}

    @cached_property
    def _listed(self) -> set[str]:
        transitions = [each for *_, each in self._room.transitions()]
        parts = (part for each in transitions for part in each.clues + each.requires)
        clicked = (name for each in transitions for name in each.listens_to)
        return {*(part.target for part in parts if part.kind == "item"), *clicked}


def _is_used_up(transition: Transition) -> bool:
    return all(wait.verb == "apply" for wait in transition.waits)


def _fires_with_others(item: Item, state: int, transition: Transition) -> bool:
    own = actions(transition)
    others = (each for each in item.states[state].transitions if each is not transition)
    return any(own & actions(other) for other in others)
