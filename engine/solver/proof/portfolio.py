"""A portfolio of three exact methods, which share the time until one of them answers.

The reduced search goes first, and settles nearly every room before the others are even imported.
Time slices are measured in processor time. They decide which method answers, and so which play is
shown, but never what the answer is.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Literal

from escape_author.engine.budget import (
    Deadline,
    Limit,
    OutOfBudgetError,
    OutOfMemoryError,
    Work,
    check_memory,
    finish,
)
from escape_author.engine.play.operators import Fact
from escape_author.engine.records import dataclass, field
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.dead_ends import search_dead_end
from escape_author.engine.solver.proof.reduced_graph import ReducedGraph, search_win
from escape_author.engine.solver.relaxed import reach
from escape_author.engine.solver.simplify import simplify
from escape_author.engine.solver.simulator import is_in_time, steps_of_win

if TYPE_CHECKING:
    from escape_author.engine.solver.exhaustive.enumeration import Enumeration
    from escape_author.engine.solver.exhaustive.machine import DigitMachine
    from escape_author.engine.solver.exhaustive.symbolic import SymbolicSearch
    from escape_author.engine.solver.pieces.proving import PiecewiseProof

Method = Literal["reduction", "symbolic", "enumeration"]
Steps = list[PlanStep] | None

METHODS: tuple[Method, ...] = ("reduction", "symbolic", "enumeration")

_SHARES: dict[Method, float] = {"reduction": 1, "symbolic": 2, "enumeration": 1}
_LEADERS_SHARE = 10
_TURN = 0.02
_FEW_STEPS = 40
_FEW_STATES = 200_000
_SECONDS_ALONE = 0.2
_SECONDS_AN_OPERATOR = 0.001
_MOST_MACHINES = 4


class InconclusiveError(Exception):
    """The pieces of a problem do not settle a question about it."""


@dataclass(eq=False, repr=False)
class Portfolio:
    """The questions about one problem. What a method finds for one, it keeps for the next.

    Without `every_play`, only `find_win` may be asked, of a problem that is then often smaller.
    Without `simplified`, the exhaustive methods run on the problem just as it is.
    """

    problem: Problem
    deadline: Deadline
    every_play: bool = True
    simplified: bool = True
    methods: Sequence[Method] = METHODS
    answered_by: list[Method] = field(default_factory=list)
    wins: list[list[PlanStep]] = field(default_factory=list)
    shortest: int | None = None
    """The length of the shortest win, if a method came by it."""
    _pieces: "PiecewiseProof | None" = None
    _has_tried_pieces: bool = False
    _graph: ReducedGraph | None = None
    _machine: "DigitMachine | None" = None
    _symbolic: "SymbolicSearch | None" = None
    _enumeration: "Enumeration | None" = None
    _classified: "SymbolicSearch | Enumeration | None" = None
    _stopped: dict[Method, Limit] = field(default_factory=dict)
    _started: Work[Steps] | None = None
    _next_count: float = 0.0
    _leader: Method = "symbolic"

    def find_win(self) -> Steps:
        """Some way to the goal, or None if there is provably none."""
        settles = self._settles_in_time if self.problem.deadlines else self._settles_by_pieces
        if not (self.answered_by or self.wins or settles()):
            reduced = search_win(self.problem, self.deadline)
            self._note(self._race(reduced, lambda method: method.find_win()))
        return self.wins[0] if self.wins else None

    def steps_before_bar(self) -> list[PlanStep]:
        """If a piece proved that there is no win, a play through the pieces before it."""
        pieces = self.untimed._pieces
        return pieces.steps_before(len(pieces.pieces)) if pieces else []

    def accept(self, actions: Iterable[str]) -> bool:
        """Take a play that was found elsewhere as a win, if it is one on the compiled rules."""
        if (steps := steps_of_win(self.problem, actions)) is not None:
            self.wins.append(steps)
        return steps is not None

    @property
    def untimed(self) -> "Portfolio":
        """For the problem without its losing timers. That is this one, if it has none."""
        return self._untimed if self.problem.deadlines else self

    @cached_property
    def _untimed(self) -> "Portfolio":
        problem = self.problem.without(self.problem.deadlines)
        return Portfolio(problem, self.deadline, self.every_play, self.simplified, self.methods)

    def _settles_in_time(self) -> bool:
        """Losing timers only take plays away. So without them there must be a win, and any win that
        beats them will do. The planner is best at finding one, and at ruling one out by its length.
        """
        steps = self.untimed.find_win()
        if steps is not None and not is_in_time(self.problem, steps):
            if "reduction" not in self.methods:
                return False
            from escape_author.engine.solver.plan.shortening import first_plan

            try:
                steps = first_plan(self.problem, self.deadline.share(0.6))
            except OutOfBudgetError:
                return False
        self.wins += [] if steps is None else [steps]
        self.answered_by += self.untimed.answered_by[:1]
        return True

    def _settles_by_pieces(self) -> bool:
        if not self._has_tried_pieces and "reduction" in self.methods and self.problem.is_deep:
            self._has_tried_pieces = True
            from escape_author.engine.solver.pieces.proving import PiecewiseProof

            with suppress(InconclusiveError):
                pieces = PiecewiseProof(self.problem, self.deadline, every_play=self.every_play)
                steps = pieces.find_win()
                self.wins += [] if steps is None else [steps]
                self.answered_by += pieces.methods
                self._pieces = pieces
        return self._pieces is not None

    @property
    def is_sound_with_waits(self) -> bool:
        """Whether the reduced graph has already shown that no state is a dead end."""
        return self._graph is not None and self._graph.always_wins()

    def start_with_all_plays(self) -> None:
        """Begin the search for dead ends: its graph is nearly always tiny, and holds a win too."""
        try:
            if self._settles_by_pieces():
                return
        except OutOfBudgetError as error:
            self._stop("reduction", error.limit)
            return
        self._started = search = self._search_dead_end()
        try:
            for _ in islice(self._head_start(), _FEW_STEPS if self.problem.machines < 2 else None):
                next(search)
        except StopIteration as finished:
            self._started = _known(finished.value)
        except OutOfBudgetError as error:
            self._stop("reduction", error.limit)
            return
        if self._graph and (steps := self._graph.steps_to_win()) is not None:
            self.answered_by.append("reduction")
            self._note(steps)

    def find_dead_end(self) -> Steps:
        """A play whose last step makes a winnable problem a dead end; None if none does."""
        if pieces := self._pieces:
            with suppress(InconclusiveError):
                steps = pieces.find_dead_end()
                self.answered_by += pieces.methods
                return steps
        reduced, self._started = self._started or self._search_dead_end(), None
        steps = self._race(reduced, self._classify)
        if self._classified and self.wins and self.answered_by[0] != self.answered_by[-1]:
            with suppress(OutOfBudgetError):
                self._note(finish(self._classified.find_win(), self.deadline))
        return steps

    def rank_all(self) -> None:
        """Make `rank` answer: by the true distance to a win, where the states are few enough."""
        self.find_dead_end()
        if (
            (symbolic := self._symbolic)
            and self._classified is symbolic
            and symbolic.count_so_far() <= _FEW_STATES
        ):
            with suppress(OutOfBudgetError):
                finish(self._classify(self._exhaustive("enumeration")), self.deadline)

    def release(self) -> None:
        """Give back the memory of the exhaustive methods. The wins stay."""
        self._graph = self._symbolic = self._enumeration = self._classified = self._started = None
        self._pieces = None
        if self.untimed is not self:
            self.untimed.release()

    def _note(self, win: Steps) -> None:
        if win is not None:
            self.wins.append(win)
            if self.answered_by[-1] == "enumeration":
                self.shortest = len(win)

    def rank(self, position: int, values: Sequence[int]) -> float | None:
        """A number that some step lowers until the game is won, infinite in a dead end.

        It is None unless an exhaustive method has answered `find_dead_end` and met this state.
        """
        if self._classified is None or self._machine is None:
            return None
        origins = self._machine.problem.origins
        return self._classified.rank(position, [values[v] for v in origins] if origins else values)

    def has_ranked(self, other: Problem) -> bool:
        """Whether `rank` answers for a state that need not follow from this problem's start.

        `rank` alone cannot tell, as it does not look at what never changes from that start.
        """
        counts = {clock.variable for clock in other.timers}
        facts = (fact for fact in enumerate(other.values) if fact[0] not in counts)
        is_possible = self._possible_facts.issuperset(facts)
        return is_possible and self.rank(other.position, other.values) is not None

    @cached_property
    def _possible_facts(self) -> set[Fact]:
        return set(reach(self.problem).facts)

    def _search_dead_end(self) -> Work[Steps]:
        whole = self._graph = ReducedGraph.of(self.problem, self.deadline, every_play=True)
        yield
        return (yield from search_dead_end(self.problem, whole, self.deadline))

    def _classify(self, method: "SymbolicSearch | Enumeration") -> Work[Steps]:
        steps = yield from method.find_dead_end()
        self._classified = method
        return steps

    def _exhaustive(self, method: Method) -> "SymbolicSearch | Enumeration":
        """Each is imported and built on first use."""
        from escape_author.engine.solver.exhaustive.enumeration import Enumeration
        from escape_author.engine.solver.exhaustive.machine import DigitMachine

        if self._machine is None:
            problem = self.problem
            if self._graph and not self._graph.waits:
                problem = self._graph.index.problem
            elif self.simplified:
                problem = simplify(problem, self.deadline, keep_harm=self.every_play)
            self._machine = DigitMachine(problem, self.deadline)
        if method == "enumeration":
            self._enumeration = self._enumeration or Enumeration(self._machine)
            return self._enumeration
        from escape_author.engine.solver.exhaustive.symbolic import SymbolicSearch

        self._symbolic = self._symbolic or SymbolicSearch(self._machine, self.deadline)
        return self._symbolic

    def _race(
        self, reduced: Work[Steps], ask: Callable[["SymbolicSearch | Enumeration"], Work[Steps]]
    ) -> Steps:
        def start(method: Method) -> Work[Steps]:
            if method == "reduction":
                return (yield from reduced)
            return (yield from ask(self._exhaustive(method)))

        searches = {method: start(method) for method in self.methods}
        used = dict.fromkeys(searches, 0.0)
        is_ordinary = "reduction" in searches.keys() - self._stopped and set(self.answered_by) <= {
            "reduction"
        }
        while searches := {m: each for m, each in searches.items() if m not in self._stopped}:
            self.deadline.check()
            method = "reduction" if is_ordinary else min(searches, key=used.__getitem__)
            started = time.thread_time()
            try:
                check_memory()
                for _ in self._head_start() if is_ordinary else _turn():
                    self.deadline.check()
                    next(searches[method])
                if method == "symbolic" and "enumeration" in searches:
                    self._compare_progress()
            except StopIteration as finished:
                self.answered_by.append(method)
                steps: Steps = finished.value
                return steps
            except OutOfBudgetError as error:
                # A search that was interrupted is in no state to go on.
                self._stop(method, error.limit)
            is_leader = method == self._leader or self._leader not in searches
            share = _LEADERS_SHARE if is_leader else _SHARES[method]
            used[method] += 0 if is_ordinary else (time.thread_time() - started) / share
            is_ordinary = False
        raise OutOfMemoryError if set(self._stopped.values()) == {"memory"} else OutOfBudgetError

    def _head_start(self) -> Iterable[None]:
        """Long enough for an ordinary room. The first step, which sets up, shows how large it is.

        Separate machines add to the reduced search's work, but multiply that of the others.
        Many operators on few variables make no large room: the others are at their best there.
        """
        started = time.thread_time()
        yield
        seconds = _SECONDS_ALONE * min(max(self.problem.machines, 1), _MOST_MACHINES) ** 2
        size = min(len(self.problem.operators), len(self.problem.values))
        seconds = max(seconds, _SECONDS_AN_OPERATOR * size)
        end = time.thread_time() + max(seconds, time.thread_time() - started)
        while time.thread_time() < end:
            yield

    def _stop(self, method: Method, limit: Limit) -> None:
        self._stopped[method] = limit
        match method:
            case "reduction":
                self._graph = None
            case "symbolic":
                self._symbolic = None
            case "enumeration":
                self._enumeration = None

    def _compare_progress(self) -> None:
        """Of the two exhaustive methods, the one that has met more states gets more of the time."""
        from escape_author.engine.solver.exhaustive.enumeration import MOST_STATES

        if (
            self._symbolic
            and self._enumeration
            and (started := time.thread_time()) > self._next_count
        ):
            count = self._symbolic.count_so_far()
            self._leader = "symbolic" if count > self._enumeration.count_so_far() else "enumeration"
            if count > MOST_STATES:
                self._stop("enumeration", "memory")
            self._next_count = started + 20 * (time.thread_time() - started)


def _known(steps: Steps) -> Work[Steps]:
    yield from ()
    return steps


def _turn() -> Iterable[None]:
    end = time.thread_time() + _TURN
    yield
    while time.thread_time() < end:
        yield


def find_win(problem: Problem, deadline: Deadline) -> Steps:
    """Some way to the goal, or None if there is provably none."""
    return Portfolio(problem, deadline, every_play=False).find_win()
