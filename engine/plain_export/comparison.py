"""Playing a room and its plain form side by side, to see that no action tells them apart."""

from collections import deque
from collections.abc import Callable, Iterable, Set
from operator import itemgetter
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.format.room import Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import Rules

MOST_STEPS = 20_000
_STEPS_EVEN_IF_LATE = 2_000
_MOST_VALUES = 30_000_000  # held by the games that wait their turn


class Comparison(NamedTuple):
    """The number of `states` compared, whether those are all, and the plain transitions `fired`.

    `difference` is a play whose last action has different results, if one was found.
    """

    states: int
    complete: bool
    fired: Set[Transition] = frozenset()
    difference: tuple[Action, ...] | None = None


class _Moment(NamedTuple):
    source: Game
    plain: Game
    action: Action | None = None
    before: "_Moment | None" = None

    def play(self) -> tuple[Action, ...]:
        actions, moment = [], self
        while moment.action and moment.before:
            actions.append(moment.action)
            moment = moment.before
        return tuple(reversed(actions))


def compare(source: Game, plain: Game, route: Iterable[Action], deadline: Deadline) -> Comparison:
    """Search outward from the start and from all along a route, new plain states first.

    Wherever the two look the same, an action that succeeds in neither has one outcome in both.
    """
    mechanics = itemgetter(0, *_variables(source.rules, lambda role: role != "key_step"))
    mirrors = itemgetter(0, 0, *_variables(plain.rules, lambda role: role == "state"))
    in_source, in_plain = (OperatorTable(game.rules.operators) for game in (source, plain))
    pending = deque([_Moment(source, plain)])
    for action in route:
        if (after := _both(pending[-1], action)) is None:
            return Comparison(0, False, difference=(*pending[-1].play(), action))
        pending.append(after)
    seen, met, fired = set(), set[tuple[int, int]](), set[Transition]()
    steps, most = 0, min(MOST_STEPS, _MOST_VALUES // len(plain.values))
    while pending and steps < most and (steps < _STEPS_EVEN_IF_LATE or deadline.remaining):
        moment = pending.popleft()
        ours, theirs = moment.source, moment.plain
        if (key := (ours.position, mechanics(ours.values), mirrors(theirs.values))) in seen:
            continue
        seen.add(key)
        if ours.won:
            continue
        able = [*in_plain.applying(theirs.position, theirs.values)]
        fired.update(transition for operator in able for transition in operator.transitions)
        able[:0] = in_source.applying(ours.position, ours.values)
        actions = [operator.action for operator in able]
        actions += [Action("move", (label,)) for label in ours.view.exits]
        for action in dict.fromkeys(actions):
            steps += 1
            if (after := _both(moment, action)) is None:
                return Comparison(len(seen), False, difference=(*moment.play(), action))
            known = len(met)
            met.update(enumerate(mirrors(after.plain.values)))
            (pending.appendleft if len(met) > known else pending.append)(after)
    return Comparison(len(seen), not pending, fired)


def _both(moment: _Moment, action: Action) -> _Moment | None:
    """The moment after an action; None if the two rooms then differ."""
    ours, theirs = (game.step(action, numbers=False) for game in (moment.source, moment.plain))
    is_same = ours.outcome == theirs.outcome and _looks(ours.game) == _looks(theirs.game)
    return _Moment(ours.game, theirs.game, action, moment) if is_same else None


def _looks(game: Game) -> tuple[bool, str]:
    return game.won, str(game.view)


def _variables(rules: Rules, wanted: Callable[[str], bool]) -> list[int]:
    return [number for number, each in enumerate(rules.variables) if wanted(each.role)]
