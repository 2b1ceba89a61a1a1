"""The variables of a room, numbered as the compiler asks for them."""

from collections import Counter
from collections.abc import Hashable

from escape_author.engine.format.room import Item, Room, Scene, Tool, Transition
from escape_author.engine.play.operators import Fact, Role, Variable
from escape_author.engine.spans import Text


class VariableTable:
    def __init__(self, room: Room) -> None:
        self.variables = [Variable("won", None)]
        self.initial = [0]
        self.numbers: dict[tuple[Role, Scene | Item | Tool], int] = {}
        self._keyed: dict[Hashable, int] = {}
        self._uses: dict[tuple[Tool, int], dict[str, int]] = {}
        self._all_used: dict[Tool, tuple[Fact, ...]] = {}
        for scene in room.scenes:
            self._declare(scene, {"visible": scene.visible})
            for item in scene.items:
                flags: dict[Role, int] = {
                    "visible": item.visible,
                    "interactable": item.interactable,
                }
                self._declare(item, {**flags, "state": 0, "present": 1})
            for tool in scene.tools:
                self._declare(
                    tool, {"visible": tool.visible, "state": 0, "collected": 0, "spent": 0}
                )
                for number, state in enumerate(tool.states):
                    self._uses[tool, number] = {
                        name: self._add(Variable("uses", tool, name), count)
                        for name, count in Counter(state.apply_to).items()
                    }

    def fact(self, role: Role, owner: Scene | Item | Tool, value: int) -> Fact:
        return self.numbers[role, owner], value

    def key_step(self, owner: Item | Tool, identity: Hashable) -> int:
        return self._once(identity, Variable("key_step", owner), 0)

    def waits(self, item: Item, transition: Transition, tool: Text) -> int:
        if (known := self._keyed.get(("waits", item, (transition, tool)))) is not None:
            return known
        count = sum(wait.verb == "apply" and wait.argument == tool for wait in transition.waits)
        return self._once((transition, tool), Variable("waits", item, tool), count)

    def craft_waits(self, tool: Tool, state: int, part: Text) -> int:
        count = tool.states[state].wait_for.count(part)
        return self._once((state, part), Variable("waits", tool, part), count)

    def unpaired(self, owner: Item | Tool, partner: Text) -> int:
        return self._add(Variable("paired", owner, partner), 0)

    def offers(self, tool: Tool, target: str) -> list[tuple[int, int, int]]:
        """Each state in which a tool lists a target, the variable of its uses, and a count left."""
        return [
            (state, uses, left)
            for state in range(len(tool.states))
            if (uses := self._uses[tool, state].get(target)) is not None
            for left in range(self.initial[uses], 0, -1)
        ]

    def others_used(self, tool: Tool, but: int) -> tuple[Fact, ...]:
        """That every use of a tool's last state is gone, but one."""
        if tool not in self._all_used:
            last = self._uses[tool, len(tool.states) - 1]
            self._all_used[tool] = tuple((uses, 0) for uses in last.values())
        facts = self._all_used[tool]
        index = but - facts[0][0]  # The uses of one state are numbered in a row.
        return facts[:index] + facts[index + 1 :]

    def _declare(self, owner: Scene | Item | Tool, initial: dict[Role, int]) -> None:
        for role, value in initial.items():
            self.numbers[role, owner] = self._add(Variable(role, owner), int(value))

    def _once(self, identity: Hashable, variable: Variable, initial: int) -> int:
        key = (variable.role, variable.owner, identity)
        if key not in self._keyed:
            self._keyed[key] = self._add(variable, initial)
        return self._keyed[key]

    def _add(self, variable: Variable, initial: int) -> int:
        self.variables.append(variable)
        self.initial.append(initial)
        return len(self.initial) - 1
