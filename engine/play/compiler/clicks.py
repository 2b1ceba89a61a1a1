"""Clicks and inputs: those that an item waits for itself, and the clicks of a sequence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.format.spelling import fold_code, fold_loosely
from escape_author.engine.play.actions import Action
from escape_author.engine.play.compiler.cases import Case, Cases
from escape_author.engine.play.compiler.semantics import Semantics
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.spans import Span

# Cases suit the solver better than conditional effects do, until there are too many of them.
_MOST_CASES = 64


class _Listener(NamedTuple):
    """A transition of `item` that hears an action while `guard` holds.

    For a sequence, `counter` is the variable of the clicks matched. This click takes it to what
    `moves` says, or else to `fallback`; it fires the transition from `last`.
    """

    item: Item
    transition: Transition
    guard: tuple[Fact, ...]
    span: Span
    progress: int
    counter: int | None = None
    moves: dict[int, int] | None = None
    fallback: int = 0
    last: int | None = None


class _Spellings:
    """One spelling for each way in which the transitions of a state can take a typed code."""

    def __init__(self, transitions: tuple[Transition, ...]) -> None:
        self._exact: dict[str, str] = {}
        self._loose: dict[str, list[str]] = {}
        for code in (code for each in transitions if each.exact for code in each.codes):
            self._exact.setdefault(fold_code(code), code)
        for code in (code for each in transitions if not each.exact for code in each.codes):
            other: str = code
            while fold_code(other) in self._exact:  # It stands for all but the exact spellings.
                other += "-"
            self._loose.setdefault(fold_loosely(code), [other])
        for spelt in self._exact.values() if self._loose else ():
            self._loose.get(fold_loosely(spelt), []).append(spelt)

    def accepted(self, code: str, *, exact: bool) -> list[str]:
        return [self._exact[fold_code(code)]] if exact else self._loose[fold_loosely(code)]


class Clicks:
    """The operators of a room's clicks and inputs on items."""

    def __init__(
        self, room: Room, table: VariableTable, cases: Cases, semantics: Semantics
    ) -> None:
        self.table, self.cases, self.semantics = table, cases, semantics
        self.sequences: dict[str, list[_Listener]] = defaultdict(list)
        for item, state, transition in room.transitions() if room.extended else ():
            self._add_sequence(item, state, transition)

    def clicks_and_inputs(self, scene: int, item: Item, state: int) -> Iterator[Operator]:
        at_hand = self.semantics.guard(item, scene, *self.table.at_hand(item, state))
        if at_hand is None:
            return
        heard = self._own_listeners(scene, item, state) if state < len(item.states) else {}
        if item.name in self.sequences:
            heard.setdefault(Action("click", (item.name,)), []).extend(self.sequences[item.name])
        for action, listeners in heard.items():
            rule = partial(self._operator, action, scene, listeners)
            yield from self.cases.of(rule, at_hand, listeners[0].span)

    def _own_listeners(self, scene: int, item: Item, state: int) -> dict[Action, list[_Listener]]:
        heard: dict[Action, list[_Listener]] = {}
        transitions = item.states[state].transitions
        spellings = _Spellings(transitions)
        for transition in transitions:
            click = next((wait.text for wait in transition.waits if wait.verb == "click"), None)
            actions = {Action("click", (item.name,)): click.span} if click else {}
            for code in transition.codes:
                for typed in spellings.accepted(code, exact=transition.exact):
                    actions.setdefault(Action("input", (typed, item.name)), code.span)
            if not actions or (guard := self.semantics.guard(transition, scene)) is None:
                continue
            for action, span in actions.items():
                # From version 2, all the codes of a transition are one key step.
                is_shared = transition.version > 1 and action.verb == "input"
                progress = self.table.key_step(
                    item, (state, transition.code if is_shared else action)
                )
                listener = _Listener(item, transition, guard, span, progress)
                heard.setdefault(action, []).append(listener)
        return heard

    def _add_sequence(self, item: Item, state: int, transition: Transition) -> None:
        table, wait = self.table, transition.sequence
        if wait is None:
            return
        waiting = table.fact("state", item, state), table.fact("present", item, 1)
        moves = sequence_moves(wait.items)
        for name in transition.listens_to:
            scene = table.room.scene_of[table.room.item_named[name]]
            guard = self.semantics.guard(transition, table.scene_numbers[scene.name], *waiting)
            if guard is None:
                continue
            step = (state, wait.items) if transition.version > 1 else transition
            progress, counter = table.key_step(item, step), table.sequence(item, transition)
            fallback = int(name == wait.items[0] and len(wait.items) > 1)
            last = len(wait.items) - 1 if name == wait.items[-1] else None
            matching = (counter, moves.get(name, {}), fallback, last)
            listener = _Listener(item, transition, guard, wait.text.span, progress, *matching)
            self.sequences[name].append(listener)

    def _operator(
        self, action: Action, scene: int, listeners: list[_Listener], case: Case
    ) -> Operator | None:
        live = [each for each in listeners if not case.denies(each.guard)]
        if not live:
            return None
        if all(case.still_open(each.guard) for each in live):
            case.holds(live[0].guard)  # Success must be certain, so this splits the case.
        for each in live:
            watched = [variable for variable, _ in each.guard]
            for variable in watched + ([] if each.counter is None else [each.counter]):
                if case.width * len(self.table.domain(variable)) <= _MOST_CASES:
                    case.value(variable)
        effects: list[Effect] = []
        advanced, marks = [], []
        for each in live:
            when = case.still_open(each.guard)
            counting, firing, advances = _count(each, when, case)
            effects += counting
            advanced += [each] if advances else []
            if firing is not None:
                if (each.progress, ()) not in marks:
                    marks.append((each.progress, firing))
                    effects.append(Effect(firing, ((each.progress, 1),)))
                effects += self.semantics.fire(each.item, each.transition, firing)
                effects += self.semantics.made_ready(each.item, each.transition, firing)
        return Operator(
            action,
            scene,
            case.needs,
            self.semantics.settled(effects),
            (advanced or live)[0].span,
            next((progress for progress, when in marks if not when), None),
            tuple(each.transition for each in advanced),
        )


def _count(
    listener: _Listener, when: tuple[Fact, ...], case: Case
) -> tuple[list[Effect], tuple[Fact, ...] | None, bool]:
    """How an action moves a listener's counter, when it fires it, and if it can bring it nearer."""
    counter, moves, last = listener.counter, listener.moves or {}, listener.last
    if counter is None:
        return [], when, True
    if (now := case.known.get(counter)) is not None:
        then = moves.get(now, listener.fallback)
        counting = [] if then == now else [Effect(when, ((counter, then),))]
        return counting, (when if now == last else None), now == last or then > now
    counting = [Effect(when, ((counter, listener.fallback),))]
    for now, then in moves.items():
        if then != listener.fallback:
            counting.append(Effect((*when, (counter, now)), ((counter, then),)))
    return counting, (None if last is None else (*when, (counter, last))), bool(moves)


def sequence_moves(items: Sequence[str]) -> dict[str, dict[int, int]]:
    """By the item clicked and the clicks matched before, the clicks matched after; else none are.

    This is Knuth, Morris and Pratt's automaton. After the last click it stands at the longest end
    of the sequence that also starts it.
    """
    rows: list[dict[str, int]] = []
    behind = 0
    for matched, name in enumerate(items):
        row = dict(rows[behind]) if rows else {}
        behind = row.get(name, 0)
        rows.append(row | {name: matched + 1 if matched + 1 < len(items) else behind})
    moves: dict[str, dict[int, int]] = defaultdict(dict)
    for matched, row in enumerate(rows):
        for name, then in row.items():
            moves[name][matched] = then
    return dict(moves)
