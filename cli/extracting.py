"""`lexhorn extract`: a narrative's facts, as a case file to correct and decide again."""

from pathlib import Path
from typing import Annotated

import typer

from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.common import STANDARD_STREAM, JsonFlag, PackOption, writing
from lexhorn.cli.deciding import CaseArgument, document_at
from lexhorn.compiler.load import DEFAULT_PACK, load_pack


def extract(
    case: CaseArgument,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="The case file; standard output by default.")
    ] = Path(STANDARD_STREAM),
    pack: PackOption = DEFAULT_PACK,
    as_json: JsonFlag = False,
) -> None:
    """Write the facts read from a narrative as a case file, to correct and decide again."""
    from lexhorn.agents.documents.drafts import draft_json, draft_yaml

    compiled = load_pack(pack)
    read, result = decide_document(document_at(case, compiled), compiled)
    with writing(out, [case]) as stream:
        wants_json = as_json or out.suffix.lower() == ".json"
        stream.write(draft_json(read, result) if wants_json else draft_yaml(read, result, compiled))


COMMANDS = {"extract": extract}
