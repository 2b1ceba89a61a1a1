"""One step of a machine as a Boolean function of the state before it, by symbolic execution.

A number is a list of diagrams, one for each bit from the lowest, in two's complement.
"""

from collections.abc import Callable, Iterable, Mapping

from oxidd.bcdd import BCDDFunction

from escape_author.engine.play.guards import COMPARE
from escape_author.engine.play.operators import Update
from escape_author.engine.solver.arithmetic import Test
from escape_author.engine.solver.exhaustive.machine import (
    DigitEffect,
    DigitMachine,
    DigitRule,
    Digits,
)

_Bit = BCDDFunction
_Number = list[_Bit]


class Circuit:
    """A rule's step from a scene (None: whichever). `old` gives the bits of a digit before it.

    `digits` has those that the step writes, and `places` the states in which it ends in each scene.
    """

    def __init__(
        self,
        machine: DigitMachine,
        rule: DigitRule,
        scene: int | None,
        old: Callable[[int], _Number],
        true: _Bit,
    ) -> None:
        self._machine, self._old, self._true, self._false = machine, old, true, ~true
        self.digits: dict[int, _Number] = {}
        self.places: dict[int | None, _Bit] = {scene: true}
        timers = () if rule.operator.observes else machine.timers
        were_running = [self._is_running(timer.needs, timer.scenes) for timer in timers]
        self._run(rule.effects, true)
        goes_on = self._holds(machine.playing) if timers else true
        due = []
        for timer, ran in zip(timers, were_running, strict=True):
            counts = goes_on & ran & self._is_running(timer.needs, timer.scenes)
            due.append(counts & self._holds({timer.digit: timer.steps - 1}))
            count = self._read(timer.digit)
            count = self._added(count, self._constant(1, len(count)))
            self.digits[timer.digit] = [bit & counts & ~due[-1] for bit in count]
        for timer, fires in zip(timers, due, strict=True):
            self._run(timer.effects, fires)

    def _run(self, effects: list[DigitEffect], happens: _Bit) -> None:
        conditions = [happens & self._holds(effect.when) for effect in effects]
        for effect, active in zip(effects, conditions, strict=True):
            for digit, value in effect.sets.items():
                self._write(digit, self._constant(value, len(self._old(digit))), active)
            for update in effect.updates:
                self._write(update.variable, self._computed(update), active)
            if effect.moves_to is not None:
                self.places = {scene: states & ~active for scene, states in self.places.items()}
                self.places[effect.moves_to] = self.places.get(effect.moves_to, active) | active

    def _read(self, digit: int) -> _Number:
        return self.digits[digit] if digit in self.digits else self._old(digit)

    def _write(self, digit: int, number: _Number, active: _Bit) -> None:
        self.digits[digit] = _either(active, number, self._read(digit))

    def _holds(self, digits: Digits | None) -> _Bit:
        if digits is None:
            return self._false
        states = self._true
        for digit, value in digits.items():
            for place, bit in enumerate(self._read(digit)):
                states &= bit if value >> place & 1 else ~bit
        return states

    def _is_running(self, needs: Digits, scenes: frozenset[int] | None) -> _Bit:
        return self._holds(needs) & (self._true if scenes is None else self._in(scenes))

    def _in(self, scenes: frozenset[int]) -> _Bit:
        return self._any(states for scene, states in self.places.items() if scene in scenes)

    def _computed(self, update: Update | Test) -> _Number:
        (constant, terms), sizes = update.sum, self._machine.sizes
        size = 2 if isinstance(update, Test) else update.size
        reach = sum(abs(factor) << len(self._old(digit)) for digit, factor in terms)
        if isinstance(update, Update) and update.wraps:  # Whole turns keep the sum positive.
            constant = constant % size + (reach // size + 1) * size
        width = (abs(constant) + reach + max(size, sizes[update.variable])).bit_length() + 1
        total = self._sum(constant, dict(terms), width)
        if isinstance(update, Test):
            is_zero = ~self._any(total)
            signs = {-1: total[-1], 0: is_zero, 1: ~total[-1] & ~is_zero}
            return [self._any(bit for x, bit in signs.items() if COMPARE[update.relation](x, 0))]
        if update.wraps:
            for shift in reversed(range(width - size.bit_length())):
                less = self._added(total, self._constant(-size << shift, width))
                total = _either(less[-1], total, less)
            return total
        is_within = self._added(total, self._constant(-size, width))[-1]
        capped = _either(is_within, total, self._constant(size - 1, width))
        return [bit & ~total[-1] for bit in capped]

    def _sum(self, constant: int, factors: Mapping[int, int], width: int) -> _Number:
        total = self._constant(constant, width)
        for digit, factor in factors.items():
            for shift in range(abs(factor).bit_length()):
                if abs(factor) >> shift & 1:
                    term = [*[self._false] * shift, *self._read(digit), *[self._false] * width]
                    total = self._added(total, term, subtracts=factor < 0)
        return total

    def _added(self, first: _Number, second: _Number, *, subtracts: bool = False) -> _Number:
        """A ripple-carry adder, as wide as the first."""
        total, carry = [], self._true if subtracts else self._false
        for one, other in zip(first, second, strict=False):
            differ = one ^ (~other if subtracts else other)
            total.append(differ ^ carry)
            carry = differ.ite(carry, one)
        return total

    def _constant(self, value: int, width: int) -> _Number:
        return [self._true if value >> place & 1 else self._false for place in range(width)]

    def _any(self, bits: Iterable[_Bit]) -> _Bit:
        found = self._false
        for bit in bits:
            found |= bit
        return found


def _either(condition: _Bit, then: _Number, otherwise: _Number) -> _Number:
    """As wide as the narrower."""
    return [condition.ite(one, other) for one, other in zip(then, otherwise, strict=False)]
