"""Codes and their clues. A solver knows every code; a player has to find it first."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Clue, Item, Transition
from escape_author.engine.format.spelling import fold_code, fold_loosely
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.operators import Effect, Fact, Operator, holds
from escape_author.engine.records import dataclass, replace
from escape_author.engine.solver.branches import reward_cases
from escape_author.engine.solver.problem import LOOK, Problem, can_end
from escape_author.engine.solver.relaxed import Reach, own_reach, reach
from escape_author.engine.solver.visibility import Visibility, WayToSee
from escape_author.engine.spans import Span, Text

Status = Literal["clued", "no-clue", "clue-behind-lock"]

_MOST_SINGLE_CHECKS = 25
_MOST_SHARING = 100


@dataclass(frozen=True)
class Code:
    """Something that a player has to find out: the text of an input, or the order of a sequence.

    For a sequence, `text` is its wait as written. `clues` are the places of the entries under
    `clues`, or else of the texts that hold the code. Unless its status is `clued`, a code is
    assumed known.
    """

    text: Text
    item: Item
    transition: Transition
    status: Status
    clues: tuple[Span, ...]


def find_codes(start: Start) -> list[Code]:
    return list(knowledge_of(as_game(start)).codes.values())


@lru_cache(maxsize=1)
def knowledge_of(game: Game) -> "ClueModel":
    """For a player who has seen nothing yet. Each part of a lint or a solve asks for it."""
    return ClueModel.of(game)


def secrets_of(operator: Operator) -> list[Transition]:
    """The transitions whose code an operator enters, or whose sequence it carries on."""
    is_input = operator.action.verb == "input"
    return [each for each in operator.transitions if is_input or each.sequence]


def secrets_entered(game: Game, action: Action) -> list[Transition]:
    """The transitions that an action fires by their code, or by the last click of their order."""
    return [each for each in fired_by(game, action) if action.verb == "input" or each.sequence]


def fired_by(game: Game, action: Action) -> list[Transition]:
    return [
        effect.fires
        for operator in game.rules.operators_for.get(action, ())
        if holds(operator.needs, game.values)
        for effect in operator.active_effects(game.values)
        if effect.fires
    ]


def _with_shared_actions(looks: list[Operator]) -> Iterator[Operator]:
    """One action can show several clues, and is then taken only once."""
    by_action: dict[Action, list[Operator]] = {}
    for look in looks:
        by_action.setdefault(look.action, []).append(look)
    for look in looks:
        needs, effects = dict(look.needs), list(look.effects)
        for other in by_action[look.action][:_MOST_SHARING] if look.action != LOOK else ():
            is_possible = all(needs.get(v, x) == x for v, x in other.needs)
            if is_possible and other.scene in (None, look.scene) and other.effects != look.effects:
                when = tuple(fact for fact in other.needs[:-1] if fact[0] not in needs)
                effects.append(other.effects[0]._replace(when=when))
        yield look.reworded(look.needs, tuple(effects)) if effects[1:] else look


def _key(transition: Transition, code: str) -> str:
    return fold_code(code) if transition.exact else fold_loosely(code)


class ClueModel:
    """A problem extended with what the player knows, so that a code needs its clues first.

    `codes` maps the fact "this code is known" to the code, `known` a transition to that fact, and
    `seen` a clue to the fact that it has been seen. Facts are learnt by the operators in `looks`,
    whose last need is that theirs is new, and by `rewards`. The looks whose action fails are in
    `remarks` too, with the text that it draws. What is `learnt` is known from the start.

    Where a transition takes several codes, each is learnt by itself. `known` has the first that a
    text holds, and `others` the rest.
    """

    def __init__(self, problem: Problem, learnt: Iterable[Fact] = ()) -> None:
        self.codes: dict[Fact, Code] = {}
        self._values = list(problem.values)
        self.looks: list[Operator] = []
        self.rewards: dict[Transition, list[tuple[Fact, Shown | None]]] = {}
        self.others: dict[Transition, dict[str, Fact]] = {}
        self._rules = problem.rules
        self.known: dict[Transition, Fact] = {}
        self.seen: dict[Clue, Fact] = {}
        self.remarks: dict[Operator, str] = {}
        visibility = Visibility(problem.rules)
        for item, _, transition in problem.rules.room.transitions():
            if code := transition.sequence.text if transition.sequence else transition.code:
                self._add_code(visibility, item, transition, code)
        self._any_known: dict[tuple[Fact, ...], Fact] = {}
        has_sequences = any(transition.sequence for transition in self.known)
        self._fair = (self._new_fact()[0], 0) if has_sequences else None
        operators = [self._with_knowledge(operator) for operator in problem.operators]
        for variable, value in learnt:
            self._values[variable] = value
        operators += _with_shared_actions(self.looks)
        self._problem = replace(problem, values=tuple(self._values), operators=tuple(operators))
        if any(code.status == "clued" for code in self.codes.values()):
            self._find_clues_behind_locks()

    @classmethod
    def of(cls, game: Game) -> "ClueModel":
        return cls(Problem.of(game))

    @property
    def problem(self) -> Problem:
        """Winning, for a player who knows only the codes that are assumed known."""
        return self.problem_knowing(self.assumed)

    @property
    def assumed(self) -> list[Fact]:
        return [known for known, code in self.codes.items() if code.status != "clued"]

    def problem_knowing(self, known: list[Fact]) -> Problem:
        values = list(self._problem.values)
        for variable, value in known:
            values[variable] = value
        return replace(self._problem, values=tuple(values))

    def fact_for(self, transition: Transition, action: Action) -> Fact:
        """That the very code is known which an action enters."""
        others = self.others.get(transition)
        typed = others and others.get(_key(transition, action.arguments[0]))
        return typed or self.known[transition]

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
            codes = [] if transition.sequence else list(dict.fromkeys(transition.codes))
            found = {each: visibility.of_code(each) for each in codes}
            code = next((each for each in codes if found[each]), code)
            places = [text.span for texts in found.values() for text, _ in texts]
            for each, texts in found.items() if places else ():
                fact = known
                if _key(transition, each) != _key(transition, code):
                    others = self.others.setdefault(transition, {})
                    fact = others.setdefault(_key(transition, each), self._new_fact())
                for way, text in {way: text for text, ways in texts for way in ways}.items():
                    self._learn(fact, [way], each.span)
                    if way.action != LOOK and way.action.verb != "examine":
                        self.remarks[self.looks[-1]] = text
        status: Status = "clued" if places else "no-clue"
        self.codes[known] = Code(code, item, transition, status, tuple(dict.fromkeys(places)))

    def _new_fact(self) -> Fact:
        self._values.append(0)
        return len(self._values) - 1, 1

    def _learn(self, fact: Fact, ways: list[WayToSee], span: Span) -> None:
        for way in ways:
            if way.reward_of:
                self.rewards.setdefault(way.reward_of, []).append((fact, way.branch))
            else:
                needs = (*way.needs, (fact[0], 0))
                self.looks.append(
                    Operator(
                        way.action, way.scene, needs, (Effect((), (fact,)),), span, observes=True
                    )
                )

    def _with_knowledge(self, operator: Operator) -> Operator:
        """A sequence fires only if its order is known, and a click that does nothing else needs
        the order of some sequence that it carries on.

        Whether a click fires a sequence can depend on the state. If it does so by luck, the play
        is marked as not fair, and no ending takes it.
        """
        secrets = secrets_of(operator)
        needs = [self._fair] if self._fair and can_end(operator) else []
        if not (secrets or needs or any(each in self.rewards for each in operator.transitions)):
            return operator
        effects, extra = [], []
        for effect in operator.effects:
            if fired := effect.fires:
                told = (fact for fact, branch in self.rewards.get(fired, ()) if branch is None)
                effect = effect._replace(sets=(*effect.sets, *told))
            if fired and fired.sequence and self._fair and effect.when:
                unknown = (self.known[fired][0], 0)
                extra.append(Effect((*effect.when, unknown), ((self._fair[0], 1),)))
                effect = effect._replace(when=(*effect.when, self.known[fired]))
            elif fired and fired.sequence:
                needs.append(self.known[fired])
            effects.append(effect)
        for fired in dict.fromkeys(effect.fires for effect in operator.effects if effect.fires):
            for fact, branch in self.rewards.get(fired, ()):
                cases = reward_cases(self._rules, operator, branch) if branch else ()
                extra += [Effect(case, (fact,)) for case in cases]
        known = tuple(self.fact_for(each, operator.action) for each in secrets)
        if operator.action.verb == "input":
            needs += known
        elif secrets and len(secrets) == len(operator.transitions):
            needs += [] if set(known) & set(needs) else [self._any_of(known, operator.span)]
        return replace(operator, needs=(*operator.needs, *needs), effects=(*effects, *extra))

    def _any_of(self, facts: tuple[Fact, ...], span: Span) -> Fact:
        if len(facts) > 1 and facts not in self._any_known:
            self._any_known[facts] = self._new_fact()
            self._learn(self._any_known[facts], [WayToSee(None, (fact,)) for fact in facts], span)
        return self._any_known.get(facts, facts[0])

    def _find_clues_behind_locks(self) -> None:
        """Whenever play stalls at codes that are still unknown, assume those to blame."""
        if len(self.assumed) == len(self.codes):
            return
        possible = own_reach(self.problem)
        mechanical = reach(self.problem_knowing(list(self.codes)))
        inputs = [operator for operator in mechanical.operators if secrets_of(operator)]
        checks_left = _MOST_SINGLE_CHECKS
        while stalled := self._stalled(possible, inputs):
            blamed = []
            if 1 < len(stalled) <= checks_left:
                checks_left -= len(stalled)
                blamed = [known for known in stalled if self._guards_own_clue(known)]
            for known in blamed or stalled[:1]:
                self.assume(known)
                possible.grant(known)
            inputs = [op for op in inputs if not possible.fired.keys() >= set(secrets_of(op))]

    def _stalled(self, possible: Reach, inputs: list[Operator]) -> list[Fact]:
        stalled: list[Fact] = []
        mechanics = len(possible.problem.rules.variables)
        for operator in inputs:
            needs = (fact for fact in operator.needs if fact[0] < mechanics)
            if operator.scene in possible.scenes and all(map(possible.facts.__contains__, needs)):
                secrets = (
                    each for each in secrets_of(operator) if not self._has_other(each, possible)
                )
                known = (self.known[each] for each in secrets)
                stalled += [fact for fact in known if fact not in possible.facts]
        return list(dict.fromkeys(stalled))

    def _has_other(self, transition: Transition, possible: Reach) -> bool:
        return any(fact in possible.facts for fact in self.others.get(transition, {}).values())

    def _guards_own_clue(self, known: Fact) -> bool:
        others = [other for other in self.codes if other != known]
        return known not in reach(self.problem_knowing(others)).facts
