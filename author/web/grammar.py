"""The English that a player may type: verbs, sentence forms and function words.

This is data for player/command-parser.js. messages.py has what the player says.
"""

from typing import Literal, NamedTuple

Kind = Literal["item", "lock", "scenery", "tool", "bag", "gone", "exit", "place"]
"""A lock is an item that takes a code, and scenery an item that is off the menu. A tool is gone
once it is used up. A place is a scene that the player has been to, or has seen an exit to."""

Slot = Literal[
    "target", "control", "tool", "item", "lock", "bag", "seen", "gone", "exit", "way", "door",
    "place", "tools", "bags", "text", "code", "rest",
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
SEVERAL: dict[Slot, Slot] = {"tools": "tool", "bags": "bag"}
# For any other slot, all that is seen competes.
APART: tuple[Slot, ...] = ("gone", "exit", "way", "door", "place")
# Here a word of a thing's description stands for the thing: `press the button` of a console.
BY_PART: tuple[Slot, ...] = ("control", "item", "lock", "seen")


class Reading(NamedTuple):
    """One thing that a form may mean: an action, `take`, `examine`, `walk`, `leave`, `ask`, or the
    key of a message.

    An action with `bags` is taken with each of them in turn.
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


def _list(words: str) -> tuple[str, ...]:
    return tuple(words.split(", "))


_CLICK, _MOVE = Reading("click", ("target",)), Reading("move", ("exit",))
_WALK, _EXAMINE = Reading("walk", ("place",)), Reading("examine", ("seen",))
_APPLY, _CRAFT = Reading("apply", ("bag", "item")), Reading("craft", ("bag", "bag"))
_APPLY_SWAPPED = Reading("apply", ("item", "bag"), swapped=True)
_ON_WHAT, _GO = Reading("on_what", ("bag",)), Reading("move", ("way",))
_THROUGH = Reading("move", ("door",))


def _else(reading: Reading) -> Reading:
    return reading._replace(fallback=True)


_TAKING = _list("take, get, grab, pick up, pick, collect, fetch, remove, pocket, catch, steal")
_LOOKING = _list(
    "examine, x, look at, look, l, read, inspect, study, check, describe, watch, view, admire, "
    "observe, peer, stare, zoom, smell, sniff, count, what is, what are, who is"
)
_TRYING = _list(
    "click, click on, open, close, shut, unlock, press, push, pull, pull off, pull on, turn, "
    "turn on, turn off, switch, switch on, switch off, flip, toggle, search, talk to, talk with, "
    "speak to, ask, touch, tap, try, lift, raise, lower, ring, knock on, knock, shake, slide, "
    "spin, twist, wind, play, light, uncover, operate, start, stop, listen to, sit on, "
    "feel, rub, poke, kick, hit, strike, break, tug, tip, empty, unhook, untie, unscrew, unwrap, "
    "unfold, unroll, unplug, wake, stroke, blow, reach, rummage, explore, investigate, unload, "
    "unpack, unzip, unbolt, undo, release, squeeze, honk, sound, yank, heave, shove, drag, crank, "
    "rotate, flick, activate, work, adjust, bang, smash, force, tear, rip, peel, pluck, pat, pet, "
    "greet, call, listen, sit, lie, stand on, catch, look through, speak with, chat to, "
    "chat with, loosen, tighten, wiggle, jiggle"
)
_SEARCHING = _list(
    "look in, look inside, look into, look under, look beneath, look behind, check under, "
    "check behind, check inside, peer into, peek in, peek inside, peek under, peek behind"
)
# These are done to a thing with a tool, so the game asks for the tool.
_TENDING = _list(
    "feed, fill, clean, wipe, wash, dry, polish, dust, cut, saw, drill, dig, mend, fix, repair, "
    "oil, grease, water, burn, heat, warm, melt, thaw, cool, cover, block, patch, seal, pry, "
    "prise, charge, sharpen, distract, bribe"
)
_GOING = _list(
    "go, go to, go into, go in, go back to, walk, walk to, return to, back to, visit, head, "
    "approach, proceed"
)
_CLIMBING = _list(
    "move, move to, climb, go through, get in, get into, get on, get out, board, follow, cross, "
    "descend, ascend, run, crawl, step, jump, swim, float, ride"
)
_LEAVING = _list("leave, exit, get out of, go out of, walk out of, step out of, climb out of")
_GIVING = _list("give, offer, show, hand, feed")
_USING = _list(
    "use, apply, put, leave, place, insert, fit, pour, throw, try, hang, fill, dip, hold, set, drop"
)
_JOINING = _list("combine, craft, join, attach, tie, fix, mix, connect, add")
_SAYING = (
    *_list("input, type, enter, say, dial, answer, whisper, shout, key in, punch in, write"),
    *(
        form.format(noun)
        for noun in _list("code, password, number, word, combination, answer")
        for form in _list("the {} is, enter {}, enter the {}, type the {}, say the {}, try the {}")
    ),
)
_WHERE = _list(
    "on, to, into, in, onto, at, inside, over, under, through, against, around, round, between, "
    "across, along, down, up, behind, beside, near, by, towards, beneath, below, above, upon, "
    "from, off, out"
)
_WITH = ("with", "using", "w/")
_ONTO = (*_WHERE, *_WITH, "and")
TEXT_JOINERS = _list("on, into, in, to, at, onto, for")

FORMS = (
    Form((NO_VERB,), (_CLICK, _MOVE, _WALK, _else(_EXAMINE), Reading("input", ("code",)))),
    Form(_SEARCHING, (Reading("click", ("item",)), _else(_EXAMINE))),
    Form(_LOOKING, (_EXAMINE, _else(Reading("is_way", ("exit",))))),
    Form(_TAKING, (_CLICK, Reading("have", ("bag",)))),
    Form(_TAKING, (Reading("take", ("tools",)),)),
    Form(_TAKING, (Reading("take", ("tool", "tool")),), ("and",)),
    Form(("take",), (_MOVE,), guess=True),
    Form(_TAKING, (_else(Reading("reach", ("control",))),), guess=True),
    Form((*_TRYING, "use"), (Reading("click", ("control",)), _else(_THROUGH))),
    Form(_LEAVING, (Reading("leave", ("place",)), _else(_GO))),
    Form(_GOING, (_GO, _WALK, _else(_EXAMINE))),
    Form((*_CLIMBING, "enter"), (_GO, _WALK, _else(_CLICK))),
    Form((*_SAYING, "type in"), (Reading("input", ("text",)),)),
    Form(("drop", "put down"), (Reading("keep", ("bag",)),)),
    Form(_TENDING, (_else(Reading("with_what", ("item",))), _else(Reading("with_what", ("bag",))))),
    Form((*_USING, *_GIVING, *_JOINING), (_else(_ON_WHAT),)),
    Form(_TRYING, (_else(Reading("examine", ("bag",))),)),
    Form(
        _USING,
        (_APPLY, _CRAFT, _APPLY_SWAPPED, Reading("input", ("code", "lock"))),
        (*_ONTO, ANY_SPACE),
    ),
    Form(_GIVING, (_APPLY, _APPLY_SWAPPED), (*_ONTO, ANY_SPACE)),
    Form(_JOINING, (_CRAFT, _APPLY, _APPLY_SWAPPED), (*_ONTO, ANY_SPACE)),
    Form(
        (*_TRYING, *_TENDING, *_CLIMBING, *_TAKING, *_LOOKING),
        (_APPLY_SWAPPED, _CRAFT, Reading("input", ("lock", "code"), swapped=True)),
        _WITH,
    ),
    Form(
        (*_USING, *_GIVING, *_JOINING, ANY_VERB),
        (Reading("apply", ("bags", "item")), Reading("craft", ("bags", "bag"))),
        (*_WHERE, *_WITH),
    ),
    Form((*_TRYING, *_TENDING), (Reading("apply", ("item", "bags"), swapped=True),), _WITH),
    Form(("set", "turn"), (Reading("input", ("lock", "text"), swapped=True),), ("to",)),
    Form(
        _list("ask, tell, talk to, talk with, speak to, speak with"),
        (Reading("ask", ("item", "text")), Reading("click", ("item", "rest"))),
        ("about", "for"),
    ),
    Form(("ask about",), (Reading("ask", ("text",)),)),
    Form(("tell",), (Reading("input", ("lock", "text"), swapped=True),), (ANY_SPACE,)),
    Form(("try", "use"), (Reading("input", ("code",)),), guess=True),
    Form((NO_VERB,), (Reading("input", ("rest", "code")),), ("is",), guess=True),
    Form(_SAYING, (Reading("input", ("text", "item")),), (*TEXT_JOINERS, BEFORE_NUMBER)),
    Form(("type in",), (Reading("input", ("text", "item")),), TEXT_JOINERS),
    Form((NO_VERB, ANY_VERB), (_APPLY, _APPLY_SWAPPED, _CRAFT), _ONTO),
    Form((*_TRYING, *_TENDING, *_CLIMBING), (_APPLY, _CRAFT, _APPLY_SWAPPED), _WHERE, guess=True),
    Form(_LOOKING, (_APPLY_SWAPPED, _APPLY, _CRAFT), ("through",), guess=True),
    Form(
        _list("set, turn, switch, move, push, pull, flip, slide"),
        (Reading("click", ("item", "rest")),),
        ("to",),
        guess=True,
    ),
    # The tool is the verb: `oil the hinge`.
    Form((NO_VERB,), (_APPLY, _else(_CRAFT)), ("the",), guess=True),
)

# What a part adds to the cost of a reading. A name adds its distance: see `nouns`. A `stray` word
# before a name is passed over, and so is an `aside`: `the key`, not `the key in the drain`.
COSTS = {
    "code": 3, "text": 4, "fallback": 5, "misfit": 6, "stray": 6, "part": 9, "aside": 12,
    "missing": 20,
}  # fmt: skip
LONGEST_LINE = 400

# Whole lines.
BACK = _list(
    "back, b, go back, return, leave, out, go out, step back, leave the room, go back out, "
    "back out, head back, walk back, turn back, come back, get out, exit, leave room, exit room, "
    "exit the room, get out of here"
)
COMMANDS = {
    "look": _list(
        "look, l, look around, look round, look about, examine room, search the room, exits, "
        "where am i, where can i go, what can i see, what is here, look at everything"
    ),
    "bag": _list(
        "bag, i, inv, inventory, look in bag, look in my bag, open bag, examine bag, check bag, "
        "check my bag, what am i carrying, what am i holding, what do i have, what have i got, "
        "what is in my bag, what's in my bag"
    ),
    "map": _list("map, m"),
    "history": ("history",),
    "hint": _list("hint, hints, give me a hint, i am stuck, i'm stuck, what now"),
    "undo": _list("undo, take that back, oops"),
    "help": _list("help, ?, h, what can i do, what do i do, how do i play, instructions, commands"),
    "exit": _list("exit, quit, q"),
}
# What may follow `undo`, beside a number. After anything else it is a verb: `undo the knot`.
UNDOABLE = _list(
    "it, that, this, the, my, a, last, previous, one, again, move, moves, step, steps, action, "
    "actions, turn, turns, command"
)
# These yield to a thing or a code of the same name: a musical score, or the password AGAIN.
LESSER_COMMANDS = {
    "again": _list("again, g, repeat, do it again, try again"),
    "save": _list("save, save game, save the game, save my game"),
    "score": _list("score, progress, status"),
    "restart": _list("restart, restart game, start again, start over, new game, reset"),
    "restart now": ("restart now",),
    "idle": _list(
        "wait, z, sleep, rest, think, listen, smell, sing, dance, jump, scream, pray, hello, hi, "
        "sit, sit down, lie down, stand up, wake up, xyzzy"
    ),
}

# Words that a line may open with, to no effect.
OPENINGS = _list(
    "i want to, i try to, i will, try to, can i, let's, let me, i, please, now, then, just, "
    "carefully, gently, slowly, quickly"
)
# Regular expressions and their replacements, in order. A line is read with and without them.
REWRITES = (
    (rf"^(?:(?:{'|'.join(OPENINGS)}),?\s+)+", ""),
    (r",?\s+please[.!?]*$", ""),
    (r"^(?:have|take|get)\s+(?:a|another)\s+(?:\w+\s+){0,2}?(?:look|peek|glance)\b", "look"),
)


def _toggle(asked: str, states: str) -> tuple[str, str]:
    return (
        asked,
        rf"(?:^|\b(?:is|are|stands?|now|still|switched|turned) )(?:{states})(?:[.,;!]|$| and)",
    )


# A line that asks for one side of a toggle, and a description of a thing that is on that side.
TOGGLES = (
    _toggle(r"^(?:turn|switch)\s(?:on\b|.*\son\W*$)|^light\s", "on|lit"),
    _toggle(r"^(?:turn|switch)\s(?:off\b|.*\soff\W*$)", "off|unlit"),
    _toggle(r"^open\s", "open"),
    _toggle(r"^(?:close|shut)\s", "closed|shut"),
)

# What is typed for letters that are more than a plain letter with an accent.
PLAIN_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "þ": "th"}

# Words within a name.
ARTICLES = _list("the, a, an, my, some, this, your, his, its, their")
PRONOUNS, PERSONS = _list("it, them"), _list("him, her")
SELF = _list("me, myself, self, hand, hands, finger, fingers, face, feet, head")
PREPOSITIONS = _list("of, with, on, in, at, to, into, from, for, under, behind, that")
# Words between the phrases of a line, and words that only trail after one.
LINKS = (
    *_WHERE,
    *_WITH,
    *_list(
        "for, next, via, outside, back, away, apart, together, open, shut, closed, loose, again, "
        "please, one, here, there, hard, firmly, carefully, gently, slowly, quickly, closely, "
        "closer, aside, half, pieces"
    ),
)
INSTRUMENTAL = _WITH
EVERY, EXCEPT = _list("all, everything, both, each, every"), _list("but, except for, except")
ORDINALS = _list("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth")

# Words for exits.
SAME_WAY = {
    "n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down",
    "upstairs": "up", "ascend": "up", "downstairs": "down",
    "upstair": "up", "downstair": "down", "outdoor": "out", "indoor": "in",  # as they are stemmed
    "descend": "down",
    "outside": "out", "outdoors": "out", "inside": "in", "indoors": "in", "into": "in",
    "enter": "in",
}  # fmt: skip
HEADINGS = _list("up, down, out, in")
MOTIONS = _list("go, climb, walk, move, head, return, step")
PASSAGES = _list("stairs, staircase, steps, ladder, door, doorway")
