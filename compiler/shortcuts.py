"""Two quick tests that spare the solver most questions. Each answers rightly or not at all.

Bounds on every value can show that a formula is never true, and a few sample readings that it can be.
"""

import math
from fractions import Fraction
from random import Random
from typing import Any

from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Interval
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.quantities import Number

SAMPLES = 8
# Where an interval has no end, a sample goes this far from its other one.
FAR = 10**12
# The least and the most that a value can be. A truth is 0 or 1.
Bounds = tuple[Any, Any]


class Shortcuts:
    def __init__(self) -> None:
        self._bounds: dict[Node, Bounds] = {}
        self._samples: dict[Node, list[Any]] = {}
        self._dice = Random(0)

    def can_be(self, value: Node, truth: bool) -> bool | None:
        low, high = self.bounds(value)
        if low == high:
            return bool(low) == truth
        return any(bool(sample) == truth for sample in self.samples(value)) or None

    def can_change(self, outcome: Value, unknown: Variable) -> bool | None:
        """True if, in some sample, moving this variable from one end to the other changes the outcome."""
        low, high = (self._samples_with(outcome, {unknown: [end] * SAMPLES}) for end in self.samples(unknown)[:2])
        return low != high or None

    def _samples_with(self, value: Value, found: dict[Node, list[Any]]) -> list[Any]:
        if not isinstance(value, Node) or (value not in found and not value.arguments):
            return self.samples(value)
        if value not in found:
            parts = [self._samples_with(part, found) for part in value.arguments]
            found[value] = list(map(OPERATIONS[value.operator], *parts))
        return found[value]

    def bounds(self, value: Value) -> Bounds:
        if not isinstance(value, Node):
            return value, value
        if value not in self._bounds:
            self._bounds[value] = self._find_bounds(value)
        return self._bounds[value]

    def samples(self, value: Value) -> list[Any]:
        """The value in each sample reading. The first takes every variable low, and the second high."""
        if not isinstance(value, Node):
            return [value] * SAMPLES
        if value not in self._samples:
            if isinstance(value, Variable):
                ends = [end for interval in value.domain.intervals for end in _inner_ends(interval)]
                ends = [end for end in (0, 1) if end in value.domain] if value.sort == "Bool" else ends
                self._samples[value] = [ends[0], ends[-1], *self._dice.choices(ends, k=SAMPLES - 2)]
            else:
                self._samples[value] = list(map(OPERATIONS[value.operator], *map(self.samples, value.arguments)))
        return self._samples[value]

    def _find_bounds(self, node: Node) -> Bounds:
        if isinstance(node, Variable):
            low, high = node.domain.intervals[0].start[0], node.domain.intervals[-1].end[0]
            return (max(low, 0), min(high, 1)) if node.sort == "Bool" else (low, high)
        lows, highs = zip(*map(self.bounds, node.arguments), strict=True)
        match node.operator:
            case "and":
                return all(lows), all(highs)
            case "or":
                return any(lows), any(highs)
            case "not":
                return not highs[0], not lows[0]
            case "choose":
                branches = [1] * bool(highs[0]) + [2] * (not lows[0])
                return min(lows[n] for n in branches), max(highs[n] for n in branches)
            case "add":
                return -math.inf if -math.inf in lows else sum(lows), math.inf if math.inf in highs else sum(highs)
            case "scale" | "floor_divide":
                # Infinity only takes the sign, since a float must never meet an exact number.
                apply, sign = OPERATIONS[node.operator], 1 if lows[1] > 0 else -1
                ends = [end * sign if isinstance(end, float) else apply(end, lows[1]) for end in (lows[0], highs[0])]
                return min(ends), max(ends)
            case "=" | "!=":
                surely, possibly = lows[0] == highs[0] == lows[1] == highs[1], max(lows) <= min(highs)
                return (surely, possibly) if node.operator == "=" else (not possibly, not surely)
        outcomes = OPERATIONS[node.operator](lows[0], highs[1]), OPERATIONS[node.operator](highs[0], lows[1])
        return min(outcomes), max(outcomes)


def _inner_ends(interval: Interval) -> tuple[Number, Number]:
    """A value at each end, or just inside it. An interval of whole numbers has no open end."""
    low = interval.low if interval.low is not None else (interval.high or 0) - FAR
    high = interval.high if interval.high is not None else low + 2 * FAR
    if not (interval.low_open or interval.high_open):
        return low, high
    step = Fraction(min(high - low, 1), 100)
    return low + step * interval.low_open, high - step * interval.high_open


OPERATIONS: dict[str, Any] = {
    "and": lambda *parts: all(parts),
    "or": lambda *parts: any(parts),
    "not": lambda part: not part,
    "choose": lambda condition, then, otherwise: then if condition else otherwise,
    "add": lambda *parts: sum(parts),
    "scale": lambda value, factor: value * factor,
    "floor_divide": lambda value, divisor: value // divisor,
    **{str(sign): test for sign, test in f.COMPARISONS.items()},
}
