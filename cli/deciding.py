"""`lexhorn adjudicate`: one case."""

import json
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from lexhorn.adjudicator.case import read_side
from lexhorn.adjudicator.decide import OPPONENT, Party
from lexhorn.adjudicator.documents import Document
from lexhorn.agents.documents.files import document_of, read_bounded, read_bytes
from lexhorn.agents.pipeline import Decided, try_document
from lexhorn.agents.report import render
from lexhorn.cli.common import (
    STANDARD_STREAM,
    STDIN_NAME,
    Exit,
    JsonFlag,
    PackOption,
    SolverOnlyFlag,
    SourcesOption,
    complain,
)
from lexhorn.cli.docket_options import DocketOption, docket_if_named
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.cli.verifying import CertificateOption, write_certificate
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Call

CASE_HELP = "YAML or JSON; or a narrative, judgment or indictment as text, .docx or PDF; - is standard input."
CaseArgument = Annotated[Path, typer.Argument(metavar="CASE", help=CASE_HELP)]


class Lang(StrEnum):
    EN = "en"
    ZH = "zh"


LangOption = Annotated[Lang, typer.Option("--lang", case_sensitive=False, help="The language to print in.")]


def adjudicate(
    case: CaseArgument,
    pack: PackOption = DEFAULT_PACK,
    view: Annotated[
        str | None, typer.Option(metavar="SIDE", help="prosecution or defence: drop the other side's claims.")
    ] = None,
    as_json: JsonFlag = False,
    lang: LangOption = Lang.EN,
    sources: SourcesOption = None,
    certificate: CertificateOption = None,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
    solver_only: SolverOnlyFlag = False,
) -> None:
    """Decide one case, and print the ruling with its proof."""
    party, gateway = _party(view) if view else None, gateway_from(model, api_base)
    compiled, texts = load_pack(pack), OfficialTexts(sources) if sources else None
    document = document_at(case)
    # The docket is opened first, so that a fault in it costs no call.
    with docket_if_named(docket) as records:
        calls = gateway.calls if gateway else []
        try:
            decided = try_document(document, compiled, view=party, gateway=gateway)
        except BaseException:
            if records and calls:
                records.calls.add(calls)
            raise
        if records:
            complain(f"ruling {records.rulings.add(decided.case, decided.result, calls=calls)} is on the docket")
    result = decided.result
    certified = certificate is None or write_certificate(certificate, result, compiled, [case])
    if str(certificate) == STANDARD_STREAM:
        pass  # The certificate holds the result.
    elif as_json:
        print(_as_json(decided, calls))
    else:
        print(render(result, compiled, lang.value, texts), end="")
        if decided.minutes:
            from lexhorn.agents.counsel.report import render_minutes

            print(render_minutes(decided.minutes, calls, compiled, lang.value), end="")
    if not certified:
        raise typer.Exit(Exit.FAILED)
    if any(defendant.verdict == "inconsistent" for defendant in result.defendants):
        raise typer.Exit(Exit.INCONSISTENT)


def _as_json(decided: Decided, calls: Sequence["Call"]) -> str:
    if decided.minutes is None:
        return decided.result.model_dump_json(indent=2)
    from lexhorn.agents.counsel.report import usage_of

    counsel = {**decided.minutes.model_dump(mode="json"), "usage": usage_of(calls)}
    return json.dumps({**decided.result.model_dump(mode="json"), "counsel": counsel}, ensure_ascii=False, indent=2)


def document_at(path: Path, pack: Pack | None = None) -> Document:
    """Whole, whatever the pack: it is the pipeline that cuts a judgment or indictment to its account."""
    piped = str(path) == STANDARD_STREAM
    name = STDIN_NAME if piped else str(path)
    return document_of(read_bounded(sys.stdin.buffer, name) if piped else read_bytes(path), name)


def _party(view: str) -> Party:
    try:
        side = read_side(view)
    except ValueError:
        side = None
    if side not in OPPONENT:
        raise InputError(f"--view: choose prosecution or defence, not `{view}`")
    return cast(Party, side)


COMMANDS = {"adjudicate": adjudicate}
