"""A machine's digits as the variables of binary decision diagrams, and its rules as relations.

The player's scene is no variable: each scene has its own set of states.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from escape_author.engine.budget import Deadline, OutOfMemoryError, can_allocate
from escape_author.engine.solver.arithmetic import inputs_of
from escape_author.engine.solver.exhaustive.circuit import Circuit
from escape_author.engine.solver.exhaustive.machine import DigitMachine, DigitRule, Digits
from escape_author.engine.solver.exhaustive.ordering import order_digits

States = BCDDFunction
"""A set of states."""

_MOST_NODES = 12_000_000  # About 400 MB.
_MOST_BITS = 2_000  # The library recurses once for each, on the caller's stack.
_LARGEST_CACHE = 21
# The library aborts the process if an allocation fails, so under a limit it is given less.
_AMPLE = 2_000_000_000
_FEWEST_NODES = 10_000
_BYTES_PER_NODE, _TABLE_BYTES_PER_NODE = 60, 30
_OVERHEAD = 40_000_000


class Relation(NamedTuple):
    """A change of state, in two halves that make going backwards as cheap as going forwards.

    `before` is the condition, and `after` gives the `written` bits their new values. Where a new
    value depends on the old state, `before` puts it into a `spare` bit for `after` to take.
    """

    before: States
    after: States
    written: States
    spare: States

    def reversed(self) -> "Relation":
        return self._replace(before=self.after, after=self.before)

    def image(self, states: States) -> States:
        half = states.apply_exists(BooleanOperator.AND, self.before, self.written)
        return half.apply_exists(BooleanOperator.AND, self.after, self.spare)


class Encoding:
    """The diagrams' variables, with the ways from digits to sets and back."""

    def __init__(
        self, machine: DigitMachine, joined: Iterable[DigitRule], deadline: Deadline
    ) -> None:
        self._deadline = deadline
        widths = [(size - 1).bit_length() for size in machine.sizes]
        self._machine = machine
        effects = [e for rule in machine.rules for e in rule.effects if e.when or e.updates]
        effects += [effect for rule in joined for effect in rule.effects]
        effects += [effect for timer in machine.timers for effect in timer.effects]
        conditional = {timer.digit for timer in machine.timers}
        for effect in effects:
            conditional.update(effect.sets, (update.variable for update in effect.updates))
        self.bit_count = sum(widths)
        if self.bit_count + sum(widths[digit] for digit in conditional) > _MOST_BITS:
            raise OutOfMemoryError
        # The library's worker thread stays idle here, and would reserve a stack of 1 GB.
        os.environ.setdefault("OXIDD_STACK_SIZE", str(2**24))
        self._is_cramped = not can_allocate(_AMPLE)
        self._nodes = nodes = _affordable_nodes() if self._is_cramped else _MOST_NODES
        cache = 1 << min(_LARGEST_CACHE, 10 + self.bit_count // 4, max(nodes.bit_length() - 3, 0))
        self._manager = manager = BCDDManager(nodes, cache, 1)
        self.all, self.none = manager.true(), manager.false()
        self._bits: dict[int, list[int]] = {}
        self._spares: dict[int, int] = {}
        for digit in order_digits(len(widths), _groups(machine), deadline):
            self._bits[digit] = []
            for _ in range(widths[digit]):
                self._bits[digit].append(bit := manager.add_vars(1)[0])
                if digit in conditional:
                    self._spares[bit] = manager.add_vars(1)[0]

    def check_memory(self) -> None:
        """The library's tables grow, and other searches may have taken the room that they need."""
        if self._is_cramped and not can_allocate(self._nodes * _TABLE_BYTES_PER_NODE + 2**22):
            raise OutOfMemoryError

    def where(self, digits: Digits | None) -> States:
        """The states that have these digits."""
        if digits is None:
            return self.none
        return self._cube(bit for pair in digits.items() for bit in self._spelt(*pair))

    def one_of(self, states: States) -> States:
        """A set of just one of the states, of which there must be some."""
        chosen = states.pick_cube()
        assert chosen is not None
        return self._cube((bit, bool(chosen[bit])) for bits in self._bits.values() for bit in bits)

    def count(self, states: States) -> int:
        return states.sat_count(self._manager.num_vars()) >> len(self._spares)

    def guard(self, condition: States) -> Relation:
        """The relation that changes nothing."""
        return Relation(condition, self.all, self.all, self.all)

    def relations(
        self, rules: Sequence[DigitRule], scene: int | None
    ) -> dict[int | None, Relation]:
        """Any one of some rules, by the scene in which it ends. Several must have been `joined`.

        `scene` is where it starts. It may be None, for any, unless a timer minds where that is.
        """
        cases: dict[int | None, list[tuple[States, dict[int, States]]]] = {}
        for rule in self._deadline.paced(rules):
            self.check_memory()
            step = Circuit(self._machine, rule, scene, self._number, self.all)
            outcome = {
                bit: new
                for digit, number in step.digits.items()
                for bit, new in zip(self._bits[digit], number, strict=True)
            }
            for there, states in step.places.items():
                if states != self.none:
                    cases.setdefault(there, []).append((self.where(rule.needs) & states, outcome))
        return {there: self._relation(each) for there, each in cases.items()}

    def _number(self, digit: int) -> list[States]:
        return [self._manager.var(bit) for bit in self._bits[digit]]

    def _relation(self, cases: list[tuple[States, dict[int, States]]]) -> Relation:
        """A case has a condition, and for each written bit the states in which it ends as 1."""
        variable = self._manager.var
        outcomes = [outcome for _, outcome in cases]
        bits = sorted({bit for outcome in outcomes for bit in outcome}, reverse=True)
        after = written = spare = self.all
        carried = []
        for bit in bits:
            new, *others = {outcome.get(bit, variable(bit)) for outcome in outcomes}
            if others or new not in (self.all, self.none):
                new = variable(self._spares[bit])
                spare &= new
                carried.append((bit, variable(bit), new))
            written &= variable(bit)
            after &= variable(bit).equiv(new)
        before = self.none
        for case, outcome in self._deadline.paced(cases):
            for bit, old, carrier in carried:
                case &= carrier.equiv(outcome.get(bit, old))
            before |= case
        return Relation(before, after, written, spare)

    def _spelt(self, digit: int, value: int) -> Iterator[tuple[int, bool]]:
        return ((bit, bool(value >> place & 1)) for place, bit in enumerate(self._bits[digit]))

    def _cube(self, bits: Iterable[tuple[int, bool]]) -> States:
        cube = self.all
        for bit, value in sorted(bits, reverse=True):
            cube &= self._manager.var(bit) if value else self._manager.not_var(bit)
        return cube


def _groups(machine: DigitMachine) -> Iterator[list[int]]:
    """The digits that bear on each other. The first, for the win, bears on all alike."""
    parts = [(set(rule.needs), rule.effects) for rule in machine.rules]
    parts += [({timer.digit, *timer.needs}, timer.effects) for timer in machine.timers]
    for needs, effects in parts:
        certain = (digit for effect in effects if not effect.when for digit in effect.sets)
        groups = [{*needs, *certain}, *({*e.when, *e.sets} for e in effects if e.when)]
        groups += [{each.variable, *inputs_of(each)} for e in effects for each in e.updates]
        yield from (sorted(group - {0}) for group in groups)


def _affordable_nodes() -> int:
    nodes = _MOST_NODES
    while not can_allocate(nodes * _BYTES_PER_NODE + _OVERHEAD):
        if (nodes := nodes // 2) < _FEWEST_NODES:
            raise OutOfMemoryError
    return nodes
