"""Jobs that call language models. Each runs in a worker, and leaves its ruling and every call on the docket."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from pydantic import Field

from lexhorn.adjudicator.docket import Docket, DocketError
from lexhorn.adjudicator.docket.tables import JobRow
from lexhorn.adjudicator.documents import CaseError
from lexhorn.agents.debate import hearing, ledger
from lexhorn.agents.judge.drafting import draft_judgment
from lexhorn.agents.llm.gateway import Gateway, ModelError
from lexhorn.agents.phrases import Language
from lexhorn.agents.pipeline import Decided, try_case
from lexhorn.agents.precedents.search import similar_cases
from lexhorn.cli.server.bodies import JSON_NAME, applied
from lexhorn.cli.service.isolation import Refusal
from lexhorn.cli.service.judgments import docket_at
from lexhorn.cli.service.questions import AboutCase
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import decode

SECONDS, REPORT_SECONDS = 3600, 0.5
Outcome = dict[str, Any]


class ForModels(AboutCase):
    lang: Language | None = None


class Debating(ForModels):
    seed: Annotated[int, Field(ge=0, le=2**31)] = 0
    length: Annotated[int, Field(ge=20, le=4000, description="The most characters in one claim.")] = hearing.LENGTH


def accepted(kind: str, body: bytes, pack: Pack) -> dict[str, Any]:
    """What to store. A fault in the case's own facts is found now, before anything is queued."""

    def checked(asked: ForModels) -> None:
        if asked.case.facts or not (asked.case.narrative or "").strip():
            asked.decided(pack)

    applied(checked, KINDS[kind][0], body)
    return {"text": decode(body, JSON_NAME)}


def perform(job: JobRow, address: str, gateway: Gateway, pack: Pack) -> None:
    docket, (shape, work) = docket_at(address), KINDS[job.kind]
    try:
        with _reporting(job.id, docket, gateway):
            outcome = applied(work, shape, job.request["text"].encode(), docket, gateway, pack)
    except Exception as error:
        docket.calls.add(gateway.calls)
        if isinstance(error, ModelError):
            raise Refusal(502, "model", str(error)) from None
        raise
    docket.jobs.progress(job.id, len(gateway.calls), len(gateway.calls))
    docket.jobs.finish(job.id, outcome)


@contextmanager
def _reporting(id: int, docket: Docket, gateway: Gateway) -> Iterator[None]:
    """Progress is the number of calls made. The worker ends itself if the job is cancelled, or the server has gone."""
    finished, server = threading.Event(), os.getppid()

    def report() -> None:
        while not finished.wait(REPORT_SECONDS):
            with suppress(DocketError):
                if os.getppid() != server or not docket.jobs.progress(id, len(gateway.calls)):
                    docket.calls.add(gateway.calls)
                    os._exit(1)

    reporter = threading.Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield
    finally:
        finished.set()
        reporter.join()


def _read(asked: ForModels, gateway: Gateway, pack: Pack) -> Decided:
    try:
        return try_case(asked.case, pack, gateway=gateway)
    except CaseError as fault:
        raise fault.under("case") from None


def _adjudicate(asked: ForModels, docket: Docket, gateway: Gateway, pack: Pack) -> Outcome:
    decided = _read(asked, gateway, pack)
    ruling = docket.rulings.add(decided.case, decided.result, calls=gateway.calls)
    return {"ruling": ruling, "counsel": decided.minutes and decided.minutes.model_dump(mode="json")}


def _judgment(asked: ForModels, docket: Docket, gateway: Gateway, pack: Pack) -> Outcome:
    decided = _read(asked, gateway, pack)
    drafted = draft_judgment(
        decided.case,
        decided.result,
        pack,
        gateway=gateway,
        precedents=similar_cases(docket, decided.case, decided.result, pack),
        arguments=decided.minutes.arguments if decided.minutes else (),
        language=asked.lang,
    )
    ruling = docket.rulings.add(decided.case, decided.result, calls=gateway.calls)
    return {"ruling": ruling, "judgment": docket.judgments.add(ruling, drafted)}


def _debate(asked: Debating, docket: Docket, gateway: Gateway, pack: Pack) -> Outcome:
    options: dict[str, Any] = {"seed": asked.seed, "lang": asked.lang or "en", "length": asked.length}
    heard = hearing.debate(asked.case, pack, gateway, result=asked.decided(pack), **options)
    ruling = ledger.enter(docket, asked.case, heard, pack, gateway.calls)
    transcript = next(iter(docket.rulings.get(ruling).transcript_ids), None)
    told = heard.model_dump(mode="json", include={"debated", "reason", "changed", "decisions"})
    return {"ruling": ruling, "transcript": transcript, **told}


KINDS: dict[str, tuple[type[ForModels], Callable[..., Outcome]]] = {
    "adjudicate": (ForModels, _adjudicate),
    "judgment": (ForModels, _judgment),
    "debate": (Debating, _debate),
}
