"""Slips that a drafter might make, at places drawn by chance. It shares no code with the audit that they test."""

import csv
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

import regex

from lexhorn.agents.documents.numbers import number
from lexhorn.agents.pack_data import Pattern, Table, load
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.limits import PACK_BYTES
from lexhorn.grammar.source import InputError

MAIN_KINDS = ("offence", "paragraph", "quote", "figure", "instrument")
FURTHER_KINDS = ("general article", "other paragraph", "date")
NEIGHBOURS, CLOSEST_IN_TIME, YEARS_OF_ACTS = 2, 20, 4


class Slips(Table):
    title: Pattern
    pinpoint: Pattern
    article: str
    insert: str
    paragraph: str
    item: Pattern
    basis_end: Pattern
    also_cited: str
    numbered: str
    repealed: Pattern
    outside_subject: Pattern
    quoted_below: Pattern
    quoted_inline: Pattern
    quoted_line: Pattern
    clause: Pattern
    year: Pattern
    date: Pattern
    figure: Pattern
    swaps: list[tuple[str, str]]


@dataclass(frozen=True)
class Slip:
    start: int
    end: int
    instead: str

    def made_in(self, draft: str) -> str:
        return draft[: self.start] + self.instead + draft[self.end :]


class Seeder:
    """`code` is the title of the law whose offences the folder's `charges.tsv` lists."""

    def __init__(self, sources: Path, code: str) -> None:
        self.words, self.code = load(Path(__file__).parent / "words/errors.toml", Slips), code
        if not (sources / "MANIFEST.tsv").is_file():
            raise InputError(f"{sources}: has no MANIFEST.tsv, from which the errors in citations are drawn")
        rows = [row for row in _rows(sources / "MANIFEST.tsv") if row.get("in_force") and row.get("title")]
        paths = (sources / row.get("path", "") for row in rows)
        self.texts = [(r, read_text(p, PACK_BYTES)) for r, p in zip(rows, paths, strict=True) if p.suffix == ".md"]
        charged = (row.get("article", "") for path in sorted(sources.rglob("charges.tsv")) for row in _rows(path))
        self.offences = list(dict.fromkeys(charged))

    def slips(self, draft: str, kind: str, day: date, trials: int, chance: random.Random) -> list[Slip]:
        """Up to `trials` different ones. Every place where the kind can occur is as likely as any other."""
        makers: dict[str, Callable[[], Iterator[list[Slip]]]] = {
            "offence": lambda: self._neighbours(draft, offence=True),
            "general article": lambda: self._neighbours(draft, offence=False),
            "paragraph": lambda: self._paragraphs(draft, lacking=True),
            "other paragraph": lambda: self._paragraphs(draft, lacking=False),
            "quote": lambda: self._quotes(draft),
            "figure": lambda: self._figures(draft, 0, len(draft), self._quoted(draft)),
            "date": lambda: self._dates(draft),
            "instrument": lambda: self._instruments(draft, day),
        }
        places, drawn = list(makers[kind]()), list[Slip]()
        while len(drawn) < trials and (places := [place for place in places if place]):
            place = chance.choice(places)
            drawn.append(place.pop(chance.randrange(len(place))))
        return drawn

    @cached_property
    def _paragraph_counts(self) -> dict[str, int]:
        """The most that each article of the code has had in any edition."""
        counts: dict[str, int] = {}
        for text in (text for row, text in self.texts if regex.match(rf"{regex.escape(self.code)}\b", row["title"])):
            id, count = "", 0
            for line in filter(None, text.split("\n")):
                heading = self.words.pinpoint.match(line)
                if heading or line.startswith("#"):
                    id, count = _id(heading) if heading else "", 0
                count += not self.words.item.match(line)
                counts[id] = max(counts.get(id, 0), count)
        return counts

    def _pinpoints(self, draft: str) -> Iterator[regex.Match[str]]:
        quoted = self._quoted(draft)
        for found in self.words.pinpoint.finditer(draft):
            title = self.words.title.findall(draft, 0, found.start())[-1:]
            is_quoted = any(start <= found.start() < end for start, end in quoted)
            if title and self.code.endswith(title[0]) and not is_quoted and _id(found) in self._paragraph_counts:
                yield found

    def _neighbours(self, draft: str, offence: bool) -> Iterator[list[Slip]]:
        """The paragraph is kept only where the neighbour has one, so that nothing but the article gives it away."""
        general = list(self._paragraph_counts)
        ids = self.offences if offence else general[1 : general.index(self.offences[0]) if self.offences else 0]
        for found in (found for found in self._pinpoints(draft) if _id(found) in ids):
            at, place = ids.index(_id(found)), []
            for id in ids[max(at - NEIGHBOURS, 0) : at] + ids[at + 1 : at + 1 + NEIGHBOURS]:
                article, _, insert = id.partition("-")
                words = self.words.article.format(_like(found["article"], int(article)))
                words += self.words.insert.format(_spelt(int(insert))) if insert else ""
                if found["paragraph"] and number(found["paragraph"]) <= self._paragraph_counts.get(id, 0):
                    words += self.words.paragraph.format(found["paragraph"])
                place.append(Slip(*found.span(), words))
            yield place

    def _paragraphs(self, draft: str, lacking: bool) -> Iterator[list[Slip]]:
        for found in self._pinpoints(draft):
            count, cited = self._paragraph_counts[_id(found)], number(found["paragraph"])
            start = found.start("paragraph") - 1 if cited else found.end()
            others = [count + 1] if lacking else [other for other in range(1, count + 1) if cited and other != cited]
            yield [Slip(start, found.end(), self.words.paragraph.format(_spelt(other))) for other in others]

    def _quoted(self, draft: str) -> list[tuple[int, int]]:
        below = self.words.quoted_below.search(draft)
        lines = self.words.quoted_line.finditer(draft, below.end()) if below else ()
        return [found.span(1) for found in (*self.words.quoted_inline.finditer(draft), *lines)]

    def _quotes(self, draft: str) -> Iterator[list[Slip]]:
        """A word for its look-alike, another figure, or a few words left out."""
        for start, end in self._quoted(draft):
            yield from self._figures(draft, start, end, [])
            yield from ([Slip(*found.span(), "")] for found in self.words.clause.finditer(draft, start, end))
            for word, other in (pair[::step] for pair in self.words.swaps for step in (1, -1)):
                found = regex.finditer(regex.escape(word), draft, pos=start, endpos=end)
                yield from ([Slip(*match.span(), other)] for match in found)

    def _figures(self, draft: str, start: int, end: int, skipped: list[tuple[int, int]]) -> Iterator[list[Slip]]:
        for found in self.words.figure.finditer(draft, start, end):
            if not any(first <= found.start() < last for first, last in skipped):
                yield [Slip(*found.span("number"), other) for other in _mistyped(found["number"])]

    def _dates(self, draft: str) -> Iterator[list[Slip]]:
        for found in self.words.date.finditer(draft):
            parts = [(span, draft[slice(*span)]) for span in found.spans("part")]
            near = [(span, f"{int(part) + step:0{len(part)}}") for span, part in parts for step in (-1, 1)]
            yield [Slip(*span, other) for span, other in near if int(other) > 0]

    def _instruments(self, draft: str, day: date) -> Iterator[list[Slip]]:
        """Among the closest in time: one that came after the draft, or one repealed before the acts it tells of."""
        years = (int(year) for year in self.words.year.findall(draft))
        acts = date(min((year for year in years if year >= day.year - YEARS_OF_ACTS), default=day.year), 1, 1)
        candidates = []
        for row, text in self.texts:
            start, number = date.fromisoformat(row["in_force"]), row.get("document_number", "")
            if start > day and number:
                # With no number, a title that an earlier text also bore would be no error.
                subject = self.words.outside_subject.sub("", row["title"])
                titles = [*(found["title"] for found in self._repeals(text)), *(r["title"] for r, _ in self.texts)]
                has_twin = sum(subject in title for title in titles) > 1
                candidates.append((start - day, row["title"], number, has_twin))
            elif start <= acts:
                candidates += [(day - start, found["title"], found["number"], True) for found in self._repeals(text)]
        for end in list(self.words.basis_end.finditer(draft))[-1:]:
            for _, title, number, needs_number in sorted(candidates)[:CLOSEST_IN_TIME]:
                inner, first = title.translate(str.maketrans("《》", "〈〉")), self.words.article.format(_spelt(1))
                numbers = [self.words.numbered.format(number), *([] if needs_number else [""])]
                cited = (self.words.also_cited.format(title=inner, number=n, article=first) for n in numbers)
                yield [Slip(end.start(), end.start(), words) for words in cited]

    def _repeals(self, text: str) -> Iterator[regex.Match[str]]:
        """They stand in a text's last lines."""
        return self.words.repealed.finditer(text, max(len(text) - 2000, 0))


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read_text(path, PACK_BYTES).splitlines(), delimiter="\t", restval=""))


def _id(found: regex.Match[str]) -> str:
    return "-".join(str(number(part)) for part in (found["article"], found["insert"]) if part)


def _spelt(value: int) -> str:
    import cn2an

    return str(cn2an.an2cn(value))


def _like(written: str, value: int) -> str:
    return str(value) if written.isascii() else _spelt(value)


def _mistyped(written: str) -> list[str]:
    """One digit off by one or two, two digits exchanged, or a zero gained or lost."""
    digits = written.replace("，", ",") if written[0].isascii() else str(number(written))
    others = {digits + "0", digits.removesuffix("0")} if "." not in digits and len(digits) > 2 else set()
    for at, digit in enumerate(digits):
        if digit in "123456789":
            near = (int(digit) + step for step in (-2, -1, 1, 2))
            others |= {f"{digits[:at]}{other}{digits[at + 1 :]}" for other in near if 0 <= other <= 9}
        if digits[at : at + 2].isdecimal() and len(digits) > 2:
            others.add(digits[:at] + digits[at : at + 2][::-1] + digits[at + 2 :])
    kept = sorted(o for o in others if regex.match(r"[1-9]|0\.", o) and 0 != number(o) != number(digits))
    return kept if written[0].isascii() else [_spelt(int(other)) for other in kept]
