"""Where the marks of the report's plots go. The template draws them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lexhorn.agents.evaluation.scores import Scored

SIDE = 340
TICKS = (0, 6, 12, 24, 36, 60, 120, 180, 300, 600, 1200)
ERROR_EDGES = (-48, -24, -12, -6, -2, 2, 6, 12, 24, 48)


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    radius: float
    label: str


@dataclass(frozen=True)
class Scatter:
    ticks: list[tuple[int, float]]
    dots: list[Dot]


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    length: float


def terms(cases: Sequence[Scored]) -> Scatter:
    """On square-root scales, since most terms are short. Equal pairs share a dot, whose area grows with them."""
    named: dict[tuple[float, float], list[str]] = {}
    for case in cases:
        for pair in case.terms:
            named.setdefault(pair, []).append(case.id)
    longest = max((months for pair in named for months in pair), default=0)
    top = next((tick for tick in TICKS[1:] if tick >= longest), longest)

    def place(months: float) -> float:
        return round(SIDE * math.sqrt(max(months, 0) / top), 1)

    dots = [
        Dot(place(real), SIDE - place(ours), min(12, 2.5 * math.sqrt(len(ids))), _label(real, ours, ids))
        for (real, ours), ids in named.items()
    ]
    return Scatter([(tick, place(tick)) for tick in TICKS if tick <= top], dots)


def _label(real: float, ours: float, ids: Sequence[str]) -> str:
    return f"court {real:g}, ours {ours:g}: {', '.join(ids[:3])}{', …' if len(ids) > 3 else ''}"


def errors(cases: Sequence[Scored]) -> list[Bar]:
    """An error on an edge counts as the smaller one."""
    differences = (ours - real for case in cases for real, ours in case.terms)
    counts = Counter(sum(error > edge if edge > 0 else error >= edge for edge in ERROR_EDGES) for error in differences)
    inner = (f"{low:+} to {high:+}" for low, high in pairwise(ERROR_EDGES))
    labels = [f"under {ERROR_EDGES[0]:+}", *inner, f"over {ERROR_EDGES[-1]:+}"]
    most = max(counts.values(), default=1)
    return [
        Bar(label, counts[place], round(0.75 * SIDE * counts[place] / most, 1)) for place, label in enumerate(labels)
    ]
