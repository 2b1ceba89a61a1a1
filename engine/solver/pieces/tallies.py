"""Restating a counter that many scenes add to, such as a score, so that it does not tie them all.

A *tally* is a counter that actions only move one way, by constants, and that is read only by needs
which stay true as it moves on. Such a need asks for a least total *gain*. The counter is replaced
by a flag for each transition that adds to it, which records that the transition has fired.

The need is replaced by the flags without which the gain cannot be had. That loses no play. It adds
none if those flags alone give the gain. Otherwise it is a `Shortfall`, and a play is real only if
enough other flags are set by then.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import inf
from typing import NamedTuple

from escape_author.engine.play.guards import COMPARE
from escape_author.engine.play.operators import WON, Effect, Fact, Operator
from escape_author.engine.records import replace
from escape_author.engine.solver.arithmetic import Test, assignments, increments, inputs_of
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.landmarks import used_at_most_once
from escape_author.engine.solver.problem import Edge, Problem, can_lose, is_timer

_FEWEST_SCENES = 5
"""A counter that is changed in fewer scenes is left to the search of one piece."""


class Shortfall(NamedTuple):
    """An operator, by number, or an exit that needs flags whose `gains` add up to `least`."""

    reader: int | Edge
    least: int
    gains: dict[Fact, int]


class _Tally(NamedTuple):
    gains: dict[Fact, int]
    """The least that each flag stands for."""
    most: dict[Fact, float]
    """The most that its transition can add in one play."""


def without_tallies(problem: Problem) -> tuple[Problem, list[Shortfall]] | None:
    """A simplified problem with flags for its tallies. None if it has no tally."""
    counter_of, least_gains = _thresholds(problem)
    if not counter_of:
        return None
    once = used_at_most_once(OperatorIndex(problem))
    flags: dict[Hashable, Fact] = {}
    tallies: dict[int, _Tally] = defaultdict(lambda: _Tally({}, defaultdict(float)))

    def flagged(effect: Effect, number: int) -> Effect:
        for update in effect.updates:
            if counter_of.get(update.variable) == update.variable:
                key = update, effect.fires or (number, effect)
                flag = flags.setdefault(key, (len(problem.values) + len(flags), 1))
                gains, most = tallies[update.variable]
                gains[flag] = abs(update.sum.constant)
                most[flag] += gains[flag] if once >> number & 1 else inf
                effect = effect._replace(sets=(*effect.sets, flag))
        return effect._replace(
            updates=tuple(each for each in effect.updates if each.variable not in counter_of)
        )

    shortfalls: list[Shortfall] = []

    def restated(needs: tuple[Fact, ...], reader: int | Edge) -> Iterator[Fact]:
        for fact in needs:
            if (least := least_gains.get(fact)) is None:
                yield fact
                continue
            gains, most = tallies[counter_of[fact[0]]]
            if (spare := sum(most.values()) - least) < 0:
                yield fact  # It is false, and now nothing writes it.
                continue
            needed = [flag for flag in gains if most[flag] > spare]
            yield from needed
            if sum(map(gains.__getitem__, needed)) < least:
                shortfalls.append(Shortfall(reader, least, gains))

    effects = [
        tuple(flagged(effect, number) if effect.updates else effect for effect in op.effects)
        for number, op in enumerate(problem.operators)
    ]
    operators = tuple(
        op.reworded(tuple(dict.fromkeys(restated(op.needs, number))), effects[number])
        for number, op in enumerate(problem.operators)
    )
    gates = {edge: tuple(restated(facts, edge)) for edge, facts in problem.gates.items()}
    unused = max(len(problem.rules.variables), max(problem.origins) + 1)
    return replace(
        problem,
        values=(*problem.values, *[0] * len(flags)),
        origins=(*problem.origins, *range(unused, unused + len(flags))),
        operators=operators,
        gates={edge: facts for edge, facts in gates.items() if facts},
    ), shortfalls


def _thresholds(problem: Problem) -> tuple[dict[int, int], dict[Fact, int]]:
    """The tally of each variable that is one or tests one, and the gain that each need asks for."""
    adders: dict[int, list[Operator]] = defaultdict(list)
    for operator in problem.operators:
        for update in assignments(operator):
            adders[update.variable] += [] if isinstance(update, Test) else [operator]
    shared = [v for v, ops in adders.items() if len({op.scene for op in ops}) >= _FEWEST_SCENES]
    if not shared:
        return {}, {}
    needs = {fact for op in problem.operators for fact in op.needs}.union(*problem.gates.values())
    barred = {variable for variable, _ in problem.goal}
    tests: dict[int, set[Test]] = defaultdict(set)
    for operator in problem.operators:
        barred.update(v for effect in operator.effects for v, _ in (*effect.when, *effect.sets))
        barred.update(v for v, _ in operator.needs if is_timer(operator))
        for update in assignments(operator):
            if isinstance(update, Test) and len(update.sum.terms) == 1:
                tests[inputs_of(update)[0]].add(update)
            else:
                barred.update(v for v in inputs_of(update) if v != update.variable)
    counter_of: dict[int, int] = {}
    least_gains: dict[Fact, int] = {}
    for counter in shared:
        kind, *others = {increments(op).get(counter) for op in adders[counter]}
        variables = {counter, *(test.variable for test in tests[counter])}
        if others or not kind or kind.keeps is None or any(map(is_timer, adders[counter])):
            continue
        values = range(problem.values[counter], kind.keeps + kind.direction, kind.direction)
        lasting = {(counter, kind.keeps): len(values) - 1}
        for test in tests[counter]:
            if len(test.outcomes) == 1:
                lasting[test.variable, test.outcomes[0]] = _steps_until(test, values)
        asked = {fact for fact in needs if fact[0] in variables}
        is_lasting = asked <= lasting.keys() and all(len(t.outcomes) == 1 for t in tests[counter])
        if is_lasting and barred.isdisjoint(variables) and len(values) not in lasting.values():
            counter_of |= dict.fromkeys(variables, counter)
            least_gains |= lasting
    return counter_of, least_gains


def _steps_until(test: Test, values: range) -> int:
    """How many of its counter's values come before the test has its one outcome for good.

    That may be all: a test stays when `simplify` drops an impossible update in the other direction.
    """
    ((_, factor),), compare = test.sum.terms, COMPARE[test.relation]

    def has_outcome(value: int) -> bool:
        return compare(test.sum.constant + factor * value, 0) == test.outcomes[0]

    return bisect_left(values, True, key=has_outcome) if has_outcome(values[-1]) else len(values)


def without_grades(problem: Problem) -> Problem:
    """An equivalent problem without the needs by which a counter only picks among the wins.

    Where any win will do, it does not matter what else a winning action does. So its operators that
    differ in just one need, and have every value of it between them, are one without that need.
    The problem must be numbered like its room.
    """
    sizes = problem.rules.sizes
    if problem.goal != (WON,) or not sizes:
        return problem
    winners = [op for op in problem.operators if _is_sure_to_win(op)]
    cases = {(op.action, op.scene, frozenset(op.needs)): op for op in winners}
    count, is_changed = len(cases), True
    while is_changed:
        alike = defaultdict(list)
        for case in cases:
            for fact in (each for each in case[2] if each[0] in sizes):
                alike[(case[0], case[1], case[2] - {fact}), fact[0]].append(case)
        is_changed = False
        for (general, variable), group in alike.items():
            if len(group) == sizes[variable] and all(case in cases for case in group):
                cases[general], *_ = map(cases.pop, group)
                is_changed = True
    if len(cases) == count:
        return problem
    wins = (Effect((), (WON,)),)
    merged = [op.reworded(tuple(sorted(needs)), wins) for (*_, needs), op in cases.items()]
    others = (op for op in problem.operators if not _is_sure_to_win(op))
    return replace(problem, operators=(*others, *merged))


def _is_sure_to_win(operator: Operator) -> bool:
    wins = any(WON in effect.sets and not effect.when for effect in operator.effects)
    return wins and not (is_timer(operator) or can_lose(operator))
