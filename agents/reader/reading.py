"""A narrative to its date, its region and each defendant's facts."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lexhorn.adjudicator.case import Fact
from lexhorn.agents.reader.acts import Told, find_acts
from lexhorn.agents.reader.cue_files import load_cues
from lexhorn.agents.reader.cues import Cue, Cues
from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.matching import Hit, Matcher
from lexhorn.agents.reader.names import Name, Names
from lexhorn.agents.reader.text import SHORTEST_QUOTE, Narrative, plain
from lexhorn.agents.reader.values import Found, HitsOf, Values
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits

WEAK = 0.4
MOST_HITS = 200
Claims = dict[str, Found]


@dataclass(frozen=True)
class Reading:
    facts: list[Fact]
    date: datetime.date | None
    region: str | None


def read_narrative(narrative: str, pack: Pack, judged: datetime.date | None = None) -> Reading:
    """Any text has a reading, though it may hold no facts. No act is dated after `judged`."""
    cues = load_cues(pack)
    marks = Marks(cues.marks)
    if reasoning := marks["reasoning"].search(plain(narrative)):
        narrative = narrative[: reasoning.start()]
    text = Narrative(narrative)
    places = ((match.start(), code) for code, words in cues.regions.items() if (match := words.regex.search(text.text)))
    _, region = min(places, default=(0, None))
    names = Names(text.text, marks).defendants()
    if not names or len(narrative) < SHORTEST_QUOTE:
        return Reading([], None, region)
    reader = _Reader(Matcher(text, names, marks, judged), cues, pack)
    share = limits.FACTS // len(names)
    return Reading([fact for name in names for fact in list(reader.facts(name))[:share]], reader.date, region)


class _Reader:
    def __init__(self, matcher: Matcher, cues: Cues, pack: Pack) -> None:
        self.matcher, self.cues, self.vocabulary = matcher, cues, pack.vocabulary
        self.values = Values(matcher, pack)
        self.acts = find_acts(matcher, cues.acts)
        first = matcher.first_day()
        self.date = max(filter(None, map(self._day, self.acts)), default=first.first if first else None)

    def _day(self, act: Told) -> datetime.date | None:
        dated = self.matcher.day(act.hit.start)
        return dated.first if dated else None

    def facts(self, name: Name) -> Iterator[Fact]:
        acts = [act for act in self.acts if name.text in act.doers]
        read = [
            pair
            for action in dict.fromkeys(act.cue.action for act in acts)
            for pair in self._counted_once(name.text, [act for act in acts if act.cue.action == action])
        ]
        day = max(filter(None, (self._day(act) for act, _ in read)), default=self.date)
        personal = self._personal(name, day)
        if not read and not personal:
            yield Fact(actor=name.text, quote=self.matcher.narrative.quote(name.start, name.start + len(name.text)))
        numbers, totals = Counter[str](), Counter(act.cue.action for act, _ in read)
        for act, claims in read:
            action = act.cue.action
            numbers[action] += 1
            about: dict[str, Any] = {"actor": name.text, "action": action}
            if totals[action] > 1:
                about["act"] = f"{action}_{numbers[action]}"
            yield from self._tuples(about, claims, act)
        yield from self._tuples({"actor": name.text}, personal)

    def _tuples(self, about: Mapping[str, Any], claims: Claims, act: Told | None = None) -> Iterator[Fact]:
        """One fact for each quote. An act's first gives its date, and quotes the conduct."""
        narrative = self.matcher.narrative
        grouped: dict[tuple[str, bool, bool], dict[str, Any]] = {}
        if act:
            grouped[narrative.quote(act.hit.start, act.hit.end), False, False] = {}
        for name, found in claims.items():
            pleaded = narrative.clause(found.start).voice == "defence"
            key = narrative.quote(found.start, found.end), pleaded, found.weak or pleaded
            grouped.setdefault(key, {})[name] = found.value
        day = self._day(act) if act else None
        for (quote, pleaded, weak), conditions in grouped.items():
            extra = {"date": day} if day else {}
            side = "defence" if pleaded else "record"
            yield Fact.model_validate(
                {
                    **about,
                    **extra,
                    "conditions": conditions,
                    "side": side,
                    "confidence": WEAK if weak else 1,
                    "quote": quote,
                }
            )
            day = None

    def _hits(self, name: str, start: int = 0, end: int | None = None, *, named: bool = False) -> HitsOf:
        def hits_of(cue: Cue) -> list[Hit]:
            hits = self.matcher.hits(cue, start, end)[:MOST_HITS]
            hits = [hit for hit in hits if name in self.matcher.owners(hit)]
            if named:
                hits = [hit for hit in hits if name in self.matcher.people.named(hit.start)]
            # A figure in the indictment is not added to the same figure in the findings.
            findings = [hit for hit in hits if self.matcher.narrative.clause(hit.start).in_findings]
            return hits if "history" in cue.voices else findings or hits

        return hits_of

    def _personal(self, name: Name, day: datetime.date | None) -> Claims:
        claims = {}
        for key, cues in self.cues.actor.items():
            if found := self.values.find(self.vocabulary.actor[key], cues, self._hits(name.text), name.start, day):
                claims[key] = found
        if name.is_unit:
            claims |= {key: Found(value, name.start, name.start + 1) for key, value in self.cues.unit.items()}
        # A case gives an age or the date that it is counted from, never both.
        return {key: found for key, found in claims.items() if self.vocabulary.actor[key].years_since not in claims}

    def _counted_once(self, name: str, acts: Sequence[Told]) -> list[tuple[Told, Claims]]:
        """The episodes one by one, unless only their recap gives the amount."""
        details = [act for act in acts if not act.recap]
        singly = [self._act(name, act, alone=len(details) == 1) for act in details]
        recaps = [self._act(name, act, alone=not details) for act in acts if act.recap]
        summed = {key for key, cues in self.cues.facts_of(acts[0].cue).items() if any(c.take == "sum" for c in cues)}

        def has_amount(parts: Sequence[tuple[Told, Claims]]) -> bool:
            return not summed.isdisjoint(parts[0][1])

        recap = next(filter(has_amount, recaps), None)
        if not details:
            return recap or recaps[0]
        if recap and not all(map(has_amount, singly)):
            # What the episodes show, such as a break-in, still holds of the whole.
            shown = {key: found for parts in singly if has_amount(parts) for key, found in parts[0][1].items()}
            flags = {key: found for key, found in shown.items() if found.value is True}
            return [(act, flags | claims) for act, claims in recap]
        return [pair for parts in singly for pair in parts]

    def _act(self, name: str, act: Told, *, alone: bool) -> list[tuple[Told, Claims]]:
        """Usually one act; several where its cue splits it by figure."""
        cue = act.cue
        here = self._hits(name, act.start, act.end, named=act.recap)
        if cue.split is None:
            return [(act, self._claims(name, act, here, act.hit.start, alone))]
        fact = self.vocabulary.actions[cue.action].facts[cue.split]
        figures = next(
            filter(None, (self.values.figures(here(c)) for c in self.cues.facts_of(cue).get(cue.split, ()))), []
        )
        parts = []
        for position, figure in enumerate(self.values.addends(figures)):
            claims = self._claims(name, act, here, figure[0].slot[0], alone)
            found = self.values.total(fact, [figure])
            if self.values.is_possible(found.value, fact):
                further = {key: replace(found, value=value) for key, value in cue.further.items() if position}
                parts.append((act, claims | further | {cue.split: found}))
        return parts or [(act, self._claims(name, act, here, act.hit.start, alone))]

    def _claims(self, name: str, act: Told, here: HitsOf, near: int, alone: bool) -> Claims:
        """A fact is looked for in the act's own stretch, and then elsewhere if there is no other act of its kind."""
        known, day, everywhere = self.vocabulary.actions[act.cue.action].facts, self._day(act), self._hits(name)
        claims = {key: Found(value, act.hit.start, act.hit.end) for key, value in act.cue.shows.items()}
        for key, cues in self.cues.facts_of(act.cue).items():
            found = self.values.find(
                known[key], cues, lambda c: here(c) or (everywhere(c) if c.anywhere else []), near, day
            )
            if found is None and alone:
                found = self.values.find(known[key], cues, everywhere, near, day)
            if found:
                claims[key] = found
        if len(act.doers) > 1:
            start, end = self.matcher.narrative.sentence_around(act.hit.start)[0], act.hit.end
            claims = {key: Found(value, start, end) for key, value in self.cues.together.items()} | claims
        return claims
