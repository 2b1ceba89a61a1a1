"""Cut a problem down to what can matter, before any search.

Scenery, unused clues and switches that nothing depends on vanish here, and with them the
exponential number of states that they would add.
"""

from collections import defaultdict
from dataclasses import replace

from escape_author.engine.operators import WON, Effect, Fact, Operator
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.relaxed import Reach, reach


def simplify(problem: Problem, *, keep_harm: bool = False) -> Problem:
    """An equivalent problem, with its operators in an order in which they first become possible.

    With `keep_harm`, every operator stays that can influence the goal, so the same states are
    dead ends. Without, only those stay that can help: taking the others out of a plan leaves a
    plan, since they bring about no fact that is needed.
    """
    possible = reach(problem)
    changing = {variable for (variable, _), support in possible.facts.items() if support}
    operators = [_without_constants(op, possible, changing) for op in possible.operators]
    relevance = _Relevance(problem, operators, keep_harm)
    scenes = relevance.scenes & possible.scenes.keys()

    kept = dict.fromkeys([WON[0], *problem.visible, *sorted(relevance.variables)])
    numbers = {old: new for new, old in enumerate(kept)}

    def renumber(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return tuple((numbers[v], x) for v, x in facts if v in relevance.variables)

    def renumbered(operator: Operator) -> Operator:
        effects = [(e, sets) for e in operator.effects if (sets := renumber(e.sets))]
        return replace(
            operator,
            needs=renumber(operator.needs),
            effects=tuple(Effect(renumber(e.when), sets, e.fires) for e, sets in effects),
        )

    return Problem(
        rules=problem.rules,
        exits=tuple(
            tuple(there for there in destinations if there in scenes) if here in scenes else ()
            for here, destinations in enumerate(problem.exits)
        ),
        visible=tuple(numbers[variable] for variable in problem.visible),
        position=problem.position,
        values=tuple(problem.values[variable] for variable in kept),
        operators=tuple(renumbered(op) for op in operators if op in relevance.operators),
        goal=renumber(problem.goal),
    )


def _without_constants(operator: Operator, possible: Reach, changing: set[int]) -> Operator:
    needs = tuple(fact for fact in operator.needs if fact[0] in changing)
    overwritten = {v for v, x in operator.writes() if (v, x) not in needs}
    effects = []
    for effect in operator.effects:
        sets = tuple(f for f in effect.sets if f[0] in changing and f[0] in overwritten)
        if sets:
            effects.append(Effect(effect.when, sets, effect.fires))
    if any(effect.when for effect in effects):
        effects = [each for effect in effects if (each := _possible(effect, possible, changing))]
    return replace(operator, needs=needs, effects=tuple(effects))


def _possible(effect: Effect, possible: Reach, changing: set[int]) -> Effect | None:
    if not all(map(possible.facts.__contains__, effect.when)):
        return None
    if changing.issuperset(variable for variable, _ in effect.when):
        return effect
    return effect._replace(when=tuple(fact for fact in effect.when if fact[0] in changing))


class _Relevance:
    """Works backwards from the goal to the operators, variables and scenes that bear on it."""

    def __init__(self, problem: Problem, operators: list[Operator], keep_harm: bool) -> None:
        self.problem = problem
        self.keep_harm = keep_harm
        self.operators: set[Operator] = set()
        self.variables: set[int] = set()
        self.scenes: set[int] = set()
        self.writers: dict[int, dict[int, list[Operator]]] = defaultdict(dict)
        self.guarded: dict[int, list[tuple[Operator, Effect]]] = defaultdict(list)
        self.wanted: list[tuple[int, int | None]] = [*problem.goal]
        for operator in operators:
            for effect in operator.effects:
                for variable, value in effect.sets:
                    self.writers[variable].setdefault(value, []).append(operator)
                    if effect.when:
                        self.guarded[variable].append((operator, effect))
        self.way_out = {} if keep_harm else _dead_end_branches(problem)
        for scene in range(len(problem.exits)):
            if scene not in self.way_out:
                self.want_scene(scene)
        while self.wanted:
            self.want(*self.wanted.pop())

    def want(self, variable: int, value: int | None) -> None:
        """Keep whatever sets a variable to a value, or to any value."""
        if variable not in self.variables:
            self.variables.add(variable)
            for operator, effect in self.guarded[variable]:
                if operator in self.operators:
                    self.watch(effect)
        writers = self.writers[variable]
        for each in list(writers) if value is None or self.keep_harm else [value]:
            for operator in writers.pop(each, ()):
                self.keep(operator)

    def keep(self, operator: Operator) -> None:
        if operator in self.operators:
            return
        self.operators.add(operator)
        self.wanted += operator.needs
        self.want_scene(operator.scene)
        for effect in operator.effects:
            if any(variable in self.variables for variable, _ in effect.sets):
                self.watch(effect)

    def watch(self, effect: Effect) -> None:
        self.wanted += [(variable, None) for variable, _ in effect.when]

    def want_scene(self, scene: int | None) -> None:
        while scene is not None and scene not in self.scenes:
            self.scenes.add(scene)
            self.wanted.append((self.problem.visible[scene], 1))
            scene = self.way_out.get(scene)


def _dead_end_branches(problem: Problem) -> dict[int, int | None]:
    """The scenes that no walk needs to pass through, each with its neighbour towards the player."""
    neighbours = [set(each) for each in problem.neighbours]
    leaves = [scene for scene, each in enumerate(neighbours) if len(each) <= 1]
    way_out: dict[int, int | None] = {}
    for leaf in leaves:
        if leaf == problem.position or leaf in way_out:
            continue
        parent = way_out[leaf] = next(iter(neighbours[leaf]), None)
        if parent is not None:
            neighbours[parent].discard(leaf)
            if len(neighbours[parent]) <= 1:
                leaves.append(parent)
    return way_out
