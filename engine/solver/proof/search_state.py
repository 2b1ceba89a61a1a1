"""A state of the prover's search, updated incrementally.

Two things keep the number of states small, and cost constant time per action on average:

- The player's position is a *region*: the scenes that can be walked to and back from. Only a move
  out of the region is a choice.
- Operators that can never apply or matter again are dropped by reference counting, and variables
  that nothing reads any more are forgotten. States that differ only in their past then merge.

Moves are free only while no timer is *running*, that is, while none has the facts that it requires.
While one is, the region is the player's own scene, and each move is a choice.
"""

from array import array
from collections.abc import Iterable

from escape_author.engine.play.operators import LOST, WON, Countdown, Fact, Operator, holds
from escape_author.engine.solver.arithmetic import ANY
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.problem import destinations, is_timer

FORGOTTEN = -1
_NOTHING: frozenset[int] = frozenset()


class SearchState:
    """A state of the search, which changes in place. `fork` gives a copy."""

    def __init__(
        self,
        index: OperatorIndex,
        barred: frozenset[int] = frozenset(),
        *,
        keep_waits: bool = False,
    ) -> None:
        """A search may bar some operators, and then looks only at plays without them.

        With `keep_waits`, an action stays alive for as long as it can be taken, if only to no end.
        """
        self.index = index
        self.barred = barred
        problem = self.problem = index.problem
        self.values = list(problem.values)
        self.position = problem.position
        self.alive = bytearray([1]) * len(index.operators)
        self.lost = holds([WON], self.values) and not holds(problem.goal, self.values)
        self.region: set[int] = set()
        self.ahead: set[int] = set()
        """Where the player can walk to, with or without a way back."""
        self.candidates: list[int] = []
        """Holds every enabled operator, and perhaps others."""
        self.dangers: tuple[list[tuple[int, int]], list[int]] | None = None
        """A cache for `Reversibility.dangers`."""

        self.is_running = False
        self._timers = tuple((index.operators.index(op), c) for op, c in problem.firings.items())
        self._goal = frozenset(problem.goal)
        self._supply = {fact: len(each) for fact, each in index.achievers.items() if each}
        self._writes_left = [0] * len(self.values)
        self._readers = [0] * len(self.values)
        self._settled = bytearray(len(self.values))
        self._useful_writes = [len(writes) for writes in index.writes]
        for number, operator in enumerate(
            () if problem.rules.is_propositional else index.operators
        ):
            is_wait = keep_waits and not (operator.observes or is_timer(operator))
            self._useful_writes[number] += is_wait or bool(destinations(operator))
        self._dying = [n for n, count in enumerate(self._useful_writes) if not count]
        for (variable, _), count in self._supply.items():
            self._writes_left[variable] += count
        counts = (clock.variable for clock in problem.timers)
        always = [*problem.visible, *(v for v, _ in problem.goal), *problem.gated_by, *counts]
        sources = (each - {variable} for variable, each in index.sources.items())
        for variables in (*index.reads, always, *sources):
            for variable in variables:
                self._readers[variable] += 1
        for fact in (*index.needers, *problem.goal):
            self._review_fact(fact)
        for variable in range(len(self.values)):
            self._review_variable(variable)
        self._collect()
        self.candidates += reversed(index.located[None])
        self._check_timers()
        self._survey()
        kinds = (list, set, dict, bytearray)
        self._mutable = tuple(name for name, each in vars(self).items() if isinstance(each, kinds))

    def fork(self) -> "SearchState":
        other, own = object.__new__(SearchState), vars(self)
        other.__dict__ = own | {name: own[name].copy() for name in self._mutable}
        return other

    def unbarred(self) -> "SearchState":
        other = self.fork()
        other.barred = frozenset()
        other.candidates += self.barred
        return other

    def key(self) -> bytes:
        return array("i", [*self.values, min(self.region)]).tobytes() + self.alive

    @property
    def won(self) -> bool:
        return self.values[WON[0]] == WON[1] and not self.lost

    @property
    def is_game_over(self) -> bool:
        """Whether a losing ending was reached. That is no dead end, as `lost` is."""
        return self.values[LOST[0]] == LOST[1]

    def is_open(self, here: int, there: int) -> bool:
        return self.problem.is_open(here, there, self.values)

    def is_visible(self, scene: int) -> bool:
        return self.values[self.problem.visible[scene]] == 1

    def can_arise(self, fact: Fact) -> bool:
        """Whether a live operator could still bring the fact about."""
        return self._supply.get(fact, 0) > 0 or self._supply.get((fact[0], ANY), 0) > 0

    def is_lasting(self, fact: Fact) -> bool:
        """Whether no live operator could make the fact false."""
        return not any(self.alive[number] for number in self.index.undoers(fact))

    def can_start_timer(self, number: int) -> bool:
        writes = self.index.writes[number]
        live = (clock for n, clock in self._timers if self.alive[n])
        return any(fact in writes for clock in live for fact in clock.guard.facts)

    def is_in_play(self, number: int) -> bool:
        return bool(self.alive[number]) and number not in self.barred

    def is_enabled(self, number: int) -> bool:
        operator = self.index.operators[number]
        return (
            self.is_in_play(number)
            and (operator.scene is None or operator.scene in self.region)
            and holds(operator.needs, self.values)
            and not (self._timers and is_timer(operator))
        )

    def is_irreversible(self, number: int) -> bool:
        """Whether applying it now changes a variable from a value that can never return."""
        for effect in self.index.operators[number].effects:
            for variable, value in effect.sets if not effect.when else ():
                now = self.values[variable]
                if now not in (value, FORGOTTEN) and not self.can_arise((variable, now)):
                    return True
        return False

    def ways_out(self) -> list[int]:
        """The scenes one move outside the region."""
        if len(self.ahead) == len(self.region) and not self.is_running:
            return []
        exits = ((here, there) for here in self.region for there in self.problem.exits[here])
        return sorted({there for here, there in exits if self.is_open(here, there)} - self.region)

    def move_to(self, scene: int) -> None:
        if self.is_running:
            self.take(self.problem.move(self.position, scene))
        else:
            self.position = scene
            self._survey()

    def apply(self, number: int) -> None:
        self.take(self.index.operators[number])

    def take(self, operator: Operator) -> None:
        if operator.scene is not None:
            self.position = operator.scene
        start, was_running = self.position, self.is_running
        before = self._step(operator)
        for variable, old in before.items():
            self._review_fact((variable, old))
            self._review_variable(variable)
        if self.values[WON[0]]:
            self.lost = not holds(self.problem.goal, self.values)
            return
        self._collect()
        for variable in reversed(before):
            self.candidates += reversed(self.index.needers[variable, self.values[variable]])
        self._check_timers()
        if was_running or self.is_running or self.position != start:
            self._survey()
        else:
            self._follow_map(before)

    def _step(self, operator: Operator) -> dict[int, int]:
        """Change the values, but for the forgotten, and return what the changed ones were."""
        values, timers = self.values, self._live_timers() if self.is_running else ()
        effects = [*operator.active_effects(values), *(e for t in timers for e in t.effects)]
        old = {variable: values[variable] for effect in effects for variable, _ in effect.sets}
        old.update((u.variable, values[u.variable]) for effect in effects for u in effect.updates)
        self.position = self.problem.run(operator, self.position, values, timers)
        for variable, value in old.items():
            if value == FORGOTTEN:
                values[variable] = FORGOTTEN
        return {variable: value for variable, value in old.items() if values[variable] != value}

    def _live_timers(self) -> tuple[Countdown, ...]:
        return tuple(clock for number, clock in self._timers if self.alive[number])

    def _check_timers(self) -> None:
        """A stopped timer's count is never read: the next step sets it to 0, whatever that does."""
        self.is_running = False
        for number, clock in self._timers:
            if self.alive[number] and holds(clock.guard.facts, self.values):
                self.is_running = True
            else:
                self.values[clock.variable] = 0

    def _follow_map(self, before: dict[int, int]) -> None:
        """Update the region for the scenes and gates that a step has changed."""
        problem = self.problem
        scenes = [problem.scene_shown_by[v] for v in before if v in problem.scene_shown_by]
        gates = [each for v in before for each in problem.gated_by.get(v, ())]
        gates = [(edge, fact) for edge, fact in gates if edge[0] in self.ahead]
        if not all(map(self.is_visible, scenes)) or any(before[v] == x for _, (v, x) in gates):
            self._survey()
            return
        for scene in scenes:
            entrances = (here for here in problem.entrances[scene] if here in self.ahead)
            if any(self.is_open(here, scene) for here in entrances):
                self._open_up(scene)
        for here, there in (edge for edge, _ in gates if self.is_open(*edge)):
            if there not in self.ahead:
                self._open_up(there)
            elif here not in self.region:
                self._survey()

    def _survey(self) -> None:
        self.dangers = None
        self.ahead = set()
        self.region = {self.position}
        self.candidates += reversed(self.index.located[self.position])
        if self.is_running:
            self.ahead = {self.position}
        else:
            self._open_up(self.position)

    def _open_up(self, scene: int) -> None:
        """Grow `ahead` and `region` from a scene that the player can now enter or stands in."""
        exits, entrances = self.problem.exits, self.problem.entrances
        found = [scene]
        self.ahead.add(scene)
        for here in found:
            for there in exits[here]:
                if there not in self.ahead and self.is_open(here, there):
                    self.ahead.add(there)
                    found.append(there)
        returning = [here for here in found if here in self.region or self._leads_back(here)]
        for here in returning:
            if here not in self.region:
                self.region.add(here)
                self.candidates += reversed(self.index.located[here])
            elif here != scene:
                continue
            outside = (s for s in entrances[here] if s in self.ahead and s not in self.region)
            returning += [each for each in outside if self.is_open(each, here)]

    def _leads_back(self, scene: int) -> bool:
        exits = self.problem.exits[scene]
        return any(there in self.region and self.is_open(scene, there) for there in exits)

    def _review_fact(self, fact: Fact) -> None:
        if self.values[fact[0]] != fact[1] and not self.can_arise(fact):
            self._dying += self.index.needers[fact]
            self.lost = self.lost or fact in self._goal

    def _review_variable(self, variable: int) -> None:
        """Writing a variable is useless once nothing reads it, or nothing can change it."""
        if not self._readers[variable]:
            if self.values[variable] != FORGOTTEN:
                self.values[variable] = FORGOTTEN
                self._release(self.index.sources.get(variable, _NOTHING) - {variable})
        elif self._writes_left[variable] > self._supply.get((variable, self.values[variable]), 0):
            return
        if self._settled[variable]:
            return
        self._settled[variable] = 1
        for value in self.index.domains[variable]:
            for number in self.index.achievers[variable, value]:
                self._useful_writes[number] -= 1
                if not self._useful_writes[number]:
                    self._dying.append(number)

    def _collect(self) -> None:
        while self._dying:
            number = self._dying.pop()
            if not self.alive[number]:
                continue
            self.alive[number] = 0
            for fact in self.index.writes[number]:
                self._supply[fact] -= 1
                self._writes_left[fact[0]] -= 1
                self._review_fact(fact)
                self._review_variable(fact[0])
            self._release(self.index.reads[number])

    def _release(self, variables: Iterable[int]) -> None:
        for variable in variables:
            self._readers[variable] -= 1
            self._review_variable(variable)
