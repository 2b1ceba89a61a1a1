"""Indexes of a simplified problem's operators, by fact and by variable. Operators are numbers."""

from collections import defaultdict

from escape_author.engine.play.actions import Action
from escape_author.engine.play.operators import Fact
from escape_author.engine.solver.arithmetic import (
    Increment,
    Test,
    assignments,
    can_undo,
    increments,
    inputs_of,
    may_write,
)
from escape_author.engine.solver.problem import Problem

_Group = list[int]
_MOST_VALUES = 16


class OperatorIndex:
    """A problem's operators, looked up by what they need, write and disturb.

    An update counts as writing `ANY`, and each value of its counter that something asks for.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.operators = problem.operators
        self.reads = [list(dict.fromkeys(v for v, _ in op.reads())) for op in self.operators]
        self.writes = [list(dict.fromkeys(may_write(op))) for op in self.operators]
        self.sources: dict[int, set[int]] = defaultdict(set)
        """For each variable that is computed, those that it is computed from."""
        self._derived: set[int] = set()
        self._increments: dict[int, dict[int, Increment]] = {}
        if problem.rules.sizes:
            self._add_arithmetic()
        self.needers: dict[Fact, list[int]] = defaultdict(list)
        self.achievers: dict[Fact, list[int]] = defaultdict(list)
        self.watchers: dict[int, list[int]] = defaultdict(list)
        self.located: dict[int | None, list[int]] = defaultdict(list)
        self.domains: list[list[int]] = [[value] for value in problem.values]
        for number, operator in enumerate(self.operators):
            self.located[operator.scene].append(number)
            for fact in operator.needs:
                self.needers[fact].append(number)
            for fact in self.writes[number]:
                if not self.achievers[fact] and fact[1] != problem.values[fact[0]]:
                    self.domains[fact[0]].append(fact[1])
                self.achievers[fact].append(number)
            for variable in self._watched(number):
                self.watchers[variable].append(number)
        self._against: dict[Fact | Increment, _Group] = {}
        self._undoers: dict[Fact, _Group] = {}
        self._writers: dict[int, _Group] = {}
        self._disturbed: dict[int, list[_Group]] = {}
        self._parts: dict[object, set[Action]] = defaultdict(set)
        for operator in self.operators:
            if operator.lock is not None:
                self._parts[operator.lock].add(operator.action)

    def _add_arithmetic(self) -> None:
        problem = self.problem
        asked: dict[int, set[int]] = defaultdict(set)
        facts = (fact for op in self.operators for fact in (*op.reads(), *op.writes()))
        gates = (fact for gate in problem.gates.values() for fact in gate)
        for variable, value in (*enumerate(problem.values), *facts, *gates, *problem.goal):
            asked[variable].add(value)
        for number, operator in enumerate(self.operators):
            for update in assignments(operator):
                self.sources[update.variable].update(inputs_of(update))
                if isinstance(update, Test):
                    self._derived.add(update.variable)
                    continue
                values = [(update.variable, x) for x in sorted(asked[update.variable])]
                self.writes[number] = list(dict.fromkeys([*self.writes[number], *values]))
                self._increments[number] = increments(operator)

    def disturbed_by(self, number: int) -> list[int]:
        """The operators that it interferes with: it could disable them, or they do not commute.

        Parts of one lock are left out. Whichever comes last fires the transition, and since none
        of them can be applied again, it fires after all of them either way.
        """
        found = dict.fromkeys(n for group in self.disturbed_groups(number) for n in group)
        return [other for other in found if other != number]

    def disturbed_groups(self, number: int) -> list[_Group]:
        """The same, and perhaps itself, in lists that are shared with other operators.

        A thousand keys for one door all disturb each other, and that is one list, not a thousand.
        """
        if number not in self._disturbed:
            added = self._increments.get(number, {})
            groups = [self._upset_by(fact) for fact in self.writes[number] if fact[0] not in added]
            groups += map(self._upset_by_adding, added.values())
            groups += map(self._writers_of, self._watched(number))
            self._disturbed[number] = self._without_own_lock(number, groups)
        return self._disturbed[number]

    def disabling_groups(self, number: int) -> list[_Group]:
        """The operators that could disable it, and perhaps more, in shared lists."""
        groups = []
        for variable, value in self.operators[number].needs:
            if variable in self.sources:
                groups.append(self.undoers((variable, value)))
            elif len(self.domains[variable]) > _MOST_VALUES:
                groups.append(self._writers_of(variable))
            else:
                groups += [
                    self.achievers[variable, x] for x in self.domains[variable] if x != value
                ]
        return self._without_own_lock(number, groups)

    def undoers(self, fact: Fact) -> list[int]:
        """The operators that could make a fact false."""
        if fact not in self._undoers:
            writers = dict.fromkeys(self._writers_of(fact[0]))
            self._undoers[fact] = [n for n in writers if can_undo(self.operators[n], fact)]
        return self._undoers[fact]

    def moves_a_counter(self, number: int) -> bool:
        return any(len(self.domains[v]) > _MOST_VALUES for v, _ in self.writes[number])

    def _upset_by(self, fact: Fact) -> _Group:
        """Where a variable has many values, one list of all its users serves for each of them."""
        variable = fact[0]
        key = fact if len(self.domains[variable]) <= _MOST_VALUES else (variable, -1)
        if key not in self._against:
            found = self._against[key] = list(self.watchers[variable])
            for other in self.domains[variable]:
                if other != key[1]:
                    found += self.needers[variable, other]
                    # A derived variable follows from others, so who writes it last does not matter.
                    found += () if variable in self._derived else self.achievers[variable, other]
        return self._against[key]

    def _upset_by_adding(self, increment: Increment) -> _Group:
        variable = increment.variable
        if increment not in self._against:
            found = self._against[increment] = list(self.watchers[variable])
            for value in self.domains[variable]:
                found += () if value == increment.keeps else self.needers[variable, value]
            for number in dict.fromkeys(self._writers_of(variable)):
                if self._increments.get(number, {}).get(variable) != increment:
                    found.append(number)
        return self._against[increment]

    def _writers_of(self, variable: int) -> _Group:
        if variable not in self._writers:
            values = self.domains[variable]
            self._writers[variable] = [n for x in values for n in self.achievers[variable, x]]
        return self._writers[variable]

    def _watched(self, number: int) -> list[int]:
        effects = self.operators[number].effects
        watched = [v for effect in effects for v, _ in effect.when]
        if (added := self._increments.get(number)) is not None:
            updates = (u for u in assignments(self.operators[number]) if not isinstance(u, Test))
            watched += [v for update in updates for v in inputs_of(update) if v not in added]
        return list(dict.fromkeys(watched))

    def _without_own_lock(self, number: int, groups: list[_Group]) -> list[_Group]:
        this, operators = self.operators[number], self.operators
        if len(self._parts.get(this.lock, ())) < 2:
            return [group for group in groups if group]
        found = dict.fromkeys(other for group in groups for other in group)
        is_part = {n for n in found if operators[n].lock is this.lock}
        return [[n for n in found if n not in is_part or operators[n].action == this.action]]
