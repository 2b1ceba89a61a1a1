"""Transitions reduced to what they do, and paired up between two rooms."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from escape_author.engine.format.room import Clue, Condition, Transition, Trigger, Wait

Setting = tuple[str, str, str]
"""What a trigger sets: its verb, and the kind and name of its target."""


def settings(transition: Transition) -> dict[Setting, Trigger]:
    """The triggers that count: of several that set one thing, the last."""
    return {(each.verb, each.kind, each.target): each for each in transition.triggers}


def wait_key(wait: Wait) -> tuple[str, str]:
    return wait.verb, ",".join(wait.items) or wait.argument


def clue_key(clue: Clue | Condition) -> tuple[str, str, int | None]:
    return clue.kind, clue.target, clue.state


def actions(transition: Transition) -> set[tuple[str, str]]:
    """The waits that a player can answer. A sequence may end on any click."""
    if transition.sequence:
        return {("click", "")}
    return {
        wait_key(wait)
        for wait in transition.waits
        if wait.verb != "input" or wait.argument == transition.code
    }


def order_matters(first: Transition, second: Transition) -> bool:
    """Two transitions of a state compete for a tool, or one action makes them disagree."""
    required = {each.target: each.state for each in first.requires}
    if any(required.get(each.target, each.state) != each.state for each in second.requires):
        return False
    shared = actions(first) & actions(second)
    if any(verb == "apply" for verb, _ in shared):
        return True
    one, other = settings(first), settings(second)
    return bool(shared) and any(one[key].value != other[key].value for key in one.keys() & other)


def pair_up(a: Sequence[Transition], b: Sequence[Transition]) -> dict[Transition, Transition]:
    """For transitions of `a`, in their order, the likeliest counterpart in `b`."""
    likenesses: tuple[Callable[[Transition], Hashable], ...] = (
        lambda each: (
            _waits(each),
            _results(each),
            _needs(each),
            frozenset(map(clue_key, each.clues)),
        ),
        lambda each: (_waits(each), _results(each), _needs(each)),
        lambda each: (_waits(each), _results(each)),
        _waits,
        _results,
    )
    pairs: dict[Transition, Transition] = {}
    for likeness in likenesses:
        taken = set(pairs.values())
        free: dict[Hashable, deque[Transition]] = defaultdict(deque)
        for transition in b:
            if transition not in taken:
                free[likeness(transition)].append(transition)
        for transition in a:
            if transition not in pairs and (alike := free[likeness(transition)]):
                pairs[transition] = alike.popleft()
    return {transition: pairs[transition] for transition in a if transition in pairs}


def _waits(transition: Transition) -> Hashable:
    return tuple(sorted(map(wait_key, transition.waits))), transition.code


def _needs(transition: Transition) -> Hashable:
    return frozenset(map(clue_key, transition.requires)), frozenset(transition.listens_to)


def _results(transition: Transition) -> Hashable:
    values = frozenset((key, trigger.value) for key, trigger in settings(transition).items())
    return values, transition.wins, transition.ending
