"""Who needs, reads and writes what, in a simplified problem. Operators go by number here."""

from collections import defaultdict

from escape_author.engine.play.operators import Fact
from escape_author.engine.solver.problem import Problem


class Index:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.operators = problem.operators
        self.reads = [list(dict.fromkeys(v for v, _ in op.reads())) for op in self.operators]
        self.writes = [list(dict.fromkeys(op.writes())) for op in self.operators]
        self.needers: dict[Fact, list[int]] = defaultdict(list)
        self.achievers: dict[Fact, list[int]] = defaultdict(list)
        self.watchers: dict[int, list[int]] = defaultdict(list)
        self.located: dict[int | None, list[int]] = defaultdict(list)
        self.domains: list[list[int]] = [[value] for value in problem.values]
        for number, operator in enumerate(self.operators):
            self.located[operator.scene].append(number)
            for fact in operator.needs:
                self.needers[fact].append(number)
            for fact in self.writes[number]:
                if not self.achievers[fact] and fact[1] != problem.values[fact[0]]:
                    self.domains[fact[0]].append(fact[1])
                self.achievers[fact].append(number)
            for variable in self._watched(number):
                self.watchers[variable].append(number)
        self._disturbed: dict[int, list[int]] = {}

    def disturbed_by(self, number: int) -> list[int]:
        """The operators that it could disable, or whose outcome depends on which comes first.

        Parts of one lock are left out. Whichever comes last fires the transition, and since none
        of them can be applied again, it fires after all of them either way.
        """
        if number not in self._disturbed:
            found: list[int] = []
            for variable, value in self.writes[number]:
                found += self.watchers[variable]
                for other in self.domains[variable]:
                    if other != value:
                        found += self.needers[variable, other] + self.achievers[variable, other]
            for variable in self._watched(number):
                for value in self.domains[variable]:
                    found += self.achievers[variable, value]
            self._disturbed[number] = self._rivals(number, found)
        return self._disturbed[number]

    def disablers_of(self, number: int) -> list[int]:
        found: list[int] = []
        for variable, value in self.operators[number].needs:
            for other in self.domains[variable]:
                if other != value:
                    found += self.achievers[variable, other]
        return self._rivals(number, found)

    def _watched(self, number: int) -> list[int]:
        effects = self.operators[number].effects
        return list(dict.fromkeys(v for effect in effects for v, _ in effect.when))

    def _rivals(self, number: int, found: list[int]) -> list[int]:
        this = self.operators[number]
        return [
            other
            for other in dict.fromkeys(found)
            if other != number
            and not (
                this.lock is not None
                and self.operators[other].lock is this.lock
                and self.operators[other].action != this.action
            )
        ]
