"""`lexhorn eval`: results scored against what the courts decided."""

import json

import typer

from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.result import Result
from lexhorn.agents.evaluation import Gold, Scorer
from lexhorn.cli.batches import CasesArgument, attempt, documents_in
from lexhorn.cli.common import (
    Exit,
    JsonFlag,
    PackOption,
    say,
)
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.grammar.source import InputError


def evaluate(cases: CasesArgument, pack: PackOption = DEFAULT_PACK, as_json: JsonFlag = False) -> None:
    """Decide many cases, and score the results against what each one expects."""
    documents, compiled = documents_in(cases), load_pack(pack)
    scorer = Scorer(compiled)
    for document in documents:
        if isinstance(document, InputError):
            raise document
        data = document.data if isinstance(document.data, dict) else {}
        try:
            gold = Gold.from_expect(data.get("expect"))
        except CaseError as fault:
            raise document.error(fault) from None
        outcome = attempt(document, compiled)
        scorer.add(gold, outcome if isinstance(outcome, Result) else None, str(data.get("narrative") or ""))
    figures = scorer.figures()
    if not figures["cases"]:
        raise InputError(f"{cases}: holds no case")
    say(json.dumps(figures) if as_json else "\n".join(f"{name:<22}{value:>7}" for name, value in figures.items()))
    raise typer.Exit(Exit.FAILED if figures["failed"] else 0)


COMMANDS = {"eval": evaluate}
