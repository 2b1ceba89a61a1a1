"""The variables of a room, numbered as the compiler asks for them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from escape_author.engine.format.room import Item, Room, Scene, Setting, Tool, Transition
from escape_author.engine.format.sums import OPPOSITE, Relation, Sum, Term
from escape_author.engine.play.guards import Derived, Linear
from escape_author.engine.play.operators import Fact, Role, Update, Variable
from escape_author.engine.records import replace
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
        self.scene_numbers: dict[str, int] = {s.name: n for n, s in enumerate(room.scenes)}
        self.sizes: dict[int, int] = {}
        self.derived: dict[tuple[Linear, Relation], Derived] = {}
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
        self.counters: dict[str, int] = {
            c.name: self._sized(Variable("value", None, c.name), c.max - c.min + 1, c.start - c.min)
            for c in room.counters
        }
        gone = (each.name for each in room.writes if each.role == "present")
        self.leaving = {room.item_named[name] for name in gone}
        self._missing_states: dict[str, set[int]] = defaultdict(set)
        for role, kind, name, state in room.writes | room.reads:
            thing = room.find(kind, name) if role == "state" and kind != "counter" else None
            if isinstance(thing, Item | Tool) and state is not None and state >= len(thing.states):
                self._missing_states[name].add(state)

    def fact(self, role: Role, owner: Scene | Item | Tool, value: int) -> Fact:
        return self.numbers[role, owner], value

    def fact_of(self, setting: Setting) -> Fact:
        role, kind, name, value = setting
        assert kind != "counter" and value is not None
        owner = self.room.find(kind, name)
        assert owner is not None
        return self.numbers[role, owner], value

    def linear(self, added: Sum, minus: Sum | None = None) -> Linear:
        """A sum in terms of the counters' variables, which count from their `min`."""
        constant, factors = 0, Counter[int]()
        for sign, each in [(1, added), *([(-1, minus)] if minus else [])]:
            constant += sign * each.constant
            for term in each.terms:
                constant += sign * term.sign * self.room.counter_named[term.counter].min
                factors[self.counters[term.counter]] += sign * term.sign
        return Linear(constant, tuple(sorted(pair for pair in factors.items() if pair[1])))

    def update(self, name: Text, amount: Sum, *, adds: bool) -> Update:
        counter, variable = self.room.counter_named[name], self.counters[name]
        total = replace(amount, terms=(Term(1, name), *amount.terms)) if adds else amount
        constant, terms = self.linear(total)
        return Update(
            variable, Linear(constant - counter.min, terms), self.sizes[variable], counter.wraps
        )

    def comparison(self, difference: Linear, relation: Relation) -> Fact:
        """A fact that holds just when a sum stands in a relation to zero."""
        if relation == "=" and [factor for _, factor in difference.terms] in ([1], [-1]):
            variable, factor = difference.terms[0]
            if 0 <= (value := -difference.constant * factor) < self.sizes[variable]:
                return variable, value
        # A comparison and its opposite share a variable, which shows that they exclude each other.
        is_kept = relation in ("=", "<", "<=")
        key = difference, relation if is_kept else OPPOSITE[relation]
        if key[1] == "=" and not is_kept and (other := self._other_value(difference)):
            return other
        if key not in self.derived:
            derived = self.derived[key] = Derived(len(self.variables), *key)
            self._sized(Variable("derived", None), 2, derived.value(self.initial))
        return self.derived[key].variable, int(is_kept)

    def _other_value(self, difference: Linear) -> Fact | None:
        """What it takes for a variable of two values to differ from one of them."""
        if len(difference.terms) == 1 and abs(difference.terms[0][1]) == 1:
            variable, factor = difference.terms[0]
            value = -difference.constant * factor
            if value in (0, 1) and list(self.domain(variable)[:3]) == [0, 1]:
                return variable, 1 - value
        return None

    def timer(self, name: Text, steps: int) -> int:
        return self._sized(Variable("timer", None, name), steps, 0)

    def at_hand(self, item: Item, state: int) -> tuple[Fact, ...]:
        numbers = self.numbers
        return (
            (numbers["state", item], state),
            (numbers["visible", item], 1),
            (numbers["interactable", item], 1),
            (numbers["present", item], 1),
        )

    def states_of(self, thing: Item | Tool) -> Sequence[int]:
        """A thing's states, and any that the room gives it by mistake."""
        missing = self._missing_states.get(thing.name, set())
        if isinstance(thing, Tool) and thing.states[-1].wait_for:
            missing = missing | {len(thing.states)}
        return [*range(len(thing.states)), *sorted(missing)]

    def domain(self, variable: int) -> Sequence[int]:
        """The values of a variable that an action's outcome can turn on."""
        if variable not in self._domains:
            role, owner, _ = self.variables[variable]
            if role == "state" and isinstance(owner, Item | Tool):
                self._domains[variable] = self.states_of(owner)
            elif role == "present" and owner not in self.leaving:
                self._domains[variable] = (1,)
            elif role in ("visible", "interactable", "collected", "spent"):
                self._domains[variable] = (0, 1)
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

    def _sized(self, variable: Variable, size: int, initial: int) -> int:
        number = self._add(variable, initial)
        self.sizes[number], self._domains[number] = size, range(size)
        return number

    def _add(self, variable: Variable, initial: int) -> int:
        self.variables.append(variable)
        self.initial.append(initial)
        return len(self.initial) - 1
