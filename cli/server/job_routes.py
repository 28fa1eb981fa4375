"""Routes for long work. A job is kept in the docket, so it survives a restart."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import RootModel

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket import Page
from lexhorn.adjudicator.docket.jobs import JobStatus
from lexhorn.cli.server import batch_jobs, model_jobs
from lexhorn.cli.server.bodies import as_json, body_of, file_of
from lexhorn.cli.server.court import court_of
from lexhorn.cli.server.description import described
from lexhorn.cli.server.docket_routes import PAGE, Limit, Offset
from lexhorn.cli.service.isolation import Refusal

router = APIRouter(prefix="/v1/jobs", tags=["jobs"])
MOST_QUEUED = 1000
State = Literal["queued", "running", "done", "failed", "cancelled"]


class Cases(RootModel[list[Case]]):
    pass


class Lines(Page[dict[str, Any]]):
    """Each is a result, or `{"case", "error"}`."""


@router.post("/batch", **described(Cases, JobStatus, status=202, or_files=("application/jsonl",)))
async def start_batch(request: Request) -> Response:
    """Decide many cases, given as a JSON array or as JSON Lines. A bad one spoils no other."""
    asked, total = await court_of(request).workers.run(batch_jobs.accepted, *file_of(request))
    return await _queued(request, "batch", asked, total)


@router.post("/adjudicate", **described(model_jobs.ForModels, JobStatus, status=202))
async def start_reading(request: Request) -> Response:
    """Have the models read a narrative, and keep the ruling."""
    return await _for_models(request, "adjudicate")


@router.post("/judgment", **described(model_jobs.ForModels, JobStatus, status=202))
async def start_judgment(request: Request) -> Response:
    """Have the judge's model draft a judgment, and keep it with the ruling."""
    return await _for_models(request, "judgment")


@router.post("/debate", **described(model_jobs.Debating, JobStatus, status=202))
async def start_debate(request: Request) -> Response:
    """Argue the facts that can change the ruling, and keep the transcript."""
    return await _for_models(request, "debate")


@router.get("", **described(gives=Page[JobStatus]))
def jobs(request: Request, offset: Offset = 0, limit: Limit = PAGE, state: State | None = None) -> Response:
    """The jobs, newest first."""
    return as_json(court_of(request).docket().jobs.page(offset=offset, limit=limit, state=state))


@router.get("/{id}", **described(gives=JobStatus))
def job(request: Request, id: int) -> Response:
    """Its state and progress, and in the end its result or error."""
    return as_json(court_of(request).docket().jobs.get(id))


@router.get("/{id}/results", **described(gives=Lines))
def job_results(request: Request, id: int, offset: Offset = 0, limit: Limit = PAGE) -> Response:
    """A batch's results so far, in the order of its cases."""
    page = court_of(request).docket().jobs.lines(id, offset=offset, limit=limit)
    return as_json(Lines(items=[line.content for line in page.items], total=page.total, offset=offset, limit=limit))


@router.delete("/{id}", **described(gives=JobStatus))
def cancel_job(request: Request, id: int) -> Response:
    """Stop it. What it has done so far is kept."""
    stored = court_of(request).docket().jobs
    stored.cancel(id)
    return as_json(stored.get(id))


async def _for_models(request: Request, kind: str) -> Response:
    court = court_of(request)
    if court.gateway is None:
        raise Refusal(409, "no-model", "this server has no language model; start it with --model")
    return await _queued(request, kind, await court.workers.run(model_jobs.accepted, kind, body_of(request)))


async def _queued(request: Request, kind: str, asked: dict[str, Any], total: int | None = None) -> Response:
    court = court_of(request)

    def stored() -> JobStatus:
        jobs = court.docket().jobs
        if jobs.page(limit=1, state="queued").total >= MOST_QUEUED:
            raise Refusal(429, "busy", f"{MOST_QUEUED} jobs are already queued; try again later")
        return jobs.add(kind, asked | {"pack": court.pack.digest}, total=total)

    status = await run_in_threadpool(stored)
    request.app.state.runner.wake()
    reply = as_json(status, 202)
    reply.headers["location"] = f"{router.prefix}/{status.id}"
    return reply
