"""Plain steps: those that cannot be a wrong press, and undo nothing. They need no planning."""

from collections.abc import Iterator
from functools import lru_cache

from escape_author.engine.causes.roots import Precondition, conditions_of
from escape_author.engine.design.mechanisms import mechanisms_of
from escape_author.engine.format.room import Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import WON, Fact, Operator, Rules
from escape_author.engine.solver import ClueModel, Reach, reach, secrets_of
from escape_author.engine.walks import breadth_first, depths


class PlainSteps:
    """Classifies a game's operators by a relaxed plan, in which nothing is ever lost.

    That plan is only a guess, so each step that is hinted at is still put to the prover.
    """

    def __init__(self, game: Game) -> None:
        knowledge = ClueModel.of(game)
        self._game = game
        self._possible = reach(knowledge.problem)
        self._codes = {code.transition: (known, code) for known, code in knowledge.codes.items()}
        self._needed: set[Action] = set()
        self._relying: dict[Fact, set[Action]] = {}
        self._must_guess = self.needs_a_code = False
        for operator in _relaxed_plan(self._possible, WON):
            self._needed.add(operator.action)
            self.needs_a_code |= bool(secrets_of(operator))
            self._must_guess |= any(map(self._has_no_clue, secrets_of(operator)))
            for fact in (*operator.needs, *self._scenes_to(operator.scene)):
                self._relying.setdefault(fact, set()).add(operator.action)

    def is_needed(self, action: Action) -> bool:
        return action in self._needed

    def is_plain(self, operator: Operator) -> bool:
        """Whether an operator that applies makes progress for good, and takes nothing needed away.

        Of the presses of mechanisms, only switching on a switch that is needed is plain.
        """
        presses, switches = _presses(self._game.rules)
        if operator.action in presses and not (
            self.is_needed(operator.action) and switches.issuperset(operator.transitions or [None])
        ):
            return False
        is_for_good = self._is_ahead(operator) or operator.action.verb in ("apply", "craft")
        return is_for_good and not self._hinders(operator)

    def takes_planning(self, operator: Operator) -> bool:
        """Whether an operator that applies is a needed press, which only a plan can time."""
        is_press = operator.action in _presses(self._game.rules)[0] and not self.is_plain(operator)
        return is_press and self.is_needed(operator.action) and not self._must_guess

    def rank(self, operator: Operator) -> int | None:
        """0 for a plain step that is needed, 1 for one that may be worth making, and else None.

        While a code with no clue is needed, anything that opens something may show the way.
        """
        if not self.is_plain(operator) or any(map(self._is_guess, secrets_of(operator))):
            return None
        if self.is_needed(operator.action):
            return 0
        return 1 if self._must_guess and changes_something(self._game, operator) else None

    def _has_no_clue(self, transition: Transition) -> bool:
        return self._codes[transition][1].status == "no-clue"

    def _is_guess(self, transition: Transition) -> bool:
        uncovering = _relaxed_plan(self._possible, self._codes[transition][0])
        return self._has_no_clue(transition) or any(map(self._is_ahead, uncovering))

    def _hinders(self, operator: Operator) -> bool:
        values = self._game.values
        changes = (fact for effect in operator.active_effects(values) for fact in effect.sets)
        undone = ((v, values[v]) for v, value in changes if values[v] != value)
        return any(self._relying.get(fact, set()) - {operator.action} for fact in undone)

    def _is_ahead(self, operator: Operator) -> bool:
        return operator.progress is not None and not self._game.values[operator.progress]

    def _scenes_to(self, scene: int | None) -> Iterator[Fact]:
        """That the scenes on the way to one are not hidden, up to one that two steps rely on."""
        while scene is not None:
            shown = self._game.rules.visible[scene], 1
            if len(self._relying.get(shown, ())) > 1:
                return
            yield shown
            scene = self._possible.scenes[scene].came_from


def plain_steps_in(game: Game) -> PlainSteps:
    """The same wherever the player can walk to and back from, so walking never changes a goal."""
    entrances: dict[int, list[int]] = {}
    for here in distances(game):
        for _, there in game.open_exits(here):
            entrances.setdefault(there, []).append(here)
    region = breadth_first([game.position], lambda scene: entrances.get(scene, ()))
    return _cached_steps(game.placed_in(game.room.scenes[min(region)].name))


def distances(game: Game) -> dict[int, int]:
    """The number of moves to each scene that the player can walk to."""
    walk = breadth_first([game.position], lambda here: (n for _, n in game.open_exits(here)))
    return depths(walk)


def changes_something(game: Game, operator: Operator) -> bool:
    """Whether an operator does more than count as a key step."""
    changes = (fact for effect in operator.active_effects(game.values) for fact in effect.sets)
    return any(
        game.values[v] != x and game.rules.variables[v].role != "key_step" for v, x in changes
    )


_cached_steps = lru_cache(maxsize=4)(PlainSteps)


@lru_cache(maxsize=4)
def _presses(rules: Rules) -> tuple[set[Action], set[Transition | None]]:
    """The actions that work mechanisms and sequences, and the payoffs of on-and-off switches."""
    room = rules.room
    mechanisms = mechanisms_of(room)
    pressed = {press for each in mechanisms for press in each.presses}
    actions = {op.action for op in rules.operators if not pressed.isdisjoint(op.transitions)}
    actions |= {
        Action("click", (name,)) for *_, each in room.transitions() for name in each.listens_to
    }
    switches = (each for each in mechanisms if len(each.items) == 1 and len(each.presses) <= 2)
    return actions, {payoff for each in switches for payoff in each.payoffs}


def _relaxed_plan(possible: Reach, goal: Fact) -> Iterator[Operator]:
    """The first supporters of a fact, of what they need, and of the scenes on the way to them."""

    def before(wanted: Precondition) -> list[Precondition]:
        if isinstance(wanted, int):
            _, came_from, by = possible.scenes[wanted]
            if by:
                return conditions_of(by.operator, by.effect)
            return (
                [] if came_from is None else [came_from, *possible.problem.way(came_from, wanted)]
            )
        support = possible.facts.get(wanted)
        return conditions_of(support.operator, support.effect) if support else []

    start: list[Precondition] = [goal]
    for each in breadth_first(start, before):
        if (
            support := possible.scenes[each].by
            if isinstance(each, int)
            else possible.facts.get(each)
        ):
            yield support.operator
