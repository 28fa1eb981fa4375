"""Bodies in and out. A body is read as a case file is, so that figures stay exact and a fault has its place."""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel

from lexhorn.adjudicator.case import Written
from lexhorn.adjudicator.documents import CaseError, parse_json
from lexhorn.cli.service.isolation import Refusal
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import decode
from lexhorn.grammar.limits import CASE_BYTES, MEGABYTE

Asked = TypeVar("Asked", bound=Written)
Reply = TypeVar("Reply")
JSON_NAME = "request.json"
# The name tells the format. Without a suffix, the content does.
NAMES = {"application/json": JSON_NAME, "application/yaml": "request.yaml", "application/jsonl": "request.jsonl"}


def body_of(request: Request) -> bytes:
    """The guard has read it, within the limit."""
    body: bytes = request.scope["body"]
    return body


def file_of(request: Request) -> tuple[bytes, str]:
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    return body_of(request), NAMES.get(kind, "request")


def as_json(content: str | BaseModel, status: int = 200) -> Response:
    text = content if isinstance(content, str) else content.model_dump_json()
    return Response(text, status, media_type="application/json")


def applied(work: Callable[..., Reply], shape: type[Asked], body: bytes, *arguments: Any) -> Reply:
    """`work` of the body as a `shape`, and of the other arguments."""
    if len(body) > CASE_BYTES:
        raise Refusal(413, "size", f"the body is larger than the limit of {CASE_BYTES // MEGABYTE} MB for one case")
    document = parse_json(decode(body, JSON_NAME), JSON_NAME)
    try:
        return work(shape.from_data(document.data), *arguments)
    except CaseError as fault:
        raise document.error(fault) from None


def answered(work: Callable[[Asked, Pack], BaseModel], shape: type[Asked], body: bytes, pack: Pack) -> str:
    return applied(work, shape, body, pack).model_dump_json()
