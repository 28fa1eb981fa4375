"""The application: its routes, behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version

import anyio
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from lexhorn.adjudicator.docket import DocketError, NotOnDocket
from lexhorn.adjudicator.result import PackId, Part
from lexhorn.cli.server import case_routes, docket_routes, job_routes, judgment_routes, law_routes, page_routes
from lexhorn.cli.server.bodies import as_json
from lexhorn.cli.server.court import Court, court_of
from lexhorn.cli.server.description import described, document_of
from lexhorn.cli.server.guard import Admission, Guard, log, problem_body
from lexhorn.cli.server.jobs import Runner
from lexhorn.cli.server.metrics import Metrics
from lexhorn.cli.server.settled import Settled

ABOUT = "Decide cases against compiled statutes, with a proof. A model proposes; the kernel decides; a person signs."
router = APIRouter(tags=["operation"])


class Health(Part):
    """`models` says whether jobs that need a language model are taken."""

    status: str
    pack: PackId
    models: bool


@router.get("/health", **described(gives=Health))
def health(request: Request) -> Response:
    """Answers while the server and its docket do. It needs no token."""
    court = court_of(request)
    if court.has_docket:
        court.docket().ping()
    pack = PackId(name=court.pack.name, digest=court.pack.digest)
    return as_json(Health(status="ok", pack=pack, models=court.gateway is not None))


@router.get("/metrics", response_class=Response, **described(gives_files=("text/plain",)))
def prometheus_metrics(request: Request) -> Response:
    """In Prometheus's text format."""
    return Response(request.app.state.metrics.text(), media_type="text/plain; version=0.0.4")


def create_app(court: Court, admission: Admission) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(app.state.runner.run)
            yield
            tasks.cancel_scope.cancel()

    app = FastAPI(
        title="Lexhorn",
        description=ABOUT,
        version=version("lexhorn"),
        lifespan=lifespan,
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        # Its traces would hold query strings, and it looks for a collector at every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            HTTPException: _no_route,
            RequestValidationError: _bad_parameter,
            NotOnDocket: _not_on_docket,
            DocketError: _docket_failed,
        },
    )
    app.state.court, app.state.metrics, app.state.runner = court, Metrics(), Runner(court)
    for routes in (case_routes, law_routes, judgment_routes, docket_routes, job_routes, page_routes):
        app.include_router(routes.router)
    app.include_router(router)
    app.openapi = cache(lambda: document_of(app, with_token=admission.token is not None))  # type: ignore[method-assign]
    app.add_middleware(Settled, pack=court.pack)
    app.add_middleware(Guard, admission=admission, metrics=app.state.metrics)
    return app


def _problem(status: int, code: str, message: str) -> Response:
    return Response(problem_body(code, message), status, media_type="application/json")


async def _no_route(_: Request, error: HTTPException) -> Response:
    reply = _problem(error.status_code, "route", f"{error.detail}; /openapi.json lists the routes")
    reply.headers.update(error.headers or {})
    return reply


async def _bad_parameter(_: Request, error: RequestValidationError) -> Response:
    return _problem(422, "input", "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors()))


async def _not_on_docket(_: Request, error: NotOnDocket) -> Response:
    return _problem(404, "not-found", str(error))


async def _docket_failed(_: Request, error: DocketError) -> Response:
    log.error("%s", error)
    return _problem(503, "docket", "the docket cannot be used just now; the server's log says why")
