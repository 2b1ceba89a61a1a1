"""Needs that follow from an operator's other needs, and so can be left out.

A door that any of twenty keys opens records which key was used, in the waits of the door and the
uses of the key. Those records are only read while the door is shut, when they are all unchanged.
Left in, they tell 20! states apart. Without the needs nothing reads them, and they vanish.

The argument: suppose that every operator that writes a record needs some other fact, and ends that
fact for good. Then, by induction on the length of a play, the record has its first value as long as
the fact holds. An operator that needs the fact need not ask for that value.
"""

from collections import Counter, defaultdict

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import Fact, Operator
from escape_author.engine.records import replace
from escape_author.engine.solver.arithmetic import assignments
from escape_author.engine.solver.problem import Problem, is_timer
from escape_author.engine.walks import breadth_first

_ANY = -1
_FEWEST_USES = 5
"""The records of fewer alternatives tell few states apart, and are not worth the search."""


def without_implied_needs(
    problem: Problem, operators: list[Operator], deadline: Deadline
) -> list[Operator]:
    """The operators, which must be all that can apply, for a problem numbered like its room."""
    variables = enumerate(problem.rules.variables)
    records = {number for number, each in variables if each.role in ("waits", "uses")}
    uses = Counter(
        fact
        for operator in operators
        if operator.action.verb == "apply"
        for fact in operator.needs
        if fact[0] not in records
    )
    if max(uses.values(), default=0) < _FEWEST_USES:
        return operators
    changes = _Changes(operators)
    unchanged_while: dict[int, set[Fact]] = {}
    for operator in deadline.paced(operators):
        if written := records.intersection(variable for variable, _ in operator.writes()):
            needs = (fact for fact in operator.needs if uses[fact] >= _FEWEST_USES)
            ended = {fact for fact in needs if changes.ends_for_good(operator, fact)}
            for record in written:
                unchanged_while[record] = unchanged_while.get(record, ended) & ended

    def is_implied(fact: Fact, operator: Operator) -> bool:
        witnesses = unchanged_while.get(fact[0])
        if not witnesses or fact[1] != problem.values[fact[0]]:
            return False
        return not witnesses.isdisjoint(operator.needs)

    def shortened(operator: Operator) -> Operator:
        needs = tuple(fact for fact in operator.needs if not is_implied(fact, operator))
        return operator if len(needs) == len(operator.needs) else replace(operator, needs=needs)

    return list(map(shortened, deadline.paced(operators)))


class _Changes:
    """A table of the values from which an operator can bring each fact about."""

    def __init__(self, operators: list[Operator]) -> None:
        self._sources: dict[Fact, set[int]] = defaultdict(set)
        self._earlier: dict[Fact, dict[int, int]] = {}
        self._computed: set[int] = set()
        for operator in operators:
            needed = {} if is_timer(operator) else dict(operator.needs)
            for update in assignments(operator):
                self._computed.add(update.variable)
            for fact in operator.writes():
                self._sources[fact].add(needed.get(fact[0], _ANY))

    def ends_for_good(self, operator: Operator, fact: Fact) -> bool:
        variable = fact[0]
        writes = [(e.when, x) for e in operator.effects for v, x in e.sets if v == variable]
        if variable in self._computed or all(when for when, _ in writes):
            return False
        if fact not in self._earlier:
            self._earlier[fact] = breadth_first([fact[1]], lambda x: self._sources[variable, x])
        earlier = self._earlier[fact]
        return _ANY not in earlier and all(value not in earlier for _, value in writes)
