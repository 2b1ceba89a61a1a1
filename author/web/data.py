"""A compiled room as the JSON that the player runs. player/data.d.ts describes each field."""

from escape_author.author.play import saves
from escape_author.author.play.record import LONGEST_PAUSE
from escape_author.author.web import grammar as book
from escape_author.author.web.catalogue import Catalogue, catalogue_of
from escape_author.author.web.compiled import Data, compiled_data
from escape_author.author.web.images import images_of
from escape_author.author.web.look import look_data
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.design.progress import progress_marks
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.spelling import IGNORED_LOOSELY, LOOKALIKES, PLAIN_LETTERS
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.play.game import Start, as_game
from escape_author.engine.play.operators import Rules
from escape_author.engine.play.replies import MISUSES
from escape_author.reference.chain import Chain

# The words by which a reward signals a win are no part of the story, if they stand alone.
_WIN_SIGNAL = rf"(?:^|(?<=[.!?…\"”'’]) +){WINNING_WORDS}(?:[.!]+|$)|, {WINNING_WORDS}(?=[.!])"

_FOR_TERMINAL = ("screen_", "resume_", "save_", "help_")  # The page has help as a table.
_HELP = {
    "actions": "go examine try take use say",
    "commands": "look bag map history hint undo again restart help exit",
}

_PHRASEBOOK = {
    "forms": [
        {**form._asdict(), "readings": [reading._asdict() for reading in form.readings]}
        for form in book.FORMS
    ],
    "slots": book.SLOTS,
    "byPart": book.BY_PART,
    "costs": book.COSTS,
    "apart": book.APART,
    "several": book.SEVERAL,
    "plainLetters": PLAIN_LETTERS,
    "longestLine": book.LONGEST_LINE,
}


def game_data(
    room: Start, chain: Chain | None = None, *, hints: bool = True, budget: float = DEFAULT_BUDGET
) -> Data:
    """All that the player needs to run a room.

    Its hints follow `chain` if that wins, or else a route that the solver finds within `budget`.
    """
    start = as_game(room)
    room = start.room
    images = images_of(room).embedded
    data = rules_data(start.rules) | {"images": images, "look": look_data(room, images)}
    data["words"] = {k: v for k, v in data["words"].items() if not k.startswith(_FOR_TERMINAL)}
    if hints:
        from escape_author.author.web.guide import add_guide

        add_guide(data, start, chain, budget)
    return data


def rules_data(rules: Rules) -> Data:
    """The game without pictures or hints."""
    room = rules.room
    catalogue = catalogue_of(room)
    typing = {"patterns": catalogue.patterns, "help": _help(catalogue)}
    base, difficulty = split_difficulty(room.address)
    return compiled_data(rules) | {
        "id": room.presentation.id,
        "name": room.name,
        "title": room.title.strip() or base.replace("_", " "),
        "difficulty": difficulty or "normal",
        "sha256": saves.fingerprint(room),
        "marks": progress_marks(rules),
        "endings": list(room.endings),
        "guide": None,
        "language": catalogue.language,
        "direction": catalogue.direction,
        "phrasebook": _PHRASEBOOK | catalogue.lists | typing,
        "words": catalogue.messages,
        "misuses": MISUSES,
        "lookalikes": LOOKALIKES,
        "loose": IGNORED_LOOSELY,
        "winSignal": _WIN_SIGNAL,
        "save": {"format": saves.FORMAT, "version": saves.VERSION, "longestPause": LONGEST_PAUSE},
    }


def _help(catalogue: Catalogue) -> dict[str, dict[str, str]]:
    say = catalogue.say
    return {
        say(f"help_{title}"): {say(f"help_{key}"): say(f"help_{key}_does") for key in keys.split()}
        for title, keys in _HELP.items()
    }
