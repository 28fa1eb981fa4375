"""No debate, gated debate and ungated debate on the same cases: accuracy, tokens, and variance across seeds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean, variance

from pydantic import BaseModel

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.result import Result
from lexhorn.agents.debate.hearing import debate, require_models
from lexhorn.agents.debate.labels import agrees
from lexhorn.agents.debate.outcome import Usage
from lexhorn.agents.llm.gateway import Gateway, ModelError
from lexhorn.agents.pipeline import decide
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack

ARMS = ("none", "gated", "ungated")
COUNTED = ("debated", "changed", "helped", "harmed", "failed")


class Arm(BaseModel):
    """Means over the seeds. `variance` is the sample variance of the accuracy, in points squared."""

    accuracy: float
    accuracy_by_seed: list[float]
    variance: float | None
    tokens_per_case: float
    cost: float
    debated: float
    changed: float
    helped: float
    harmed: float
    failed: float


class Compared(BaseModel):
    cases: int
    seeds: list[int]
    arms: dict[str, Arm]
    models: dict[str, str]
    warnings: list[str]


@dataclass
class Run:
    """One arm under one seed."""

    counts: Counter[str] = field(default_factory=Counter)
    cost: float = 0


class Comparison:
    """Every arm starts from the ruling that needs no model, so that only the debate differs."""

    def __init__(self, pack: Pack, gateway: Gateway, seeds: Sequence[int]) -> None:
        self._pack, self._gateway, self._seeds = pack, gateway, list(seeds)
        self._assurance = require_models(gateway)
        self._runs = {arm: {seed: Run() for seed in seeds} for arm in ARMS}
        self.cases = 0

    def start(self, case: Case) -> Result:
        """The ruling before any debate. Raises for a case that cannot be decided or scored, which costs no call."""
        before = decide(case.model_copy(update={"expect": None}), self._pack)
        if agrees(case.expect, before, self._pack) is None:
            raise CaseError(("expect",), "has nothing to score: give `cited`, or a verdict, range or sentence")
        return before

    def add(self, case: Case, before: Result) -> list[Exception]:
        """A debate that fails counts as a wrong ruling, and its error is handed back."""
        self.cases += 1
        was_right, errors = bool(agrees(case.expect, before, self._pack)), list[Exception]()
        for seed in self._seeds:
            self._runs["none"][seed].counts["right"] += was_right
            for arm in ARMS[1:]:
                run, gateway = self._runs[arm][seed], self._gateway.for_case()
                try:
                    heard = debate(case, self._pack, gateway, seed=seed, gated=arm == "gated", result=before)
                except (ModelError, SolverError) as error:
                    run.counts["failed"] += 1
                    errors.append(error)
                else:
                    right = bool(agrees(case.expect, heard.result, self._pack))
                    run.counts.update(right=int(right), debated=int(heard.debated), changed=int(heard.changed))
                    run.counts.update(helped=int(right and not was_right), harmed=int(was_right and not right))
                usage = Usage.of(gateway.calls)
                run.counts["tokens"] += usage.tokens
                run.cost += usage.cost
        return errors

    def compared(self) -> Compared:
        arms = {arm: self._arm([*runs.values()]) for arm, runs in self._runs.items()}
        models, warnings = self._assurance.models, self._assurance.warnings
        return Compared(cases=self.cases, seeds=self._seeds, arms=arms, models=models, warnings=warnings)

    def _arm(self, runs: Sequence[Run]) -> Arm:
        accuracies = [100 * run.counts["right"] / self.cases for run in runs]
        return Arm(
            accuracy=round(fmean(accuracies), 1),
            accuracy_by_seed=[round(accuracy, 1) for accuracy in accuracies],
            variance=round(variance(accuracies), 2) if len(runs) > 1 else None,
            tokens_per_case=round(fmean(run.counts["tokens"] for run in runs) / self.cases, 1),
            cost=fmean(run.cost for run in runs),
            **{name: round(fmean(run.counts[name] for run in runs), 2) for name in COUNTED},
        )


def as_lines(compared: Compared) -> Iterator[str]:
    yield f"cases: {compared.cases}; seeds: {', '.join(map(str, compared.seeds))}; each figure is a mean over the seeds"
    yield f"{'debate':<9}{'accuracy':>9}{'variance':>10}{'tokens/case':>13}{''.join(f'{name:>9}' for name in COUNTED)}"
    for name, arm in compared.arms.items():
        spread = "-" if arm.variance is None else f"{arm.variance:.2f}"
        counts = "".join(f"{getattr(arm, counted):>9g}" for counted in COUNTED)
        yield f"{name:<9}{arm.accuracy:>9.1f}{spread:>10}{arm.tokens_per_case:>13,.0f}{counts}"
    yield from (f"! {warning}" for warning in compared.warnings)
