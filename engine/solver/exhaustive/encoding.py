"""A machine's digits as the variables of binary decision diagrams, and its rules as relations.

The player's scene is no variable: each scene has its own set of states.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from escape_author.engine.budget import Deadline, OutOfMemoryError
from escape_author.engine.solver.exhaustive.machine import DigitMachine, DigitRule, Digits
from escape_author.engine.solver.exhaustive.ordering import order_digits

States = BCDDFunction
"""A set of states."""

_MOST_NODES = 12_000_000  # About 400 MB.
_MOST_BITS = 2_000  # The library recurses once for each, on the caller's stack.
_LARGEST_CACHE = 21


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
        effects = [effect for rule in machine.rules for effect in rule.effects if effect[0]]
        effects += [effect for rule in joined for effect in rule.effects]
        conditional = {digit for _, sets in effects for digit in sets}
        self.bit_count = sum(widths)
        if self.bit_count + sum(widths[digit] for digit in conditional) > _MOST_BITS:
            raise OutOfMemoryError
        # The library's worker thread stays idle here, and would reserve a stack of 1 GB.
        os.environ.setdefault("OXIDD_STACK_SIZE", str(2**24))
        cache = 1 << min(_LARGEST_CACHE, 10 + self.bit_count // 4)
        self._manager = manager = BCDDManager(_MOST_NODES, cache, 1)
        self.all, self.none = manager.true(), manager.false()
        self._bits: dict[int, list[int]] = {}
        self._spares: dict[int, int] = {}
        for digit in order_digits(len(widths), _groups(machine), deadline):
            self._bits[digit] = []
            for _ in range(widths[digit]):
                self._bits[digit].append(bit := manager.add_vars(1)[0])
                if digit in conditional:
                    self._spares[bit] = manager.add_vars(1)[0]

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

    def relation(self, rules: Sequence[DigitRule]) -> Relation:
        """Any one of some rules. If there are several, they must have been named as `joined`."""
        variable = self._manager.var
        outcomes = [self._outcome(rule) for rule in self._deadline.paced(rules)]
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
        for rule, outcome in zip(self._deadline.paced(rules), outcomes, strict=True):
            case = self.where(rule.needs)
            for bit, old, carrier in carried:
                case &= carrier.equiv(outcome.get(bit, old))
            before |= case
        return Relation(before, after, written, spare)

    def _outcome(self, rule: DigitRule) -> dict[int, States]:
        """For each bit that a rule writes, the states in which it ends as 1."""
        outcome: dict[int, States] = {}
        for when, sets in rule.effects:
            holds = self.where(when)
            for pair in sets.items():
                for bit, value in self._spelt(*pair):
                    old = outcome[bit] if bit in outcome else self._manager.var(bit)
                    outcome[bit] = holds.ite(self.all if value else self.none, old)
        return outcome

    def _spelt(self, digit: int, value: int) -> Iterator[tuple[int, bool]]:
        return ((bit, bool(value >> place & 1)) for place, bit in enumerate(self._bits[digit]))

    def _cube(self, bits: Iterable[tuple[int, bool]]) -> States:
        cube = self.all
        for bit, value in sorted(bits, reverse=True):
            cube &= self._manager.var(bit) if value else self._manager.not_var(bit)
        return cube


def _groups(machine: DigitMachine) -> Iterator[list[int]]:
    """The digits that bear on each other. The first, for the win, bears on all alike."""
    for _, needs, effects in machine.rules:
        certain = (digit for when, sets in effects if not when for digit in sets)
        groups = [{*needs, *certain}, *({*when, *sets} for when, sets in effects if when)]
        yield from (sorted(group - {0}) for group in groups)
