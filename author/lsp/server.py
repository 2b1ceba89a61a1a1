"""The requests that the server answers."""

import gc
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from escape_author import __version__
from escape_author.author.lint import Diagnostic, Edit
from escape_author.author.lsp import navigation
from escape_author.author.lsp.checker import Checker
from escape_author.author.lsp.completion import complete
from escape_author.author.lsp.convert import Snapshot
from escape_author.author.lsp.findings import fix_title
from escape_author.author.lsp.lifecycle import Lifecycle
from escape_author.author.lsp.rename import renamable_at, rename
from escape_author.author.lsp.versions import follow_rename
from escape_author.author.workers.pool import WorkerPool
from escape_author.engine.display import printable
from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source, read_source

# A document in this language is a room, whatever it holds so far.
_LANGUAGE = "escape-room"
_WATCHED = ("**/*.{yaml,yml}", "**/reference/key_log_*.txt", "**/pyproject.toml")


class RoomServer(LanguageServer):
    """The language server, on no transport yet. `read` opens the files that are not open."""

    protocol: Lifecycle

    def __init__(
        self,
        budget: float,
        read: Callable[[Path], Source] = read_source,
        workers: WorkerPool | None = None,
    ) -> None:
        # pygls applies partial changes by str.splitlines, which also splits where editors do not.
        sync = types.TextDocumentSyncKind.Full
        super().__init__("escape-author", __version__, sync, protocol_cls=Lifecycle)
        self.checker = Checker(self._publish, budget, workers)
        self._read = read
        for method, handler in _HANDLERS.items():
            # pygls marks the function that it is given, so each server has its own.
            self.feature(method, _OPTIONS.get(method))(partial(handler, self))

    def take_snapshot(self, uri: str) -> None:
        document = self.workspace.get_text_document(uri)
        self.checker.update(
            Snapshot(
                uri, document.path, document.version, document.source, document.position_codec
            ),
            is_room=document.language_id == _LANGUAGE,
        )

    def snapshot_of(self, path: Path) -> Snapshot:
        """A file as the editor has it, or else as it is on disk."""
        for document in self.checker.documents.values():
            if Path(document.snapshot.draft.source.path) == path:
                return document.snapshot
        text, codec = self._read(path).text, self.workspace.position_codec
        return Snapshot(path.absolute().as_uri(), str(path), None, text, codec)

    def snapshot(self, document: types.TextDocumentIdentifier) -> Snapshot:
        if document.uri not in self.checker.documents:
            raise JsonRpcException(f"{document.uri} is not open", types.LSPErrorCodes.RequestFailed)
        return self.checker.documents[document.uri].snapshot

    def client_can(self, capability: str) -> bool:
        found: object = self.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return bool(found)

    def workspace_edit(self, edits: Mapping[Snapshot, Iterable[Edit]]) -> types.WorkspaceEdit:
        changes = {file: [file.text_edit(edit) for edit in each] for file, each in edits.items()}
        if not self.client_can("workspace.workspace_edit.document_changes"):
            return types.WorkspaceEdit(changes={file.uri: each for file, each in changes.items()})
        # With the version, an editor refuses edits to text that has changed since.
        target = types.OptionalVersionedTextDocumentIdentifier
        return types.WorkspaceEdit(
            document_changes=[
                types.TextDocumentEdit(target(file.uri, file.version), each)
                for file, each in changes.items()
            ]
        )

    def _publish(self, snapshot: Snapshot, findings: list[Diagnostic]) -> None:
        diagnostics = [snapshot.diagnostic(finding) for finding in findings]
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(snapshot.uri, diagnostics, snapshot.version)
        )


def prepare_process() -> None:
    """Settings for a process that will run a server for long."""
    # pygls logs a traceback for a refused rename, which is an ordinary answer.
    logging.getLogger("pygls.protocol.json_rpc").addFilter(
        lambda record: not (record.exc_info and type(record.exc_info[1]) is JsonRpcException)
    )
    # Each edit builds a tree anew, and the collector would walk the protocol's many types with it.
    gc.freeze()
    gc.set_threshold(50_000)


def serve(budget: float) -> int:
    """Speak on standard input and output until the editor leaves, and give the exit code."""
    server = RoomServer(budget)
    prepare_process()
    server.start_io()
    return 0 if server.protocol.was_shut_down else 1


def _on_text(
    ls: RoomServer, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams
) -> None:
    ls.take_snapshot(params.text_document.uri)


def _on_close(ls: RoomServer, params: types.DidCloseTextDocumentParams) -> None:
    ls.checker.close(params.text_document.uri)


def _on_files_changed(ls: RoomServer, _: types.DidChangeWatchedFilesParams) -> None:
    """A room's findings depend on its chain and its other versions too."""
    for uri in list(ls.checker.documents):
        ls.take_snapshot(uri)


def _on_initialized(ls: RoomServer, _: types.InitializedParams) -> None:
    if ls.client_can("workspace.did_change_watched_files.dynamic_registration"):
        watchers = [types.FileSystemWatcher(pattern) for pattern in _WATCHED]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        watch = types.Registration("related", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watch]))


def _on_shutdown(ls: RoomServer, _: None) -> None:
    ls.checker.stop()


def _completion(ls: RoomServer, params: types.CompletionParams) -> list[types.CompletionItem]:
    snapshot = ls.snapshot(params.text_document)
    offers = complete(snapshot.draft, snapshot.point(params.position))
    return [snapshot.completion_item(rank, offer) for rank, offer in enumerate(offers)]


def _definition(ls: RoomServer, params: types.DefinitionParams) -> types.Location | None:
    snapshot = ls.snapshot(params.text_document)
    span = navigation.definition(snapshot.draft, snapshot.point(params.position))
    return snapshot.location(span) if span else None


def _references(ls: RoomServer, params: types.ReferenceParams) -> list[types.Location]:
    snapshot = ls.snapshot(params.text_document)
    point, declared = snapshot.point(params.position), params.context.include_declaration
    spans = navigation.references(snapshot.draft, point, with_definition=declared)
    return [snapshot.location(span) for span in spans]


def _hover(ls: RoomServer, params: types.HoverParams) -> types.Hover | None:
    snapshot = ls.snapshot(params.text_document)
    text = navigation.hover(snapshot.draft, snapshot.point(params.position))
    if not text:
        return None
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, printable(text)))


def _outline(
    ls: RoomServer, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation]:
    snapshot = ls.snapshot(params.text_document)
    scenes = navigation.outline(snapshot.draft)
    if ls.client_can("text_document.document_symbol.hierarchical_document_symbol_support"):
        return [snapshot.document_symbol(scene) for scene in scenes]
    return [symbol for scene in scenes for symbol in snapshot.flat_symbols(scene, None)]


def _prepare_rename(
    ls: RoomServer, params: types.PrepareRenameParams
) -> types.PrepareRenamePlaceholder:
    snapshot = ls.snapshot(params.text_document)
    point = snapshot.point(params.position)
    with _refusing():
        mention, thing = renamable_at(snapshot.draft, point)
    span = snapshot.draft.alias_span_at(point) or mention.text.span
    return types.PrepareRenamePlaceholder(snapshot.range(span), str(thing.name))


def _rename(ls: RoomServer, params: types.RenameParams) -> types.WorkspaceEdit:
    snapshot = ls.snapshot(params.text_document)
    point = snapshot.point(params.position)
    with _refusing():
        edits = rename(snapshot.draft, point, params.new_name)
    _, thing = renamable_at(snapshot.draft, point)
    following = follow_rename(
        snapshot.draft.source.path,
        thing,
        params.new_name,
        lambda path: ls.snapshot_of(path).draft.source,
    )
    for left in following.left:
        ls.window_show_message(types.ShowMessageParams(types.MessageType.Warning, printable(left)))
    others = {ls.snapshot_of(Path(file.path)): each for file, each in following.edits.items()}
    return ls.workspace_edit({snapshot: edits, **others})


async def _quick_fixes(ls: RoomServer, params: types.CodeActionParams) -> list[types.CodeAction]:
    snapshot = ls.snapshot(params.text_document)
    first, last = params.range.start.line + 1, params.range.end.line + 1
    return [
        types.CodeAction(
            title=printable(fix_title(finding)),
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[snapshot.diagnostic(finding)],
            is_preferred=finding.fix_is_safe,
            edit=ls.workspace_edit({snapshot: finding.fix}),
        )
        for finding in await ls.checker.findings(snapshot)
        if finding.fix and first <= finding.line <= last
    ]


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise JsonRpcException(printable(str(error)), types.LSPErrorCodes.RequestFailed) from None


_HANDLERS: dict[str, Callable[..., object]] = {
    types.TEXT_DOCUMENT_DID_OPEN: _on_text,
    types.TEXT_DOCUMENT_DID_CHANGE: _on_text,
    types.TEXT_DOCUMENT_DID_CLOSE: _on_close,
    types.WORKSPACE_DID_CHANGE_WATCHED_FILES: _on_files_changed,
    types.INITIALIZED: _on_initialized,
    types.SHUTDOWN: _on_shutdown,
    types.TEXT_DOCUMENT_COMPLETION: _completion,
    types.TEXT_DOCUMENT_DEFINITION: _definition,
    types.TEXT_DOCUMENT_REFERENCES: _references,
    types.TEXT_DOCUMENT_HOVER: _hover,
    types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: _outline,
    types.TEXT_DOCUMENT_PREPARE_RENAME: _prepare_rename,
    types.TEXT_DOCUMENT_RENAME: _rename,
    types.TEXT_DOCUMENT_CODE_ACTION: _quick_fixes,
}
_OPTIONS = {
    types.TEXT_DOCUMENT_COMPLETION: types.CompletionOptions(trigger_characters=[",", " "]),
    types.TEXT_DOCUMENT_CODE_ACTION: types.CodeActionOptions([types.CodeActionKind.QuickFix]),
}
