"""The conditions, one class for each: how it is written, what it reads, and its words.

Tools ask these questions, and so need no change for a new condition. `reads` has every property
that bears on it, with the value that it is compared with. `implies` has only the settings that are
certain wherever it holds. The compiler alone matches on the classes, in
`play/compiler/semantics.py`.
"""

from dataclasses import dataclass
from typing import ClassVar, Self

from escape_author.engine.format.grammar import Kind, Slot, Verb, name_of
from escape_author.engine.format.properties import Arguments, Setting
from escape_author.engine.spans import Text


@dataclass(frozen=True, slots=True, eq=False)
class _OnPart:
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


class ItemInState(_OnPart):
    syntax = Verb(
        "item", "This item is in this state.", ((name_of("item"), Slot("state", "STATE")),)
    )

    @property
    def reads(self) -> tuple[Setting, ...]:
        return (Setting("state", self.kind, self.target, self.state),)

    def describe(self) -> str:
        return f"'{self.target}' is in state {self.state_name or self.state}"


Condition = ItemInState
