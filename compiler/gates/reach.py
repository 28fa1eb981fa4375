"""What a rule reads, through terms and references, and the days on which that changes."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.quantities import DATE
from lexhorn.compiler.rules import Article, Pack, Period

# A rule with no first day is tried on this one, or just before its last.
ANY_DAY = date(2000, 1, 1)


def trial_days(pack: Pack, article: Article) -> list[date]:
    """One day of each stretch in which nothing that the article reads changes. The latest comes first."""
    period, rivals = article.period, _rivals(pack, article)
    changes = {period.start}
    for other in (*_periods_read(pack, article.guards, article.actions, set()), *rivals):
        changes |= {other.start, other.end, other.reach_from}
    days = {day for day in changes if day not in (date.min, date.max) and period.in_force(day)}
    if period.start == date.min:
        days.add(min(ANY_DAY, min(days, default=period.end) - timedelta(days=1)))
    return sorted(days, reverse=True)


def _rivals(pack: Pack, article: Article) -> Iterator[Period]:
    for action in article.actions if article.is_offence else ():
        for other in pack.ever_taking(action):
            if article.id in other.overrides or (article.yields and other.is_offence):
                yield other.period


def _periods_read(
    pack: Pack, roots: Iterable[ir.Expr | None], actions: frozenset[str], seen: set[object]
) -> Iterator[Period]:
    for expr, own, _ in ir.walk_in_scope(roots, actions):
        if isinstance(expr, ir.Constant) and expr.type.kind == DATE and expr.value < date.max.toordinal():
            yield Period(date.fromordinal(int(expr.value)), date.fromordinal(int(expr.value) + 1))
        elif isinstance(expr, ir.TermRef):
            terms = pack.vocabulary.terms_called(expr.name, own)
            for definition in (d for term in terms for d in pack.definitions.get(term, ()) if d not in seen):
                seen.add(definition)
                yield definition.authority.period
                yield from _periods_read(pack, (definition.amount, definition.when), definition.actions, seen)
        elif isinstance(expr, ir.ArticleRef):
            for other in (version for id in expr.ids for version in pack.versions[id] if version not in seen):
                seen.add(other)
                yield other.period
                yield from _periods_read(pack, (element.expr for element in other.elements), other.actions, seen)
