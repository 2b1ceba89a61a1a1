"""Why a game cannot be won: a chain of needs from the ending to the smallest cause."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.causes.comparisons import condition_behind
from escape_author.engine.causes.roots import Precondition, Root, Unmet, conditions_of
from escape_author.engine.causes.wording import (
    concerned,
    doing,
    facts_written,
    needed,
    place_of,
    why_never,
)
from escape_author.engine.display import counted
from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.records import dataclass, field, replace
from escape_author.engine.solver import Checkpoint, Problem, Reach, can_hold, is_seen_passing, reach
from escape_author.engine.spans import FILE_START, Span, Text

_MANY_CONDITIONS = 8


@dataclass(frozen=True)
class Need:
    """A link of the chain. `span` is the action that has the need; `thing` is what it needs."""

    text: str
    span: Span
    thing: Scene | Item | Tool


@dataclass(frozen=True)
class Cure:
    """A small edit at `span`, with which the room is proved winnable, with no softlock.

    If what stands there is itself the slip, `slip` says how. `rewrites` are the states to write
    anew, where that is all it takes. `frees` are the conditions that the edit brings within reach.
    """

    advice: str
    span: Span
    slip: str = ""
    rewrites: tuple[tuple[Text, str], ...] = field(default=(), repr=False)
    frees: frozenset[Precondition] = field(default=frozenset(), repr=False)

    def __str__(self) -> str:
        return f"{self.advice}: the room is then proved winnable, with no softlock"


@dataclass(frozen=True)
class Explanation:
    """Why a game cannot be won, as a chain of `needs` from the ending.

    The chain ends in a `cycle`, in something `missing`, or in a `conflict`: things that can
    each be had, but not together, which are its `clash`. With `no-ending` it is empty, and so it is
    with `timer`: the room could be won if that timer had more steps.
    """

    kind: Literal["no-ending", "cycle", "missing", "conflict", "timer"]
    summary: str
    span: Span
    needs: tuple[Need, ...] = ()
    cure: Cure | None = None
    root: Root | None = field(default=None, repr=False)
    clash: tuple[Precondition, ...] = field(default=(), repr=False)


def explain(problem: Problem, deadline: Deadline) -> Explanation:
    """Explain a problem that has been proved unwinnable."""
    possible = reach(problem)
    if WON in possible.facts:
        return _explain_timer(problem, deadline.share(0.7)) or _explain_conflict(possible, deadline)
    if any(WON in operator.writes() for operator in problem.operators):
        return _explain_root(possible)
    for item, _, transition in problem.rules.room.transitions():
        if transition.wins:
            summary = f"the ending of '{item.name}' waits for nothing that can fire it"
            if transition.requires:
                summary = f"what the ending of '{item.name}' requires can never all hold"
            return Explanation("missing", summary, transition.span)
    if problem.rules.room.version > 1:
        return Explanation("no-ending", "nothing has an `ending` that wins", FILE_START)
    summary = "no reward contains GAME END"
    summary += ", and no transition has an `ending`" if problem.rules.room.extended else ""
    return Explanation("no-ending", summary, FILE_START)


def _explain_timer(problem: Problem, deadline: Deadline) -> Explanation | None:
    """From the start of a room only: later on, the steps that were spent are the cause."""
    rules = problem.rules
    if not rules.timers or (problem.position, problem.values) != (0, rules.initial):
        return None
    from escape_author.engine.timing import too_short

    if (timer := too_short(Game(rules, 0, rules.initial), deadline)) is None:
        return None
    wanted = f"{timer.needed:,}" if timer.is_least else f"more: {timer.needed:,} would do"
    allowed = counted(timer.steps, "step")
    summary = f"the timer '{timer.name}' allows {allowed}, and a player needs {wanted}"
    return Explanation("timer", summary, timer.span)


def _need(problem: Problem, operator: Operator, conditions: list[Precondition]) -> Need:
    wants = " and ".join(needed(problem.rules, condition) for condition in conditions)
    thing = concerned(problem.rules, conditions[0])
    return Need(f"{doing(operator)} needs {wants}", operator.span, thing)


def _explain_root(possible: Reach) -> Explanation:
    problem = possible.problem
    at_start = problem.values == problem.rules.initial and problem.position == 0
    unmet = Unmet(possible if at_start else _without_the_impossible(possible), [WON])
    roots = {root.condition: root for root in unmet.roots()}
    nearest, links = unmet.chain(WON, roots)
    root = roots[nearest]
    needs = (_need(problem, operator, [each]) for operator, each in (*links, *root.ring))
    return Explanation(
        "cycle" if root.ring else "missing",
        why_never(problem.rules, root, None if at_start else problem.values),
        place_of(problem.rules, root),
        tuple(dict.fromkeys(needs)),
        root=root,
    )


def _without_the_impossible(possible: Reach) -> Reach:
    """What a player has lost is a better reason than what no player could ever have had."""
    problem = possible.problem
    start = reach(replace(problem, position=0, values=problem.rules.initial))
    operators = tuple(each for each in problem.operators if each in start.operators)
    return reach(replace(problem, operators=operators)) if WON in start.facts else possible


def _explain_conflict(possible: Reach, deadline: Deadline) -> Explanation:
    """Descend through impossible conditions to an action whose conditions are each possible."""
    problem = possible.problem

    def can_meet(conditions: list[Precondition]) -> bool:
        scene = next((each for each in conditions if isinstance(each, int)), None)
        return can_hold(problem, [c for c in conditions if not isinstance(c, int)], scene, deadline)

    def smallest_of(core: list[Precondition]) -> list[Precondition]:
        """Only a search that names a scene can be cut into pieces, so a large room keeps that."""
        kept: list[Precondition] = [c for c in core if isinstance(c, int) and problem.is_deep]
        if kept and not can_meet(kept):
            return kept
        while len(facts := [each for each in core if each not in kept]) > _MANY_CONDITIONS:
            halves = [*kept, *facts[: len(facts) // 2]], [*kept, *facts[len(facts) // 2 :]]
            if (half := next((each for each in halves if not can_meet(each)), None)) is None:
                break
            core = half
        for condition in facts:
            rest = [other for other in core if other != condition]
            core = core if not rest or can_meet(rest) else rest
        facts = [each for each in core if each not in kept]
        return facts if kept and len(facts) == 1 and not can_meet(facts) else core

    def is_seen(scene: int) -> bool:
        return is_seen_passing(Problem.of(problem), [Checkpoint(scene, ())], deadline)

    def first_bar(scene: int) -> tuple[int, int, Fact]:
        """On the way to a scene: the last that a player gets to, the next, and what opens that."""
        way = [scene]
        while (arrival := possible.scenes[way[0]]).came_from is not None and not arrival.by:
            way.insert(0, arrival.came_from)
        low, high = 1, len(way) - 1
        if problem.is_deep:  # Each proof is slow, and the first scene that is not seen is likely.
            low = bisect_left(way, True, low, high, key=lambda each: not is_seen(each))
            high = high if can_meet([way[low]]) else low
        barred = bisect_left(way, True, low, high, key=lambda each: not can_meet([each]))
        here, there = way[barred - 1], way[barred]
        *others, last = problem.way(here, there)
        return here, there, next((fact for fact in others if not can_meet([here, fact])), last)

    needs: list[Need] = []
    core: list[Precondition] = []
    support = possible.facts[WON]
    assert support is not None
    summary = "no order of actions meets all the needs of the ending"
    span = support.operator.span
    wanted: Precondition = WON
    with suppress(OutOfBudgetError):
        while support is not None:
            operator = support.operator
            core = conditions_of(operator, support.effect)
            core = [c for c in core if isinstance(c, int) or _can_change(possible, c)]
            if not core:
                is_timer = operator in problem.firings
                stops = "runs out of actions that succeed" if is_timer else "moves on"
                summary = f"the game always ends, or {stops}, before {doing(operator)} takes effect"
                span = operator.span
                break
            if wanted != WON and can_meet(core):
                gets = f"{doing(operator)} would get {needed(problem.rules, wanted)}"
                summary, span = f"{gets}, but its next triggers undo that", operator.span
                core = [wanted]
                break
            span = operator.span
            if wanted != WON:
                summary = f"no order of actions meets all the needs of {doing(operator)}"
            untried, core = core, []  # If time runs out, none of them is known to be to blame.
            core = smallest_of(untried)
            needs.append(_need(problem, operator, core))
            support = None
            summary = f"{needs[-1].text}, which can each be had but never together"
            if len(core) > 1:
                break
            summary = f"{needs[-1].text}, which no order of actions brings about"
            wanted = core[0]
            if wanted == problem.position:
                break
            if isinstance(wanted, int):
                if possible.scenes[wanted].by:
                    support = possible.scenes[wanted].by
                    continue
                last, barred, wanted = first_bar(wanted)
                core = [wanted]
                if can_meet(core):
                    here, there = (concerned(problem.rules, c).name for c in (last, barred))
                    summary = f"'{there}' is open only when the player cannot get to '{here}'"
                    core = [last, wanted]
                    break
            if written := condition_behind(problem.rules, wanted):
                summary = f"no order of actions makes it true that {written.describe()}"
                span = written.text.span
                break
            support = possible.facts[wanted]
            support = None if support and support.operator.observes else support
    needs += _undoing_triggers(possible, core)
    return Explanation("conflict", summary, span, tuple(needs), clash=tuple(core))


def _undoing_triggers(possible: Reach, clash: list[Precondition]) -> Iterator[Need]:
    """For each fact that only one trigger can undo, that trigger."""
    rules = possible.problem.rules
    for fact in (each for each in clash if not isinstance(each, int)):
        undoing = [
            trigger
            for transition in possible.fired
            for trigger in transition.triggers
            if dict(facts_written(rules, trigger)).get(*fact) != fact[1]
        ]
        if len(undoing) == 1:
            text = f"this trigger undoes what is needed: {needed(rules, fact)}"
            yield Need(text, undoing[0].text.span, concerned(rules, fact))


def _can_change(possible: Reach, fact: Fact) -> bool:
    variable, value = fact
    others = {0, 1, possible.problem.values[variable]} - {value}
    is_flag = possible.problem.rules.variables[variable].role not in (
        "state",
        "waits",
        "uses",
        "sequence",
        "value",
    )
    return not is_flag or any((variable, other) in possible.facts for other in others)
