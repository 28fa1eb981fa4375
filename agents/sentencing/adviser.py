"""The fitted model, as an adviser to the kernel."""

import math
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from lexhorn.adjudicator.advice import Advice, Adviser, Findings
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Factor
from lexhorn.agents.sentencing.features import Features, Setting, features_of, guideline_months, lawful, setting_of
from lexhorn.agents.sentencing.model import Model, chance, read_model, total, with_term
from lexhorn.agents.weight_files import SENTENCING, weights_path
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

AdviserFor = Callable[[Case, Pack], Adviser | None]

MOST_FACTORS = 6
LEAST_SHIFT = 0.01


def fitted_adviser(case: Case, pack: Pack) -> Adviser | None:
    """`None` for a pack with no weights."""
    if (path := weights_path(pack, SENTENCING)) is None:
        return None
    model = read_model(path)
    if model.pack != pack.name:
        if pack.root and path.is_relative_to(pack.root):
            raise InputError(f"{path}: was fitted for the pack {model.pack}, and this one is {pack.name}")
        return None
    return partial(advise, model, setting_of(case))


def no_adviser(_case: Case, _pack: Pack) -> None:
    """Leaves the sentence to the pack's guideline."""


def advise(model: Model, setting: Setting, findings: Findings) -> Advice | None:
    if (guideline := guideline_months(findings)) is None:
        return None
    features = features_of(findings, setting)
    months = lawful(guideline * math.exp(total(model.term, features)), findings)
    spread = next((spread for spread in model.spreads if months <= spread.months), model.spreads[-1])
    given_term = with_term(features, months)
    odds = chance(model.probation.weights, given_term) if model.probation else None
    return Advice(
        months=Fraction(months),
        interval=(Fraction(months * spread.low), Fraction(months * spread.high)),
        factors=_factors(model.term, features, findings),
        fine=_round_sum(model.fine.usual * math.exp(total(model.fine.weights, given_term))) if model.fine else None,
        suspend=bool(model.probation and odds is not None and odds >= model.probation.threshold),
        probation_chance=None if odds is None else round(odds, 2),
    )


def _round_sum(amount: float) -> int:
    """Courts name round sums: one significant figure."""
    return max(1, round(float(f"{amount:.0e}")))


def _factors(weights: Features, features: Features, findings: Findings) -> list[Factor]:
    """The largest first. Together they take the guideline's term to the model's."""
    shifts: dict[str, float] = defaultdict(float)
    for name, value in features.items():
        kind, _, rest = name.partition("/")
        shifts[rest if kind == "fact" else kind] += weights.get(name, 0) * value
    ranked = sorted(shifts, key=lambda name: (-abs(shifts[name]), name))
    shown = {name: shifts[name] for name in ranked[:MOST_FACTORS] if abs(shifts[name]) >= LEAST_SHIFT}
    shown["other"] = sum(shift for name, shift in shifts.items() if name not in shown)
    labels = {found.name: found.description for found in findings.circumstances}
    labels |= {found.name: found.description for found in findings.quantities}
    percents = {name: round(100 * math.expm1(min(shift, 20))) for name, shift in shown.items()}
    return [Factor(name=name, label=labels.get(name, ""), percent=p) for name, p in percents.items() if p]
