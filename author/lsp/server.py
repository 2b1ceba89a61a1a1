"""The requests that the server answers."""

import gc
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from escape_author import __version__
from escape_author.author.lint import Diagnostic, Edit
from escape_author.author.lsp import navigation
from escape_author.author.lsp.checker import Checker
from escape_author.author.lsp.completion import complete
from escape_author.author.lsp.convert import Snapshot
from escape_author.author.lsp.draft import Draft, Point
from escape_author.author.lsp.findings import fix_title
from escape_author.author.lsp.rename import renamable_at, rename
from escape_author.engine.display import printable
from escape_author.engine.errors import UsageError
from escape_author.reference.chain import find_chain


class RoomServer(LanguageServer):
    def __init__(self, budget: float) -> None:
        # pygls applies partial changes by str.splitlines, which also splits where editors do not.
        super().__init__("escape-author", __version__, types.TextDocumentSyncKind.Full)
        self.checker = Checker(self._publish, budget)

    def take_snapshot(self, uri: str) -> None:
        document = self.workspace.get_text_document(uri)
        self.checker.update(
            Snapshot(uri, document.path, document.version, document.source, document.position_codec)
        )

    def snapshot(self, document: types.TextDocumentIdentifier) -> Snapshot:
        if document.uri not in self.checker.documents:
            raise JsonRpcException(f"{document.uri} is not open", types.LSPErrorCodes.RequestFailed)
        return self.checker.documents[document.uri].snapshot

    def client_can(self, capability: str) -> bool:
        found: object = self.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return bool(found)

    def workspace_edit(self, snapshot: Snapshot, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        changes = [snapshot.text_edit(edit) for edit in edits]
        if not self.client_can("workspace.workspace_edit.document_changes"):
            return types.WorkspaceEdit(changes={snapshot.uri: changes})
        # With the version, an editor refuses edits to text that has changed since.
        target = types.OptionalVersionedTextDocumentIdentifier(snapshot.uri, snapshot.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, changes)])

    def _publish(self, snapshot: Snapshot, findings: list[Diagnostic]) -> None:
        diagnostics = [snapshot.diagnostic(finding) for finding in findings]
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(snapshot.uri, diagnostics, snapshot.version)
        )


def serve(budget: float) -> None:
    """Speak the Language Server Protocol on standard input and output until the editor leaves."""
    # pygls logs a traceback for a refused rename, which is an ordinary answer.
    logging.getLogger("pygls.protocol.json_rpc").addFilter(
        lambda record: not (record.exc_info and type(record.exc_info[1]) is JsonRpcException)
    )
    server = RoomServer(budget)
    for method, handler in _HANDLERS.items():
        server.feature(method, _OPTIONS.get(method))(handler)
    # Each edit builds a tree anew, and the collector would walk the protocol's many types with it.
    gc.freeze()
    gc.set_threshold(50_000)
    server.start_io()


def _on_text(
    ls: RoomServer, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams
) -> None:
    ls.take_snapshot(params.text_document.uri)


def _on_close(ls: RoomServer, params: types.DidCloseTextDocumentParams) -> None:
    ls.checker.close(params.text_document.uri)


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
    if reminder := _chain_reminder(snapshot.draft, point):
        ls.window_show_message(types.ShowMessageParams(types.MessageType.Info, reminder))
    return ls.workspace_edit(snapshot, edits)


async def _quick_fixes(ls: RoomServer, params: types.CodeActionParams) -> list[types.CodeAction]:
    snapshot = ls.snapshot(params.text_document)
    first, last = params.range.start.line + 1, params.range.end.line + 1
    return [
        types.CodeAction(
            title=printable(fix_title(finding)),
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[snapshot.diagnostic(finding)],
            is_preferred=finding.fix_is_safe,
            edit=ls.workspace_edit(snapshot, finding.fix),
        )
        for finding in await ls.checker.findings(snapshot)
        if finding.fix and first <= finding.line <= last
    ]


def _chain_reminder(draft: Draft, point: Point) -> str | None:
    chain = find_chain(draft.source.path)
    if chain is None:
        return None
    return printable(
        f"{chain.name} is not changed by a rename. If it names "
        f"'{renamable_at(draft, point)[1].name}', write it again with `solve --write-reference`."
    )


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
