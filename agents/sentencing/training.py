"""From examples to a model, with its figures by cross-validation."""

import math
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import numpy as np

from lexhorn.adjudicator.case import Case
from lexhorn.agents.sentencing.examples import Decide, Example, examples_in
from lexhorn.agents.sentencing.features import Features, features_of, guideline_months, lawful
from lexhorn.agents.sentencing.fitting import Limits, fit_linear, logistic, robust
from lexhorn.agents.sentencing.model import Fine, Model, Probation, Spread, chance, total, with_term
from lexhorn.agents.weight_files import SENTENCING
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack

FOLDS = 5
LEAST_EXAMPLES = 30
COVERAGE = 0.8
SPREAD_BANDS = (6, 12, 35, 72, 1200)
# These were chosen by cross-validation.
TERM_SCALE, FINE_SCALE = 0.4, 0.4
TERM_PENALTY, FINE_PENALTY, PROBATION_PENALTY = 10, 1.5, 2.5
MINOR_PENALTY = 4
# The model may weaken a guideline's adjustment this far, and never reverse it.
MOST_WEAKENING = 0.6

Figures = dict[str, float]


def fit_sentencing(cases: Sequence[Case], pack: Pack, decide: Decide, seed: int, out: Path) -> Figures:
    """Writes the weights into `out`, unless too few cases give a sentence. A case that times out is left out."""
    examples: list[Example] = []
    unsolved = 0
    for number, case in enumerate(cases):
        try:
            examples += examples_in(number, case, decide)
        except SolverError:
            unsolved += 1
    figures: Figures = {"examples": len(examples), "timed_out": unsolved}
    if len({example.case for example in examples}) >= LEAST_EXAMPLES:
        model, measured = fit(examples, pack, seed)
        (out / SENTENCING).write_text(model.model_dump_json(indent=1) + "\n", encoding="utf-8")
        figures |= measured
    return figures


def fit(examples: Sequence[Example], pack: Pack, seed: int) -> tuple[Model, Figures]:
    cases = sorted({example.case for example in examples})
    random.Random(seed).shuffle(cases)
    fold_of = {case: position % FOLDS for position, case in enumerate(cases)}
    folds = [fold_of[example.case] for example in examples]
    rows = [features_of(example.findings, example.setting) for example in examples]

    term, months, figures = _fit_term(examples, rows, folds, _facts_rated(pack))
    spreads = _spreads(months, [example.months for example in examples])
    rows = [with_term(row, advised) for row, advised in zip(rows, months, strict=True)]
    probation = _fit_probation(examples, rows, folds, figures)
    fine = _fit_fine(examples, rows, folds, figures)
    model = Model(pack=pack.name, term=term, spreads=spreads, probation=probation, fine=fine)
    return model, {name: round(float(value), 2) for name, value in figures.items()}


def _cross_validated(
    fitted: Callable[[list[int]], Features], chosen: list[int], folds: Sequence[int]
) -> tuple[Features, dict[int, Features]]:
    """The weights on all that are chosen, and for each of them weights that were fitted without its fold."""
    without = [fitted([at for at in chosen if folds[at] != fold] or chosen) for fold in range(FOLDS)]
    return fitted(chosen), {at: without[folds[at]] for at in chosen}


def _penalty(usual: float) -> Callable[[str], float]:
    return lambda name: usual * (MINOR_PENALTY if name.startswith(("fact/", "region/")) else 1)


def _limits(name: str) -> Limits:
    """A larger amount or a further act never makes a sentence milder."""
    if name.startswith(("amount/", "acts/")):
        return 0, None
    return (-MOST_WEAKENING if name.startswith("guideline/") else None), None


def _facts_rated(pack: Pack) -> set[str]:
    """The facts behind the guideline's percentages. A weight of their own could turn a credit into a penalty."""
    clauses = (clause for guideline in pack.guidelines for clause in guideline.clauses)
    rating = {c for c in clauses if any({"reduce", "raise"} & set(effect.verbs) for effect in c.effects)}
    pending = [guard for rule in pack.guidelines if rating & set(rule.clauses) for guard in rule.guards]
    names: set[str] = set()
    while pending:
        for expr in ir.walk(pending.pop()):
            if isinstance(expr, ir.FactRef | ir.TermRef) and expr.name not in names:
                names.add(expr.name)
                terms = pack.vocabulary.terms_called(expr.name, pack.vocabulary.all_actions)
                pending += (d.when for term in terms for d in pack.definitions.get(term, ()) if d.when)
    return names


def _fit_term(
    examples: Sequence[Example], rows: Sequence[Features], folds: Sequence[int], rated: set[str]
) -> tuple[Features, list[float], Figures]:
    rows = [{k: v for k, v in row.items() if k.removeprefix("fact/").split()[0] not in rated} for row in rows]
    guideline = np.array([guideline_months(example.findings) for example in examples], float)
    real = np.array([example.months for example in examples])
    # A long term that is wrong by a share is wrong by more months.
    targets, importance = np.log(real / guideline), np.sqrt(guideline / np.median(guideline))

    def fitted(chosen: list[int]) -> Features:
        loss, penalty = robust(TERM_SCALE), _penalty(TERM_PENALTY)
        return fit_linear([rows[at] for at in chosen], targets[chosen], loss, penalty, _limits, importance[chosen])

    weights, unseen = _cross_validated(fitted, list(range(len(rows))), folds)
    months = [
        lawful(guideline[at] * math.exp(total(unseen[at], rows[at])), example.findings)
        for at, example in enumerate(examples)
    ]
    figures: Figures = {}
    for name, errors in (("guideline", guideline - real), ("months", np.round(months) - real)):
        figures |= {f"{name}_rmse": np.sqrt(np.mean(errors**2)), f"{name}_mae": np.mean(np.abs(errors))}
    return weights, months, figures


def _spreads(advised: Sequence[float], real: Sequence[float]) -> list[Spread]:
    months, ratios = np.array(advised), np.array(real) / np.array(advised)
    spreads = []
    for start, end in zip((0, *SPREAD_BANDS), SPREAD_BANDS, strict=False):
        band = ratios[(months > start) & (months <= end)]
        low, high = np.quantile(
            band if len(band) >= LEAST_EXAMPLES else ratios, [0.5 - COVERAGE / 2, 0.5 + COVERAGE / 2]
        )
        spreads.append(Spread(months=end, low=min(max(round(low, 3), 0.001), 1), high=max(round(high, 3), 1)))
    return spreads


def _fit_probation(
    examples: Sequence[Example], rows: Sequence[Features], folds: Sequence[int], figures: Figures
) -> Probation | None:
    known = [at for at, example in enumerate(examples) if example.suspended is not None]
    granted = np.array([bool(example.suspended) for example in examples])
    if len(known) < LEAST_EXAMPLES or len(set(granted[known])) < 2:
        return None

    def fitted(chosen: list[int]) -> Features:
        chosen_rows = [rows[at] for at in chosen]
        return fit_linear(chosen_rows, granted[chosen], logistic, lambda _: PROBATION_PENALTY, lambda _: (None, None))

    weights, unseen = _cross_validated(fitted, known, folds)
    chances, real = np.array([chance(unseen[at], rows[at]) for at in known]), granted[known]
    # Probation is then proposed as often as the courts granted it.
    threshold = float(np.quantile(chances, 1 - real.mean()))
    proposed = chances >= threshold
    figures["probation_examples"] = len(known)
    figures["probation_f1"] = 200 * (proposed & real).sum() / (proposed.sum() + real.sum())
    return Probation(weights=weights, threshold=round(threshold, 3))


def _fit_fine(
    examples: Sequence[Example], rows: Sequence[Features], folds: Sequence[int], figures: Figures
) -> Fine | None:
    fines = {at: example.fine for at, example in enumerate(examples) if example.fine}
    if len(fines) < LEAST_EXAMPLES:
        return None
    usual = median(fines.values())
    targets = np.log([fines.get(at, usual) / usual for at in range(len(rows))])

    def fitted(chosen: list[int]) -> Features:
        loss, penalty = robust(FINE_SCALE), _penalty(FINE_PENALTY)
        return fit_linear([rows[at] for at in chosen], targets[chosen], loss, penalty, _limits)

    weights, unseen = _cross_validated(fitted, list(fines), folds)
    close = [abs(total(unseen[at], rows[at]) - targets[at]) <= math.log(2) for at in fines]
    figures |= {"fine_examples": len(fines), "fine_within_double": 100 * sum(close) / len(close)}
    return Fine(weights=weights, usual=usual)
