"""Backward relevance analysis: the operators, variables and scenes that can affect a goal."""

from collections import defaultdict
from collections.abc import Iterable

from escape_author.engine.play.operators import Effect, Fact, Operator, Update
from escape_author.engine.solver.arithmetic import inputs_of
from escape_author.engine.solver.problem import Problem, destinations, is_timer


class Relevance:
    """The operators, variables and scenes that bear on what has been included.

    With `keep_harm`, whatever changes a wanted variable is relevant; without, what helps.
    A timer is no choice, so it is relevant as soon as it writes a wanted variable at all.
    """

    def __init__(self, problem: Problem, operators: Iterable[Operator], *, keep_harm: bool) -> None:
        self.problem = problem
        self.keep_harm = keep_harm
        self.operators: set[Operator] = set()
        self.variables: set[int] = set()
        self.scenes: set[int] = set()
        self.writers: dict[int, dict[int, list[Operator]]] = defaultdict(dict)
        self.guarded: dict[int, list[tuple[Operator, Effect]]] = defaultdict(list)
        self.wanted: list[tuple[int, int | None]] = []
        self.forced: dict[int, list[Operator]] = defaultdict(list)
        """By variable, what is kept whichever value is wanted: timers, and updates of counters."""
        movers = []
        for operator in operators:
            for effect in operator.effects:
                for variable, value in effect.sets:
                    self.writers[variable].setdefault(value, []).append(operator)
                    if effect.when:
                        self.guarded[variable].append((operator, effect))
                for update in effect.updates:
                    self.forced[update.variable].append(operator)
                    self.guarded[update.variable].append((operator, effect))
                if effect.moves_to is not None:
                    movers.append(operator)
            for variable, _ in operator.writes() if problem.clocks and is_timer(operator) else ():
                self.forced[variable].append(operator)
        starts = {problem.position, *(scene for each in movers for scene in destinations(each))}
        self.way_out = {} if keep_harm else _dead_end_branches(problem, starts)
        for operator in movers:
            self.keep(operator)
        for scene in range(len(problem.exits)):
            if scene not in self.way_out:
                self.want_scene(scene)

    def include(
        self,
        facts: Iterable[Fact] = (),
        operators: Iterable[Operator] = (),
        scenes: Iterable[int] = (),
    ) -> None:
        self.wanted += facts
        for operator in operators:
            self.keep(operator)
            for effect in operator.effects:
                self.watch(effect)
        for scene in scenes:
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
            for operator in self.forced.get(variable, ()):
                self.keep(operator)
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
            is_wanted = any(variable in self.variables for variable, _ in effect.sets)
            if is_wanted or effect.moves_to is not None or self._updates_wanted(effect):
                self.watch(effect)
        if self.problem.clocks and is_timer(operator):
            # It may have to be stopped as well as started, and any walk is a way to pass the time.
            self.wanted += [(variable, None) for variable, _ in operator.needs]
            for scene in range(len(self.problem.exits)):
                self.want_scene(scene)

    def _updates_wanted(self, effect: Effect) -> list[Update]:
        return [update for update in effect.updates if update.variable in self.variables]

    def watch(self, effect: Effect) -> None:
        self.wanted += [(variable, None) for variable, _ in effect.when]
        for update in self._updates_wanted(effect) if effect.updates else ():
            self.wanted += [(variable, None) for variable in inputs_of(update)]

    def want_scene(self, scene: int | None) -> None:
        while scene is not None and scene not in self.scenes:
            self.scenes.add(scene)
            self.wanted.append((self.problem.visible[scene], 1))
            for here in self.problem.entrances[scene] if self.problem.gates else ():
                self.wanted += self.problem.gates.get((here, scene), ())
            scene = self.way_out.get(scene)


def _dead_end_branches(problem: Problem, starts: set[int]) -> dict[int, int | None]:
    """The scenes that no walk needs to pass through, each with its neighbour towards the player."""
    neighbours = [set(each) for each in problem.neighbours]
    leaves = [scene for scene, each in enumerate(neighbours) if len(each) <= 1]
    way_out: dict[int, int | None] = {}
    for leaf in leaves:
        if leaf in starts or leaf in way_out:
            continue
        parent = way_out[leaf] = next(iter(neighbours[leaf]), None)
        if parent is not None:
            neighbours[parent].discard(leaf)
            if len(neighbours[parent]) <= 1:
                leaves.append(parent)
    return way_out
