"""An evaluation as JSON, as text, and as one HTML file that needs nothing beside it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from pydantic_core import to_jsonable_python

from lexhorn.agents.evaluation import plots
from lexhorn.agents.evaluation.ranges import Outlier
from lexhorn.agents.evaluation.robustness import Robustness
from lexhorn.agents.evaluation.scores import Scored, Scorer
from lexhorn.agents.evaluation.summary import Interval, Summary

WORST_CASES = 25
PRINTED_OUTLIERS = 20
ABLATION_COLUMNS = (
    "failed", "offence_f1", "general_f1", "months_mae", "validity", "calls_per_case", "tokens_per_case",
    "cost_per_case",
)  # fmt: skip


@dataclass(frozen=True)
class Evaluation:
    source: str
    scorer: Scorer
    figures: dict[str, float]
    summary: Summary
    robustness: Robustness | None
    gold_articles: bool
    seed: int
    resamples: int
    # The figures of the whole pipeline and of each ablation, and the model of each role.
    ablations: dict[str, dict[str, float]] = field(default_factory=dict)
    models: dict[str, str] = field(default_factory=dict)


def as_data(evaluation: Evaluation) -> dict[str, Any]:
    settings = {"gold_articles": evaluation.gold_articles, "seed": evaluation.seed, "resamples": evaluation.resamples}
    robustness = {"robustness": to_jsonable_python(evaluation.robustness)} if evaluation.robustness else {}
    models = {key: value for key in ("models", "ablations") if (value := getattr(evaluation, key))}
    return {
        **evaluation.figures,
        **to_jsonable_python(evaluation.summary),
        **robustness,
        **models,
        "settings": settings,
    }


def as_text(evaluation: Evaluation) -> str:
    return "\n".join(line.rstrip() for line in _lines(evaluation))


def _lines(evaluation: Evaluation) -> Iterator[str]:
    summary = evaluation.summary
    if evaluation.gold_articles:
        yield "The true offences were given, so only the sentences are measured."
    for name, value in evaluation.figures.items():
        yield f"{name:<22}{value:>7}  {_interval(summary.intervals.get(name))}"
    if evaluation.ablations:
        yield f"\n{'ablation':<12}" + "".join(f"  {column}" for column in ABLATION_COLUMNS)
    for name, figures in evaluation.ablations.items():
        yield f"{name:<12}" + "".join(f"  {figures.get(column, '-'):>{len(column)}}" for column in ABLATION_COLUMNS)
    yield f"\n{'article':<9}{'court':>6}{'ours':>6}{'precision':>11}{'recall':>8}{'F1':>7}"
    for a in summary.articles:
        rates = f"{_rate(a.precision):>11}{_rate(a.recall):>8}{_rate(a.f1):>7}"
        yield f"{a.id:<9}{a.gold:>6}{a.found:>6}{rates}  {_interval(a.intervals.get('f1'))}"
    if outliers := summary.outside_range:
        yield f"\nreal sentences outside our lawful range: {len(outliers)}"
        for o in outliers[:PRINTED_OUTLIERS]:
            other = "" if o.same_offences else "; the court's offences differ"
            yield f"{o.case}: {o.defendant}: {_real(o)} is {o.side} {_range(o)} ({', '.join(o.clauses)}{other})"
        if len(outliers) > PRINTED_OUTLIERS:
            yield f"and {len(outliers) - PRINTED_OUTLIERS} more, which --json and --html list"
    if robustness := evaluation.robustness:
        yield f"\n{'edit':<34}{'right':>6}{'wrong':>6}{'moot':>6}"
        for e in robustness.edits:
            yield f"{e.name:<34}{e.right:>6}{e.wrong:>6}{e.moot:>6}  {'control' if e.control else ''}"
        for name in ("change_accuracy", "change_accuracy_with_moot", "control_accuracy"):
            yield f"{name:<34}{_rate(getattr(robustness, name)):>6}"


def as_html(evaluation: Evaluation) -> str:
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"interval": _interval, "rate": _rate, "real": _real, "range": _range}
    template = files(__package__).joinpath("report.html.jinja").read_text(encoding="utf-8")
    scorer = evaluation.scorer
    faulty = sorted((case for case in scorer.cases if any(_badness(case)[:2])), key=_badness, reverse=True)
    off_most = sorted((case for case in scorer.cases if _badness(case)[2]), key=lambda case: -_badness(case)[2])
    return environment.from_string(template).render(
        evaluation=evaluation,
        summary=evaluation.summary,
        pack=scorer.pack,
        ablation_columns=ABLATION_COLUMNS,
        side=plots.SIDE,
        scatter=plots.terms(scorer.cases),
        bars=plots.errors(scorer.cases),
        confusions=_confusions(scorer),
        wrong_offences=faulty[:WORST_CASES],
        wrong_terms=off_most[:WORST_CASES],
    )


def _badness(case: Scored) -> tuple[bool, int, float]:
    both, gold, found = (case.tallies["offence", count] for count in ("both", "gold", "found"))
    return bool(case.error), gold + found - 2 * both, max((abs(ours - real) for real, ours in case.terms), default=0)


def _confusions(scorer: Scorer) -> list[tuple[tuple[str, str], int]]:
    """The offences that we missed, and those that we cited in their place."""
    pairs = Counter[tuple[str, str]]()
    for case in scorer.cases:
        real, ours = scorer.offences.among(case.gold), scorer.offences.among(case.found)
        if real != ours:
            pairs[", ".join(sorted(real - ours)), ", ".join(sorted(ours - real))] += 1
    return pairs.most_common(WORST_CASES)


def _rate(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _interval(interval: Interval | None) -> str:
    return f"[{interval[0]:.1f}, {interval[1]:.1f}]" if interval else ""


def _real(outlier: Outlier) -> str:
    months = outlier.sentence.months
    return f"{outlier.sentence.sanction}{'' if months is None else f' {months:g}'}"


def _range(outlier: Outlier) -> str:
    spans = (
        f"{span.sanction} {span.min_months or 0:g}-{span.max_months:g}" if span.max_months else span.sanction
        for span in outlier.lawful_range
    )
    return " | ".join(spans) or "no principal sanction"
