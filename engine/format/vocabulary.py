"""The format's vocabulary: its kinds, verbs and keys, and its rules for names.

The reader, lint, the schema, the language server and the generator all read this table. What has a
`since` exists only in a room whose file is a mapping, from that `version` on.
"""

import re
from functools import cache
from typing import Literal, get_args

from escape_author.engine.format import grammar
from escape_author.engine.format.conditions import Not, Positive
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Grammar, Key, Kind, Shape, Verb, name_of
from escape_author.engine.format.spelling import INVISIBLE
from escape_author.engine.records import record, replace

Difficulty = Literal["easy", "normal", "hard"]

KINDS: tuple[Kind, ...] = get_args(Kind)
THINGS: tuple[Kind, ...] = ("item", "tool")
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
BOOLEANS = ("true", "false")
OUTCOMES = ("success", "nothing", "invalid", "won", "lost")
WINNING_WORDS = "game end"
VERSION = 2
UPGRADE = f"`escape-author import` rewrites a room with `version: {VERSION}`"
MOST_VALUES = 10_000
"""Of a counter, and the most `steps` of a timer."""
FONTS = ("serif", "sans", "mono")
# What each argument of an action in `expect` names. A code and an exit's label name no thing.
NAMED_BY: dict[str, tuple[tuple[Kind, ...], ...]] = {
    "move": ((),),
    "click": (THINGS,),
    "apply": (("tool",), ("item",)),
    "input": ((), ("item",)),
    "craft": (("tool",), ("tool",)),
    "examine": (THINGS,),
}

# fmt: off
_APPLY = Verb("apply", "A tool from the bag is used on the item.", ((grammar.TOOL,),))
_INPUT = Verb("input", "A code is typed into the item.", ((grammar.CODE,),))

WAITS = Grammar("wait", "malformed-wait", (
    Verb("click", "The item is clicked.", ((),)),
    _APPLY,
    _INPUT,
    Verb("sequence", "These become the latest clicks among the items named.", ((grammar.ITEM,),),
         repeats=True, since=1),
))
TRIGGER_TYPES: dict[str, type[Trigger]] = {each.syntax.word: each for each in get_args(Trigger)}
TRIGGERS = Grammar("trigger", "malformed-trigger", tuple(t.syntax for t in TRIGGER_TYPES.values()))
CLUES = Grammar("clue", "malformed-clue", (
    Verb("scene", "The player has stood in this scene.", ((name_of("scene"),),)),
    *(Verb(kind, f"The player has seen this {kind}, in any state or in the one given.",
           ((name_of(kind),), (name_of(kind), grammar.STATE))) for kind in THINGS),
))
CONDITION_TYPES: dict[str, type[Positive]] = {each.syntax.word: each for each in get_args(Positive)}
CONDITIONS = Grammar("condition", "malformed-condition",
                     (*(each.syntax for each in CONDITION_TYPES.values()), Not.syntax))
ITEM_ATTEMPTS = Grammar("attempt", "malformed-reply", (_APPLY, _INPUT))
TOOL_ATTEMPTS = Grammar("attempt", "malformed-reply", (
    Verb("craft", "This tool is combined with another.", ((grammar.TOOL,),)),
))


def _prose(name: str, meaning: str, *, required: bool = False, filled: bool = False) -> Key:
    return Key(name, "string", meaning, required, filled, prose=True, by_difficulty=True,
               branched=name not in ("position", "text"))


def _requires(meaning: str, since: int = 2) -> Key:
    return Key("requires", "array", meaning, grammar=CONDITIONS, since=since)


def _shown(name: str, meaning: str) -> Key:
    return Key(name, "string", meaning, prose=True, since=2)


def _hints(puzzle: str) -> Key:
    meaning = f"Your own hints for this {puzzle}, the vaguest first."
    return Key("hints", "array", meaning, prose=True, since=2)


def _desc(when: str) -> Key:
    return _prose("desc", f"What the player reads {when}.", required=True, filled=True)


def _thing_name(kind: Kind) -> Key:
    meaning = (f"What the player and the rest of the room call this {kind}. Unique among scenes, "
               "items and tools, with no comma or parenthesis.")
    return Key("name", "string", meaning, required=True, filled=True, defines=kind)


def _entry(thing: Shape, meaning: str) -> Shape:
    where = "Where in the scene the player sees it, such as `under the bed`."
    keys = (_prose("position", where, required=True),
            Key(thing.title, "object", thing.meaning, required=True, shape=thing))
    return Shape(f"entry of {thing.title}s", meaning, keys)


def _replies(attempts: Grammar) -> Key:
    meaning = (f"What the player reads when {attempts.usage()} does nothing: for a fair idea, or "
               "the right one too early.")
    return Key("replies", "object", meaning, grammar=attempts, prose=True, by_difficulty=True,
               branched=True, since=1)


_STATE_NAME = Key("name", "string", "Stands for this state's number in triggers, `clues` and "
                  "`requires`.", filled=True, defines="state", since=1)

_EXAMINE = replace(_prose("examine", "What a closer look shows, with `examine(THING)`."), since=2)
_ALIASES = Key("aliases", "array", "More names that a person may type for it.", since=2)
_SPOT = Key("spot", "array", "Where a tap on the scene's image means it: [x, y, width, height], in "
            "percent.", since=2)
_LOSES = Key("loses", "boolean", "If true, the `ending` is a loss: the game is over and not won.",
             since=2)

IMAGE = Shape("image", "A picture in the published game.", (
    Key("path", "string", "Its file, in or below the room's folder.", required=True, filled=True),
    Key("alt", "string", "What it shows, for those who cannot see it.", prose=True),
    Key("overlay", "boolean", "If true, a thing's picture is also drawn on the scene's, in its "
        "`spot`. So the scene shows what has been taken or changed."),
))
THEME = Shape("theme", "The colours and the type of the published game.", (
    Key("background", "string", "The colour of the page, such as \"#101820\" or navy."),
    Key("text", "string", "The colour of the text."),
    Key("accent", "string", "The colour of buttons and of what can be tapped."),
    Key("font", "string", "The kind of type.", choices=FONTS),
))
_IMAGE = Key("image", "object", "Its picture in the published game.", shape=IMAGE, since=2)
_THEME = Key("theme", "object", THEME.meaning, shape=THEME, since=2)

BRANCH = Shape("branch", "A text that is shown while its conditions hold. The first wins.", (
    _requires("Unless all of these hold, the next branch is tried."),
    _prose("text", "What the player reads.", required=True),
))
EXIT = Shape("exit", "A way to another scene.", (
    Key("to", "string", "The scene that it leads to.", required=True, filled=True,
        names=("scene",)),
    _requires("Unless all of these hold, the exit is still offered, and taking it does nothing."),
    _prose("neg_reward", "What the player reads when `requires` does not hold."),
    _SPOT,
))
COUNTER = Shape("counter", "A whole number that triggers change and conditions compare.", (
    Key("max", "integer", "Its highest value.", required=True),
    Key("min", "integer", "Its lowest value, which is 0 unless given."),
    Key("start", "integer", "Its value at the start, which is `min` unless given."),
    Key("wraps", "boolean", "If true, a value that leaves the range goes round. Otherwise it stops "
        "at the edge."),
))
TIMER = Shape("timer", "Something that happens after a number of actions.", (
    Key("name", "string", "One word. In a text, `$NAME` is the steps that it has left.",
        required=True, filled=True, defines="timer"),
    Key("steps", "integer", "It fires when it has counted so many successful actions.",
        required=True),
    _requires("It counts an action if these hold before and after it, and else goes back to 0."),
    Key("trigger", "array", "The changes when it fires. Each names its target.", grammar=TRIGGERS),
    _prose("reward", "What the player reads when it fires."),
    Key("ending", "string", "Its firing ends the game, and this is the ending's name.", filled=True,
        defines="ending"),
    _LOSES,
))
BY_DIFFICULTY = Shape("text by difficulty", "A text for each difficulty.", (
    Key("easy", "string", "The text on easy. If left out, it is `normal`'s.", prose=True),
    Key("normal", "string", "The text on normal.", prose=True),
    Key("hard", "string", "The text on hard. If left out, it is `normal`'s, but a `neg_reward` or "
        "a reply is then not shown.", prose=True),
))
TRANSITION = Shape("transition", "What an item waits for, and what then happens.", (
    Key("wait_for", "array", "One `click`, one `input, TEXT`, or one or more `apply, TOOL`, which "
        "are all needed, in any order.", required=True, filled=True, grammar=WAITS),
    Key("trigger", "array", "The changes that follow, in order.", grammar=TRIGGERS),
    _prose("reward", "What the player reads when the transition fires. If it contains `GAME END`, "
           "in any letter case, the game is won, but not from version 2 on."),
    Key("clues", "array", "All that a player must have seen to work out this transition's code. "
        "EscapeBench's engine ignores this key.", grammar=CLUES),
    _requires("Unless all of these hold just before an action, the transition is not there for it.",
              since=1),
    Key("among", "array", "Further items whose clicks break this transition's sequence.",
        names=("item",), since=1),
    Key("ending", "string", "The transition wins, whatever its reward says, and this is the "
        "ending's name.", filled=True, defines="ending", since=1),
    _LOSES,
    Key("exact", "boolean", "If true, a code's letter case, accents, spaces and hyphens matter.",
        since=2),
    _hints("puzzle"),
))
ITEM_STATE = Shape("item's state", "How an item looks and what it reacts to.", (
    _STATE_NAME,
    _desc("while the item is in this state"),
    _prose("neg_reward", "The reply to an action on the item that does nothing: the place for a "
           "nudge."),
    Key("transitions", "array", "What the item reacts to in this state.", shape=TRANSITION),
    _replies(ITEM_ATTEMPTS),
    _EXAMINE,
    _IMAGE,
))
TOOL_STATE = Shape("tool's state", "How a tool looks and what it can be used on.", (
    _STATE_NAME,
    _desc("while the tool is in this state"),
    Key("apply_to", "array", "The items and tools that this tool can be used on, once for each "
        "entry. Each must wait for it.", names=THINGS),
    Key("wait_for", "array", "The tools that must all be crafted onto this one to bring it to its "
        "next state. Each must list it in `apply_to`.", names=("tool",)),
    _replies(TOOL_ATTEMPTS),
    _EXAMINE,
    _IMAGE,
    _hints("craft"),
))
ITEM = Shape("item", "A thing that stays in its scene, and reacts to clicks, tools and codes.", (
    _thing_name("item"),
    Key("visible", "boolean", "If false, the item is hidden until a trigger shows it."),
    Key("interactable", "boolean", "If false, the item is described but is not on the menu until "
        "a trigger enables it."),
    Key("states", "array", "The item's states, counted from 0. It starts in state 0.",
        required=True, filled=True, shape=ITEM_STATE),
    _requires("Unless all of these hold, the item is neither shown nor usable."),
    _ALIASES,
    _SPOT,
))
TOOL = Shape("tool", "A thing that goes into the bag when clicked.", (
    _thing_name("tool"),
    Key("visible", "boolean", "If false, the tool is hidden until a trigger shows it or an item "
        "becomes it."),
    Key("states", "array", "The tool's states, counted from 0. A finished craft moves it to the "
        "next.", required=True, filled=True, shape=TOOL_STATE),
    _requires("Unless all of these hold, the tool is not shown where it lies. In the bag, it is."),
    Key("reusable", "boolean", "If true, it never leaves the bag and its uses never run out.",
        since=2),
    _ALIASES,
    _SPOT,
))
SCENE = Shape("scene", "A place where the player can stand.", (
    Key("name", "string", "What exits and triggers call this scene. Unique among scenes, items "
        "and tools.", required=True, filled=True, defines="scene"),
    _desc("on arriving"),
    Key("visible", "boolean", "If false, exits to this scene are not offered until a trigger "
        "shows it."),
    Key("scene_relations", "object", "The exits: each label that the player reads, and the scene "
        "that it leads to. An exit is one-way.", names=("scene",), values=EXIT),
    Key("items", "array", "The things that stay in this scene.",
        shape=_entry(ITEM, "An item and where it is.")),
    Key("tools", "array", "The things here that the player can pick up.",
        shape=_entry(TOOL, "A tool and where it is.")),
    Key("image_path", "string", "A picture of the scene. It plays no part in the game."),
    _ALIASES,
    _IMAGE,
    _THEME,
))
EXPECTATION = Shape("expectation", "Something that the author means to be true, and is proved.", (
    Key("action", "string", "An action that never succeeds before each of `needs` has."),
    Key("needs", "array", "The actions that must all have succeeded first.", filled=True),
    Key("play", "array", "Actions to play from the start.", filled=True),
    Key("outcome", "string", "The outcome of the last action of `play`.", choices=OUTCOMES),
    Key("shortest_at_least", "integer", "No escape has fewer steps, even with every code known."),
))
EXTENDED_ROOM = Shape("room", "A text escape room in the extended format.", (
    Key("version", "integer", f"The version of the extended format: 1, the default, or {VERSION}."),
    Key("title", "string", "What players see the room called.", prose=True),
    Key("scenes", "array", "The places of the room. Play starts in the first.", required=True,
        filled=True, shape=SCENE),
    Key("expect", "array", "What the author means to be true.", shape=EXPECTATION),
    Key("counters", "object", "Each counter's name, which is one word, and its range.",
        values=COUNTER, defines="counter", since=2),
    Key("timers", "array", "What happens after a number of actions.", shape=TIMER, since=2),
    Key("author", "string", "Who wrote it, for the title screen.", since=2),
    _shown("intro", "What the title screen says."),
    _shown("credits", "What the ending screen says."),
    replace(_IMAGE, name="cover", meaning="The picture on the title screen."),
    Key("id", "string", "What the game's saves are kept under. Never change it.", since=2),
    Key("language", "string", "A BCP 47 tag, such as `fr`. It picks the player's words, and the "
        "dictionary for spelling.", since=2),
    Key("words", "object", "Your own wording for any of the player's messages, and more verbs.",
        since=2),
    Key("minutes", "integer", "A countdown by the clock. At zero, play goes on into overtime.",
        since=2),
    _THEME,
))


Named = Kind | Literal["exit", "state"]


@record
class NameRule:
    """Something that a name must not do. `fault` ends a sentence that starts "this name"."""

    id: str
    binds: tuple[Named, ...]
    pattern: str
    fault: str
    advice: str


_TYPED: tuple[Named, ...] = (*THINGS, "exit")
NAME_RULES = (
    NameRule("empty", (*_TYPED, "scene", "state"), r"\A\s*\Z", "is empty", "give it some words"),
    NameRule("unseen", (*_TYPED, "scene", "state"), INVISIBLE.pattern + "|[\t\n\r\xa0\u2028\u2029]",
             "holds a character that a player can neither see nor type", "type it again"),
    NameRule("comma", _TYPED, ",", "holds a comma, which separates the arguments of an action",
             "remove the comma"),
    NameRule("phrase-comma", ("scene", "state"), ",",
             "holds a comma, at which triggers and clues are split", "remove the comma"),
    NameRule("parenthesis", _TYPED, "[()]",
             "holds a parenthesis, which EscapeBench takes as part of the action",
             "say it without parentheses"),
    NameRule("number", ("state",), r"\A\s*\+?\d+\s*\Z", "is a number, as states are already",
             "use a word"),
    NameRule("arrow", ("scene",), " -> ", "holds ` -> `, which joins scenes in a reference chain",
             "say it without the arrow"),
    NameRule("winning", KINDS, f"(?i:{WINNING_WORDS})",
             f"contains '{WINNING_WORDS}', and in EscapeBench any reply that does wins the room",
             "reword it"),
)
# fmt: on


def outcomes_in(version: int) -> tuple[str, ...]:
    """What an expectation's `outcome` may be."""
    return OUTCOMES if version > 1 else OUTCOMES[:-1]


@cache
def _any_rule() -> re.Pattern[str]:
    return re.compile("|".join(rule.pattern for rule in NAME_RULES))


def broken_rule(name: str, named: Named, *, in_phrases: bool = True) -> NameRule | None:
    """The first rule that a name breaks. `in_phrases` is whether a trigger or clue has it."""
    if not _any_rule().search(name):
        return None
    rules = (rule for rule in NAME_RULES if in_phrases or rule.id != "phrase-comma")
    return next((r for r in rules if named in r.binds and re.search(r.pattern, name)), None)
