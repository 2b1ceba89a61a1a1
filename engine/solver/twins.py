"""Interchangeable tools: of twenty keys that fit the same doors, only one needs to be tried.

Every operator is filed under one thing, the tool or item that it uses. A variable is *private* to
a thing if no other operator touches it, and neither the goal nor a move reads it. Two things are
*twins* in a state if their private variables can be paired so that they have the same values, and
the operators that are still in play become each other's.

Swapping the twins then maps the state to itself and every play from it to a play of the same length
and outcome. So the states that two paired operators lead to are equally far from a win and from a
dead end, and a search that tries one of them need not try the other.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property

from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.problem import Problem

_PRIVATE = -1


class Twins:
    """The symmetries of a problem. Operators go by number."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._interned: dict[Hashable, int] = {}
        self._patterns: dict[tuple[int, ...], tuple[int, list[int], dict[int, int]]] = {}

    def distinct(
        self,
        numbers: Sequence[int],
        value_of: Callable[[int], int],
        is_in_play: Callable[[int], bool],
    ) -> list[int]:
        """Some operators that are in play, without those whose twin comes earlier among them."""
        if len(numbers) < 2 or not self._outlines:
            return list(numbers)
        alike = Counter(map(self._outlines.get, numbers))
        likeness: dict[str, tuple[int, dict[int, int]]] = {}
        first: dict[Hashable, int] = {}
        for number in numbers:
            key: Hashable = number
            if number in self._outlines and alike[self._outlines[number]] > 1:
                thing = _thing_of(self._problem.operators[number])
                if thing not in likeness:
                    in_play = tuple(filter(is_in_play, self._filed[thing]))
                    pattern, private, shapes = self._pattern(in_play)
                    likeness[thing] = self._intern((pattern, *map(value_of, private))), shapes
                key = likeness[thing][0], likeness[thing][1][number]
            first.setdefault(key, number)
        return list(first.values())

    @cached_property
    def _filed(self) -> dict[str, list[int]]:
        filed = defaultdict(list)
        for number, operator in enumerate(self._problem.operators):
            filed[_thing_of(operator)].append(number)
        return filed

    @cached_property
    def _private(self) -> set[int]:
        problem = self._problem
        shared = {WON[0], *problem.visible, *(variable for variable, _ in problem.goal)}
        owners: dict[int, str] = {}
        for operator in problem.operators:
            thing = _thing_of(operator)
            for variable, _ in (*operator.reads(), *operator.writes()):
                if not thing or owners.setdefault(variable, thing) != thing:
                    shared.add(variable)
        return owners.keys() - shared

    @cached_property
    def _outlines(self) -> dict[int, int]:
        """The shapes with all private variables alike, of the operators that share theirs."""
        outlines = {
            number: self._shape(number, lambda _: _PRIVATE)
            for thing, numbers in self._filed.items()
            for number in (numbers if thing else ())
        }
        counts = Counter(outlines.values())
        return {number: outline for number, outline in outlines.items() if counts[outline] > 1}

    def _pattern(self, numbers: tuple[int, ...]) -> tuple[int, list[int], dict[int, int]]:
        """What a thing's operators do, its private variables as that names them, and each shape."""
        if numbers not in self._patterns:
            names: dict[int, int] = {}
            shapes = {
                number: self._shape(number, lambda v: names.setdefault(v, _PRIVATE - len(names)))
                for number in sorted(numbers, key=lambda number: self._outlines.get(number, -1))
            }
            self._patterns[numbers] = self._intern(frozenset(shapes.values())), list(names), shapes
        return self._patterns[numbers]

    def _shape(self, number: int, name: Callable[[int], int]) -> int:
        """A number that operators share if they are equal once private variables are renamed."""
        operator, private = self._problem.operators[number], self._private

        def renamed(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
            return tuple((name(v) if v in private else v, value) for v, value in facts)

        needs = renamed(operator.needs)
        effects = tuple((renamed(each.when), renamed(each.sets)) for each in operator.effects)
        return self._intern((operator.scene, needs, effects))

    def _intern(self, value: Hashable) -> int:
        return self._interned.setdefault(value, len(self._interned))


def _thing_of(operator: Operator) -> str:
    """Empty for an operator that only looks, which costs no action and so is no one's twin."""
    verb, arguments = operator.action.verb, operator.action.arguments
    return "" if not arguments else arguments[0] if verb == "apply" else arguments[-1]
