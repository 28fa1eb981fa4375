"""Effects and guidelines, for settled facts. A range is spelt out here as the set of its (rank, months) points."""

import math
from fractions import Fraction

from reference.model import LADDER
from reference.reading import severity


def points(bounds):
    ranks = {sanction: rank for rank, sanction in enumerate(LADDER)}
    return {(ranks[name], n) for name, (low, high) in bounds.items() for n in range(low or 0, (high or 0) + 1)}


def as_range(some):
    terms = {name: [n for at, n in some if at == rank] for rank, name in enumerate(LADDER)}
    return {name: (min(ns) or None, max(ns) or None) for name, ns in terms.items() if ns}


def below(some, floor):
    """What is milder than the floor. A stretch that runs up to it keeps it as its end."""
    lower = {point for point in some if point < floor}
    return lower | ({floor} & some if any(rank == floor[0] for rank, _ in lower) else set())


def lawful_range(article, clause, effects):
    own, everything = points(clause.range), points(LADDER)
    verbs = {verb for _, verb, _ in effects}
    if not own or ("must", "exempt", None) in effects:
        return {}
    if verbs & {"mitigate", "lighten or mitigate"}:
        peers = [c.range for c in article.clauses if c.range and (c.kind != "instead when" or c.kind == clause.kind)]
        lower = [bracket for bracket in peers if min(points(bracket)) < min(own)]
        next_down = max(lower, key=lambda bracket: (min(points(bracket)), severity(bracket)), default=LADDER)
        opened = below(points(next_down), min(own))
        own = opened if opened and ("must", "mitigate", None) in effects else own | opened
    if "unfloor" in verbs and (under := below(everything, min(own))):
        own |= {point for point in under if point[0] == max(under)[0]}
    if ("must", "exclude", "life") in effects:
        own = {point for point in own if point[0] != 2} or points({"prison": LADDER["prison"]})
    return as_range(own)


def combined_range(ranges, effects):
    """Nothing below the highest floor. Prison terms add up only as far as some `combine` allows."""
    ranges = [bounds for bounds in ranges if bounds]
    if not ranges:
        return {}
    floor = max(min(points(bounds)) for bounds in ranges)
    combined = as_range({point for bounds in ranges for point in points(bounds) if point >= floor})
    if "prison" in combined:
        total = sum(bounds["prison"][1] for bounds in ranges if "prison" in bounds)
        caps = [min(total, cap[0]) for _, verb, cap in effects if verb == "combine" and total >= cap[1]]
        combined["prison"] = combined["prison"][0], max([combined["prison"][1], *caps])
    return combined


def guideline_months(start, extension, stages, lawful):
    """Percentages add within a stage, and stages multiply. None leaves under a tenth."""
    months = min(start[0] + Fraction(start[1] - start[0], 4) + extension, lawful[1])
    for stage in stages:
        months *= max(Fraction(1, 10), 1 + sum(Fraction(low + high, 200) for low, high in stage))
    return min(max(math.floor(months + Fraction(1, 2)), lawful[0]), lawful[1])
