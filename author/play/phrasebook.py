"""All that a player may type, and what the game says about a line that it cannot carry out.

This is data: the terminal reads it here, and the published page is given a copy.
"""

from typing import Literal, NamedTuple

Kind = Literal["item", "lock", "scenery", "tool", "bag", "exit", "place"]
"""A lock is an item that takes a code, and scenery an item that is off the menu. A place is a scene
that the player has been to."""

Slot = Literal[
    "target", "control", "tool", "item", "lock", "bag", "seen", "exit", "place", "text", "code"
]
"""What a part of a line must name. `text` is anything; `code` is text that looks like a code."""

SLOTS: dict[Slot, tuple[Kind, ...]] = {
    "target": ("item", "lock", "tool"),
    "control": ("item", "lock", "tool"),
    "tool": ("tool",),
    "item": ("item", "lock"),
    "lock": ("lock",),
    "bag": ("bag",),
    "seen": ("item", "lock", "scenery", "tool", "bag"),
    "exit": ("exit",),
    "place": ("place",),
}
# Here a word of a thing's description stands for the thing: `press the button` of a console.
BY_PART: tuple[Slot, ...] = ("control", "item", "lock", "seen")


class Reading(NamedTuple):
    """One thing that a form may mean: an action, `take`, `examine`, `walk` or a key of `SAYINGS`.

    `slots` are in the order typed, which for a `swapped` reading is not the action's. A `fallback`
    yields to any other reading that fits. An input with one slot goes to a lock in the scene.
    """

    does: str
    slots: tuple[Slot, ...]
    swapped: bool = False
    fallback: bool = False


class Form(NamedTuple):
    """A verb and one part, or with `joiners`, a verb and two parts around one of them."""

    verbs: tuple[str, ...]
    readings: tuple[Reading, ...]
    joiners: tuple[str, ...] = ()


NO_VERB, ANY_VERB = "", "*"
ANY_SPACE, BEFORE_NUMBER = " ", "#"


def _list(words: str) -> tuple[str, ...]:
    return tuple(words.split(", "))


_CLICK, _MOVE = Reading("click", ("target",)), Reading("move", ("exit",))
_WALK, _EXAMINE = Reading("walk", ("place",)), Reading("examine", ("seen",))
_APPLY, _CRAFT = Reading("apply", ("bag", "item")), Reading("craft", ("bag", "bag"))
_APPLY_SWAPPED = Reading("apply", ("item", "bag"), swapped=True)
_ON_WHAT = Reading("on_what", ("bag",))


def _else(reading: Reading) -> Reading:
    return reading._replace(fallback=True)


_TAKING = _list("take, get, grab, pick up, pick, collect, fetch, remove")
_LOOKING = _list("examine, x, look at, look, l, read, inspect, study, check, describe, watch, view")
_TRYING = _list(
    "click, click on, open, close, shut, unlock, press, push, pull, pull off, pull on, turn, "
    "turn on, turn off, switch, switch on, switch off, flip, toggle, search, talk to, talk with, "
    "speak to, ask, touch, tap, try, lift, raise, lower, ring, knock on, knock, shake, slide, "
    "spin, twist, wind, play, light, uncover, operate, start, stop, listen to, sit on, look in, "
    "feel, rub, poke, kick, hit, strike, break, tug, tip, empty, unhook, untie, unscrew, unwrap, "
    "unfold, unroll, unplug, wake, stroke, blow, reach into, "
    "look inside, look into, look under, look behind, look through"
)
_GOING = _list("go, go to, go into, go in, go back to, walk, walk to, return to, back to, visit")
_ENTERING = _list("move, move to, enter, climb, climb up, climb down, go through, go up, go down")
_USING = _list(
    "use, apply, put, place, give, offer, show, hand, feed, insert, fit, pour, throw, try, hang, "
    "fill, dip, hold, set, drop"
)
_JOINING = _list("combine, craft, join, attach, tie, fix, mix, connect, add")
_SAYING = _list("input, type, enter, say, dial, answer, whisper, shout, key in, write")
_ONTO = _list("on, to, into, in, with, and, onto, at, inside, over, under, through, against")
TEXT_JOINERS = _list("on, into, in, to, at, onto, for")

FORMS = (
    Form((NO_VERB,), (_CLICK, _MOVE, _WALK, _else(_EXAMINE), Reading("input", ("code",)))),
    Form(_LOOKING, (_EXAMINE, _else(Reading("is_exit", ("exit",))))),
    Form(_TAKING, (_CLICK, Reading("have", ("bag",)), _else(_MOVE))),
    Form(_TAKING, (Reading("take", ("tool", "tool")),), ("and",)),
    Form((*_TRYING, "use"), (Reading("click", ("control",)), _else(_MOVE))),
    Form(_GOING, (_MOVE, _WALK, _else(_EXAMINE))),
    Form(_ENTERING, (_MOVE, _WALK, _else(_CLICK))),
    Form((*_SAYING, "type in"), (Reading("input", ("text",)),)),
    Form(("drop", "put down"), (Reading("keep", ("bag",)),)),
    Form((*_USING, *_JOINING), (_else(_ON_WHAT),)),
    Form(_TRYING, (_else(Reading("examine", ("bag",))),)),
    Form(
        _USING,
        (_APPLY, _CRAFT, _APPLY_SWAPPED, Reading("input", ("code", "lock"))),
        (*_ONTO, "from", ANY_SPACE),
    ),
    Form(_JOINING, (_CRAFT, _APPLY, _APPLY_SWAPPED), (*_ONTO, ANY_SPACE)),
    Form(
        (*_TRYING, *_TAKING, *_LOOKING),
        (_APPLY_SWAPPED, _CRAFT, Reading("input", ("lock", "code"), swapped=True)),
        ("with", "using"),
    ),
    Form(("set", "turn"), (Reading("input", ("lock", "text"), swapped=True),), ("to",)),
    Form(_SAYING, (Reading("input", ("text", "item")),), (*TEXT_JOINERS, BEFORE_NUMBER)),
    Form(("type in",), (Reading("input", ("text", "item")),), TEXT_JOINERS),
    Form((NO_VERB, ANY_VERB), (_APPLY, _APPLY_SWAPPED, _CRAFT), (*_ONTO, "using")),
)

# What a part adds to the cost of a reading. A name adds its distance: see `nouns`.
COSTS = {"code": 3, "text": 4, "fallback": 5, "misfit": 6, "part": 9, "missing": 20}
LONGEST_LINE = 400

# Whole lines.
BACK = _list("back, b, go back, return, leave, out, go out, step back")
TAKE_ALL = _list("take all, get all, take everything, get everything, pick up everything")
COMMANDS = {
    "look": _list("look, l, look around, look round, examine room, where am i"),
    "bag": _list("bag, i, inv, inventory, look in bag, open bag, examine bag, check bag"),
    "map": _list("map, m"),
    "history": ("history",),
    "hint": ("hint", "hints"),
    "undo": ("undo",),
    "help": _list("help, ?, h"),
    "exit": _list("exit, quit, q"),
}

# Words within a name.
ARTICLES = _list("the, a, an, my, some, this")
PRONOUNS = _list("it, them, him, her")
PREPOSITIONS = _list("of, with, on, in, at, to, into, from, for, under, behind, that")
SHORT_FOR = {"n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down"}

SAYINGS = {
    "not_understood": "That is not an action, a command or the name of a thing here. Try `help`.",
    "unknown_verb": "'{verb}' is not a word that this game knows. You can `use` or `examine` "
    "'{name}'.",
    "what": "{verb} what?",
    "no_number": "Nothing here has the number {name}. `look` shows what is here.",
    "unseen": "You see nothing called '{name}' here.",
    "part_of": "You see '{part}', but only as part of '{name}'.",
    "background": "'{name}' is only part of the background.",
    "which": "Which do you mean: {names}?",
    "or": " or ",
    "on_what": "What do you want to use '{name}' on? Say `use {name} on` and then the thing.",
    "have": "You already have '{name}'.",
    "keep": "You had better hold on to '{name}'.",
    "take_first": "You need to pick up '{name}' first.",
    "no_lock": "Nothing here is waiting for a word or a code.",
    "nothing_to_take": "There is nothing here to pick up.",
    "no_way_back": "There is no way back from here.",
    "no_walk": "You know no way to '{name}' from here.",
    "here": "You are there already.",
    "plain": "There is nothing special about it.",
    "no_undo": "There is nothing to undo.",
    "undone": "Took back {what}.",
    "no_steps": "You have not taken a step yet.",
    "empty_bag": "Your bag is empty.",
    "strengths": "A hint's strength is 1 (where), 2 (what) or 3 (the exact action).",
    "undo_to_recover": "`undo {count}` goes back to before that happened.",
    "never_winnable": "It never could be won.",
    "no_hint": "No way on from here could be worked out.",
    "undo_to_known": "`undo {count}` goes back to where one is known.",
    "code_for": "Enter a code on {name}",
    # Actions as the page shows them. Each can be typed as it stands.
    "phrase_move": "{first}",
    "phrase_click": "Try {first}",
    "phrase_take": "Take {first}",
    "phrase_apply": "Use {first} on {second}",
    "phrase_input": "Enter “{first}” on {second}",
    "phrase_craft": "Combine {first} with {second}",
}

HELP = {
    "Actions": {
        "go ladder": "take an exit; `back` returns",
        "examine lamp": "read a thing's description, which costs no step",
        "open box": "try a thing; `press`, `pull`, `search` and the like do the same",
        "take key": "pick up a tool",
        "use key on door": "use a tool from your bag on a thing, or on another tool",
        "enter 42 on safe": "enter a code, or `say` it; letter case counts",
    },
    "Commands": {
        "look": "show the scene again",
        "bag": "describe what you carry",
        "map": "show where you have been",
        "history": "list your steps",
        "hint": "a nudge; ask again for more, or `hint 3` for the exact action",
        "undo": "take back a step; `undo 5` takes back five",
        "help": "show this",
        "exit": "stop playing",
    },
}
