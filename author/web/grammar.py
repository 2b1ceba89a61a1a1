"""The sentence forms that a player may type, in any language: data for player/command-parser.js.

A form names lists of verbs and joining words, which the room's catalogue supplies.
"""

from typing import Literal, NamedTuple

Kind = Literal["item", "lock", "scenery", "tool", "bag", "gone", "exit", "place"]
"""A lock is an item that takes a code, and scenery an item that is off the menu. A tool is gone
once it is used up. A place is a scene that the player has been to, or has seen an exit to."""

Slot = Literal[
    "target", "control", "tool", "item", "lock", "bag", "seen", "gone", "exit", "way", "door",
    "place", "tools", "bags", "items", "text", "code", "rest",
]  # fmt: skip
"""What a part of a line must name. `text` is anything; `code` is text that looks like a code; the
`rest` is passed over. A `way` is an exit, in a line that is surely about going. A `door` is an exit
that is named by more than its heading, so that `sit down` goes nowhere."""

SLOTS: dict[Slot, tuple[Kind, ...]] = {
    "target": ("item", "lock", "tool"),
    "control": ("item", "lock", "tool"),
    "tool": ("tool",),
    "item": ("item", "lock"),
    "lock": ("lock",),
    "bag": ("bag",),
    "seen": ("item", "lock", "scenery", "tool", "bag"),
    "gone": ("gone",),
    "exit": ("exit",),
    "way": ("exit",),
    "door": ("exit",),
    "place": ("place",),
}
# These name several things, each of which fits another slot.
SEVERAL: dict[Slot, Slot] = {"tools": "tool", "bags": "bag", "items": "item"}
# For any other slot, all that is seen competes.
APART: tuple[Slot, ...] = ("gone", "exit", "way", "door", "place")
# Here a word of a thing's description stands for the thing: `press the button` of a console.
BY_PART: tuple[Slot, ...] = ("control", "item", "lock", "seen")


class Reading(NamedTuple):
    """One thing that a form may mean: an action, `take`, `examine`, `search`, `walk`, `leave`,
    `look`, `ask`, or the key of a message.

    An action with `bags` or `items` is taken with each of them in turn.
    To `reach` for a part of an item is to click the item, if that does something.
    `slots` are in the order typed, which for a `swapped` reading is not the action's. A `fallback`
    yields to any other reading that fits. An input with one slot goes to a lock in the scene.
    """

    does: str
    slots: tuple[Slot, ...]
    swapped: bool = False
    fallback: bool = False


class Form(NamedTuple):
    """A verb and one part, or with `joiners`, a verb and two parts around one of them.

    A `guess` counts only if it can be carried out, so it never gives the reason for a refusal.
    """

    verbs: tuple[str, ...]
    readings: tuple[Reading, ...]
    joiners: tuple[str, ...] = ()
    guess: bool = False


NO_VERB, ANY_VERB = "", "*"
ANY_SPACE, BEFORE_NUMBER = " ", "#"


_CLICK, _MOVE = Reading("click", ("target",)), Reading("move", ("exit",))
_WALK, _EXAMINE = Reading("walk", ("place",)), Reading("examine", ("seen",))
_APPLY, _CRAFT = Reading("apply", ("bag", "item")), Reading("craft", ("bag", "bag"))
_APPLY_SWAPPED = Reading("apply", ("item", "bag"), swapped=True)
_ON_WHAT, _GO = Reading("on_what", ("bag",)), Reading("move", ("way",))
_THROUGH = Reading("move", ("door",))


def _else(reading: Reading) -> Reading:
    return reading._replace(fallback=True)


_PUTTING, _HANDLING = ("use", "give", "join"), ("try", "tend", "climb")
_ONTO = ("where", "with", "and")
_SET_TO = Reading("input", ("lock", "text"), swapped=True)

FORMS = (
    Form((NO_VERB,), (_CLICK, _MOVE, _WALK, _else(_EXAMINE), Reading("input", ("code",)))),
    Form(("search",), (Reading("search", ("item",)), _else(_EXAMINE))),
    Form(("examine",), (_EXAMINE, _else(Reading("is_way", ("exit",))))),
    Form(("examine", "search"), (_else(Reading("look", ("place",))),)),
    Form(("take",), (_CLICK, Reading("have", ("bag",)), Reading("take", ("tools",)))),
    Form(("take",), (Reading("take", ("tool", "tool")),), ("and",)),
    Form(("travel",), (_MOVE,), guess=True),
    Form(("take",), (_else(Reading("reach", ("control",))),), guess=True),
    Form(("try", "operate"), (Reading("click", ("control",)), _else(_THROUGH))),
    Form(("try", "operate"), (Reading("click", ("items",)),), guess=True),
    Form(("leave",), (Reading("leave", ("place",)), _else(_GO))),
    Form(("go",), (_GO, _WALK, _else(_EXAMINE))),
    Form(("climb",), (_GO, _WALK, _else(_CLICK))),
    Form(("say",), (Reading("input", ("text",)),)),
    Form(("drop",), (Reading("keep", ("bag",)),)),
    Form(
        ("tend",), (_else(Reading("with_what", ("item",))), _else(Reading("with_what", ("bag",))))
    ),
    Form(_PUTTING, (_else(_ON_WHAT),)),
    Form(("try",), (_else(Reading("examine", ("bag",))),)),
    Form(
        ("use",),
        (_APPLY, _CRAFT, _APPLY_SWAPPED, Reading("input", ("code", "lock"))),
        (*_ONTO, ANY_SPACE),
    ),
    Form(("give",), (_APPLY, _APPLY_SWAPPED), (*_ONTO, ANY_SPACE)),
    Form(("join",), (_CRAFT, _APPLY, _APPLY_SWAPPED), (*_ONTO, ANY_SPACE)),
    Form(
        (*_HANDLING, "take", "examine"),
        (_APPLY_SWAPPED, _CRAFT, Reading("input", ("lock", "code"), swapped=True)),
        ("with",),
    ),
    Form(
        (*_PUTTING, ANY_VERB),
        (Reading("apply", ("bags", "item")), Reading("craft", ("bags", "bag"))),
        ("where", "with"),
    ),
    Form(("try", "tend"), (Reading("apply", ("item", "bags"), swapped=True),), ("with",)),
    Form(("tend",), (_APPLY_SWAPPED, _CRAFT), ("of",), guess=True),  # `remplir le seau d'eau`
    Form(("set",), (_SET_TO,), ("to",)),
    Form(
        ("ask",), (Reading("ask", ("item", "text")), Reading("click", ("item", "rest"))), ("about",)
    ),
    # The topic comes first, or alone: `demander le chemin au garde`.
    Form(("ask",), (Reading("ask", ("text", "item")),), ("to",)),
    Form(("ask",), (_else(Reading("ask", ("text",))),)),
    Form(("tell",), (_SET_TO,), (ANY_SPACE,)),
    Form(("operate",), (Reading("input", ("code",)),), guess=True),
    Form((NO_VERB,), (Reading("input", ("rest", "code")),), ("is",), guess=True),
    Form(("say",), (Reading("input", ("text", "item")),), ("into", BEFORE_NUMBER)),
    Form((NO_VERB, ANY_VERB), (_APPLY, _APPLY_SWAPPED, _CRAFT), _ONTO),
    Form(_HANDLING, (_APPLY, _CRAFT, _APPLY_SWAPPED), ("where", "with"), guess=True),
    Form(("examine",), (_APPLY_SWAPPED, _APPLY, _CRAFT), ("through",), guess=True),
    Form(("set", "try", "climb"), (Reading("click", ("item", "rest")),), ("to",), guess=True),
    # The tool is the verb, `oil the hinge`, or comes first: `öffne mit dem Messer die Dose`.
    Form((NO_VERB, "try", "tend"), (_APPLY, _else(_CRAFT)), ("definite",), guess=True),
)

# What a part adds to the cost of a reading. A name adds its distance: see `nouns`. A `stray` word
# before a name is passed over, and so is an `aside`: `the key`, not `the key in the drain`.
COSTS = {
    "code": 3, "text": 4, "fallback": 5, "misfit": 6, "stray": 6, "part": 9, "aside": 12,
    "missing": 20,
}  # fmt: skip
LONGEST_LINE = 400
