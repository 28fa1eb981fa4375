"""A batch as a job: each case has its own time limit, and a restart goes on from the lines written."""

import io
import json
import time
from collections.abc import Iterator
from typing import Any

from fastapi.concurrency import run_in_threadpool

from lexhorn.adjudicator.case_files import parse_documents, read_lines
from lexhorn.adjudicator.docket.jobs import Jobs
from lexhorn.adjudicator.docket.tables import JobRow
from lexhorn.adjudicator.documents import Document
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.server.bodies import JSON_NAME
from lexhorn.cli.server.guard import refusal_for
from lexhorn.cli.service.isolation import Workers
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import decode
from lexhorn.grammar.source import InputError

MOST_CASES = 100_000
LINES_A_WRITE, SECONDS_A_WRITE = 200, 0.5


def accepted(body: bytes, name: str, _: Pack) -> tuple[dict[str, Any], int]:
    """What to store, and the number of its cases. The text is kept as it came, so that its figures stay exact."""
    text = decode(body, name)
    is_array = text.lstrip().startswith("[")
    asked = {"text": text, "array": is_array}
    total = sum(1 for _ in zip(_documents(asked), range(MOST_CASES + 1), strict=False))
    if not 0 < total <= MOST_CASES:
        raise InputError(f"{name}: a batch holds from 1 to {MOST_CASES:,} cases")
    return asked, total


async def run_batch(job: JobRow, jobs: Jobs, workers: Workers) -> None:
    written = await run_in_threadpool(jobs.numbers, job.id)
    documents = await run_in_threadpool(lambda: list(_documents(job.request)))
    lines: dict[int, dict[str, Any]] = {}
    last_write = time.monotonic()
    for number, document in enumerate(documents, 1):
        if number not in written:
            lines[number] = await _line(document, workers)
        if len(lines) >= LINES_A_WRITE or time.monotonic() - last_write > SECONDS_A_WRITE or number == len(documents):
            if not await run_in_threadpool(jobs.append, job.id, lines):
                return
            lines, last_write = {}, time.monotonic()
    await run_in_threadpool(jobs.finish, job.id)


def _documents(asked: dict[str, Any]) -> Iterator[Document | InputError]:
    if asked["array"]:
        return iter(parse_documents(asked["text"], JSON_NAME))
    return read_lines(io.BytesIO(asked["text"].encode()), "request.jsonl")


async def _line(document: Document | InputError, workers: Workers) -> dict[str, Any]:
    if isinstance(document, InputError):
        return {"case": None, "error": str(document)}
    try:
        line: dict[str, Any] = json.loads(await workers.run(_ruling, document))
    except Exception as error:
        if (refusal := refusal_for(error)).code == "pack-changed":
            raise
        id = document.data.get("id") if isinstance(document.data, dict) else None
        return {"case": id if isinstance(id, str) else None, "error": refusal.message}
    return line


def _ruling(document: Document, pack: Pack) -> str:
    return decide_document(document, pack)[1].model_dump_json()
