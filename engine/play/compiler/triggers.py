"""What a transition does when it fires."""

from collections import Counter

from escape_author.engine.format.room import Item, Room, Tool, Transition, Trigger
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.operators import WON, Effect, Fact, Role

_SETS: dict[str, Role] = {
    "change_state": "state",
    "change_visible": "visible",
    "change_interact": "interactable",
}


class Triggers:
    """The effects of a room's transitions."""

    def __init__(self, room: Room, table: VariableTable) -> None:
        self.room, self.table = room, table
        transitions = [transition for *_, transition in room.transitions()]
        self._ways_to_collect = Counter(
            trigger.target
            for transition in transitions
            for trigger in transition.triggers
            if trigger.kind == "tool" and trigger.verb != "change_state" and trigger.value
        )
        self._required = {each.target for transition in transitions for each in transition.requires}

    def fire(
        self, item: Item, transition: Transition, when: tuple[Fact, ...], spent: Tool | None = None
    ) -> list[Effect]:
        """`spent` is a tool that has left the bag in the course of this very action."""
        fact = self.table.fact
        sets = dict([WON] if transition.wins else [])
        guarded = []
        for trigger in transition.triggers:
            target = self.room.find(trigger.kind, trigger.target)
            assert target is not None
            if trigger.verb == "become_tool":
                swap = (fact("present", item, 0), fact("collected", target, 1))
                if target is spent:
                    continue
                if target.visible or self._ways_to_collect[target.name] > 1:
                    guarded.append(Effect((*when, fact("spent", target, 0)), swap))
                else:
                    sets.update(swap)
                continue
            change = fact(_SETS[trigger.verb], target, trigger.value)
            if target is not item and self._is_read_once_gone(trigger):
                guarded.append(Effect((*when, fact("present", target, 1)), (change,)))
            else:
                sets.update([change])
        return [Effect(when, tuple(sets.items()), transition), *guarded]

    def _is_read_once_gone(self, trigger: Trigger) -> bool:
        """No trigger reaches an item that has left the game, which only a condition could tell."""
        if (trigger.verb, trigger.kind) != ("change_state", "item"):
            return False
        item = self.room.item_named[trigger.target]
        return item.name in self._required and item in self.table.leaving
