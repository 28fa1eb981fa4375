"""The VS Code extension and the Pygments lexer, held to the grammar's keywords."""

import json
import re
import tomllib
from importlib.metadata import EntryPoint

import pytest
from pygments import token
from support import ROOT

from lexhorn.cli.editor.lexer import LawLexer
from lexhorn.compiler.quantities import BUILT_IN_TYPES
from lexhorn.grammar.layout import joined, lines_of
from lexhorn.grammar.parse import QUOTE, logical_lines
from lexhorn.grammar.source import Source
from lexhorn.grammar.words import keywords, spellings, tokens_of

EXTENSION = ROOT / "cli/editor/vscode"


def read(name):
    return json.loads((EXTENSION / name).read_text(encoding="utf-8"))


def words_under(*scopes):
    patterns = (rule["match"] for rule in read("law.tmLanguage.json")["patterns"] if rule["name"].startswith(scopes))
    return {word for pattern in patterns for word in re.findall("[a-z]+", re.sub(r"\\.", " ", pattern))}


def test_the_patterns_hold_the_grammars_keywords_and_no_other():
    assert words_under("keyword", "storage", "support") == keywords() | set(BUILT_IN_TYPES)


def test_every_keyword_of_the_manuals_examples_is_coloured():
    page = (ROOT / "site/docs/language.md").read_text(encoding="utf-8")
    source = Source("language.md", "\n".join(re.findall(r"^```law.*?\n(.*?)^```", page, re.MULTILINE | re.DOTALL)))
    pieces = list(LawLexer().get_tokens_unprocessed(source.text))
    assert "".join(text for _, _, text in pieces) == source.text
    kinds = [kind for _, kind, text in pieces for _ in text]
    seen = set()
    for logical in (logical for logical in logical_lines(lines_of(source)) if logical.rule != QUOTE):
        text, span = joined(source, logical.lines)
        for word in (word for word in tokens_of(text, logical.rule) if word.type in spellings()):
            assert kinds[span.start + word.start_pos] not in (token.Name, token.Text), (word, text)
            seen.add(word.type)
    assert len(seen) > 0.8 * len(spellings())


@pytest.mark.parametrize(
    ("line", "text", "kind"),
    [
        ("  stage: integer", "stage", token.Name.Attribute),
        ("  condition order or 盗窃in", "order", token.Name),
        ("  condition order or 盗窃in", "盗窃in", token.Name),
        ('  charge "a # b" # or', '"a # b"', token.String.Double),
        ('  charge "a # b" # or', "# or", token.Comment.Single),
        ("  > if and when", "  > if and when", token.String.Doc),
        ("  repealed on 2021-03-01", "2021-03-01", token.Number),
    ],
)
def test_colours(line, text, kind):
    assert (kind, text) in LawLexer().get_tokens(line)


def test_pygments_can_find_the_lexer():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert EntryPoint("law", project["entry-points"]["pygments.lexers"]["law"], "").load() is LawLexer


def test_the_extension_names_its_own_files():
    manifest = read("package.json")
    [language], [grammar] = manifest["contributes"]["languages"], manifest["contributes"]["grammars"]
    assert read(language["configuration"])["comments"] == {"lineComment": "#"}
    assert read(grammar["path"])["scopeName"] == grammar["scopeName"]
    settings = re.findall(r'settings\.get\("(\w+)"\)', (EXTENSION / manifest["main"]).read_text(encoding="utf-8"))
    assert {f"lexhorn.{name}" for name in settings} == manifest["contributes"]["configuration"]["properties"].keys()
