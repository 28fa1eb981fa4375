"""Whether a narrative holds a claim's quote, and the quote its figure. No model has a say in this."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from fractions import Fraction
from typing import Any

from lexhorn.adjudicator.literals import read_date, read_values
from lexhorn.agents.counsel.figures import PERCENT, days_in, figures_in, units_of
from lexhorn.agents.reader.text import LONGEST_QUOTE
from lexhorn.agents.verification.records import Text
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.quantities import DATE, INTEGER, MONEY, Number, exact, show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact

Place = tuple[int, int]
# A range around "about 10 g" may reach from half of that to twice that.
LEEWAY = 2
CHINESE_WORD = re.compile(r"[0-9一-鿿][0-9一-鿿]?[一-鿿]")
IN_CLAUSE = r"[^，。；：！？,;:!?\n]{0,40}"
LIST_MARK = "、"
TIMES = re.compile(r"^(?:twice|thrice|\w+ times|多次|[0-9一二两三四五六七八九十]+[余多]?[次起])", re.IGNORECASE)


class Unfounded(Exception):
    """Its one argument is a key of `minutes.REASONS`."""


class Evidence:
    def __init__(self, narrative: str, pack: Pack) -> None:
        self.narrative, self.pack = narrative, pack
        self._text = Text("narrative", narrative)
        self._days = days_in(narrative)
        self._figures = figures_in(narrative, pack, self._days)

    def place(self, quote: str) -> Place | None:
        """Spacing, width and punctuation may differ. A fact then quotes the narrative's own characters."""
        found = self._text.find(quote) or self._text.find(self._clause_around(quote.strip()))
        if found is None or found.start is None or found.end is None or found.end - found.start > LONGEST_QUOTE:
            return None
        return found.start, found.end

    def _clause_around(self, word: str) -> str:
        """One Chinese word can be evidence, and is too short to stand as a quote."""
        if not CHINESE_WORD.fullmatch(word):
            return ""
        found = re.search(rf"{IN_CLAUSE}(?<![\d.．]){word}{IN_CLAUSE}", self.narrative)
        return found[0] if found else ""

    def words(self, place: Place) -> str:
        return self.narrative[place[0] : place[1]]

    def occasions(self, quote: str) -> Number:
        """How many acts the same words can tell of: one, unless they say "twice" or the like."""
        start, end = self.place(quote) or (0, 0)
        figures = (figure for figure in self._figures if start <= figure.start and figure.end <= end)
        return max([1, *(f.values.low or 1 for f in figures if TIMES.search(self.words((f.start, f.end + 6))))])

    def day(self, written: str) -> date:
        """An act's day may stand outside its quote. Where only the month is given, it is the first of them."""
        try:
            day = read_date(written)
        except ValueError:
            raise Unfounded("date") from None
        holding = [dated for dated in self._days if dated.first <= day <= dated.last]
        if not holding:
            raise Unfounded("date")
        return min(holding, key=lambda dated: dated.last - dated.first).first

    def grounded(self, value: Any, fact: Fact, place: Place) -> Any:
        """The value as a case writes it, and no narrower than the figure that it rests on."""
        try:
            claimed = read_values(value, fact, self.pack)
        except ValueError:
            raise Unfounded("value") from None
        if not fact.type.is_quantity and fact.type.kind != DATE:
            return value
        said, quoted = claimed.intervals[0], list(self._quoted(fact, place))
        fitting = [_hull(said, figure) for figure in quoted if _rests_on(said, figure, quoted, fact)]
        if not fitting:
            # A text tells of one victim, or lists several by name, without a figure.
            is_count = fact.type.kind == INTEGER and fact.presumed in (None, 0, 1) and not fact.years_since
            if is_count and claimed.only in range(2 + self.words(place).count(LIST_MARK)):
                return value
            raise Unfounded("figure")
        interval = said if said in fitting else fitting[0]
        values = Domain.of([interval.whole() if fact.type.is_whole else interval]) & fact.domain
        if values == claimed:
            return value
        try:
            written = self._written(values.intervals[0], fact)
            read_values(written, fact, self.pack)
        except (ValueError, IndexError):
            raise Unfounded("value") from None
        return written

    def _quoted(self, fact: Fact, place: Place) -> Iterator[Interval]:
        """The quote's figures that can be of this fact's kind, in its base unit."""
        start, end = place
        if fact.type.kind == DATE:
            days = (dated for dated in self._days if start < dated.end and dated.start < end)
            yield from (Interval(dated.first.toordinal(), dated.last.toordinal()) for dated in days)
            return
        sizes = units_of(self.pack).get(fact.type.kind, {})
        # A rate may be told in two parts: 每100毫升 first, and the 毫克 later.
        rates = ((*spelling.partition("/")[::2], size) for spelling, size in sizes.items() if "/" in spelling)
        sizes = {unit: size for unit, per, size in rates if f"每{per}" in self.words(place).casefold()} | sizes
        for figure in (figure for figure in self._figures if start <= figure.start and figure.end <= end):
            if figure.unit in sizes:
                yield _scaled(figure.values, sizes[figure.unit])
            elif fact.type.is_plain_number:
                yield _scaled(figure.values, Fraction(1, 100) if figure.unit == PERCENT else 1)
            elif fact.type.kind == MONEY and figure.unit is None:
                yield figure.values

    def _written(self, interval: Interval, fact: Fact) -> str | dict[str, str]:
        ends = {
            "over" if interval.low_open else "min": interval.low,
            "under" if interval.high_open else "max": interval.high,
        }
        shown = {
            key: show(end, fact.type, self.pack.vocabulary.currency) for key, end in ends.items() if end is not None
        }
        return shown["min"] if interval.low == interval.high and "min" in shown else shown


def _scaled(interval: Interval, size: Number) -> Interval:
    low, high = (None if end is None else exact(end * size) for end in (interval.low, interval.high))
    return Interval(low, high, interval.low_open, interval.high_open)


def _rests_on(said: Interval, figure: Interval, quoted: Sequence[Interval], fact: Fact) -> bool:
    """One value must be the figure. A range must meet it, and end near it, at another figure, or nowhere."""
    closed = Domain.of([Interval(figure.low, figure.high)])
    if not closed & Domain.of([said]):
        return False
    if fact.type.kind == DATE:
        return True
    ends = [end for end in (figure.low, figure.high) if end is not None]
    if said.low == said.high:
        return said.low in ends
    whole = fact.domain.intervals[0]
    free = {None, whole.low, whole.high, *(end for other in quoted for end in (other.low, other.high))}
    return all(
        end is None or end in free or min(ends) <= end * LEEWAY <= max(ends) * LEEWAY**2
        for end in (said.low, said.high)
    )


def _hull(said: Interval, figure: Interval) -> Interval:
    """Where the two end together, the figure says whether that end is included."""
    lower = figure if said.low == figure.low or figure.start < said.start else said
    upper = figure if said.high == figure.high or figure.end > said.end else said
    return Interval(lower.low, upper.high, lower.low_open, upper.high_open)
