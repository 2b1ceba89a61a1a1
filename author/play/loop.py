"""The main loop: read a line, answer it, save."""

from typing import Protocol

from escape_author.author.play.saves import SaveFile
from escape_author.author.play.screen import Screen
from escape_author.author.play.session import Session
from escape_author.engine.errors import UsageError


class Console(Protocol):
    def read(self) -> str:
        """The player's next line. Raises `EOFError` when there are no more."""

    def show(self, lines: Screen) -> None: ...

    def remark(self, text: str) -> None:
        """Say something about the program rather than the game."""


class Autosave:
    """Saves the game after every `interval` changes. It reports a failure, and goes on."""

    def __init__(self, session: Session, file: SaveFile, interval: int, console: Console) -> None:
        self.session, self.file, self.interval, self.console = session, file, interval, console
        self.written = False
        session.is_saved = True
        self._seen = session.state
        self._unsaved = 0
        self._started = bool(session.state.steps)

    def update(self, *, final: bool = False) -> None:
        state = self.session.state
        self._unsaved += state != self._seen
        self._seen = state
        # Hints alone are no game to keep, and must not push an earlier one aside.
        self._started = self._started or bool(state.steps)
        if self._started and self._unsaved >= (1 if final else self.interval):
            self._write()

    def _write(self) -> None:
        try:
            kept = self.file.write(self.session.as_saved())
        except UsageError as error:
            if self.session.is_saved:
                self.console.remark(self.session.catalogue.say("save_failed", cause=error))
            self.session.is_saved = False
            return
        self.written, self.session.is_saved, self._unsaved = True, True, 0
        if kept:
            self.console.remark(self.session.catalogue.say("save_kept", path=kept))


def play(session: Session, console: Console, autosave: Autosave | None = None) -> None:
    """Play until the game is won, the player leaves, the input ends or Ctrl-C is pressed."""
    try:
        if not session.state.won:
            console.show(session.opening())
        while not session.state.won:
            typed = console.read().strip()
            if not typed or typed.startswith("#"):
                continue
            answer = session.respond(typed)
            if answer is None:
                break
            if autosave:
                autosave.update()
            console.show(answer)
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        if autosave:
            autosave.update(final=True)
    if session.state.won:
        console.show(session.ending())
