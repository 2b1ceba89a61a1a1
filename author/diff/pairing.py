"""Which transition of one room corresponds to which of another."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from escape_author.engine.format.normal_forms import changes, clue_key, condition_key, wait_key
from escape_author.engine.format.room import Transition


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
    return tuple(sorted(map(wait_key, transition.waits))), frozenset(transition.codes)


def _needs(transition: Transition) -> Hashable:
    return frozenset(map(condition_key, transition.requires)), frozenset(transition.listens_to)


def _results(transition: Transition) -> Hashable:
    values = frozenset((key, change.values) for key, change in changes(transition).items())
    return values, transition.wins, transition.loses, transition.ending
