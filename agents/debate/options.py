"""The answers that a disputed fact can be given: its values, in the stretches that the law tells apart."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.agents.debate.thresholds import Test, tests_of
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.evaluate import Imposed
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, Number, show
from lexhorn.compiler.vocabulary import Fact

# Up to this many values are each an option. More are put together where the law treats them alike.
LISTED_VALUES = 6
A_HAIR = Fraction(1, 10**12)


def options_for(
    inquiry: Inquiry, subject: Subject, within: Domain, articles: Sequence[str], sentence: Imposed | None
) -> list[Domain]:
    """`within`, divided. A figure that someone claims is an option of its own."""
    fact = subject.fact
    if fact.type.kind in (BOOLEAN, CHOICE):
        values = [number for number in range(len(fact.type.choices) or 2) if number in within]
        if len(values) <= LISTED_VALUES:
            return [Domain.point(value) for value in values]
        return _grouped(values, tests_of(inquiry, subject, articles, sentence))
    parts = [Domain.of([interval]) for interval in within.intervals]
    if all(part.only is not None for part in parts):
        return parts
    claimed = (claim.values.only for claim in inquiry.heard[1].claims(subject))
    cuts = {(figure, after) for figure in claimed if figure is not None for after in (False, True)}
    step = 1 if fact.type.is_whole else A_HAIR
    for test in tests_of(inquiry, subject, articles, sentence):
        for turn in test.turning_points():
            cuts |= {(turn, side > 0) for side in (-step, step) if test.passes(turn + side) != test.passes(turn)}
    for at, after in cuts:
        parts = [piece for part in parts for half in _halves(at, after, fact) if (piece := part & half)]
    return parts


def _grouped(values: Sequence[int], tests: Sequence[Test]) -> list[Domain]:
    groups: dict[tuple[bool, ...], list[Interval]] = {}
    for value in values:
        groups.setdefault(tuple(test.passes(value) for test in tests), []).append(Interval(value, value))
    return [Domain.of(group) for group in groups.values()]


def _halves(at: Number, after: bool, fact: Fact) -> list[Domain]:
    """Cut just after the value, or just before it."""
    halves = Interval(None, at, high_open=not after), Interval(at, None, low_open=after)
    return [Domain.of([half.whole() if fact.type.is_whole else half]) for half in halves]


def as_written(values: Domain, fact: Fact, currency: str) -> Any:
    """As a case would state them: a literal, a range, or a list of those."""
    if fact.type.kind == BOOLEAN:
        return None if values.only is None else bool(values.only)
    if fact.type.kind == CHOICE:
        stated: list[Any] = [name for number, name in enumerate(fact.type.choices) if number in values]
    else:
        stated = [_interval(interval, fact, currency) for interval in values.intervals]
    return stated[0] if len(stated) == 1 else stated


def _interval(interval: Interval, fact: Fact, currency: str) -> str | dict[str, str]:
    low, high = (None if end is None else show(end, fact.type, currency) for end in (interval.low, interval.high))
    if low is not None and low == high:
        return low
    ends = {"over" if interval.low_open else "min": low, "under" if interval.high_open else "max": high}
    return {key: end for key, end in ends.items() if end is not None}
