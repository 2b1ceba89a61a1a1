"""What each line that a player types does."""

import re
from collections.abc import Callable

from escape_author.author.play import screen
from escape_author.author.play.phrasebook import COMMANDS, HELP, SAYINGS
from escape_author.author.play.record import Event
from escape_author.author.play.screen import BLANK, Screen, line
from escape_author.author.play.session import Session
from escape_author.author.play.telling import hint_text
from escape_author.author.play.understanding import understand
from escape_author.engine.display import counted
from escape_author.engine.errors import NoAnswerError
from escape_author.reference.hints.hint import STRENGTHS

_COMMAND = re.compile(r"(.*?)(?:\(\)| ([0-9]{1,9})|(?<=[a-z])[?!.]+)?")
_BAG = re.compile(r"\bbags?\b", re.IGNORECASE)
_COMMAND_FOR = {word: command for command, words in COMMANDS.items() for word in words}
_LONGEST_RECORDED = 200


def respond(session: Session, typed: str) -> Screen | None:
    """Carry out a line. None means that the player is leaving."""
    match = _COMMAND.fullmatch(" ".join(typed.lower().split()))
    assert match
    command, number = _COMMAND_FOR.get(match[1]), int(match[2]) if match[2] else None
    if command in ("hint", "undo"):
        return (_hint if command == "hint" else _undo)(session, number)
    # `look 3` examines the third thing, and `open bag` opens a sleeping bag if there is one.
    is_named = match[1].endswith(" bag") and any(map(_BAG.search, session.game.view.targets))
    if command is None or number is not None or is_named:
        return _act(session, typed.strip())
    displays: dict[str, Callable[[], Screen | None]] = {
        "look": lambda: screen.scene(session.game.view),
        "bag": lambda: screen.bag(session.game.view),
        "map": lambda: screen.explored(session),
        "history": lambda: screen.history(session),
        "help": _help,
        "exit": lambda: None,
    }
    return displays[command]()


def _act(session: Session, typed: str) -> Screen:
    meaning = understand(typed, session)
    session.question = meaning.question
    if meaning.command:
        return _lesser(session, meaning.command)
    session.last_line = typed
    if meaning.examine:
        session.turn_to(meaning.examine.name)
        lines = screen.examined(meaning.examine)
    elif meaning.actions:
        before = session.game
        lines = screen.result(before, [session.act(action) for action in meaning.actions])
    else:
        session.record.add(Event("unclear", text=typed[:_LONGEST_RECORDED]))
        lines = [line(meaning.say, "bad")]
    if meaning.rest and not session.game.won:
        lines += [BLANK, *_act(session, meaning.rest)]
    return lines


def _lesser(session: Session, command: str) -> Screen:
    if command == "again":
        # Cleared, since a line that was a code a moment ago may now be `again` itself.
        last, session.last_line = session.last_line, ""
        return _act(session, last) if last else [line(SAYINGS["no_steps"])]
    if command == "restart now":
        session.restart()
        return screen.scene(session.game.view)
    if command == "save":
        command = "saved" if session.is_saved else "not_saved"
    steps = counted(len(session.played), "step")
    return [line(SAYINGS[command].format(progress=int(session.game.progress), steps=steps))]


def _hint(session: Session, strength: int | None) -> Screen:
    if strength is not None and strength not in STRENGTHS:
        return [line(SAYINGS["strengths"], "bad")]
    try:
        hint, strength = session.hint(strength)
    except NoAnswerError as error:
        return [line(f"Sorry, {error}.", "bad")]
    if hint.status != "lost":
        text = hint_text(session, hint, strength)
        return [line(text, "hint", f"Hint {strength}/{len(STRENGTHS)}: ")]
    undos = session.undos_to_recover()
    advice = SAYINGS["undo_to_recover" if undos else "never_winnable"].format(count=undos)
    return [line(f"{hint.text()} {advice}", "bad")]


def _undo(session: Session, times: int | None) -> Screen:
    undone = session.undo(1 if times is None else times)
    if not undone:
        return [line(SAYINGS["no_undo"])]
    what = undone[0] if len(undone) == 1 else counted(len(undone), "action")
    took_back = line(SAYINGS["undone"].format(what=what), "good")
    return [took_back, BLANK, *screen.scene(session.game.view)]


def _help() -> Screen:
    lines: Screen = []
    for title, rows in HELP.items():
        lines.append(line(title, "title"))
        lines += [line(meaning, margin=f"  {name:<19}") for name, meaning in rows.items()]
    return [
        *lines,
        line(
            "A name or number alone tries that thing or takes that exit. The exact forms are "
            "move(EXIT), click(THING), apply(TOOL, ITEM), input(TEXT, ITEM) and craft(TOOL, TOOL)."
        ),
    ]
