"""The language server, as an editor meets it: over standard input and output."""

import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import pytest_asyncio
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient

pytestmark = pytest.mark.asyncio(loop_scope="module")

WORDS = """\
pack town "The Town Code"
  currency coins

sanction prison from 6 months to 15 years

action steal
  𠀀值: money "what the goods are worth ```"
  place: one of street, home presumed street

term large of steal
"""
RULES = """\
article 10 "盗窃"
  action steal
  define large when total(𠀀值) >= 1000 coins
  condition 𠀀值 > 0 coins and large and place is home
  norm prohibited
  clause 1 "盗窃𠀀\u2028" penalty prison
"""
SERVER = [sys.executable, "-c", "from lexhorn.cli.main import run; run()", "lsp", "--stdio"]


@pytest_lsp.fixture(scope="module", config=ClientServerConfig(server_command=SERVER))
async def client(lsp_client: LanguageClient):
    await lsp_client.initialize_session(lsp.InitializeParams(pytest_lsp.client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


def place(text, words, after=False):
    """Worked out from UTF-16 bytes, apart from the server's way."""
    *lines, last = text[: text.index(words) + after * len(words)].split("\n")
    return lsp.Position(len(lines), len(last.encode("utf-16-le")) // 2)


def range_of(text, words):
    return lsp.Range(place(text, words), place(text, words, after=True))


def applied(text, edits):
    lines = [line.encode("utf-16-le") for line in text.split("\n")]
    data = text.encode("utf-16-le")

    def offset(position):
        return sum(len(line) + 2 for line in lines[: position.line]) + 2 * position.character

    for edit in sorted(edits, key=lambda edit: -offset(edit.range.start)):
        data = data[: offset(edit.range.start)] + edit.new_text.encode("utf-16-le") + data[offset(edit.range.end) :]
    return data.decode("utf-16-le")


@dataclass
class Editor:
    client: LanguageClient
    words: Path
    rules: Path
    text: str = RULES
    version: int = 0

    @property
    def document(self):
        return lsp.TextDocumentIdentifier(self.rules.as_uri())

    def at(self, words, after=False):
        return {"text_document": self.document, "position": place(self.text, words, after)}

    def type(self, text):
        self.text, self.version = text, self.version + 1
        document = lsp.VersionedTextDocumentIdentifier(self.version, self.document.uri)
        change = lsp.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))

    async def finds(self, path, *codes):
        async with asyncio.timeout(120):
            while (found := self.client.diagnostics.get(path.as_uri())) is None or [*codes] != [d.code for d in found]:
                await asyncio.sleep(0.02)
        return found

    async def rename(self, words, name):
        return await self.client.text_document_rename_async(lsp.RenameParams(**self.at(words), new_name=name))


@pytest_asyncio.fixture(loop_scope="module")
async def editor(client, write):
    opened = Editor(client, write("法 典/pack.law", WORDS), write("法 典/part/theft.law", RULES))
    client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(opened.document.uri, "law", 0, RULES))
    )
    yield opened
    client.text_document_did_close(lsp.DidCloseTextDocumentParams(opened.document))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
async def test_an_error_is_placed_after_wide_characters_and_then_cleared(editor, ending):
    editor.type(RULES.replace("penalty prison", "penalty prisn").replace("\n", ending))
    [found] = await editor.finds(editor.rules, "unknown-name")
    assert found.range == range_of(editor.text, "prisn") and "did you mean prison?" in found.message
    editor.type(RULES)
    await editor.finds(editor.rules)
    assert editor.rules.read_text(encoding="utf-8") == RULES


async def test_an_edit_shows_in_a_file_that_is_not_open(editor):
    editor.type(RULES.replace(" and place is home", ""))
    [found] = await editor.finds(editor.words, "unused")
    assert (found.range, found.severity) == (range_of(WORDS, "place"), lsp.DiagnosticSeverity.Warning)
    editor.type(RULES)
    await editor.finds(editor.words)


async def test_the_solver_checks_an_open_file(editor):
    editor.type(RULES.replace("place is home", "place is home and place is street"))
    await editor.finds(editor.rules, "never-holds")


async def test_a_file_that_changes_on_disk_is_read_again(editor):
    await editor.finds(editor.rules)
    editor.words.with_name("scan.law").write_bytes(b"%PDF-1.4")
    event = lsp.FileEvent(editor.words.with_name("scan.law").as_uri(), lsp.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([event]))
    [found] = await editor.finds(editor.words.with_name("scan.law"), "unread")
    assert "a PDF" in found.message


async def test_a_buffer_with_no_file_is_a_pack_of_its_own(client, editor):
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem("untitled:1", "law", 0, "actor")))
    async with asyncio.timeout(120):
        while not client.diagnostics.get("untitled:1"):
            await asyncio.sleep(0.02)
    assert client.diagnostics["untitled:1"][0].code == "pack"
    client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier("untitled:1")))


async def test_hover_works_while_another_line_is_broken(editor):
    editor.type(RULES + "  unless (\n")
    shown = await editor.client.text_document_hover_async(lsp.HoverParams(**editor.at("𠀀值 >")))
    assert shown.contents.value == '````law\naction steal\n  𠀀值: money "what the goods are worth ```"\n````'
    shown = await editor.client.text_document_hover_async(lsp.HoverParams(**editor.at("large and")))
    assert "term large of steal" in shown.contents.value and ">= 1000 coins" in shown.contents.value
    assert await editor.client.text_document_hover_async(lsp.HoverParams(**editor.at("orm prohibited"))) is None


@pytest.mark.parametrize("name", ["𠀀值", "steal", "home", "prison", "coins"])
async def test_definition_in_another_file(editor, name):
    found = await editor.client.text_document_definition_async(lsp.DefinitionParams(**editor.at(name)))
    assert list(found) == [lsp.Location(editor.words.as_uri(), range_of(WORDS, name))]


@pytest.mark.parametrize(("declaration", "lines"), [(True, [6, 2, 3]), (False, [2, 3])])
async def test_references(editor, declaration, lines):
    asked = lsp.ReferenceParams(context=lsp.ReferenceContext(declaration), **editor.at("𠀀值"))
    assert [found.range.start.line for found in await editor.client.text_document_references_async(asked)] == lines


@pytest.mark.parametrize("name", ["𠀀值", "steal", "home", "large", "place"])
async def test_rename_across_files(editor, name):
    changes = (await editor.rename(name, "新名")).changes
    assert applied(WORDS, changes[editor.words.as_uri()]) == WORDS.replace(name, "新名")
    assert applied(RULES, changes[editor.rules.as_uri()]) == RULES.replace(name, "新名")


async def test_rename_tells_of_cases_that_it_leaves(editor, write):
    write("法 典/cases/one.yaml", "facts: [{actor: Ada, action: steal}]")
    await editor.rename("steal", "take")
    assert "one.yaml" in editor.client.messages[-1].message


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("large", "place", "already declared"),
        ("large", "a b", "not a name"),
        ("large", "not", "with that name"),
        ("10", "x", "number"),
    ],
)
async def test_a_harmful_rename_is_refused(editor, old, new, why):
    with pytest.raises(JsonRpcException, match=why):
        await editor.rename(old, new)


async def test_completion_replaces_the_word_being_typed(editor):
    editor.type(RULES + "  unless 𠀀值 > 1 coin and pl")
    items = await editor.client.text_document_completion_async(
        lsp.CompletionParams(**editor.at("coin and pl", after=True))
    )
    [item] = [item for item in items if item.label == "place"]
    assert applied(editor.text, [item.text_edit]) == editor.text + "ace"


@pytest.mark.parametrize(("mark", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
async def test_formatting(editor, mark, ending):
    asked = lsp.DocumentFormattingParams(editor.document, lsp.FormattingOptions(8, False))
    editor.type(mark + RULES.replace("  ", "\t").rstrip().replace("\n", ending))
    edits = await editor.client.text_document_formatting_async(asked)
    assert applied(editor.text, edits) == mark + RULES.replace("\n", ending)
    editor.type("article (")
    assert await editor.client.text_document_formatting_async(asked) is None
