"""What each trigger and each condition means, in terms of variables."""

from collections import Counter
from typing import assert_never

from escape_author.engine.format import conditions, effects
from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.room import Condition, Item, Room, Tool, Transition
from escape_author.engine.format.sums import OPPOSITE
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.guards import Guard, Linear
from escape_author.engine.play.operators import LOST, PLAYING, WON, Effect, Fact, Update


class Semantics:
    """The guards and the effects of a room's parts. `guards` has each part with `requires`."""

    def __init__(self, room: Room, table: VariableTable) -> None:
        self.room, self.table = room, table
        self._ways_to_collect = Counter(
            each.name
            for transition in room.all_transitions
            for each in transition.writes
            if each.kind == "tool" and each.role in ("visible", "collected") and each.value
        )
        self._read = {each.variable for each in room.reads}
        self.guards = {part: self._guard(part) for _, part in room.guarded if part.requires}

    def guard(self, part: Guarded, scene: int, *more: Fact) -> tuple[Fact, ...] | None:
        """`more`, and what a part requires in a scene; None if they cannot all hold there."""
        return self.guards[part].within(scene, *more) if part.requires else more

    def _guard(self, part: Guarded) -> Guard:
        guards = [self._condition(each) for each in part.requires]
        places = [guard.scenes for guard in guards if guard.scenes is not None]
        facts = tuple(dict.fromkeys(fact for guard in guards for fact in guard.facts))
        return Guard(facts, frozenset.intersection(*places) if places else None)

    def _condition(self, condition: Condition) -> Guard:
        table = self.table
        match condition:
            case conditions.ItemInState() | conditions.ToolInState() | conditions.Has():
                return Guard(tuple(map(table.fact_of, condition.implies)))
            case conditions.At():
                return Guard((), frozenset([table.scene_numbers[condition.target]]))
            case conditions.Count():
                compared = condition.comparison
                difference = table.linear(compared.left, minus=compared.right)
                return Guard((table.comparison(difference, compared.relation),))
            case conditions.Not():
                return self._negation(condition.inner)
            case _:
                assert_never(condition)

    def _negation(self, condition: conditions.Positive) -> Guard:
        table = self.table
        if isinstance(condition, conditions.Count):
            compared = condition.comparison
            difference = table.linear(compared.left, minus=compared.right)
            return Guard((table.comparison(difference, OPPOSITE[compared.relation]),))
        facts, scenes = self._condition(condition)
        if scenes is not None:
            return Guard((), frozenset(table.scene_numbers.values()) - scenes)
        # As the digits of one number, the facts' variables equal their values all at once or not.
        weight, constant, terms = 1, 0, []
        for variable, value in facts:
            constant -= weight * value
            terms.append((variable, weight))
            weight *= max(table.domain(variable)) + 1
        return Guard((table.comparison(Linear(constant, tuple(terms)), "!="),))

    def fire(
        self,
        item: Item | None,
        transition: Transition,
        when: tuple[Fact, ...],
        spent: Tool | None = None,
    ) -> list[Effect]:
        """`item` is None for a timer. `spent` has left the bag in this very action."""
        table = self.table
        sets = dict([WON] if transition.wins else [])
        updates: list[Update] = []
        moves_to = None
        # A timer loses only if none before it has won. For an action, `settled` sees to that.
        guarded = [Effect((*when, PLAYING), (LOST,))] if transition.loses and not item else []
        sets.update([LOST] if transition.loses and item else [])
        for trigger in transition.triggers:
            match trigger:
                case effects.ChangeState() | effects.ChangeVisible() | effects.ChangeInteract():
                    facts = tuple(map(table.fact_of, trigger.writes))
                    if in_play := self._in_play(trigger, item):
                        guarded.append(Effect((*when, in_play), facts))
                    else:
                        sets.update(facts)
                case effects.BecomeTool():
                    tool = self.room.tool_named[trigger.target]
                    facts = tuple(map(table.fact_of, trigger.writes))
                    if tool is spent:
                        continue
                    if tool.visible or self._ways_to_collect[tool.name] > 1:
                        guarded.append(Effect((*when, table.fact("spent", tool, 0)), facts))
                    else:
                        sets.update(facts)
                case effects.SetCounter() | effects.AddToCounter():
                    adds = isinstance(trigger, effects.AddToCounter)
                    update = table.update(trigger.counter, trigger.amount, adds=adds)
                    if updates or update.sum.terms:
                        updates.append(update)
                    else:
                        sets[update.variable] = update.value(())
                case effects.MovePlayer():
                    moves_to = table.scene_numbers[trigger.target]
                case _:
                    assert_never(trigger)
        return [Effect(when, tuple(sets.items()), transition, tuple(updates), moves_to), *guarded]

    def made_ready(
        self, item: Item, transition: Transition, when: tuple[Fact, ...]
    ) -> list[Effect]:
        """Once fired, it waits for its reusable tools again. A lone wait is never taken."""
        if self.room.version < 2 or len(transition.waits) == 1:
            return []
        counts = Counter(wait.argument for wait in transition.waits if wait.verb == "apply")
        ready = tuple(
            (self.table.waits(item, transition, name, count), count)
            for name, count in counts.items()
            if name in self.room.tool_named and self.room.tool_named[name].reusable
        )
        return [Effect(when, ready)] if ready else []

    def _in_play(self, trigger: effects.PartTrigger, own_item: Item | None) -> Fact | None:
        """No trigger reaches a thing that has left the game, which only a condition could tell."""
        is_read = (
            isinstance(trigger, effects.ChangeState) and ("state", trigger.target) in self._read
        )
        target = self.room.find(trigger.kind, trigger.target) if is_read else None
        if isinstance(target, Tool) and not target.reusable:
            return self.table.fact("spent", target, 0)
        if isinstance(target, Item) and target in self.table.leaving and target is not own_item:
            return self.table.fact("present", target, 1)
        return None

    def settled(self, listed: list[Effect]) -> tuple[Effect, ...]:
        """An action's effects, and after them those that must override the others.

        A win counts before a loss. A tool that its own last use changes has left the bag by then,
        and so keeps its last state.
        """
        last = []
        if self.room.version > 1:
            written = {fact for effect in listed for fact in effect.sets}
            changed = {variable for variable, _ in written}
            for effect in listed:
                if WON in effect.sets and LOST in written:
                    last.append(Effect(effect.when, (WON,)))
                for variable, _ in effect.sets:
                    role, tool, _ = self.table.variables[variable]
                    if role == "spent" and isinstance(tool, Tool):
                        kept = self.table.fact("state", tool, len(tool.states) - 1)
                        if kept[0] in changed and ("state", tool.name) in self._read:
                            last.append(Effect(effect.when, (kept,)))
        return (*listed, *last)
