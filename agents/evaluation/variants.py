"""The pipeline with models, whole or with a part left out as in L4L's ablations, and what each costs."""

from collections import Counter
from dataclasses import dataclass, field
from time import perf_counter
from typing import Literal, get_args

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.charges import citations
from lexhorn.adjudicator.result import Result
from lexhorn.agents.counsel.reading import BOTH_SIDES, Read, read_case
from lexhorn.agents.counsel.report import usage_of
from lexhorn.agents.evaluation.unaided import decide_unaided
from lexhorn.agents.evaluation.validity import keeps_to_ruling, keeps_to_statute
from lexhorn.agents.judge.drafting import draft_judgment
from lexhorn.agents.judge.judgment import Judgment
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.agents.pipeline import account_of, decide, is_for_models, rule_on_read
from lexhorn.compiler.rules import Pack

Variant = Literal["full", "no-defence", "no-solver", "no-judge", "model-alone"]
VARIANTS: tuple[Variant, ...] = get_args(Variant)


@dataclass
class Runner:
    """Decides cases in one way, and keeps count. A case that fails counts as not valid, and its calls count too."""

    variant: Variant
    pack: Pack
    gateway: Gateway
    cases: int = 0
    valid: int = 0
    seconds: float = 0
    usage: Counter[str] = field(default_factory=Counter)

    def decide(self, case: Case) -> Result:
        gateway, began = self.gateway.for_case(), perf_counter()
        self.cases += 1
        try:
            outcome, is_valid = self._outcome(account_of(case.model_copy(update={"expect": None}), self.pack), gateway)
        finally:
            self.seconds += perf_counter() - began
            self.usage.update(usage_of(gateway.calls))
        self.valid += is_valid
        return outcome

    def figures(self) -> dict[str, float]:
        cases, usage = self.cases or 1, self.usage
        return {
            "validity": round(100 * self.valid / cases, 1),
            "calls_per_case": round(usage["calls"] / cases, 2),
            "tokens_per_case": round((usage["prompt_tokens"] + usage["completion_tokens"]) / cases),
            "cost_per_case": round(usage["cost"] / cases, 5),
            "seconds_per_case": round(self.seconds / cases, 2),
            "cached_calls": usage["cached_calls"],
        }

    def _outcome(self, case: Case, gateway: Gateway) -> tuple[Result, bool]:
        pack, variant = self.pack, self.variant
        if variant == "model-alone":
            outcome = decide_unaided(case, pack, gateway)
            return outcome, keeps_to_statute(outcome, pack)
        read: Read | None = None
        if is_for_models(case, gateway):
            sides = BOTH_SIDES[:1] if variant == "no-defence" else BOTH_SIDES
            read = read_case(case, pack, gateway, sides=sides, repair=variant != "no-solver")
        # Without the solver, the ruling is only what the outcome is measured against.
        outcome = ruling = rule_on_read(read, pack) if read else decide(case, pack)
        if variant == "no-solver":
            outcome = decide_unaided(case, pack, gateway, read)
        elif variant != "no-judge" and gateway.has("judge") and ruling.defendants and not pack.civil:
            arguments = read.minutes.arguments if read else []
            outcome = _as_judged(ruling, draft_judgment(case, ruling, pack, gateway=gateway, arguments=arguments))
        return outcome, keeps_to_ruling(outcome, ruling, pack)


def _as_judged(ruling: Result, judgment: Judgment) -> Result:
    """With the judge's verdicts, articles and sentences in place of the kernel's."""
    decided = {
        one.name: {
            "verdict": one.verdict,
            "cited": one.articles,
            "sentence": one.sentence and one.sentence.as_sentence(),
        }
        for one in judgment.decisions
    }
    defendants = [defendant.model_copy(update=decided.get(defendant.name)) for defendant in ruling.defendants]
    return ruling.model_copy(update={"defendants": defendants, "cited": citations(judgment.cited)})
