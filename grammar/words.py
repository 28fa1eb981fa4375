"""The words of the language, read from the grammar, and those that may come next on a line."""

import re
from functools import cache

from lark import Token, UnexpectedInput

from lexhorn.grammar.parse import line_parser


@cache
def spellings() -> dict[str, tuple[str, ...]]:
    """Each terminal that is a word or a phrase, with the ways to write it."""
    found = {}
    for terminal in line_parser().terminals:
        pattern = terminal.pattern.value
        for written, plain in ((r"\s+", " "), (r"\s*", ""), (r"\b", ""), (r"\(", "("), (r"\.", ".")):
            pattern = pattern.replace(written, plain)
        if re.fullmatch(r"[a-z][a-z |]*[(.]?", pattern):
            found[terminal.name] = tuple(pattern.split("|"))
    return found


def keywords() -> set[str]:
    return {word for phrases in spellings().values() for phrase in phrases for word in re.findall("[a-z]+", phrase)}


def tokens_of(text: str, rule: str) -> list[Token]:
    """Which words are keywords depends on their place, so the parser drives the lexer."""
    return line_parser().parse_interactive(text, start=rule).exhaust_lexer()


def what_follows(text: str, rule: str) -> tuple[list[Token], set[str]]:
    """The tokens of an unfinished line, and the terminals that could be next: none, if it is already wrong."""
    parser = line_parser().parse_interactive(text, start=rule)
    try:
        return parser.exhaust_lexer(), set(parser.accepts())  # type: ignore[no-untyped-call]
    except UnexpectedInput:
        return [], set()
