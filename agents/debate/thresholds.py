"""The comparisons that some articles make of one fact, read from their guards with no solver."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import product

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Imposed
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.quantities import DATE, Number, exact
from lexhorn.compiler.vocabulary import OCCURRED

# Past every figure of a law, where a sum that counts only large amounts has become a straight line.
FAR = 10**15


@dataclass(frozen=True)
class Test:
    """A comparison in which `variable` is the only unknown."""

    comparison: Node
    variable: Variable

    def passes(self, value: Number) -> bool:
        return f.is_true(f.substitute(self.comparison, {self.variable: value}))

    def turning_points(self) -> set[Number]:
        if self.variable.type.kind == DATE:
            # The calendar is no straight line, but it only runs forwards.
            days, sign = range(1, date.max.toordinal()), 1 if self._gap(date.max.toordinal()) > self._gap(1) else -1
            ends = (Fraction(0), Fraction(1))
            return {1 + bisect_left(days, least, key=lambda day: Fraction(sign * self._gap(day))) for least in ends}
        slope = self._gap(FAR + 1) - self._gap(FAR)
        if not slope:
            return set()
        root = FAR - Fraction(self._gap(FAR)) / slope
        return {math.floor(root)} if self.variable.type.is_whole else {exact(root)}

    def _gap(self, value: Number) -> Number:
        gap = f.substitute(f.subtract(*self.comparison.arguments), {self.variable: value})
        assert not isinstance(gap, Node)
        return gap


def tests_of(inquiry: Inquiry, subject: Subject, articles: Sequence[str], sentence: Imposed | None) -> list[Test]:
    """Where other unknowns take part, they are put at their ends."""
    tests = []
    for hearing, values in inquiry.freeing({subject}):
        ground, guards = hearing.ground, list[Value]()
        for rule, act in (pair for id in articles for pair in hearing.applied.get(id, ())):
            contexts = ground.contexts(rule, act, sentence)
            guards += [ground.holds(rule, act, None if rule.norm else sentence)]
            guards += [ground.clause_holds(rule, clause, at) for clause, at in product(rule.clauses, contexts)]
        if (variable := values.variables.get(subject)) is None:
            continue
        for comparison in _comparisons(guards, variable):
            others = [other for other in f.variables(comparison) if other is not variable]
            for flag, high in product((0, 1), (False, True)) if others else [(0, False)]:
                alone = f.substitute(comparison, {other: _end(other, flag, high) for other in others})
                if isinstance(alone, Node):
                    tests.append(Test(alone, variable))
    return tests


def _comparisons(guards: Sequence[Value], variable: Variable) -> Iterator[Node]:
    pending, seen = list(guards), set[Node]()
    while pending:
        node = pending.pop()
        if not isinstance(node, Node) or node in seen:
            continue
        seen.add(node)
        compares = node.operator in f.COMPARISONS
        if compares and variable in f.variables(node):
            yield node
        # The comparisons inside a sum of dates are the calendar's, and no law's.
        if not (compares and variable.type.kind == DATE):
            pending += node.arguments


def _end(other: Variable, flag: int, high: bool) -> Number:
    """Every act is taken to have occurred, or its amount would not count."""
    if other.sort == "Bool":
        return 1 if other.name.endswith(f".{OCCURRED}") else flag
    low, top = other.domain.intervals[0].low, other.domain.intervals[-1].high
    return top if high and top is not None else low or 0
