"""Counters and derived variables, as the analyses that reason about facts see them.

Arithmetic is never ground into cases. An operator keeps its updates, and gains a `Test` for each
derived variable that it can change, so that applying it is all there is to do. What it *may* write
is over-approximated here.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from escape_author.engine.format.sums import Relation
from escape_author.engine.play.guards import COMPARE, Derived, Linear
from escape_author.engine.play.operators import Effect, Fact, Operator, Rules, Update

ANY = -2
"""In a written fact: whatever value an update computes."""


class Test(NamedTuple):
    """An update that recomputes a derived variable, and can change it only to the `outcomes`."""

    variable: int
    sum: Linear
    relation: Relation
    outcomes: tuple[int, ...]

    def value(self, values: Sequence[int]) -> int:
        return int(COMPARE[self.relation](self.sum.value(values), 0))


def assignments(operator: Operator) -> list[Update | Test]:
    return [update for effect in operator.effects for update in effect.updates]


def computed_by(update: Update | Test) -> list[Fact]:
    outcomes = update.outcomes if isinstance(update, Test) else (ANY,)
    return [(update.variable, value) for value in outcomes]


def may_write(operator: Operator) -> Iterator[Fact]:
    for effect in operator.effects:
        yield from effect.sets
        for update in effect.updates:
            yield from computed_by(update)


def inputs_of(update: Update | Test) -> list[int]:
    return [variable for variable, _ in update.sum.terms]


def footprint(operator: Operator) -> set[int]:
    """Every variable that an operator reads or writes."""
    touched = {variable for variable, _ in (*operator.reads(), *may_write(operator))}
    return touched.union(*map(inputs_of, assignments(operator)))


class Increment(NamedTuple):
    """Adding a constant to a counter. Equal increments commute, whatever their amounts.

    `direction` is 1, -1, or 0 for a counter that wraps. `keeps` is the value that stays as it is.
    """

    variable: int
    direction: int
    keeps: int | None


def increments(operator: Operator) -> dict[int, Increment]:
    """For each counter to which an operator only adds constants, and which it does not copy."""
    found: dict[int, set[Increment | None]] = defaultdict(set)
    for update in assignments(operator):
        if isinstance(update, Update):
            (amount, terms), variable = update.sum, update.variable
            if terms != ((variable, 1),):
                for each in (variable, *inputs_of(update)):
                    found[each].add(None)
            elif update.wraps:
                found[variable].add(Increment(variable, 0, None))
            else:
                edge = (1, update.size - 1) if amount > 0 else (-1, 0)
                found[variable].add(Increment(variable, *edge))
    for variable, _ in operator.writes() if found else ():
        found[variable].add(None)
    return {v: kind for v, kinds in found.items() if len(kinds) == 1 and (kind := kinds.pop())}


def can_undo(operator: Operator, fact: Fact) -> bool:
    variable, value = fact
    if (increment := increments(operator).get(variable)) is not None:
        return increment.keeps != value
    return any(v == variable and x != value for v, x in may_write(operator))


class Derivations:
    """The derived variables of a room, by the variables that they depend on."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._readers = rules.derived_from

    def added_to(self, operator: Operator) -> Operator:
        """An operator that also keeps the derived variables up to date."""
        written = dict.fromkeys(variable for variable, _ in may_write(operator))
        affected = dict.fromkeys(each for v in written for each in self._readers.get(v, ()))
        if not affected:
            return operator
        updated = {update.variable for update in assignments(operator)}
        effects = list(operator.effects)
        for derived in affected:
            (source, _), *others = derived.sum.terms
            if others or source in updated:
                test = Test(*derived, self._outcomes(operator, derived))
                effects.append(Effect((), (), updates=(cast(Update, test),)))
            else:
                effects = [_with_value_of(derived, source, effect) for effect in effects]
        return operator.reworded(operator.needs, tuple(effects))

    def _outcomes(self, operator: Operator, derived: Derived) -> tuple[int, ...]:
        """A sum that only rises, or only falls, takes an inequality just one way."""
        least = most = derived.sum.constant
        moves: set[int] = set()
        for variable, factor in derived.sum.terms:
            span = factor * self._largest(variable)
            least, most = least + min(span, 0), most + max(span, 0)
            moves |= {way if factor > 0 else -way for way in self._directions(operator, variable)}
        below, at, above = (COMPARE[derived.relation](each, 0) for each in (-1, 0, 1))
        truths = [below] * (least < 0) + [at] + [above] * (most > 0)
        if len(moves) != 1 or truths not in (sorted(truths), sorted(truths, reverse=True)):
            return 0, 1
        return (int(truths[-1] if moves == {1} else truths[0]),)

    def _directions(self, operator: Operator, variable: int) -> set[int]:
        increment = increments(operator).get(variable)
        if increment and increment.direction:
            return {increment.direction}
        extremes = {self._largest(variable): {1}, 0: {-1}}
        written = (x for v, x in may_write(operator) if v == variable)
        return {way for value in written for way in extremes.get(value, (1, -1))}

    def _largest(self, variable: int) -> int:
        return self._rules.size_of(variable) - 1


def _with_value_of(derived: Derived, source: int, effect: Effect) -> Effect:
    if (value := dict(effect.sets).get(source)) is None:
        return effect
    total = derived.sum.constant + derived.sum.terms[0][1] * value
    outcome = derived.variable, int(COMPARE[derived.relation](total, 0))
    return effect._replace(sets=(*effect.sets, outcome))
