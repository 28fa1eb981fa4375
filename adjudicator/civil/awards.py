"""From the terms of each account to an award, at the lower or the upper end of every figure."""

from collections.abc import Iterator, Sequence
from datetime import date
from fractions import Fraction
from typing import Literal

from lexhorn.adjudicator.civil.balances import Balance, Rates
from lexhorn.adjudicator.civil.entries import LAST_DAY, Ends, Event, Terms
from lexhorn.adjudicator.result import Account, Award, Figure, RatePeriod, as_figure
from lexhorn.compiler.evaluate import Act
from lexhorn.compiler.quantities import Number, round_half_up
from lexhorn.compiler.rules import EVENT_VERBS

# An index into `Ends`. The least award takes the greatest payments, and the greatest the least.
End = Literal[0, 1]
LEAST: End = 0
MOST: End = 1


def award_at(end: End, accounts: Sequence[Terms], on: date) -> Award:
    """A payment that several accounts count is spent once, on the oldest first."""
    accounts = sorted(accounts, key=lambda terms: terms.act.day)
    balances = [Balance(t.opening[end] or 0, t.act.day.toordinal(), list(_schedule(t, end))) for t in accounts]
    events = [(event, n) for n, terms in enumerate(accounts) for event in terms.events]
    events.sort(key=lambda pair: (pair[0].act.day, EVENT_VERBS.index(pair[0].verb), pair[1]))
    unspent = _payments([event for event, _ in events], end)
    for event, n in events:
        balances[n].run_to(event.act.day.toordinal())
        _enter(event, balances[n], end, unspent)
    for balance in balances:
        balance.run_to(on.toordinal())
    shown = [_account(terms, balance, end) for terms, balance in zip(accounts, balances, strict=True)]
    principal, interest = _total([a.principal for a in shown]), _total([a.interest for a in shown])
    unknown = any(account.paid is None for account in shown)
    return Award(
        on=on,
        principal=principal,
        interest=interest,
        total=_total([principal, interest]),
        overpaid=None if unknown else _total([as_figure(left) for left in unspent.values()]),
        accounts=shown,
    )


def _payments(events: Sequence[Event], end: End) -> dict[Act, Number | None]:
    found: dict[Act, Number | None] = {}
    for event in (event for event in events if event.verb != "compound"):
        amount, before = event.amount[1 - end], found.get(event.act, 0)
        found[event.act] = None if amount is None or before is None else max(amount, before)
    return found


def _enter(event: Event, balance: Balance, end: End, unspent: dict[Act, Number | None]) -> None:
    if event.verb == "compound":
        amount = event.amount[end]
        balance.compound(balance.owing if amount is None else amount)
        return
    left = unspent[event.act]
    offered = min((x for x in (event.amount[1 - end], left) if x is not None), default=balance.owing)
    taken = balance.pay(offered, interest_first=event.verb == "credit")
    unspent[event.act] = None if left is None else left - taken


def _schedule(terms: Terms, end: End) -> Iterator[Rates]:
    for s in terms.stretches:
        kept, lawful, claimed, levied = (figure[end] or 0 for figure in (s.kept, s.lawful, s.claimed, s.levied))
        yield Rates(s.start, s.end, max(kept, lawful), lawful, claimed, s.ceiling[end], levied)


def _account(terms: Terms, balance: Balance, end: End) -> Account:
    def has_no_bound(*figures: Ends) -> bool:
        return any(figure[end] is None for figure in figures)

    barred = terms.barred[end]
    rates = [figure for s in terms.stretches for figure in (s.kept, s.levied)]
    # With no bound on the interest, payments may never have reached the principal.
    endless = has_no_bound(terms.opening, *rates)
    unmoved = as_figure(terms.opening[end]) if all(event.verb != "compound" for event in terms.events) else None
    idle = all(figure[end] == 0 for s in terms.stretches for figure in (s.claimed, s.levied))
    return Account(
        act=terms.act.name,
        opening=as_figure(terms.opening[end]),
        paid=None if endless and terms.events else as_figure(balance.paid),
        principal=0 if barred else unmoved if endless else as_figure(balance.principal),
        interest=0 if barred or idle else None if endless else as_figure(balance.interest),
        barred=barred,
        rates=[] if barred else _periods(terms, end),
    )


def _periods(terms: Terms, end: End) -> list[RatePeriod]:
    periods: list[RatePeriod] = []
    for stretch in terms.stretches:
        period = RatePeriod(
            start=date.fromordinal(stretch.start),
            until=None if stretch.end == LAST_DAY else date.fromordinal(stretch.end),
            percent=_percent(stretch.claimed[end]),
            ceiling_percent=_percent(stretch.ceiling[end]),
            articles=list(stretch.articles),
        )
        if periods and (periods[-1].percent, periods[-1].ceiling_percent) == (period.percent, period.ceiling_percent):
            last = periods.pop()
            articles = list(dict.fromkeys(last.articles + period.articles))
            period = period.model_copy(update={"start": last.start, "articles": articles})
        periods.append(period)
    return periods


def _percent(rate: Number | None) -> Figure | None:
    if rate is None:
        return None
    rounded = round_half_up(100 * rate, 4)
    return rounded if isinstance(rounded, int) else float(rounded)


def _total(figures: Sequence[Figure | None]) -> Figure | None:
    """Of the figures as they are shown, so that the columns add up."""
    return None if None in figures else as_figure(sum((Fraction(str(figure)) for figure in figures), Fraction(0)))
