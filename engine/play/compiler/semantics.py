"""What each trigger and each condition means, in terms of variables."""

from collections import Counter
from typing import assert_never

from escape_author.engine.format.conditions import ItemInState
from escape_author.engine.format.effects import (
    BecomeTool,
    ChangeInteract,
    ChangeState,
    ChangeVisible,
)
from escape_author.engine.format.room import Condition, Item, Room, Tool, Transition
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.operators import WON, Effect, Fact


class Semantics:
    """The guards and the effects of a room's transitions."""

    def __init__(self, room: Room, table: VariableTable) -> None:
        self.room, self.table = room, table
        self._ways_to_collect = Counter(
            each.name
            for *_, transition in room.transitions()
            for each in transition.writes
            if each.kind == "tool" and each.role in ("visible", "collected") and each.value
        )
        # No trigger reaches an item that has left the game, which only a condition could tell.
        leaving = {item.name for item in table.leaving}
        self._read_once_gone = {each.variable for each in room.reads if each.name in leaving}

    def guard(self, transition: Transition, *more: Fact) -> tuple[Fact, ...] | None:
        """`more`, and what a transition requires; None if they cannot all hold at once."""
        if not transition.requires:
            return more
        required = (fact for each in transition.requires for fact in self._facts(each))
        facts = tuple(dict.fromkeys((*more, *required)))
        return facts if len(dict(facts)) == len(facts) else None

    def _facts(self, condition: Condition) -> tuple[Fact, ...]:
        match condition:
            case ItemInState():
                return tuple(map(self.table.fact_of, condition.implies))
            case _:
                assert_never(condition)

    def fire(
        self, item: Item, transition: Transition, when: tuple[Fact, ...], spent: Tool | None = None
    ) -> list[Effect]:
        """`spent` is a tool that has left the bag in the course of this very action."""
        table = self.table
        sets = dict([WON] if transition.wins else [])
        guarded = []
        for trigger in transition.triggers:
            target = self.room.find(trigger.kind, trigger.target)
            assert target is not None
            facts = tuple(map(table.fact_of, trigger.writes))
            match trigger:
                case BecomeTool():
                    if target is spent:
                        continue
                    if target.visible or self._ways_to_collect[target.name] > 1:
                        guarded.append(Effect((*when, table.fact("spent", target, 0)), facts))
                    else:
                        sets.update(facts)
                case ChangeState() | ChangeVisible() | ChangeInteract():
                    if target is not item and trigger.writes[0].variable in self._read_once_gone:
                        guarded.append(Effect((*when, table.fact("present", target, 1)), facts))
                    else:
                        sets.update(facts)
                case _:
                    assert_never(trigger)
        return [Effect(when, tuple(sets.items()), transition), *guarded]
