"""`lexhorn adjudicate`: one case."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, cast

import typer

from lexhorn.adjudicator.case import read_side
from lexhorn.adjudicator.case_files import only_document
from lexhorn.adjudicator.decide import OPPONENT, Party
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
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_stream, read_text
from lexhorn.grammar.source import InputError


class Lang(StrEnum):
    EN = "en"
    ZH = "zh"


def adjudicate(
    case: Annotated[Path, typer.Argument(metavar="CASE", help="YAML, JSON or a narrative; - is standard input.")],
    pack: PackOption = DEFAULT_PACK,
    view: Annotated[
        str | None, typer.Option(metavar="SIDE", help="prosecution or defence: drop the other side's claims.")
    ] = None,
    as_json: JsonFlag = False,
    lang: Annotated[Lang, typer.Option(case_sensitive=False, help="The language of the printed ruling.")] = Lang.EN,
    sources: SourcesOption = None,
) -> None:
    """Decide one case, and print the ruling with its proof."""
    party = _party(view) if view else None
    if str(case) == STANDARD_STREAM:
        document = only_document(read_stream(sys.stdin.buffer, STDIN_NAME, limits.CASE_BYTES), STDIN_NAME)
    else:
        document = only_document(read_text(case, limits.CASE_BYTES), str(case))
    compiled, texts = load_pack(pack), OfficialTexts(sources) if sources else None
    _, result = decide_document(document, compiled, view=party)
    if as_json:
        print(result.model_dump_json(indent=2))
    else:
        print(render(result, compiled, lang.value, texts), end="")
    if any(defendant.verdict == "inconsistent" for defendant in result.defendants):
        raise typer.Exit(Exit.INCONSISTENT)


def _party(view: str) -> Party:
    try:
        side = read_side(view)
    except ValueError:
        side = None
    if side not in OPPONENT:
        raise InputError(f"--view: choose prosecution or defence, not `{view}`")
    return cast(Party, side)


COMMANDS = {"adjudicate": adjudicate}
