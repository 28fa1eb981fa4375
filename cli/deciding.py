"""`lexhorn adjudicate`: one case."""

import sys
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, cast

import typer

from lexhorn.adjudicator.case import read_side
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.decide import OPPONENT, Party
from lexhorn.adjudicator.documents import Document
from lexhorn.agents.documents.files import document_of, read_bounded, read_bytes
from lexhorn.agents.pipeline import decide_document
from lexhorn.agents.report import render
from lexhorn.cli.common import (
    STANDARD_STREAM,
    STDIN_NAME,
    Exit,
    JsonFlag,
    PackOption,
    SourcesOption,
)
from lexhorn.cli.verifying import CertificateOption, write_certificate
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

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
) -> None:
    """Decide one case, and print the ruling with its proof."""
    party = _party(view) if view else None
    compiled, texts = load_pack(pack), OfficialTexts(sources) if sources else None
    document = document_at(case, compiled)
    _, result = decide_document(document, compiled, view=party)
    certified = certificate is None or write_certificate(certificate, result, compiled, [case])
    if str(certificate) == STANDARD_STREAM:
        pass  # The certificate holds the result.
    elif as_json:
        print(result.model_dump_json(indent=2))
    else:
        print(render(result, compiled, lang.value, texts), end="")
    if not certified:
        raise typer.Exit(Exit.FAILED)
    if any(defendant.verdict == "inconsistent" for defendant in result.defendants):
        raise typer.Exit(Exit.INCONSISTENT)


def document_at(path: Path, pack: Pack) -> Document:
    """Of a whole judgment or indictment, only the account of the facts."""
    piped = str(path) == STANDARD_STREAM
    name = STDIN_NAME if piped else str(path)
    document = document_of(read_bounded(sys.stdin.buffer, name) if piped else read_bytes(path), name)
    if (case := case_of(document)).facts or not case.narrative:
        return document
    from lexhorn.agents.documents.sections import facts_only

    cut = facts_only(case, pack)
    return document if cut is case else replace(document, data=cut.model_dump(mode="json", exclude_unset=True))


def _party(view: str) -> Party:
    try:
        side = read_side(view)
    except ValueError:
        side = None
    if side not in OPPONENT:
        raise InputError(f"--view: choose prosecution or defence, not `{view}`")
    return cast(Party, side)


COMMANDS = {"adjudicate": adjudicate}
