"""What a ruling on claims leaves to a judge: the least and the most that may be awarded."""

from datetime import date

from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import quoted
from lexhorn.adjudicator.result import Defendant, Figure, Part, Result

# A claim whose clause has this name rests on a transaction's being void.
VOID = "void"


class RateBound(Part):
    """The highest yearly rate for one act, from `start` to the day before `until`."""

    act: str
    start: date
    until: date | None
    highest_percent: Figure | None
    articles: list[str]


class AwardBounds(Part):
    """A truth of `None` is open, or differs between the acts. A figure of `None` has no bound."""

    verdict: str
    valid: bool | None
    time_barred: bool | None
    lowest_principal: Figure
    highest_principal: Figure | None
    lowest_total: Figure
    highest_total: Figure | None
    rates: list[RateBound]
    highest_percent: Figure | None
    cited: list[str]
    # The facts that would narrow these bounds.
    open: list[str]


def award_bounds(result: Result, name: str | None = None) -> AwardBounds:
    """For the named defendant, or else the first."""
    defendant = next((d for d in result.defendants if name in (None, d.name)), None)
    if defendant is None:
        raise CaseError(("facts",), f"no fact names {quoted(name) if name else 'a defendant'}")
    if not isinstance(defendant, Defendant):
        raise CaseError(("facts",), f"these facts cannot all be true: {', '.join(defendant.clash)}")
    least, most = defendant.award, defendant.award_at_most or defendant.award
    rates = [
        RateBound(act=account.act, start=p.start, until=p.until, highest_percent=p.percent, articles=p.articles)
        for account in (most.accounts if most else ())
        for p in account.rates
    ]
    percents = [rate.highest_percent for rate in rates]
    barred = {account.barred for award in (least, most) if award for account in award.accounts}
    return AwardBounds(
        verdict=defendant.verdict,
        valid=_is_valid(defendant),
        time_barred=None if len(barred) > 1 else True in barred,
        lowest_principal=(least and least.principal) or 0,
        highest_principal=most.principal if most else 0,
        lowest_total=(least and least.total) or 0,
        highest_total=most.total if most else 0,
        rates=rates,
        highest_percent=None if None in percents else max((p for p in percents if p is not None), default=0),
        cited=defendant.cited,
        open=[question.fact.name for question in defendant.questions],
    )


def _is_valid(defendant: Defendant) -> bool | None:
    void = {VOID in article.clauses for article in defendant.articles if article.norm}
    return None if len(void) > 1 else True not in void
