"""The kernel's findings for one charge, as named figures. A name starts with the factor that it is shown under."""

import math
from collections.abc import Sequence

from lexhorn.adjudicator.advice import Findings, Quantity
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.literals import region_key
from lexhorn.adjudicator.result import Span
from lexhorn.compiler.quantities import MASS, MONEY
from lexhorn.grammar.records import record

Features = dict[str, float]

DOUBTFUL = 0.5
# A sanction with no term counts as this many months.
UNTIMED_MONTHS = 240
# Years and amounts outside these count as the nearest, so that no trend runs on for ever.
FIRST_YEAR, MIDDLE_YEAR, LAST_YEAR = 2008, 2015, 2022
LARGEST_AMOUNT = 10**9
# The power of ten at which an amount moves nothing.
NEUTRAL = {MONEY: 4, MASS: 0}


@record()
class Setting:
    """What the charges of one case share."""

    region: str | None
    defendants: int


def setting_of(case: Case) -> Setting:
    return Setting(region_key(case.region), len({fact.actor for fact in case.facts}))


def guideline_months(findings: Findings) -> float | None:
    """`None` where the sentence has no term for a model to move."""
    return findings.count.sentence.months or None


def bounds(spans: Sequence[Span]) -> tuple[float, float]:
    """The shortest and the longest term, in months."""
    timed = [span for span in spans if span.min_months or span.max_months]
    low = min((span.min_months or 1 for span in timed), default=UNTIMED_MONTHS)
    return low, max((span.max_months or UNTIMED_MONTHS for span in timed), default=UNTIMED_MONTHS)


def lawful(months: float, findings: Findings) -> float:
    low, high = bounds(findings.count.lawful_range)
    return min(max(months, low), high)


def features_of(findings: Findings, setting: Setting) -> Features:
    count, months = findings.count, guideline_months(findings) or 1
    start = next((step.months for step in count.steps if step.kind == "start"), None) or months
    low, high = bounds(count.range)
    guided = any(step.kind == "start" and step.source for step in count.steps)
    features: Features = {
        "offence/any": 3,
        f"offence/{count.article}": 1,
        f"offence/{count.article}/{count.clause}": 1,
        f"offence/{'guided' if guided else 'plain'}/{low:g}-{high:g}": 1,
        # One feature for all the steps, so that a longer term by the guideline is always a longer one here.
        "guideline/moved": math.log(months / start),
        "acts/acts": math.log(findings.acts),
        "defendants/number": math.log(max(setting.defendants, 1)),
        "year/decades": (min(max(findings.day.year, FIRST_YEAR), LAST_YEAR) - MIDDLE_YEAR) / 10,
    }
    if setting.region:
        features[f"region/{setting.region}"] = 0.5
    for found in findings.circumstances:
        features[f"fact/{found.name}"] = 1 if found.settled else DOUBTFUL
    for quantity in findings.quantities:
        for name, value in _of_quantity(quantity, count.article, guided).items():
            features[name] = max(features.get(name, value), value)
    return {name: value for name, value in features.items() if value}


def _of_quantity(quantity: Quantity, article: str, guided: bool) -> Features:
    size = math.log10(1 + min(max(quantity.least, 0), LARGEST_AMOUNT))
    if quantity.kind not in NEUTRAL:
        return {f"fact/{quantity.name}": size}
    size = (size - NEUTRAL[quantity.kind]) / 2
    return {
        f"amount/{quantity.kind}/{'guided' if guided else 'plain'}": size,
        f"amount/{quantity.kind}/{article}": size,
    }
