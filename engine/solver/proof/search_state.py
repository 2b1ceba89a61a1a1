"""A state of the prover's search, updated incrementally.

Two things keep the number of states small, and cost constant time per action on average:

- The player's position is a *region*: the scenes that can be walked to and back from. Only a move
  out of the region is a choice.
- Operators that can never apply or matter again are dropped by reference counting, and variables
  that nothing reads any more are forgotten. States that differ only in their past then merge.
"""

from array import array
from copy import copy

from escape_author.engine.play.operators import WON, Fact, holds
from escape_author.engine.solver.index import OperatorIndex

FORGOTTEN = -1


class SearchState:
    """A state of the search, which changes in place. `fork` gives a copy."""

    def __init__(self, index: OperatorIndex, barred: frozenset[int] = frozenset()) -> None:
        """A search may bar some operators, and then looks only at plays without them."""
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

        self._goal = frozenset(problem.goal)
        self._supply = {fact: len(each) for fact, each in index.achievers.items() if each}
        self._writes_left = [0] * len(self.values)
        self._readers = [0] * len(self.values)
        self._settled = bytearray(len(self.values))
        self._useful_writes = [len(writes) for writes in index.writes]
        self._dying = [n for n, writes in enumerate(index.writes) if not writes]
        for (variable, _), count in self._supply.items():
            self._writes_left[variable] += count
        for variables in (*index.reads, problem.visible, [v for v, _ in problem.goal]):
            for variable in variables:
                self._readers[variable] += 1
        for fact in (*index.needers, *problem.goal):
            self._review_fact(fact)
        for variable in range(len(self.values)):
            self._review_variable(variable)
        self._collect()
        self.candidates += reversed(index.located[None])
        self._survey()

    def fork(self) -> "SearchState":
        other = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | set | dict | bytearray):
                setattr(other, name, value.copy())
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

    def is_visible(self, scene: int) -> bool:
        return self.values[self.problem.visible[scene]] == 1

    def can_arise(self, fact: Fact) -> bool:
        """Whether a live operator could still bring the fact about."""
        return self._supply.get(fact, 0) > 0

    def is_in_play(self, number: int) -> bool:
        return bool(self.alive[number]) and number not in self.barred

    def is_enabled(self, number: int) -> bool:
        operator = self.index.operators[number]
        return (
            self.is_in_play(number)
            and (operator.scene is None or operator.scene in self.region)
            and holds(operator.needs, self.values)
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
        if len(self.ahead) == len(self.region):
            return []
        near = {there for here in self.region for there in self.problem.exits[here]}
        return sorted(scene for scene in near - self.region if self.is_visible(scene))

    def move_to(self, scene: int) -> None:
        self.position = scene
        self._survey()

    def apply(self, number: int) -> None:
        operator = self.index.operators[number]
        if operator.scene is not None:
            self.position = operator.scene
        effects = operator.active_effects(self.values)
        written = {variable: value for effect in effects for variable, value in effect.sets}
        before = {
            v: self.values[v] for v, x in written.items() if self.values[v] not in (x, FORGOTTEN)
        }
        for variable in before:
            self.values[variable] = written[variable]
        for variable, old in before.items():
            self._review_fact((variable, old))
            self._review_variable(variable)
        if self.values[WON[0]] == WON[1]:
            self.lost = not holds(self.problem.goal, self.values)
            return
        self._collect()
        for variable in reversed(before):
            self.candidates += reversed(self.index.needers[variable, written[variable]])
        shown_by = self.problem.scene_shown_by
        scenes = [shown_by[variable] for variable in before if variable in shown_by]
        if not all(map(self.is_visible, scenes)):
            self._survey()
            return
        for scene in scenes:
            if any(here in self.ahead for here in self.problem.entrances[scene]):
                self._open_up(scene)

    def _survey(self) -> None:
        self.dangers = None
        self.ahead = set()
        self.region = {self.position}
        self.candidates += reversed(self.index.located[self.position])
        self._open_up(self.position)

    def _open_up(self, scene: int) -> None:
        """Grow `ahead` and `region` from a scene that the player can now enter or stands in."""
        exits, entrances = self.problem.exits, self.problem.entrances
        found = [scene]
        self.ahead.add(scene)
        for here in found:
            for there in exits[here]:
                if there not in self.ahead and self.is_visible(there):
                    self.ahead.add(there)
                    found.append(there)
        returning = [here for here in found if here in self.region or self._leads_back(here)]
        for here in returning:
            if here not in self.region:
                self.region.add(here)
                self.candidates += reversed(self.index.located[here])
            elif here != scene:
                continue
            if self.is_visible(here):
                returning += [
                    s for s in entrances[here] if s in self.ahead and s not in self.region
                ]

    def _leads_back(self, scene: int) -> bool:
        exits = self.problem.exits[scene]
        return any(there in self.region and self.is_visible(there) for there in exits)

    def _review_fact(self, fact: Fact) -> None:
        if self.values[fact[0]] != fact[1] and not self.can_arise(fact):
            self._dying += self.index.needers[fact]
            self.lost = self.lost or fact in self._goal

    def _review_variable(self, variable: int) -> None:
        """Writing a variable is useless once nothing reads it, or nothing can change it."""
        if not self._readers[variable]:
            self.values[variable] = FORGOTTEN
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
            for variable in self.index.reads[number]:
                self._readers[variable] -= 1
                self._review_variable(variable)
