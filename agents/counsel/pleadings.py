"""Both sides' claims about one suspect, from the replies that made them to the facts that the kernel gets."""

import datetime
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from lexhorn.adjudicator import case
from lexhorn.adjudicator.decide import Party
from lexhorn.agents.counsel.evidence import Evidence, Place, Unfounded
from lexhorn.agents.counsel.minutes import Argument, Dropped, Grounded, Repair
from lexhorn.agents.counsel.replies import Brief, Range, Said, SaidAct
from lexhorn.agents.counsel.scope import Scope, is_for_the_court
from lexhorn.agents.reader.account import WEAK
from lexhorn.compiler.vocabulary import OCCURRED, Fact

NAME_CONTEXT = 20


@dataclass(eq=False)
class Told:
    """An act as one side tells it. `event` is the telling that stands for all those of the same act."""

    id: str
    side: Party
    action: str
    occurred: bool | None
    confidence: float
    place: Place
    day: datetime.date | None = None
    event: "Told | None" = None

    def __str__(self) -> str:
        return f"not {self.action}" if self.occurred is False else self.action


@dataclass(eq=False)
class Claim:
    id: str
    side: Party
    act: Told | None
    fact: Fact
    value: Any
    confidence: float
    place: Place

    def __str__(self) -> str:
        return f"{self.fact.name} = {value_in_words(self.value)}"


def value_in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {end}" for key, end in value.items())
    return str(value).lower() if isinstance(value, bool) else str(value)


def value_of(said: bool | str | Range) -> Any:
    return said.model_dump(exclude_none=True) if isinstance(said, Range) else said


class Pleadings:
    def __init__(self, suspect: str, scope: Scope, evidence: Evidence, prefix: str = "") -> None:
        """`prefix` keeps the ids of several suspects' facts apart."""
        self.suspect, self.scope, self.evidence, self.prefix = suspect, scope, evidence, prefix
        self.acts: list[Told] = []
        self.claims: list[Claim] = []
        self.arguments: list[Argument] = []
        self.dropped: list[Dropped] = []
        self.grounded: list[Grounded] = []
        self.repairs: list[Repair] = []
        self._numbers = Counter[Party]()

    def file(self, brief: Brief, side: Party) -> None:
        articles = list(dict.fromkeys(brief.articles))
        self.arguments.append(Argument(suspect=self.suspect, side=side, text=brief.argument, articles=articles))
        tellings = Counter[Hashable]()
        for said_act in brief.acts:
            tellings[substance := self._substance(said_act)] += 1
            if tellings[substance] > self.evidence.occasions(said_act.quote):
                self._refuse(self._next_id(side), side, said_act.action, said_act.quote, "counted_twice")
            else:
                self._file_act(said_act, side)
        for said in brief.circumstances:
            self.add(said, side, None, self.scope.pack.vocabulary.actor[said.fact])

    def _substance(self, act: SaidAct) -> Hashable:
        """Another confidence, order or punctuation makes no other act."""
        facts = frozenset((_said(said), self.evidence.place(said.quote)) for said in act.facts)
        return act.action, act.occurred, act.date, self.evidence.place(act.quote) or act.quote, facts

    def _file_act(self, said_act: SaidAct, side: Party) -> None:
        id, action = self._next_id(side), self.scope.pack.vocabulary.actions[said_act.action]
        act = None
        if place := self.evidence.place(said_act.quote):
            self.acts.append(act := Told(id, side, action.name, said_act.occurred, said_act.confidence, place))
            if written := said_act.date:
                try:
                    act.day = self.evidence.day(written)
                except Unfounded:
                    self._refuse(self._next_id(side), side, f"date = {written}", said_act.quote, "date")
        else:
            self._refuse(id, side, action.name, said_act.quote, "quote")
        for said in said_act.facts:
            if act and said.fact in action.facts:
                self.add(said, side, act, action.facts[said.fact])
            else:
                self._refuse(self._next_id(side), side, _said(said), said.quote, "action" if act else "act")

    def add(self, said: Said, side: Party, act: Told | None, fact: Fact) -> Claim | None:
        """Its figure is checked later, once the formaliser has had the chance to ground it."""
        id, place = self._next_id(side), self.evidence.place(said.quote)
        if place is None:
            self._refuse(id, side, _said(said), said.quote, "quote")
            return None
        # What the law leaves to the court, a side can put in question and never settle.
        for_court = act and is_for_the_court(fact, self.scope.pack.vocabulary.actions[act.action])
        confidence = min(said.confidence, WEAK) if for_court else said.confidence
        self.claims.append(claim := Claim(id, side, act, fact, value_of(said.value), confidence, place))
        return claim

    def restate(self, claim: Claim, value: Any, place: Place, *, by_formaliser: bool) -> None:
        """Raises `Unfounded`, and leaves the claim as it was, unless the quote holds the figure."""
        grounded = self.evidence.grounded(value, claim.fact, place)
        if (grounded, place) != (claim.value, claim.place):
            self.grounded.append(
                Grounded(
                    id=claim.id,
                    by="formaliser" if by_formaliser else "rule",
                    said=value_in_words(claim.value),
                    became=value_in_words(grounded),
                    quote=self.evidence.words(claim.place),
                )
            )
        claim.value, claim.place = grounded, place

    def check_figures(self) -> None:
        for claim in list(self.claims):
            try:
                self.restate(claim, claim.value, claim.place, by_formaliser=False)
            except Unfounded as unfounded:
                self.drop(claim, str(unfounded))
        given = {claim.fact.name for claim in self.claims if claim.act is None}
        for claim in [claim for claim in self.claims if claim.fact.years_since in given]:
            self.drop(claim, "derived")

    def settle_days(self) -> None:
        """A day picks the law, so it cannot be left in dispute: an act has the first that was told of it."""
        days: dict[Told | None, datetime.date] = {}
        for act in self.acts:
            if act.day and days.setdefault(act.event, act.day) != act.day:
                quote = self.evidence.words(act.place)
                self._refuse(self._next_id(act.side), act.side, f"date = {act.day}", quote, "redated")

    def item(self, id: str) -> Told | Claim | None:
        return next((item for item in self.items() if item.id == id), None)

    def items(self) -> list[Told | Claim]:
        return [*self.acts, *self.claims]

    def drop(self, item: Told | Claim, reason: str) -> None:
        self._refuse(item.id, item.side, str(item), self.evidence.words(item.place), reason)
        if isinstance(item, Claim):
            self.claims.remove(item)
            return
        self.acts.remove(item)
        for claim in [claim for claim in self.claims if claim.act is item]:
            self.drop(claim, "act")
        others = [act for act in self.acts if act.event is item]
        heir = next((act for act in others if act.side == "prosecution"), None)
        for act in others:
            act.event = heir
            if heir is None:
                self.drop(act, "unalleged")

    def events(self) -> dict[str, Told]:
        """By the name that each act has in the case."""
        events = [act for act in self.acts if act.event is act]
        numbers, totals = Counter[str](), Counter(act.action for act in events)
        named: dict[str, Told] = {}
        for act in events:
            name = act.action
            while name in named or (name in totals and (name != act.action or totals[name] > 1)):
                numbers[act.action] += 1
                name = f"{act.action}_{numbers[act.action]}"
            named[name] = act
        return named

    def facts(self) -> list[case.Fact]:
        """Every one is a side's, whatever a model has said: none is the court's or the record's."""
        return list(self._facts()) or [case.Fact(id=f"{self.prefix}P0", **self._named_only())]

    def _facts(self) -> Iterator[case.Fact]:
        for name, event in self.events().items():
            tellings = [act for act in self.acts if act.event is event]
            dated = {"date": day} if (day := next((act.day for act in tellings if act.day), None)) else {}
            for act in tellings:
                about: dict[str, Any] = {"action": act.action} | ({} if name == act.action else {"act": name})
                happening = {} if act.occurred is None else {OCCURRED: act.occurred}
                yield self._fact(act, act.confidence, about | happening | (dated if act.day else {}))
                dated = {} if act.day else dated
                for claim in (claim for claim in self.claims if claim.act is act):
                    if claim.fact.name == OCCURRED:
                        yield self._fact(claim, claim.confidence, about | {OCCURRED: claim.value})
                        continue
                    keys = about | {"conditions": {claim.fact.name: claim.value}}
                    if claim.side == "defence":
                        yield self._fact(claim, claim.confidence, keys)
                    else:
                        # The prosecution's fact of an act also claims the act, so it is no surer than that.
                        omitted = {OCCURRED: False} if act.occurred is False else {}
                        yield self._fact(claim, min(claim.confidence, act.confidence), keys | omitted)
        for claim in (claim for claim in self.claims if claim.act is None):
            yield self._fact(claim, claim.confidence, {"conditions": {claim.fact.name: claim.value}})

    def _fact(self, item: Told | Claim, confidence: float, keys: dict[str, Any]) -> case.Fact:
        quote = self.evidence.words(item.place)
        return case.Fact(id=item.id, actor=self.suspect, side=item.side, confidence=confidence, quote=quote, **keys)

    def _named_only(self) -> dict[str, Any]:
        """A suspect of whom nothing stands is still a defendant."""
        start = max(0, self.evidence.narrative.find(self.suspect))
        quote = self.evidence.words((start, start + len(self.suspect) + NAME_CONTEXT))
        return {"actor": self.suspect, "side": "prosecution", "quote": quote}

    def _next_id(self, side: Party) -> str:
        self._numbers[side] += 1
        return f"{self.prefix}{side[0].upper()}{self._numbers[side]}"

    def _refuse(self, id: str, side: Party, claim: str, quote: str, reason: str) -> None:
        self.dropped.append(Dropped(id=id, suspect=self.suspect, side=side, claim=claim, quote=quote, reason=reason))


def _said(said: Said) -> str:
    return f"{said.fact} = {value_in_words(value_of(said.value))}"
