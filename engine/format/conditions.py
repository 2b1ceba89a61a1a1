"""The conditions, one class for each: how it is written, what it reads, and its words.

Tools ask these questions, and so need no change for a new condition. `reads` has every property
that bears on it, with the value that it is compared with. `implies` has only the settings that are
certain wherever it holds. The compiler must have a case for each class, in
`play/compiler/semantics.py`.
"""

from typing import ClassVar, Self

from escape_author.engine.format.grammar import TOOL, Kind, Slot, Verb, name_of
from escape_author.engine.format.properties import Arguments, Setting, values_of
from escape_author.engine.format.sums import OPPOSITE, SumComparison, counters_in
from escape_author.engine.records import record
from escape_author.engine.spans import Text


@record
class PartCondition:
    """A condition on a scene, an item or a tool. `state_name` is a state given by its name."""

    syntax: ClassVar[Verb]

    kind: Kind
    target: Text
    state: int
    text: Text
    state_name: Text | None = None

    @classmethod
    def of(cls, given: Arguments) -> Self:
        return cls(given.kind, given.target, given.value or 0, given.text, given.state_name)

    @property
    def reads(self) -> tuple[Setting, ...]:
        raise NotImplementedError

    @property
    def implies(self) -> tuple[Setting, ...]:
        return self.reads


class InState(PartCondition):
    @property
    def reads(self) -> tuple[Setting, ...]:
        return (Setting("state", self.kind, self.target, self.state),)

    def describe(self, *, negated: bool = False) -> str:
        return f"'{self.target}' {_is(negated)} in state {self.state_name or self.state}"


class ItemInState(InState):
    syntax = Verb(
        "item", "This item is in this state.", ((name_of("item"), Slot("state", "STATE")),)
    )


class ToolInState(InState):
    syntax = Verb(
        "tool",
        "This tool is in this state, wherever it is. One that is used up keeps its last.",
        ((name_of("tool"), Slot("state", "STATE")),),
        since=2,
    )


class Has(PartCondition):
    syntax = Verb("has", "This tool is in the bag.", ((TOOL,),), since=2)

    @property
    def reads(self) -> tuple[Setting, ...]:
        return Setting("collected", "tool", self.target, 1), Setting(
            "spent", "tool", self.target, 0
        )

    def describe(self, *, negated: bool = False) -> str:
        return f"'{self.target}' {_is(negated)} in the bag"


class At(PartCondition):
    syntax = Verb(
        "at", "The player is in this scene.", ((Slot("name", "SCENE", ("scene",)),),), since=2
    )

    @property
    def reads(self) -> tuple[Setting, ...]:
        return (Setting("occupied", "scene", self.target, 1),)

    def describe(self, *, negated: bool = False) -> str:
        return f"the player {_is(negated)} at '{self.target}'"


@record
class Count:
    syntax: ClassVar[Verb] = Verb(
        "count",
        "Two sums compare so: =, !=, <, <=, > or >=.",
        ((Slot("comparison", "SUM OP SUM"),),),
        since=2,
    )
    implies: ClassVar[tuple[Setting, ...]] = ()

    comparison: SumComparison
    text: Text

    @classmethod
    def of(cls, given: Arguments) -> Self:
        assert given.comparison
        return cls(given.comparison, given.text)

    @property
    def reads(self) -> tuple[Setting, ...]:
        return values_of(*counters_in(self.comparison.left, self.comparison.right))

    def describe(self, *, negated: bool = False) -> str:
        compared = self.comparison
        relation = OPPOSITE[compared.relation] if negated else compared.relation
        return f"{compared.left.text} {relation} {compared.right.text}"


Positive = ItemInState | ToolInState | Has | At | Count


@record
class Not:
    """The parser cancels a double negation, so `inner` is never a `Not`."""

    syntax: ClassVar[Verb] = Verb(
        "not", "The other condition does not hold.", ((Slot("condition", "CONDITION"),),), since=2
    )
    implies: ClassVar[tuple[Setting, ...]] = ()

    inner: Positive
    text: Text

    @property
    def reads(self) -> tuple[Setting, ...]:
        return self.inner.reads

    def describe(self, *, negated: bool = False) -> str:
        return self.inner.describe(negated=not negated)


Condition = Positive | Not


def positive(condition: Condition) -> Positive:
    """A condition without any `not`."""
    return condition.inner if isinstance(condition, Not) else condition


def negation(condition: Condition) -> Condition:
    return condition.inner if isinstance(condition, Not) else Not(condition, condition.text)


def _is(negated: bool) -> str:
    return "is not" if negated else "is"
