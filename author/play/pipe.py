"""Play over plain lines, for scripts and other programs."""

import codecs
import io
import json
from functools import cached_property
from typing import BinaryIO, TextIO

from escape_author.author.play.json_output import Turns
from escape_author.author.play.screen import Screen
from escape_author.author.play.session import Session
from escape_author.engine.display import printable


class Pipe:
    """Each line read is echoed and each answer ends in the status, so the output reads as a log."""

    def __init__(self, session: Session, source: BinaryIO, output: TextIO, remarks: TextIO) -> None:
        self._session, self._source, self._output, self._remarks = session, source, output, remarks

    def read(self) -> str:
        typed = self._lines.readline()
        if not typed:
            raise EOFError
        typed = typed.strip()
        if typed:
            self._echo(typed)
        return typed

    def _echo(self, typed: str) -> None:
        self._write(f"> {typed}")

    def show(self, lines: Screen) -> None:
        footer = [] if self._session.state.won else [f"[{self._session.state.status}]"]
        self._write("\n".join([*map(str, lines), *footer, ""]))

    def remark(self, text: str) -> None:
        self._remarks.write(printable(text) + "\n")

    @cached_property
    def _lines(self) -> TextIO:
        # Peeking leaves the rest unread, as a program that waits for each answer needs.
        head = self._source.peek(2)[:2] if isinstance(self._source, io.BufferedReader) else b""
        encoding = "utf-16" if head in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        return io.TextIOWrapper(self._source, encoding, errors="replace")

    def _write(self, text: str) -> None:
        self._output.write(printable(text) + "\n")
        self._output.flush()


class JsonPipe(Pipe):
    """One line of JSON for the opening, for each answer and for the ending."""

    def __init__(self, session: Session, source: BinaryIO, output: TextIO, remarks: TextIO) -> None:
        super().__init__(session, source, output, remarks)
        self._turns = Turns(session)
        self._typed: str | None = None

    def _echo(self, typed: str) -> None:
        self._typed = typed

    def show(self, lines: Screen) -> None:
        self._write(json.dumps(self._turns.describe(self._typed, lines)))
        self._typed = None
