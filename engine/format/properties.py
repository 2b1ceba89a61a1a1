"""What triggers write and conditions read: the properties of a room's named parts."""

from typing import Literal, NamedTuple

from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.sums import Sum, SumComparison
from escape_author.engine.spans import Text

Property = Literal[
    "visible",
    "interactable",
    "state",
    "present",  # an item that has not become a tool
    "collected",
    "spent",  # a tool that has left the bag
    "value",  # of a counter
    "occupied",  # a scene in which the player stands
]
Owner = Kind | Literal["counter"]


class Setting(NamedTuple):
    """A property of the part called `name`, with a value; None if it is not one fixed value."""

    role: Property
    kind: Owner
    name: Text
    value: int | None

    @property
    def variable(self) -> tuple[Property, str]:
        """What two settings of the same property have in common."""
        return self.role, self.name


def values_of(*counters: Text) -> tuple[Setting, ...]:
    return tuple(Setting("value", "counter", name, None) for name in counters)


class Arguments(NamedTuple):
    """A trigger or a condition, parsed by its verb's form. `item` is the one that holds it."""

    verb: str
    text: Text
    item: Text
    kind: Kind
    target: Text
    value: int | None = None
    state_name: Text | None = None
    amount: Sum | None = None
    comparison: SumComparison | None = None
