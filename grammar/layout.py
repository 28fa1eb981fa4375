"""Indentation to blocks: a line, with the deeper lines under it."""

import re
from dataclasses import dataclass

from lexhorn.grammar.source import Source, Span

FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0x201C: 0x22, 0x201D: 0x22}
# Strings keep their characters; curly quotes are ones too, since Chinese keyboards type them.
STRING_OR_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*")|“([^”"\n]*)”|[#＃].*')


@dataclass(frozen=True, slots=True)
class Line:
    start: int
    indent: int
    code: str


@dataclass(frozen=True, slots=True)
class Block:
    head: tuple[Line, ...]
    body: tuple[Line, ...]


def lines_of(source: Source) -> list[Line]:
    """The lines that hold code, with no comments, in half-width characters, each in its own column."""
    lines = []
    for start, raw in zip(source.line_starts, source.text.split("\n"), strict=False):
        content = raw.lstrip()
        margin = raw[: len(raw) - len(content)]
        code = content if content.startswith(">") and not content.startswith(">=") else _code(content)
        if code := code.rstrip():
            indent = len(margin.replace("\u3000", "  ").expandtabs(4))
            lines.append(Line(start + len(margin), indent, code))
    return lines


def blocks(lines: tuple[Line, ...] | list[Line]) -> list[Block]:
    found, position = [], 0
    while position < len(lines):
        first, end = lines[position], position + 1
        while end < len(lines) and lines[end].indent > first.indent:
            end += 1
        split = position + 1
        while split < end and _code(lines[split - 1].code).rstrip().endswith(","):
            split += 1
        found.append(Block(tuple(lines[position:split]), tuple(lines[split:end])))
        position = end
    return found


def joined(source: Source, lines: tuple[Line, ...]) -> tuple[str, Span]:
    """Lines as one text, padded so that each offset is still the file's."""
    start = end = lines[0].start
    pieces = []
    for line in lines:
        pieces += ["\n" * (line.start - end), line.code]
        end = line.start + len(line.code)
    return "".join(pieces), Span(source, start, end)


def _code(text: str) -> str:
    pieces, position = [], 0
    for match in STRING_OR_COMMENT.finditer(text):
        pieces.append(text[position : match.start()].translate(FULL_WIDTH))
        pieces.append(match[1] or ("" if match[2] is None else f'"{match[2]}"'))
        position = match.end()
    return "".join(pieces) + text[position:].translate(FULL_WIDTH)
