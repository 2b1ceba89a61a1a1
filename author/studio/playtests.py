"""Playtest records uploaded to the page, and their summary."""

import base64
from typing import Any

import escape_author as api
from escape_author.engine.display import counted
from escape_author.engine.files import decode_source

_MAX_IDEAS = 5


class Playtests:
    """The analysis of uploaded records, each a `name` with `data` in base64."""

    def __init__(self, room: api.Room, records: list[dict[str, Any]]) -> None:
        sources, self._unreadable = [], []
        for record in records:
            try:
                sources.append(decode_source(record["name"], base64.b64decode(record["data"])))
            except api.FileFaultError as error:
                self._unreadable.append(error)
        self.found = api.read_playtests(room, sources)

    def summary(self) -> dict[str, Any]:
        testers = self.found.testers
        finished = sum(tester.finished for tester in testers)
        ideas = [
            f"{idea.testers} tried {idea.action}, which has no reply (line {idea.line})."
            for idea in self.found.ideas[:_MAX_IDEAS]
        ]
        losses = [f"{count} lost by '{name}'." for name, count in self.found.losses.items()]
        skipped = [
            f"{error.path} was skipped: {error.faults[0].message}."
            for error in (*self._unreadable, *self.found.skipped)
        ]
        return {
            "summary": f"{finished} of {counted(len(testers), 'tester')} finished",
            "details": losses + ideas + skipped,
        }
