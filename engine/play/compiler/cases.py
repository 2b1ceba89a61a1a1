"""Splitting an action into cases, so that a rule can be written as if it knew the game's state.

A rule is a function that asks a `Case` for values. When it asks for one that is still open, it is
run again for each value. So the cases never overlap, and each fixes only what the rule looked at.
"""

from collections.abc import Callable, Iterator

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.format.room import Room
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.operators import Fact, Operator
from escape_author.engine.spans import Span

MOST_FACTS = 2_000_000
_FACTS_PER_WAIT = 20


class _OpenError(Exception):
    def __init__(self, variable: int) -> None:
        self.variable = variable


class Case:
    """The values fixed so far. `width` is the number of cases that fixing them has made."""

    def __init__(self, known: dict[int, int], width: int) -> None:
        self.known = known
        self.width = width

    @property
    def needs(self) -> tuple[Fact, ...]:
        return tuple(self.known.items())

    def value(self, variable: int) -> int:
        if variable not in self.known:
            raise _OpenError(variable)
        return self.known[variable]

    def holds(self, facts: tuple[Fact, ...]) -> bool:
        return not facts or (not self.denies(facts) and all(self.value(v) == x for v, x in facts))

    def denies(self, facts: tuple[Fact, ...]) -> bool:
        return bool(facts) and any(self.known.get(v, x) != x for v, x in facts)

    def still_open(self, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return facts and tuple(fact for fact in facts if fact[0] not in self.known)


class Cases:
    """The cases of a room's rules, made within a limit on their total size."""

    def __init__(self, room: Room, table: VariableTable, check: Callable[[], None] | None) -> None:
        self._path, self._table, self._check = room.path, table, check
        self._facts_left = MOST_FACTS + _FACTS_PER_WAIT * room.total_key_steps

    def of(
        self, rule: Callable[[Case], Operator | None], needs: tuple[Fact, ...], span: Span
    ) -> Iterator[Operator]:
        """The operators that a rule gives, wherever `needs` hold."""
        known = dict(needs)
        pending = [Case(known, 1)] if all(known[v] == x for v, x in needs) else []
        while pending:
            case = pending.pop()
            self.spend(len(case.known), span)
            try:
                operator = rule(case)
            except _OpenError as error:
                values = self._table.domain(error.variable)
                width = case.width * len(values)
                pending += [Case(case.known | {error.variable: x}, width) for x in values[::-1]]
            else:
                if operator:
                    self.spend(len(operator.effects), span)
                    yield operator

    def spend(self, facts: int, span: Span) -> None:
        self.afford(facts, span)
        self._facts_left -= facts

    def afford(self, facts: int, span: Span) -> None:
        if self._check:
            self._check()
        if facts > self._facts_left:
            message = (
                f"this action depends on so much that the room's rules pass the limit of "
                f"{MOST_FACTS:,} conditions"
            )
            advice = "let fewer transitions or states wait for the same action"
            raise FileFaultError(self._path, [Fault("too-large", message, span, advice)])
