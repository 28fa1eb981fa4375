"""`lexhorn eval`: results scored against what the courts decided."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.pipeline import decide
from lexhorn.cli.batches import CasesArgument, attempt, documents_in
from lexhorn.cli.common import STANDARD_STREAM, Exit, JsonFlag, PackOption, SolverOnlyFlag, complain, say, writing
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.cli.model_runs import AblationOption, ModelRuns, model_runs
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.evaluation import Gold, Scorer


def evaluate(
    cases: CasesArgument,
    pack: PackOption = DEFAULT_PACK,
    as_json: JsonFlag = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a report with plots.")] = None,
    gold_articles: Annotated[
        bool, typer.Option("--gold-articles", help="Score sentencing with the true offences given.")
    ] = False,
    robustness: Annotated[
        bool, typer.Option("--robustness", help="Also change one fact at a time, and score the changes.")
    ] = False,
    trials: Annotated[int, typer.Option(min=1, metavar="N", help="The most cases to try each change on.")] = 20,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="For the resamples and the trials.")] = 0,
    resamples: Annotated[int, typer.Option(min=0, max=100_000, metavar="N", help="For the intervals.")] = 1000,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    ablation: AblationOption = None,
    solver_only: SolverOnlyFlag = False,
    debate: Annotated[bool, typer.Option("--debate", help="Compare no debate, gated and ungated debate.")] = False,
    seeds: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many seeds to debate under.")] = 3,
) -> None:
    """Decide many cases, and score the results against what each one expects."""
    if debate:
        from lexhorn.cli.debate_runs import compare_debates

        if html or gold_articles or robustness or ablation:
            raise InputError(
                "--debate is a study of its own; drop --html, --gold-articles, --robustness and --ablation"
            )
        raise typer.Exit(
            compare_debates(cases, pack, gateway_from(model, api_base), range(seed, seed + seeds), as_json)
        )
    from lexhorn.agents.evaluation import Scorer, reports
    from lexhorn.agents.evaluation.robustness import edits_of, measure
    from lexhorn.agents.evaluation.summary import summarise

    if gold_articles and robustness:
        raise InputError("--robustness tests the reading of offences, which --gold-articles gives; choose one")
    if (gateway := gateway_from(model, api_base)) and gold_articles:
        raise InputError("--gold-articles uses no language model, and one is set; add --model none")
    documents, compiled = documents_in(cases), load_pack(pack)
    runs = model_runs(gateway, ablation, compiled)
    scorer, edits = Scorer(compiled), edits_of(compiled) if robustness else None
    editable = []
    for document in documents:
        if isinstance(document, InputError):
            raise document
        gold = _score(document, scorer, gold_articles, runs)
        if edits and not scorer.cases[-1].error:
            editable.append((case_of(document).model_copy(update={"expect": None}), gold))
    figures = scorer.figures()
    if not figures["cases"]:
        raise InputError(f"{cases}: holds no case")
    if gold_articles:
        # The findings that stand for the given offences quote nothing.
        figures.pop("quoted", None)

    def read(case: Case) -> Result:
        return decide(case, compiled, gateway=gateway.for_case() if gateway else None)

    changes = measure(editable, edits, compiled, read, seed, trials) if edits else None
    summary = summarise(scorer, seed, resamples)
    evaluation = reports.Evaluation(cases.name, scorer, figures, summary, changes, gold_articles, seed, resamples)
    if runs:
        evaluation = runs.added_to(evaluation)
    if str(html) != STANDARD_STREAM:
        say(json.dumps(reports.as_data(evaluation)) if as_json else reports.as_text(evaluation))
    if html:
        with writing(html, [cases]) as stream:
            stream.write(reports.as_html(evaluation))
    raise typer.Exit(Exit.SOLVER_FAILED if runs and runs.failures.count else Exit.FAILED if figures["failed"] else 0)


def _score(document: Document, scorer: "Scorer", gold_articles: bool, runs: ModelRuns | None) -> "Gold":
    from lexhorn.agents.evaluation import Gold

    data = document.data if isinstance(document.data, dict) else {}
    try:
        gold = Gold.from_expect(data.get("expect"))
    except CaseError as fault:
        raise document.error(fault) from None
    if runs:
        outcome = runs.attempt(document, gold)
    else:
        outcome = _attempt_given(document, gold, scorer) if gold_articles else attempt(document, scorer.pack)
    id, narrative = str(data.get("id") or f"line {document.line}"), str(data.get("narrative") or "")
    if isinstance(outcome, Result):
        scorer.add(gold, outcome, narrative, id)
    else:
        scorer.add(gold, None, narrative, id, str(outcome))
    return gold


def _attempt_given(document: Document, gold: "Gold", scorer: "Scorer") -> Result | Exception:
    """The offences go in as an argument. The case goes without its `expect`."""
    from lexhorn.agents.evaluation.given import decide_given

    offences = {defendant.name: scorer.offences.of(defendant, gold) for defendant in gold.defendants}
    try:
        case = case_of(document).model_copy(update={"expect": None})
        return decide_given(case, scorer.pack, offences or {None: scorer.offences.among(gold.cited)})
    except (InputError, SolverError) as error:
        located = document.error(error) if isinstance(error, CaseError) else error
        complain(located)
        return located


COMMANDS = {"eval": evaluate}
