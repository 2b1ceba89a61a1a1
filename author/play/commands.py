"""What each line that a player types does."""

import re
from collections.abc import Callable

from escape_author.author.play import screen
from escape_author.author.play.screen import BLANK, Line, Screen, line
from escape_author.author.play.session import Session
from escape_author.author.play.shorthand import expand
from escape_author.engine.display import counted
from escape_author.engine.errors import NoAnswerError
from escape_author.reference.hints.hint import STRENGTHS

ACTIONS = {
    "move(EXIT)": "go to another scene",
    "click(THING)": "try an item, or pick up a tool",
    "apply(TOOL, ITEM)": "use a tool from your bag on an item",
    "input(TEXT, ITEM)": "enter a code; letter case counts",
    "craft(TOOL, TOOL)": "join two tools in your bag",
}
COMMANDS = {
    "look": "show the scene again",
    "bag": "describe what you carry",
    "map": "show where you have been",
    "history": "list your steps",
    "hint": "a nudge; ask again for more, or `hint 3` for the exact action",
    "undo": "take back a step; `undo 5` takes back five",
    "help": "show this",
    "exit": "stop playing",
}
_ALIASES = {"l": "look", "i": "bag", "inventory": "bag", "?": "help", "quit": "exit", "q": "exit"}
_COMMAND = re.compile(r"([a-z?]+)(?:\(\)|\s+([0-9]{1,9}))?")


def respond(session: Session, typed: str) -> Screen | None:
    """Carry out a line. None means that the player is leaving."""
    match = _COMMAND.fullmatch(typed.strip().lower())
    word = _ALIASES.get(match[1], match[1]) if match else ""
    number = int(match[2]) if match and match[2] else None
    if word == "exit":
        return None
    if word in ("hint", "undo"):
        return (_hint if word == "hint" else _undo)(session, number)
    displays: dict[str, Callable[[], Screen]] = {
        "look": lambda: screen.scene(session.game.view),
        "bag": lambda: screen.bag(session.game.view),
        "map": lambda: screen.explored(session),
        "history": lambda: screen.history(session),
        "help": _help,
    }
    return displays[word]() if word in displays else _act(session, typed.strip())


def _act(session: Session, typed: str) -> Screen:
    before = session.game
    action = expand(typed, before)
    if action is not None:
        return screen.result(before, session.act(action))
    if typed.isdecimal():
        return [line(f"Nothing here has the number {typed[:20]}. `look` shows the menu.", "bad")]
    return [
        line("That is not an action, a command or the name of one thing here. Try `help`.", "bad")
    ]


def _hint(session: Session, strength: int | None) -> Screen:
    if strength is not None and strength not in STRENGTHS:
        return [line("A hint's strength is 1 (where), 2 (what) or 3 (the exact action).", "bad")]
    try:
        hint, strength = session.hint(strength)
    except NoAnswerError as error:
        return [line(f"Sorry, {error}.", "bad")]
    if hint.status != "lost":
        return [line(hint.text(strength), "hint", f"Hint {strength}/{len(STRENGTHS)}: ")]
    undos = session.undos_to_recover()
    advice = (
        f"`undo {undos}` goes back to before that happened." if undos else "It never could be won."
    )
    return [line(f"{hint.text()} {advice}", "bad")]


def _undo(session: Session, times: int | None) -> Screen:
    undone: list[str] = []
    while len(undone) < (1 if times is None else times) and (action := session.undo()):
        undone.append(action)
    if not undone:
        return [line("There is nothing to undo.")]
    what = undone[0] if len(undone) == 1 else counted(len(undone), "action")
    return [line(f"Took back {what}.", "good"), BLANK, *screen.scene(session.game.view)]


def _help() -> Screen:
    def table(rows: dict[str, str]) -> list[Line]:
        return [line(meaning, margin=f"  {name:<19}") for name, meaning in rows.items()]

    return [
        line("Actions", "title"),
        *table(ACTIONS),
        line(
            "Numbers do for names: apply(2, 3) uses bag tool 2 on item 3. A number or name alone "
            "clicks it or goes there, and `use key on door` works too.",
            margin="  ",
        ),
        line("Commands", "title"),
        *table(COMMANDS),
    ]
