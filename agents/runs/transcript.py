"""Writing an episode's steps to its journal."""

from escape_author.agents.interface import Decision, Event
from escape_author.agents.runs.journal import Journal
from escape_author.agents.tasks import ObservationSnapshot, Record


class TranscriptWriter:
    """A scene or a task list that many steps share is written once."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._sights: dict[ObservationSnapshot, int] = {}
        self._tasks: tuple[str, ...] = ()

    def add(
        self, sight: ObservationSnapshot, decision: Decision, event: Event, extra: Record
    ) -> None:
        if sight not in self._sights:
            self._sights[sight] = len(self._sights)
            self._journal.add({"kind": "sight", **sight._asdict()})
        record: Record = {"kind": "step", "sight": self._sights[sight], "action": event.action}
        record |= {"outcome": event.outcome, "reply": event.reply, **extra}
        if decision.text != event.action:
            record["said"] = decision.text
        if decision.thought:
            record["thought"] = decision.thought
        if decision.mode:
            record["mode"] = decision.mode
        if decision.tasks != self._tasks:
            self._tasks = decision.tasks
            record["tasks"] = list(decision.tasks)
        self._journal.add(record)
