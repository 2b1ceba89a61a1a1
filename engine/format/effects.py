"""The triggers, one class for each: how it is written, what it writes and reads, and its words.

Tools ask these questions, and so need no change for a new trigger. The compiler alone matches on
the classes, in `play/compiler/semantics.py`.
"""

from typing import ClassVar, Self

from escape_author.engine.format.grammar import BOOLEAN, STATE, TOOL, Kind, Slot, Verb, name_of
from escape_author.engine.format.properties import Arguments, Setting, values_of
from escape_author.engine.format.sums import Sum, Term, counters_in
from escape_author.engine.records import record
from escape_author.engine.spans import Text


@record
class PartTrigger:
    """A trigger on a scene, an item or a tool. In the short form, `target` is `item`, its holder.

    `value` is a state number, or 1 or 0 for true or false. `state_name` is the state as written, if
    it is given by name.
    """

    syntax: ClassVar[Verb]
    is_relative: ClassVar[bool] = False

    verb: str
    kind: Kind
    target: Text
    value: int
    text: Text
    state_name: Text | None = None
    item: Text = Text()

    @classmethod
    def of(cls, given: Arguments) -> Self:
        value = 1 if given.value is None else given.value
        rest = given.text, given.state_name, given.item
        return cls(given.verb, given.kind, given.target, value, *rest)

    @property
    def writes(self) -> tuple[Setting, ...]:
        raise NotImplementedError

    @property
    def reads(self) -> tuple[Setting, ...]:
        return ()


def _setter(word: str, meaning: str, value: Slot, *kinds: Kind) -> Verb:
    """A trigger on the item itself, or on a part of one of `kinds`."""
    elsewhere = (Slot("kind", "|".join(kinds), kinds), name_of(*kinds), value)
    return Verb(word, meaning, ((value,), elsewhere))


class ChangeState(PartTrigger):
    syntax = _setter("change_state", "Puts an item or a tool in a state.", STATE, "item", "tool")

    @property
    def writes(self) -> tuple[Setting, ...]:
        return (Setting("state", self.kind, self.target, self.value),)

    def describe(self) -> str:
        return f"puts '{self.target}' in state {self.state_name or self.value}"


class ChangeVisible(PartTrigger):
    syntax = _setter(
        "change_visible",
        "Shows or hides a scene, an item or a tool.",
        BOOLEAN,
        *("scene", "item", "tool"),
    )

    @property
    def writes(self) -> tuple[Setting, ...]:
        return (Setting("visible", self.kind, self.target, self.value),)

    def describe(self) -> str:
        return f"{'shows' if self.value else 'hides'} '{self.target}'"


class ChangeInteract(PartTrigger):
    syntax = _setter(
        "change_interact", "Puts an item on the menu, or takes it off.", BOOLEAN, "item"
    )

    @property
    def writes(self) -> tuple[Setting, ...]:
        return (Setting("interactable", "item", self.target, self.value),)

    def describe(self) -> str:
        return f"{'enables' if self.value else 'disables'} '{self.target}'"


class BecomeTool(PartTrigger):
    syntax = Verb(
        "become_tool",
        "The item leaves the game, and this tool of its scene goes into the bag.",
        ((TOOL,),),
    )

    @property
    def writes(self) -> tuple[Setting, ...]:
        gone = Setting("present", "item", self.item, 0)
        return gone, Setting("collected", "tool", self.target, 1)

    def describe(self) -> str:
        return f"turns '{self.item}' into the tool '{self.target}'"


class MovePlayer(PartTrigger):
    syntax = Verb(
        "move_player",
        "The player is in this scene, even if it is hidden.",
        ((Slot("name", "SCENE", ("scene",)),),),
        since=2,
    )

    @property
    def writes(self) -> tuple[Setting, ...]:
        return (Setting("occupied", "scene", self.target, 1),)

    def describe(self) -> str:
        return f"moves the player to '{self.target}'"


@record
class CounterTrigger:
    """A trigger on a counter. A value that leaves its range stops at the edge, or wraps."""

    syntax: ClassVar[Verb]
    is_relative: ClassVar[bool] = False  # Whether `amount` is added to the old value.

    verb: str
    counter: Text
    amount: Sum
    text: Text

    @classmethod
    def of(cls, given: Arguments) -> Self:
        assert given.amount
        return cls(given.verb, given.target, given.amount, given.text)

    @property
    def writes(self) -> tuple[Setting, ...]:
        return values_of(self.counter)

    @property
    def reads(self) -> tuple[Setting, ...]:
        """The counters of its sum. That `add` starts from its own counter's value is left out."""
        return values_of(*counters_in(self.amount))

    @property
    def result(self) -> Sum:
        """The new value, before it is brought into range."""
        own = (Term(1, self.counter),) if self.is_relative else ()
        return Sum(self.amount.constant, own + self.amount.terms, self.amount.text)


_COUNTER_AND_SUM = ((Slot("counter", "COUNTER"), Slot("sum", "SUM")),)


class SetCounter(CounterTrigger):
    syntax = Verb("set", "Gives a counter the value of a sum.", _COUNTER_AND_SUM, since=2)

    def describe(self) -> str:
        return f"sets '{self.counter}' to {self.amount.text}"


class AddToCounter(CounterTrigger):
    syntax = Verb("add", "Adds a sum, which may be negative.", _COUNTER_AND_SUM, since=2)
    is_relative = True

    def describe(self) -> str:
        return f"adds {self.amount.text} to '{self.counter}'"


Trigger = (
    ChangeState
    | ChangeVisible
    | ChangeInteract
    | BecomeTool
    | SetCounter
    | AddToCounter
    | MovePlayer
)
