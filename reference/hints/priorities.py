"""Which of several possible steps is the most useful to hint at."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from escape_author.engine.causes.roots import conditions_of
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.codes import Knowledge
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.relaxed import Reach, reach
from escape_author.engine.walks import breadth_first, depths


class Priority(IntEnum):
    NEEDED = 0
    NEEDED_LATER = 1  # it would undo something that another needed step relies on
    OTHER = 2
    GUESS = 3  # a code whose clues are unknown, or still to be uncovered


class Priorities:
    """What is needed is judged on a plan in which nothing is ever lost. That is only a guess, but
    it decides no more than the order in which steps are put to the prover.
    """

    def __init__(self, game: Game) -> None:
        knowledge = Knowledge(Problem.of(game))
        self._values = game.values
        self._possible = reach(knowledge.problem_knowing(knowledge.assumed))
        self._needed: set[Action] = set()
        self._relying: dict[Fact, set[Action]] = {}
        for operator in _relaxed_plan(self._possible, WON):
            self._needed.add(operator.action)
            in_scene = [] if operator.scene is None else [(game.rules.visible[operator.scene], 1)]
            for fact in (*operator.needs, *in_scene):
                self._relying.setdefault(fact, set()).add(operator.action)
        self._codes = {code.transition: (known, code) for known, code in knowledge.codes.items()}

    def of(self, operator: Operator) -> Priority:
        if operator.action.verb == "input":
            for known, code in (self._codes[each] for each in operator.transitions):
                uncovering = _relaxed_plan(self._possible, known)
                if code.status == "no-clue" or any(map(self._is_ahead, uncovering)):
                    return Priority.GUESS
        if operator.action not in self._needed:
            return Priority.OTHER
        return Priority.NEEDED_LATER if self._hinders(operator) else Priority.NEEDED

    def _hinders(self, operator: Operator) -> bool:
        changes = (fact for effect in operator.active_effects(self._values) for fact in effect.sets)
        undone = ((v, self._values[v]) for v, value in changes if self._values[v] != value)
        return any(self._relying.get(fact, set()) - {operator.action} for fact in undone)

    def _is_ahead(self, operator: Operator) -> bool:
        return operator.progress is not None and not self._values[operator.progress]


def priorities_in(game: Game) -> Priorities:
    """The same wherever the player can walk to and back from, so walking never changes a goal."""
    entrances: dict[int, list[int]] = {}
    for here in distances(game):
        for _, there in game.open_exits(here):
            entrances.setdefault(there, []).append(here)
    region = breadth_first([game.position], lambda scene: entrances.get(scene, ()))
    return _remembered(game.placed_in(game.room.scenes[min(region)].name))


def distances(game: Game) -> dict[int, int]:
    """The number of moves to each scene that the player can walk to."""
    return depths(
        breadth_first([game.position], lambda here: (n for _, n in game.open_exits(here)))
    )


_remembered = lru_cache(maxsize=4)(Priorities)


def _relaxed_plan(possible: Reach, goal: Fact) -> Iterator[Operator]:
    """The first supporters of a fact, of what they need, and of the scenes on the way to them."""

    def before(wanted: Fact | int) -> list[Fact | int]:
        if isinstance(wanted, int):
            came_from = possible.scenes[wanted].came_from
            return [] if came_from is None else [came_from, (possible.problem.visible[wanted], 1)]
        support = possible.facts.get(wanted)
        return conditions_of(support.operator, support.effect) if support else []

    start: list[Fact | int] = [goal]
    facts = (each for each in breadth_first(start, before) if not isinstance(each, int))
    return (support.operator for fact in facts if (support := possible.facts.get(fact)))
