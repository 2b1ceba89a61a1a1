"""An episode's journal: each model call and each step, as one line of JSON, when it happens.

There is no separate way to resume. The episode is played again from its start, and as long as it
does what the journal says, answers come from the journal and cost nothing. If it does something
else, as an outside agent with its own randomness may, the rest is set aside and play goes on live.
"""

import hashlib
import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from escape_author.agents.tasks import Record

JOURNAL = "journal.jsonl"
SET_ASIDE = "set-aside.jsonl"
TOKEN_COUNTS = (
    "prompt_tokens",
    "completion_tokens",
    "cached_tokens",
    "cache_write_tokens",
    "reasoning_tokens",
)

# A run has millions of records, which is too many to check against a schema.
_NEEDED = {
    "sight": ("position", "scene", "menu"),
    "step": ("sight", "action", "outcome", "reply"),
    "call": ("text", "caveats", "prompt_tokens", "completion_tokens"),
    "overflow": ("caveats",),
    "solver": ("scene", "action"),
    "search": ("hits",),
}
_TEXTS = {"position", "menu", "outcome", "reply", "said", "text", "system", "user", "overflow"}
_TEXTS_OR_NULL = {"scene", "action", "hint", "thought", "reasoning", "model", "host"}
_LISTS_OF_TEXTS = {"caveats", "tasks"}
_COUNTS = {"sight", *TOKEN_COUNTS}
_AMOUNTS = {"at", "progress"}
_LARGEST = 1e100


class Sink(Protocol):
    def append(self, record: Record) -> None: ...

    def keep_only(self, count: int) -> None: ...


class MemorySink:
    """A journal that is kept in memory only."""

    def __init__(self) -> None:
        self.records: list[Record] = []

    def append(self, record: Record) -> None:
        self.records.append(record)

    def keep_only(self, count: int) -> None:
        del self.records[count:]


class Journal:
    """An episode's records, replayed as far as they go and then added to.

    Each record has a `kind`, and `at`: the seconds of play so far, over all sessions.
    """

    def __init__(self, past: list[Record], sink: Sink) -> None:
        self._past = past
        self._sink = sink
        self._count = 0
        self._started = time.monotonic()

    @property
    def seconds(self) -> float:
        return round(time.monotonic() - self._started, 3)

    def add(self, record: Record) -> None:
        expected = self._expected()
        if expected is not None and expected == record | {"at": expected["at"]}:
            self._replay(expected)
        else:
            self._go_live()
            self._write(record)

    def recall(self, kind: str, question: str, work: Callable[[], Record]) -> Record:
        """The answer that `work` gave to this question before; else its answer now, once saved."""
        label = {"kind": kind, "question": digest(question)}
        expected = self._expected()
        if expected is not None and label.items() <= expected.items():
            self._replay(expected)
            return expected
        self._go_live()
        return self._write(label | work())

    def finish(self) -> None:
        self._go_live()

    def forget(self, count: int) -> None:
        """Take back the latest records, so that a resumed episode asks their questions again."""
        self._count -= count
        self._sink.keep_only(self._count)

    def _expected(self) -> Record | None:
        return self._past[self._count] if self._count < len(self._past) else None

    def _replay(self, record: Record) -> None:
        self._count += 1
        self._started = time.monotonic() - record["at"]

    def _go_live(self) -> None:
        if self._count < len(self._past):
            self._sink.keep_only(self._count)
        self._past = []

    def _write(self, record: Record) -> Record:
        record["at"] = self.seconds
        self._sink.append(record)
        self._count += 1
        return record


class JournalFile:
    """A journal on disk, open for adding to. A line that a kill tore in two is dropped."""

    def __init__(self, folder: Path, on_record: Callable[[Record], None]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.records = read_journal(folder)
        self._folder = folder
        self._on_record = on_record
        self._file = (folder / JOURNAL).open("a+b")
        self.keep_only(len(self.records))

    def append(self, record: Record) -> None:
        self._file.write(json.dumps(record).encode() + b"\n")
        self._file.flush()
        if record["kind"] == "call":  # It cost money, so it should outlast a power cut too.
            os.fsync(self._file.fileno())
        self.records.append(record)
        self._on_record(record)

    def keep_only(self, count: int) -> None:
        self._file.seek(0)
        size = sum(len(self._file.readline()) for _ in range(count))
        if rest := self._file.read():
            with (self._folder / SET_ASIDE).open("ab") as aside:
                aside.write(rest.removesuffix(b"\n") + b"\n")
            self._file.truncate(size)
            self._file.seek(size)
        del self.records[count:]

    def close(self) -> None:
        self._file.close()


def read_journal(folder: Path) -> list[Record]:
    """The records up to the first line that is torn or damaged."""
    try:
        lines = (folder / JOURNAL).read_bytes().split(b"\n")[:-1]
    except FileNotFoundError:
        return []
    records, sights = [], 0
    for line in lines:
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            break
        if not _is_sound(record, sights):
            break
        records.append(record)
        sights += record["kind"] == "sight"
    return records


def _is_sound(record: object, sights: int) -> bool:
    """Whether a record has the fields that its readers count on."""
    if not isinstance(record, dict) or not isinstance(kind := record.get("kind"), str):
        return False
    needed = {"at", *_NEEDED.get("overflow" if "overflow" in record else kind, ())}
    if not needed <= record.keys() or not all(map(_fits, record, record.values())):
        return False
    if kind == "step":
        return record["action"] is not None and bool(record["sight"] < sights)
    return kind != "sight" or record["scene"] is not None


def _fits(name: str, value: object) -> bool:
    if name in _TEXTS or (name in _TEXTS_OR_NULL and value is not None):
        return isinstance(value, str)
    if name in _LISTS_OF_TEXTS:
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    if name == "request":
        return isinstance(value, dict)
    if name in _COUNTS:
        return isinstance(value, int) and 0 <= value < _LARGEST
    return name not in _AMOUNTS or (isinstance(value, int | float) and 0 <= value < _LARGEST)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]
