"""Normal forms of waits, clues, conditions and triggers, for comparing them by meaning."""

from collections.abc import Hashable
from typing import NamedTuple

from escape_author.engine.format.conditions import Count, Not
from escape_author.engine.format.effects import CounterTrigger, MovePlayer, SetCounter
from escape_author.engine.format.room import Clue, Condition, Transition, Trigger, Wait
from escape_author.engine.format.sums import Sum, coefficients

_MIRROR = str.maketrans("<>", "><")


class Change(NamedTuple):
    """The last trigger of a transition to write some variables, and the values that they get."""

    trigger: Trigger
    values: Hashable


def changes(transition: Transition) -> dict[Hashable, Change]:
    """The net effect of a transition's triggers, by the variables that they write."""
    found: dict[Hashable, Change] = {}
    for trigger in transition.triggers:
        key: Hashable = tuple(each.variable for each in trigger.writes)
        values: Hashable = tuple(each.value for each in trigger.writes)
        if isinstance(trigger, MovePlayer):  # The player is in one scene only.
            key, values = "scene", trigger.target
        elif isinstance(trigger, CounterTrigger):
            values = _result_of(trigger, found)
        found[key] = Change(trigger, values)
    return found


def _result_of(trigger: CounterTrigger, earlier: dict[Hashable, Change]) -> Hashable:
    """Its sum, and what earlier triggers left in the counters that it reads."""
    inputs = trigger.reads if isinstance(trigger, SetCounter) else trigger.reads + trigger.writes
    left = frozenset(
        (each.name, earlier[key].values) for each in inputs if (key := (each.variable,)) in earlier
    )
    return trigger.syntax.word, _linear(trigger.amount), left


def _linear(total: Sum, less: Sum | None = None) -> Hashable:
    """A sum or a difference in normal form."""
    factors = coefficients(total, less) | {"": total.constant - (less.constant if less else 0)}
    return frozenset((name, factor) for name, factor in factors.items() if factor)


def wait_key(wait: Wait) -> tuple[str, str]:
    return wait.verb, ",".join(wait.items) or wait.argument


def clue_key(clue: Clue) -> Hashable:
    return clue.kind, clue.target, clue.state


def condition_key(condition: Condition) -> Hashable:
    """Equal for two conditions only if they mean the same."""
    if isinstance(condition, Not):
        return "not", condition_key(condition.inner)
    if isinstance(condition, Count):
        compared = condition.comparison
        mirrored = compared.relation.translate(_MIRROR), _linear(compared.right, compared.left)
        return frozenset({(compared.relation, _linear(compared.left, compared.right)), mirrored})
    return condition.reads if condition.implies == condition.reads else condition.describe()


def actions(transition: Transition) -> set[tuple[str, str]]:
    """The waits that a player can answer. A sequence may end on any click."""
    if transition.sequence:
        return {("click", "")}
    return {
        wait_key(wait)
        for wait in transition.waits
        if wait.verb != "input" or wait.argument in transition.codes
    }


def order_matters(first: Transition, second: Transition) -> bool:
    """Two transitions of a state compete for a tool, or one action makes them disagree."""
    needs, other_needs = (
        {each.variable: each.value for condition in t.requires for each in condition.implies}
        for t in (first, second)
    )
    if any(needs[key] != other_needs[key] for key in needs.keys() & other_needs):
        return False
    shared = actions(first) & actions(second)
    if any(verb == "apply" for verb, _ in shared):
        return True
    one, other = ({each.variable: each.value for each in t.writes} for t in (first, second))
    both = one.keys() & other
    feeds = any(
        read.variable in written
        for reader, written in ((first, other), (second, one))
        for trigger in reader.triggers
        for read in trigger.reads
    )
    return bool(shared) and (feeds or any(one[k] is None or one[k] != other[k] for k in both))
