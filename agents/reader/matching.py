"""A narrative made ready to read, and the places in it where a cue holds."""

import re
from bisect import bisect_left, bisect_right
from datetime import date

from lexhorn.agents.reader.cues import Context, Cue
from lexhorn.agents.reader.dates import Dated, find_dates
from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.names import Name
from lexhorn.agents.reader.needles import characters_and_pairs
from lexhorn.agents.reader.passages import assign_voices, find_episodes
from lexhorn.agents.reader.patterns import Pattern
from lexhorn.agents.reader.people import Group, People
from lexhorn.agents.reader.text import IGNORED, Narrative
from lexhorn.grammar.records import record


@record()
class Hit:
    """`slot` is where the figure, date or list stands, or else the whole match."""

    cue: Cue
    start: int
    end: int
    slot: tuple[int, int]


class Matcher:
    def __init__(self, narrative: Narrative, names: list[Name], marks: Marks, judged: date | None) -> None:
        self.narrative, self.marks = narrative, marks
        assign_voices(narrative, marks)
        self.people = People(narrative, narrative.text, names, marks)
        # The name of a charge shows no conduct, though in a record of priors it says what they were for.
        self.text = marks["ignored"].sub(lambda match: IGNORED * len(match[0]), self.people.text)
        self.episodes = find_episodes(narrative, self.text, marks)
        self.dates = {dated.start: dated for dated in find_dates(self.people.text)}
        self._days = [
            dated
            for dated in self.dates.values()
            if narrative.clause(dated.start).voice == "account"
            and not marks["birth"].match(self.text, dated.end)
            and not marks.before("born_on", self.text, dated.start)
            and not marks.before("aside", self.text, dated.start)
            and dated.first <= (judged or date.max)
        ]
        self._day_starts = [dated.start for dated in self._days]
        self._pieces = characters_and_pairs(self.text)
        if self.people.text != self.text:
            self._pieces |= characters_and_pairs(self.people.text)
        self._hits: dict[Cue, list[Hit]] = {}
        self._told: dict[Pattern, bool] = {}

    def hits(self, cue: Cue, start: int = 0, end: int | None = None) -> list[Hit]:
        if (hits := self._hits.get(cue)) is None:
            hits = self._hits[cue] = self._find(cue) if cue.pattern.may_be_in(self._pieces) else []
        if not hits:
            return []
        first = bisect_left(hits, start, key=lambda hit: hit.start)
        return hits[first : None if end is None else bisect_left(hits, end, key=lambda hit: hit.start)]

    def owners(self, hit: Hit) -> Group:
        if hit.cue.of == "anyone":
            return self.people.everyone
        if hit.cue.of == "mentioned":
            return self.people.mentioned(hit.start)
        return self.people.named(hit.start) if hit.cue.of == "named" else self.people.subject(hit.start)

    def uninvolved(self, hit: Hit) -> Group:
        return self.people.uninvolved(hit.start) | self.people.uninvolved(hit.end - 1)

    def is_set_aside(self, place: int) -> bool:
        """Whether the figure here is of something repaid or awarded, and not of what the offence took."""
        return self.marks.before("set_aside", self.text, place) and not self.marks.before("taken", self.text, place)

    def day(self, place: int) -> Dated | None:
        """The date last given by this place, or else next in its sentence. Of a period, its end."""
        position = bisect_right(self._day_starts, place)
        start, end = self.narrative.sentence_around(place)
        before = self._days[position - 1] if position else None
        after = self._days[position] if position < len(self._days) else None
        if after and after.start < self.narrative.clause(place).end and (before is None or before.start < start):
            return after
        return before or (after if after and after.start < end else None)

    def first_day(self) -> Dated | None:
        return self._days[0] if self._days else None

    def _find(self, cue: Cue) -> list[Hit]:
        text = self.people.text if "history" in cue.voices else self.text
        hits, place = [], 0
        while place < len(text) and (match := cue.pattern.regex.search(text, place)):
            # A match that does not count may overlap one that does.
            place = match.start() + 1
            heard = match[0] and self.narrative.clause(match.end() - 1).voice in cue.voices
            if heard and self._holds(match, text) and all(self._fits(test, match, text) for test in cue.contexts):
                slots = (match.span(name) for name, words in match.groupdict().items() if words)
                hits.append(Hit(cue, match.start(), match.end(), next(slots, match.span())))
                place = match.end()
        return hits

    def _holds(self, match: re.Match[str], text: str) -> bool:
        return not (self.marks.before("negation", text, match.start()) or self.marks["denial"].match(text, match.end()))

    def _fits(self, context: Context, match: re.Match[str], text: str) -> bool:
        if context.reach == "account":
            if context.pattern not in self._told:
                self._told[context.pattern] = bool(self._find(Cue(context.pattern, voices=frozenset(["account"]))))
            return self._told[context.pattern] == context.wanted
        if context.reach == "clause":
            start, end = self.narrative.clauses_around(*match.span())
        else:
            start, end = self.narrative.sentence_around(match.start())
        found = context.pattern.regex.finditer(text, start, end)
        return any(self._holds(other, text) for other in found) == context.wanted
