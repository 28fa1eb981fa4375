"""`lexhorn extract`: a narrative's facts, as a case file to correct and decide again."""

from pathlib import Path
from typing import Annotated

import typer

from lexhorn.agents.phrases import printable
from lexhorn.agents.pipeline import try_document
from lexhorn.cli.common import STANDARD_STREAM, JsonFlag, PackOption, complain, writing
from lexhorn.cli.deciding import CaseArgument, document_at
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.compiler.load import DEFAULT_PACK, load_pack


def extract(
    case: CaseArgument,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="The case file; standard output by default.")
    ] = Path(STANDARD_STREAM),
    pack: PackOption = DEFAULT_PACK,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
) -> None:
    """Write the facts read from a narrative as a case file, to correct and decide again."""
    from lexhorn.agents.documents.drafts import draft_json, draft_yaml

    gateway, compiled, document = gateway_from(model, api_base), load_pack(pack), document_at(case)
    # The file is claimed first, so that one that cannot be written costs no call.
    with writing(out, [case]) as stream:
        decided = try_document(document, compiled, gateway=gateway)
        read, result = decided.case, decided.result
        if decided.minutes:
            for notice in decided.minutes.notices():
                complain(printable(notice.message))
            # Without the models, the same day may not be read from the narrative again.
            read = read.model_copy(update={"date": result.date}) if result.date_source == "narrative" else read
        wants_json = as_json or out.suffix.lower() == ".json"
        stream.write(draft_json(read, result) if wants_json else draft_yaml(read, result, compiled))


COMMANDS = {"extract": extract}
