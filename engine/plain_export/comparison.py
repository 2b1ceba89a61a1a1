"""Playing a room and its plain form side by side, to see that no action tells them apart."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Set
from operator import itemgetter
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.format.room import Room, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import Rules

MOST_STEPS = 20_000
_STEPS_EVEN_IF_LATE = 2_000
_MOST_VALUES = 30_000_000  # held by the games that wait their turn


class EquivalenceCheck(NamedTuple):
    """The number of `states` compared, whether those are all, and the plain transitions `fired`.

    `difference` is a play whose last action has different results, if one was found.
    """

    states: int
    complete: bool
    fired: Set[Transition] = frozenset()
    difference: tuple[Action, ...] | None = None


class _Pair(NamedTuple):
    """The two games after the same actions."""

    source: Game
    plain: Game
    action: Action | None = None
    before: "_Pair | None" = None

    def play(self) -> tuple[Action, ...]:
        actions, pair = [], self
        while pair.action and pair.before:
            actions.append(pair.action)
            pair = pair.before
        return tuple(reversed(actions))


def compare(
    source: Game, plain: Game, route: Iterable[Action], deadline: Deadline
) -> EquivalenceCheck:
    """Search outward from the start and from all along a route, new plain states first.

    Wherever the two look the same, an action that succeeds in neither has one outcome in both.
    Codes are tried only as the source spells them.
    """
    source_state = itemgetter(0, *_variables(source.rules, lambda role: role != "key_step"))
    plain_states = itemgetter(0, 0, *_variables(plain.rules, lambda role: role == "state"))
    in_source, in_plain = (OperatorTable(game.rules.operators) for game in (source, plain))
    room = source.room
    has_changing_texts = room.counters or room.timers or any(each.branches for each in room.texts)
    observe = _observed_but_for_texts if has_changing_texts else _observed
    codes = written_codes(room)

    def step_both(pair: _Pair, action: Action) -> _Pair | None:
        """The pair after an action; None if the two rooms then differ."""
        ours, theirs = (game.step(action, numbers=False) for game in (pair.source, pair.plain))
        is_same = ours.outcome == theirs.outcome and observe(ours.game) == observe(theirs.game)
        return _Pair(ours.game, theirs.game, action, pair) if is_same else None

    pending = deque([_Pair(source, plain)])
    for action in route:
        if (after := step_both(pending[-1], action)) is None:
            return EquivalenceCheck(0, False, difference=(*pending[-1].play(), action))
        pending.append(after)
    seen, met, fired = set(), set[tuple[int, int]](), set[Transition]()
    steps, most = 0, min(MOST_STEPS, _MOST_VALUES // len(plain.values))
    least = min(_STEPS_EVEN_IF_LATE, most // 5)  # In a large room, each step takes long.
    while pending and steps < most and (steps < least or deadline.remaining):
        pair = pending.popleft()
        ours, theirs = pair.source, pair.plain
        if (key := (ours.position, source_state(ours.values), plain_states(theirs.values))) in seen:
            continue
        seen.add(key)
        if ours.won:
            continue
        able = [*in_plain.applying(theirs.position, theirs.values)]
        fired.update(transition for operator in able for transition in operator.transitions)
        able[:0] = in_source.applying(ours.position, ours.values)
        actions = [operator.action for operator in able]
        actions = [each for each in actions if each.verb != "input" or each.arguments[0] in codes]
        actions += [Action("move", (label,)) for label in ours.view.exits]
        for action in dict.fromkeys(actions):
            steps += 1
            if (after := step_both(pair, action)) is None:
                return EquivalenceCheck(len(seen), False, difference=(*pair.play(), action))
            known = len(met)
            met.update(enumerate(plain_states(after.plain.values)))
            (pending.appendleft if len(met) > known else pending.append)(after)
    return EquivalenceCheck(len(seen), not pending, fired)


def written_codes(room: Room) -> set[str]:
    """The only spellings that its plain form takes."""
    return {code for *_, transition in room.transitions() for code in transition.codes}


def _observed(game: Game) -> Hashable:
    return game.won, str(game.view)


def _observed_but_for_texts(game: Game) -> Hashable:
    view = game.view
    names = (tuple(each.name for each in things) for things in (view.items, view.tools, view.bag))
    return game.won, view.scene, view.targets, view.exits, *names


def _variables(rules: Rules, wanted: Callable[[str], bool]) -> list[int]:
    return [number for number, each in enumerate(rules.variables) if wanted(each.role)]
