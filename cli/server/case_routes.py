"""Routes that decide a case, or answer a question about one. None of them stores anything."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import RootModel

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import OPPONENT, Party
from lexhorn.adjudicator.result import Result, Verification
from lexhorn.cli.server.bodies import JSON_NAME, answered, as_json, body_of, file_of
from lexhorn.cli.server.court import court_of
from lexhorn.cli.server.description import FILE_KINDS, described
from lexhorn.cli.service import cases, questions
from lexhorn.grammar.source import InputError

router = APIRouter(prefix="/v1", tags=["cases"])
VIEW = {
    "name": "view",
    "in": "query",
    "description": "Drop the other side's claims.",
    "schema": {"type": "string", "enum": list(OPPONENT)},
}
ADJUDICATE = described(Case, Result, or_files=FILE_KINDS)
ADJUDICATE["openapi_extra"]["parameters"] = [VIEW]


class Certificate(RootModel[dict[str, Any]]):
    """As `lexhorn adjudicate --certificate` writes it."""


@router.post("/adjudicate", **ADJUDICATE)
async def adjudicate(request: Request) -> Response:
    """A case in, its result out. The body may also be YAML, or a narrative as text, .docx or PDF."""
    view = _view(request.query_params.get("view"))
    return as_json(await court_of(request).workers.run(cases.ruling, *file_of(request), view))


def _view(written: Any) -> Party | None:
    side = "defence" if written == "defense" else written
    if side is None:
        return None
    for party in OPPONENT:
        if party == side:
            return party
    raise InputError("view: choose prosecution or defence")


@router.post("/extract", **described(Case, Case, or_files=FILE_KINDS))
async def extract(request: Request) -> Response:
    """The facts of a narrative, as a case to correct and decide again."""
    return as_json(await court_of(request).workers.run(cases.extracted, *file_of(request)))


@router.post("/why", **described(questions.Why, questions.Reasons))
async def why(request: Request) -> Response:
    """The reasons for a verdict, and the smallest changes of fact that would alter it."""
    return as_json(await court_of(request).workers.run(answered, questions.why, questions.Why, body_of(request)))


@router.post("/why-not", **described(questions.WhyNot, questions.Reasons))
async def why_not(request: Request) -> Response:
    """Why an article is not established, and the fewest facts that would establish it."""
    work = questions.why_not, questions.WhyNot
    return as_json(await court_of(request).workers.run(answered, *work, body_of(request)))


@router.post("/next-question", **described(questions.NextQuestion, questions.Standings))
async def next_question(request: Request) -> Response:
    """For each defendant, the most decisive fact that is still open."""
    work = questions.next_question, questions.NextQuestion
    return as_json(await court_of(request).workers.run(answered, *work, body_of(request)))


@router.post("/certificate", **described(Case, Certificate, or_files=FILE_KINDS))
async def certificate(request: Request) -> Response:
    """The certificate of a case's ruling."""
    return as_json(await court_of(request).workers.run(cases.certificate, *file_of(request)))


@router.post("/verify", **described(Certificate, Verification))
async def verify(request: Request) -> Response:
    """Check a certificate with a second solver."""
    return as_json(await court_of(request).workers.run(cases.verification, body_of(request), JSON_NAME))
