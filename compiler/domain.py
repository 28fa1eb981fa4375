"""Sets of values, as unions of intervals. Booleans, choices and dates are whole numbers here."""

from __future__ import annotations

import math
from collections.abc import Iterable

from lexhorn.compiler.quantities import Number
from lexhorn.grammar.records import record


@record()
class Interval:
    """`None` is no bound. An open end is left out."""

    low: Number | None = None
    high: Number | None = None
    low_open: bool = False
    high_open: bool = False

    @property
    def start(self) -> tuple[Number | float, int]:
        return (-math.inf, 0) if self.low is None else (self.low, int(self.low_open))

    @property
    def end(self) -> tuple[Number | float, int]:
        return (math.inf, 0) if self.high is None else (self.high, -int(self.high_open))

    def whole(self) -> Interval:
        low, high = self.low, self.high
        if low is not None:
            low = math.floor(low) + 1 if self.low_open else math.ceil(low)
        if high is not None:
            high = math.ceil(high) - 1 if self.high_open else math.floor(high)
        return Interval(low, high)


@record()
class Domain:
    """Intervals that are sorted, apart and not empty."""

    intervals: tuple[Interval, ...] = ()

    @staticmethod
    def of(intervals: Iterable[Interval]) -> Domain:
        merged: list[Interval] = []
        for interval in sorted((i for i in intervals if i.start <= i.end), key=lambda i: i.start):
            if merged and interval.start <= (merged[-1].end[0], merged[-1].end[1] + 1):
                merged[-1] = _spanning(merged[-1], max(merged[-1], interval, key=lambda i: i.end))
            else:
                merged.append(interval)
        return Domain(tuple(merged))

    @staticmethod
    def point(value: Number) -> Domain:
        return Domain((Interval(value, value),))

    def __bool__(self) -> bool:
        return bool(self.intervals)

    def __or__(self, other: Domain) -> Domain:
        return Domain.of(self.intervals + other.intervals)

    def __and__(self, other: Domain) -> Domain:
        overlaps, here, there = [], 0, 0
        while here < len(self.intervals) and there < len(other.intervals):
            a, b = self.intervals[here], other.intervals[there]
            overlaps.append(_spanning(a if a.start >= b.start else b, a if a.end <= b.end else b))
            here, there = (here + 1, there) if a.end <= b.end else (here, there + 1)
        return Domain.of(overlaps)

    def __contains__(self, value: Number) -> bool:
        for i in self.intervals:
            if (i.low is None or (i.low < value if i.low_open else i.low <= value)) and (
                i.high is None or (value < i.high if i.high_open else value <= i.high)
            ):
                return True
        return False

    @property
    def only(self) -> Number | None:
        """The value, if there is exactly one."""
        if len(self.intervals) != 1:
            return None
        interval = self.intervals[0]
        return interval.low if interval.low is interval.high or interval.low == interval.high else None


def _spanning(first: Interval, last: Interval) -> Interval:
    return Interval(first.low, last.high, first.low_open, last.high_open)
