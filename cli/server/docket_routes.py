"""Routes of the docket. A record is on the disk before its reply is sent."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BeforeValidator, Field

from lexhorn.adjudicator.case import Case, Text, Written
from lexhorn.adjudicator.docket import Page
from lexhorn.adjudicator.docket.hearings import ListedTranscript
from lexhorn.adjudicator.docket.rulings import LONGEST_NAME, LONGEST_NOTE, Entry, Listed
from lexhorn.adjudicator.docket.tables import SignOffRow, TranscriptRow
from lexhorn.adjudicator.literals import read_truth
from lexhorn.cli.server.bodies import applied, as_json, body_of, file_of
from lexhorn.cli.server.court import court_of
from lexhorn.cli.server.description import FILE_KINDS, described
from lexhorn.cli.service import cases

router = APIRouter(prefix="/v1", tags=["docket"])
Offset = Annotated[int, Query(ge=0, le=10**9)]
Limit = Annotated[int, Query(ge=1, le=200)]
PAGE = 50


class Signing(Written):
    person: Annotated[Text, Field(max_length=LONGEST_NAME)]
    agrees: Annotated[bool, BeforeValidator(read_truth)] = True
    note: Annotated[Text, Field(max_length=LONGEST_NOTE)] = ""


@router.post("/docket", **described(Case, Entry, status=201, or_files=FILE_KINDS))
async def file_case(request: Request) -> Response:
    """Decide a case, and keep it with its ruling."""
    court = court_of(request)
    case, result = await court.workers.run(cases.decided, *file_of(request))

    def stored() -> Entry:
        rulings = court.docket().rulings
        return rulings.get(rulings.add(case, result))

    return as_json(await run_in_threadpool(stored), 201)


@router.get("/docket", **described(gives=Page[Listed]))
def rulings(
    request: Request,
    offset: Offset = 0,
    limit: Limit = PAGE,
    case: Annotated[str | None, Query(max_length=1000, description="Only the cases with this id.")] = None,
    signed: bool | None = None,
) -> Response:
    """The rulings, newest first."""
    return as_json(court_of(request).docket().rulings.page(offset=offset, limit=limit, case=case, signed=signed))


@router.get("/docket/{id}", **described(gives=Entry))
def ruling(request: Request, id: int) -> Response:
    """A ruling, with its case, judgments, model calls and sign-offs."""
    return as_json(court_of(request).docket().rulings.get(id))


@router.post("/docket/{id}/sign-offs", **described(Signing, SignOffRow, status=201))
def sign_off(request: Request, id: int) -> Response:
    """A named person signs a ruling, or disagrees with it."""

    def signed(asked: Signing) -> Any:
        return court_of(request).docket().rulings.sign(id, asked.person, agrees=asked.agrees, note=asked.note)

    return as_json(applied(signed, Signing, body_of(request)), 201)


@router.get("/transcripts", **described(gives=Page[ListedTranscript]))
def transcripts(request: Request, offset: Offset = 0, limit: Limit = PAGE) -> Response:
    """The debates and moot trials, newest first."""
    return as_json(court_of(request).docket().transcripts.page(offset=offset, limit=limit))


@router.get("/transcripts/{id}", **described(gives=TranscriptRow))
def transcript(request: Request, id: int) -> Response:
    return as_json(court_of(request).docket().transcripts.get(id))
