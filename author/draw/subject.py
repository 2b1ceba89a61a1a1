"""The room to be drawn, with what is wrong with it and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from escape_author.author.draw.picture import BoxLine, Picture
from escape_author.author.draw.runnable_part import runnable_part
from escape_author.engine.budget import Deadline
from escape_author.engine.causes.analysis import Cure
from escape_author.engine.causes.cures import with_cure
from escape_author.engine.errors import Fault, FileFaultError, NoAnswerError
from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.difficulty import room_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.reader import read_room
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.engine.solver import Proof, Softlock, find_plan, prove
from escape_author.engine.spans import Span

_MOST_FAULT_NOTES = 6
_MOST_MARKS = 200
_SHARE_FOR_THE_PROOF = 0.85


class Mark(NamedTuple):
    """A few words to put in the box of whatever stands at `span`."""

    text: str
    span: Span

    @property
    def row(self) -> BoxLine:
        return BoxLine(self.text, "fault", self.span.line)


@dataclass(frozen=True, eq=False)
class Subject:
    """A room to be drawn. With `faults`, it cannot run as `written`, and `game` plays what is left.

    All the searches for one picture share `deadline`, and each leaves some time for the next.
    """

    written: Room
    game: Game
    faults: tuple[Fault, ...]
    deadline: Deadline

    @classmethod
    def open(cls, room: Room | StrPath, budget: float) -> "Subject":
        deadline = Deadline(budget)
        if isinstance(room, Room):
            return cls(room, Game.start(room), (), deadline)
        written, faults = read_room(parse_document(room_source(room)))
        if not written.scenes:
            raise FileFaultError(written.path, faults)
        game = Game.start(runnable_part(written) if faults else written)
        return cls(written, game, tuple(faults), deadline)

    @cached_property
    def proof(self) -> Proof:
        proof = prove(self.game, budget=self.deadline.remaining * _SHARE_FOR_THE_PROOF)
        return with_cure(self.game, proof, self.deadline.remaining / 2)

    @property
    def cure(self) -> Cure | None:
        why = self.softlock.lost if self.softlock else self.proof.cause
        return why.cure if why else None

    @property
    def softlock(self) -> Softlock | None:
        return self.proof.softlock if isinstance(self.proof.softlock, Softlock) else None

    @cached_property
    def shortest_route(self) -> tuple[str, ...]:
        """The escape that `solve` prints; empty if none is found in time."""
        if self.faults or self.proof.verdict != "winnable":
            return ()
        try:
            plan = find_plan(self.game, budget=self.deadline.remaining)
        except NoAnswerError:
            return ()
        return plan.actions if plan else ()

    def new_picture(self, view: str, caption: str) -> Picture:
        title = f"{self.written.title.strip() or self.written.name}: {caption}"
        return Picture(view, title, self.written.path, list(self.verdict()))

    def verdict(self) -> Iterator[BoxLine]:
        """A proof about part of a room says nothing about the whole, so none is claimed."""
        if self.faults:
            yield BoxLine("This room cannot be run. It is drawn without its faulty parts.", "fault")
            for fault in self.faults[:_MOST_FAULT_NOTES]:
                yield BoxLine(fault.message, "fault", fault.span.line)
            if len(self.faults) > _MOST_FAULT_NOTES:
                yield BoxLine(f"And {len(self.faults) - _MOST_FAULT_NOTES:,} more faults.", "fault")
        elif cause := self.proof.cause:
            yield BoxLine(f"Unwinnable: {cause.summary}", "fault", cause.span.line)
        elif softlock := self.softlock:
            text = f"Softlock: no win after {softlock.actions[-1]}, as {softlock.lost.summary}"
            yield BoxLine(text, "fault", softlock.span.line)
        elif self.proof.verdict == "unknown":
            yield BoxLine(f"Undecided: {self._stop} before a win was found or ruled out.")
        elif self.proof.softlock == "unknown":
            yield BoxLine(f"Winnable. {self._stop.capitalize()} before softlocks were ruled out.")
        else:
            yield BoxLine("Proved winnable, with no softlock.")
        if not self.faults and self.cure:
            yield BoxLine(f"Cure: {self.cure}.")

    @property
    def _stop(self) -> str:
        return "memory ran out" if self.proof.stopped_by == "memory" else "the budget ended"

    @cached_property
    def marks(self) -> list[Mark]:
        if self.faults:
            return [Mark(fault.message, fault.span) for fault in self.faults[:_MOST_MARKS]]
        slip = [Mark(self.cure.slip, self.cure.span)] if self.cure and self.cure.rewrites else []
        if cause := self.proof.cause:
            return [] if cause.kind == "no-ending" else [Mark(cause.summary, cause.span), *slip]
        if softlock := self.softlock:
            return [Mark(f"point of no return: {softlock.actions[-1]}", softlock.span), *slip]
        return []

    def fault_rows(self, place: Span) -> list[BoxLine]:
        """The marks that lie in a stretch of the file."""
        return [mark.row for mark in self.marks if lies_in(mark.span, place)]


def last_line(span: Span, source: Source) -> int:
    """A mapping's span runs on to where the next thing starts."""
    lines = source.lines
    line = min(span.end_line, len(lines))
    if line > span.line and not lines[line - 1][: span.end_column - 1].strip(" -"):
        line -= 1
    while line > span.line and not lines[line - 1].strip():
        line -= 1
    return line


def lies_in(inner: Span, outer: Span) -> bool:
    return outer[:2] <= inner[:2] < outer[2:]
