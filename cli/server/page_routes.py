"""The web page's files, and the routes that only it uses. They are left out of the OpenAPI document."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from lexhorn.agents.phrases import Language
from lexhorn.agents.plain_words import LabelledWords
from lexhorn.agents.proceedings import Transcript, transcript_html
from lexhorn.cli.server.bodies import answered, as_json, body_of, file_of
from lexhorn.cli.server.court import court_of
from lexhorn.cli.service import law
from lexhorn.cli.service.worksheet import answers, forms

router = APIRouter(include_in_schema=False)
FOLDER = Path(__file__).with_name("page")
# Not the machine's own table, which on Windows may call a script plain text.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, Path]:
    return {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*") if path.suffix in MEDIA_TYPES}


@cache
def _policy() -> str:
    """A transcript is shown in a frame, which inherits this. Its style sheet is the one inline style allowed."""
    styles = re.findall(r"<style>(.*?)</style>", transcript_html(Transcript(kind="debate", seats=[])), re.DOTALL)
    digests = " ".join(f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'" for style in styles)
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self' {digests}; img-src 'self'; connect-src 'self'; "
        "frame-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    )


@router.get("/")
def page() -> Response:
    headers = {"content-security-policy": _policy()}
    return Response((FOLDER / "index.html").read_bytes(), headers=headers, media_type="text/html")


@router.get("/page/{name:path}")
def page_file(name: str) -> Response:
    if (path := _files().get(name)) is None:
        raise HTTPException(404)
    return Response(path.read_bytes(), media_type=MEDIA_TYPES[path.suffix])


@router.get("/v1/page/glossary")
def glossary(request: Request, lang: Language = "en") -> Response:
    court = court_of(request)
    return as_json(forms.glossary(court.pack, lang, models=court.gateway is not None))


@router.get("/v1/page/fields")
def fields(request: Request, action: str | None = None, lang: Language = "en") -> Response:
    return as_json(forms.fields(action, court_of(request).pack, lang))


@router.get("/v1/page/article")
def labelled_article(request: Request, name: str, on: str | None = None, lang: Language = "en") -> Response:
    return as_json(law.article_texts(name, law.day_of(on), court_of(request).pack, lang, LabelledWords))


@router.post("/v1/page/unread")
async def unread(request: Request) -> Response:
    return as_json(await court_of(request).workers.run(answers.unread, *file_of(request)))


@router.post("/v1/page/worksheet")
async def worksheet(request: Request, lang: Language = "en") -> Response:
    court = court_of(request)
    return as_json(await court.workers.run(answers.of_file, *file_of(request), lang, court.docket_address))


@router.get("/v1/page/worksheet/{id}")
async def stored_worksheet(request: Request, id: int, lang: Language = "en") -> Response:
    court = court_of(request)
    await run_in_threadpool(lambda: court.docket().rulings.get(id))
    return as_json(await court.workers.run(answers.of_stored, id, lang, court.docket_address))


@router.get("/v1/page/starter")
def starter(lang: Language = "en") -> Response:
    return as_json(answers.starter(lang))


@router.post("/v1/page/trial")
async def trial(request: Request) -> Response:
    return as_json(await court_of(request).workers.run(answered, answers.under_draft, answers.Trying, body_of(request)))
