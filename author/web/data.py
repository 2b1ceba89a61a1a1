"""A compiled room as the JSON that the player runs. player/data.d.ts describes each field."""

from typing import Any, get_args

from escape_author.author.play import phrasebook as book
from escape_author.author.play import saves
from escape_author.author.play.nouns import scenes_opened_by, takes_code
from escape_author.author.play.record import LONGEST_PAUSE
from escape_author.author.play.telling import WIN_SIGNAL
from escape_author.author.web.images import images_of
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.room import Item, ItemState, Room, Tool, ToolState
from escape_author.engine.format.spelling import LOOKALIKES
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Effect, Operator, Role, Rules
from escape_author.engine.play.replies import MISUSES, REPLIES
from escape_author.reference.chain import Chain
from escape_author.reference.hints.words import WORDS

Data = dict[str, Any]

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
    "help": book.HELP,
    "apart": book.APART,
    "openings": book.OPENINGS,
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
    game = Game.start(room)
    rules = game.rules
    things = list(room.scene_of)
    numbers = {thing: number for number, thing in enumerate(things)}
    base, difficulty = split_difficulty(room.address)
    data: Data = {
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
        "keySteps": [n for n, each in enumerate(rules.variables) if each.role == "key_step"],
        "total": room.total_key_steps + room.total_tools,
        "endings": list(room.endings),
        "images": images_of(room).embedded,
        "guide": None,
        "phrasebook": _PHRASEBOOK,
        "words": REPLIES | book.SAYINGS | {f"hint_{key}": text for key, text in WORDS.items()},
        "misuses": MISUSES,
        "lookalikes": LOOKALIKES,
        "winSignal": WIN_SIGNAL,
        "save": {"format": saves.FORMAT, "version": saves.VERSION, "longestPause": LONGEST_PAUSE},
    }
    if hints:
        from escape_author.author.web.guide import add_guide

        add_guide(data, game, chain, budget)
    return data


def _thing(rules: Rules, thing: Item | Tool) -> Data:
    roles = (role for role in get_args(Role) if (role, thing) in rules.numbers)
    return {
        "name": thing.name,
        "isTool": isinstance(thing, Tool),
        "scene": rules.scene_numbers[rules.room.scene_of[thing].name],
        "position": thing.position.strip(),
        "opens": scenes_opened_by(thing) if isinstance(thing, Item) else [],
        "variables": {role: rules.variable(role, thing) for role in roles},
        "states": [_state(state) for state in thing.states],
    }


def _state(state: ItemState | ToolState) -> Data:
    return {
        "desc": state.desc.strip(),
        "failure": state.neg_reward.strip() if isinstance(state, ItemState) else "",
        "replies": [(each.verb, each.argument, each.says.strip()) for each in state.replies],
        "takesCode": isinstance(state, ItemState) and takes_code(state),
    }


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
