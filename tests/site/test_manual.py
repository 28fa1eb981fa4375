"""The manual's examples run, and its tables name what the product has."""

import re
import shlex

import pytest
from support import ROOT
from typer.main import get_command

from lexhorn.adjudicator import result
from lexhorn.adjudicator.notices import MESSAGES
from lexhorn.cli.main import application
from lexhorn.compiler.load import compile_sources
from lexhorn.grammar.source import Source

DOCS = ROOT / "site/docs"
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [path.name for path in sorted(DOCS.glob("*.md")) if "```console" in page(path.name)])
def test_a_page_prints_what_it_shows(name, lexhorn, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, title, body in BLOCK.findall(page(name)):
        if title.startswith("in "):
            assert body in (tmp_path / title.removeprefix("in ")).read_text(encoding="utf-8")
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in body.splitlines(True) if line[0] != mark) for mark in "+-")
            text = (tmp_path / title).read_text(encoding="utf-8")
            assert old in text
            write(title, text.replace(old, new))
        elif title:
            write(title, body)
        elif kind == "console":
            command, _, shown = body.partition("\n")
            ran = lexhorn(*shlex.split(command.removeprefix("$ lexhorn")))
            assert re.fullmatch(".*".join(map(re.escape, shown.split("…\n"))), ran.out, re.DOTALL), ran
            differs = command.startswith("$ lexhorn diff") and "0 changed" not in ran.out
            assert ran.code == (differs or "\n  failed " in shown)


def test_the_examples_of_the_language_are_one_pack():
    examples = [body for kind, title, body in BLOCK.findall(page("language.md")) if kind == "law" and not title]
    assert compile_sources([Source("language.md", "\n".join(examples))]).diagnostics == []


def test_every_command_and_flag_is_in_the_manual():
    pages = [page(path.name) for path in DOCS.glob("*.md")]
    for name, command in get_command(application()).commands.items():
        about = "".join(text for text in pages if re.search(rf"(`|lexhorn ){name}\b", text))
        flags = (option.opts[0] for option in command.params if option.opts[0].startswith("--"))
        assert about and [flag for flag in flags if flag not in about] == [], name


def test_every_key_of_a_result_is_in_the_manual():
    models = (result.Result, result.Defendant, result.ArticleResult, result.Count, result.Sentence)
    keys = {*MESSAGES, *(key for model in models for key in model.model_fields)}
    assert {key for key in keys if f"`{key}`" not in page("results.md")} == set()
