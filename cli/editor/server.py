"""The Language Server Protocol, over standard input and output."""

import gc
import os
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

from lexhorn.cli.common import counted
from lexhorn.cli.editor.completion import offers
from lexhorn.cli.editor.diagnose import Diagnoser
from lexhorn.cli.editor.hover import declarations, hover_text
from lexhorn.cli.editor.packs import Packs, Snapshot
from lexhorn.cli.editor.rename import Refused, data_files_naming, places_to_rename, require_renamable
from lexhorn.cli.editor.symbols import Mention
from lexhorn.cli.findings import full_message
from lexhorn.compiler.parse_cache import FOLDER_VARIABLE
from lexhorn.grammar.formatter import Unformattable, format_source
from lexhorn.grammar.source import Diagnostic, Source, Span

SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
ICONS = {
    "keyword": lsp.CompletionItemKind.Keyword,
    "fact": lsp.CompletionItemKind.Field,
    "term": lsp.CompletionItemKind.Function,
    "action": lsp.CompletionItemKind.Event,
    "article": lsp.CompletionItemKind.Reference,
    "sanction": lsp.CompletionItemKind.Class,
    "unit": lsp.CompletionItemKind.Unit,
    "value": lsp.CompletionItemKind.EnumMember,
}


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls would apply a partial edit by Python's lines, which also end at U+2028.
        super().__init__("lexhorn", version("lexhorn"), text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
        self.packs = Packs()
        self.diagnoser = Diagnoser(self.packs, self.publish, self.failed)
        # Editors escape a path in different ways, so an open file keeps the URI that it came with.
        self.uris: dict[str, str] = {}
        self._published: dict[str, set[str]] = {}

    def uri(self, name: str) -> str:
        return self.uris.get(name) or Path(name).as_uri()

    def document(self, name: str) -> TextDocument | None:
        return self.workspace.get_text_document(self.uris[name]) if name in self.packs.buffers else None

    def _mark(self, source: Source, line: int) -> str:
        """A byte-order mark that the editor left in its buffer, and that its columns therefore count."""
        document = self.document(source.name) if line == 0 else None
        return "\ufeff" if document and document.source.startswith("\ufeff") else ""

    def position(self, source: Source, offset: int) -> lsp.Position:
        place = Span(source, min(offset, len(source.text)), offset)
        before = self._mark(source, place.line - 1) + source.line(place.line)[: place.column - 1]
        return lsp.Position(place.line - 1, self.workspace.position_codec.client_num_units(before))

    def offset(self, source: Source, position: lsp.Position) -> int:
        if position.line >= len(source.line_starts) - 1:
            return len(source.text)
        width = self.workspace.position_codec.client_num_units
        offset, left = source.line_starts[position.line], position.character - width(self._mark(source, position.line))
        for char in source.line(position.line + 1):
            if (left := left - width(char)) < 0:
                break
            offset += 1
        return offset

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.source, span.start), self.position(span.source, span.end))

    def location(self, mention: Mention) -> lsp.Location:
        return lsp.Location(self.uri(mention.span.source.name), self.range(mention.span))

    def find(self, document: lsp.TextDocumentIdentifier, position: lsp.Position) -> tuple[Snapshot, Mention | None]:
        snapshot = self.packs.snapshot(name := _name(document.uri))
        source = next((source for source in snapshot.sources if source.name == name), None)
        return snapshot, snapshot.index.at(source, self.offset(source, position)) if source else None

    def publish(self, root: str, findings: list[Diagnostic]) -> None:
        """Open files always hear, and others only when they have findings or had some."""
        by_file: defaultdict[str, list[lsp.Diagnostic]] = defaultdict(list)
        for finding in findings:
            by_file[finding.span.source.name].append(
                lsp.Diagnostic(
                    self.range(finding.span),
                    full_message(finding),
                    SEVERITIES[finding.severity],
                    finding.code,
                    source="lexhorn",
                )
            )
        opened = {name for name in self.packs.buffers if self.packs.root_of(name) == root}
        had, self._published[root] = self._published.get(root, set()), set(by_file)
        for name in sorted({*by_file, *had, *opened}):
            document = self.document(name)
            self.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(self.uri(name), by_file[name], document.version if document else None)
            )

    def failed(self, error: Exception) -> None:
        self.warn(f"Lexhorn could not finish checking: {error}")

    def warn(self, message: str) -> None:
        self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Warning, message))


server = Server()


def serve() -> None:
    # The trees stay in memory. On disk, every keystroke would leave one behind.
    os.environ[FOLDER_VARIABLE] = "off"
    gc.disable()
    try:
        server.start_io()
    finally:
        server.diagnoser.stop()


def _name(uri: str) -> str:
    return (to_fs_path(uri) if uri.startswith("file:") else None) or uri


@server.feature(lsp.INITIALIZE)
def initialize(ls: Server, params: lsp.InitializeParams) -> None:
    options = params.initialization_options
    folders = options.get("packs") if isinstance(options, dict) else None
    named = [folder for folder in folders if isinstance(folder, str)] if isinstance(folders, list) else []
    ls.packs.roots = [Path(os.path.abspath(Path(ls.workspace.root_path or "", folder))) for folder in named]


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def opened(ls: Server, params: lsp.DidOpenTextDocumentParams) -> None:
    _edited(ls, params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def changed(ls: Server, params: lsp.DidChangeTextDocumentParams) -> None:
    _edited(ls, params.text_document.uri)


def _edited(ls: Server, uri: str) -> None:
    ls.uris[name := _name(uri)] = uri
    ls.packs.edit(name, ls.workspace.get_text_document(uri).source)
    ls.diagnoser.changed(name)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def closed(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    ls.packs.close(name := _name(params.text_document.uri))
    ls.diagnoser.changed(name)


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed_on_disk(ls: Server, params: lsp.DidChangeWatchedFilesParams) -> None:
    if any(_name(change.uri) not in ls.packs.buffers for change in params.changes):
        ls.diagnoser.changed(*ls.packs.buffers)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    snapshot, mention = ls.find(params.text_document, params.position)
    if mention and (text := hover_text(snapshot.index, mention)):
        return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text), ls.range(mention.span))
    return None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(ls: Server, params: lsp.DefinitionParams) -> list[lsp.Location]:
    snapshot, mention = ls.find(params.text_document, params.position)
    return [ls.location(found) for found in declarations(snapshot.index, mention)] if mention else []


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def references(ls: Server, params: lsp.ReferenceParams) -> list[lsp.Location]:
    snapshot, mention = ls.find(params.text_document, params.position)
    found = snapshot.index.mentions_of(mention.symbols) if mention else []
    return [ls.location(other) for other in found if params.context.include_declaration or not other.statement]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(ls: Server, params: lsp.PrepareRenameParams) -> lsp.Range:
    try:
        return ls.range(require_renamable(ls.find(params.text_document, params.position)[1]).span)
    except Refused as refusal:
        raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def rename(ls: Server, params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    snapshot, mention = ls.find(params.text_document, params.position)
    try:
        spans = places_to_rename(snapshot, require_renamable(mention), params.new_name)
    except Refused as refusal:
        raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None
    edits: defaultdict[str, list[lsp.TextEdit]] = defaultdict(list)
    for span in spans:
        edits[ls.uri(span.source.name)].append(lsp.TextEdit(ls.range(span), params.new_name))
    if others := data_files_naming(snapshot.root, spans[0].text):
        shown = ", ".join(path.name for path in others[:5])
        ls.warn(f"Only .law files change. `{spans[0].text}` is also in {counted(len(others), 'file')}: {shown}")
    return lsp.WorkspaceEdit(changes=dict(edits))


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION)
def completion(ls: Server, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if (source := ls.packs.buffers.get(_name(params.text_document.uri))) is None:
        return []
    offset = ls.offset(source, params.position)
    start, found = offers(ls.packs.snapshot(source.name).index, source, offset)
    replaced = ls.range(Span(source, start, offset))
    return [
        lsp.CompletionItem(
            o.text, kind=ICONS[o.kind], detail=o.detail or None, text_edit=lsp.TextEdit(replaced, o.text)
        )
        for o in found
    ]


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def formatting(ls: Server, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit] | None:
    if (source := ls.packs.buffers.get(_name(params.text_document.uri))) is None:
        return None
    try:
        text = format_source(source)
    except Unformattable as refusal:
        # A syntax error is underlined already.
        if not source.file.errors:
            ls.warn(str(refusal))
        return None
    ending = "\r\n" if "\r\n" in ls.workspace.get_text_document(params.text_document.uri).source else "\n"
    whole = ls.range(Span(source, 0, len(source.text)))
    return [] if text == source.text else [lsp.TextEdit(whole, text.replace("\n", ending))]
