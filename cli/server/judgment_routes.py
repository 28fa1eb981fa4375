"""Routes that give similar cases, and documents to download or read."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from lexhorn.agents.judge.formats import MEDIA_TYPES, Format
from lexhorn.agents.phrases import Language
from lexhorn.agents.proceedings import Transcript, transcript_html
from lexhorn.cli.server.bodies import applied, as_json, body_of
from lexhorn.cli.server.case_routes import Certificate
from lexhorn.cli.server.court import court_of
from lexhorn.cli.server.description import described
from lexhorn.cli.service import judgments
from lexhorn.grammar.source import InputError

router = APIRouter(prefix="/v1", tags=["judgments"])
FORMATS = tuple(kind.partition(";")[0] for kind in MEDIA_TYPES.values())
# These pages hold users' text, and need no script.
INERT = {"content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'"}


@router.post("/precedents", **described(judgments.Similar, judgments.Precedents))
async def precedents(request: Request) -> Response:
    """The decided cases on the docket that are most like this one."""
    court, work = court_of(request), (judgments.precedents, judgments.Similar)
    return as_json(await court.workers.run(applied, *work, body_of(request), court.docket_address))


@router.post("/judgment", response_class=Response, **described(judgments.Drafting, gives_files=FORMATS))
async def judgment(request: Request) -> Response:
    """A draft judgment, by the template."""
    court, work = court_of(request), (judgments.judgment, judgments.Drafting)
    return _document(*await court.workers.run(applied, *work, body_of(request), court.docket_address))


@router.get("/docket/{id}/judgment", response_class=Response, **described(gives_files=FORMATS))
async def stored_judgment(request: Request, id: int, format: Format = "md", lang: Language | None = None) -> Response:
    """The last judgment drafted on a ruling; failing that, the template's."""
    address = await _holding(request, id)
    return _document(await court_of(request).workers.run(judgments.stored_judgment, id, format, lang, address), format)


@router.get("/docket/{id}/certificate", **described(gives=Certificate))
async def stored_certificate(request: Request, id: int) -> Response:
    """The certificate of a ruling that was made under this server's pack."""
    return as_json(await court_of(request).workers.run(judgments.stored_certificate, id, await _holding(request, id)))


@router.get("/transcripts/{id}/page", response_class=Response, **described(gives_files=("text/html",)))
def transcript_page(request: Request, id: int, lang: Language = "en") -> Response:
    """A transcript as one page, with the judge's confidence plotted by turn."""
    try:
        transcript = Transcript.model_validate(court_of(request).docket().transcripts.get(id).content)
    except ValidationError:
        raise InputError(f"transcript {id} is not in a form that this release can show") from None
    return Response(transcript_html(transcript, lang), headers=INERT, media_type="text/html")


async def _holding(request: Request, id: int) -> str | None:
    """The docket's address, once it is known to hold the ruling."""
    court = court_of(request)
    await run_in_threadpool(lambda: court.docket().rulings.get(id))
    return court.docket_address


def _document(content: bytes, format: Format) -> Response:
    saved = {"content-disposition": f'attachment; filename="judgment.{format}"'}
    return Response(content, headers=INERT | saved, media_type=MEDIA_TYPES[format])
