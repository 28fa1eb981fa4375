"""A source in the one layout. Line breaks and words are the author's; the space around them is not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from itertools import zip_longest
from typing import Any

from lark import Token

from lexhorn.grammar.layout import STRING_OR_COMMENT, joined, lines_of
from lexhorn.grammar.parse import QUOTE, LogicalLine, logical_lines, parse
from lexhorn.grammar.source import InputError, Source, Span
from lexhorn.grammar.words import spellings, tokens_of

INDENT = "  "
# These may stand line upon line. Every other declaration has an empty line above and below.
LISTED = ("sanction", "unit", "term", "action")
TIGHT_BEFORE = (")", ",", ":", "%")


class Unformattable(InputError):
    """The source has a syntax error, or would not mean the same once formatted."""


@dataclass(frozen=True, slots=True)
class _Row:
    """One line of code. `end` is where the code ends in the source, and so where a comment may start."""

    depth: int
    code: str
    end: int
    declares: str = ""


def format_source(source: Source) -> str:
    file = parse(source)
    if file.errors:
        raise Unformattable("\n".join(map(str, file.errors)))
    rows = dict(row for logical in logical_lines(lines_of(source)) for row in _rows(source, logical))
    text = "".join(f"{line}\n" for line in _arranged(source, rows))
    if text != source.text:
        _confirm(source, file.declarations, Source(source.name, text))
    return text


def _rows(source: Source, logical: LogicalLine) -> Iterator[tuple[int, _Row]]:
    """By line number."""
    first = logical.lines[0]
    if logical.rule == QUOTE:
        number = Span(source, first.start, first.start).line
        written = source.line(number).strip()
        code = written if written.startswith(">=") else f"{written[0]} {written[1:].lstrip()}".rstrip()
        yield number, _Row(logical.depth, code, first.start + len(written))
        return
    text, span = joined(source, logical.lines)
    codes: dict[int, str] = {}
    ends: dict[int, int] = {}
    for start, word, tight in _words(tokens_of(text, logical.rule)):
        number = Span(source, span.start + start, span.start + start).line
        codes[number] = word if number not in codes else codes[number] + ("" if tight else " ") + word
        ends[number] = span.start + start + len(word)
    for position, (number, depth) in enumerate(zip(codes, _depths(logical), strict=True)):
        declares = re.split(r"\W", first.code)[0] if position == logical.depth == 0 else ""
        yield number, _Row(depth, codes[number], ends[number], declares)


def _words(tokens: list[Token]) -> Iterator[tuple[int, str, bool]]:
    """Each word, with its offset and whether it touches the one before."""
    clings = False
    for position, token in enumerate(tokens):
        before = tokens[position - 1] if position else None
        # A phrase such as `up to` is one token, which may run over two lines.
        pattern = r"\w+|\S" if token.type in spellings() else r".+"
        for piece in re.finditer(pattern, token):
            inside_phrase = piece.start() > 0 and piece[0] in "(."
            opens_labels = token == "(" and before is not None and before.type == "NAME"
            tight = clings or inside_phrase or opens_labels or piece[0] in TIGHT_BEFORE
            yield (token.start_pos or 0) + piece.start(), piece[0], tight
            clings = piece[0] in ("(", ".") or (token.type == "MINUS" and not _ends_operand(before))


def _ends_operand(token: Token | None) -> bool:
    return token is not None and token.type in ("NAME", "NUMBER", "DATE", "PERCENT", "RPAR", "_JUDGMENT_DATE")


def _depths(logical: LogicalLine) -> Iterator[int]:
    """A continuation is one level in, and deeper where the author nested it under another."""
    yield logical.depth
    margins: list[int] = []
    for line in logical.lines[1:]:
        margins = [*(margin for margin in margins if margin < line.indent), line.indent]
        # A heading runs on two levels in, so that it is not taken for a member.
        runs_on = logical.opens is not None and not line.code.startswith('"')
        yield logical.depth + (2 if runs_on else 1 if logical.opens else len(margins))


def _arranged(source: Source, rows: dict[int, _Row]) -> Iterator[str]:
    """The code, with the comments and empty lines that stand between."""
    between: list[str] = []
    above: _Row | None = None
    declared, started = "", False
    for number in range(1, len(source.line_starts) + 1):
        at_end = number == len(source.line_starts)
        row = rows.get(number)
        if row is None and not at_end:
            between.append(source.line(number).rstrip())
            continue
        gap = _gap(between, above, row)
        if row and row.declares:
            if declared and not (declared in LISTED and row.declares in LISTED) and "" not in gap:
                gap.insert(sum(line.startswith(INDENT) for line in gap), "")
            declared = row.declares
        while at_end and gap and not gap[-1]:
            gap.pop()
        for line in gap:
            if line or started:
                started = True
                yield line
        if row:
            comment = source.text[row.end : source.line_starts[number] - 1].strip()
            yield INDENT * row.depth + row.code + (f"  {comment}" if comment else "")
            between, above, started = [], row, True


def _gap(lines: list[str], above: _Row | None, below: _Row | None) -> list[str]:
    """A comment stands level with the code below it, but an indented one that ends a declaration stays in it."""
    gap: list[str] = []
    depth = below.depth if below else 0
    trailing = depth == 0 and above is not None and above.depth > 0
    for line in lines:
        if line:
            trailing = trailing and line[0].isspace()
            gap.append(INDENT * (1 if trailing else depth) + line.lstrip())
        elif gap[-1:] != [""]:
            gap.append("")
    return gap


def _confirm(source: Source, declarations: object, formatted: Source) -> None:
    again = parse(formatted)
    same_tree = not again.errors and all(a == b for a, b in zip_longest(_flat(declarations), _flat(again.declarations)))
    if not same_tree or comments(source) != comments(formatted):
        what = "its comments" if same_tree else "what it means"
        raise Unformattable(f"{source.name}: left as it is, since formatting would change {what}; this is a bug")


def comments(source: Source) -> list[str]:
    """Found apart from the formatter's own way, so that each checks the other."""
    matches = (match[0] for line in source.text.split("\n") for match in STRING_OR_COMMENT.finditer(line))
    return [match.rstrip() for match in matches if match[0] in "#＃"]


def _flat(value: Any) -> Iterator[object]:
    """A tree without its spans, in an order from which it could be rebuilt."""
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, tuple):
            yield len(value)
            pending += value
        elif is_dataclass(value):
            yield type(value)
            pending += (getattr(value, field.name) for field in fields(value) if field.name != "span")
        else:
            yield value
