"""A folder of official texts: finding a pinned provision in it, and its digest."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from lexhorn.compiler.load import files_under
from lexhorn.compiler.vocabulary import Pin
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.source import Fault, InputError, did_you_mean

DIGEST_LENGTH = 12


def normalised(text: str) -> str:
    """Without the spacing, width and Markdown marks that differ between copies of one text."""
    return re.sub(r"[\s*#]+", "", unicodedata.normalize("NFKC", text))


def digest(text: str) -> str:
    return hashlib.sha256(normalised(text).encode()).hexdigest()[:DIGEST_LENGTH]


class OfficialTexts:
    """Texts are `.md` or `.txt` files, at any depth, named in pins by their stem."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder of official texts")
        self.folder = folder
        self._paths: dict[str, list[Path]] = {}
        for path in files_under(folder, ".md", ".txt", ".tsv"):
            self._paths.setdefault(path.stem, []).append(path)
        self._lines: dict[str, list[str]] = {}

    def lines(self, pin: Pin) -> list[str]:
        """The whole text that a pin names, without its empty lines."""
        if pin.text not in self._lines:
            paths = self._paths.get(pin.text, [])
            if not paths:
                help = did_you_mean(pin.text, self._paths) or "name a file there, without its folder or suffix"
                raise Fault("source", pin.span, f"{self.folder} holds no text called {pin.text}", help)
            if len(paths) > 1:
                raise Fault("source", pin.span, f"both {paths[0]} and {paths[1]} have this name", "rename one")
            text = read_text(paths[0], limits.PACK_BYTES)
            self._lines[pin.text] = [line.strip() for line in text.split("\n") if line.strip()]
        return self._lines[pin.text]

    def provision(self, pin: Pin) -> str:
        """Each heading narrows the text to the lines from the first that starts with it to the next of its kind."""
        lines = self.lines(pin)
        for heading in pin.headings:
            section = _section(lines, heading)
            if not section:
                help = "copy the words that start the provision's first line"
                raise Fault("source", pin.span, f"no line of {pin.text} starts with {heading}", help)
            lines = section
        return "\n".join(lines)

    def first_line(self, pin: Pin) -> str:
        """The line that starts the outermost provision that a pin names."""
        return self.provision(replace(pin, headings=pin.headings[:1])).partition("\n")[0]

    def provisions_like(self, pins: Sequence[Pin]) -> dict[str, str]:
        """The first line and the heading of each provision that is numbered as most of these pins are."""
        shape = Counter(_shape(pin.headings[0]) for pin in pins).most_common(1)[0][0]
        bare = {line: line.lstrip("#* ") for line in self.lines(pins[0])}
        numbered = {line: text for line, text in bare.items() if shape and _shape(text[:40]) == shape}
        return {line: _heading(text, len(shape) - 2) for line, text in numbered.items()}


def _heading(line: str, number_at: int) -> str:
    """Up to the first space after the number, if one comes soon."""
    end = re.search(r"\s|$", line[max(number_at, 0) : number_at + 16])
    return line[: max(number_at, 0) + (end.start() if end else 0)]


def _section(lines: Sequence[str], heading: str) -> list[str]:
    start = next((n for n, line in enumerate(lines) if line.lstrip("#* ").startswith(heading)), None)
    if start is None:
        return []
    level, shape = _level(lines[start]), _shape(heading)
    for end in range(start + 1, len(lines)):
        is_peer = bool(shape) and _shape(lines[end].lstrip("#* ")[: len(heading) + 12]) == shape
        if is_peer or 0 < _level(lines[end]) <= (level or 6):
            return list(lines[start:end])
    return list(lines[start:])


def _level(line: str) -> int:
    return len(line) - len(line.lstrip("#"))


def _shape(heading: str) -> str:
    """A heading up to the character after its number, with the number masked: `Section 12.` gives `Section 0.`."""
    runs = ["".join(run) for _, run in groupby(heading, key=str.isnumeric)]
    first = next((n for n, run in enumerate(runs) if run.isnumeric()), None)
    if first is None:
        return ""
    return "".join(runs[:first]) + ("0" if runs[first].isascii() else "N") + "".join(runs[first + 1 :])[:1]
