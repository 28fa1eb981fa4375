"""`lexhorn judge`: decide a case, and draft its judgment."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexhorn.agents.pipeline import try_document
from lexhorn.cli.common import STANDARD_STREAM, Exit, JsonFlag, PackOption, SourcesOption, complain, writing
from lexhorn.cli.deciding import CaseArgument, Lang, document_at
from lexhorn.cli.docket_options import DocketOption, docket_if_named
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket
    from lexhorn.adjudicator.documents import Document
    from lexhorn.agents.judge.formats import Format
    from lexhorn.agents.judge.judgment import Judgment
    from lexhorn.agents.llm.gateway import Gateway
    from lexhorn.compiler.rules import Pack

FORMATS: dict[str, "Format"] = {".md": "md", ".markdown": "md", ".html": "html", ".htm": "html", ".docx": "docx"}


def judge(
    case: CaseArgument,
    pack: PackOption = DEFAULT_PACK,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="A .md, .html or .docx file. Markdown is printed.")
    ] = Path(STANDARD_STREAM),
    lang: Annotated[
        Lang | None, typer.Option(case_sensitive=False, help="The language to write in; the pack's by default.")
    ] = None,
    as_json: JsonFlag = False,
    sources: SourcesOption = None,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
) -> None:
    """Decide a case and draft its judgment, by a model that the kernel checks or by a template."""
    from lexhorn.agents.judge.formats import rendered

    printed = str(out) == STANDARD_STREAM
    if not (printed or as_json or out.suffix.lower() in FORMATS):
        raise InputError(f"{out}: --out needs a name that ends in .md, .html or .docx")
    if as_json and out.suffix.lower() in FORMATS:
        raise InputError(f"{out}: --json writes JSON; leave it out, or name another file")
    if sources and not sources.is_dir():
        raise InputError(f"{sources}: no such folder")
    gateway, compiled = gateway_from(model, api_base), load_pack(pack)
    document = document_at(case)
    inputs = [case, *([Path(docket)] if docket and "://" not in docket else [])]
    # Both are opened first, so that a fault in either costs no call.
    with docket_if_named(docket) as records, writing(out, inputs) as stream:
        judgment, clashing = _drafted(document, compiled, gateway, records, lang, sources)
        if as_json:
            print(judgment.model_dump_json(indent=2), file=stream)
        else:
            stream.flush()
            stream.buffer.write(rendered(judgment, FORMATS.get(out.suffix.lower(), "md")))
    if clashing:
        complain(f"the facts about {', '.join(clashing)} contradict each other; `lexhorn adjudicate` shows which")
        raise typer.Exit(Exit.INCONSISTENT)


def _drafted(
    document: "Document",
    pack: "Pack",
    gateway: "Gateway | None",
    docket: "Docket | None",
    lang: Lang | None,
    sources: Path | None,
) -> tuple["Judgment", list[str]]:
    """Also the defendants whose facts clash. The docket keeps the ruling and every call, even if no draft comes."""
    from lexhorn.agents.judge.drafting import draft_judgment
    from lexhorn.agents.precedents.search import similar_cases

    ruling_id = None
    try:
        decided = try_document(document, pack, gateway=gateway)
        case, result = decided.case, decided.result
        if not result.defendants:
            dropped = "".join(f"; {notice.message}" for notice in result.warnings[:3] if notice.code == "dropped")
            raise InputError(f"{document.name}: no defendant was found, so there is no judgment to draft{dropped}")
        if docket:
            ruling_id = docket.rulings.add(case, result)
            complain(f"ruling {ruling_id} is on the docket")
        judgment = draft_judgment(
            case,
            result,
            pack,
            gateway=gateway,
            precedents=similar_cases(docket, case, result, pack) if docket else (),
            arguments=decided.minutes.arguments if decided.minutes else (),
            language=lang.value if lang else None,
            sources=sources,
        )
    finally:
        if docket and gateway and gateway.calls:
            docket.calls.add(gateway.calls, ruling_id=ruling_id)
    if docket and ruling_id:
        docket.judgments.add(ruling_id, judgment)
    return judgment, [one.name for one in result.defendants if one.verdict == "inconsistent"]


COMMANDS = {"judge": judge}
