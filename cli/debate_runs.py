"""`eval --debate`: each case with no debate, a gated one and an ungated one, under several seeds."""

from collections.abc import Sequence
from pathlib import Path

from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import CaseError
from lexhorn.agents.debate.comparison import Comparison, as_lines
from lexhorn.agents.llm.gateway import Gateway, ModelError
from lexhorn.cli.batches import documents_in
from lexhorn.cli.common import Exit, complain, say
from lexhorn.cli.model_failures import ModelFailures
from lexhorn.compiler.load import load_pack
from lexhorn.grammar.source import InputError


def compare_debates(cases: Path, pack: str, gateway: Gateway | None, seeds: Sequence[int], as_json: bool) -> int:
    """Gives the exit code."""
    if gateway is None:
        raise InputError("--debate needs a model; name one with --model NAME")
    comparison, started = Comparison(load_pack(pack), gateway, seeds), []
    # Every case is decided first, so that a bad one is found before any model is paid.
    for document in documents_in(cases):
        if isinstance(document, InputError):
            raise document
        try:
            started.append((document, case := case_of(document), comparison.start(case)))
        except CaseError as fault:
            raise document.error(fault) from None
    if not started:
        raise InputError(f"{cases}: holds no case")
    failures, failed = ModelFailures(), False
    for document, case, before in started:
        errors = comparison.add(case, before)
        for message in dict.fromkeys(map(str, errors)):
            complain(f"{document.name}:{document.line}: {message}")
        failed |= bool(errors)
        failures.note(next((error for error in errors if isinstance(error, ModelError)), None))
    compared = comparison.compared()
    say(compared.model_dump_json() if as_json else "\n".join(as_lines(compared)))
    return Exit.SOLVER_FAILED if failed else 0
