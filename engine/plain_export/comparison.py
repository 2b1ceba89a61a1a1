"""Playing a room and its plain form side by side, to see that no action tells them apart."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Set
from operator import itemgetter
from typing import NamedTuple

from escape_author.engine.format.room import Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Operator, Rules, holds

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


def compare(source: Game, plain: Game, route: Iterable[Action], most_steps: int) -> Comparison:
    """Search outward from the start and from all along a route, new plain states first.

    Wherever the two look the same, an action that succeeds in neither has one outcome in both.
    """
    mechanics = itemgetter(0, *_variables(source.rules, lambda role: role != "key_step"))
    mirrors = itemgetter(0, 0, *_variables(plain.rules, lambda role: role == "state"))
    able_in_source, able_in_plain = _Able(source.rules), _Able(plain.rules)
    pending = deque([_Moment(source, plain)])
    for action in route:
        if (after := _both(pending[-1], action)) is None:
            return Comparison(0, False, difference=(*pending[-1].play(), action))
        pending.append(after)
    seen, met, fired = set(), set[tuple[int, int]](), set[Transition]()
    steps_left = min(most_steps, _MOST_VALUES // len(plain.values))
    while pending and steps_left > 0:
        moment = pending.popleft()
        ours, theirs = moment.source, moment.plain
        if (key := (ours.position, mechanics(ours.values), mirrors(theirs.values))) in seen:
            continue
        seen.add(key)
        if ours.won:
            continue
        able = [*able_in_plain.at(theirs)]
        fired.update(transition for operator in able for transition in operator.transitions)
        actions = [operator.action for operator in (*able_in_source.at(ours), *able)]
        actions += [Action("move", (label,)) for label in ours.view.exits]
        for action in dict.fromkeys(actions):
            steps_left -= 1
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


class _Able:
    """The operators that apply in a game, found without trying each copy of a mirrored state."""

    def __init__(self, rules: Rules) -> None:
        self._by_first_need: dict[int | None, dict[int, dict[int, list[Operator]]]]
        self._by_first_need = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        for operator in rules.operators:
            variable, value = operator.needs[0]
            self._by_first_need[operator.scene][variable][value].append(operator)

    def at(self, game: Game) -> Iterator[Operator]:
        for scene in (game.position, None):
            for variable, by_value in self._by_first_need[scene].items():
                operators = by_value.get(game.values[variable], ())
                yield from (each for each in operators if holds(each.needs, game.values))
