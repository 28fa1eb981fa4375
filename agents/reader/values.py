"""From the places where a fact's cues hold to the one value that is claimed for it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from operator import add
from typing import Any

from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.reader.cues import Cue
from lexhorn.agents.reader.figures import Amount, read_amount
from lexhorn.agents.reader.matching import Hit, Matcher
from lexhorn.compiler.quantities import DATE, Number, figure, show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact
from lexhorn.grammar.records import record

MOST_FIGURES = 40
Figure = tuple[Hit, Amount]
HitsOf = Callable[[Cue], Sequence[Hit]]


@record()
class Found:
    """A value as a case writes it, and the stretch of the narrative that gives it."""

    value: Any
    start: int
    end: int
    weak: bool = False
    # The least that it amounts to, if it is a sum to which other acts add.
    summed: Number = 0
    # The figures from which such a sum was taken, with those that it covers.
    figures: tuple[Number, ...] = ()


Claims = dict[str, Found]


class Values:
    def __init__(self, matcher: Matcher, pack: Pack) -> None:
        self.matcher, self.pack = matcher, pack

    def find(self, fact: Fact, cues: Sequence[Cue], hits_of: HitsOf, near: int, day: date | None) -> Found | None:
        """The first cue that holds decides; among those marked `nearest`, the one nearest to `near`."""
        for cue in cues:
            if cue.take == "nearest":
                rivals = [hit for other in cues if other.take == "nearest" for hit in hits_of(other)]
                hits: Sequence[Hit] = [min(rivals, key=lambda hit: self._distance(hit, near))] if rivals else []
            else:
                hits = hits_of(cue)
            if hits and (found := self._take(fact, hits, day)) and self.is_possible(found.value, fact):
                return found
        return None

    def is_possible(self, value: Any, fact: Fact) -> bool:
        try:
            return bool(read_values(value, fact, self.pack))
        except ValueError:
            return False

    def _distance(self, hit: Hit, near: int) -> tuple[bool, bool, int]:
        here, there = self.matcher.narrative.clause(near), self.matcher.narrative.clause(hit.start)
        return here is not there, here.sentence != there.sentence, min(abs(hit.start - near), abs(near - hit.end) - 2)

    def _take(self, fact: Fact, hits: Sequence[Hit], day: date | None) -> Found | None:
        cue = hits[0].cue
        if cue.pattern.slot == "date":
            return self._date(fact, hits, day)
        if cue.take == "count":
            return self._found(len(hits), hits)
        if cue.pattern.slot is None:
            return self._found(cue.value, hits[:1])
        if not (figures := self.figures(hits)):
            return None
        if cue.take == "sum":
            found = self.total(fact, self.addends(figures), summed=True)
            return replace(found, figures=tuple(amount.low for _, amount in figures[:MOST_FIGURES]))
        if cue.take == "largest":
            figures = [max(figures, key=lambda pair: pair[1].low)]
        else:
            figures = figures[-1:] if cue.take == "last" else figures[:1]
        return self.total(fact, figures, summed=False)

    def _found(self, value: Any, hits: Sequence[Hit]) -> Found:
        return Found(value, hits[0].start, hits[-1].end, hits[0].cue.weak)

    def figures(self, hits: Sequence[Hit]) -> list[Figure]:
        figures = []
        for hit in hits:
            written = self.matcher.people.text[hit.slot[0] : hit.slot[1]]
            if hit.cue.pattern.slot == "list":
                count = 1 + len(re.findall("[、和及与]", re.sub(r"\([^()]*\)", "", written)))
                figures.append((hit, Amount(count, count)))
            elif self.matcher.is_set_aside(hit.slot[0]):
                continue
            elif amount := read_amount(written, hit.cue.units if hit.cue.pattern.slot == "figure" else {}):
                figures.append((hit, amount))
        return figures

    def addends(self, figures: Sequence[Figure]) -> list[Figure]:
        """Leaves out a figure told again, those that a total covers, and the parts listed after a whole."""
        marks, text, narrative = self.matcher.marks, self.matcher.text, self.matcher.narrative
        kept: list[Figure] = []
        seen: set[Amount] = set()
        for hit, amount in figures[:MOST_FIGURES]:
            start = narrative.clause(hit.slot[0]).start
            is_part = kept and marks["part"].search(text, max(kept[-1][0].end, start - 200), hit.slot[0])
            is_total = marks["total"].search(text, max(start, hit.slot[0] - 16), hit.slot[0])
            # In 现金600元及总计价值900元的烟酒 the total is that of one item.
            if is_total and kept and text[kept[-1][0].slot[1] : is_total.start()] in tuple("和及与"):
                is_total = None
            if kept and not is_total:
                before, last = kept[-1]
                is_next = not is_part and self._is_next_item(before, hit)
                if is_next or (amount == last and self._is_anothers(before, hit)):
                    kept.append((hit, amount))
                    seen.add(amount)
                    continue
            if amount in seen or (is_part and amount.low < kept[-1][1].low):
                continue
            seen.add(amount)
            sums = [sum(other.low for _, other in kept[n:]) for n in range(len(kept))]
            exact = [n for n, value in enumerate(sums) if amount.low <= value <= amount.high]
            if exact or (is_total and kept and sums[0] <= amount.high):
                del kept[exact[0] if exact else 0 :]
            kept.append((hit, amount))
        if len(kept) > 2 and kept[0][1].low <= sum(amount.low for _, amount in kept[1:]) <= kept[0][1].high:
            return kept[:1]
        return kept

    def _is_next_item(self, before: Hit, hit: Hit) -> bool:
        """Items of one list, or of two numbered occasions, are different things even where their figures are equal."""
        narrative, text = self.matcher.narrative, self.matcher.text
        if narrative.clause(before.slot[0]) is narrative.clause(hit.slot[0]):
            return "、" in re.sub(r"\([^()]*\)?", "", text[before.slot[1] : hit.slot[0]])
        episodes = self.matcher.episodes
        first, last = (bisect_right(episodes, one.slot[0], key=lambda episode: episode.start) for one in (before, hit))
        return first < last and self.matcher.marks["item"].match(text, episodes[last - 1].start) is not None

    def _is_anothers(self, before: Hit, hit: Hit) -> bool:
        """The same words and figure about another person tell of another sum."""
        text, marks = self.matcher.text, self.matcher.marks
        persons, label = marks["other_person"], marks["other_label"]
        first, last = (
            {label.sub("", name[0]) for name in persons.finditer(text, one.start, one.slot[0])} for one in (before, hit)
        )
        same_words = text[before.start : before.start + 2] == text[hit.start : hit.start + 2]
        return bool(first and last) and same_words and not any(a in b or b in a for a in first for b in last)

    def total(self, fact: Fact, figures: Sequence[Figure], *, summed: bool) -> Found:
        amount = reduce(add, (amount for _, amount in figures))
        low, high = self._literal(amount.low, fact), self._literal(amount.high, fact)
        ends = {"over": low, "under": high} if amount.inside else {"min": low, "max": high}
        found = self._found(low if low == high else ends, [hit for hit, _ in figures])
        return replace(found, summed=amount.low if summed else 0)

    def _literal(self, number: Number, fact: Fact) -> int | str:
        if fact.type.is_plain_number:
            return int(number) if number.denominator == 1 else figure(number)
        return show(number, fact.type, self.pack.vocabulary.currency)

    def _date(self, fact: Fact, hits: Sequence[Hit], day: date | None) -> Found | None:
        """Only a date before the act is taken. A whole number takes the years from it to the act."""
        dates = self.matcher.dates
        pairs = [(hit, dates[hit.slot[0]]) for hit in hits if hit.slot[0] in dates]
        if not (pairs := [pair for pair in pairs if pair[1].first <= (day or date.max)]):
            return None
        take = hits[0].cue.take
        hit, dated = pairs[0] if take == "first" else max(pairs, key=lambda pair: pair[1].first)
        if day is None and (take == "since" or fact.type.kind != DATE):
            return None
        first, last = dated.first, day if day and (take == "since" or day < dated.last) else dated.last
        low, high = first.isoformat(), last.isoformat()
        if day and fact.type.kind != DATE:
            least, most = _years(last, day), _years(first, day)
            return self._found(least if least == most else {"min": least, "max": most}, [hit])
        return self._found(low if low == high else {"min": low, "max": high}, [hit])


def _years(since: date, day: date) -> int:
    return day.year - since.year - ((day.month, day.day) < (since.month, since.day))
