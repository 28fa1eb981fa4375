"""Lark's parse errors, in words."""

import re

from lark import Lark, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from lexhorn.grammar.source import Fault, Span, did_you_mean

WORDS = {
    "NAME": "a name",
    "ID": "a number or name",
    "DATE": "a date such as 2021-03-01",
    "NUMBER": "a number",
    "STRING": "text in double quotes",
    "COMPARE": "a comparison",
    "$END": "the end of the line",
    "_ONE_OF": "`one of`",
    "_UP_TO": "`up to`",
}
MOST_CHOICES = 24


def explain(error: UnexpectedInput, parser: Lark, text: str, line: Span) -> Fault:
    def at(start: int, length: int) -> Span:
        return Span(line.source, line.start + start, line.start + start + length)

    if isinstance(error, UnexpectedToken):
        expected = error.accepts or error.expected
        found, start = str(error.token), error.token.start_pos or 0
    else:
        assert isinstance(error, UnexpectedCharacters)
        expected, start = error.allowed or set(), error.pos_in_stream or 0
        found = text[start]
    keywords = sorted(t.pattern.value for t in parser.terminals if t.name in expected and t.pattern.type == "str")
    choices = [WORDS[name] for name in sorted(expected) if name in WORDS] + [f"`{word}`" for word in keywords]
    wanted = f"expected {_either(choices[:MOST_CHOICES])}" if choices else "remove it"

    if not found:
        if (opening := _unclosed(text)) is not None:
            return Fault("syntax", at(opening, 1), "this bracket is never closed", "add `)` where it should end")
        return Fault("syntax", at(len(text), 1), "the line ends too soon", wanted)
    if found == '"':
        return Fault("syntax", at(start, 1), "this text is never closed", 'add `"` before the end of the line')
    if found[0] == "," and re.match(r"\d,\d{3}", text[start - 1 : start + 4]):
        wanted = "group digits with `_`, as in 30_000"
    elif found[0] == ")" and _unclosed(text[:start]) is None:
        wanted = "no bracket is open here, so remove it"
    elif guess := did_you_mean(found, [word for word in keywords if word != found]):
        wanted = guess
    elif text[start - 1 : start] == "\n":
        wanted += "; a line indented deeper continues the one above, so check the indentation"
    shown = found[:40] if found.isprintable() else ascii(found[:40])
    return Fault("syntax", at(start, len(found)), f"`{shown}` cannot stand here", wanted)


def _either(choices: list[str]) -> str:
    return choices[0] if len(choices) == 1 else f"{', '.join(choices[:-1])} or {choices[-1]}"


def _unclosed(text: str) -> int | None:
    opened = []
    for match in re.finditer(r'"(?:[^"\\\n]|\\.)*"|[()]', text):
        if match[0] == "(":
            opened.append(match.start())
        elif match[0] == ")" and opened:
            opened.pop()
    return opened[-1] if opened else None
