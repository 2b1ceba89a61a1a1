"""How many `apply_to` entries a tool can have left for a target, given what the target has taken.

Only the target takes them, so most pairs of counts never occur together. Leaving those out keeps
a lock for N coins, or N states that each take one, at N operators instead of N².
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from escape_author.engine.format.mentions import Half, Pair
from escape_author.engine.format.room import Item, Room, Tool
from escape_author.engine.play.compiler.cases import Cases
from escape_author.engine.play.compiler.variables import VariableTable

# Up to this many waits, a state's operators do not lean on the states before it. Explanations then
# blame nothing on a count that is only a consequence.
_FEW_WAITS = 8
_FACTS_PER_USE = 10

_Bounds = dict[int, tuple[int, int]]


class UsesLeft:
    """The counts that can be left. There is always one, for explanations to point at."""

    def __init__(self, room: Room, table: VariableTable, cases: Cases) -> None:
        self.room, self.table, self.cases = room, table, cases
        self._elsewhere: dict[tuple[Tool, Item | Tool], _Bounds] = {}

    def of(
        self, tool: Tool, target: Item | Tool, state: int, taken: int
    ) -> Iterator[tuple[int, int, int]]:
        """Each state of the tool that lists the target, the variable of its uses, and a count.

        `taken` is the number of entries that this state of the target has had.
        """
        offers = self.table.offers(tool, target.name)
        if tool.reusable:
            yield from ((number, uses, self.table.initial[uses]) for number, uses in offers.items())
            return
        if (tool, target) not in self._elsewhere:
            waits = self.room.pairs.waits[Pair(tool.name, target.name)]
            bounds = self._taken_elsewhere(tool, target, Counter(half.state for half in waits))
            self._elsewhere[tool, target] = bounds
            if len(waits) > _FEW_WAITS:
                self._foresee(offers, waits, bounds)
        for tool_state, uses in offers.items():
            for left in self._counts(offers, uses, self._elsewhere[tool, target][state], taken):
                yield tool_state, uses, left

    def _counts(
        self, offers: dict[int, int], uses: int, bounds: tuple[int, int], taken: int
    ) -> range:
        entries, (least, most) = self.table.initial[uses], bounds
        highest = entries - least - taken if len(offers) == 1 else entries
        return range(max(highest, 1), max(entries - most - taken, 1) - 1, -1)

    def _foresee(self, offers: dict[int, int], waits: list[Half], bounds: _Bounds) -> None:
        """Refuse at once a pair whose operators would pass the limit, not after making them."""
        taken: Counter[int] = Counter()
        operators = 0
        for _, state, _ in waits:
            counts = (self._counts(offers, u, bounds[state], taken[state]) for u in offers.values())
            operators += sum(map(len, counts))
            taken[state] += 1
            self.cases.afford(operators * _FACTS_PER_USE, waits[0].name.span)

    def _taken_elsewhere(self, tool: Tool, target: Item | Tool, waits: Counter[int]) -> _Bounds:
        """By state of the target, the least and most entries that its other states can have had."""
        total = waits.total()
        onward = self._ways_onward(tool, target) if total > _FEW_WAITS and len(waits) > 1 else None
        if onward is None:
            return {state: (0, total - count) for state, count in waits.items()}
        bounds, least, before = {}, {0: 0}, 0
        for state, ways in enumerate(onward):
            here = min(least.get(state, before), before)
            bounds[state] = here, before
            before += waits[state]
            for there, cost in ways:
                least[there] = min(least.get(there, total), here + cost)
        return bounds

    def _ways_onward(self, tool: Tool, target: Item | Tool) -> list[list[tuple[int, int]]] | None:
        """By state, each state that can follow and the entries that it takes to get there.

        None unless the target moves by itself alone, and never to an earlier state.
        """
        if target.name in self._moved_by_others:
            return None
        if isinstance(target, Tool):
            return [[(n + 1, s.wait_for.count(tool.name))] for n, s in enumerate(target.states)]
        onward: list[list[tuple[int, int]]] = [[] for _ in target.states]
        for number, state in enumerate(target.states):
            for transition in state.transitions:
                tools = [wait.argument for wait in transition.waits if wait.verb == "apply"]
                cost = tools.count(tool.name) if len(tools) == len(transition.waits) else 0
                for role, _, name, value in transition.writes:
                    if (role, name) == ("state", target.name):
                        if value is None or value < number:
                            return None
                        onward[number].append((value, cost))
        return onward

    @cached_property
    def _moved_by_others(self) -> set[str]:
        moved = (
            (item.name, each.name)
            for item, _, transition in self.room.transitions()
            for each in transition.writes
            if each.role == "state"
        )
        timed = (each.name for timer in self.room.timers for each in timer.transition.writes)
        return {name for holder, name in moved if name != holder}.union(timed)
