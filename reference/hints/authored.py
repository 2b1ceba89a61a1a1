"""Which of the author's `hints` are about a step.

They are those of the step's own puzzle, or of its mechanism. A step that has none, such as picking
up a key, takes those of an open puzzle that it directly prepares.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.design.mechanisms import mechanisms_of
from escape_author.engine.format.room import Item
from escape_author.engine.play.operators import Fact, Operator, Rules, holds
from escape_author.engine.solver import secrets_of

_MOST_CANDIDATES = 20
_PRESENCE = ("state", "visible", "present", "interactable")

_Change = tuple[int, int | None]
"""A variable that takes a value. None stands for any value of a counter."""


class Candidate(NamedTuple):
    """Hints that speak while `when` holds."""

    when: tuple[Fact, ...]
    texts: tuple[str, ...]


def authored_hints(rules: Rules, operator: Operator, values: Sequence[int]) -> tuple[str, ...]:
    candidates = candidates_in(rules).get(operator, ())
    return next((texts for when, texts in candidates if holds(when, values)), ())


@lru_cache(maxsize=1)
def candidates_in(rules: Rules) -> dict[Operator, list[Candidate]]:
    """For each operator that has any. The first that holds is the one."""
    if not _own_hints(rules.operators):
        return {}
    groups = _groups(rules)
    own = {
        operator: _own_hints([operator]) or shared
        for group in groups
        if (shared := _own_hints(group))
        for operator in group
    }
    waiting: dict[_Change, dict[Candidate, None]] = defaultdict(dict)
    earned = {change for operator in own for change in _changes_by(rules, operator)}
    for operator, texts in own.items():
        when, needs = _split_needs(rules, operator)
        # Before an earlier puzzle with hints is solved, these would give away what lies ahead.
        earlier = [fact for fact in operator.needs if fact in earned and fact in needs]
        for change in _changes_towards(rules, needs):
            others = (fact for fact in earlier if fact != change)
            waiting[change][Candidate((*when, *others), texts)] = None
    found = {operator: [Candidate((), texts)] for operator, texts in own.items()}
    for group in groups:
        changes = dict.fromkeys(change for op in group for change in _changes_by(rules, op))
        served = dict.fromkeys(each for change in changes for each in waiting.get(change, ()))
        # A code is a puzzle in its own right.
        for operator in (op for op in group if served and not secrets_of(op)):
            found.setdefault(operator, list(served)[:_MOST_CANDIDATES])
    return found


def _groups(rules: Rules) -> list[list[Operator]]:
    """The operators of each mechanism, and each other by itself. None of them loses."""
    mechanisms = enumerate(mechanisms_of(rules.room))
    numbers = {press: number for number, each in mechanisms for press in each.presses}
    groups: dict[int | Operator, list[Operator]] = defaultdict(list)
    for operator in rules.operators:
        if not any(
            effect.fires and effect.fires.loses and not effect.when for effect in operator.effects
        ):
            number = next((numbers[each] for each in operator.transitions if each in numbers), None)
            groups[operator if number is None else number].append(operator)
    return list(groups.values())


def _own_hints(operators: Sequence[Operator]) -> tuple[str, ...]:
    parts = (part for op in operators for part in (op.lock, *op.transitions) if part)
    written = next((part.hints for part in parts if part.hints), ())
    return tuple(text.strip() for text in written if text.strip())


def _split_needs(rules: Rules, operator: Operator) -> tuple[tuple[Fact, ...], list[Fact]]:
    """What makes a puzzle open, and what else it needs. An exit has no hints, so what the ways into
    its scene need counts too, unless that is another item's doing.
    """
    when: list[Fact] = [] if operator.progress is None else [(operator.progress, 0)]
    needs = []
    for fact in operator.needs:
        role, owner, _ = rules.variables[fact[0]]
        if isinstance(owner, Item) and owner.name == operator.action.arguments[-1]:
            when += [fact] if role in _PRESENCE else []
        else:
            needs.append(fact)
    if operator.scene is not None:
        when.append((rules.visible[operator.scene], 1))
        for fact in _entrances(rules).get(operator.scene, ()):
            needs += [] if isinstance(rules.variables[fact[0]].owner, Item) else [fact]
    return tuple(when), needs


@lru_cache(maxsize=1)
def _entrances(rules: Rules) -> dict[int, list[Fact]]:
    needs: dict[int, list[Fact]] = defaultdict(list)
    for exits, moves in zip(rules.exits, rules.moves, strict=True):
        for label, there in exits:
            needs[there] += moves[label].needs if label in moves else ()
    return needs


def _changes_towards(rules: Rules, needs: list[Fact]) -> Iterator[_Change]:
    for variable, value in needs:
        yield from ((variable, value), (variable, None))
        for derived in rules.derived if rules.variables[variable].role == "derived" else ():
            if derived.variable == variable:
                yield from ((term, None) for term, _ in derived.sum.terms)


def _changes_by(rules: Rules, operator: Operator) -> Iterator[_Change]:
    for effect in operator.effects:
        yield from effect.sets
        counters = (v for v, _ in effect.sets if rules.variables[v].role == "value")
        yield from ((v, None) for v in (*counters, *(each.variable for each in effect.updates)))
