"""Keeping each open document's findings up to date, without holding up typing."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from escape_author.author.lint import Diagnostic
from escape_author.author.lsp.convert import Snapshot
from escape_author.author.lsp.findings import parses, quick_findings
from escape_author.author.lsp.full_pass import full_findings, lint_workers
from escape_author.author.workers.pool import WorkerPool
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.format.recognition import looks_like_room
from escape_author.engine.spans import FILE_START

_PAUSE_BEFORE_PROOF = 0.3

_log = logging.getLogger(__name__)


@dataclass
class OpenDocument:
    """A file in the editor. `findings` are those last published, and always about `snapshot`.

    `settled` is set when the first are published, or when the version is replaced.
    """

    snapshot: Snapshot
    is_room: bool
    findings: list[Diagnostic] = field(default_factory=list)
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    check: "asyncio.Task[None] | None" = None


class Checker:
    """Runs a quick lint pass on each version, and the full pass when typing pauses.

    Both are one task, which the next version cancels. So nothing stale is ever published.
    """

    def __init__(
        self,
        publish: Callable[[Snapshot, list[Diagnostic]], None],
        budget: float,
        workers: WorkerPool | None = None,
    ) -> None:
        self.documents: dict[str, OpenDocument] = {}
        self._publish = publish
        self._budget = budget
        self._workers = workers or lint_workers()
        # With one thread, the versions that pile up during a pass are dropped without being run.
        self._thread = ThreadPoolExecutor(max_workers=1)

    def update(self, snapshot: Snapshot, *, is_room: bool = False) -> None:
        earlier = self._forget(snapshot.uri)
        is_room |= bool(earlier and earlier.is_room)
        is_room = is_room or looks_like_room(snapshot.draft.source.text)
        document = self.documents[snapshot.uri] = OpenDocument(snapshot, is_room)
        if is_room:
            document.check = asyncio.ensure_future(self._check(document))

    async def findings(self, snapshot: Snapshot) -> list[Diagnostic]:
        """A version's findings so far. Waits for its quick pass."""
        document = self.documents.get(snapshot.uri)
        if document is None or document.snapshot is not snapshot or not document.is_room:
            return []
        await document.settled.wait()
        return document.findings

    def close(self, uri: str) -> None:
        if document := self._forget(uri):
            self._publish(document.snapshot, [])

    def stop(self) -> None:
        for uri in list(self.documents):
            self._forget(uri)

    def _forget(self, uri: str) -> OpenDocument | None:
        document = self.documents.pop(uri, None)
        if document and document.check:
            document.check.cancel()
            document.settled.set()
        return document

    async def _check(self, document: OpenDocument) -> None:
        draft = document.snapshot.draft
        try:
            loop = asyncio.get_running_loop()
            quick = await loop.run_in_executor(self._thread, quick_findings, draft)
            self._show(document, quick)
            if parses(quick):
                await asyncio.sleep(_PAUSE_BEFORE_PROOF)
                self._show(document, await full_findings(self._workers, draft.source, self._budget))
        except Exception as error:
            # With no finding, the room would seem to have passed.
            if not isinstance(error, NoAnswerError | UsageError):
                _log.exception("the check of %s failed", draft.source.path)
            unchecked = Diagnostic(
                path=draft.source.path,
                rule="undecided",
                severity="warning",
                message=f"the check could not be finished: {error}",
                span=FILE_START,
            )
            self._show(document, [unchecked, *document.findings])

    def _show(self, document: OpenDocument, findings: list[Diagnostic]) -> None:
        document.findings = findings
        document.settled.set()
        self._publish(document.snapshot, findings)
