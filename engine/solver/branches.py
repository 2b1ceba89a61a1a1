"""When one branch of a text is the one that shows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice

from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Transition
from escape_author.engine.play.guards import Guard
from escape_author.engine.play.operators import Fact, Operator, Rules
from escape_author.engine.play.partial_states import split
from escape_author.engine.solver.problem import is_timer

_MOST_CASES = 20_000
"""Past this, a text counts as seen only in the cases so far. No code is then known too early."""


def cases_of(
    rules: Rules, wanted: Guard, unwanted: Sequence[Guard], scene: int | None, needs: Sequence[Fact]
) -> Iterator[tuple[int | None, tuple[Fact, ...]]]:
    """The scenes and facts, within those given, in which one guard holds and some others do not."""
    is_placed = scene is None and any(each.scenes is not None for each in (wanted, *unwanted))
    known = dict([*needs, *wanted.facts])
    if any(known[variable] != value for variable, value in (*needs, *wanted.facts)):
        return
    for place in range(len(rules.exits)) if is_placed else [scene]:

        def shows(values: list[int], position: int = place or 0) -> bool:
            return _shows(wanted, unwanted, position, values)

        for case in _true_cases(rules, shows, known):
            yield place, case


def guards_of(rules: Rules, shown: Shown) -> tuple[Guard, list[Guard]]:
    """That of a branch, and those of the branches before it."""
    *earlier, own = (rules.guards.get(each, Guard()) for each in shown.branches[: shown.number + 1])
    return own, earlier


def reward_cases(rules: Rules, operator: Operator, shown: Shown) -> Iterator[tuple[Fact, ...]]:
    """The facts before an operator with which a branch of one of its rewards is shown after it."""
    own, earlier = guards_of(rules, shown)
    asked = {variable for guard in (own, *earlier) for variable, _ in guard.facts}
    derived = [each for each in rules.derived if each.variable in asked]
    minds_scene = any(guard.scenes is not None for guard in (own, *earlier))

    def shows(values: list[int]) -> bool:
        active = operator.active_effects(values)
        fired: list[Transition | None] = [effect.fires for effect in active]
        if shown.part not in fired:
            return False
        later = (n for n, each in enumerate(fired) if each and shown.part in fired[:n])
        position, written = operator.scene, set[int]()
        for effect in active[: next(later, len(active))]:
            effect.apply(values)
            written.update((v for v, _ in effect.sets), (u.variable for u in effect.updates))
            position = position if effect.moves_to is None else effect.moves_to
        for each in derived:
            if any(variable in written for variable, _ in each.sum.terms):
                values[each.variable] = each.value(values)
        if position is None and minds_scene:  # A timer may fire anywhere.
            return all(_shows(own, earlier, scene, values) for scene in range(len(rules.exits)))
        return _shows(own, earlier, position or 0, values)

    needs = {} if is_timer(operator) else dict(operator.needs)
    for case in _true_cases(rules, shows, needs):
        yield tuple(fact for fact in case if fact[0] not in needs)


def _shows(wanted: Guard, unwanted: Sequence[Guard], position: int, values: list[int]) -> bool:
    return wanted.holds(position, values) and not any(g.holds(position, values) for g in unwanted)


def _true_cases(
    rules: Rules, test: Callable[[list[int]], bool], known: Mapping[int, int]
) -> Iterator[tuple[Fact, ...]]:
    cases = split(test, known, lambda variable: range(min(rules.size_of(variable), _MOST_CASES)))
    return (tuple(case.items()) for case, is_true, _ in islice(cases, _MOST_CASES) if is_true)
