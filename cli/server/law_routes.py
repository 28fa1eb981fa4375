"""Routes that show the law, and try a draft rule against it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lexhorn.adjudicator.changes import Differences
from lexhorn.agents.phrases import Language
from lexhorn.cli.server.bodies import answered, as_json, body_of
from lexhorn.cli.server.court import court_of
from lexhorn.cli.server.description import described
from lexhorn.cli.service import drafts, law

router = APIRouter(prefix="/v1", tags=["law"])
Day = Annotated[str | None, Query(description="The day of the law. Today by default.", examples=["2020-06-01"])]


@router.get("/pack", **described(gives=law.PackInfo))
def pack(request: Request) -> Response:
    """The pack that this server applies, with its actions and the facts of an actor."""
    return as_json(law.pack_info(court_of(request).pack))


@router.get("/articles", **described(gives=law.Articles))
def articles(request: Request, on: Day = None, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    """The articles in force; with `q`, those that have all its words."""
    return as_json(law.articles_on(law.day_of(on), court_of(request).pack, q))


@router.get("/articles/{name}", **described(gives=law.ArticleTexts))
def article(request: Request, name: str, on: Day = None, lang: Language = "en") -> Response:
    """An article, by number or charge: in plain words and as written, with the schema of each fact that it reads."""
    return as_json(law.article_texts(name, law.day_of(on), court_of(request).pack, lang))


@router.get("/actions/{name}", **described(gives=law.ActionFacts))
def action(request: Request, name: str) -> Response:
    """The facts that a case may state of one act."""
    return as_json(law.action_facts(name, court_of(request).pack))


@router.post("/check", **described(drafts.Draft, drafts.Checked))
async def check(request: Request) -> Response:
    """Compile a draft rule, and run the gates on it."""
    return as_json(await court_of(request).workers.run(answered, drafts.check, drafts.Draft, body_of(request)))


@router.post("/test", **described(drafts.DraftWithCases, drafts.Tested))
async def test(request: Request) -> Response:
    """Decide cases under a draft rule, and compare each with its `expect`."""
    return as_json(await court_of(request).workers.run(answered, drafts.test, drafts.DraftWithCases, body_of(request)))


@router.post("/diff", **described(drafts.Draft, Differences))
async def diff(request: Request) -> Response:
    """Where a draft rule decides otherwise than the pack, with a case for each change."""
    return as_json(await court_of(request).workers.run(answered, drafts.diff, drafts.Draft, body_of(request)))
