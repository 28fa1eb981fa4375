"""A folder of official texts as instruments: which edition of each stood on a day, and what repealed it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path

from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.verification.amendments import amended
from lexhorn.agents.verification.findings import Place, Verdict, failed, unverified, verified
from lexhorn.agents.verification.provisions import Line, Provision, flat, lines_of, provisions_of
from lexhorn.agents.verification.records import bare
from lexhorn.agents.verification.style import Style
from lexhorn.compiler.load import files_under
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.limits import PACK_BYTES
from lexhorn.grammar.source import InputError

MANIFEST = "MANIFEST.tsv"
OPENING_LINES = 6


@dataclass(eq=False)
class Edition:
    """One file. `dated` is where its first day in force is stated."""

    title: str
    file: str
    text: str
    style: Style
    number: str = ""
    start: date | None = None
    dated: Place | None = None
    lapsed: bool = False
    _amended: dict[tuple["Edition", ...], dict[str, Provision]] = field(default_factory=dict)

    @cached_property
    def lines(self) -> list[Line]:
        return lines_of(self.text, self.file)

    def provisions(self, amendments: tuple["Edition", ...] = ()) -> dict[str, Provision]:
        if amendments not in self._amended:
            self._amended[amendments] = (
                amended(self.provisions(amendments[:-1]), amendments[-1].lines, self.style)
                if amendments
                else provisions_of(self.lines, self.style)
            )
        return self._amended[amendments]


@dataclass(frozen=True)
class Repeal:
    number: str
    day: date
    place: Place


@dataclass(frozen=True)
class Standing:
    """An instrument on one day. `edition` is absent where the text of that day is not held."""

    known: Verdict
    in_force: Verdict
    edition: Edition | None = None
    amendments: tuple[Edition, ...] = ()

    @property
    def provisions(self) -> dict[str, Provision]:
        return self.edition.provisions(self.amendments) if self.edition else {}


class Library:
    def __init__(self, folder: Path, style: Style) -> None:
        self.folder, self.style = folder, style
        self.editions: dict[str, list[Edition]] = {}
        self._amendments: dict[str, list[Edition]] = {}
        self._repeals: dict[str, list[Repeal]] = {}
        for edition in sorted(self._read(), key=lambda edition: edition.start or date.min):
            self.editions.setdefault(style.key_of(edition.title), []).append(edition)
            if edition.start and (found := style.amending.title.match(edition.title.translate(HALF_WIDTH))):
                self._amendments.setdefault(style.key_of(found["law"]), []).append(edition)
            self._note_repeals(edition)

    def rows(self, name: str) -> Iterator[tuple[dict[str, str], Place]]:
        """Of the first table with this name."""
        for path in [path for path in files_under(self.folder, ".tsv") if path.name == name][:1]:
            table = csv.DictReader(io.StringIO(read_text(path, PACK_BYTES)), delimiter="\t", quoting=csv.QUOTE_NONE)
            try:
                for row in table:
                    cells = {key.strip().casefold(): (cell or "").strip() for key, cell in row.items() if key}
                    yield cells, Place(file=path.relative_to(self.folder).as_posix(), line=table.line_num)
            except csv.Error as error:
                raise InputError(f"{path}:{table.line_num}: not a table: {error}") from None

    @cached_property
    def paragraphs_of_charges(self) -> dict[str, list[tuple[str, int | None, Place]]]:
        table: dict[str, list[tuple[str, int | None, Place]]] = {}
        for row, place in self.rows(self.style.charge_table):
            paragraph = int(row["paragraph"]) if row.get("paragraph", "").isdecimal() else None
            table.setdefault(row.get("article", ""), []).append((row.get("charge", ""), paragraph, place))
        return table

    def _read(self) -> Iterator[Edition]:
        listed = {(Path(place.file).parent / row.get("path", "")): (row, place) for row, place in self.rows(MANIFEST)}
        for path in files_under(self.folder, ".md", ".txt"):
            text, file = read_text(path, PACK_BYTES), path.relative_to(self.folder)
            row, place = listed.get(file, ({}, None))
            title = text.lstrip().partition("\n")[0].lstrip("# ").strip()
            edition = Edition(title, file.as_posix(), text, self.style, _serial(row.get("document_number", "")))
            edition.lapsed = bool(self.style.texts.lapsed.search(" ".join([path.stem, *row.values()])))
            if row.get("in_force"):
                edition.start, edition.dated = _day(row["in_force"], f"{self.folder}/{place}"), place
            elif found := self.style.texts.starts.search(text):
                edition.dated = Place(file=edition.file, line=text.count("\n", 0, found.start()) + 1)
                written = f"{found['year']}-{found['month']:0>2}-{found['day']:0>2}"
                edition.start = _day(written, f"{self.folder}/{edition.dated}")
            if title:
                yield edition

    def _note_repeals(self, edition: Edition) -> None:
        for found in self.style.texts.repeals.finditer(edition.text) if edition.start else ():
            start = max(edition.text.rfind(mark, 0, found.start()) for mark in "。；\n") + 1
            place = Place(file=edition.file, line=edition.text.count("\n", 0, start) + 1)
            sentence = edition.text[start : found.start()].translate(HALF_WIDTH)
            for named in self.style.citing.instrument.finditer(sentence):
                repeal = Repeal(_serial(named["number"] or ""), edition.start or date.min, place)
                self._repeals.setdefault(self.style.key_of(named["title"] or ""), []).append(repeal)

    def standing(self, title: str, number: str, day: date) -> Standing | None:
        """`None` for an instrument of which the folder says nothing."""
        key, number = self.style.key_of(title), _serial(number)
        titled, repeals = self.editions.get(key, []), self._repeals.get(key, [])
        editions = _numbered(titled, number) if number else titled
        repeals = [repeal for repeal in repeals if not number or repeal.number in ("", number)]
        if not editions:
            return _not_held(repeals, day) or _misnumbered(titled, number)
        begun = [edition for edition in editions if (edition.start or date.min) <= day]
        edition = begun[-1] if begun else editions[0]
        known = verified(edition.lines[0].place)
        if not begun:
            if not number and self._had_forerunner(edition, repeals, day):
                return Standing(known, unverified(f"the version of {day} is not among the official texts"))
            return Standing(known, failed(edition.dated, f"in force only from {edition.start}"), edition)
        ends = [repeal for repeal in repeals if repeal.day > (edition.start or date.min)]
        if ended := next((repeal for repeal in ends if repeal.day <= day), None):
            return Standing(known, failed(ended.place, f"repealed on {ended.day}"), edition)
        amendments = self.amendments_to(edition, day)
        if edition.start is None:
            return Standing(known, unverified("its first day in force is not stated"), edition)
        if edition.lapsed and not ends and edition is self.editions[key][-1]:
            return Standing(known, unverified("it has since been amended or repealed, on a day not stated"), edition)
        return Standing(known, verified((edition, *amendments)[-1].dated, f"on {day}"), edition, amendments)

    def unexplained(self, edition: Edition, article: str) -> Provision | None:
        """The next edition's wording, if the amendments do not lead to it: it changed on a day that is not known."""
        key = self.style.key_of(edition.title)
        later = next((e for e in self.editions[key] if (e.start or date.min) > (edition.start or date.max)), None)
        if later is None or key not in self._amendments:
            return None
        ours = edition.provisions(self.amendments_to(edition, later.start or date.min)).get(article, [])
        theirs = later.provisions().get(article, [])
        wordings = [[bare(self.style.texts.item.sub("", line.text)) for line in flat(p)] for p in (ours, theirs)]
        return theirs if ours and theirs and wordings[0] != wordings[1] else None

    def amendments_to(self, edition: Edition, day: date) -> tuple[Edition, ...]:
        amendments = self._amendments.get(self.style.key_of(edition.title), ())
        return tuple(a for a in amendments if (edition.start or date.max) < (a.start or date.min) <= day)

    def _had_forerunner(self, edition: Edition, repeals: list[Repeal], day: date) -> bool:
        revisions = (self.style.texts.revised.match(line.text) for line in edition.lines[:OPENING_LINES])
        replaced = any(repeal.day <= (edition.start or date.min) for repeal in repeals)
        return replaced or any(found and int(found["year"]) <= day.year for found in revisions)


def _numbered(editions: list[Edition], number: str) -> list[Edition]:
    """An amended text keeps the number of the one that it amends."""
    chosen, current = [], ""
    for edition in editions:
        current = edition.number or current
        if current in ("", number):
            chosen.append(edition)
    return chosen


def _serial(number: str) -> str:
    """The year and the running number, whichever brackets they are written in."""
    return "/".join(digits.lstrip("0") for digits in re.findall("[0-9]+", number.translate(HALF_WIDTH)))


def _misnumbered(editions: list[Edition], number: str) -> Standing | None:
    """In another year, it may be a version that is not held."""
    held = [edition for edition in editions if edition.number]
    if not held:
        return None
    unknown = unverified(f"the text held under this title is number {held[-1].number}")
    twin = next((edition for edition in held if edition.number.split("/")[0] == number.split("/")[0]), None)
    return Standing(failed(twin.dated, f"its number is {twin.number}") if twin else unknown, unknown)


def _not_held(repeals: list[Repeal], day: date) -> Standing | None:
    if not repeals:
        return None
    last = repeals[-1]
    held = unverified(f"its text is not among the official texts; it was repealed on {last.day}")
    return Standing(verified(last.place), failed(last.place, f"repealed on {last.day}") if last.day <= day else held)


def _day(written: str, place: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise InputError(f"{place}: `{written[:40]}` is not a date; write it as 2021-03-01") from None


def open_library(folder: Path, style: Style) -> Library:
    """Read once, and again when a file changes."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of official texts")
    paths = files_under(folder, ".md", ".txt", ".tsv")
    return _library(folder.resolve(), style, tuple((path, path.stat().st_mtime_ns) for path in paths if path.exists()))


@lru_cache(maxsize=4)
def _library(folder: Path, style: Style, _state: object) -> Library:
    return Library(folder, style)
