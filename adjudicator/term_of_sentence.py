"""A recommended term for one offence: by the pack's guideline where it has one, else by a plain rule."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from lexhorn.adjudicator.effects import Counted, Figures, figure_of
from lexhorn.adjudicator.ranges import Range, added_term, spans
from lexhorn.adjudicator.result import SentenceStep, as_figure
from lexhorn.compiler.quantities import Number, round_half_up
from lexhorn.compiler.rules import Effect, Stretch, severity, stretches

# With no guideline: how far up the range to start, and what each kind of effect then does.
START_SHARE = Fraction(1, 6)
PLAIN_ADJUSTMENTS = {"mitigate": Fraction(-1, 4), "lighten": Fraction(-1, 10), "aggravate": Fraction(1, 5)}
# A guideline's starting range is narrower, so its start lies further up. Fitted on the training cases.
GUIDELINE_START_SHARE = Fraction(1, 4)
LEAST_FACTOR = Fraction(1, 10)
# How far several terms go, from the longest towards the most that they can come to.
COMBINED_SHARE = Fraction(2, 3)

Term = tuple[Stretch, Number | None]


def recommend_term(
    statutory: Range, lawful: Range, effects: Sequence[Counted], guideline: Sequence[Counted], ground: Figures
) -> tuple[Term, list[SentenceStep]]:
    starts = [c for c in guideline if "start" in c.effect.verbs and _timed(stretches(c.effect.options))]
    if starts:
        start = max(starts, key=lambda counted: severity(stretches(counted.effect.options)))
        months, steps = _base(start, guideline, ground)
        # Uncapped, the base for a vast amount would swallow every reduction.
        ceiling = max((stretch.high or months for stretch in _timed(statutory)), default=months)
        if months > ceiling:
            months = ceiling
            steps.append(SentenceStep(kind="limit", range=spans(statutory), months=as_figure(months)))
    elif timed := _timed(statutory):
        months = _point(timed[-1], START_SHARE)
        steps = [SentenceStep(kind="start", range=spans(timed[-1:]), months=as_figure(months))]
    else:
        return (lawful[0], lawful[0].high or lawful[0].low), []
    adjusting = [counted for counted in guideline if counted.adjusts]
    months, changes = _by_stages(months, adjusting, ground) if starts or adjusting else _by_plain_rule(months, effects)
    term = fit(months, lawful)
    return term, [*steps, *changes, SentenceStep(kind="limit", range=spans(lawful), months=as_figure(term[1]))]


def moves_term(effect: Effect) -> bool:
    """Whether the plain rule looks at this effect."""
    return not PLAIN_ADJUSTMENTS.keys().isdisjoint(effect.verbs)


def fit(months: Number, lawful: Range) -> Term:
    """The nearest lawful term, in whole months where the range allows, of the heaviest sanction that offers it."""
    whole = round_half_up(months)
    options = [(s, max(s.low or 0, whole if s.high is None else min(whole, s.high))) for s in reversed(_timed(lawful))]
    return min(options, key=lambda term: abs(term[1] - whole)) if options else (lawful[0], None)


def combined_term(terms: Sequence[Term], effects: Sequence[Effect]) -> Term | None:
    """The heaviest kind absorbs the milder, and terms of that kind add up in part."""
    term = max(terms, key=lambda term: (term[0].rank, term[1] or 0), default=None)
    if term is None or term[1] is None:
        return term
    same_kind = [months for stretch, months in terms if stretch.rank == term[0].rank and months is not None]
    if len(same_kind) == 1:
        return term
    most = added_term(term[0].sanction, same_kind, effects)
    return term[0], min(most, term[1] + round_half_up((most - term[1]) * COMBINED_SHARE))


def _timed(stretches: Range) -> Range:
    return tuple(stretch for stretch in stretches if stretch.low is not None or stretch.high is not None)


def _point(stretch: Stretch, share: Fraction) -> Number:
    low = stretch.low or 0
    return low if stretch.high is None else low + (stretch.high - low) * share


def _by_plain_rule(months: Number, effects: Sequence[Counted]) -> tuple[Number, list[SentenceStep]]:
    steps = []
    for counted in effects:
        verbs = (
            counted.effect.verbs if counted.whole else [v.replace("mitigate", "lighten") for v in counted.effect.verbs]
        )
        if change := next((change for verb, change in PLAIN_ADJUSTMENTS.items() if verb in verbs), None):
            months *= 1 + change
            steps.append(_adjustment(counted, [], change, months))
    return months, steps


def _base(start: Counted, guideline: Sequence[Counted], ground: Figures) -> tuple[Number, list[SentenceStep]]:
    opening = stretches(start.effect.options)
    months = _point(_timed(opening)[-1], GUIDELINE_START_SHARE)
    steps = [SentenceStep(kind="start", **_origin(start), range=spans(opening), months=as_figure(months))]
    for counted in (c for c in guideline if "extend" in c.effect.verbs):
        if (bounds := _bounds(counted, ground)) and sum(bounds) > 0:
            months += Fraction(sum(bounds), 2)
            steps.append(SentenceStep(kind="extend", **_origin(counted), months=as_figure(months)))
    return months, steps


def _by_stages(months: Number, adjusting: Sequence[Counted], ground: Figures) -> tuple[Number, list[SentenceStep]]:
    """Within a stage the percentages add up, and the stages multiply."""
    steps = []
    for _, stage in groupby(sorted(adjusting, key=lambda c: c.rule.stage), key=lambda c: c.rule.stage):
        base, factor = months, Fraction(1)
        for counted in stage:
            if bounds := _bounds(counted, ground):
                sign = -1 if "reduce" in counted.effect.verbs else 1
                # A ground that covers only some of the acts earns the least that the guideline gives.
                change = sign * (Fraction(sum(bounds), 2) if counted.whole or sign > 0 else Fraction(bounds[0]))
                factor += change
                months = base * max(factor, LEAST_FACTOR)
                steps.append(_adjustment(counted, [sign * bound for bound in bounds], change, months))
    return months, steps


def _bounds(counted: Counted, ground: Figures) -> list[Number]:
    """Both ends, the lower being zero if left out and the upper the lower. Empty if either is unsettled."""
    effect = counted.effect
    ends = (effect.low or 0, effect.low if effect.high is None else effect.high)
    known = [value for end in ends if (value := figure_of(end, ground, counted.contexts[0])) is not None]
    return known if len(known) == len(ends) else []


def _origin(counted: Counted) -> dict[str, Any]:
    return {"source": f"{counted.rule.id}/{counted.clause.id}", "label": counted.clause.title or counted.rule.title}


def _adjustment(counted: Counted, bounds: Sequence[Number], change: Number, months: Number) -> SentenceStep:
    return SentenceStep(
        kind="adjust",
        **_origin(counted),
        percent=[as_figure(100 * bound) or 0 for bound in bounds],
        applied_percent=as_figure(100 * change),
        months=as_figure(months),
    )
