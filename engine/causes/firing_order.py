"""When transitions can fire: cheap arguments about their order, and the exact question."""

from collections import defaultdict
from functools import cached_property

from escape_author.engine import solver
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.solver import Reach

Firing = tuple[Operator, Effect]

_LONGEST_ARGUMENT = 5


class Firings:
    """The effects that can take place, by the transition that they fire and by what they set."""

    def __init__(self, possible: Reach) -> None:
        self._possible = possible
        self._start = possible.problem.values
        self._set_once: dict[tuple[Fact, int], bool] = {}
        self.of: dict[Transition, list[Firing]] = defaultdict(list)
        for operator in possible.operators:
            for effect in operator.effects:
                if effect.fires:
                    self.of[effect.fires].append((operator, effect))

    @cached_property
    def setting(self) -> dict[Fact, list[Firing]]:
        found: dict[Fact, list[Firing]] = defaultdict(list)
        for operator in self._possible.operators:
            for effect in operator.effects:
                for fact in effect.sets:
                    found[fact].append((operator, effect))
        return found

    def can_fire(self, transition: Transition, deadline: Deadline, *given: Fact) -> bool:
        """Whether it fires in some play while the `given` facts hold. Raises `OutOfBudgetError`."""
        problem = self._possible.problem
        return any(
            solver.can_hold(
                problem, (*operator.needs, *effect.when, *given), operator.scene, deadline
            )
            for operator, effect in self.of[transition]
        )

    def may_fire(self, transition: Transition, deadline: Deadline, *given: Fact) -> bool:
        """As `can_fire`, but true if the deadline passes first."""
        try:
            deadline.check()
            return self.can_fire(transition, deadline, *given)
        except OutOfBudgetError:
            return True

    def comes_before(self, transition: Transition, fact: Fact) -> bool:
        """Whether it is plain that a fact never holds yet when a transition fires.

        It is, if all that could bring the fact about, or unlock that, rules the transition out.
        """
        firings = self.of[transition]
        unlocked = {each for _, effect in firings for each in effect.sets if self._is_new(each)}
        earlier: list[Firing] = []
        for operator, effect in self.setting[fact]:
            gate = next(filter(unlocked.__contains__, operator.needs), None)
            earlier += self.setting[gate] if gate else [(operator, effect)]
        return self._is_new(fact) and self._rule_out(earlier, firings)

    def is_shut_off_on_arrival(self, transition: Transition) -> bool:
        """Whether all that meets one of its needs spoils another."""
        return all(
            any(
                all(_spoilt(firing, operator.needs) for firing in self.setting[need])
                for need in filter(self._is_new, operator.needs)
            )
            for operator, _ in self.of[transition]
        )

    def _rule_out(self, earlier: list[Firing], later: list[Firing], depth: int = 0) -> bool:
        """Whether each of the earlier takes away for good a need of each of the later."""

        def is_gone_for_good(need: Fact, first: Operator) -> bool:
            was_brought_about = self._is_new(need) and need in first.needs
            return not self.setting[need] or (was_brought_about and self._is_set_once(need, depth))

        return depth <= _LONGEST_ARGUMENT and all(
            any(is_gone_for_good(need, first[0]) for need in _spoilt(first, second.needs))
            for first in earlier
            for second, _ in later
        )

    def _is_set_once(self, fact: Fact, depth: int) -> bool:
        """Memoised, since the same question comes up for every pair of firings at every depth."""
        if (fact, depth) not in self._set_once:
            ways = self.setting[fact]
            self._set_once[fact, depth] = self._rule_out(ways, ways, depth + 1)
        return self._set_once[fact, depth]

    def _is_new(self, fact: Fact) -> bool:
        return self._start[fact[0]] != fact[1]


def _spoilt(firing: Firing, needs: tuple[Fact, ...]) -> list[Fact]:
    """Those of some needs that cannot hold just after an effect has taken place."""
    operator, fired = firing
    after = dict((*operator.needs, *fired.when))
    for effect in operator.effects:
        for variable, value in effect.sets:
            if effect is fired or not effect.when:
                after[variable] = value
            elif after.get(variable) != value:
                after.pop(variable, None)
    return [(variable, value) for variable, value in needs if after.get(variable, value) != value]
