"""A problem without arithmetic that allows every play of the real one, and more.

An update becomes one conditional effect for each value of its inputs, and a derived variable a free
operator for each. Where those would be many, any value may come about. It is meant for analyses in
which facts are never lost, so it does not matter that updates no longer read each other in order.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod

from escape_author.engine.play.guards import COMPARE, Derived, Linear
from escape_author.engine.play.operators import PLAYING, Effect, Fact, Operator, Rules, Update
from escape_author.engine.records import replace
from escape_author.engine.solver.arithmetic import assignments
from escape_author.engine.solver.problem import Problem, look

_MOST_CASES = 400
_MOST_CASES_IN_ALL = 10_000
"""For all the updates of one counter."""


def relaxation_of(problem: Problem) -> Problem:
    """Its operators start with one for each of the problem's, in the same order."""
    rules = problem.rules
    if problem.exact or not (rules.derived or rules.counters):
        return problem
    uses = Counter(update.variable for op in problem.operators for update in assignments(op))
    operators = [_relaxed(rules, op, uses) if assignments(op) else op for op in problem.operators]
    return replace(problem, operators=(*operators, *_derivations(rules)), exact=problem)


def _relaxed(rules: Rules, operator: Operator, uses: Counter[int]) -> Operator:
    effects = []
    for effect in operator.effects:
        if effect.sets or effect.fires or effect.moves_to is not None:
            effects.append(effect._replace(updates=()))
        for update in effect.updates:
            if isinstance(update, Update):
                most = min(_MOST_CASES, _MOST_CASES_IN_ALL // uses[update.variable])
                cases = _update_cases(update, _sizes(rules, update.sum), most)
                effects += [Effect(effect.when + when, sets) for when, sets in cases]
    return operator.reworded(operator.needs, tuple(effects))


@lru_cache(maxsize=4096)
def _update_cases(
    update: Update, sizes: tuple[int, ...], most: int
) -> list[tuple[tuple[Fact, ...], tuple[Fact, ...]]]:
    if prod(sizes) > most:  # The condition keeps it from passing for a certain effect.
        return [((PLAYING,), tuple((update.variable, x) for x in range(update.size)))]
    cases = ((when, (update.variable, update.in_range(x))) for when, x in _sums(update.sum, sizes))
    return [(when, (fact,)) for when, fact in cases if fact not in when]


@lru_cache(maxsize=1)
def _derivations(rules: Rules) -> list[Operator]:
    return [each for derived in rules.derived for each in _derivation(rules, derived)]


def _derivation(rules: Rules, derived: Derived) -> Iterator[Operator]:
    sizes, compare = _sizes(rules, derived.sum), COMPARE[derived.relation]
    if prod(sizes) > _MOST_CASES:
        return (look(None, (), (derived.variable, value)) for value in (0, 1))
    sums = _sums(derived.sum, sizes)
    return (look(None, needs, (derived.variable, int(compare(x, 0)))) for needs, x in sums)


def _sizes(rules: Rules, total: Linear) -> tuple[int, ...]:
    return tuple(rules.size_of(variable) for variable, _ in total.terms)


def _sums(total: Linear, sizes: tuple[int, ...]) -> Iterator[tuple[tuple[Fact, ...], int]]:
    for values in product(*map(range, sizes)):
        terms = list(zip(total.terms, values, strict=True))
        facts = tuple((variable, x) for (variable, _), x in terms)
        yield facts, total.constant + sum(factor * x for (_, factor), x in terms)
