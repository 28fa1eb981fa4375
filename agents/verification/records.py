"""The record: named texts in which a quotation is either found, at a place, or not."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property

from lexhorn.agents.verification.findings import Place
from lexhorn.compiler.official_texts import normalised

SHORTEST_QUOTE = 4
SENTENCE = re.compile(r"(?:[^。！？!?.\n]|\.(?!\s|$))+[。！？!?.]?", re.MULTILINE)
# A point or a comma between digits changes the figure, so it is no mere punctuation.
KEPT = re.compile(r"[^\W_]|[%％]|(?<=\d)[.．](?=\d)")


def bare(text: str) -> str:
    """Without the spacing, punctuation, width and case that differ between two copies of the same words."""
    return "".join(KEPT.findall(normalised(text))).casefold()


def pairs(text: str) -> set[str]:
    letters = bare(text)
    return {letters[at : at + 2] for at in range(len(letters) - 1)}


class Text:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    @cached_property
    def _letters(self) -> tuple[str, list[int]]:
        """The bare text, and where each of its characters stands in the whole."""
        kept = [(normalised(found[0]).casefold(), found.start()) for found in KEPT.finditer(self.text)]
        return "".join(letters for letters, _ in kept), [at for letters, at in kept for _ in letters]

    def place(self, start: int, end: int) -> Place:
        return Place(file=self.name, line=bisect_right(self._line_starts, start), start=start, end=end)

    def find(self, quote: str) -> Place | None:
        wanted, (letters, offsets) = bare(quote), self._letters
        at = letters.find(wanted) if len(wanted) >= SHORTEST_QUOTE else -1
        while at >= 0:
            start, end = offsets[at], offsets[at + len(wanted) - 1] + 1
            if not self._splits_a_number(start) and not self._splits_a_number(end):
                return self.place(start, end)
            at = letters.find(wanted, at + 1)
        return None

    def _splits_a_number(self, at: int) -> bool:
        before, after = self.text[max(at - 2, 0) : at], self.text[at : at + 2]
        return re.search(r"\d[.,]?\|\d|\d\|\.\d", f"{before}|{after}") is not None

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return [found.span() for found in SENTENCE.finditer(self.text) if found[0].strip()]

    def sentence_at(self, at: int) -> tuple[int, int]:
        index = bisect_right(self.sentences, (at, len(self.text))) - 1
        return self.sentences[index] if index >= 0 else (at, at)


class Record:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = {name: Text(name, text) for name, text in texts.items()}

    def find(self, quote: str) -> Place | None:
        return next(filter(None, (text.find(quote) for text in self.texts.values())), None)

    def sentence_at(self, place: Place) -> str:
        text = self.texts[place.file]
        return text.text[slice(*text.sentence_at(place.start or 0))]

    def sentences(self) -> Iterator[tuple[str, Place]]:
        for text in self.texts.values():
            yield from ((text.text[start:end].strip(), text.place(start, end)) for start, end in text.sentences)

    def excerpt(self, about: str, limit: int) -> str:
        """All of it if it fits, or else the sentences that share most words with `about`, in their order."""
        whole = "\n".join(text.text for text in self.texts.values())
        if len(whole) <= limit:
            return whole
        wanted, sentences = pairs(about), [sentence[:limit] for sentence, _ in self.sentences()]
        chosen, room = [], limit
        for index in sorted(range(len(sentences)), key=lambda index: -len(wanted & pairs(sentences[index]))):
            if len(sentences[index]) <= room:
                chosen.append(index)
                room -= len(sentences[index]) + 1
        return "\n".join(sentences[index] for index in sorted(chosen))
