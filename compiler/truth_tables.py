"""Formulas over a few unsettled facts, as truth tables. Each answer is right, or is not given.

A set of rows is one integer, so `and` and `or` are one operation each. A fact with few values takes enough columns to
number them. Each threshold on any other takes one column, and rows that its intervals rule out are struck. Only for a
threshold on a sum of several such facts is it unknown which rows remain; those columns are *loose*.
"""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from operator import and_, or_
from typing import Any, TypeVar

from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.quantities import Number, exact

WIDTH = 14
EVERY_ROW = (1 << (1 << WIDTH)) - 1
COLUMNS = [EVERY_ROW // ((1 << (1 << n)) + 1) << (1 << n) for n in range(WIDTH)]
MOST_VALUES, MOST_SUMS = 64, 256
# Variables, each with its factor.
Form = frozenset[tuple[Variable, Number]]
# A number: each form and constant that it can be, with the rows in which it is.
Sums = dict[tuple[Form, Number], int]
# `form >= figure`, or with True `form > figure`. The stricter of two sorts later.
Threshold = tuple[Number, bool]
NO_FORM: Form = frozenset()
NOUGHT = NO_FORM, 0
Answer = TypeVar("Answer")


class _TooLarge(Exception):
    pass


class TruthTables:
    """One table serves for as many questions as fit it."""

    def __init__(self) -> None:
        self._table = _Table()

    def can_be(self, value: Node, truth: bool) -> bool | None:
        return self._asked(lambda table: table.can_be(value, truth))

    def can_change(self, outcome: Value, unknown: Variable) -> bool | None:
        return self._asked(lambda table: table.can_change(outcome, unknown))

    def _asked(self, question: Callable[["_Table"], Answer]) -> Answer | None:
        for _ in range(2):
            was_empty = not self._table.used
            try:
                return question(self._table)
            except _TooLarge:
                self._table = _Table()
                if was_empty:
                    break
        return None


class _Table:
    def __init__(self) -> None:
        self.used = 0
        self._feasible = EVERY_ROW
        self._loose: list[int] = []
        self._columns_of: dict[Variable, list[int]] = {}
        self._thresholds: dict[Form, dict[Threshold, int]] = {}
        self._rows: dict[Node, int] = {}
        self._sums: dict[Node, Sums] = {}

    def can_be(self, value: Node, truth: bool) -> bool | None:
        rows = self.rows(value) if truth else self.rows(value) ^ EVERY_ROW
        if not rows & self._feasible:
            return False
        return not self._loose or bool(self._surely(rows) & self._feasible) or None

    def can_change(self, outcome: Value, unknown: Variable) -> bool | None:
        outcomes = self.sums(outcome).values()

        def meet(each: Iterable[int]) -> bool:
            seen = 0
            for rows in (_either_way(rows & self._feasible, self._columns_of.get(unknown, ())) for rows in each):
                if seen & rows:
                    return True
                seen |= rows
            return False

        return meet(outcomes) and (not self._loose or meet(map(self._surely, outcomes)) or None)

    def _surely(self, rows: int) -> int:
        """Those that stay in the set whatever the loose columns say."""
        return _either_way(rows ^ EVERY_ROW, self._loose) ^ EVERY_ROW

    def rows(self, value: Value) -> int:
        if not isinstance(value, Node):
            return EVERY_ROW if value else 0
        if (rows := self._rows.get(value)) is None:
            rows = self._rows[value] = self._find_rows(value)
        return rows

    def _find_rows(self, node: Node) -> int:
        match node.operator:
            case "and":
                return reduce(and_, map(self.rows, node.arguments))
            case "or":
                return reduce(or_, map(self.rows, node.arguments))
            case "not":
                return self.rows(node.arguments[0]) ^ EVERY_ROW
            case "variable":
                return self.sums(node).get((NO_FORM, 1), 0)
        left, right = node.arguments
        sign: Any = node.operator
        sums, found = self.sums(left), 0
        if isinstance(right, Node):
            sums, right = _added(sums, _scaled(self.sums(right), -1)), 0
        for (form, constant), rows in sums.items():
            if form:
                found |= rows & self._compared(sign, form, constant - right)
            elif f.COMPARISONS[sign](constant, right):
                found |= rows
        return found

    def sums(self, value: Value) -> Sums:
        if not isinstance(value, Node):
            return {(NO_FORM, value): EVERY_ROW}
        if (sums := self._sums.get(value)) is None:
            sums = self._sums[value] = self._find_sums(value)
        return sums

    def _find_sums(self, node: Node) -> Sums:
        parts: Any = node.arguments
        if isinstance(node, Variable):
            return self._numbered(node) or {(frozenset([(node, 1)]), 0): EVERY_ROW}
        if node.operator == "add":
            return reduce(_added, map(self.sums, parts))
        if node.operator == "scale":
            return _scaled(self.sums(parts[0]), parts[1])
        if node.operator == "choose":
            chosen = self.rows(parts[0])
            branches = (parts[1], chosen), (parts[2], chosen ^ EVERY_ROW)
            return _merged((sum, rows & on) for part, on in branches for sum, rows in self.sums(part).items())
        if node.operator != "floor_divide" or any(form for form, _ in self.sums(parts[0])):
            raise _TooLarge
        return _merged(((NO_FORM, constant // parts[1]), rows) for (_, constant), rows in self.sums(parts[0]).items())

    def _numbered(self, unknown: Variable) -> Sums | None:
        if (values := _few_values(unknown)) is None:
            return None
        shares = [EVERY_ROW]
        while len(shares) < len(values):
            column = self._new_column([unknown])
            shares = [rows & side for rows in shares for side in (COLUMNS[column], ~COLUMNS[column])]
        return _merged(((NO_FORM, values[n % len(values)]), rows) for n, rows in enumerate(shares))

    def _new_column(self, unknowns: Iterable[Variable]) -> int:
        if self.used == WIDTH:
            raise _TooLarge
        for unknown in unknowns:
            self._columns_of.setdefault(unknown, []).append(self.used)
        self.used += 1
        return self.used - 1

    def _compared(self, sign: Any, form: Form, constant: Number) -> int:
        """The rows in which the sum stands so to nought."""
        lead = min(form, key=lambda term: term[0].name)[1]
        if lead != 1:
            form = frozenset((unknown, exact(Fraction(factor) / lead)) for unknown, factor in form)
        figure = -constant if lead == 1 else exact(Fraction(-constant) / lead)
        if sign in ("=", "!="):
            equal = self._reaches(form, figure, False) & ~self._reaches(form, figure, True)
            return equal if sign == "=" else equal ^ EVERY_ROW
        upwards = (sign[0] == ">") == (lead > 0)
        reached = self._reaches(form, figure, (len(sign) == 1) == upwards)
        return reached if upwards else reached ^ EVERY_ROW

    def _reaches(self, form: Form, figure: Number, strictly: bool) -> int:
        known = self._thresholds.setdefault(form, {})
        if len(form) == 1 and next(iter(form))[0].sort == "Int":
            figure, strictly = math.floor(figure) + 1 if strictly else math.ceil(figure), False
        if (threshold := (figure, strictly)) not in known:
            known[threshold] = self._new_threshold(form, threshold, known)
        return known[threshold]

    def _new_threshold(self, form: Form, threshold: Threshold, known: dict[Threshold, int]) -> int:
        values = _range_of(form)
        if not _has_between(values, None, threshold):
            return EVERY_ROW
        if not _has_between(values, threshold, None):
            return 0
        column = self._new_column(unknown for unknown, _ in form)
        self._loose += [column] * (len(form) > 1)
        for other, rows in known.items():
            (low, reached), (high, passed) = sorted([(other, rows), (threshold, COLUMNS[column])])
            self._feasible &= (reached | ~passed) if _has_between(values, low, high) else ~(reached ^ passed)
        return COLUMNS[column]


def _has_between(values: Domain, low: Threshold | None, high: Threshold | None) -> bool:
    """Whether a value reaches the one threshold and not the other."""
    start = (-math.inf, 0) if low is None else (low[0], int(low[1]))
    end = (math.inf, 0) if high is None else (high[0], high[1] - 1)
    return any(max(start, interval.start) <= min(end, interval.end) for interval in values.intervals)


def _range_of(form: Form) -> Domain:
    """Exact for one variable, whose factor is 1. For several, it may hold too much."""
    if len(form) == 1:
        return next(iter(form))[0].domain
    lows, highs = [], []
    for unknown, factor in form:
        ends = unknown.domain.intervals[0].low, unknown.domain.intervals[-1].high
        low, high = (None if end is None else end * factor for end in (ends if factor > 0 else ends[::-1]))
        lows.append(low)
        highs.append(high)
    least, most = (None if None in ends else sum(filter(None, ends)) for ends in (lows, highs))
    return Domain((Interval(least, most),))


def _few_values(unknown: Variable) -> list[Number] | None:
    if unknown.sort == "Bool":
        return [truth for truth in (0, 1) if truth in unknown.domain]
    values: list[Number] = []
    for interval in unknown.domain.intervals:
        low, high = interval.low, interval.high
        if low is None or high is None or (low != high and (unknown.sort == "Real" or high - low >= MOST_VALUES)):
            return None
        values += [low] if low == high else range(math.ceil(low), math.floor(high) + 1)
    return values if len(values) <= MOST_VALUES else None


def _either_way(rows: int, columns: Iterable[int]) -> int:
    """The rows, and all that differ from one of them only in these columns."""
    for column in columns:
        true = rows & COLUMNS[column]
        rows |= true >> (1 << column) | (rows ^ true) << (1 << column)
    return rows


def _merged(sums: Iterable[tuple[tuple[Form, Number], int]]) -> Sums:
    merged: Sums = {}
    for key, rows in sums:
        if rows:
            merged[key] = merged.get(key, 0) | rows
            if len(merged) > MOST_SUMS:
                raise _TooLarge
    return merged


def _scaled(sums: Sums, by: Number) -> Sums:
    return {
        (form and frozenset((unknown, factor * by) for unknown, factor in form), exact(constant * by)): rows
        for (form, constant), rows in sums.items()
    }


def _added(left: Sums, right: Sums) -> Sums:
    idle, other_idle = left.get(NOUGHT, 0), right.get(NOUGHT, 0)
    # Most long sums have one term in each row, and need no arithmetic.
    if idle | other_idle == EVERY_ROW and len(left) + len(right) <= MOST_SUMS:
        sums = left.copy()
        for key, rows in right.items():
            sums[key] = sums.get(key, 0) | rows
        sums[NOUGHT] = idle & other_idle
        if not sums[NOUGHT]:
            del sums[NOUGHT]
        return sums
    return _merged(
        ((_joined(form, other) if form and other else form or other, constant + more), both)
        for (form, constant), rows in left.items()
        for (other, more), theirs in right.items()
        if (both := rows & theirs)
    )


def _joined(left: Form, right: Form) -> Form:
    factors = dict(left)
    for unknown, factor in right:
        factors[unknown] = factors.get(unknown, 0) + factor
    return frozenset(term for term in factors.items() if term[1])
