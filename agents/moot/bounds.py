"""What the pack allows a judge to award in a suit, and an award brought within that."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import Field

from lexhorn.adjudicator.case import Case, Fact
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.result import Defendant, Figure, Result
from lexhorn.agents.award_bounds import AwardBounds, award_bounds
from lexhorn.agents.counsel.reading import read_case
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.replies import Award
from lexhorn.agents.moot.suits import Suit
from lexhorn.agents.pack_data import Pattern, Table, load, path_of
from lexhorn.agents.phrases import Phrases

FILE = "moot.toml"


class Reach(Table):
    """Which suits a pack `concerns`, the action that they `claim` on, and the defendant's `pleas`."""

    concerns: Pattern
    claim: str
    pleas: list[str] = Field(default_factory=list)


@dataclass(frozen=True)
class Span:
    low: Figure
    high: Figure | None

    def nearest(self, figure: float) -> float:
        return max(self.low, figure if self.high is None else min(figure, self.high))


@dataclass(frozen=True)
class Bounds:
    """`interest` runs to the day `on`. `percents` has each act's highest rate after that day."""

    on: datetime.date
    principal: Span
    interest: Span
    percent: Span
    percents: dict[str, Figure | None]
    time_barred: bool | None
    valid: bool | None
    cited: list[str]
    facts: list[Fact]

    def nearest(self, award: Award) -> Award:
        return Award(
            principal=self.principal.nearest(round(award.principal, 2)),
            interest=self.interest.nearest(round(award.interest, 2)),
            yearly_percent=self.percent.nearest(award.yearly_percent),
        )


def settled_bounds(suit: Suit, court: Court) -> Bounds | None:
    """From the facts of the suit's own `case`, with no model. Raises `CaseError` if they are faulty."""
    if suit.case is None:
        return None
    try:
        result = adjudicate(suit.case.model_copy(update={"judged": court.day_of(suit)}), court.pack)
        return _bounds(result, None, court.day_of(suit)) if suit.case.facts else None
    except CaseError as fault:
        raise fault.under("case") from None


def reach_over(suit: Suit, court: Court) -> Reach | None:
    path = path_of(court.pack, FILE)
    reach = load(path, Reach) if path else None
    return reach if reach and reach.concerns.search(f"{suit.cause}\n{suit.complaint}") else None


def alleged_bounds(suit: Suit, court: Court, gateway: Gateway, reach: Reach) -> Bounds | None:
    """Pleadings prove nothing, so the judge may give from nothing to the plaintiff's best case under the pleas."""
    day = court.day_of(suit)
    case = (suit.case or Case()).model_copy(update={"narrative": suit.text, "judged": day})
    try:
        read = read_case(case, court.pack, gateway)
        facts = [
            f for f in read.case.facts if f.side != "defence" or (not f.action and {*f.conditions} <= {*reach.pleas})
        ]
        result = adjudicate(read.case.model_copy(update={"facts": facts}), court.pack, narrative_date=read.date)
    except CaseError:
        return None
    sued = {fact.actor for fact in facts if fact.action == reach.claim}
    found = [_bounds(result, d.name, day) for d in result.defendants if isinstance(d, Defendant) and d.name in sued]
    if not found:
        return None
    most = max(found, key=lambda bounds: (bounds.principal.high is None, bounds.principal.high or 0))
    principal, interest, percent = (Span(0, span.high) for span in (most.principal, most.interest, most.percent))
    return replace(most, principal=principal, interest=interest, percent=percent)


def _bounds(result: Result, name: str | None, on: datetime.date) -> Bounds:
    found = award_bounds(result, name)
    defendant = next(d for d in result.defendants if isinstance(d, Defendant) and name in (None, d.name))
    # Of two periods that have not ended, the nearer one counts.
    percents = {rate.act: rate.highest_percent for rate in reversed(found.rates) if not rate.until or rate.until > on}
    least = (
        next((period.percent or 0 for period in account.rates if not period.until or period.until > on), 0)
        for account in (defendant.award.accounts if defendant.award else ())
    )
    known = [percent for percent in percents.values() if percent is not None]
    return Bounds(
        on=on,
        principal=Span(found.lowest_principal, found.highest_principal),
        interest=_interest(found),
        percent=Span(min(least, default=0), max(known, default=0) if len(known) == len(percents) else None),
        percents=dict(reversed(percents.items())),
        time_barred=found.time_barred,
        valid=found.valid,
        cited=found.cited,
        facts=[fact for fact in result.facts if fact.actor == defendant.name],
    )


def _interest(found: AwardBounds) -> Span:
    """Bounded apart from the principal, or what is cut from the one could come back as the other."""
    low = round(found.lowest_total - found.lowest_principal, 2)
    if found.highest_total is None or found.highest_principal is None:
        return Span(low, None)
    return Span(*sorted((low, round(found.highest_total - found.highest_principal, 2))))


class Sums:
    """Bounds and awards in words."""

    def __init__(self, bounds: Bounds, court: Court) -> None:
        self.bounds, self.say, self._phrases = bounds, court.say, Phrases(court.pack, court.lang)

    def allowed(self) -> Iterator[str]:
        bounds = self.bounds
        for key, span in (("principal", bounds.principal), ("interest", bounds.interest), ("percent", bounds.percent)):
            show = _percent if key == "percent" else self._money
            ends = self._phrases.bounds(show(span.low), "" if span.high is None else show(span.high))
            yield self.say(f"bounds.{key}", ends, bounds.on)
        if bounds.valid is False:
            yield self.say("bounds.void")
        if bounds.time_barred:
            yield self.say("bounds.barred")
        if bounds.cited:
            yield self.say("bounds.cited", ", ".join(bounds.cited))

    def order(self, award: Award) -> str:
        if not award.principal and not award.interest:
            return self.say("order.dismissed")
        lines = [self.say("order.pay", self._money(award.principal), self._money(award.interest), self.bounds.on)]
        if award.principal and award.yearly_percent:
            lines.append(self.say("order.rate", _percent(award.yearly_percent)))
            lower = ((act, most) for act, most in self.bounds.percents.items() if most is not None)
            lines += [self.say("order.but", act, _percent(most)) for act, most in lower if most < award.yearly_percent]
        return "\n".join(lines)

    def proposal(self, award: Award) -> str:
        figures = self._money(award.principal), self._money(award.interest), _percent(award.yearly_percent)
        return self.say("corrected", *figures)

    def _money(self, figure: float) -> str:
        whole = int(figure) if figure == int(figure) else round(figure, 2)
        return self._phrases.amount(whole, self._phrases.vocabulary.currency)


def _percent(figure: float) -> str:
    return f"{figure:g}%"
