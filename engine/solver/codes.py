"""Codes and their clues. A solver knows every code; a player has to find it first."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from escape_author.engine.format.room import Clue, Item, Transition
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.solver.problem import LOOK, Problem, Start
from escape_author.engine.solver.relaxed import Reach, reach
from escape_author.engine.solver.visibility import Visibility, WayToSee
from escape_author.engine.spans import Span, Text

Status = Literal["clued", "no-clue", "clue-behind-lock"]

_MOST_SINGLE_CHECKS = 25


@dataclass(frozen=True)
class Code:
    """`clues` are the places of the entries under `clues`, or else of the texts that hold it.

    Unless its status is `clued`, a code is assumed known.
    """

    text: Text
    item: Item
    transition: Transition
    status: Status
    clues: tuple[Span, ...]


def find_codes(start: Start) -> list[Code]:
    return list(Knowledge(Problem.of(start)).codes.values())


class Knowledge:
    """Extends a problem with what the player knows, so that a code needs its clues first.

    `codes` maps the fact "this code is known" to the code, `known` a transition to that fact, and
    `seen` a clue to the fact that it has been seen. Facts are learnt by the operators in `looks`,
    whose last need is that theirs is new, and by `rewards`. The looks that take an action are in
    `remarks` too, with the text that it draws. What is `learnt` is known from the start.
    """

    def __init__(self, problem: Problem, learnt: Iterable[Fact] = ()) -> None:
        self.codes: dict[Fact, Code] = {}
        self._values = list(problem.values)
        self.looks: list[Operator] = []
        self.rewards: dict[Transition, list[Fact]] = {}
        self.known: dict[Transition, Fact] = {}
        self.seen: dict[Clue, Fact] = {}
        self.remarks: dict[Operator, str] = {}
        visibility = Visibility(problem.rules)
        for item, _, transition in problem.rules.room.transitions():
            if transition.code:
                self._add_code(visibility, item, transition, transition.code)
        for variable, value in learnt:
            self._values[variable] = value
        operators = (*map(self._with_knowledge, problem.operators), *self.looks)
        self._problem = replace(problem, values=tuple(self._values), operators=operators)
        if any(code.status == "clued" for code in self.codes.values()):
            self._find_clues_behind_locks()

    @property
    def assumed(self) -> list[Fact]:
        return [known for known, code in self.codes.items() if code.status != "clued"]

    def problem_knowing(self, known: list[Fact]) -> Problem:
        values = list(self._problem.values)
        for variable, value in known:
            values[variable] = value
        return replace(self._problem, values=tuple(values))

    def assume(self, known: Fact) -> None:
        """A shallow copy of this object is not affected."""
        self.codes = {**self.codes, known: replace(self.codes[known], status="clue-behind-lock")}

    def _add_code(
        self, visibility: Visibility, item: Item, transition: Transition, code: Text
    ) -> None:
        known = self.known[transition] = self._new_fact()
        if transition.clues:
            places = [clue.text.span for clue in transition.clues]
            seen = [self._new_fact() for _ in transition.clues]
            for clue, fact in zip(transition.clues, seen, strict=True):
                self.seen[clue] = fact
                self._learn(fact, visibility.of_clue(clue), code.span)
            self._learn(known, [WayToSee(None, tuple(seen))], code.span)
        else:
            texts = visibility.of_code(code)
            places = [text.span for text, _ in texts]
            ways = {way: text for text, each in texts for way in each}
            for way, text in ways.items():
                self._learn(known, [way], code.span)
                if way.action != LOOK:
                    self.remarks[self.looks[-1]] = text
        status: Status = "clued" if places else "no-clue"
        self.codes[known] = Code(code, item, transition, status, tuple(dict.fromkeys(places)))

    def _new_fact(self) -> Fact:
        self._values.append(0)
        return len(self._values) - 1, 1

    def _learn(self, fact: Fact, ways: list[WayToSee], span: Span) -> None:
        for way in ways:
            if way.reward_of:
                self.rewards.setdefault(way.reward_of, []).append(fact)
            else:
                needs = (*way.needs, (fact[0], 0))
                self.looks.append(
                    Operator(way.action, way.scene, needs, (Effect((), (fact,)),), span)
                )

    def _with_knowledge(self, operator: Operator) -> Operator:
        is_input = operator.action.verb == "input"
        if not is_input and not any(each in self.rewards for each in operator.transitions):
            return operator
        known = [self.known[each] for each in operator.transitions if is_input]
        effects = (
            effect._replace(sets=(*effect.sets, *self.rewards.get(effect.fires, ())))
            if effect.fires
            else effect
            for effect in operator.effects
        )
        return replace(operator, needs=(*operator.needs, *known), effects=tuple(effects))

    def _find_clues_behind_locks(self) -> None:
        """Whenever play stalls at codes that are still unknown, assume those to blame."""
        possible = reach(self.problem_knowing(self.assumed))
        mechanical = reach(self.problem_knowing(list(self.codes)))
        inputs = [op for op in mechanical.operators if op.action.verb == "input" and op.transitions]
        checks_left = _MOST_SINGLE_CHECKS
        while stalled := self._stalled(possible, inputs):
            blamed = []
            if 1 < len(stalled) <= checks_left:
                checks_left -= len(stalled)
                blamed = [known for known in stalled if self._guards_own_clue(known)]
            for known in blamed or stalled[:1]:
                self.assume(known)
                possible.grant(known)
            inputs = [operator for operator in inputs if operator not in possible.operators]

    def _stalled(self, possible: Reach, inputs: list[Operator]) -> list[Fact]:
        stalled: list[Fact] = []
        for operator in inputs:
            if operator.scene in possible.scenes:
                unmet = [fact for fact in operator.needs if fact not in possible.facts]
                stalled += unmet if all(fact in self.codes for fact in unmet) else []
        return stalled

    def _guards_own_clue(self, known: Fact) -> bool:
        others = [other for other in self.codes if other != known]
        return known not in reach(self.problem_knowing(others)).facts
