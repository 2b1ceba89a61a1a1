"""A compiled room as the JSON that the player runs. player/data.d.ts describes each field."""

from typing import Any, get_args

from escape_author.author.play import saves
from escape_author.author.play.record import LONGEST_PAUSE
from escape_author.author.web import grammar as book
from escape_author.author.web.images import images_of
from escape_author.author.web.messages import HELP, MESSAGES
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.design.progress import progress_marks
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Item, ItemState, Room, Tool, ToolState
from escape_author.engine.format.spelling import LOOKALIKES
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Effect, Operator, Rules
from escape_author.engine.play.replies import MISUSES, REPLIES
from escape_author.reference.chain import Chain
from escape_author.reference.hints.words import WORDS

Data = dict[str, Any]

# The words by which a reward signals a win are no part of the story, if they stand alone.
_WIN_SIGNAL = rf"(?:^|(?<=[.!?…\"”'’]) +){WINNING_WORDS}(?:[.!]+|$)|, {WINNING_WORDS}(?=[.!])"

_PHRASEBOOK = {
    "forms": [
        {**form._asdict(), "readings": [reading._asdict() for reading in form.readings]}
        for form in book.FORMS
    ],
    "slots": book.SLOTS,
    "byPart": book.BY_PART,
    "costs": book.COSTS,
    "commands": book.COMMANDS,
    "lesserCommands": book.LESSER_COMMANDS,
    "help": HELP,
    "apart": book.APART,
    "openings": book.OPENINGS,
    "rewrites": book.REWRITES,
    "toggles": book.TOGGLES,
    "undoable": book.UNDOABLE,
    "plainLetters": book.PLAIN_LETTERS,
    "persons": book.PERSONS,
    "self": book.SELF,
    "links": book.LINKS,
    "instrumental": book.INSTRUMENTAL,
    "ordinals": book.ORDINALS,
    "sameWay": book.SAME_WAY,
    "headings": book.HEADINGS,
    "motions": book.MOTIONS,
    "passages": book.PASSAGES,
    "back": book.BACK,
    "several": book.SEVERAL,
    "every": book.EVERY,
    "except": book.EXCEPT,
    "articles": book.ARTICLES,
    "pronouns": book.PRONOUNS,
    "prepositions": book.PREPOSITIONS,
    "textJoiners": book.TEXT_JOINERS,
    "longestLine": book.LONGEST_LINE,
}


def game_data(
    room: Room, chain: Chain | None = None, *, hints: bool = True, budget: float = DEFAULT_BUDGET
) -> Data:
    """All that the player needs to run a room.

    Its hints follow `chain` if that wins, or else a route that the solver finds within `budget`.
    """
    start = Game.start(room)
    data = rules_data(start.rules) | {"images": images_of(room).embedded}
    if hints:
        from escape_author.author.web.guide import add_guide

        add_guide(data, start, chain, budget)
    return data


def rules_data(rules: Rules) -> Data:
    """The game without pictures or hints."""
    room = rules.room
    things = list(room.scene_of)
    numbers = {thing: number for number, thing in enumerate(things)}
    base, difficulty = split_difficulty(room.address)
    return {
        "id": "",
        "name": room.name,
        "title": room.title.strip() or base.replace("_", " "),
        "difficulty": difficulty or "normal",
        "sha256": saves.fingerprint(room),
        "initial": rules.initial,
        "scenes": [
            {
                "name": scene.name,
                "desc": scene.desc.strip(),
                "image": scene.image_path,
                "visible": visible,
                "exits": exits,
                "things": [numbers[thing] for thing in scene.items + scene.tools],
            }
            for scene, visible, exits in zip(room.scenes, rules.visible, rules.exits, strict=True)
        ],
        "things": [_thing(rules, thing) for thing in things],
        "operators": [_operator(operator) for operator in rules.operators],
        "marks": progress_marks(rules),
        "endings": list(room.endings),
        "images": {},
        "guide": None,
        "phrasebook": _PHRASEBOOK,
        "words": REPLIES | MESSAGES | {f"hint_{key}": text for key, text in WORDS.items()},
        "misuses": MISUSES,
        "lookalikes": LOOKALIKES,
        "winSignal": _WIN_SIGNAL,
        "save": {"format": saves.FORMAT, "version": saves.VERSION, "longestPause": LONGEST_PAUSE},
    }


def _thing(rules: Rules, thing: Item | Tool) -> Data:
    roles = (role for role in get_args(Property) if (role, thing) in rules.numbers)
    return {
        "name": thing.name,
        "isTool": isinstance(thing, Tool),
        "scene": rules.scene_numbers[rules.room.scene_of[thing].name],
        "position": thing.position.strip(),
        "opens": _scenes_opened_by(thing) if isinstance(thing, Item) else [],
        "variables": {role: rules.variable(role, thing) for role in roles},
        "states": [_state(state) for state in thing.states],
    }


def _state(state: ItemState | ToolState) -> Data:
    return {
        "desc": state.desc.strip(),
        "failure": state.neg_reward.strip() if isinstance(state, ItemState) else "",
        "replies": [(each.verb, each.argument, each.says.strip()) for each in state.replies],
        "takesCode": isinstance(state, ItemState) and _takes_code(state),
    }


def _takes_code(state: ItemState) -> bool:
    has_reply = any(reply.verb == "input" for reply in state.replies)
    return has_reply or any(transition.code for transition in state.transitions)


def _scenes_opened_by(item: Item) -> list[str]:
    writes = (each for state in item.states for t in state.transitions for each in t.writes)
    shown = (each for each in writes if each[:2] == ("visible", "scene") and each.value)
    return list(dict.fromkeys(each.name for each in shown))


def _operator(operator: Operator) -> Data:
    return {
        "verb": operator.action.verb,
        "args": operator.action.arguments,
        "scene": operator.scene,
        "needs": operator.needs,
        "effects": [_effect(effect) for effect in operator.effects],
    }


def _effect(effect: Effect) -> Data:
    data: Data = {"when": effect.when, "sets": effect.sets}
    if fires := effect.fires:
        data["fires"] = {"reward": fires.reward.strip(), "ending": fires.ending.strip()}
    return data
