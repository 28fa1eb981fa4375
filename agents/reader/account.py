"""What a narrative tells of each defendant, as facts with their quotes."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from lexhorn.adjudicator.case import Fact
from lexhorn.agents.reader.acts import Told, find_acts
from lexhorn.agents.reader.cues import ActCue, Cue, Cues, FactCues
from lexhorn.agents.reader.matching import Hit, Matcher
from lexhorn.agents.reader.names import Name
from lexhorn.agents.reader.patterns import NO_PATTERN
from lexhorn.agents.reader.recaps import Part, counted_once
from lexhorn.agents.reader.shares import shares
from lexhorn.agents.reader.values import Claims, Found, HitsOf, Values
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact as Declared

WEAK = 0.4
MOST_HITS = 200


class Account:
    def __init__(self, matcher: Matcher, names: Sequence[Name], cues: Cues, pack: Pack) -> None:
        self.names = names
        self.matcher, self.cues, self.vocabulary = matcher, cues, pack.vocabulary
        self.values = Values(matcher, pack)
        self.acts = find_acts(matcher, cues.acts)
        self._shared: dict[Cue, Mapping[str, Hit]] = {}
        first = matcher.first_day()
        self.date = max(filter(None, map(self._day, self.acts)), default=first.first if first else None)

    def _day(self, act: Told) -> datetime.date | None:
        hits = [act.hit, *(self.matcher.hits(act.cue.until)[:MOST_HITS] if act.cue.until else ())]
        return max((dated.first for hit in hits if (dated := self.matcher.day(hit.start))), default=None)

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
        yield from self._numbered(name.text, read)
        pleas = self._pleas(name.text, self.vocabulary.actor, self.cues.actor, personal)
        yield from self._tuples({"actor": name.text}, personal, pleas)

    def suppose(self, name: str, action: str, start: int, end: int) -> list[Fact]:
        """The facts of this action if the defendant did it: as its cues tell it, or else as told at start:end."""
        cues = [cue for cue in self.cues.acts if cue.action == action]
        acts = [act for act in find_acts(self.matcher, cues) if name in act.doers]
        return list(self._numbered(name, self._counted_once(name, acts or [self._as_told(name, action, start, end)])))

    def _as_told(self, name: str, action: str, start: int, end: int) -> Told:
        """With no cue, the conduct is taken to show only what every cue of the action would show."""
        cues = [cue for cue in self.cues.acts if cue.action == action] or [ActCue(action, Cue(NO_PATTERN))]
        shows = {key: value for key, value in cues[0].shows.items() if all(c.shows.get(key) == value for c in cues)}
        facts = {key: found for other in reversed(cues) for key, found in other.facts.items()}
        cue = replace(cues[0], shows=shows, facts=facts)
        doers = self.matcher.people.among(*self.matcher.narrative.sentence_around(start), objects=False) | {name}
        return Told(cue, Hit(cue.cue, start, end, (start, end)), 0, len(self.matcher.text), doers)

    def _numbered(self, name: str, read: Sequence[Part]) -> Iterator[Fact]:
        numbers, totals = Counter[str](), Counter(act.cue.action for act, _ in read)
        for act, claims in read:
            action = act.cue.action
            numbers[action] += 1
            about: dict[str, Any] = {"actor": name, "action": action}
            if totals[action] > 1:
                about["act"] = f"{action}_{numbers[action]}"
            pleas = self._pleas(name, self.vocabulary.actions[action].facts, self.cues.facts_of(act.cue), claims)
            yield from self._tuples(about, claims, pleas, act)

    def _tuples(
        self, about: Mapping[str, Any], claims: Claims, pleas: Claims, act: Told | None = None
    ) -> Iterator[Fact]:
        """One fact for each quote. An act's first gives its date, and quotes the conduct."""
        narrative = self.matcher.narrative
        grouped: dict[tuple[str, str, bool], dict[str, Any]] = {}
        if act:
            grouped[narrative.quote(act.hit.start, act.hit.end), narrative.clause(act.hit.end - 1).side, False] = {}
        for name, found in [*claims.items(), *pleas.items()]:
            side = narrative.clause(found.end - 1).side
            weak = found.weak or side == "defence"
            # A finding is never weak, so what the findings only hint at is left to the record.
            key = narrative.quote(found.start, found.end), "record" if weak and side == "court" else side, weak
            grouped.setdefault(key, {})[name] = found.value
        dated = {"date": day} if act and (day := self._day(act)) else {}
        for (quote, side, weak), conditions in grouped.items():
            keys = {"conditions": conditions, "side": side, "confidence": WEAK if weak else 1, "quote": quote}
            yield Fact.model_validate({**about, **dated, **keys})
            dated = {}

    def _pleas(self, name: str, known: Mapping[str, Declared], cues: FactCues, claims: Claims) -> Claims:
        """What the defence says of the facts on which another side has spoken first."""

        def pleaded(cue: Cue) -> list[Hit]:
            hits = self.matcher.hits(cue)[:MOST_HITS] if "defence" in cue.voices else []
            hits = [hit for hit in hits if self.matcher.narrative.clause(hit.end - 1).voice == "defence"]
            return [hit for hit in hits if name in self.matcher.owners(hit)]

        found = {key: self.values.find(known[key], cues[key], pleaded, 0, None) for key in claims if key in cues}
        return {key: plea for key, plea in found.items() if plea and plea.value != claims[key].value}

    def _hits(self, name: str, start: int = 0, end: int | None = None, *, named: bool = False) -> HitsOf:
        def hits_of(cue: Cue) -> list[Hit]:
            if cue.pattern.slot == "figure" and (share := self._shares(cue).get(name)):
                # It is the whole of this defendant's part, so the figures of single occasions are not added to it.
                return [share] if start <= share.start < (end or len(self.matcher.text)) else []
            if not (hits := self.matcher.hits(cue, start, end)[:MOST_HITS]):
                return hits
            hits = [hit for hit in hits if name in self.matcher.owners(hit)]
            if named:
                hits = [hit for hit in hits if name in self.matcher.people.named(hit.start)]
            # A figure in the indictment is not added to the same figure in the findings.
            findings = [hit for hit in hits if self.matcher.narrative.clause(hit.start).in_findings]
            return hits if "history" in cue.voices else findings or hits

        return hits_of

    def _shares(self, cue: Cue) -> Mapping[str, Hit]:
        if cue not in self._shared:
            self._shared[cue] = shares(self.matcher, self.values.figures(self.matcher.hits(cue)[:MOST_HITS]))
        return self._shared[cue]

    def _personal(self, name: Name, day: datetime.date | None) -> Claims:
        claims = {}
        for key, cues in self.cues.actor.items():
            if found := self.values.find(self.vocabulary.actor[key], cues, self._hits(name.text), name.start, day):
                claims[key] = found
        if name.is_unit:
            claims |= {key: Found(value, name.start, name.start + 1) for key, value in self.cues.unit.items()}
        # A case gives an age or the date that it is counted from, never both.
        return {key: found for key, found in claims.items() if self.vocabulary.actor[key].years_since not in claims}

    def _counted_once(self, name: str, acts: Sequence[Told]) -> list[Part]:
        details = [act for act in acts if not act.recap]
        singly = [self._act(name, act, alone=len(details) == 1) for act in details]
        recaps = [self._act(name, act, alone=not details) for act in acts if act.recap]
        return counted_once(singly, recaps)

    def _act(self, name: str, act: Told, *, alone: bool) -> list[Part]:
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
            found = self.values.total(fact, [figure], summed=True)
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
