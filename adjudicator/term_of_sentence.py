"""A recommended term for one offence: by the pack's guideline where it has one, else by a plain rule."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from lexhorn.adjudicator.effects import Counted, Figures, figure_of
from lexhorn.adjudicator.ranges import Range, added_term, spans
from lexhorn.adjudicator.read_only import EMPTY, ReadOnlyList
from lexhorn.adjudicator.result import SentenceStep, Span, as_figure
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.compiler.quantities import Number, exact, round_half_up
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


class Recipe:
    """How a term is reached. All that needs no figure is worked out here, once for every case that shares it."""

    def __init__(
        self, statutory: Range, lawful: Range, effects: Sequence[Counted], guideline: Sequence[Counted]
    ) -> None:
        self._statutory, self._lawful, self._effects = statutory, lawful, effects
        starts = [c for c in guideline if "start" in c.effect.verbs and _timed(stretches(c.effect.options))]
        self._extending = [counted for counted in guideline if starts and "extend" in counted.effect.verbs]
        adjusting = sorted((counted for counted in guideline if counted.adjusts), key=lambda c: c.rule.stage)
        self._stages = [list(stage) for _, stage in groupby(adjusting, key=lambda counted: counted.rule.stage)]
        self._guided = bool(starts or adjusting)
        highs = [stretch.high for stretch in _timed(statutory)]
        # Uncapped, the base for a vast amount would swallow every reduction.
        self._ceiling = max(filter(None, highs)) if starts and highs and all(highs) else None
        self._start: tuple[Number, SentenceStep] | None = None
        if starts:
            start = max(starts, key=lambda counted: severity(stretches(counted.effect.options)))
            opening = stretches(start.effect.options)
            months = _point(_timed(opening)[-1], GUIDELINE_START_SHARE)
            self._start = months, step("start", months, start, spans(opening))
        elif timed := _timed(statutory):
            months = _point(timed[-1], START_SHARE)
            self._start = months, step("start", months, None, spans(timed[-1:]))

    def term(self, ground: Figures) -> tuple[Term, list[SentenceStep]]:
        lawful = self._lawful
        if self._start is None:
            return (lawful[0], lawful[0].high or lawful[0].low), EMPTY
        months, *steps = self._start
        for counted in self._extending:
            if (bounds := _bounds(counted, ground)) and (middle := _middle(*bounds)).numerator > 0:
                months += middle
                steps.append(step("extend", months, counted))
        if self._ceiling is not None and months > self._ceiling:
            months = self._ceiling
            steps.append(step("limit", months, None, spans(self._statutory)))
        by_guideline = _by_stages(months, self._stages, ground) if self._guided else None
        months, changes = by_guideline or _by_plain_rule(months, self._effects)
        term = fit(months, lawful)
        return term, ReadOnlyList([*steps, *changes, step("limit", term[1], None, spans(lawful))])


def step(
    kind: str,
    months: Number | None,
    origin: Counted | None = None,
    range: Sequence[Span] = (),
    bounds: Sequence[Number] = (),
    change: Number | None = None,
) -> SentenceStep:
    fields = {
        "kind": kind,
        "source": f"{origin.rule.id}/{origin.clause.id}" if origin else "",
        "label": origin.clause.title or origin.rule.title if origin else "",
        "range": ReadOnlyList(range) if range else EMPTY,
        "percent": ReadOnlyList([as_figure(100 * bound) or 0 for bound in bounds]) if bounds else EMPTY,
        "applied_percent": None if change is None else as_figure(100 * change),
        "months": as_figure(months),
    }
    return unchecked(SentenceStep, fields)


def moves_term(effect: Effect) -> bool:
    """Whether the plain rule looks at this effect."""
    return not PLAIN_ADJUSTMENTS.keys().isdisjoint(effect.verbs)


def fit(months: Number, lawful: Range) -> Term:
    """The nearest lawful term, in whole months where the range allows, of the heaviest sanction that offers it."""
    whole = round_half_up(months)
    nearest: tuple[Stretch, Number] | None = None
    for stretch in reversed(lawful):
        if stretch.low is not None or stretch.high is not None:
            length = max(stretch.low or 0, whole if stretch.high is None else min(whole, stretch.high))
            if length == whole:
                return stretch, length
            if nearest is None or _apart(length, whole) < _apart(nearest[1], whole):
                nearest = stretch, length
    return nearest or (lawful[0], None)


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


def _apart(one: Number, other: Number) -> Number:
    return max(one, other) - min(one, other)


def _timed(stretches: Range) -> Range:
    return tuple(stretch for stretch in stretches if stretch.low is not None or stretch.high is not None)


def _point(stretch: Stretch, share: Fraction) -> Number:
    low = stretch.low or 0
    return low if stretch.high is None else exact(low + (stretch.high - low) * share)


def _middle(low: Number, high: Number) -> Number:
    return low if low is high else exact(Fraction(low + high, 2))


def _by_plain_rule(months: Number, effects: Sequence[Counted]) -> tuple[Number, list[SentenceStep]]:
    steps = []
    for counted in effects:
        verbs = (
            counted.effect.verbs if counted.whole else [v.replace("mitigate", "lighten") for v in counted.effect.verbs]
        )
        if change := next((change for verb, change in PLAIN_ADJUSTMENTS.items() if verb in verbs), None):
            months *= 1 + change
            steps.append(step("adjust", months, counted, change=change))
    return months, steps


def _by_stages(months: Number, stages: list[list[Counted]], ground: Figures) -> tuple[Number, list[SentenceStep]]:
    """Within a stage the percentages add up, and the stages multiply."""
    steps = []
    for stage in stages:
        base, factor = months, Fraction(1)
        for counted in stage:
            if bounds := _bounds(counted, ground):
                sign = -1 if "reduce" in counted.effect.verbs else 1
                # A ground that covers only some of the acts earns the least that the guideline gives.
                change = sign * (_middle(*bounds) if counted.whole or sign > 0 else bounds[0])
                factor += change
                months = base * max(factor, LEAST_FACTOR)
                steps.append(step("adjust", months, counted, (), [sign * bound for bound in bounds], change))
    return months, steps


def _bounds(counted: Counted, ground: Figures) -> list[Number]:
    """Both ends, the lower being zero if left out and the upper the lower. Empty if either is unsettled."""
    effect = counted.effect
    low = figure_of(effect.low or 0, ground, counted.contexts[0])
    high = figure_of(effect.low if effect.high is None else effect.high, ground, counted.contexts[0])
    return [] if low is None or high is None else [low, high]
