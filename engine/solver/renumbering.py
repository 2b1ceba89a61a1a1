"""Operators and timers, restated for a problem with fewer variables or scenes."""

from collections.abc import Iterable, Mapping

from escape_author.engine.play.guards import Linear
from escape_author.engine.play.operators import Effect, Fact, Operator, Update


class Renumbering:
    """New numbers for some variables. Whatever reads or writes any other is left out.

    With `scenes`, those have new numbers too.
    """

    def __init__(self, numbers: Mapping[int, int], scenes: Mapping[int, int] | None = None) -> None:
        self._numbers, self._scenes = numbers, scenes

    def facts(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        numbers = self._numbers
        return tuple([(numbers[v], x) for v, x in facts if v in numbers])

    def operator(self, operator: Operator) -> Operator:
        effects = []
        for when, sets, fires, updates, moves_to in operator.effects:
            sets, updates = self.facts(sets), updates and self._updates(updates)
            if moves_to is not None and self._scenes:
                moves_to = self._scenes[moves_to]
            if sets or updates or moves_to is not None:
                effects.append(Effect(when and self.facts(when), sets, fires, updates, moves_to))
        scene = operator.scene
        if scene is not None and self._scenes:
            scene = self._scenes[scene]
        rest = operator.span, operator.progress, operator.transitions, operator.lock
        needs = self.facts(operator.needs)
        return Operator(operator.action, scene, needs, tuple(effects), *rest, operator.observes)

    def _updates(self, updates: tuple[Update, ...]) -> tuple[Update, ...]:
        return tuple(
            each._replace(
                variable=self._numbers[each.variable],
                sum=Linear(each.sum.constant, self.facts(each.sum.terms)),
            )
            for each in updates
            if each.variable in self._numbers
        )
