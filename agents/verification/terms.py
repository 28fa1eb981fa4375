"""The checklist for a verdict's sentences: against the law's limits, the days counted, and what was recommended."""

import datetime
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise

import regex

from lexhorn.agents.reader.dates import Dated
from lexhorn.agents.verification.limits import check_fine, check_probation, check_term
from lexhorn.agents.verification.mentions import Checklist, Mention
from lexhorn.agents.verification.style import count_of
from lexhorn.compiler.calendar import add_months

DAYS_IN_MONTH = 30
MOST_CUSTODY_DATES = 12
# One who was on bail begins the term only when the judgment is final, which an appeal puts off.
MONTHS_TO_BEGIN = 3
# A charge's term and fine stand within so many characters of it.
TERM_WITHIN, FINE_WITHIN = 16, 36


class Terms:
    def __init__(self, figures: Checklist, dates: Checklist, amounts: Sequence[Mention]) -> None:
        self.figures, self.dates, self.brief = figures, dates, figures.brief
        self.words, self.verdict_words = self.brief.style.figures, self.brief.layout.verdict
        self.fines = [m for m in amounts if m.kind == "fine"]
        sanctions = self.brief.pack.vocabulary.sanctions.values()
        self.sanctions = {s.name: s for s in sanctions if s.label and s.rank is not None and s.high is not None}

    def note_all(self) -> None:
        for term in self._terms(0, self.brief.body_end):
            self.figures.note(term, "", None)
        for served in self.words.served.finditer(self.brief.text, 0, self.brief.span_of("reasoning")[0]):
            self._note_release(served)
        start, end = self.brief.span_of("verdict")
        named = self.verdict_words.defendant.finditer(self.brief.text, start, end)
        for opening, closing in pairwise([*(found.start() for found in named), end]):
            self._note_sentence(opening, closing)

    def _terms(self, start: int, end: int) -> Iterator[Mention]:
        labels = {s.name: regex.escape(s.label) for s in self.sanctions.values()}
        for kind, label in (labels | {"probation": self.verdict_words.probation.pattern}).items():
            for named in regex.compile(label).finditer(self.brief.text, start, end):
                if found := self.words.duration.match(self.brief.text, named.end()):
                    yield Mention(kind, months_of(found), *found.span())

    def _note_sentence(self, start: int, end: int) -> None:
        text = self.brief.text
        terms = sorted(self._terms(start, end), key=lambda term: term.start)
        served = [term for term in terms if term.kind != "probation"]
        fines = [fine for fine in self.fines if start <= fine.start < end]
        combined = self.verdict_words.combined.search(text, start, end)
        middle = combined.start() if combined else end
        for charge in self.verdict_words.charge.finditer(text, start, middle):
            if term := next((term for term in served if 0 <= term.start - charge.end() < TERM_WITHIN), None):
                self.figures.note(term, "lawful", check_term(term, charge["charge"], self.brief))
            if fine := next(
                (fine for fine in fines if charge.end() <= fine.start < min(middle, charge.end() + FINE_WITHIN)), None
            ):
                self.figures.note(fine, "lawful", check_fine(fine, charge["charge"], self.brief))
        if combined:
            self._note_combined(served, middle, exactly=False)
            self._note_combined(fines, middle, exactly=True)
        final = next((term for term in served if combined and term.start > middle), served[0] if served else None)
        if final:
            probation = next((term for term in terms if term.kind == "probation" and term.start > final.start), None)
            if probation:
                self.figures.note(probation, "lawful", check_probation(final, probation, self.brief))
            elif span := self.words.span.search(text, final.end, end):
                self._note_span(final, span)
            self._note_recommendation(final, fines[-1:] if combined else fines[:1])

    def _note_combined(self, mentions: Sequence[Mention], middle: int, exactly: bool) -> None:
        total = next((m for m in mentions if m.start > middle), None)
        several = [m for m in mentions if m.start < middle and total and m.kind == total.kind]
        # A sum that the verdict itself states before it combines them is no further sentence.
        if len(several) > 2 and several[-1].value == sum(m.value for m in several[:-1]):
            several.pop()
        if total is None or not several:
            return
        # What is left of an earlier sentence may be added with no figure of its own.
        if len(several) == 1 and total.value > several[0].value and self._has_earlier_sentence():
            return
        most = sum(m.value for m in several)
        least = most if exactly else max(m.value for m in several)
        reason = f"it cannot be combined from {', '.join(map(self.figures.words, several))}"
        if not least <= total.value <= most:
            self.figures.note(total, "combined", self.figures.clashes(several[0], reason))
        elif exactly:
            for mention, other in [(total, several[0]), *((m, total) for m in several)]:
                self.figures.note(mention, "combined", self.figures.agrees(other))

    def _has_earlier_sentence(self) -> bool:
        return self.words.earlier_sentence.search(self.brief.text, *self.brief.span_of("verdict")) is not None

    def _note_span(self, term: Mention, span: regex.Match[str]) -> None:
        first, last = (self._day_at(*span.span(name)) for name in ("first", "last"))
        if first is None or last is None:
            return
        months, part = divmod(term.value, 1)
        after = add_months(first.first.toordinal(), int(months))
        assert isinstance(after, int)
        full = after - 1 + int(part * DAYS_IN_MONTH)
        credit, ends = (
            full - last.first.toordinal(),
            [Mention("day", Fraction(0), d.start, d.end) for d in (first, last)],
        )
        # A month that lacks the first day's number leaves a day's doubt.
        if credit == 0 or (credit == -1 and first.first.day > 28) or credit in self._custody():
            verdicts = self.figures.agrees(ends[1]), self.dates.agrees(term)
        else:
            ending = datetime.date.fromordinal(full)
            reason = f"{self.figures.words(term)} from {first.first} ends on {ending}, not on {last.first}"
            verdicts = self.figures.clashes(ends[1], reason), self.dates.clashes(term, reason)
        self.figures.note(term, "days", verdicts[0])
        for end in ends:
            self.dates.note(end, "term", verdicts[1])

    def _note_release(self, served: regex.Match[str]) -> None:
        """Custody and remission bring a release forward by any time, so only a late one fails."""
        sentenced, released = (
            next((d for d in self.brief.dates if served.start(name) <= d.start < served.end(name)), None)
            for name in ("sentenced", "released")
        )
        terms = list(self._terms(*served.span()))
        if sentenced is None or released is None or len(terms) != 1:
            return
        latest = add_months(sentenced.last.toordinal(), math.ceil(terms[0].value) + MONTHS_TO_BEGIN)
        assert isinstance(latest, int)
        if released.first.toordinal() > latest:
            day = Mention("day", Fraction(0), released.start, released.end)
            reason = f"{self.figures.words(terms[0])} from {sentenced.last} ends before the release on {released.first}"
            self.figures.note(terms[0], "days", self.figures.clashes(day, reason))

    def _day_at(self, start: int, end: int) -> Dated | None:
        return next((d for d in self.brief.dates if start <= d.start < end and d.first == d.last), None)

    def _custody(self) -> set[int]:
        """The days of custody that may have been credited: those stated, or between two days of the heading."""
        brief = self.brief
        stated = {
            count_of(found["number"]) for found in self.words.custody_days.finditer(brief.text, 0, brief.body_end)
        }
        days = {
            dated.first
            for dated in brief.dates
            if dated.first == dated.last
            and brief.part_at(dated.start) == "heading"
            and self.words.custody.search(brief.text, *brief.sentence_at(dated.start))
        }
        spells = [(later - earlier).days for earlier, later in combinations(sorted(days)[-MOST_CUSTODY_DATES:], 2)]
        if not self.words.released.search(brief.text, *brief.span_of("heading")):
            # Every verdict says that one day counts for one.
            return stated - {1}
        return stated | {spell + extra for spell in (0, *spells) for extra in (0, 1)}

    def _note_recommendation(self, term: Mention, fines: Sequence[Mention]) -> None:
        """A court that adopts the recommendation sentences within it."""
        brief, reasoning = self.brief, self.brief.span_of("reasoning")
        if not self.words.adopted.search(brief.text, *reasoning) or self.words.not_adopted.search(
            brief.text, *reasoning
        ):
            return
        stretches = [found.span("words") for found in self.words.recommendation.finditer(brief.text, 0, reasoning[1])]
        terms = [m for start, end in stretches for m in self._recommended_terms(start, end)]
        asked = [m for start, end in stretches for m in self.fines if start <= m.start < end]
        for mention, bounds in [(term, terms), *((fine, asked) for fine in fines)]:
            low, high = self._envelope(bounds)
            if bounds and not (low <= mention.value and (high is None or mention.value <= high)):
                reason = "the court adopts the recommendation, and this lies outside it"
                self.figures.note(mention, "recommended", self.figures.clashes(bounds[0], reason))
            elif low == high:
                self.figures.note(mention, "recommended", self.figures.agrees(bounds[0]))

    def _recommended_terms(self, start: int, end: int) -> Iterator[Mention]:
        probation = self.verdict_words.probation
        for found in self.words.duration.finditer(self.brief.text, start, end):
            if not any(named.end() == found.start() for named in probation.finditer(self.brief.text, start, end)):
                yield Mention("term", months_of(found), *found.span())
                if found["from"]:
                    yield Mention(
                        "term", Fraction(count_of(found["from"]) * (12 if found["years"] else 1)), *found.span()
                    )

    def _envelope(self, bounds: Sequence[Mention]) -> tuple[Fraction, Fraction | None]:
        after = [self.brief.text[m.end : m.end + 4] for m in bounds]
        capped, floored = (any(map(words.search, after)) for words in (self.words.up_to, self.words.at_least))
        values = [m.value for m in bounds]
        if not values:
            return Fraction(0), None
        is_open = (floored and not capped) or (
            len(values) == 1 and not capped and self.words.threshold.search(after[0])
        )
        return Fraction(0) if capped and not floored else min(values), None if is_open else max(values)


def months_of(found: regex.Match[str]) -> Fraction:
    years, months, days = (count_of(found[unit]) for unit in ("years", "months", "days"))
    return 12 * years + (6 if found["half"] else 0) + months + Fraction(days, DAYS_IN_MONTH)
