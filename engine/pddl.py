"""A room as plain STRIPS, which every planner and heuristic accepts.

None of the prover's reductions is applied, so that an outside planner is an independent check on
them. Only variables that no condition reads are left out. Every code counts as known.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from math import inf

from escape_author.engine.budget import Deadline, OutOfBudgetError, check_budget
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.format.room import Room
from escape_author.engine.play.actions import Action
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.play.operators import WON, Effect, Fact, Operator, Rules

MOST_ACTIONS = 200_000
_GRACE = 1.0


@dataclass(frozen=True)
class Pddl:
    """A STRIPS task.

    `actions` maps the name of each PDDL action to the action that a player would type.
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


class _PddlWriter:
    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self.rules, self.deadline = rules, deadline
        self.read = {WON[0], *rules.visible}
        self.read.update(v for operator in rules.operators for v, _ in operator.needs)
        watched: set[int] | None = None
        while watched is None or not watched <= self.read:
            self.read |= watched or set()
            watched = {v for op in rules.operators for e in self.effects(op) for v, _ in e.when}
        self.domains = {variable: {rules.initial[variable]} for variable in sorted(self.read)}
        facts = [fact for op in rules.operators for fact in (*op.needs, *op.writes())]
        for variable, value in (WON, *((v, 1) for v in rules.visible), *facts):
            self.domains.get(variable, set()).add(value)
        self.actions: dict[str, str] = {}
        self.definitions: list[str] = []

    def write(self) -> Pddl:
        rules = self.rules
        for here, exits in enumerate(rules.exits):
            for label, there in exits:
                if there != here:
                    needs = [self.at(here), self.atom((rules.visible[there], 1))]
                    changes = [self.at(there), f"(not {self.at(here)})"]
                    self.define(Action("move", (label,)), needs, changes)
        for operator in rules.operators:
            effects = self.effects(operator)
            for known in self.cases(dict(operator.needs), effects):
                needs = [] if operator.scene is None else [self.at(operator.scene)]
                needs += map(self.atom, known.items())
                self.define(operator.action, needs, list(self.changes(known, effects)))

        name = f"room-{_slug(rules.room.name)}"
        atoms = [self.at(scene) for scene in range(len(rules.exits))]
        atoms += [self.atom((v, x)) for v, values in self.domains.items() for x in sorted(values)]
        initial = [self.at(0), *(self.atom((v, rules.initial[v])) for v in self.domains)]
        domain = (
            f"(define (domain {name})\n  (:requirements :strips)\n"
            f"  (:predicates{_indented(atoms)})\n{''.join(self.definitions)})\n"
        )
        problem = (
            f"(define (problem escape)\n  (:domain {name})\n"
            f"  (:init{_indented(initial)})\n  (:goal {self.atom(WON)}))\n"
        )
        return Pddl(domain, problem, self.actions)

    def effects(self, operator: Operator) -> list[Effect]:
        return [each for each in operator.effects if any(v in self.read for v, _ in each.sets)]

    def cases(self, known: dict[int, int], effects: list[Effect]) -> Iterator[dict[int, int]]:
        """STRIPS has no conditional effects, so an operator is split until each is decided.

        It is split on the states that it overwrites too. Fast Downward would otherwise bring in
        conditional effects of its own, which LM-cut refuses.
        """
        written = (v for effect in effects for v, _ in effect.sets if v in self.read)
        states = [v for v in written if self.rules.variables[v].role == "state"]
        pending = [known]
        while pending:
            self.deadline.check()
            known = pending.pop()
            possible = (e for e in effects if all(known.get(v, x) == x for v, x in e.when))
            watched = (v for effect in possible for v, _ in effect.when)
            open_variable = next((v for v in chain(watched, states) if v not in known), None)
            if open_variable is None:
                yield known
            else:
                values = sorted(self.domains[open_variable])
                pending += [{**known, open_variable: value} for value in values]

    def changes(self, known: dict[int, int], effects: list[Effect]) -> Iterator[str]:
        active = [each for each in effects if all(known.get(v) == x for v, x in each.when)]
        for variable, value in dict(fact for each in active for fact in each.sets).items():
            if variable in self.read:
                yield self.atom((variable, value))
                before = {known[variable]} if variable in known else self.domains[variable]
                yield from (f"(not {self.atom((variable, x))})" for x in sorted(before - {value}))

    def define(self, action: Action, needs: list[str], changes: list[str]) -> None:
        if len(self.actions) == MOST_ACTIONS:
            raise UsageError(f"the room needs more than {MOST_ACTIONS:,} PDDL actions")
        if not changes:
            return
        name = f"{_slug(str(action))}-{len(self.actions)}"
        self.actions[name] = str(action)
        self.definitions.append(
            f"  ; {str(action)!a}\n  (:action {name}\n    :parameters ()\n"
            f"    :precondition (and {' '.join(needs)})\n    :effect (and {' '.join(changes)}))\n"
        )

    def at(self, scene: int) -> str:
        return f"(at-{_slug(self.rules.room.scenes[scene].name)}-{scene})"

    def atom(self, fact: Fact) -> str:
        role, owner, _ = self.rules.variables[fact[0]]
        return f"({role}-{_slug(owner.name) if owner else 'game'}-{fact[0]}-is-{fact[1]})"


def _slug(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "x"


def _indented(atoms: Iterable[str]) -> str:
    return "".join(f"\n    {atom}" for atom in atoms)
