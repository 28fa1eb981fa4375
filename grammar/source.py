"""Source files, places in them, and the findings that point there."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate
from typing import Literal

from lexhorn.grammar.records import record

EXCERPT_WIDTH = 160


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    text: str

    def __repr__(self) -> str:
        return f"Source({self.name!r})"

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def line(self, number: int) -> str:
        return self.text[self.line_starts[number - 1] : self.line_starts[number] - 1]


@record()
class Span:
    """A stretch of a source. Lines and columns count characters, from 1."""

    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        """The words on one line, without comments."""
        written = self.source.text[self.start : self.end]
        if "#" in written:
            written = " ".join(line.partition("#")[0] for line in written.split("\n"))
        return " ".join(written.split())

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


@record()
class Diagnostic:
    code: str
    span: Span
    message: str
    help: str = ""
    severity: Literal["error", "warning"] = "error"
    note: str = ""

    def __str__(self) -> str:
        lines = [f"{self.span}: {self.severity}: {self.message} [{self.code}]", *_excerpt(self.span)]
        if self.help:
            lines.append(f"  help: {self.help}")
        lines += [f"  {line}" for line in self.note.splitlines()]
        return "\n".join(lines)


class InputError(Exception):
    """Bad input. The message names the file, the place and the cause."""


class Fault(Exception):
    """Abandons one construct, so that the others can still be checked."""

    def __init__(self, code: str, span: Span, message: str, help: str = "") -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(code, span, message, help)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion for a misspelt word, or nothing."""
    spellings = {name.casefold(): name for name in sorted(known)}
    close = get_close_matches(word[:80].casefold(), spellings, n=1)
    return f"did you mean {spellings[close[0]]}?" if close else ""


def suggest(word: str, known: Iterable[str], fallback: str = "") -> str:
    """The likeliest spelling, else the choices if they are few, else `fallback`."""
    names = list(known)
    choices = f"choose from {', '.join(names)}" if 0 < len(names) <= 20 else ""
    return did_you_mean(word, names) or choices or fallback


def display_width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text
    )


def _excerpt(span: Span) -> list[str]:
    line, offset = span.source.line(span.line), span.column - 1
    first = max(0, offset - EXCERPT_WIDTH // 2) if len(line) > EXCERPT_WIDTH else 0
    shown = "".join(" " if unicodedata.category(char) == "Cc" else char for char in line[first : first + EXCERPT_WIDTH])
    offset -= first
    marked = shown[offset : offset + span.end - span.start]
    gutter = " " * len(str(span.line))
    carets = " " * display_width(shown[:offset]) + "^" * max(1, display_width(marked))
    return [f"  {span.line} | {shown.rstrip()}", f"  {gutter} | {carets}"]
