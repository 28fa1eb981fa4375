"""`eval --model`: each case goes through the whole pipeline, and through each ablation that is asked for."""

from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.llm.errors import ModelError
from lexhorn.agents.pipeline import READING_ROLES, reading_models
from lexhorn.cli.common import complain
from lexhorn.cli.model_failures import ModelFailures
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.evaluation import Gold
    from lexhorn.agents.evaluation.reports import Evaluation
    from lexhorn.agents.evaluation.variants import Runner
    from lexhorn.agents.llm.gateway import Gateway

# A model that decides alone gives no range and no quote.
UNCOMPARED = ("in_range", "in_range_long", "quoted")


class Ablation(StrEnum):
    NO_DEFENCE = "no-defence"
    NO_SOLVER = "no-solver"
    NO_JUDGE = "no-judge"
    MODEL_ALONE = "model-alone"
    ALL = "all"


AblationOption = Annotated[
    list[Ablation] | None, typer.Option("--ablation", help="Also score with a part left out. Can be repeated.")
]


class ModelRuns:
    def __init__(self, gateway: "Gateway", ablations: list[Ablation], pack: Pack) -> None:
        from lexhorn.agents.evaluation import Scorer
        from lexhorn.agents.evaluation.variants import VARIANTS, Runner

        # A role with no model is found before the first case, and not once for each.
        self.models = reading_models(gateway)
        for role in (*READING_ROLES, "judge"):
            if ablations or gateway.has(role):
                self.models[role] = gateway.model_of(role)
        self.full, self.failures = Runner("full", pack, gateway), ModelFailures()
        chosen = [variant for variant in VARIANTS[1:] if variant in ablations or Ablation.ALL in ablations]
        self.ablated = [(Runner(variant, pack, gateway), Scorer(pack)) for variant in chosen]

    def attempt(self, document: Document, gold: "Gold") -> Result | Exception:
        """The whole pipeline's outcome. Those of the ablations are scored here."""
        outcomes = [self._attempt(runner, document) for runner in (self.full, *(runner for runner, _ in self.ablated))]
        for (_, scorer), outcome in zip(self.ablated, outcomes[1:], strict=True):
            scorer.add(gold, outcome if isinstance(outcome, Result) else None, "")
        self.failures.note(next((outcome for outcome in outcomes if isinstance(outcome, ModelError)), None))
        return outcomes[0]

    def added_to(self, evaluation: "Evaluation") -> "Evaluation":
        figures = evaluation.figures | self.full.figures()
        rows = {"full": figures} | {r.variant: scorer.figures() | r.figures() for r, scorer in self.ablated}
        ablations = {name: {k: v for k, v in row.items() if k not in UNCOMPARED} for name, row in rows.items()}
        return replace(evaluation, figures=figures, models=self.models, ablations=ablations if self.ablated else {})

    @staticmethod
    def _attempt(runner: "Runner", document: Document) -> Result | Exception:
        try:
            return runner.decide(case_of(document))
        except ModelError as error:
            complain(f"{document.name}:{document.line}: {runner.variant}: {error}")
            return error
        except (InputError, SolverError) as error:
            located = document.error(error) if isinstance(error, CaseError) else error
            complain(located)
            return located


def model_runs(gateway: "Gateway | None", ablations: list[Ablation] | None, pack: Pack) -> ModelRuns | None:
    if gateway is None and ablations:
        raise InputError("--ablation leaves out a part of the models' pipeline; name a model with --model NAME")
    return ModelRuns(gateway, ablations or [], pack) if gateway else None
