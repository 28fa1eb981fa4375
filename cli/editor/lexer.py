"""A Pygments lexer for `.law` files. It reads the VS Code extension's patterns, so that the two cannot drift apart."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import regex
from pygments import token  # type: ignore[import-untyped]
from pygments.lexer import Lexer  # type: ignore[import-untyped]

# By the first two parts of a TextMate scope.
TOKENS = {
    "comment.line": token.Comment.Single,
    "markup.quote": token.String.Doc,
    "string.quoted": token.String.Double,
    "storage.type": token.Keyword.Declaration,
    "keyword.control": token.Keyword,
    "keyword.operator": token.Operator.Word,
    "support.function": token.Name.Builtin,
    "support.type": token.Keyword.Type,
    "constant.language": token.Keyword.Constant,
    "constant.numeric": token.Number,
    "variable.parameter": token.Name.Attribute,
    "variable.other": token.Name,
}


@cache
def _patterns() -> tuple[Any, list[Any]]:
    """One pattern with a group for each rule. As in TextMate, the earliest match wins, and then the first rule."""
    grammar = files("lexhorn.cli.editor").joinpath("vscode", "law.tmLanguage.json").read_text(encoding="utf-8")
    rules = json.loads(grammar)["patterns"]
    kinds = [TOKENS[".".join(rule["name"].split(".")[:2])] for rule in rules]
    return regex.compile("|".join(f"({rule['match']})" for rule in rules)), kinds


class LawLexer(Lexer):  # type: ignore[misc]
    name = "Lexhorn"
    aliases = ["law", "lexhorn"]  # noqa: RUF012
    filenames = ["*.law"]  # noqa: RUF012

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, Any, str]]:
        pattern, kinds = _patterns()
        done = 0
        for line in regex.finditer(r"[^\n]+", text):
            for match in pattern.finditer(line[0]):
                start = line.start() + match.start()
                if done < start:
                    yield done, token.Text, text[done:start]
                yield start, kinds[match.lastindex - 1], match[0]
                done = start + len(match[0])
        if done < len(text):
            yield done, token.Text, text[done:]
