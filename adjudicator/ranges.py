"""Arithmetic on ranges of principal sanctions: mitigating, excluding and combining."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from lexhorn.adjudicator.result import Span, as_figure
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Article, Clause, Effect, Stretch, severity
from lexhorn.compiler.vocabulary import Sanction

Range = tuple[Stretch, ...]
LENIENCIES = {"lighten", "mitigate", "exempt"}


def spans(stretches: Range) -> list[Span]:
    return [_span(stretch.sanction.name, stretch.low, stretch.high) for stretch in stretches]


@lru_cache(maxsize=2**10)
def _span(sanction: str, low: Number | None, high: Number | None) -> Span:
    return Span(sanction=sanction, min_months=as_figure(low), max_months=as_figure(high))


def floor(stretches: Range) -> tuple[int, Number]:
    return (stretches[0].rank, stretches[0].low or 0) if stretches else (-1, 0)


def lawful_range(article: Article, clause: Clause, effects: Sequence[Effect], sanctions: Iterable[Sanction]) -> Range:
    """The clause's range after the effects that cover the whole offence. Empty if punishment must be remitted."""
    ladder = tuple(Stretch(s, s.low, s.high) for s in sanctions if s.rank is not None)
    result = clause.range
    if not result:
        return result
    duties = [set(e.verbs) for e in effects if e.mandatory and set(e.verbs) <= LENIENCIES]
    if {"exempt"} in duties:
        return ()
    if any("mitigate" in effect.verbs for effect in effects):
        lower = _next_lower(article, clause, ladder)
        only_lower = lower and any("lighten" not in duty for duty in duties)
        result = lower if only_lower else _union(lower, result)
    if any("unfloor" in effect.verbs for effect in effects):
        timed = [s for s in _below(ladder, result) if s.low is not None or s.high is not None]
        result = _union(tuple(timed[-1:]), result)
    excluded = {o.sanction.name for e in effects if "exclude" in e.verbs and e.mandatory for o in e.options}
    kept = tuple(stretch for stretch in result if stretch.sanction.name not in excluded)
    return kept or tuple(s for s in _below(ladder, result) if s.sanction.name not in excluded)[-1:]


def combined_range(ranges: Sequence[Range], effects: Sequence[Effect]) -> Range:
    """The heaviest kind absorbs the milder. Terms of one kind add up only as far as a `combine` effect allows."""
    ranges = [stretches for stretches in ranges if stretches]
    least_rank, least = max(map(floor, ranges), default=(0, 0))
    combined = []
    for stretch in _union(*ranges):
        if stretch.rank >= least_rank:
            highs = [s.high for stretches in ranges for s in stretches if s.rank == stretch.rank]
            known = [high for high in highs if high is not None]
            high = added_term(stretch.sanction, known, effects) if len(known) == len(highs) else None
            low = least if stretch.rank == least_rank and least else stretch.low
            combined.append(Stretch(stretch.sanction, low, high))
    return tuple(combined)


def added_term(sanction: Sanction, terms: Sequence[Number], effects: Sequence[Effect]) -> Number:
    """The most that several terms of one sanction can come to."""
    total = sum(terms)
    caps = [
        total if option.high is None else option.high
        for effect in effects
        if "combine" in effect.verbs and effect.once <= total
        for option in effect.options
        if option.sanction is sanction
    ]
    return max(max(terms), min(total, max((cap for cap in caps if isinstance(cap, Number)), default=0)))


def _next_lower(article: Article, clause: Clause, ladder: Range) -> Range:
    """The next bracket down, cut off at this one's minimum; with no such bracket, all that lies below."""
    peers = (c.range for c in article.clauses if c.range and (c.kind != "instead" or clause.kind == "instead"))
    lower = [stretches for stretches in peers if floor(stretches) < floor(clause.range)]
    return _below(max(lower, key=lambda r: (floor(r), severity(r)), default=ladder), clause.range)


def _below(stretches: Range, ceiling: Range) -> Range:
    rank, least = floor(ceiling)
    milder = tuple(stretch for stretch in stretches if stretch.rank < rank)
    same = (s for s in stretches if s.rank == rank and (s.low or 0) < least)
    return (*milder, *(replace(s, high=least if s.high is None else min(s.high, least)) for s in same))


def _union(*ranges: Range) -> Range:
    merged: dict[int, Stretch] = {}
    for stretch in (stretch for stretches in ranges for stretch in stretches):
        other = merged.get(stretch.rank, stretch)
        low = None if stretch.low is None or other.low is None else min(stretch.low, other.low)
        high = None if stretch.high is None or other.high is None else max(stretch.high, other.high)
        merged[stretch.rank] = Stretch(stretch.sanction, low, high)
    return tuple(merged[rank] for rank in sorted(merged))
