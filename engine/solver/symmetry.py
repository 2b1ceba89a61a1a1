"""Symmetry reduction: of twenty keys that fit the same doors, only one needs to be tried.

Every operator is filed under one thing, the tool or item that it uses. A variable is *private* to
a thing if no other operator touches it, and neither the goal nor a move reads it. Two things are
*symmetric* in a state if their private variables can be paired so that they have the same values,
and the operators that are still in play become each other's.

Swapping the two then maps the state to itself and every play from it to a play of the same length
and outcome. So the states that two paired operators lead to are equally far from a win and from a
dead end, and a search that tries one of them need not try the other.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from math import inf

from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.arithmetic import assignments, inputs_of
from escape_author.engine.solver.problem import Problem, is_timer

_PRIVATE = -1

_Shape = tuple[int, list[tuple[int, int]]]
"""What an operator does, and the name and number of each private variable that it touches."""


class Symmetries:
    """The symmetries of a problem. Operators are numbers."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._interned: dict[Hashable, int] = {}
        self._shapes: dict[str, dict[int, _Shape]] = {}

    def distinct(
        self,
        numbers: Sequence[int],
        value_of: Callable[[int], int],
        is_in_play: Callable[[int], bool],
    ) -> list[int]:
        """Some operators that are in play, with only the first of each symmetric set."""
        if len(numbers) < 2 or not self._outlines:
            return list(numbers)
        alike = Counter(map(self._outlines.get, numbers))
        likeness: dict[str, int] = {}
        wholes: dict[Hashable, int] = {}
        first: dict[Hashable, int] = {}
        for number in numbers:
            key: Hashable = number
            if number in self._outlines and alike[self._outlines[number]] > 1:
                thing = _thing_of(self._problem.operators[number])
                shapes = self._shapes_of(thing)
                if thing not in likeness:
                    in_play = [shapes[each] for each in shapes if is_in_play(each)]
                    names = {pair for _, private in in_play for pair in private}
                    values = frozenset((name, value_of(variable)) for name, variable in names)
                    whole = frozenset(shape for shape, _ in in_play), values
                    likeness[thing] = wholes.setdefault(whole, len(wholes))
                key = likeness[thing], shapes[number][0]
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
        shared.update(problem.gated_by)
        owners: dict[int, str] = {}
        for operator in problem.operators:
            thing = _thing_of(operator)
            for update in assignments(operator):
                shared.update([update.variable, *inputs_of(update)])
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

    def _shapes_of(self, thing: str) -> dict[int, _Shape]:
        """Private variables get canonical names: first those of operators with a shared outline."""
        if thing not in self._shapes:
            names: dict[int, int] = {}
            shapes = self._shapes[thing] = {}
            for number in sorted(self._filed[thing], key=lambda n: self._outlines.get(n, inf)):
                shape = self._shape(number, lambda v: names.setdefault(v, _PRIVATE - len(names)))
                operator = self._problem.operators[number]
                touched = {variable for variable, _ in (*operator.reads(), *operator.writes())}
                shapes[number] = shape, [(names[v], v) for v in touched if v in names]
        return self._shapes[thing]

    def _shape(self, number: int, name: Callable[[int], int]) -> int:
        """A number that operators share if they are equal once private variables are renamed."""
        operator, private = self._problem.operators[number], self._private

        def renamed(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
            return tuple((name(v) if v in private else v, value) for v, value in facts)

        needs = renamed(operator.needs)
        effects = tuple(
            (renamed(e.when), renamed(e.sets), e.updates, e.moves_to) for e in operator.effects
        )
        return self._interned.setdefault(
            (operator.scene, operator.observes, needs, effects), len(self._interned)
        )


def _thing_of(operator: Operator) -> str:
    """Empty for a timer, and for an operator that only looks: these are symmetric to none."""
    verb, arguments = operator.action.verb, operator.action.arguments
    return (
        ""
        if not arguments or is_timer(operator)
        else arguments[0]
        if verb == "apply"
        else arguments[-1]
    )
