"""Counters that nothing reads, and values that leave their range."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.extended.condition_goals import ConditionGoals
from escape_author.author.lint.extended.counter_names import placeholders
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.rule import Rule
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.causes.contradictions import on_counters
from escape_author.engine.errors import FileFaultError
from escape_author.engine.format.conditions import Count
from escape_author.engine.format.effects import CounterTrigger
from escape_author.engine.format.reader import at_difficulty
from escape_author.engine.format.room import Counter, Item, Room, Transition
from escape_author.engine.format.sums import Relation, Sum, SumComparison
from escape_author.engine.solver import never_passed


def _unread(room: Room, findings: Findings) -> None:
    if findings.doubts or findings.has("unknown-placeholder") or room.difficulty != "normal":
        return
    unread = _unread_in(room) - findings.lost
    for difficulty in ("easy", "hard") if unread else ():
        with suppress(FileFaultError):
            unread &= _unread_in(at_difficulty(room, difficulty))
    for counter in (each for each in room.counters if each.name in unread):
        name = counter.name
        findings.add(
            UNREAD_COUNTER,
            name.span,
            f"nothing reads the counter '{name}', so it has no effect",
            f"require something of it, as in `count, {name} = {counter.max}`, show it with "
            f"`${name}`, or remove it",
        )


def _unread_in(room: Room) -> set[str]:
    """That a counter is added to itself does not count."""
    read: set[str] = set(placeholders(room))
    for _, part in room.guarded if room.counters else ():
        settings = [each for condition in part.requires for each in condition.reads]
        for trigger in part.triggers if isinstance(part, Transition) else ():
            settings += (each for each in trigger.reads if each not in trigger.writes)
        read.update(each.name for each in settings if each.kind == "counter")
    return room.counter_named.keys() - read


UNREAD_COUNTER = Rule(
    "unread-counter",
    "warning",
    "No condition, sum or text reads a counter.",
    why="Most likely a `requires` was left out, and a player can skip the puzzle.",
    wrong="cranks: {max: 3}\nspare: {max: 9}",
    right="cranks: {max: 3}",
    version=2,
    in_room=_unread,
)


class _Overflow(NamedTuple):
    """A trigger takes its counter past `edge`, if `condition` holds just before its action."""

    item: Item
    transition: Transition
    trigger: CounterTrigger
    counter: Counter
    edge: str
    condition: Count


def _overflows(room: Room) -> Iterator[_Overflow]:
    for item, _, transition in room.transitions():
        written: set[str] = set()
        for trigger in (each for each in transition.triggers if isinstance(each, CounterTrigger)):
            counter, result = room.counter_named[trigger.counter], trigger.result
            # A `set` from other counters is the usual way to stop at an edge.
            is_asked = not counter.wraps and (trigger.is_relative or not result.terms)
            edges: dict[str, Relation] = {"max": ">", "min": "<"}
            if is_asked and written.isdisjoint(term.counter for term in result.terms):
                for edge, relation in edges.items():
                    bound = Sum(getattr(counter, edge), (), result.text)
                    condition = Count(SumComparison(result, relation, bound), trigger.text)
                    if not any(on_counters(room, (*transition.requires, condition))):
                        yield _Overflow(item, transition, trigger, counter, edge, condition)
            written.add(counter.name)


def _past_the_edge(play: Play, findings: Findings) -> None:
    overflows = list(_overflows(play.game.room)) if play.asks_prover(findings) else []
    if not overflows:
        return
    with suppress(OutOfBudgetError):
        deadline = play.deadline.share(0.25)
        goals = ConditionGoals(play.game, ((each.condition,) for each in overflows), deadline)
        questions = {
            each: goals.where(goals.before(each.transition), (each.condition,))
            for each in overflows
            if goals.is_alone(each.transition)
        }
        safe = set(never_passed(goals.exact, questions, deadline))
        for each in (each for each in questions if each not in safe):
            _report(each, findings)


def _report(overflow: _Overflow, findings: Findings) -> None:
    item, transition, trigger, counter, edge, _ = overflow
    value, name = getattr(counter, edge), counter.name
    # For a button that can be pressed for ever, stopping at the edge is often what is meant.
    is_repeatable = all(wait.verb != "apply" for wait in transition.waits)
    is_repeatable = is_repeatable and all(
        each.name != item.name or each.kind == "counter" for each in transition.writes
    )
    guard = f"count, {name} {'<' if edge == 'max' else '>'} {value}"
    advice = f"widen its range, or add a condition such as `{guard}`"
    findings.add(
        COUNTER_PAST_EDGE,
        trigger.text.span,
        f"this can take '{name}' past its `{edge}` of {value}, and the rest is then lost",
        advice if trigger.is_relative else "give a value in its range, or widen that",
        secondary=[Label(name.span, "declared here")],
        severity="note" if is_repeatable and trigger.is_relative else None,
    )


COUNTER_PAST_EDGE = Rule(
    "counter-past-edge",
    "warning",
    "An `add` can push a counter past its edge, or a `set` gives it a number out of range.",
    why="""The counter stops at the edge, so the action seems to work and counts for less than it
    says. Where a click or a code can be repeated at will, that is often meant, and this is a note.
    A counter that `wraps` has no edge. The search has a quarter of the budget.""",
    wrong='trigger: ["change_state, tool, taper, lit", "add, cranks, 1"]',
    right="trigger: change_state, tool, taper, lit",
    version=2,
    in_play=_past_the_edge,
)
