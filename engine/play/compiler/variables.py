"""The variables of a room, numbered as the compiler asks for them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from escape_author.engine.format.room import Item, Room, Scene, Setting, Tool, Transition
from escape_author.engine.play.operators import Fact, Role, Variable
from escape_author.engine.spans import Text


class VariableTable:
    """A room's variables so far, with the values that they start with and can take."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.variables = [Variable("won", None)]
        self.initial = [0]
        self.numbers: dict[tuple[Role, Scene | Item | Tool], int] = {}
        self._keyed: dict[Hashable, int] = {}
        self._offers: dict[tuple[Tool, str], dict[int, int]] = defaultdict(dict)
        self._all_used: dict[Tool, tuple[Fact, ...]] = {}
        self._domains: dict[int, Sequence[int]] = {}
        for scene in room.scenes:
            self._declare(scene, {"visible": scene.visible})
            for item in scene.items:
                flags: dict[Role, int] = {
                    "visible": item.visible,
                    "interactable": item.interactable,
                }
                self._declare(item, {**flags, "state": 0, "present": 1})
            for tool in scene.tools:
                self._declare_tool(tool)
        gone = (each.name for each in room.writes if each.role == "present")
        self.leaving = {room.item_named[name] for name in gone}
        self._missing_states: dict[str, set[int]] = defaultdict(set)
        for role, kind, name, state in room.writes | room.reads:
            is_state = (role, kind) == ("state", "item")
            if is_state and state is not None and state >= len(room.item_named[name].states):
                self._missing_states[name].add(state)

    def fact(self, role: Role, owner: Scene | Item | Tool, value: int) -> Fact:
        return self.numbers[role, owner], value

    def fact_of(self, setting: Setting) -> Fact:
        role, kind, name, value = setting
        assert kind != "counter" and value is not None
        owner = self.room.find(kind, name)
        assert owner is not None
        return self.numbers[role, owner], value

    def at_hand(self, item: Item, state: int) -> tuple[Fact, ...]:
        numbers = self.numbers
        return (
            (numbers["state", item], state),
            (numbers["visible", item], 1),
            (numbers["interactable", item], 1),
            (numbers["present", item], 1),
        )

    def states_of(self, item: Item) -> Sequence[int]:
        """An item's states, and any that the room gives it by mistake."""
        return [*range(len(item.states)), *sorted(self._missing_states.get(item.name, ()))]

    def domain(self, variable: int) -> Sequence[int]:
        """The values of a variable that an action's outcome can turn on."""
        if variable not in self._domains:
            role, owner, _ = self.variables[variable]
            if role == "state" and isinstance(owner, Item):
                self._domains[variable] = self.states_of(owner)
            elif role == "present" and owner not in self.leaving:
                self._domains[variable] = (1,)
            else:
                self._domains[variable] = range(self.initial[variable] + 1)  # It counts down.
        return self._domains[variable]

    def key_step(self, owner: Item | Tool, identity: Hashable) -> int:
        return self._once(identity, Variable("key_step", owner), 0)

    def waits(self, owner: Item | Tool, identity: Hashable, tool: Text, count: int) -> int:
        return self._once((identity, tool), Variable("waits", owner, tool), count)

    def sequence(self, item: Item, transition: Transition) -> int:
        assert transition.sequence
        variable = self._once(transition, Variable("sequence", item, transition.sequence.text), 0)
        self._domains[variable] = range(len(transition.sequence.items))
        return variable

    def unpaired(self, owner: Item | Tool, partner: Text) -> int:
        return self._add(Variable("paired", owner, partner), 0)

    def offers(self, tool: Tool | None, target: str) -> dict[int, int]:
        """Each state in which a tool lists a target, with the variable of the uses left."""
        return self._offers.get((tool, target), {}) if tool else {}

    def others_used(self, tool: Tool, but: int) -> tuple[Fact, ...]:
        """That every use of a tool's last state is gone, but one."""
        facts = self._all_used[tool]
        index = but - facts[0][0]  # The uses of one state are numbered in a row.
        return facts[:index] + facts[index + 1 :]

    def _declare_tool(self, tool: Tool) -> None:
        self._declare(tool, {"visible": tool.visible, "state": 0, "collected": 0, "spent": 0})
        for number, state in enumerate(tool.states):
            first = len(self.variables)
            for name, count in Counter(state.apply_to).items():
                self._offers[tool, name][number] = self._add(Variable("uses", tool, name), count)
            self._all_used[tool] = tuple((uses, 0) for uses in range(first, len(self.variables)))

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
