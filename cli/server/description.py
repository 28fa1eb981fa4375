"""The OpenAPI document. The routes read their own bodies, so each says here what it takes and gives."""

import json
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from lexhorn.adjudicator.case import Case
from lexhorn.cli.schemas import describe_case, describe_facts

Shape = type[BaseModel]
BINARY = {"schema": {"type": "string", "format": "binary"}}
FILE_KINDS = ("application/yaml", "text/plain", "application/octet-stream")
_shapes: dict[str, Shape] = {}


class Problem(BaseModel):
    """`error` names the place and the cause. `code` is for programs."""

    error: str
    code: str


def described(
    takes: Shape | None = None,
    gives: Shape | None = None,
    *,
    status: int = 200,
    or_files: tuple[str, ...] = (),
    gives_files: tuple[str, ...] = (),
) -> dict[str, Any]:
    """Options for a route's decorator."""
    reply = _content(gives) | dict.fromkeys(gives_files, BINARY)
    extra: dict[str, Any] = {
        "responses": {
            str(status): {"description": "Done.", "content": reply},
            "4XX": {"description": "Refused.", "content": _content(Problem)},
        }
    }
    if request := _content(takes) | dict.fromkeys(or_files, BINARY):
        extra["requestBody"] = {"required": True, "content": request}
    return {"openapi_extra": extra, "status_code": status, "response_model": None}


def _content(shape: Shape | None) -> dict[str, Any]:
    if shape is None:
        return {}
    _shapes[place := f"#/shapes/{shape.__module__}.{shape.__qualname__}"] = shape
    return {"application/json": {"schema": {"$ref": place}}}


def document_of(app: FastAPI, *, with_token: bool) -> dict[str, Any]:
    references, made = models_json_schema([(shape, "validation") for shape in _shapes.values()])
    describe_facts(made)
    describe_case(made["$defs"][Case.__name__])
    document = get_openapi(title=app.title, version=app.version, description=app.description, routes=app.routes)
    for operation in (operation for path in document["paths"].values() for operation in path.values()):
        operation["responses"].pop("422", None)
    document["components"] = {"schemas": made["$defs"] | document.get("components", {}).get("schemas", {})}
    for unused in ("HTTPValidationError", "ValidationError"):
        document["components"]["schemas"].pop(unused, None)
    if with_token:
        document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        document["security"] = [{"token": []}]
    text = json.dumps(document, ensure_ascii=False)
    for place, shape in _shapes.items():
        text = text.replace(f'"{place}"', json.dumps(references[shape, "validation"]["$ref"]))
    finished: dict[str, Any] = json.loads(text.replace("#/$defs/", "#/components/schemas/"))
    return finished
