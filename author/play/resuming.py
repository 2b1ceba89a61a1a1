"""Resuming a saved game, in a room that may have been edited since."""

from collections.abc import Callable

from escape_author.author.play.saves import SavedGame, SaveFile, fingerprint, parse_save
from escape_author.author.play.session import Session
from escape_author.engine.display import counted
from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import read_source

END = -1


def begin(
    session: Session,
    file: SaveFile,
    resume: bool | None = None,
    step: int | None = None,
    confirm: Callable[[str], bool] | None = None,
) -> list[str]:
    """Bring a new session to where play should start, and return what to tell the player.

    With neither `resume` nor `step`, an unfinished game is taken up only if `confirm` says so.
    """
    say = session.catalogue.say
    if not file.exists():
        if resume or step not in (None, END, 0):
            raise UsageError(f"there is no saved game to resume at {file.path}")
        return []
    if resume or step is not None:
        saved = parse_save(read_source(file.path))
        return _restore(session, file, saved, None if step == END else step)
    if resume is False:
        return []
    try:
        saved = parse_save(read_source(file.path))
    except EscapeAuthorError as error:
        return [say("resume_unreadable", cause=error)]
    if saved.won or not saved.steps:
        return []
    if confirm is None:
        return [say("resume_skipped", path=file.path)]
    if confirm(say("resume_question", count=len(saved.steps))):
        return _restore(session, file, saved, None)
    return []


def _restore(session: Session, file: SaveFile, saved: SavedGame, step: int | None) -> list[str]:
    say, total = session.catalogue.say, len(saved.steps)
    if step is not None and step > total:
        raise UsageError(f"cannot resume at step {step}: {file.path} has {counted(total, 'step')}")
    broken, reached = session.restore(saved, step)
    remarks = []
    if saved.room_sha256 != fingerprint(session.room):
        remarks.append(say("resume_changed"))
    if broken:
        action = saved.steps[broken[0]].action
        remarks.append(say("resume_broken", number=broken[0] + 1, action=action))
    if broken and reached > broken[0]:
        remarks.append(say("rest_kept"))
    if session.actions == [each.action for each in saved.steps]:
        file.continue_in_place()
    return [*remarks, say("resume_done", path=file.path, number=reached, total=total)]
