"""What happened in a step, as typed events. Every text about a step is made from these.

Fields hold only strings and booleans, and `kind` names the class, so `event._asdict()` is JSON.
They are named tuples because one is made on every step, where a frozen dataclass is too slow.
"""

from typing import Literal, NamedTuple

from escape_author.engine.play.actions import Verb

Reason = Literal[
    "over",  # the game is won
    "lost",
    "no_action",  # the text is not an action
    "no_exit",  # nothing in sight has the name, which was given as an exit...
    "no_thing",  # ...as a target...
    "not_in_bag",  # ...or as a tool
    "is_tool",  # the others: the name is in sight, but cannot be used in this way
    "is_item",
    "is_exit",
    "is_no_exit",
    "is_in_bag",
    "only_seen",
]


class Refused(NamedTuple):
    """The action was invalid. `name` is the argument at fault, if there is one."""

    reason: Reason
    name: str = ""
    kind: Literal["refused"] = "refused"


class NoEffect(NamedTuple):
    """The action was valid and changed nothing, and the author wrote no answer to it."""

    verb: Verb
    kind: Literal["no_effect"] = "no_effect"


class Answered(NamedTuple):
    """The action changed nothing, and the author's `replies` or `neg_reward` answers it."""

    text: str
    kind: Literal["answered"] = "answered"


class Moved(NamedTuple):
    """The player took an exit, or a trigger put them in another scene."""

    scene: str
    kind: Literal["moved"] = "moved"


class Fired(NamedTuple):
    """A transition fired. `text` is its reward, which may be empty."""

    text: str
    kind: Literal["fired"] = "fired"


class TimerFired(NamedTuple):
    """A timer has run out. `text` is its reward, which may be empty."""

    timer: str
    text: str
    kind: Literal["timer_fired"] = "timer_fired"


class Examined(NamedTuple):
    """`text` is the thing's `examine`, or else its description."""

    thing: str
    text: str
    kind: Literal["examined"] = "examined"


class Pressed(NamedTuple):
    """A sequence heard a click, and nothing fired. It does not tell whether the click was right."""

    item: str
    kind: Literal["pressed"] = "pressed"


class AppliedPartly(NamedTuple):
    """The item took the tool, and still waits for more."""

    tool: str
    item: str
    kind: Literal["applied_partly"] = "applied_partly"


class Crafted(NamedTuple):
    """`base` took `part` and reached its next state, which `desc` describes."""

    base: str
    part: str
    desc: str
    kind: Literal["crafted"] = "crafted"


class CraftedPartly(NamedTuple):
    """`base` took `part`, and still waits for more."""

    base: str
    part: str
    kind: Literal["crafted_partly"] = "crafted_partly"


class Gained(NamedTuple):
    """A tool entered the bag."""

    tool: str
    kind: Literal["gained"] = "gained"


class Spent(NamedTuple):
    """A tool left the bag."""

    tool: str
    kind: Literal["spent"] = "spent"


class Ended(NamedTuple):
    """The game is over. `name` is that of the ending, which may have none."""

    name: str
    won: bool = True
    kind: Literal["ended"] = "ended"


StepEvent = (
    Refused
    | NoEffect
    | Answered
    | Moved
    | Fired
    | TimerFired
    | Examined
    | Pressed
    | AppliedPartly
    | Crafted
    | CraftedPartly
    | Gained
    | Spent
    | Ended
)
