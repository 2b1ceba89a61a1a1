"""A room as plain STRIPS, which every planner and heuristic accepts.

None of the prover's reductions is applied, so that an outside planner is an independent check on
them. Only variables that no condition reads are left out. Every code counts as known.

STRIPS has no conditional effects and no arithmetic, so each action is split into the cases that its
outcome turns on. Timers would multiply those. Instead, each action is followed by phases that cost
nothing: every timer counts, every timer that is due fires, and every timer notes whether it runs.
A plan's cost is then the number of the player's actions.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple, cast

from escape_author.engine.budget import Deadline, OutOfBudgetError, check_budget
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.format.room import Room
from escape_author.engine.play.actions import Action
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.play.guards import Derived
from escape_author.engine.play.operators import (
    LOST,
    PLAYING,
    WON,
    Countdown,
    Effect,
    Fact,
    Operator,
    Rules,
    TimerTest,
)
from escape_author.engine.play.stepping import advance
from escape_author.engine.records import dataclass
from escape_author.engine.spans import FILE_START
from escape_author.engine.walks import breadth_first

MOST_ACTIONS = 200_000
_GRACE = 1.0
_SCENE, _PHASE = -1, -2
_MANY_VALUED = ("state", "value", "timer")
_TICK = Action("move", ())


@dataclass(frozen=True)
class Pddl:
    """A STRIPS task.

    `actions` maps the name of each PDDL action to the action that a player would type. The
    actions that only work a room's timers are not in it.
    """

    domain: str
    problem: str
    actions: dict[str, str]


def to_pddl(room: Room, *, budget: float = inf) -> Pddl:
    """Raises `NoAnswerError` if it takes over a second more than `budget`."""
    deadline = Deadline(check_budget(budget) + _GRACE)
    try:
        return _PddlWriter(compile_rules(room, deadline.check), deadline).write()
    except OutOfBudgetError:
        message = f"the PDDL for {room.path} is too large to write in time; raise --budget"
        raise NoAnswerError(message) from None


class _UnsplitError(Exception):
    """Its argument is a variable that a case has yet to be split on."""


class _Case(dict[int, int]):
    """What a step writes, over what is `known` of the state before it."""

    def __init__(self, known: dict[int, int]) -> None:
        self.known = known

    def __missing__(self, variable: int) -> int:
        if variable not in self.known:
            raise _UnsplitError(variable)
        return self.known[variable]


class _Untimed(NamedTuple):
    derived_from: dict[int, list[Derived]]
    timer_tests: tuple[TimerTest, ...] = ()


class _PddlWriter:
    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self.rules, self.deadline = rules, deadline
        self.steps = [*(move for moves in rules.moves for move in moves.values()), *rules.operators]
        effects = [effect for operator in self.steps for effect in operator.effects]
        effects += [effect for timer in rules.timers for effect in timer.effects]
        needs = [fact for operator in self.steps for fact in operator.needs]
        needs += [fact for timer in rules.timers for fact in timer.guard.facts]
        read = self.read = self.variables_read(needs, effects)
        self.dynamics = _Untimed(
            {v: [d for d in each if d.variable in read] for v, each in rules.derived_from.items()}
        )
        self.initial = {_SCENE: 0} | {v: rules.initial[v] for v in sorted(read)}
        self.domains = {v: {x, *range(rules.sizes.get(v, 0))} for v, x in self.initial.items()}
        self.domains[_SCENE].update(range(len(rules.exits)))
        for variable, value in (WON, *needs, *(fact for each in effects for fact in each.sets)):
            self.domains.get(variable, set()).add(value)
        self.ready = [PLAYING] if rules.timers or LOST[1] in self.domains[LOST[0]] else []
        self.goal = [WON]
        self.actions: dict[str, str] = {}
        self.definitions: list[str] = []

    def variables_read(self, needs: list[Fact], effects: list[Effect]) -> set[int]:
        sources: dict[int, list[Fact]] = defaultdict(list)
        for effect in effects:
            for variable, _ in effect.sets:
                sources[variable] += effect.when
            for update in effect.updates:
                sources[update.variable] += (*effect.when, *update.sum.terms)
            sources[WON[0]] += effect.when if effect.moves_to is not None else ()
        for derived in self.rules.derived:
            sources[derived.variable] += derived.sum.terms
        asked = [WON[0], *self.rules.visible, *(variable for variable, _ in needs)]
        return set(breadth_first(asked, lambda each: (v for v, _ in sources[each])))

    def write(self) -> Pddl:
        if self.rules.timers:
            self.define_timers()
        for operator in self.steps:
            place = [] if operator.scene is None else [(_SCENE, operator.scene)]
            known = dict([*place, *self.ready, *operator.needs])
            self.define(operator.action, known, partial(self.act, operator.effects))

        name, is_timed = f"room-{_slug(self.rules.room.name)}", bool(self.rules.timers)
        atoms = [self.atom((v, x)) for v, values in self.domains.items() for x in sorted(values)]
        initial = [*map(self.atom, self.initial.items()), *["(= (total-cost) 0)"] * is_timed]
        goal = " ".join(map(self.atom, self.goal))
        costs, functions = " :action-costs" * is_timed, "  (:functions (total-cost))\n" * is_timed
        domain = (
            f"(define (domain {name})\n  (:requirements :strips{costs})\n"
            f"  (:predicates{_indented(atoms)})\n{functions}{''.join(self.definitions)})\n"
        )
        goal = f"(and {goal}))\n  (:metric minimize (total-cost)" if is_timed else goal
        problem = (
            f"(define (problem escape)\n  (:domain {name})\n"
            f"  (:init{_indented(initial)})\n  (:goal {goal}))\n"
        )
        return Pddl(domain, problem, self.actions)

    def act(self, effects: Sequence[Effect], case: _Case) -> None:
        self.apply(effects, case)
        if self.rules.timers and not case[WON[0]]:
            case[_PHASE] = 1

    def apply(self, effects: Sequence[Effect], case: _Case) -> None:
        possible = []
        for when, sets, _, updates, moves_to in effects:
            if all(case.known.get(v, x) == x for v, x in when):
                sets = tuple(fact for fact in sets if fact[0] in self.read)
                updates = tuple(each for each in updates if each.variable in self.read)
                if sets or updates or moves_to is not None:
                    possible.append(Effect(when, sets, None, updates, moves_to))
        step = Operator(_TICK, None, (), tuple(possible), FILE_START)
        if (scene := advance(self.dynamics, step, -1, cast(list[int], case)).position) >= 0:
            case[_SCENE] = scene

    def define_timers(self) -> None:
        """The phases follow `stepping.advance`. Below `_PHASE` are the flags "was running"."""

        def runs(timer: Countdown, case: _Case) -> bool:
            scene = 0 if timer.guard.scenes is None else case[_SCENE]
            return timer.guard.holds(scene, cast(list[int], case))

        def count(timer: Countdown, flag: int, case: _Case) -> None:
            is_counted = case[flag] and runs(timer, case)
            case[timer.variable] = min(case[timer.variable] + 1, timer.steps) if is_counted else 0

        def fire(timer: Countdown, _: int, case: _Case) -> None:
            if case[timer.variable] == timer.steps:
                self.apply(timer.effects, case)
                case[timer.variable] = 0

        def note(timer: Countdown, flag: int, case: _Case) -> None:
            case[flag] = int(runs(timer, case))

        flags = {_PHASE - 1 - number: timer for number, timer in enumerate(self.rules.timers)}
        phases = [(work, *each) for work in (count, fire, note) for each in flags.items()]
        self.initial[_PHASE], self.domains[_PHASE] = 0, set(range(len(phases) + 1))
        self.ready.append((_PHASE, 0))
        self.goal.append((_PHASE, 0))
        for flag, timer in flags.items():
            self.initial[flag] = int(timer.guard.holds(0, self.rules.initial))
            self.initial[timer.variable] = 0
            self.domains |= {flag: {0, 1}, timer.variable: set(range(timer.steps + 1))}

        def run_phase(number: int, case: _Case) -> None:
            work, flag, timer = phases[number - 1]
            work(timer, flag, case)
            case[_PHASE] = (number + 1) % (len(phases) + 1)

        for number in range(1, len(phases) + 1):
            self.define(_TICK, {_PHASE: number}, partial(run_phase, number))

    def cases(self, known: dict[int, int], step: Callable[[_Case], None]) -> Iterator[_Case]:
        """A step is run until it reads what is not known, and then again for each value of that.

        It is split on the states that it overwrites too. Fast Downward would otherwise bring in
        conditional effects of its own, which LM-cut refuses.
        """
        pending = [known]
        while pending:
            self.deadline.check()
            case = _Case(pending.pop())
            try:
                step(case)
                for variable in case.keys() - case.known.keys():
                    if variable < 0 or self.rules.variables[variable].role in _MANY_VALUED:
                        raise _UnsplitError(variable)
            except _UnsplitError as unknown:
                (variable,) = unknown.args
                pending += [{**case.known, variable: x} for x in sorted(self.domains[variable])]
            else:
                yield case

    def changes(self, case: _Case) -> Iterator[str]:
        for variable, value in case.items():
            before = {case.known[variable]} if variable in case.known else self.domains[variable]
            if before != {value}:
                yield self.atom((variable, value))
                yield from (f"(not {self.atom((variable, x))})" for x in sorted(before - {value}))

    def define(self, action: Action, known: dict[int, int], step: Callable[[_Case], None]) -> None:
        for case in self.cases(known, step):
            if len(self.definitions) == MOST_ACTIONS:
                raise UsageError(f"the room needs more than {MOST_ACTIONS:,} PDDL actions")
            if not (changes := list(self.changes(case))):
                continue
            name, comment = f"timers-{len(self.definitions)}", ""
            if action is not _TICK:
                name = f"{_slug(str(action))}-{len(self.definitions)}"
                self.actions[name], comment = str(action), f"  ; {str(action)!a}\n"
                changes += ["(increase (total-cost) 1)"] if self.rules.timers else []
            needs = " ".join(map(self.atom, case.known.items()))
            self.definitions.append(
                f"{comment}  (:action {name}\n    :parameters ()\n"
                f"    :precondition (and {needs})\n    :effect (and {' '.join(changes)}))\n"
            )

    def atom(self, fact: Fact) -> str:
        variable, value = fact
        if variable == _SCENE:
            return f"(at-{_slug(self.rules.room.scenes[value].name)}-{value})"
        if variable < 0:
            flag = "phase" if variable == _PHASE else f"running-{_PHASE - variable}"
            return f"(timer-{flag}-is-{value})"
        role, owner, partner = self.rules.variables[variable]
        name = owner.name if owner else partner or "game"
        return f"({role}-{_slug(name)}-{variable}-is-{value})"


def _slug(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "x"


def _indented(atoms: Iterable[str]) -> str:
    return "".join(f"\n    {atom}" for atom in atoms)
