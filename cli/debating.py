"""`lexhorn debate`: argues the disputes that matter."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import CaseError
from lexhorn.agents.documents.files import read_bytes, text_of
from lexhorn.cli.common import STANDARD_STREAM, JsonFlag, PackOption, SourcesOption, complain, writing
from lexhorn.cli.deciding import CaseArgument, Lang, LangOption, document_at
from lexhorn.cli.docket_options import DocketOption, docket_if_named
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.grammar.source import InputError

LengthOption = Annotated[int, typer.Option(min=20, max=4000, metavar="N", help="The most characters in one claim.")]


def debate(
    case: CaseArgument,
    pack: PackOption = DEFAULT_PACK,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    docket: DocketOption = None,
    as_json: JsonFlag = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the transcript as a page.")] = None,
    public: Annotated[bool, typer.Option("--public", help="Leave the private strategies out of the output.")] = False,
    brief: Annotated[Path | None, typer.Option(metavar="FILE", help="Also debate its citations that fail.")] = None,
    sources: SourcesOption = None,
    read: Annotated[bool, typer.Option("--read", help="First have the models read the narrative.")] = False,
    length: LengthOption = 600,
    seed: Annotated[int, typer.Option(min=0, max=2**31, metavar="N", help="For the models and the shuffles.")] = 0,
    lang: LangOption = Lang.EN,
) -> None:
    """Argue the facts that can change the ruling, and decide again on the judge's findings."""
    from lexhorn.agents.debate import hearing, ledger
    from lexhorn.agents.debate.labels import agrees
    from lexhorn.agents.pipeline import decide_document
    from lexhorn.agents.proceedings import transcript_html, transcript_text
    from lexhorn.agents.reader import has_cues

    if as_json and str(html) == STANDARD_STREAM:
        raise InputError("--json and --html - would both go to standard output; give --html a file")
    gateway, compiled = gateway_from(model, api_base), load_pack(pack)
    document, calls = document_at(case), gateway.calls if gateway else []
    given, argued = case_of(document), _brief_at(brief) if brief else ""
    if read and gateway is None:
        raise InputError("--read has models read the narrative; name one with --model")
    readers = gateway if read or not has_cues(compiled) else None
    with ExitStack() as stack:
        # All that can be wrong with the input or the outputs comes to light before a model is paid.
        page = stack.enter_context(writing(html, [case, *filter(None, [brief])])) if html else None
        records = stack.enter_context(docket_if_named(docket))
        try:
            _, before = decide_document(document, compiled, gateway=readers)
            if records:
                agrees(given.expect, before, compiled)
            heard = hearing.debate(
                given,
                compiled,
                gateway,
                seed=seed,
                lang=lang.value,
                length=length,
                brief=argued,
                sources=sources,
                result=before,
            )
        except BaseException as error:
            if records and calls:
                records.calls.add(calls)
            if isinstance(error, CaseError):
                raise document.error(error) from None
            raise
        shown = heard.model_copy(update={"transcript": heard.transcript.public()}) if public else heard
        if records:
            complain(f"ruling {ledger.enter(records, given, heard, compiled, calls)} is on the docket")
        if page:
            page.write(transcript_html(shown.transcript, lang.value))
    if str(html) != STANDARD_STREAM:
        print(shown.model_dump_json(indent=2) if as_json else transcript_text(shown.transcript, lang.value).rstrip())


def _brief_at(path: Path) -> str:
    if not (text := text_of(read_bytes(path), str(path))).strip():
        raise InputError(f"{path}: holds no text")
    return text


COMMANDS = {"debate": debate}
