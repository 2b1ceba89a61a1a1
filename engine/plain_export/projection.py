"""The compiled operators of a group of items, projected onto the variables of that group.

The result is an automaton: each combined state that the group can reach, with its edges. Conditions
on other variables, such as the bag or what is visible, count as met here. The plain room's own
rules check them, and its triggers make the writes that the group does not keep track of.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Item, Setting, Transition, kind_of
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.plain_export.groups import Group
from escape_author.engine.plain_export.refusals import SETTERS, refusal, too_large
from escape_author.engine.play.actions import Action
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import WON, Fact, Operator, Rules
from escape_author.engine.records import replace

MOST_STATES = 5_000

_ALWAYS_TRACKED = ("state", "present", "waits", "sequence", "paired")
_TRIGGERED = (*SETTERS, "collected")

State = tuple[int, ...]


class PlainEdge(NamedTuple):
    """What will be one plain transition. `after` is the number of a combined state.

    `writes` are what its triggers must set, apart from the states of the group's items.
    """

    action: Action
    fired: tuple[Transition, ...]
    writes: tuple[Setting, ...]
    after: int


Path = tuple[PlainEdge, ...]
"""The edges of one action. Only an apply has several, and it may stop after any of them."""


class _Outcome(NamedTuple):
    """What an operator does in a state. Each write comes with the transition that makes it."""

    operator: Operator
    after: State
    fired: tuple[Transition, ...]
    writes: list[tuple[Transition, Setting]]


@lru_cache(maxsize=1)
def _variables_by_owner(rules: Rules) -> dict[object, list[int]]:
    found: dict[object, list[int]] = defaultdict(list)
    for number, variable in enumerate(rules.variables):
        found[variable.owner].append(number)
    return found


class Projection:
    """A group's combined `states`. `paths` has, for each, the paths of each item."""

    def __init__(self, rules: Rules, group: Group, operators: dict[str, list[Operator]]) -> None:
        """`operators` are those of each item, as `operators_by_item` gives them."""
        self.rules, self.items = rules, group.items
        self._waits: dict[Item, list[int]] = {item: [] for item in group.items}
        self._slots = {WON[0]: 0}
        variables_of = _variables_by_owner(rules)
        for number in sorted(each for item in group.items for each in variables_of[item]):
            role, owner, _ = rules.variables[number]
            assert isinstance(owner, Item)
            if role in _ALWAYS_TRACKED or (role, owner.name) in group.reads:
                self._waits[owner] += [len(self._slots)] if role == "waits" else []
                self._slots[number] = len(self._slots)
        self._derived = [
            each._replace(sum=each.sum._replace(terms=self._tracked(each.sum.terms)))
            for each in rules.derived
            if all(variable in self._slots for variable, _ in each.sum.terms)
        ]
        for each in self._derived:
            self._slots[each.variable] = len(self._slots)
        start = [rules.initial[number] for number in self._slots]
        # One flag stands for a tool that has been shown or collected.
        self._shown: dict[str, int] = {name: len(start) + n for n, name in enumerate(group.reveals)}
        start += (rules.room.tool_named[name].visible for name in self._shown)
        projected = [[*self._projected(item, operators[item.name])] for item in group.items]
        self._order = {each: n for own in projected for n, each in enumerate(own)}
        tables = [OperatorTable(own) for own in projected]
        self.states: list[State] = []
        self.paths: list[list[tuple[Path, ...]]] = []
        self._numbers: dict[State, int] = {}
        self._number(tuple(start))
        for state in self.states:
            own = zip(group.items, tables, strict=True)
            self.paths.append([tuple(self._paths(item, table, state)) for item, table in own])

    def value(self, number: int, role: Property, item: Item) -> int:
        return self.states[number][self._slots[self.rules.variable(role, item)]]

    def is_live(self, number: int, item: Item) -> bool:
        return not self.states[number][0] and bool(self.value(number, "present", item))

    def waits_left(self, number: int, item: Item) -> State:
        return tuple(self.states[number][slot] for slot in self._waits[item])

    def _tracked(self, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return tuple((self._slots[each], value) for each, value in facts if each in self._slots)

    def _projected(self, item: Item, operators: list[Operator]) -> Iterator[Operator]:
        """Conditions are on the slots of a state. What is set keeps the room's own numbers.

        A plain room takes a code only as it is spelt, so each spelling gets its own operators.
        """
        typed: dict[Operator, dict[str, Action]] = defaultdict(dict)
        for code in (code for state in item.states for t in state.transitions for code in t.codes):
            for operator in self.rules.operators_of(action := Action("input", (code, item.name))):
                typed[operator].setdefault(fold_code(code), action)
        for operator in operators:
            needs = self._tracked(operator.needs)
            effects = tuple(e._replace(when=self._tracked(e.when)) for e in operator.effects)
            is_input = operator.action.verb == "input"
            for action in typed[operator].values() if is_input else [operator.action]:
                yield replace(operator, action=action, needs=needs, effects=effects)

    def _paths(self, item: Item, table: OperatorTable, state: State) -> Iterator[Path]:
        if state[0]:
            return
        scene = self.rules.scene_numbers[self.rules.room.scene_of[item].name]
        cases: dict[Action, list[Operator]] = defaultdict(list)
        for operator in sorted(table.applying(scene, state), key=self._order.__getitem__):
            cases[operator.action].append(operator)
        for action, operators in cases.items():
            if action.verb == "apply":
                yield tuple(self._apply_edges(item, operators, state))
            else:
                # A loose operator stands only for the spellings that no exact one takes.
                run = self._run(item, min(operators, key=lambda each: each.is_loose), state)
                writes = tuple(write for _, write in run.writes)
                yield (PlainEdge(action, run.fired, writes, self._number(run.after)),)

    def _apply_edges(
        self, item: Item, operators: list[Operator], state: State
    ) -> Iterator[PlainEdge]:
        """An edge for each transition that takes the tool. The tool decides how many of them do."""
        runs = [self._run(item, each, state) for each in operators]
        runs.sort(key=lambda run: (len(run.operator.transitions), len(run.writes)))
        stops = {len(run.operator.transitions): run.after for run in runs}
        longest = runs[-1]
        for count, taker in enumerate(longest.operator.transitions, 1):
            state = stops.get(count, state)
            fired = (taker,) if taker in longest.fired else ()
            writes = tuple(write for source, write in longest.writes if source is taker)
            yield PlainEdge(longest.operator.action, fired, writes, self._number(state))

    def _run(self, actor: Item, operator: Operator, state: State) -> _Outcome:
        after, fired, writes, before_edge = list(state), list[Transition](), [], state
        for effect in operator.active_effects(state):
            if effect.fires:
                fired.append(effect.fires)
                before_edge = tuple(after) if operator.action.verb == "apply" else state
            for variable, value in effect.sets:
                role, owner, _ = self.rules.variables[variable]
                if variable in self._slots and not self._is_gone(owner, state):
                    after[self._slots[variable]] = value
                if role == "present" and owner is not actor:
                    self._refuse_leaver(actor, fired[-1])
                if owner is None or role not in _TRIGGERED or self._is_gone(owner, before_edge):
                    continue
                if role != "state" and (flag := self._shown.get(owner.name)):
                    was_shown, after[flag] = after[flag], 1
                    if was_shown and role == "visible":
                        continue
                if role != "state" or variable not in self._slots:
                    write = Setting(cast(Property, role), kind_of(owner), owner.name, value)
                    writes.append((fired[-1], write))
        for each in self._derived:
            after[self._slots[each.variable]] = each.value(after)
        return _Outcome(operator, tuple(after), tuple(fired), writes)

    def _is_gone(self, owner: object, state: State) -> bool:
        if not (isinstance(owner, Item) and owner in self._waits):
            return False
        return not state[self._slots[self.rules.variable("present", owner)]]

    def _refuse_leaver(self, actor: Item, transition: Transition) -> None:
        trigger, name = next(
            (trigger, each.name)
            for trigger in transition.triggers
            for each in trigger.writes
            if each.role == "present"
        )
        message = (
            f"in a plain room only the item acted on can become a tool, and here a click on "
            f"'{actor.name}' takes '{name}' away"
        )
        advice = "hide the item and show the tool with `change_visible` instead"
        raise refusal(self.rules.room, message, trigger.text.span, advice)

    def _number(self, state: State) -> int:
        if state not in self._numbers:
            if len(self.states) == MOST_STATES:
                raise too_large(self.rules.room, self.items, f"{MOST_STATES:,} combined states")
            self._numbers[state] = len(self.states)
            self.states.append(state)
        return self._numbers[state]


def operators_by_item(rules: Rules) -> dict[str, list[Operator]]:
    found: dict[str, list[Operator]] = defaultdict(list)
    for operator in rules.operators:
        found[operator.action.arguments[-1]].append(operator)
    return found
