"""Between our spans and findings and the protocol's ranges and messages."""

import re

from lsprotocol import types
from pygls.workspace import PositionCodec

from escape_author.author.lint import Diagnostic, Edit, Severity
from escape_author.author.lsp.completion import Category, Offer
from escape_author.author.lsp.draft import Draft, Point
from escape_author.author.lsp.navigation import Symbol
from escape_author.engine.display import printable
from escape_author.engine.files import Source
from escape_author.engine.spans import Span

_SURROGATE = re.compile("[\ud800-\udfff]")
_SEVERITIES: dict[Severity, types.DiagnosticSeverity] = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}
_ICONS: dict[Category, tuple[types.CompletionItemKind, types.SymbolKind]] = {
    "scene": (types.CompletionItemKind.Module, types.SymbolKind.Module),
    "item": (types.CompletionItemKind.Class, types.SymbolKind.Class),
    "tool": (types.CompletionItemKind.Function, types.SymbolKind.Function),
    "state": (types.CompletionItemKind.EnumMember, types.SymbolKind.EnumMember),
    "number": (types.CompletionItemKind.Variable, types.SymbolKind.Variable),
    "key": (types.CompletionItemKind.Property, types.SymbolKind.Key),
    "word": (types.CompletionItemKind.Keyword, types.SymbolKind.Constant),
}


class Snapshot:
    """One version of an open document. Spans count characters; editors count in `codec`'s units."""

    def __init__(
        self, uri: str, path: str, version: int | None, text: str, codec: PositionCodec
    ) -> None:
        self.uri = uri
        self.version = version
        # Half a surrogate pair cannot be encoded for the parser.
        text = _SURROGATE.sub("\ufffd", text)
        self.draft = Draft(Source(path, text.removeprefix("\ufeff")))
        self._codec = codec
        self._mark_units: int = codec.client_num_units("\ufeff") if text[:1] == "\ufeff" else 0

    def point(self, position: types.Position) -> Point:
        lines = self.draft.source.lines
        if position.line >= len(lines):
            return len(lines), len(lines[-1]) + 1
        units = max(0, position.character - (0 if position.line else self._mark_units))
        # The codec moves a position past the end to just before the last character: the newline.
        line = lines[position.line] + "\n"
        place = self._codec.position_from_client_units([line], types.Position(0, units))
        return position.line + 1, min(place.character + 1, len(line))

    def range(self, span: Span) -> types.Range:
        return types.Range(self._position(*span[:2]), self._position(*span[2:]))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri, self.range(span))

    def text_edit(self, edit: Edit) -> types.TextEdit:
        return types.TextEdit(self.range(edit.span), edit.text)

    def diagnostic(self, finding: Diagnostic) -> types.Diagnostic:
        related = [
            types.DiagnosticRelatedInformation(self.location(span), printable(message))
            for span, message in finding.secondary
        ]
        span = finding.span
        if span.end_line > span.line:  # Underlining a whole item would hide what else is in it.
            first_line = "".join(self.draft.source.lines[span.line - 1 : span.line])
            span = Span(span.line, span.column, span.line, max(span.column, len(first_line) + 1))
        return types.Diagnostic(
            range=self.range(span),
            message=printable(finding.message + (f"\n{finding.help}" if finding.help else "")),
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            source="escape-author",
            related_information=related or None,
        )

    def completion_item(self, rank: int, offer: Offer) -> types.CompletionItem:
        return types.CompletionItem(
            label=printable(offer.label),
            kind=_ICONS[offer.category][0],
            detail=printable(offer.detail) or None,
            sort_text=f"{rank:06}",
            filter_text=offer.matches,
            text_edit=self.text_edit(offer.edit),
        )

    def document_symbol(self, symbol: Symbol) -> types.DocumentSymbol:
        return types.DocumentSymbol(
            name=printable(symbol.name),
            kind=_ICONS[symbol.category][1],
            detail=printable(symbol.detail),
            range=self.range(symbol.span),
            selection_range=self.range(symbol.name_span),
            children=[self.document_symbol(child) for child in symbol.children],
        )

    def flat_symbols(self, symbol: Symbol, parent: str | None) -> list[types.SymbolInformation]:
        """The outline for editors that take no tree. A state means little without its owner."""
        name = printable(symbol.name)
        own = types.SymbolInformation(
            name=name,
            kind=_ICONS[symbol.category][1],
            location=self.location(symbol.span),
            container_name=parent,
        )
        things = (child for child in symbol.children if child.category != "state")
        return [own, *(each for thing in things for each in self.flat_symbols(thing, name))]

    def _position(self, line: int, column: int) -> types.Position:
        lines = self.draft.source.lines
        if line > len(lines):
            line, column = len(lines), len(lines[-1]) + 1
        units = self._codec.client_num_units(lines[line - 1][: column - 1])
        return types.Position(line - 1, units + (self._mark_units if line == 1 else 0))
