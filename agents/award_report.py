"""The award of a ruling on claims, as lines of the printed report."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta

from lexhorn.adjudicator.result import Account, Defendant, Figure, RatePeriod, View
from lexhorn.agents.phrases import Phrases

INDENT = "  "


def owed(ruling: Defendant | View, say: Phrases, key: str = "total") -> str:
    return _money(say, getattr(ruling.award, key), getattr(ruling.award_at_most or ruling.award, key))


def award_summary(defendant: Defendant, say: Phrases) -> Iterator[str]:
    if (least := defendant.award) is None:
        return
    for key in ("principal", "interest", "total"):
        yield say("pair", say(f"award.{key}", least.on), owed(defendant, say, key))
    # The greatest payments go with the least award.
    if least.overpaid:
        overpaid = (defendant.award_at_most or least).overpaid
        yield say("pair", say("award.overpaid"), _money(say, overpaid, least.overpaid))
    if defendant.award_at_most:
        yield say("award.bounds")


def award_accounts(defendant: Defendant, say: Phrases) -> Iterator[str]:
    if (least := defendant.award) is None:
        return
    for low, high in zip(least.accounts, (defendant.award_at_most or least).accounts, strict=True):
        standing = say("award.barred" if high.barred else "award.maybe_barred") * low.barred
        yield from ("", say.aside(say("award.account", low.act), standing))
        yield from (INDENT + line for line in _account(low, high, least.on, say))


def _account(low: Account, high: Account, on: date, say: Phrases) -> Iterator[str]:
    for key in ("opening", "paid", "principal", "interest"):
        yield say("pair", say(f"award.{key}", on), _money(say, getattr(low, key), getattr(high, key)))
    starts = sorted({period.start for period in (*low.rates, *high.rates)})
    for start, until in zip(starts, [*starts[1:], None], strict=False):
        most = _period_on(start, high)
        assert most is not None
        least = _period_on(start, low) or most.model_copy(update={"percent": 0})
        days = say("award.between", start, until - timedelta(days=1)) if until else say("award.from", start)
        rate = say("award.rate", _span(say, least.percent, most.percent, "{:g}%".format))
        ceiling = _span(say, least.ceiling_percent, most.ceiling_percent, "{:g}%".format)
        remarks = say("award.ceiling", ceiling) * (least.ceiling_percent is not None), say.join("list", most.articles)
        yield say("pair", days, say.aside(rate, *remarks))


def _period_on(day: date, account: Account) -> RatePeriod | None:
    return next((period for period in reversed(account.rates) if period.start <= day), None)


def _money(say: Phrases, low: Figure | None, high: Figure | None) -> str:
    return _span(say, low, high, lambda figure: say.amount(figure, say.vocabulary.currency))


def _span(say: Phrases, one: Figure | None, other: Figure | None, show: Callable[[Figure], str]) -> str:
    known = sorted(figure for figure in (one, other) if figure is not None)
    if not known:
        return say("award.no_bound")
    return say.bounds(show(known[0]), show(known[1]) if len(known) > 1 else "")
